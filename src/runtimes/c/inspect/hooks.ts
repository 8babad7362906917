import type { Variables } from '../../../trace/events.ts';
import type { Tracer } from '../../worker/engine.ts';
import type { Dialect } from '../flags.ts';
import type { Plan, Site } from '../instrument/plan.ts';
import type { Memory } from '../memory.ts';
import { readEntries } from './dwarf.ts';
import { Printer } from './printer.ts';
import { plain, sized, staticVariables, type Value } from './types.ts';

interface Frame {
  readonly bound: Map<number, Value>;
  line: number;
  /** Taken at the return statement, since the locals are destroyed before the frame closes. */
  result?: { readonly value: string | null; readonly variables: Variables };
}

/** Answers the hooks of support/trace.h with trace events. */
export function traceHooks(
  module: WebAssembly.Module,
  { sites, names }: Plan,
  dialect: Dialect,
  tracer: Tracer,
  memory: Memory,
): WebAssembly.ModuleImports {
  const statics = staticVariables(readEntries(module));
  const arrays = new Map([...statics].filter(([, type]) => type?.tag === 'array'));
  const printer = new Printer(memory, dialect === 'c' ? 'NULL' : 'nullptr', arrays);
  const frames: Frame[] = [];

  const typeOf = (marker: number): Value['type'] => plain(statics.get(marker)?.type);
  /** A variable whose declaration was jumped over is not bound. */
  const variablesAt = ({ variables }: Site): Variables =>
    variables.flatMap((id) => {
      const value = frames.at(-1)!.bound.get(id);
      return value ? [[names[id]!, printer.show(value)] as const] : [];
    });
  const reach = (index: number): Site => {
    frames.at(-1)!.line = sites[index]!.line;
    return sites[index]!;
  };

  const hooks = {
    open: () => frames.push({ bound: new Map(), line: 0 }),
    bind(id: number, address: number, marker: number, bytes: number) {
      let type = typeOf(marker);
      if (type?.tag === 'array') arrays.set(address, (type = bytes ? sized(type, bytes) : type));
      if (type?.tag !== 'function') frames.at(-1)!.bound.set(id, { type, address });
    },
    call(index: number) {
      const site = reach(index);
      tracer.call(site.line, site.name!, variablesAt(site));
    },
    line(index: number) {
      const site = reach(index);
      tracer.line(site.line, variablesAt(site));
    },
    result(index: number, address: number, marker: number) {
      const value = address ? printer.show({ type: typeOf(marker), address }) : null;
      frames.at(-1)!.result = { value, variables: variablesAt(reach(index)) };
    },
    close() {
      const { bound, line, result } = frames.pop()!;
      for (const { type, address } of bound.values()) {
        if (type?.tag === 'array' && !statics.has(address)) arrays.delete(address);
      }
      tracer.exit('return', line, result?.value ?? null, result?.variables);
    },
  };

  const answering =
    (hook: (...numbers: number[]) => void) =>
    (...numbers: number[]) => {
      hook(...numbers);
      return tracer.recording;
    };
  return Object.fromEntries(Object.entries(hooks).map(([name, hook]) => [name, answering(hook)]));
}
