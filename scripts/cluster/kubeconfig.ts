import { writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { compactJson, type Json } from '../../src/engine/internal.ts';
import { program } from './programs.ts';

/** An environment whose `kubectl` knows this configuration, and nothing of the user's own. */
export function kubectlEnvironment(folder: string, kubeconfig: Json): NodeJS.ProcessEnv {
  const file = join(folder, 'kubeconfig');
  writeFileSync(file, compactJson(kubeconfig), { mode: 0o600 });
  return {
    ...process.env,
    KUBECONFIG: file,
    KUBECACHEDIR: join(folder, 'kubectl'),
    PATH: [dirname(program('kubectl')), process.env['PATH']].join(delimiter),
  };
}
