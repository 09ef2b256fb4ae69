import { writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { program } from './programs.ts';

/** An environment whose `kubectl` knows one context, and nothing of the user's own. */
export function kubectlEnvironment(
  folder: string,
  { cluster, user = {}, namespace }: { cluster: object; user?: object; namespace?: string },
): NodeJS.ProcessEnv {
  const file = join(folder, 'kubeconfig');
  const config = {
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': 'test',
    clusters: [{ name: 'test', cluster }],
    users: [{ name: 'test', user }],
    contexts: [{ name: 'test', context: { cluster: 'test', user: 'test', namespace } }],
  };
  writeFileSync(file, JSON.stringify(config));
  return {
    ...process.env,
    KUBECONFIG: file,
    KUBECACHEDIR: join(folder, 'kubectl'),
    PATH: [dirname(program('kubectl')), process.env['PATH']].join(delimiter),
  };
}
