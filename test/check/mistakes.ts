import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'node:path';

const FOLDER = 'test/fixtures/mistakes';
const LANGUAGES = { '.js': 'js', '.py': 'python', '.java': 'java', '.cpp': 'cpp' };
/** These show only at some sizes. The rest are run with 4 disks. */
const DISKS = {
  'base-case-misses-zero': 0,
  'count-not-exact': 64,
  'count-overflows': 40,
  'stores-every-move': 27,
};

/** A wrong program for each mistake, named after it. */
export const wrongPrograms = readdirSync(FOLDER).map((file) => {
  const { name, ext } = parse(file);
  const source = readFileSync(`${FOLDER}/${file}`, 'utf8');
  return { mistake: name, language: LANGUAGES[ext], source, disks: DISKS[name] ?? 4 };
});
