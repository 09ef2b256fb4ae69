import { execFile } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { program } from '../programs.ts';
import { startRelay } from '../relay.ts';

/** Runs a script as a user would, in a folder with these files, where kubectl and `$KUBE_API` lead to the cluster. */
export async function runScript(cluster, shell, script, files = {}) {
  const relay = await startRelay(cluster);
  const cwd = mkdtempSync(join(cluster.folder, 'script-'));
  const config = {
    clusters: [{ name: 'test', cluster: { server: relay.url } }],
    contexts: [{ name: 'test', context: { cluster: 'test' } }],
    'current-context': 'test',
  };
  const name = shell === 'pwsh' ? 'script.ps1' : 'script.sh';
  for (const [file, text] of Object.entries({ ...files, [name]: script, config: JSON.stringify(config) }))
    writeFileSync(join(cwd, file), text);
  const env = {
    PATH: `${dirname(program('kubectl'))}:${process.env.PATH}`,
    HOME: cluster.folder,
    KUBECONFIG: join(cwd, 'config'),
    KUBE_API: relay.url,
    POWERSHELL_TELEMETRY_OPTOUT: '1',
    POWERSHELL_UPDATECHECK: 'Off',
  };
  const [file, flags] = shell === 'pwsh' ? [program('pwsh'), ['-NoProfile', '-File']] : [shell, []];
  const output = await new Promise((resolve) =>
    execFile(file, [...flags, name], { cwd, env }, (_, stdout, stderr) => resolve(stdout + stderr)),
  );
  relay.close();
  return { writes: relay.writes, output };
}
