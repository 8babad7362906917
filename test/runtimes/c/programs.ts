const inLanguage = (language) => (strings) => ({ language, source: strings.raw[0].slice(1) });

/** Template tags for a program that starts on the line after the backtick. */
export const c = inLanguage('c');
export const cpp = inLanguage('cpp');

/** The line with the comment FAULT. */
export const faultLine = ({ source }) =>
  source.split('\n').findIndex((line) => line.includes('FAULT')) + 1;
