import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

export function findOnPath(...names: string[]): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** `CHROMIUM_PATH`, or a Chromium on the path, or the one that Playwright installs. */
export function chromiumPath(): string {
  return (
    process.env.CHROMIUM_PATH ??
    findOnPath('chromium', 'chromium-browser', 'google-chrome') ??
    chromium.executablePath()
  );
}

export function launchOptions(): LaunchOptions {
  return { executablePath: chromiumPath(), args: ['--disable-quic', '--disable-gpu'] };
}
