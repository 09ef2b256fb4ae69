import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

export const CAN_USE_APT = process.getuid?.() === 0 && existsSync('/etc/debian_version');

export const aptInstall = (packages: string[]): string =>
  `apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y ${packages.join(' ')}`;

export const findOnPath = (names: string[]): string | undefined =>
  (process.env['PATH'] ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

/** The one named in `CHROMIUM_PATH`, else one on PATH, else Playwright's own. */
export const findBrowser = (): string | undefined =>
  process.env['CHROMIUM_PATH'] ||
  findOnPath(NAMES) ||
  [chromium.executablePath()].find((path) => existsSync(path));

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
