function extend(prefix: string, n: number) {
  // Your code goes here.
}

const n = Number(prompt());
extend('', n);
