import type { Node } from 'web-tree-sitter';
import type { Editor, Scope } from './editor.ts';
import type { Returns } from './signature.ts';

const unwrapped = (node: Node): Node =>
  node.type === 'parenthesized_expression' ? unwrapped(node.firstNamedChild!) : node;

/**
 * What takes the place of a return statement's keyword and of its semicolon, so that the value is
 * reported in the function's own type. No object is copied or moved that was not before.
 */
export function returnEdits(
  statement: Node,
  returns: Returns,
  scope: Scope,
  editor: Editor,
): [keyword: string, semicolon: string] {
  const site = editor.site(statement.startPosition.row + 1, scope);
  const noResult = `__HANOI_NO_RESULT(${site});`;
  const value = statement.namedChildren.find(({ type }) => type !== 'comment');
  if (!value) return [`{ ${noResult} return`, '; }'];
  if (returns.kind === 'void') return ['{ (void)(', `); ${noResult} return; }`];

  const { text } = unwrapped(value);
  const converts = returns.kind === 'written' && returns.isBuiltIn;
  if (!converts && editor.has(scope, text)) {
    return [`{ __HANOI_RESULT(${site}, ${text}); return`, '; }'];
  }
  if (returns.kind === 'deduced') return [`return __hanoi_deduced(${site}, [&] { return`, '; });'];
  if (returns.kind !== 'written') return [`{ ${noResult} return`, '; }'];

  const [open, close] = value.type === 'initializer_list' ? ['', ''] : ['(', ')'];
  return [
    `{ ${returns.type} __hanoi_value = ${open}`,
    `${close}; __HANOI_RESULT(${site}, __hanoi_value); return __hanoi_value; }`,
  ];
}
