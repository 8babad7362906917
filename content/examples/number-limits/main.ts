let int32 = 0;
let double = 0;
let int64 = 0n;

for (let n = 1; n <= 64; n++) {
  int32 = (2 * int32 + 1) | 0;
  double = 2 * double + 1;
  int64 = BigInt.asIntN(64, 2n * int64 + 1n);
  if (n === 31 || n === 32) console.log(`int    T(${n}) = ${int32}`);
  if (n === 53 || n === 54) console.log(`double T(${n}) = ${double}`);
  if (n === 63 || n === 64) console.log(`long   T(${n}) = ${int64}`);
}
