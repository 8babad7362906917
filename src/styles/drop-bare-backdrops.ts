import type { Plugin } from 'postcss';

const IS_BARE = /(^|\s)::backdrop$/;

/**
 * Starlight repeats its variables for every element's `::backdrop`, which no backdrop of ours reads.
 * Matching those selectors is a quarter of the time that the browser takes to match any element.
 */
export const dropBareBackdrops: Plugin = {
  postcssPlugin: 'drop-bare-backdrops',
  Rule(rule) {
    const kept = rule.selectors.filter((selector) => !IS_BARE.test(selector));
    if (kept.length < rule.selectors.length) rule.selectors = kept;
  },
};
