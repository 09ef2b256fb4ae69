import type { Note } from '../case/types.ts';
import type { Finding } from '../explain/finding.ts';
import { jsonEqual } from '../value/json.ts';
import { valueAt } from '../value/path.ts';
import type { Planned } from './types.ts';

// A run's own findings tell all about one object. A plan is read for what its change brings, and leaves some out.

/** The findings that only say that the server writes the same thing in another way. */
const isAboutForm = ({ severity, kind, code }: Finding<string>) =>
  severity === 'info' &&
  (kind === 'never-settles' || code === 'stored-differently' || code === 'null-as-zero');

/** A client that applies has no lock to offer against a race. */
const isBeyondHelp = ({ severity, kind }: Finding<string>) =>
  severity === 'info' && kind === 'unsafe-in-a-race';

function wasSoBefore({ places }: Finding<string>, { before, after }: Planned): boolean {
  const valuesIn = (role: string, object: Planned['after']) =>
    places.flatMap((place) => (place.role === role ? [valueAt(object, place.path) ?? null] : []));
  return before !== null && jsonEqual(valuesIn('before', before), valuesIn('result', after));
}

const isEdited = ({ change, run }: Planned) =>
  change === 'update' && run?.original !== undefined && !jsonEqual(run.original, run.modified);

const OWNERS_ASSUMED: Note = {
  code: 'assumed-owners',
  message:
    'Live has no `managedFields`, so the owners are assumed. Where that decides the outcome, a finding says so. `kubectl get --show-managed-fields` prints them.',
};

/** The objects less the findings that their list shows or that are no news, and a note for what many would repeat. */
export function withoutNoise(objects: Planned[]): { objects: Planned[]; notes: Note[] } {
  const isMany = objects.length > 1;
  const isUpgrade = objects.some((object) => object.restartsPods || (isMany && isEdited(object)));
  const isRepeated = ({ code }: Finding<string>) => isMany && code === 'owners-assumed';
  const isNoise = (finding: Finding<string>, object: Planned) =>
    finding.kind === 'restarts-pods' ||
    isRepeated(finding) ||
    (isUpgrade && (isBeyondHelp(finding) || (isAboutForm(finding) && wasSoBefore(finding, object))));
  return {
    objects: objects.map((object) => ({
      ...object,
      findings: object.findings.filter((finding) => !isNoise(finding, object)),
    })),
    notes: objects.some(({ findings }) => findings.some(isRepeated)) ? [OWNERS_ASSUMED] : [],
  };
}
