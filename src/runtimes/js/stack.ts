const READERS_FILE = /^(main|cell-\d+)\.js$/;
// Chromium writes "    at f (main.js:5:3)", and Firefox "f@main.js:5:3".
const FRAME = /(?:^ +at (?:.* \()?|@)([\w-]+\.js):(\d+)(?::\d+)?\)?$/gm;

/** Keeps our frames out of the errors that a program prints. */
export function tidyStacks(): void {
  Error.stackTraceLimit = 100;
  Error.prepareStackTrace = (error, sites) => {
    const frames = sites.flatMap((site) => {
      const file = site.getScriptNameOrSourceURL() ?? '';
      const name = site.getFunctionName() ?? '<anonymous>';
      // No column: the compiled code has the reader's lines, but not their columns.
      return READERS_FILE.test(file) ? [`    at ${name} (${file}:${site.getLineNumber()})`] : [];
    });
    return [Error.prototype.toString.call(error), ...frames].join('\n');
  };
  // Elsewhere a stack has our frames and lacks the message, so the message is printed in its place.
  Object.defineProperty(Error.prototype, Symbol.for('nodejs.util.inspect.custom'), {
    value(this: Error) {
      return this.stack?.includes('@blob:') ? `[${Error.prototype.toString.call(this)}]` : this;
    },
  });
}

/** The lines of `file` in a stack trace, innermost first. */
export function linesIn(stack: string, file: string): number[] {
  return [...stack.matchAll(FRAME)]
    .filter(([, name]) => name === file)
    .map(([, , line]) => Number(line));
}
