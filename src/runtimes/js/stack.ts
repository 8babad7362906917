const READERS_FILE = /^(main|cell-\d+)\.js$/;
// Chromium writes "    at f (main.js:5:3)", and Firefox "f@main.js:5:3".
const FRAME = /(?:^ +at (?:.* \()?|@)([\w-]+\.js):(\d+)(?::\d+)?\)?$/gm;

/** Where the engine allows it, leaves only the reader's frames in the stacks that they may print. */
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
}

/** The lines of `file` in a stack trace, innermost first. */
export function linesIn(stack: string, file: string): number[] {
  return [...stack.matchAll(FRAME)]
    .filter(([, name]) => name === file)
    .map(([, , line]) => Number(line));
}
