import { withoutDefaults } from '../../case/defaults.ts';
import { applyPatch } from '../../server/merge-alone.ts';
import { createStrategicPatch } from '../../strategic/patch.ts';
import { essence } from '../../case/versions.ts';
import { formatFault, type Fault } from '../../validation/faults.ts';
import { locate, type Address } from '../../value/address.ts';
import { isObject, jsonEqual } from '../../value/json.ts';
import { attempt, PatchError, type Conflict } from '../../value/patch-error.ts';
import { stringAt, valueAt } from '../../value/path.ts';
import type { CaseField, Survey } from '../survey.ts';
import { code, listOf, nameOf, namesOf } from '../wording.ts';
import { isBlank } from './discrepancies.ts';
import { explicitRemovals, setInWritten, withoutServerFields } from './edits.ts';
import type { Candidate, Issue } from './issue.ts';
import { misspellingReason } from './misspelling.ts';
import { pointerRepairs } from './pointer-repairs.ts';

type Refusal = Omit<Issue, 'kind' | 'severity'> & Partial<Pick<Issue, 'severity'>>;

function fieldsAt({ root }: Survey, address: Address | undefined): CaseField[] {
  for (let depth = address?.length ?? 0; address && depth > 0; depth--) {
    const field = (['refused', 'patch', 'wants'] as const)
      .map((side) => root.find(address.slice(0, depth), side))
      .find(Boolean);
    if (field) return [field];
  }
  return [];
}

function conflict(survey: Survey, conflicts: Conflict[]): Refusal {
  const fields = [...new Set(conflicts.flatMap(({ address }) => fieldsAt(survey, address)))];
  const managers = [...new Set(conflicts.map(({ manager }) => manager))];
  const accepting = (candidate: Candidate | undefined): Candidate | undefined =>
    candidate && { ...candidate, accepts: 'left-behind' };
  return {
    fields,
    title: `${listOf(managers, code)} ${managers.length > 1 ? 'own' : 'owns'} ${namesOf(fields) || 'a field that you set'}`,
    message:
      'Apply will not change a value that another field manager owns. Force takes the field over, dropping it leaves it to them, and sending the current value shares it.',
    candidates: () => [
      { label: 'Force', change: { force: true }, accepts: 'lost' },
      accepting(setInWritten(survey, 'Drop the field', fields, () => undefined)),
      accepting(setInWritten(survey, 'Take the current value', fields, ({ values }) => values.before)),
    ],
  };
}

/** What a controller does after a 409: it reads the object again and makes the same change to that. */
function readAgain({ run: { original, modified, live, type, input } }: Survey): Candidate | undefined {
  if (!isObject(original) || !isObject(modified) || live === undefined || input.patch !== undefined)
    return undefined;
  const redone = attempt(() =>
    applyPatch(
      'strategic-merge-patch',
      live,
      createStrategicPatch(essence(original), essence(modified), type?.schema ?? {}),
      type?.schema,
    ),
  );
  return redone instanceof PatchError
    ? undefined
    : { label: 'Read again and retry', change: { original: live, modified: redone } };
}

function staleVersion(survey: Survey): Refusal {
  const fields = fieldsAt(survey, ['metadata', 'resourceVersion']);
  const isMeant = survey.run.input.lock || !survey.isDeclarative;
  return {
    severity: isMeant ? 'info' : 'error',
    fields,
    title: isMeant
      ? 'The lock protected another writer’s change'
      : 'Your manifest carries an old `resourceVersion`',
    message: isMeant
      ? 'The object changed after you read it, so the server stored nothing and nothing was lost. Read it again and repeat the change.'
      : 'A `resourceVersion` in a manifest acts as an optimistic lock, and the object has changed since.',
    candidates: () => [isMeant ? readAgain(survey) : withoutServerFields(survey)],
  };
}

function finalizersPutBack(survey: Survey, { path }: Fault): Refusal | undefined {
  const list = String(path) === 'metadata,finalizers' ? survey.root.find(path, 'refused') : undefined;
  const wasThere = ({ values, address }: CaseField) =>
    values.original !== undefined || survey.run.history?.states.some((state) => locate(state, address));
  const fields =
    list?.children.filter(
      (item) => item.values.refused !== undefined && item.values.before === undefined && wasThere(item),
    ) ?? [];
  if (fields.length === 0) return undefined;
  return {
    fields,
    title: `The patch puts back ${listOf(fields, ({ values }) => code(values.refused))}, which another writer removed`,
    message:
      'It carries the whole `finalizers` list as you read it. The object is being deleted, and then the server takes no new finalizer.',
  };
}

