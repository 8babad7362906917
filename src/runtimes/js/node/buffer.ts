const decoder = new TextDecoder();
const encoder = new TextEncoder();

/** As much of Node's `Buffer` as reading standard input needs. */
class Bytes extends Uint8Array {
  override toString(): string {
    return decoder.decode(this);
  }
}

export const Buffer = {
  from: (data: string | ArrayLike<number>): Uint8Array =>
    new Bytes(typeof data === 'string' ? encoder.encode(data) : data),
  concat: (chunks: Uint8Array[]): Uint8Array => new Bytes(chunks.flatMap((chunk) => [...chunk])),
  isBuffer: (value: unknown): boolean => value instanceof Bytes,
};

export const toText = (chunk: unknown): string =>
  chunk instanceof Uint8Array ? decoder.decode(chunk) : String(chunk);
