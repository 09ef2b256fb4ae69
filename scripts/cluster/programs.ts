import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const KUBERNETES_VERSION = '1.34.3';

const prefix = process.env['KUBE_PREFIX'] ?? join(tmpdir(), `kube-${KUBERNETES_VERSION}`);

/** The path of kube-apiserver, etcd or kubectl. They are installed from conda-forge on first use. */
export function program(name: 'kube-apiserver' | 'etcd' | 'kubectl'): string {
  const path = join(prefix, 'bin', name);
  if (existsSync(path)) return path;
  const packages = [
    `kubernetes-server=${KUBERNETES_VERSION}`,
    `kubernetes-client=${KUBERNETES_VERSION}`,
    'etcd',
  ];
  const { status } = spawnSync(
    'micromamba',
    ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', ...packages],
    { stdio: 'inherit' },
  );
  if (status === 0) return path;
  throw new Error(
    `Could not install ${name}. Install micromamba, or set KUBE_PREFIX to a folder whose bin/ holds it.`,
  );
}
