/** Files by their path in a jar or a source tree. */
export type ClassFiles = Record<string, Uint8Array>;

export interface Diagnostic {
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

const TAB_STOP = 8;

/** javac counts columns with tabs expanded. */
export const withoutTabs = (line: string): string =>
  line
    .split('\t')
    .reduce((left, right) => left + ' '.repeat(TAB_STOP - (left.length % TAB_STOP)) + right);

export type Compilation = { readonly classes: ClassFiles } | { readonly errors: Diagnostic[] };

export interface JavacFiles {
  /** Where TeaVM's loader, a JavaScript module, can be imported from. */
  readonly loaderUrl: string;
  readonly wasm: Uint8Array;
  readonly sdk: Uint8Array;
  readonly platform: Uint8Array;
}

interface TeaVmDiagnostic {
  readonly severity: string;
  readonly lineNumber: number;
  readonly columnNumber: number;
  readonly message: string;
}

interface TeaVmCompiler {
  setSdk(content: Int8Array): void;
  addPlatformJarFile(content: Int8Array): void;
  addClassFile(path: string, content: Int8Array): void;
  addSourceFile(path: string, content: string): void;
  clearSourceFiles(): void;
  clearInputClassFiles(): void;
  clearOutputFiles(): void;
  onDiagnostic(listener: (diagnostic: TeaVmDiagnostic) => void): { destroy(): void };
  compile(): boolean;
  listOutputFiles(): ArrayLike<string>;
  getOutputFile(path: string): Int8Array;
}

interface TeaVmLoader {
  load(wasm: Uint8Array): Promise<{ exports: { createCompiler(): TeaVmCompiler } }>;
}

const signed = (bytes: Uint8Array): Int8Array =>
  new Int8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);

/** Throws if javac itself crashes, after which it is of no more use. */
export type Javac = (sources: Record<string, string>, classpath?: ClassFiles) => Compilation;

/** OpenJDK's compiler. The package's own wrapper can only `fetch` it, which the build cannot do. */
export async function startJavac({ loaderUrl, wasm, sdk, platform }: JavacFiles): Promise<Javac> {
  const loader = (await import(/* @vite-ignore */ loaderUrl)) as TeaVmLoader;
  const compiler = (await loader.load(wasm)).exports.createCompiler();
  compiler.setSdk(signed(sdk));
  compiler.addPlatformJarFile(signed(platform));

  return (sources, classpath = {}) => {
    compiler.clearSourceFiles();
    compiler.clearInputClassFiles();
    compiler.clearOutputFiles();
    for (const [path, text] of Object.entries(sources)) compiler.addSourceFile(path, text);
    for (const [path, bytes] of Object.entries(classpath))
      compiler.addClassFile(path, signed(bytes));

    const errors: Diagnostic[] = [];
    const listener = compiler.onDiagnostic(({ severity, lineNumber, columnNumber, message }) => {
      if (severity === 'error') errors.push({ line: lineNumber, column: columnNumber, message });
    });
    const compiled = compiler.compile();
    listener.destroy();
    if (!compiled || errors.length > 0) return { errors };

    const paths = Array.from(compiler.listOutputFiles());
    const files = paths.map(
      (path) => [path, new Uint8Array(compiler.getOutputFile(path))] as const,
    );
    return { classes: Object.fromEntries(files) };
  };
}
