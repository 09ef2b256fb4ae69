import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compactJson, formatDocument, type Json } from '../../src/engine/index.ts';
import { type SendOptions } from '../../src/engine/internal.ts';
import { program } from './programs.ts';
import type { Cluster } from './server.ts';

function flagsOf(
  helm: 'helm3' | 'helm4',
  { serverSide, force, replace, takeOwnership }: SendOptions,
): string[] {
  return [
    serverSide !== undefined && `--server-side=${serverSide}`,
    force && '--force-conflicts',
    replace && (helm === 'helm3' ? '--force' : '--force-replace'),
    takeOwnership && '--take-ownership',
  ].filter((flag) => typeof flag === 'string');
}

/** Installs or upgrades a chart that renders just these objects, with the real Helm. Gives its complaint, if it fails. */
export function deploy(
  cluster: Cluster,
  helm: 'helm3' | 'helm4',
  objects: readonly Json[],
  options: SendOptions & { release: string; namespace: string },
): Promise<string | undefined> {
  const chart = mkdtempSync(join(cluster.folder, 'chart-'));
  const kubeconfig = `${chart}.kubeconfig`;
  mkdirSync(join(chart, 'templates'));
  writeFileSync(join(chart, 'Chart.yaml'), 'apiVersion: v2\nname: chart\nversion: 1.0.0\n');
  writeFileSync(
    join(chart, 'templates', 'all.yaml'),
    objects.map((object) => formatDocument(object, 'yaml')).join('---\n'),
  );
  writeFileSync(kubeconfig, compactJson(cluster.kubeconfig), { mode: 0o600 });
  const args = [
    'upgrade',
    '--install',
    options.release,
    chart,
    '--namespace',
    options.namespace,
    '--create-namespace',
    ...flagsOf(helm, options),
  ];
  // With no other variable, nothing of the user's own Helm or kubectl set-up can redirect it.
  const env = { HOME: cluster.folder, KUBECONFIG: kubeconfig };
  return new Promise((resolve) => {
    execFile(program(helm), args, { env }, (error, _, stderr) => resolve(error ? stderr : undefined));
  });
}
