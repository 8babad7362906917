import { legalMoves } from 'hanoi-notebook';

const start = [0, 0, 0]; // the peg of each disk, smallest first
const steps = new Map([[start.join(''), 0]]);
const queue = [start];

for (const position of queue) {
  for (const { disk, to } of legalMoves(position)) {
    const next = position.with(disk - 1, to);
    if (steps.has(next.join(''))) continue; // reached already
    steps.set(next.join(''), steps.get(position.join(''))! + 1);
    queue.push(next); // the loop will come to it in its turn
  }
}

const goal = start.map(() => 2).join('');
console.log(`Positions found: ${steps.size}`);
console.log(`Distance to the goal: ${steps.get(goal)}`);
