function moveCount(n: number) {
  return (1 << n) - 1;
}

const n = Number(prompt());
console.log(String(moveCount(n)));
