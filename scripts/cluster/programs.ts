import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const KUBERNETES_VERSION = '1.34.3';
export const OLDER_VERSIONS = ['1.30.3', '1.31.4', '1.32.3', '1.33.4'];

interface Source {
  /** Each has a folder of its own, since the two Helms have one file name. */
  folder: string;
  packages: string[];
  file?: string;
}

const kubernetes = (version: string): Source => ({
  folder: `kube-${version}`,
  packages: [`kubernetes-server=${version}`, `kubernetes-client=${version}`, 'etcd'],
});
const KUBERNETES = kubernetes(KUBERNETES_VERSION);

const SOURCES = {
  'kube-apiserver': KUBERNETES,
  'kube-controller-manager': KUBERNETES,
  etcd: KUBERNETES,
  kubectl: KUBERNETES,
  helm3: { folder: 'helm-3.19.0', packages: ['kubernetes-helm=3.19.0'], file: 'helm' },
  helm4: { folder: 'helm-4.2.0', packages: ['kubernetes-helm=4.2.0'], file: 'helm' },
  kustomize: { folder: 'kustomize-5.8.1', packages: ['kustomize=5.8.1'] },
  pwsh: { folder: 'powershell-7.6', packages: ['powershell=7.6'] },
  go: { folder: 'go-1.26', packages: ['go-nocgo=1.26'] },
  geckodriver: { folder: 'geckodriver', packages: ['geckodriver'] },
} satisfies Record<string, Source>;

/** The path of a real program. It is installed from conda-forge on first use. */
export function program(name: keyof typeof SOURCES, version = KUBERNETES_VERSION): string {
  const isOlder = version !== KUBERNETES_VERSION;
  const { folder, packages, file = name }: Source = isOlder ? kubernetes(version) : SOURCES[name];
  const ownPrefix = !isOlder && process.env['KUBE_PREFIX'];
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
