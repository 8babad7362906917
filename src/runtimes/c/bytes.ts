/** Reads the integers that WebAssembly and DWARF are written in. */
export class ByteReader {
  at: number;
  readonly #bytes: Uint8Array;

  constructor(bytes: Uint8Array, at = 0) {
    this.#bytes = bytes;
    this.at = at;
  }

  get done(): boolean {
    return this.at >= this.#bytes.length;
  }

  /** Little-endian, of a fixed size in bytes. */
  fixed(size: number): number {
    return this.take(size).reduceRight((value, byte) => value * 256 + byte, 0);
  }

  leb128(signed = false): number {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = this.#bytes[this.at++]!;
      value += (byte & 0x7f) * scale;
      if (!(byte & 0x80)) return signed && byte & 0x40 ? value - scale * 128 : value;
    }
  }

  take(size: number): Uint8Array {
    return this.#bytes.subarray(this.at, (this.at += size));
  }
}
