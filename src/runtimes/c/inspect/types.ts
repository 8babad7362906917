import { ByteReader } from '../bytes.ts';
import type { Entry } from './dwarf.ts';

/** Something in the program's memory. Its type is undefined for `void`. */
export interface Value {
  readonly type: Entry | undefined;
  readonly address: number;
}

const POINTER_BYTES = 4;
const ADDRESS_OPERATION = 0x03;

/** Without its typedefs and qualifiers. */
export const plain = (type: Entry | undefined): Entry | undefined =>
  type?.tag === 'alias' ? plain(type.type) : type;

/** An array of several dimensions is one entry, so its rows' type has to be made. */
export function elementOf(array: Entry): Entry | undefined {
  const children = array.children.slice(1);
  return children.length > 0 ? { ...array, children } : plain(array.type);
}

export function lengthOf({ children }: Entry): number {
  return typeof children[0]?.count === 'number' ? children[0].count : 0;
}

/** Zero where it is not known. */
export function sizeOf(aliased: Entry | undefined): number {
  const type = plain(aliased);
  if (type?.tag === 'array') return lengthOf(type) * sizeOf(elementOf(type));
  if (type?.tag === 'pointer' || type?.tag === 'reference') return POINTER_BYTES;
  return type?.bytes ?? 0;
}

/** The type of a variable-length array that turned out to take so many bytes. */
export function sized(array: Entry, bytes: number): Entry {
  const [outer, ...inner] = array.children;
  const size = sizeOf(elementOf(array));
  return { ...array, children: [{ ...outer!, count: size && bytes / size }, ...inner] };
}

export interface Member extends Value {
  readonly entry: Entry;
}

/** A struct's data members, with those of its bases and anonymous parts in their places. */
export function* membersOf({ type, address }: Value): Generator<Member> {
  for (const entry of plain(type)?.children ?? []) {
    const isStored = entry.offset !== undefined || entry.bitOffset !== undefined;
    if (!isStored || entry.artificial) continue;
    const member = { entry, type: entry.type, address: address + (entry.offset ?? 0) };
    if (entry.name) yield member;
    else yield* membersOf(member);
  }
}

/** The variables that have a fixed address, by that address. */
export function staticVariables(entries: Entry[]): Map<number, Entry | undefined> {
  const variables = new Map<number, Entry | undefined>();
  for (const { tag, location, type } of entries) {
    if (tag !== 'variable' || typeof location !== 'object') continue;
    if (location[0] === ADDRESS_OPERATION) {
      variables.set(new ByteReader(location, 1).fixed(POINTER_BYTES), plain(type));
    }
  }
  return variables;
}
