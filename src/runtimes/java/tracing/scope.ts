// javac refuses to read a local that may not have been assigned (JLS chapter 16). This follows its
// rules far enough to show what a reader expects, and where it cannot tell, it leaves the local out.
import type { Node } from 'web-tree-sitter';
import { field, parts } from '../syntax.ts';

/** The locals at one point, in order of declaration. */
export type Scope = readonly { readonly name: string; readonly assigned: boolean }[];

/** The locals after a statement, or `null` if control never comes out of its end. */
export type Flow = Scope | null;

export const readable = (scope: Scope): string[] =>
  scope.filter(({ name, assigned }) => assigned && name !== '_').map(({ name }) => name);

export const declare = (scope: Scope, names: string[], assigned = true): Scope => [
  ...scope,
  ...names.map((name) => ({ name, assigned })),
];

/** The locals of `outer`, where several paths through a statement come together. */
export function meet(outer: Scope, flows: Flow[]): Flow {
  const live = flows.filter((flow) => flow !== null);
  if (live.length === 0) return null;
  return outer.map(({ name }, i) => ({ name, assigned: live.every((flow) => flow[i]!.assigned) }));
}

/** The parts of an expression that are sure to be evaluated. */
function certainParts(node: Node): Node[] {
  if (['lambda_expression', 'class_body'].includes(node.type)) return [];
  const branches =
    ['ternary_expression', 'switch_expression'].includes(node.type) ||
    ['&&', '||'].includes(field(node, 'operator')?.type ?? '');
  return parts(node).slice(0, branches ? 1 : undefined);
}

export function afterEvaluating(node: Node, scope: Scope): Scope {
  const after = certainParts(node).reduce((sofar, part) => afterEvaluating(part, sofar), scope);
  if (node.type !== 'assignment_expression') return after;
  const target = field(node, 'left')!.text;
  return after.map((local) => (local.name === target ? { ...local, assigned: true } : local));
}

/** The name that a parameter, a declarator or a pattern introduces. */
export function declaredName(node: Node): string | undefined {
  if (node.type === 'identifier') return node.text;
  const declarator = parts(node).find(({ type }) => type === 'variable_declarator');
  return field(declarator ?? node, 'name')?.text;
}

/** The pattern variables of a case label, or of a condition when it holds. */
export function bindings(node: Node): string[] {
  switch (node.type) {
    case 'instanceof_expression':
      return field(node, 'name') ? [declaredName(node)!] : parts(node).slice(1).flatMap(bindings);
    case 'type_pattern':
    case 'record_pattern_component':
      return parts(node)
        .slice(1)
        .filter(({ type }) => type === 'identifier')
        .map(({ text }) => text);
    case 'binary_expression':
      return field(node, 'operator')!.type === '&&' ? parts(node).flatMap(bindings) : [];
    case 'parenthesized_expression':
    case 'switch_label':
    case 'pattern':
    case 'record_pattern':
    case 'record_pattern_body':
      return parts(node).flatMap(bindings);
    default:
      return [];
  }
}
