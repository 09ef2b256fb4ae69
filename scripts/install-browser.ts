import { spawnSync } from 'node:child_process';
import { aptInstall, CAN_USE_APT, findBrowser } from './browser.ts';

const ways = [...(CAN_USE_APT ? [aptInstall(['chromium'])] : []), 'npx playwright install chromium'];

for (const command of ways) if (!findBrowser()) spawnSync(command, { shell: true, stdio: 'inherit' });

if (!findBrowser()) {
  console.error('No browser could be installed. Install Chromium or Chrome, or set CHROMIUM_PATH to one.');
  process.exitCode = 1;
}
