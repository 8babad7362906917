import { tokenizer } from 'acorn';
import { transform } from 'sucrase';

/** Types are removed, not checked. */
export function stripTypes(source: string): string {
  try {
    return transform(source, {
      transforms: ['typescript'],
      disableESTransforms: true,
      // A later cell may be the one that uses them.
      keepUnusedImports: true,
    }).code;
  } catch (error) {
    // Sucrase takes a stray "；" for a letter and trips over something else. Acorn throws at the cause.
    Array.from(tokenizer(source, { ecmaVersion: 'latest' }));
    throw error;
  }
}
