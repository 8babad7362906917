export interface OutputLine {
  /** Offsets into the whole output. `end` is past the line break, if there is one. */
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

const MOST_LINES = 40;
const MOST_CHARACTERS = 8000;

/** The last few lines of the output up to an offset, at a cost that does not grow with it. */
export function outputWindow(stdout: string, printed: number): OutputLine[] {
  let start = Math.max(0, printed - MOST_CHARACTERS);
  const pieces = stdout.slice(start, printed).match(/[^\n]*\n|[^\n]+/g) ?? [];
  const lines = pieces.map((piece) => ({
    start,
    end: (start += piece.length),
    text: piece.replace(/\r?\n$/, ''),
  }));
  return lines.slice(-MOST_LINES);
}
