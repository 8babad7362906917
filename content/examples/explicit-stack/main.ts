// A job is a tower to move: its size, then from, spare and to.
const todo: [number, string, string, string][] = [[3, 'A', 'B', 'C']];

while (todo.length > 0) {
  const [n, from, spare, to] = todo.pop()!;
  if (n === 1) {
    console.log(`${from} --> ${to}`);
  } else if (n > 1) {
    todo.push([n - 1, spare, from, to]); // done last
    todo.push([1, from, spare, to]);
    todo.push([n - 1, from, to, spare]); // done first
  }
}
