import type { ReportCache } from '../report/cache.ts';
import type { Files } from '../report/plan.ts';
import type { Question } from '../report/printed/types.ts';
import type { Request } from './arguments.ts';
import { readFile, readManifests, readPaths } from './files.ts';
import { withLive, withSnapshot } from './live.ts';
import { fittingSender, settleSender } from './sender.ts';
import { readSides } from './sides.ts';
import { saveSnapshot } from './snapshot.ts';

export interface ReadQuestion extends Question {
  /** Sentences on what was skipped or assumed as the inputs were read. */
  notes: string[];
}

/** Reads all that the arguments name: the files, and with `--cluster` Live and the surroundings. */
export async function readQuestion(cache: ReportCache, request: Request): Promise<ReadQuestion> {
  const { paths, cluster, ignore } = request;
  const notes: string[] = [];
  const note = (sentence: string) => void notes.push(sentence);
  const {
    sender: named,
    options: given,
    isOriginalSettled,
    ...sides
  } = await readSides(cache, request, note);
  const files: Files = {
    ...sides,
    live: paths.live.length > 0 ? await readManifests(paths.live, note) : undefined,
    crds: await readPaths(paths.crd),
    patch: paths.patch === undefined ? undefined : await readFile(paths.patch),
  };
  const settings = paths.settings === undefined ? undefined : (await readFile(paths.settings)).text;
  // What is kept in Git is applied, so an earlier commit does not call for a two-way patch.
  const fitted = request.since === undefined ? files : { ...files, original: undefined };
  const { sender, options } = settleSender(named ?? fittingSender(cache, fitted), {
    ...given,
    settings,
  });
  // A commit need not be what was applied last, and a cluster says what was.
  const isLiveSurer = sender === 'kubectl-apply' && files.original && (cluster ?? request.since);
  const question = {
    ...files,
    sender,
    options: {
      ...options,
      kubernetesVersion: request.kubernetesVersion,
      ...(isLiveSurer && { goesByAnnotation: true }),
    },
    ignore: isOriginalSettled ? [...ignore, 'revision-assumed'] : ignore,
  };
  const whole = cluster
    ? await withLive(cache, question, cluster)
    : await withSnapshot(cache, question, await readPaths(paths.snapshot));
  if (cluster?.saveTo !== undefined) saveSnapshot(cache, whole, cluster.saveTo);
  return { ...whole, notes };
}
