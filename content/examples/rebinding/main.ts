function rebind(peg: number[]) {
  peg = [...peg, 7]; // the name now means another list
}

function mutate(peg: number[]) {
  peg.push(7); // the caller's own list changes
}

const goal: number[] = [];
rebind(goal);
console.log('disks after rebind:', goal.length);
mutate(goal);
console.log('disks after mutate:', goal.length);
