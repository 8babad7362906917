function mergeSort(cards: number[]): number[] {
  if (cards.length <= 1) return cards; // smallest case
  const middle = Math.floor(cards.length / 2);
  const left = mergeSort(cards.slice(0, middle)); // smaller problem
  const right = mergeSort(cards.slice(middle)); // smaller problem

  // combine: keep taking the smaller of the two front cards
  const merged = [];
  let [i, j] = [0, 0];
  while (i < left.length && j < right.length) {
    merged.push(left[i] <= right[j] ? left[i++] : right[j++]);
  }
  return [...merged, ...left.slice(i), ...right.slice(j)];
}

console.log(mergeSort([5, 2, 7, 4, 8, 1, 6, 3]).join(' '));
