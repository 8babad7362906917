let moves = 0; // one counter, shared by every call

function hanoi(n: number, from: string, spare: string, to: string) {
  if (n === 0) return;
  hanoi(n - 1, from, to, spare);
  moves++;
  console.log(`${moves}. Move disk ${n} from ${from} to ${to}`);
  hanoi(n - 1, spare, from, to);
}

hanoi(3, 'X', 'Y', 'Z');
