import { Language, Parser } from 'web-tree-sitter';

/** C++'s grammar serves C too. Unlike C's, it takes a function with no return type. */
export async function loadParser(runtime: ArrayBuffer, grammar: ArrayBuffer): Promise<Parser> {
  await Parser.init({ wasmBinary: runtime, locateFile: (name: string) => name });
  return new Parser().setLanguage(await Language.load(new Uint8Array(grammar)));
}
