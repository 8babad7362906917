import type { Node } from 'web-tree-sitter';
import { field, hasModifier, parts } from '../syntax.ts';
import { Body } from './body.ts';
import { lastLineOf, lineOf, Probes, type Site } from './probes.ts';
import { declare, declaredName, readable } from './scope.ts';

const CONSTRUCTORS = ['constructor_declaration', 'compact_constructor_declaration'];
/** As the body of a lambda, one of these may or may not be a result. Only its types can tell. */
const STATEMENT_EXPRESSIONS = [
  'method_invocation',
  'object_creation_expression',
  'assignment_expression',
  'update_expression',
];

export interface Instrumented {
  readonly source: string;
  readonly sites: Site[];
}

/** Makes every method and constructor report its steps, and lambdas too if asked. */
export function instrument(source: string, root: Node, withLambdas: boolean): Instrumented {
  const probes = new Probes(source);

  function search(node: Node): void {
    const body = field(node, 'body');
    if (body && (node.type === 'method_declaration' || CONSTRUCTORS.includes(node.type))) {
      const type = field(node, 'type')?.text.replace(/\s+/g, ' ');
      trace(node, body, field(node, 'name')!, type === 'void' ? undefined : type);
    } else if (
      body &&
      withLambdas &&
      node.type === 'lambda_expression' &&
      !STATEMENT_EXPRESSIONS.includes(body.type)
    ) {
      trace(node, body, undefined, body.type !== 'block' || returnsValue(body) ? 'var' : undefined);
    } else parts(node).forEach(search);
  }

  function trace(node: Node, body: Node, name: Node | undefined, resultType?: string): void {
    const call = probes.freshName();
    const variables = readable(declare([], parameters(node)));
    const scope = declare([], showsThis(node) ? ['this', ...variables] : variables);
    const entry = probes.entry(call, {
      kind: 'call',
      line: lineOf(name ?? node),
      name: name?.text ?? lambdaName(node),
      variables,
    });
    const walker = new Body(probes, { call, resultType, search });
    if (!['block', 'constructor_body'].includes(body.type)) {
      probes.insert(body.startIndex, `{${entry}`);
      walker.result(body, scope);
      return probes.insert(body.endIndex, '}');
    }

    const statements = parts(body);
    const chained =
      statements[0]?.type === 'explicit_constructor_invocation' ? statements.shift() : undefined;
    if (chained) search(chained);
    probes.insert(chained?.endIndex ?? body.startIndex + 1, entry);
    if (resultType) walker.sequence(statements, scope);
    else walker.untilTheEnd(statements, scope, lastLineOf(body), body.endIndex - 1);
  }

  search(root);
  return { source: probes.toString(), sites: probes.sites };
}

function parameters(node: Node): string[] {
  const owner = node.type === 'compact_constructor_declaration' ? node.parent!.parent! : node;
  const list = field(owner, 'parameters')!;
  return (list.type === 'identifier' ? [list] : parts(list)).flatMap(
    (each) => declaredName(each) ?? [],
  );
}

/** An object is worth a place on the card if it has some state. */
function showsThis(node: Node): boolean {
  const hasThis =
    node.type === 'constructor_declaration' ||
    (node.type === 'method_declaration' && !hasModifier(node, 'static'));
  const isState = (member: Node): boolean =>
    member.type === 'field_declaration' && !hasModifier(member, 'static');
  return (
    hasThis &&
    (node.parent!.parent!.type === 'record_declaration' || parts(node.parent).some(isState))
  );
}

function lambdaName({ parent }: Node): string {
  const named = parent!.type === 'variable_declarator' ? field(parent!, 'name') : undefined;
  const assigned = parent!.type === 'assignment_expression' ? field(parent!, 'left') : undefined;
  return (named ?? assigned)?.text ?? 'lambda';
}

function returnsValue(node: Node): boolean {
  if (node.type === 'return_statement') return parts(node).length > 0;
  return !['lambda_expression', 'class_body'].includes(node.type) && parts(node).some(returnsValue);
}
