const decoder = new TextDecoder();

/** Reads a program's memory, which may have grown since the last look. */
export class Memory {
  readonly #memory: WebAssembly.Memory;
  #view: DataView;

  constructor(memory: WebAssembly.Memory) {
    this.#memory = memory;
    this.#view = new DataView(memory.buffer);
  }

  get view(): DataView {
    if (this.#view.buffer !== this.#memory.buffer) this.#view = new DataView(this.#memory.buffer);
    return this.#view;
  }

  /** Whether there are that many bytes at the address, NULL aside. */
  holds(address: number, bytes: number): boolean {
    return address > 0 && bytes >= 0 && address + bytes <= this.view.byteLength;
  }

  word(address: number): number {
    return this.view.getUint32(address, true);
  }

  /** The text at an address, up to its NUL or the limit in bytes. */
  text(address: number, limit: number): string {
    const bytes = new Uint8Array(this.view.buffer).subarray(address, address + limit);
    const end = bytes.indexOf(0);
    return decoder.decode(end < 0 ? bytes : bytes.subarray(0, end));
  }
}
