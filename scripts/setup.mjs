// Makes a clean clone ready to build. It is plain JavaScript because it has to run on Node 20.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** Astro's oldest supported Node. */
const NEEDED_NODE = '22.23.4';
const PRIVATE_NODE = resolve('.tools/node');
const NODE_LINK = 'node_modules/.bin/node';
const STAMP = 'node_modules/.installed-lockfile';

function installPackages() {
  const lockfile = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === lockfile) return;
  // No package here needs its install script: native code comes in optional dependencies.
  const flags = [
    '--include=dev',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ];
  execFileSync('npm', ['ci', ...flags], { stdio: 'inherit', shell: process.platform === 'win32' });
  writeFileSync(STAMP, lockfile);
}

function installPrivateNode() {
  const create = [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    PRIVATE_NODE,
    '--channel',
    'conda-forge',
  ];
  try {
    execFileSync('micromamba', [...create, 'nodejs=24'], { stdio: 'inherit' });
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    console.error(
      `Building the book needs Node ${NEEDED_NODE} or later, and this is Node ${process.versions.node}.\n` +
        `Install Node 24 from https://nodejs.org and run the command again.\n` +
        `(Fetching a private copy with micromamba did not work: ${cause})`,
    );
    process.exit(1);
  }
}

// Once linked, the private Node runs this script too, and `npm ci` would drop its link.
const needsPrivateNode =
  process.execPath.startsWith(PRIVATE_NODE) ||
  process.versions.node.localeCompare(NEEDED_NODE, 'en', { numeric: true }) < 0;

installPackages();
if (needsPrivateNode && !existsSync(NODE_LINK)) {
  if (!existsSync(`${PRIVATE_NODE}/bin/node`)) installPrivateNode();
  // npm puts node_modules/.bin first on the path of every script.
  rmSync(NODE_LINK, { force: true });
  symlinkSync('../../.tools/node/bin/node', NODE_LINK);
}
