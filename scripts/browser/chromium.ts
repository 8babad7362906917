import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

/** Chromium without its windows, each of which costs about a second to open. */
export const HEADLESS_SHELL = 'chromium-headless-shell';

export function findOnPath(...names: string[]): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** `CHROMIUM_PATH`, or a Chromium on the path, or the one that Playwright installs. */
export function chromiumPath(): string {
  return (
    process.env.CHROMIUM_PATH ??
    findOnPath(HEADLESS_SHELL, 'chromium', 'chromium-browser', 'google-chrome') ??
    chromium.executablePath()
  );
}

export function launchOptions(): LaunchOptions {
  // A desktop Chromium gives the sandbox a process of its own, and the shell has to be told to.
  const args = ['--disable-quic', '--disable-gpu', '--site-per-process'];
  return { executablePath: chromiumPath(), args };
}
