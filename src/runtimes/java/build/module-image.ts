import { join, u2 } from '../class-file.ts';

export const CURRENCY_DATA = 'java/util/currency.data';

/** The attributes of a location, as jdk.internal.jimage.ImageLocation numbers them. */
const [MODULE, PARENT, BASE, EXTENSION, SIZE] = [1, 2, 3, 4, 7];
const attribute = (kind: number, value: number): number[] => [(kind << 3) | 1, ...u2(value)];

/**
 * The JDK's own module image is twelve megabytes, nearly all a second copy of its classes that the
 * JVM never loads. Resources do come from it, so this one holds the only one that homework needs.
 */
export function moduleImage(currencyData: Uint8Array): Uint8Array {
  const text = '\0java.base\0java/util\0currency\0data\0';
  const name = (kind: number, part: string): number[] => attribute(kind, text.indexOf(`${part}\0`));
  const location = join(
    name(MODULE, 'java.base'),
    name(PARENT, 'java/util'),
    name(BASE, 'currency'),
    name(EXTENSION, 'data'),
    attribute(SIZE, currencyData.length),
    [0],
  );
  const index = {
    magic: 0xcafedada,
    version: 0x10000,
    flags: 0,
    resources: 1,
    tableLength: 1,
    locationBytes: location.length,
    stringBytes: text.length,
    // Every name hashes to the one slot, which points straight at the one location.
    redirect: -1,
    offset: 0,
  };
  const words = new Uint8Array(Int32Array.from(Object.values(index)).buffer);
  return join(words, location, new TextEncoder().encode(text), currencyData);
}
