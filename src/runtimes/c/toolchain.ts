import {
  ConsoleStdout,
  Directory,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
} from '@bjorn3/browser_wasi_shim';
import { parseTar } from 'nanotar';

export interface ToolResult {
  readonly ok: boolean;
  /** Standard output and standard error together. */
  readonly text: string;
}

type Command = Parameters<WASI['start']>[0];

/**
 * LLVM's tools over one file system that lasts between runs. They are a single WASI command, run
 * here without the package's JavaScript, which copies every file and starts the driver each time.
 */
export class Toolchain {
  readonly #llvm: WebAssembly.Module;
  readonly #root = new PreopenDirectory('/', new Map());

  constructor(llvm: WebAssembly.Module, archives: (ArrayBuffer | Uint8Array)[]) {
    this.#llvm = llvm;
    for (const { name, data } of archives.flatMap((archive) => parseTar(archive))) {
      this.write(name, data ?? '');
    }
  }

  write(path: string, content: Uint8Array | string): void {
    const folders = path.split('/');
    const name = folders.pop()!;
    let directory = this.#root.dir;
    for (const folder of folders) {
      if (!directory.contents.has(folder)) directory.contents.set(folder, new Directory([]));
      directory = directory.contents.get(folder) as Directory;
    }
    const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
    directory.contents.set(name, new File(bytes));
  }

  /** Of a file at the top level. */
  read(name: string): Uint8Array<ArrayBuffer> {
    return (this.#root.dir.contents.get(name) as File).data as Uint8Array<ArrayBuffer>;
  }

  run(...command: string[]): ToolResult {
    // WASI's files have no permissions, so LLVM takes an existing one for read-only.
    if (command.includes('-o')) this.#root.dir.contents.delete(command[command.indexOf('-o') + 1]!);
    let text = '';
    const decoder = new TextDecoder();
    const output = new ConsoleStdout((bytes) => (text += decoder.decode(bytes, { stream: true })));
    const streams = [new OpenFile(new File([])), output, output];
    const wasi = new WASI(['llvm', ...command], [], [...streams, this.#root], { debug: false });
    const imports = { wasi_snapshot_preview1: wasi.wasiImport };
    const instance = new WebAssembly.Instance(this.#llvm, imports) as unknown as Command;
    return { ok: wasi.start(instance) === 0, text };
  }
}
