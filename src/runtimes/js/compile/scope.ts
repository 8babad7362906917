import type { AnyNode, VariableDeclaration } from 'acorn';
import { isFunction, namesIn } from './syntax.ts';

/** Keeps the compiled code in proportion to the source, however many variables there are. */
const MAX_VARIABLES = 50;

/** Functions and modules are not the state that a reader is following. */
function isFurniture(value: AnyNode | null | undefined): boolean {
  if (value?.type === 'MemberExpression') return isFurniture(value.object);
  if (value?.type === 'CallExpression') {
    return value.callee.type === 'Identifier' && value.callee.name === 'require';
  }
  return !!value && (isFunction(value) || value.type === 'ClassExpression');
}

function declaredBy(node: AnyNode): string[] {
  if (node.type === 'VariableDeclaration') return node.kind === 'var' ? [] : namesIn(node);
  const isNamed = node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration';
  return isNamed && node.id ? [node.id.name] : [];
}

/**
 * The variables of one function that are safe to read at the point that a walk has reached. Reading
 * a `let` before its declaration throws, so a block's names hide outer ones until they are declared.
 */
export class Scope {
  readonly #parent: Scope | undefined;
  readonly #readable = new Map<string, boolean>();

  constructor(parent?: Scope, statements: AnyNode[] = []) {
    this.#parent = parent;
    for (const name of statements.flatMap(declaredBy)) this.#readable.set(name, false);
  }

  add(names: string[]): this {
    for (const name of names) this.#readable.set(name, true);
    return this;
  }

  declare({ kind, declarations }: VariableDeclaration): void {
    const names = declarations.filter(({ init }) => !isFurniture(init)).flatMap(namesIn);
    (kind === 'var' ? this.#outermost : this).add(names);
  }

  /** As an object literal. Those that a call may reassign can be read again later. */
  variables(reassigned: ReadonlySet<string>): string {
    const names = [...new Map(this.#entries)].filter(([, readable]) => readable);
    const fields = names.map(([name]) => {
      if (name === 'this') return 'this:this';
      return reassigned.has(name) ? `get ${name}(){return ${name}}` : name;
    });
    return `{${fields.slice(-MAX_VARIABLES).join()}}`;
  }

  get #outermost(): Scope {
    return this.#parent ? this.#parent.#outermost : this;
  }

  get #entries(): [string, boolean][] {
    return [...(this.#parent ? this.#parent.#entries : []), ...this.#readable];
  }
}
