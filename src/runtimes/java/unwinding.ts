// This JVM throws one ready-made StackOverflowError or OutOfMemoryError, with no stack trace. So each
// line of the reader's code gets a handler that notes the error's passing and throws it on. Handlers
// cost nothing until they are used, and go at a method's end, so no other instruction moves.
import { Cursor, editCode, join, TAG, u2, type ClassFile, type Code } from './class-file.ts';

export interface Frame {
  /** With its class, as in a stack trace. */
  readonly method: string;
  readonly line: number;
}

const [SIPUSH, INVOKESTATIC, ATHROW] = [0x11, 0xb8, 0xbf];
const [FULL_FRAME, OBJECT_TYPE] = [255, 7];
const HANDLER_LENGTH = 7;
const MAX_CODE_LENGTH = 0xffff;
const MAX_SITE = 0x7fff;

/** Adds the handlers. Each reports its index in `sites`, which this extends. */
export function noteUnwinding(file: ClassFile, sites: Frame[]): void {
  const addClass = (name: string): number => file.add(TAG.class, file.addText(name));
  const caught = addClass('java/lang/VirtualMachineError');
  const signature = ['note', '(Ljava/lang/Throwable;I)Ljava/lang/Throwable;'];
  const note = file.add(
    TAG.method,
    addClass('hanoi_notebook/Unwinding'),
    file.add(TAG.nameAndType, ...signature.map((text) => file.addText(text))),
  );
  const stackMapName = file.addText('StackMapTable');

  function addHandlers(code: Code, method: string): void {
    const lines = lineRanges(file, code);
    const length = code.bytecode.length + lines.length * HANDLER_LENGTH;
    if (length > MAX_CODE_LENGTH || sites.length + lines.length > MAX_SITE) return;

    let stackMap = file.find(code.attributes, 'StackMapTable');
    if (!stackMap) code.attributes.push((stackMap = { name: stackMapName, body: join(u2(0)) }));
    let { count, offset } = lastStackMapFrame(stackMap.body);
    for (const { start, end, line } of lines) {
      const at = code.bytecode.length;
      const site = sites.push({ method, line }) - 1;
      code.bytecode = join(code.bytecode, [SIPUSH, ...u2(site), INVOKESTATIC, ...u2(note), ATHROW]);
      code.handlers.push([start, end, at, caught].flatMap(u2));
      const frame = [
        FULL_FRAME,
        ...[at - offset - 1, 0, 1].flatMap(u2),
        OBJECT_TYPE,
        ...u2(caught),
      ];
      stackMap.body = join(u2(++count), stackMap.body.subarray(2), frame);
      offset = at;
    }
    code.maxStack = Math.max(code.maxStack, 2);
  }

  for (const { name, attributes } of file.methods) {
    const code = file.find(attributes, 'Code');
    if (code) editCode(code, (body) => addHandlers(body, `${file.name}.${file.text(name)}`));
  }
}

function lineRanges(file: ClassFile, code: Code): { start: number; end: number; line: number }[] {
  const table = file.find(code.attributes, 'LineNumberTable');
  if (!table) return [];
  const from = new Cursor(table.body);
  return from
    .list(() => ({ start: from.u2(), line: from.u2() }))
    .sort((a, b) => a.start - b.start)
    .map((entry, i, all) => ({ ...entry, end: all[i + 1]?.start ?? code.bytecode.length }))
    .filter(({ start, end }) => start < end);
}

/** A frame's offset counts from the frame before, so appending one means reading them all (§4.7.4). */
function lastStackMapFrame(table: Uint8Array): { count: number; offset: number } {
  const from = new Cursor(table);
  const skipType = (): unknown => from.u1() >= OBJECT_TYPE && from.u2();
  const deltas = from.list(() => {
    const kind = from.u1();
    const delta = kind < 128 ? kind % 64 : from.u2();
    if (kind === FULL_FRAME) for (let lists = 0; lists < 2; lists++) from.list(skipType);
    else if (kind > 251) for (let local = 251; local < kind; local++) skipType();
    else if (kind >= 64 && kind <= 247) skipType();
    return delta;
  });
  return { count: deltas.length, offset: deltas.reduce((sum, delta) => sum + delta + 1, -1) };
}
