const n = Number(prompt());
// Your code goes here.
