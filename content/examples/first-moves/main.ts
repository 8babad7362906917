import { solveRecursive } from 'hanoi-notebook';

// Change the 3 to a 5, then press Run.
solveRecursive(3);
