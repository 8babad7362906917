import type { Entry } from './dwarf.ts';
import { plain, type Member } from './types.ts';

const ENCODING = { boolean: 0x02, float: 0x04, signed: 0x05, signedChar: 0x06 };
const ESCAPES: Record<string, string> = { '\n': 'n', '\t': 't', '\r': 'r', '\\': '\\' };

export const isChar = (type: Entry | undefined): boolean =>
  type?.tag === 'scalar' && type.name === 'char';

export function quoted(text: string, quote: '"' | "'"): string {
  const escaped = text.replace(/[\p{Cc}\\"']/gu, (char) => {
    if (char === '"' || char === "'") return char === quote ? `\\${char}` : char;
    return `\\${ESCAPES[char] ?? char.charCodeAt(0).toString(8)}`;
  });
  return quote + escaped + quote;
}

function bitsAt(view: DataView, address: number, bytes: number): bigint {
  let bits = 0n;
  for (let i = bytes - 1; i >= 0; i--) bits = (bits << 8n) | BigInt(view.getUint8(address + i));
  return bits;
}

/** A long double is IEEE's quadruple, shown to the precision of a double. */
function quadruple(bits: bigint): number {
  const exponent = Number((bits >> 112n) & 0x7fffn) - 16383;
  const fraction = Number(BigInt.asUintN(112, bits)) / 2 ** 112;
  return (bits >> 127n ? -1 : 1) * (1 + fraction) * 2 ** exponent;
}

function showFloat(view: DataView, address: number, bytes: number): string {
  if (bytes === 4) return String(Number(view.getFloat32(address, true).toPrecision(7)));
  return String(
    bytes === 8 ? view.getFloat64(address, true) : quadruple(bitsAt(view, address, 16)),
  );
}

function showBits(type: Entry, bits: bigint, width: number): string {
  if (isChar(type) && bits > 127n) return `'\\x${bits.toString(16)}'`;
  if (isChar(type)) return quoted(String.fromCharCode(Number(bits)), "'");
  const { encoding } = type.tag === 'enum' ? (plain(type.type) ?? type) : type;
  const isSigned = encoding === ENCODING.signed || encoding === ENCODING.signedChar;
  const number = isSigned ? BigInt.asIntN(width, bits) : bits;
  if (encoding === ENCODING.boolean) return String(number !== 0n);
  return type.children.find(({ value }) => value === Number(number))?.name ?? String(number);
}

/** A number, a character, a truth value or an enumerator. */
export function showScalar(view: DataView, type: Entry, address: number): string {
  const bytes = type.bytes ?? 0;
  if (type.encoding === ENCODING.float) return showFloat(view, address, bytes);
  return showBits(type, bitsAt(view, address, bytes), bytes * 8);
}

export function showBitField(view: DataView, { entry, address }: Member): string {
  const { bitOffset = 0, bits = 0 } = entry;
  const shift = bitOffset % 8;
  const stored = bitsAt(view, address + (bitOffset >> 3), Math.ceil((shift + bits) / 8));
  return showBits(plain(entry.type)!, BigInt.asUintN(bits, stored >> BigInt(shift)), bits);
}
