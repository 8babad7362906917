import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { testInstalledPackage } from './installed.ts';

testInstalledPackage((folder) => {
  execSync('npm run build:lib');
  // Without scripts, so that it packs the site that the other tests are reading.
  const name = execSync(`npm pack --ignore-scripts --silent --pack-destination "${folder}"`);
  return join(folder, String(name).trim());
}, 180_000);
