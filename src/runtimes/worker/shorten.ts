/** At most `length` code units, ending in an ellipsis if anything was dropped. */
export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).toWellFormed()}…`;
}
