import MagicString from 'magic-string';
import { Language, Parser, type Node } from 'web-tree-sitter';

/** Lends a source's syntax tree to `use`. The tree is freed afterwards. */
export type Parse = <Result>(source: string, use: (root: Node) => Result) => Result;

export async function startParser(runtime: Uint8Array, grammar: Uint8Array): Promise<Parse> {
  await Parser.init({ wasmBinary: runtime, locateFile: (name: string) => name });
  const parser = new Parser().setLanguage(await Language.load(grammar));
  return (source, use) => {
    const tree = parser.parse(source)!;
    try {
      return use(tree.rootNode);
    } finally {
      tree.delete();
    }
  };
}

/** A node's named children, without comments. */
export const parts = (node: Node | null | undefined): Node[] =>
  node?.namedChildren.filter((child) => !child.isExtra) ?? [];

export const field = (node: Node, name: string): Node | null => node.childForFieldName(name);

export const hasModifier = (node: Node, modifier: string): boolean =>
  parts(node).some(
    ({ type, children }) => type === 'modifiers' && children.some(({ text }) => text === modifier),
  );

/** javac insists that a file is named after its public class. */
export function fileNameOf(root: Node): string {
  const types = parts(root).filter((node) => field(node, 'name') && field(node, 'body'));
  const type = types.find((node) => hasModifier(node, 'public'));
  return `${type ? field(type, 'name')!.text : 'Main'}.java`;
}

/** The same program, except that no division can be worked out while compiling. */
export function withOpaqueDivisors(source: string, root: Node): string {
  const edited = new MagicString(source);
  for (const node of root.descendantsOfType('binary_expression')) {
    if (!['/', '%'].includes(field(node, 'operator')!.type)) continue;
    const divisor = field(node, 'right')!;
    // Those that are plainly not zero may have to stay constants, as in a case label.
    if (/^[1-9]/.test(divisor.text)) continue;
    edited.appendLeft(divisor.startIndex, 'hanoi_notebook.Opaque.of(');
    edited.prependRight(divisor.endIndex, ')');
  }
  return edited.toString();
}
