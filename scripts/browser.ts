import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The one named in `CHROMIUM_PATH`, else one on PATH, else Playwright's own. */
export function findBrowser(): string | undefined {
  const onPath = (process.env['PATH'] ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return (
    process.env['CHROMIUM_PATH'] || [...onPath, chromium.executablePath()].find((path) => existsSync(path))
  );
}

/** Without these, Chromium calls home, and stalls on a machine with no network or GPU. */
const args = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export const launchOptions = () => ({ executablePath: findBrowser(), args });
