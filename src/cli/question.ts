import type { Desk } from '../report/desk.ts';
import type { Files, Question } from '../report/printed/types.ts';
import type { Request } from './arguments.ts';
import { readFile, readPaths } from './files.ts';
import { kustomizationAt, readOverlay } from './kustomization.ts';
import { withLive } from './live.ts';
import { fittingSender, settleSender } from './sender.ts';
import { UsageError } from './usage.ts';

const readIfAny = (paths: string[]) => (paths.length > 0 ? readPaths(paths) : undefined);

/** Reads all that the arguments name: the files, and with `--cluster` Live and the CRDs. */
export async function readQuestion(desk: Desk, request: Request): Promise<Question> {
  const { paths, cluster, ignore } = request;
  const kustomization = paths.modified.length === 1 ? paths.modified.map(kustomizationAt)[0] : undefined;
  const named = request.sender ?? (kustomization ? 'kustomize' : undefined);
  if (kustomization && named !== 'kustomize')
    throw new UsageError(
      `${kustomization} is a kustomization. For this sender, give it the output of kustomize build.`,
    );
  if (cluster && named === 'kustomize')
    throw new UsageError('kustomize needs no server, so it takes no --cluster.');
  const own = kustomization
    ? await readOverlay(desk, kustomization, paths.original.length > 0)
    : { modified: await readPaths(paths.modified) };
  const files: Files = {
    ...own,
    original: (await readIfAny(paths.original)) ?? own.original,
    live: await readIfAny(paths.live),
    crds: await readPaths(paths.crd),
    patch: paths.patch === undefined ? undefined : await readFile(paths.patch),
  };
  const settings = paths.settings === undefined ? undefined : (await readFile(paths.settings)).text;
  const { sender, options } = settleSender(named ?? fittingSender(desk, files), {
    ...request.options,
    settings,
  });
  const question = { ...files, sender, options, ignore };
  return cluster ? withLive(desk, question, cluster.context) : question;
}
