import type { Node } from 'web-tree-sitter';
import { field } from '../syntax.ts';
import type { Body, Rule } from './body.ts';
import { lineOf } from './probes.ts';
import { bindings, declare, declaredName, meet, type Flow, type Scope } from './scope.ts';

/** `while (true)` has to stay as it is, or javac would think that the loop can end. */
const canChange = (condition: Node | null): condition is Node =>
  condition !== null && condition.descendantsOfType('identifier').length > 0;

/** Puts a step before each test of a loop's condition. */
function test(body: Body, condition: Node, scope: Scope): Scope {
  const step = body.probes.condition(body.call, body.site('line', lineOf(condition), scope));
  body.probes.insert(condition.startIndex, `(${step}&&(`);
  const after = body.evaluate(condition, scope);
  body.probes.insert(condition.endIndex, '))');
  return after;
}

const testFirst: Rule = (body, loop, outer) => {
  const scope = loop
    .childrenForFieldName('init')
    .reduce((sofar, node) => body.evaluate(node, sofar), outer);
  const condition = field(loop, 'condition');
  const tested = canChange(condition) ? test(body, condition, scope) : null;
  for (const update of loop.childrenForFieldName('update')) body.evaluate(update, scope);
  const inner = tested ? declare(tested, bindings(condition!)) : scope;
  const breaks = body.breaksOutOf(() =>
    body.nested(field(loop, 'body')!, inner, tested ? '' : body.step(loop, scope)),
  );
  return meet(outer, [tested, ...breaks]);
};

export const LOOPS: Record<string, Rule> = {
  while_statement: testFirst,
  for_statement: testFirst,

  enhanced_for_statement(body, loop, outer) {
    const scope = body.evaluate(field(loop, 'value')!, outer);
    const inner = declare(scope, [declaredName(loop)!]);
    body.breaksOutOf(() => body.nested(field(loop, 'body')!, inner, body.step(loop, inner)));
    return scope;
  },

  do_statement(body, loop, scope) {
    let end: Flow = null;
    const breaks = body.breaksOutOf(() => (end = body.nested(field(loop, 'body')!, scope)));
    const skips = loop.descendantsOfType('continue_statement').length > 0;
    const condition = field(loop, 'condition')!;
    const beforeTest = (!skips && end) || scope;
    return meet(scope, [
      canChange(condition) ? test(body, condition, beforeTest) : beforeTest,
      ...breaks,
    ]);
  },
};
