import {
  ABOUT,
  attempt,
  PatchError,
  planOfRun,
  planRelease,
  runCase,
  type Json,
  type Plan,
  type Role,
} from '../../engine/internal.ts';
import { readCrds } from '../case.ts';
import type { Desk } from '../desk.ts';
import { isNamed } from '../release.ts';
import { tooLargeToShow } from '../size.ts';
import { documentsIn, faultAt, locationOf, valuesOf, type FiledDocument } from './sources.ts';
import type { Question, TextFile } from './types.ts';

export type Filed = Partial<Record<Role | 'before', FiledDocument[]>>;

function crdsIn(desk: Desk, { name, text }: TextFile): Json[] {
  const { crds, problem } = readCrds(desk, text);
  if (!problem) return crds;
  throw faultAt(new PatchError(problem.code, problem.message), { file: name, line: problem.range?.line });
}

/** A patch of the user's own, a fragment and plain JSON are one change. All else is a release, if only of one object. */
function isOneChange(
  { original = [], modified = [], live = [], patch }: Filed,
  { sender }: Question,
): boolean {
  const panes = [original, modified, live];
  if (patch) return true;
  if (ABOUT[sender].overlay || panes.some((pane) => pane.length > 1)) return false;
  return modified.length === 0
    ? live.length === 0 && original.length === 0
    : !valuesOf(panes.flat()).every(isNamed);
}

function only(documents: FiledDocument[] = []): Json | undefined {
  const fault = new PatchError('invalid-input', 'A patch is for one object, and this is a second document.');
  if (documents[1]) throw faultAt(fault, locationOf(documents[1], []));
  return documents[0]?.source.value;
}

/** Reads the files and plans what the sender does. Bad input throws a PatchError that names its file and line. */
export function planFiles(desk: Desk, question: Question): { plan: Plan; filed: Filed } {
  const { sender, options, named, lacks } = question;
  const read = (files: TextFile[] | undefined) => files && documentsIn(desk, files);
  const filed: Filed = {
    original: read(question.original),
    modified: read(question.modified),
    live: read(question.live),
    patch: read(question.patch && [question.patch]),
  };
  const cluster = desk.clusterWith(question.crds.flatMap((file) => crdsIn(desk, file)));
  if (isOneChange(filed, question)) {
    const [original, modified, live, patch] = [filed.original, filed.modified, filed.live, filed.patch].map(
      only,
    );
    const isAbsent = filed.live?.length === 0;
    const outcome = runCase({
      ...options,
      strategy: sender,
      cluster,
      original,
      modified,
      live,
      patch,
      asStored: isAbsent,
    });
    if (outcome.status === 'ran') {
      const tooLarge = tooLargeToShow(outcome.after);
      if (tooLarge) throw tooLarge;
      return { plan: planOfRun(outcome), filed };
    }
    if (outcome.status === 'failed')
      throw faultAt(
        outcome.error,
        outcome.role && locationOf(filed[outcome.role]?.[0], outcome.error.path ?? []),
      );
    const lacking =
      patch === undefined
        ? 'The files hold too little to make a patch of.'
        : 'A patch needs the object that it is for.';
    throw new PatchError('invalid-input', outcome.needs === 'kind' ? outcome.message : lacking);
  }
  const lookUp = (path: string) => {
    const file = named?.get(path);
    return file && valuesOf(documentsIn(desk, [file]));
  };
  const [original, modified = [], live] = [filed.original, filed.modified, filed.live].map(
    (documents) => documents && valuesOf(documents),
  );
  const plan = attempt(() =>
    planRelease({ cluster, sender, options, original, modified, live, lookUp, lacks }),
  );
  if (!(plan instanceof PatchError)) return { plan, filed };
  const [role, index, ...address] = plan.path ?? [];
  throw faultAt(
    plan,
    typeof index === 'number' ? locationOf(filed[role as Role]?.[index], address) : undefined,
  );
}
