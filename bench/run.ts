// Prints every target beside its measured figure. `npm run bench -- solvers` runs one file.
import { globSync } from 'node:fs';
import { basename } from 'node:path';
import type { Bench, Row } from './measure.ts';

const figure = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
const meets = ({ measured, atMost = Infinity, atLeast = -Infinity }: Row): boolean =>
  measured <= atMost && measured >= atLeast;

function target({ atMost, atLeast, unit }: Row): string {
  if (atMost !== undefined) return `≤ ${figure.format(atMost)} ${unit}`;
  return atLeast === undefined ? '' : `≥ ${figure.format(atLeast)} ${unit}`;
}

const all = globSync('bench/*.bench.ts').map((file) => basename(file, '.bench.ts'));
const names = process.argv.length > 2 ? process.argv.slice(2) : all.sort();
const rows: Row[] = [];
for (const name of names) {
  if (!all.includes(name))
    throw new Error(`No benchmark "${name}". Choose from: ${all.join(', ')}`);
  console.error(`Measuring ${name}…`);
  const { default: bench } = (await import(`./${name}.bench.ts`)) as { default: Bench };
  rows.push(...(await bench()));
}

console.log('| What | Target | Measured |\n| --- | --- | --- |');
for (const row of rows) {
  const measured = `${figure.format(row.measured)} ${row.unit}${meets(row) ? '' : ' **missed**'}`;
  console.log(`| ${row.name} | ${target(row)} | ${measured} |`);
}
if (!rows.every(meets)) process.exitCode = 1;
