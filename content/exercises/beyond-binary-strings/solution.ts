function extend(prefix: string, n: number) {
  if (n === 0) {
    console.log(prefix);
    return;
  }
  extend(prefix + '0', n - 1);
  extend(prefix + '1', n - 1);
}

const n = Number(prompt());
extend('', n);
