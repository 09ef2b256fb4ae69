import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const KUBERNETES_VERSION = '1.34.3';

interface Source {
  /** Each has a folder of its own, since the two Helms have one file name. */
  folder: string;
  packages: string[];
  file?: string;
}

const KUBERNETES: Source = {
  folder: `kube-${KUBERNETES_VERSION}`,
  packages: [`kubernetes-server=${KUBERNETES_VERSION}`, `kubernetes-client=${KUBERNETES_VERSION}`, 'etcd'],
};

const SOURCES = {
  'kube-apiserver': KUBERNETES,
  etcd: KUBERNETES,
  kubectl: KUBERNETES,
  helm3: { folder: 'helm-3.19.0', packages: ['kubernetes-helm=3.19.0'], file: 'helm' },
  helm4: { folder: 'helm-4.2.0', packages: ['kubernetes-helm=4.2.0'], file: 'helm' },
  kustomize: { folder: 'kustomize-5.8.1', packages: ['kustomize=5.8.1'] },
  pwsh: { folder: 'powershell-7.6', packages: ['powershell=7.6'] },
  go: { folder: 'go-1.26', packages: ['go-nocgo=1.26'] },
} satisfies Record<string, Source>;

/** The path of a real program. It is installed from conda-forge on first use. */
export function program(name: keyof typeof SOURCES): string {
  const { folder, packages, file = name }: Source = SOURCES[name];
  const ownPrefix = process.env['KUBE_PREFIX'];
  const prefix = join(tmpdir(), folder);
  const installed = join(prefix, 'bin', file);
  const found = [...(ownPrefix ? [join(ownPrefix, 'bin', name)] : []), installed].find(existsSync);
  if (found) return found;
  const { status } = spawnSync(
    'micromamba',
    ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', ...packages],
    { stdio: 'inherit' },
  );
  if (status === 0) return installed;
  throw new Error(
    `Could not install ${name}. Install micromamba, or set KUBE_PREFIX to a folder whose bin/ holds \`${name}\`.`,
  );
}
