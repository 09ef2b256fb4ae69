import { attempt, PatchError, readEvidence, recognizeEvidence } from '../engine/internal.ts';
import { playground } from '../inputs/playground.ts';
import { timeline } from '../inputs/timeline.ts';
import type { ReportCache } from '../report/cache.ts';
import { sceneOfEvidence } from '../report/evidence.ts';
import { clusterOf } from '../report/cluster.ts';
import { documentsIn, valuesOf, type TextFile } from '../report/files.ts';
import type { EvidenceQuestion } from '../report/printed/evidence.ts';
import { joinFiles } from '../inputs/joining.ts';
import { writeSavedFile } from '../state/saved-file.ts';
import type { Request } from './arguments.ts';
import { readFile, readPaths } from './files.ts';
import { withParts } from './parts.ts';
import { UsageError } from './usage.ts';

export interface GivenEvidence extends EvidenceQuestion {
  /** No manifest or patch is beside it, so there is nothing to run. */
  isAlone: boolean;
  texts: { live: string; crd: string };
}

export async function readGivenEvidence(
  cache: ReportCache,
  request: Request,
): Promise<GivenEvidence | undefined> {
  const { paths, ignore } = request;
  if (paths.evidence === undefined) return undefined;
  const isAlone = paths.modified.length + paths.original.length === 0 && paths.patch === undefined;
  if (isAlone && request.cluster)
    throw new UsageError('--cluster needs the manifest too, to know what to fetch.');
  const { text } = await readFile(paths.evidence);
  const [live, crds] = isAlone ? [await readPaths(paths.live), await readPaths(paths.crd)] : [[], []];
  const valuesIn = (files: typeof live) => valuesOf(documentsIn(cache, files));
  const cluster = await withParts(() => clusterOf(cache, valuesIn(crds)));
  const evidence = await withParts(() => readEvidence(text, cluster));
  if (evidence.form !== 'error' && (!isAlone || live.length > 0))
    throw new UsageError('a log or a watch holds its own objects. Beside it, give only --crd.');
  return {
    evidence,
    cluster,
    live: valuesIn(live),
    ignore,
    isAlone,
    texts: { live: joinFiles(live), crd: joinFiles(crds) },
  };
}

/** The error of files that gave no answer, or the likelier cause: one of them is an error text or a log. */
export function blamingEvidence(cache: ReportCache, files: readonly TextFile[], error: unknown): unknown {
  const isEvidence = ({ text }: TextFile) => {
    const evidence = attempt(() => recognizeEvidence(text, clusterOf(cache, [])));
    return evidence !== undefined && !(evidence instanceof PatchError);
  };
  const [only, second] = files;
  return error instanceof PatchError && only && !second && isEvidence(only)
    ? new UsageError(`${only.name} holds an error or a log, and no manifest. Give it with --evidence.`)
    : error;
}

/** The tool that an error names sends the files beside it, unless the arguments say how they are sent. */
export function withSenderOf(given: GivenEvidence | undefined, request: Request): Request {
  const isSaid = request.sender ?? request.paths.patch ?? request.options.serverSide;
  if (given?.evidence.form !== 'error' || isSaid !== undefined) return request;
  return { ...request, sender: given.evidence.refused[0]?.sender };
}

export function savedFileOfEvidence({ evidence, texts }: GivenEvidence): string {
  const scene = sceneOfEvidence(evidence);
  if (!scene) throw new UsageError('the log shows no write that can be read.');
  return writeSavedFile(
    scene.view === 'timeline'
      ? { view: 'timeline', inputs: timeline({ ...texts, ...scene.inputs }) }
      : { view: 'playground', inputs: playground({ ...texts, ...scene.inputs }) },
  );
}
