import { distance, shortestPath } from 'hanoi-notebook';

const here = [2, 2, 0]; // CCA
const there = [0, 0, 2]; // AAC

console.log(`Distance: ${distance(here, there)}`);
const route = [...shortestPath(here, there)];
console.log(`Disks, in order: ${route.map((move) => move.disk)}`);
