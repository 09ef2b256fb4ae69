import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser } from './browser.ts';

const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
const ways = [
  ...(canUseApt
    ? ['apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y chromium']
    : []),
  'npx playwright install chromium',
];

for (const command of ways) if (!findBrowser()) spawnSync(command, { shell: true, stdio: 'inherit' });

if (!findBrowser()) {
  console.error('No browser could be installed. Install Chromium or Chrome, or set CHROMIUM_PATH to one.');
  process.exitCode = 1;
}
