// A disk may only go A to B, B to C, or C to A.
function oneStep(n: number, from: string, spare: string, to: string) {
  if (n === 0) return;
  twoSteps(n - 1, from, to, spare);
  console.log(`${from} --> ${to}`);
  twoSteps(n - 1, spare, from, to);
}

function twoSteps(n: number, from: string, spare: string, to: string) {
  if (n === 0) return;
  twoSteps(n - 1, from, spare, to);
  console.log(`${from} --> ${spare}`); // halfway there
  oneStep(n - 1, to, spare, from);
  console.log(`${spare} --> ${to}`); // and the rest of the way
  twoSteps(n - 1, from, spare, to);
}

twoSteps(2, 'A', 'B', 'C');
