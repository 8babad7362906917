// How the pinned libc++ lays out its containers, as a debugger's pretty-printers would know it.
import type { Memory } from '../memory.ts';
import type { Entry } from './dwarf.ts';
import { membersOf, plain, sizeOf, type Value } from './types.ts';

/** What a library object amounts to. Its items are read lazily, and may never end if it is corrupt. */
export type Contents =
  | { readonly textAt: number; readonly bytes: number }
  | { readonly items: Iterable<Value | boolean> }
  | { readonly sameAs: Value };

type Reader = (value: Value, memory: Memory) => Contents | undefined;

const NOTHING: Value = { type: undefined, address: 0 };
const SHORT_STRING_BYTES = 11;
const MAX_TREE_HEIGHT = 64;

/** Follows a path of member names. */
const member = (value: Value, ...path: string[]): Value =>
  path.reduce(
    (holder, name) => [...membersOf(holder)].find(({ entry }) => entry.name === name) ?? NOTHING,
    value,
  );

const firstArgument = ({ type }: Value): Entry | undefined =>
  plain(plain(type)?.children.find(({ tag }) => tag === 'argument')?.type);

function* times<Item>(count: number, item: (index: number) => Item): Generator<Item> {
  for (let index = 0; index < count; index++) yield item(index);
}

/** Gives the value in the node at an address, for a container whose allocator makes nodes. */
function nodeValues(container: Value): (address: number) => Value {
  const type = firstArgument(member(container, '__node_alloc_'));
  return (address) => member({ type, address }, '__value_');
}

const string: Reader = (value, memory) => {
  if (sizeOf(firstArgument(value)) !== 1) return undefined;
  const last = memory.view.getUint8(value.address + SHORT_STRING_BYTES);
  return last & 0x80 ? stringView(value, memory) : { textAt: value.address, bytes: last };
};

const stringView: Reader = ({ address }, memory) => ({
  textAt: memory.word(address),
  bytes: memory.word(address + 4),
});

const vector: Reader = (value, memory) => {
  const type = firstArgument(value);
  const [begin, second] = [memory.word(value.address), memory.word(value.address + 4)];
  if (type?.name === 'bool') {
    const bit = (i: number): boolean => ((memory.word(begin + 4 * (i >> 5)) >> (i % 32)) & 1) === 1;
    return { items: times(second, bit) };
  }
  const size = sizeOf(type);
  return { items: times((second - begin) / size, (i) => ({ type, address: begin + i * size })) };
};

const deque: Reader = (value, memory) => {
  const type = firstArgument(value);
  const size = sizeOf(type);
  const perBlock = size < 256 ? Math.floor(4096 / size) : 16;
  const word = (...path: string[]): number => memory.word(member(value, ...path).address);
  const [blocks, start] = [word('__map_', '__begin_'), word('__start_')];
  const item = (i: number): Value => {
    const block = memory.word(blocks + 4 * Math.floor((start + i) / perBlock));
    return { type, address: block + size * ((start + i) % perBlock) };
  };
  return { items: times(word('__size_'), item) };
};

/** The nodes of a list or a hash table, each of which links to the next at the same offset. */
function chain(container: Value, head: Value, linkOffset: number, memory: Memory): Contents {
  const valueAt = nodeValues(container);
  const count = memory.word(member(container, '__size_').address);
  let node = head.address;
  return { items: times(count, () => valueAt((node = memory.word(node + linkOffset)))) };
}

const list: Reader = (value, memory) => chain(value, member(value, '__end_'), 4, memory);

const hashed: Reader = (value, memory) => {
  const table = member(value, '__table_');
  return chain(table, member(table, '__first_node_'), 0, memory);
};

const sorted: Reader = (value, memory) => {
  const tree = member(value, '__tree_');
  const valueAt = nodeValues(tree);
  function* inOrder(node: number, depth: number): Generator<Value> {
    if (node === 0 || depth > MAX_TREE_HEIGHT) return;
    yield* inOrder(memory.word(node), depth + 1);
    yield valueAt(node);
    yield* inOrder(memory.word(node + 4), depth + 1);
  }
  return { items: inOrder(memory.word(member(tree, '__end_node_').address), 0) };
};

const wrapping =
  (name: string): Reader =>
  (value) => ({ sameAs: member(value, name) });

const READERS: [RegExp, Reader][] = [
  [/^basic_string</, string],
  [/^basic_string_view<char,/, stringView],
  [/^vector</, vector],
  [/^deque</, deque],
  [/^list</, list],
  [/^(multi)?(set|map)</, sorted],
  [/^unordered_/, hashed],
  [/^(stack|queue|priority_queue)</, wrapping('c')],
  [/^array</, wrapping('__elems_')],
  [/^(unique|shared)_ptr</, wrapping('__ptr_')],
  [/^pair</, (value) => ({ items: [member(value, 'first'), member(value, 'second')] })],
  [/^tuple</, (value) => ({ items: membersOf(member(value, '__base_')) })],
];

/** Whether a type is in `std`, whose inline namespace this is. */
export const isFromLibrary = (type: Entry): boolean => type.parent?.name === '__2';

export function contentsOf(value: Value, memory: Memory): Contents | undefined {
  const name = plain(value.type)?.name ?? '';
  return READERS.find(([pattern]) => pattern.test(name))?.[1](value, memory);
}
