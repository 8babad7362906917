function moveCount(n: number) {
  return 2n ** BigInt(n) - 1n;
}

const n = Number(prompt());
console.log(String(moveCount(n)));
