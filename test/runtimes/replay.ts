/** The calls of a trace in order of entry, and the calls that were open at each line printed. */
export function replay({ trace, stdout }) {
  const top = { name: '', states: [], lines: [] };
  const stack = [top];
  const calls = [];
  const printed = [];
  let offset = 0;

  for (const [kind, ...rest] of trace.events) {
    const frame = stack.at(-1);
    if (kind === 'call') {
      const [line, name, parameters] = rest;
      const args = Object.fromEntries(parameters);
      const call = { name, line, args, depth: stack.length, states: [], lines: [] };
      calls.push(call);
      stack.push(call);
    } else if (kind === 'line') {
      frame.lines.push(rest[0]);
      if (rest[1]) frame.states.push(Object.fromEntries(rest[1]));
    } else if (kind === 'output') {
      const text = stdout.slice(offset, (offset += rest[0]));
      printed.push(...Array.from(text.matchAll(/\n/g), () => frame));
    } else Object.assign(stack.pop(), { exit: kind, exitLine: rest[0], value: rest[1] });
  }
  return { top, calls, printed, offset, open: stack.slice(1) };
}
