import type { Cluster } from '../../cluster/cluster.ts';
import { code, listOf } from '../../explain/wording.ts';
import { kindOf } from '../../schema/model.ts';
import { ownersOf } from '../../server/managers/owners.ts';
import { isObject, type Json } from '../../value/json.ts';
import { childAt, valueAt, type Path } from '../../value/path.ts';
import type { EvidenceFinding } from '../finding.ts';
import { getCommand, mayBeSame, subjectOf } from '../subject.ts';
import type { Refused } from './read.ts';
import type { Diagnosis } from './wording.ts';

export const CANNOT_TELL: EvidenceFinding = {
  code: 'unknown-cause',
  kind: 'uncertain',
  severity: 'info',
  title: 'Patchbay cannot tell',
  message:
    'This text has no message with which a Kubernetes server refuses a write. If a write did fail, give the whole error, or the output of the same kubectl command with `-v=9`.',
  places: [],
  fixes: [],
  ways: [],
};

function stepInto(
  value: Json | undefined,
  field: string,
): [step: string | number, length: number] | undefined {
  const [bracket, inside = ''] = /^\[([^\]]*)\]/.exec(field) ?? [];
  if (bracket && Array.isArray(value)) {
    const keys = Array.from(inside.matchAll(/(\w+)="?([^",]*)/g));
    const isNamed = (item: Json) =>
      keys.every(([, key = '', own]) => String(childAt(item, key) as string) === own);
    return [keys.length > 0 ? value.findIndex(isNamed) : Number(inside), bracket.length];
  }
  if (bracket) return [inside, bracket.length];
  // A key may have dots in it, and the server does not mark them.
  const [key] = Object.keys(isObject(value) ? value : {})
    .filter((name) => name !== '' && field.startsWith(name) && /^$|[.[]/.test(field.charAt(name.length)))
    .toSorted((a, b) => b.length - a.length);
  return key === undefined ? undefined : [key, key.length];
}

function pathNamed(object: Json, field: string): Path | undefined {
  const path: (string | number)[] = [];
  for (let rest = field; rest !== '';) {
    const [step, length] = stepInto(valueAt(object, path), rest) ?? [];
    if (step === undefined) return undefined;
    path.push(step);
    rest = rest.slice(length).replace(/^\./, '');
  }
  return valueAt(object, path) === undefined ? undefined : path;
}

/** What Live has at the fields that the error names, and whose that is. */
function inLive({ fields = [] }: Diagnosis, live: Json, cluster: Cluster): string[] {
  const kind = kindOf(live);
  const ownersAt = kind && ownersOf(live, cluster.typeOf(kind).schema);
  return fields.slice(0, 3).flatMap((field) => {
    if (field === 'spec' || !/^(?:spec|metadata|data|rules|roleRef|webhooks|type)\b/.test(field)) return [];
    const path = pathNamed(live, field);
    if (!path) return `Live has no ${code(field)}.`;
    const owners = [...new Set(ownersAt?.(path, true).map(({ manager }) => manager))];
    const value = kind?.kind === 'Secret' ? 'a value' : code(valueAt(live, path));
    return `Live has ${value} at ${code(field)}${owners.length > 0 ? `, owned by ${listOf(owners, code)}` : ''}.`;
  });
}

/** `objects` are those of Live, if it is given. */
export function findingsOf(
  { subject, diagnoses }: Refused,
  objects: readonly Json[],
  cluster: Cluster,
): EvidenceFinding[] {
  const live = objects.find((object) => kindOf(object) && mayBeSame(subject, subjectOf(object)));
  return diagnoses.map((diagnosis) => {
    const { title, message, ways = [], fields, command } = diagnosis;
    const isAboutObject = command === undefined;
    const asked = isAboutObject ? (live ? undefined : getCommand(subject)) : (command ?? undefined);
    const next = command?.includes('\n')
      ? 'The two commands below print Live and your manifest. Give both to settle it.'
      : isAboutObject && !live
        ? `The command below prints Live${subject.kind === 'Secret' ? ', with the Secret’s values, so post it nowhere' : ''}. Give it with your manifest, and each cure is checked.`
        : asked && 'The command below shows the rest.';
    return {
      code: diagnosis.code,
      kind: 'refused',
      severity: diagnosis.code === 'stale-read' ? 'info' : 'error',
      title,
      message: [message, ...(live ? inLive(diagnosis, live, cluster) : []), next].filter(Boolean).join(' '),
      field: fields?.[0],
      snippet: asked,
      places: [],
      fixes: [],
      ways,
    };
  });
}