function leftFromLive(survey: Survey, { rivals = [], detail }: Fault): Refusal | undefined {
  const { before, type } = survey.run;
  const both = rivals.flatMap((path) => survey.root.find(path, 'refused') ?? []);
  const isForeign = ({ values }: CaseField) =>
    survey.isPatchAlone ? jsonEqual(values.before, values.refused) : values.wants === undefined;
  const foreign = both.filter(isForeign);
  const [first] = foreign;
  if (!first || foreign.length === both.length) return undefined;
  const path = first.pathIn('before');
  const isDefault =
    !path || (isObject(before) && type && isBlank(valueAt(withoutDefaults(before, type), path)));
  const origin = isDefault
    ? `is a default that ${path ? 'is left in Live' : 'the server fills in'}`
    : 'is left from Live';
  return {
    fields: both,
    title: `${namesOf(foreign)} ${origin}, and cannot stand beside ${namesOf(both.filter((field) => !isForeign(field)))}`,
    message: `It is not in what you wrote, and the request does not remove it, so the merged object has both. The server says: ${detail ?? 'this is invalid'}.`,
    candidates: () => explicitRemovals(survey, foreign),
  };
}

function invalidField(survey: Survey, fault: Fault): Refusal {
  const fields = fieldsAt(survey, fault.address ?? fault.path);
  const [field] = fields;
  const isMissing = fault.type === 'Required value';
  const swept =
    isMissing && field && field.values.before !== undefined
      ? survey.decisionOver(field, 'replace-list')
      : undefined;
  const because = swept ? ` Live has it, but the request replaces all of ${nameOf(swept.field)}.` : '';
  return {
    fields,
    title: `${nameOf({ address: fault.address ?? fault.path })} is ${isMissing ? 'required' : 'not valid'}`,
    message: fault.advice ?? `${formatFault(fault)}.${because}`,
  };
}

const TITLES: Record<string, string> = {
  0: 'kubectl gives up before it sends anything',
  404: 'There is nothing to change',
  415: 'The server does not take this type of patch here',
  'missing-merge-key': 'A list item does not say which item it is',
  'duplicate-key': 'Two list items have the same key',
  'missing-path': 'An operation’s path leads nowhere',
  'invalid-index': 'An operation’s index is not in the list',
  'unknown-field': 'The kind has no such field',
  'type-mismatch': 'A value has the wrong type',
  'test-failed': 'A `test` stopped the patch',
};
const MOST_FAULTS = 5;

function refusals(survey: Survey): Refusal[] {
  const { verdict, failure, request } = survey.run;
  const conflicts = verdict?.conflicts ?? failure?.conflicts;
  if (conflicts?.length) return [conflict(survey, conflicts)];
  const cause =
    verdict?.cause ?? (failure && { code: failure.code, message: failure.message, address: failure.path });
  const operation =
    survey.patchType === 'json-patch' && typeof cause?.address?.[0] === 'number'
      ? cause.address[0]
      : undefined;
  const testsVersion =
    operation !== undefined &&
    cause?.code === 'test-failed' &&
    stringAt(request?.body, [operation, 'path']) === '/metadata/resourceVersion';
  if (testsVersion || (verdict?.code === 409 && cause?.address?.[1] === 'resourceVersion'))
    return [staleVersion(survey)];
  if (verdict?.faults?.length) {
    return verdict.faults
      .slice(0, MOST_FAULTS)
      .map(
        (fault) =>
          finalizersPutBack(survey, fault) ?? leftFromLive(survey, fault) ?? invalidField(survey, fault),
      );
  }
  const title =
    TITLES[cause?.code ?? ''] ??
    TITLES[verdict?.code ?? ''] ??
    (verdict ? 'The server refuses the request' : 'The patch cannot be applied');
  const message = cause?.message ?? verdict?.message ?? '';
  if (operation !== undefined)
    return [{ fields: [], operation, title, message, candidates: () => pointerRepairs(survey, operation) }];
  const fields = fieldsAt(survey, cause?.address);
  const misspelt =
    cause?.code === 'unknown-field' && fields[0] ? misspellingReason(survey, fields[0], message) : undefined;
  return [
    {
      fields,
      title,
      message: misspelt?.message ?? message,
      candidates: () => misspelt?.candidates?.(fields) ?? [withoutServerFields(survey)],
    },
  ];
}

export const refusedIssues = (survey: Survey): Issue[] =>
  refusals(survey).map((refusal) => ({ kind: 'refused', severity: 'error', ...refusal }));
