import { pathToFileURL } from 'node:url';
import { testInstalledPackage } from './installed.ts';

// This installs the last commit, not the working files.
testInstalledPackage(() => `git+${pathToFileURL('.')}`, 1_800_000);
