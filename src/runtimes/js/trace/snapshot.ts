import { MAX_VALUE_LENGTH } from '../../../trace/events.ts';
import { isProxy } from './proxies.ts';

const MAX_DEPTH = 4;
// Past these sizes, even the first characters of a value cost time in proportion to all of it.
const HUGE_STRING = 100_000;
const HUGE_BIGINT = 10n ** 1000n;
const MANY_KEYS = 40;
const firstKeys = new WeakMap<object, string[]>();

const mapEntries = Map.prototype.entries;
const setValues = Set.prototype.values;
const TypedArray = Object.getPrototypeOf(Uint8Array) as { prototype: object };
const own = Object.getOwnPropertyDescriptor;

/** A value's text in about `room` characters. It runs no getter, trap or method of the reader's. */
export function snapshot(value: unknown, room = MAX_VALUE_LENGTH, outer: object[] = []): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'bigint') {
    return value < HUGE_BIGINT && value > -HUGE_BIGINT ? `${value}n` : `${value < 0 ? '-' : ''}…n`;
  }
  if (Object(value) !== value) return Object.is(value, -0) ? '-0' : String(value);

  const object = value as object;
  const chain = prototypes(object);
  if (!chain) return 'Proxy {…}';
  if (typeof value === 'function') return `[Function: ${nameOf(value) || '<anonymous>'}]`;
  if (outer.includes(object)) return '[Circular]';
  if (outer.length >= MAX_DEPTH) return Array.isArray(value) ? '[…]' : '{…}';

  const path = [...outer, object];
  const show = (item: unknown, left: number): string => snapshot(item, left, path);
  const field = (key: string | number, left: number): string => {
    const descriptor = own(object, key);
    return descriptor ? (descriptor.get ? '[Getter]' : show(descriptor.value, left)) : '<empty>';
  };
  if (Array.isArray(value)) return `[${join(indices(value.length), room, field)}]`;

  const type = typeName(chain);
  if (ArrayBuffer.isView(value) && chain.includes(TypedArray.prototype)) {
    const length = Reflect.get(TypedArray.prototype, 'length', value) as number;
    return `${type}[${join(indices(length), room, field)}]`;
  }
  const entries = chain.includes(Map.prototype) && attempt(() => mapEntries.call(value));
  if (entries) {
    return `${type}{${join(entries, room, ([k, v], left) => `${show(k, left)} => ${show(v, left)}`)}}`;
  }
  const members = chain.includes(Set.prototype) && attempt(() => setValues.call(value));
  if (members) return `${type}{${join(members, room, show)}}`;
  if (chain.includes(Error.prototype)) return `${type.trim()}(${field('message', room)})`;

  const label = (key: string): string => (/^[\p{L}\d_$]+$/u.test(key) ? key : quote(key));
  return `${type}{${join(keysOf(object), room, (key, left) => `${label(key)}: ${field(key, left)}`)}}`;
}

function quote(text: string): string {
  if (text.length > HUGE_STRING) return `'…' (length ${text.length})`;
  const escaped = JSON.stringify(text.slice(0, MAX_VALUE_LENGTH));
  return text.includes("'") ? escaped : `'${escaped.slice(1, -1).replaceAll('\\"', '"')}'`;
}

function join<Item>(
  items: Iterable<Item>,
  room: number,
  show: (item: Item, left: number) => string,
): string {
  let text = '';
  for (const item of items) {
    if (text) text += ', ';
    if (text.length >= room) return `${text}…`;
    text += show(item, room - text.length);
  }
  return text;
}

function* indices(length: number): Generator<number> {
  for (let index = 0; index < length; index++) yield index;
}

/** The object and its prototypes, unless a proxy is among them. */
function prototypes(object: object): object[] | undefined {
  const chain: object[] = [];
  for (let link = object; link; link = Object.getPrototypeOf(link)) {
    if (isProxy(link)) return undefined;
    chain.push(link);
  }
  return chain;
}

function nameOf(value: unknown): string {
  const name = typeof value === 'function' && !isProxy(value) && own(value, 'name')?.value;
  return typeof name === 'string' ? name : '';
}

/** With a space after it, or empty for a plain object. */
function typeName(chain: object[]): string {
  for (const link of chain.slice(1)) {
    const tag: unknown = own(link, Symbol.toStringTag)?.value;
    const name = nameOf(own(link, 'constructor')?.value) || (typeof tag === 'string' && tag);
    if (name) return name === 'Object' ? '' : `${name} `;
  }
  return '';
}

/** Listing keys takes time in proportion to their number, so a large object's are listed once. */
function keysOf(object: object): string[] {
  const known = firstKeys.get(object);
  if (known?.every((key) => Object.hasOwn(object, key))) return known;
  const keys = Object.keys(object);
  if (keys.length > MANY_KEYS) firstKeys.set(object, keys.slice(0, MANY_KEYS));
  return keys;
}

/** `Object.create(Map.prototype)` looks like a map and is not one. */
function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
