import { solveRecursive } from 'hanoi-notebook';

// Change the number, then press Run.
solveRecursive(3);
