// Installs a Chromium for the tests and benchmarks if the machine has none.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromiumPath, findOnPath } from './chromium.ts';

// Pages are measured in real fonts. Debian's recommended extras would add a print server.
const PACKAGES = 'chromium fonts-liberation fonts-noto-cjk';

if (!existsSync(chromiumPath())) {
  const canUseDebian = process.getuid?.() === 0 && findOnPath('apt-get');
  const command = canUseDebian
    ? `apt-get update -qq && apt-get install -y -qq --no-install-recommends ${PACKAGES}`
    : 'playwright install chromium';
  execSync(command, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}
