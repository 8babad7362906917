import type { Node } from 'web-tree-sitter';
import { field, parts } from '../syntax.ts';
import type { Body, Rule } from './body.ts';
import { lastLineOf, lineOf } from './probes.ts';
import { bindings, declare, declaredName, meet, type Flow, type Scope } from './scope.ts';

const ofType = (node: Node, wanted: string): Node[] =>
  parts(node).filter(({ type }) => type === wanted);

/** `keyword` is what an arrow's expression needs in front of it once it is in braces. */
export function switchBlock(body: Body, node: Node, outer: Scope, keyword = ''): Flow {
  const scope = body.evaluate(field(node, 'condition')!, outer);
  const cases = parts(field(node, 'body'));
  const ends: Flow[] = [];

  const breaks = body.breaksOutOf(() => {
    for (const each of cases) {
      const inner = declare(scope, ofType(each, 'switch_label').flatMap(bindings));
      const statements = parts(each).filter(({ type }) => type !== 'switch_label');
      if (each.type === 'switch_rule') ends.push(arrow(body, statements[0]!, inner, keyword));
      // The others fall through to the next.
      else ends[0] = body.sequence(statements, inner);
    }
  });
  const hasDefault = cases.some((each) =>
    ofType(each, 'switch_label').some(({ text }) => text === 'default'),
  );
  return meet(outer, [...ends, ...breaks, hasDefault ? null : scope]);
}

function arrow(body: Body, node: Node, scope: Scope, keyword: string): Flow {
  if (!keyword || node.type !== 'expression_statement') return body.nested(node, scope);
  body.probes.insert(node.startIndex, `{${body.step(node, scope)}${keyword}`);
  body.evaluate(node, scope);
  body.probes.insert(node.endIndex, '}');
  return null;
}

const attempt: Rule = (body, node, scope) => {
  const resources = parts(field(node, 'resources'));
  const [cleanUp] = ofType(node, 'finally_clause');
  const isOutermostGuard = !body.guarded && (resources.length > 0 || cleanUp !== undefined);
  if (isOutermostGuard) body.probes.insert(node.startIndex, 'try{');
  body.guarded ||= isOutermostGuard;

  const opened = resources.reduce((sofar, resource) => {
    const name = declaredName(resource);
    return declare(body.evaluate(resource, sofar), name ? [name] : []);
  }, scope);
  const ends = [body.statement(field(node, 'body')!, opened)];
  for (const clause of ofType(node, 'catch_clause')) {
    const name = declaredName(parts(clause)[0]!)!;
    const inner = declare(scope, [name]);
    const kind = name === '_' ? 'line' : 'catch';
    const step = body.probes.statement(body.call, body.site(kind, lineOf(clause), inner));
    ends.push(body.nested(field(clause, 'body')!, inner, step));
  }
  if (cleanUp) body.statement(parts(cleanUp)[0]!, scope);

  if (isOutermostGuard) {
    body.guarded = false;
    const settle = body.probes.statement(body.call, body.site('settle', lastLineOf(node), []));
    body.probes.insert(node.endIndex, `}finally{${settle}}`);
  }
  return meet(scope, ends);
};

export const BRANCHES: Record<string, Rule> = {
  switch_expression: switchBlock,
  try_statement: attempt,
  try_with_resources_statement: attempt,

  if_statement(body, node, outer) {
    const condition = field(node, 'condition')!;
    const scope = body.evaluate(condition, outer);
    const yes = body.nested(field(node, 'consequence')!, declare(scope, bindings(condition)));
    const alternative = field(node, 'alternative');
    return meet(outer, [yes, alternative ? body.nested(alternative, scope) : scope]);
  },

  synchronized_statement: (body, node, scope) =>
    body.statement(field(node, 'body')!, body.evaluate(parts(node)[0]!, scope)),
};
