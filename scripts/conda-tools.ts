// Installs the checks' programs that npm does not have from conda-forge, each in .tools/<name>.
// `node scripts/conda-tools.ts` installs them all, and `… ruff` only that one.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';

const TOOLS = {
  actionlint: ['actionlint'],
  ruff: ['ruff'],
  firefox: ['firefox', 'gtk3', 'alsa-lib', 'dbus'],
  jupyter: ['python', 'nbformat', 'nbclient', 'ipykernel'],
};
type Tool = keyof typeof TOOLS;

/** The folder of a tool's programs. The tool is installed first if it is not there. */
export function toolFolder(tool: Tool): string {
  const prefix = resolve('.tools', tool);
  const packages = TOOLS[tool];
  // Written last, so that an interrupted install is done again.
  const stamp = `${prefix}/.installed`;
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === packages.join()) return `${prefix}/bin`;

  rmSync(prefix, { recursive: true, force: true });
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  const create = ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, ...packages];
  const { error, status } = spawnSync('micromamba', create, { stdio: 'inherit' });
  if (error) {
    throw new Error(
      `The checks need ${packages.join(', ')} from conda-forge, and micromamba is not on the path. ` +
        'Install it (https://mamba.readthedocs.io) and run the command again.',
    );
  }
  if (status !== 0) throw new Error(`micromamba could not install ${packages.join(', ')}.`);
  writeFileSync(stamp, packages.join());
  return `${prefix}/bin`;
}

if (process.argv[1] === import.meta.filename) {
  const asked = process.argv.slice(2);
  try {
    for (const tool of asked.length > 0 ? asked : Object.keys(TOOLS)) {
      if (!(tool in TOOLS)) throw new Error(`"${tool}" is not one of ${Object.keys(TOOLS)}.`);
      toolFolder(tool as Tool);
    }
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = 1;
  }
}
