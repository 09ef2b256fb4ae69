import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { Builder, type WebDriver } from 'selenium-webdriver';
import firefox from 'selenium-webdriver/firefox.js';
import { vi } from 'vitest';
import { aptInstall, CAN_USE_APT, findOnPath } from '../browser.ts';
import { program } from '../cluster/programs.ts';
import { freePorts } from '../cluster/server.ts';

export interface Session {
  driver: WebDriver;
  close: () => Promise<void>;
}

const STARTUP_MS = 60_000;

/** The path of a program, which Debian installs on first use. */
function installed(names: string[], packages: string[]): string {
  if (!findOnPath(names) && CAN_USE_APT) spawnSync(aptInstall(packages), { shell: true, stdio: 'inherit' });
  const path = findOnPath(names);
  if (!path) throw new Error(`\`${names[0]}\` is not on PATH. Debian has it in ${packages.join(' and ')}.`);
  return path;
}

async function startFirefox(): Promise<Session> {
  const options = new firefox.Options().addArguments('-headless');
  options.setBinary(process.env['FIREFOX_PATH'] || installed(['firefox', 'firefox-esr'], ['firefox-esr']));
  const driver = await new Builder()
    .forBrowser('firefox')
    .setFirefoxOptions(options)
    .setFirefoxService(new firefox.ServiceBuilder(findOnPath(['geckodriver']) ?? program('geckodriver')))
    .build();
  return { driver, close: () => driver.quit() };
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
async function startWebKit(): Promise<Session> {
  const webDriver = installed(['WebKitWebDriver'], ['webkit2gtk-driver']);
  const xvfb = installed(['xvfb-run'], ['xvfb', 'xauth']);
  const [port] = await freePorts(1);
  const server = spawn(xvfb, ['-a', '-s', '-screen 0 1600x1200x24', webDriver, `--port=${port}`], {
    // With no GPU, compiling the compositor's shaders holds up the first frames for seconds.
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
    detached: true,
    stdio: 'ignore',
  });
  const exited = once(server, 'exit');
  const stop = async () => {
    if (server.pid && server.exitCode === null) process.kill(-server.pid);
    await exited;
  };
  try {
    const url = `http://127.0.0.1:${port}`;
    await vi.waitFor(() => fetch(`${url}/status`), { timeout: STARTUP_MS, interval: 200 });
    const driver = await new Builder()
      .usingServer(url)
      .withCapabilities({ browserName: 'MiniBrowser' })
      .build();
    return { driver, close: () => driver.quit().finally(stop) };
  } catch (error) {
    await stop();
    throw error;
  }
}

export const BROWSERS = [
  { name: 'Firefox', start: startFirefox, isAvailable: true },
  { name: 'WebKit', start: startWebKit, isAvailable: process.platform === 'linux' },
];
