import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatDocument, type Json } from '../../src/engine/index.ts';
import { compactJson } from '../../src/engine/internal.ts';
import { type SendOptions } from '../../src/engine/internal.ts';
import { program } from './programs.ts';
import type { Cluster } from './server.ts';

function flagsOf(
  helm: 'helm3' | 'helm4',
  { serverSide, force, replace, takeOwnership, createNamespace = true, noHooks, skipCrds }: SendOptions,
): string[] {
  return [
    serverSide !== undefined && `--server-side=${serverSide}`,
    force && '--force-conflicts',
    replace && (helm === 'helm3' ? '--force' : '--force-replace'),
    takeOwnership && '--take-ownership',
    createNamespace && '--create-namespace',
    noHooks && '--no-hooks',
    skipCrds && '--skip-crds',
  ].filter((flag) => typeof flag === 'string');
}

function writeFolder(folder: string, objects: readonly Json[]): void {
  mkdirSync(folder);
  writeFileSync(
    join(folder, 'all.yaml'),
    objects.map((object) => formatDocument(object, 'yaml')).join('---\n'),
  );
}

/** Installs or upgrades a chart that renders just these objects, with the real Helm. Gives its complaint, if it fails. */
export function deploy(
  cluster: Cluster,
  helm: 'helm3' | 'helm4',
  objects: readonly Json[],
  options: SendOptions & { release: string; namespace: string },
  crds: readonly Json[] = [],
): Promise<string | undefined> {
  const chart = mkdtempSync(join(cluster.folder, 'chart-'));
  const kubeconfig = `${chart}.kubeconfig`;
  writeFileSync(join(chart, 'Chart.yaml'), 'apiVersion: v2\nname: chart\nversion: 1.0.0\n');
  writeFolder(join(chart, 'templates'), objects);
  if (crds.length > 0) writeFolder(join(chart, 'crds'), crds);
  writeFileSync(kubeconfig, compactJson(cluster.kubeconfig), { mode: 0o600 });
  const args = [
    'upgrade',
    '--install',
    options.release,
    chart,
    '--namespace',
    options.namespace,
    ...flagsOf(helm, options),
  ];
  // With no other variable, nothing of the user's own Helm or kubectl set-up can redirect it.
  const env = { HOME: cluster.folder, KUBECONFIG: kubeconfig };
  return new Promise((resolve) => {
    execFile(program(helm), args, { env }, (error, _, stderr) => resolve(error ? stderr : undefined));
  });
}
