/** Mutual recursion repeats several lines about equally often. */
const ABOUT_AS_OFTEN = 0.9;

/** A stack may run out anywhere. The fault is in the call that repeats, or the first of a cycle. */
export function recurringLine(lines: readonly number[]): number | undefined {
  const repeats = [...Map.groupBy(lines, (line) => line)].sort(([a], [b]) => a - b);
  const most = Math.max(...repeats.map(([, same]) => same.length));
  return repeats.find(([, same]) => same.length >= Math.floor(most * ABOUT_AS_OFTEN))?.[0];
}
