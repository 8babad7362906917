import { ANYTHING, OTHER_PEG, SLOT, type Frame } from './frames.ts';
import { NUMBER } from './names.ts';
import { escaped } from './text.ts';

const SPACE = '[^\\S\\n]*';

/** The frame as a regular expression with a group for each peg and number, in the text's order. */
export function framePattern({ left, link, right }: Frame, peg: string, isGlued: boolean): string {
  const part = (shape: string): string => {
    if (shape === SLOT) return `(${NUMBER})`;
    if (shape === OTHER_PEG) return peg;
    if (shape === ANYTHING) return '[^\\n]{1,24}?';
    if (/^[a-z]/i.test(shape)) return isGlued ? shape : `(?<![a-z])${shape}(?![a-z])`;
    // Taking a run whole keeps matching linear, and makes `->` and `-->` one form.
    const symbol = escaped(shape);
    return `(?<!${symbol})${symbol}+(?!${symbol})`;
  };
  const after = (shapes: readonly string[]): string =>
    shapes.map((shape) => SPACE + (shape === '\n' ? '(?:\\n\\s*(?!\\s)|$)' : part(shape))).join('');
  const before = left
    .map((shape) => (shape === '\n' ? '(?:(?<!\\s)\\s*\\n|^)' : part(shape)) + SPACE)
    .join('');
  return `(?=${peg})(?<=${before})(${peg})${after(link)}${SPACE}(${peg})(?=${after(right)})`;
}
