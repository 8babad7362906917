// Installs a Chromium for the tests and benchmarks if the machine has none.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { chromiumPath, findOnPath, HEADLESS_SHELL } from './chromium.ts';

// Pages are measured in real fonts. Debian's recommended extras would add a print server.
const PACKAGES = `${HEADLESS_SHELL} fonts-liberation fonts-noto-cjk`;

function run(command: string): void {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  execSync(command, { stdio: 'inherit', env });
}

const canUseDebian =
  process.getuid?.() === 0 &&
  findOnPath('apt-get') &&
  /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

if (canUseDebian && !process.env.CHROMIUM_PATH && !findOnPath(HEADLESS_SHELL)) {
  run(`apt-get update -qq && apt-get install -y -qq --no-install-recommends ${PACKAGES}`);
} else if (!existsSync(chromiumPath())) {
  run('playwright install chromium');
}
