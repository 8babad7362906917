import type { AnyNode } from 'acorn';
import { childrenOf, isFunction, namesIn } from './syntax.ts';

function targetOf(node: AnyNode): AnyNode | undefined {
  if (node.type === 'UpdateExpression') return node.argument;
  return node.type === 'AssignmentExpression' ? node.left : undefined;
}

/** The names that some function assigns to without declaring them: a call may change them. */
export function reassignedByCalls(program: AnyNode): Set<string> {
  const reassigned = new Set<string>();

  function search(node: AnyNode, assigned: Set<string>, declared: Set<string>): void {
    if (isFunction(node)) return searchFunction(node, node.params.flatMap(namesIn));
    const target = targetOf(node);
    if (target && target.type !== 'MemberExpression')
      for (const name of namesIn(target)) assigned.add(name);
    if (node.type === 'VariableDeclarator') for (const name of namesIn(node)) declared.add(name);
    for (const child of childrenOf(node)) search(child, assigned, declared);
  }

  function searchFunction(node: AnyNode, parameters: string[]): void {
    const [assigned, declared] = [new Set<string>(), new Set(parameters)];
    for (const child of childrenOf(node)) search(child, assigned, declared);
    for (const name of assigned) if (!declared.has(name)) reassigned.add(name);
  }

  search(program, new Set(), new Set());
  return reassigned;
}
