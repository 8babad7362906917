function diskOfMove(k: number): number {
  if (k % 2 === 1) return 1; // no zeros at the end
  return 1 + diskOfMove(k / 2); // drop one zero, and count it
}

for (let k = 1; k <= 8; k++) {
  console.log(`k = ${k}: disk ${diskOfMove(k)}`);
}
