import { CLIENT_SIDE_MANAGER } from '../../senders/kubectl/client-side-apply.ts';
import { lastAppliedOf } from '../../server/managers/last-applied.ts';
import { withoutDefaults } from '../../case/defaults.ts';
import { isObject } from '../../value/json.ts';
import { stringAt, valueAt } from '../../value/path.ts';
import { isBookkeeping } from '../bookkeeping.ts';
import { isTracking } from './gitops.ts';
import type { CaseField, Survey } from '../survey.ts';
import { code, listOf, namesOf } from '../wording.ts';
import { isBlank, isContainer, type Discrepancies } from './discrepancies.ts';
import { explicitRemovals, patchTowards, withoutFields, withoutServerFields } from './edits.ts';
import { groupByReason, type Issue, type Reason } from './issue.ts';
import { subresourceReason } from './not-applied.ts';
import { otherOwners } from './owners.ts';

const TWINS: Record<string, string> = {
  serviceAccountName: 'serviceAccount',
  serviceAccount: 'serviceAccountName',
};

function ownerReason(survey: Survey, field: CaseField): Reason {
  if (survey.run.verdict?.exchanges.at(-1)?.refusal) {
    return {
      message:
        'kubectl takes this over from client-side apply, and then applies again to prune it. That second request is refused, as it is when your file has a `resourceVersion`.',
      candidates: () => [withoutServerFields(survey)],
    };
  }
  const owners = otherOwners(survey, field, 'result');
  const removals = (fields: CaseField[]) => explicitRemovals(survey, fields);
  if (owners.length === 0)
    return {
      message: 'Apply removes only what the same field manager applied before, and yours did not own this.',
      candidates: removals,
    };
  const owned = `It is owned by ${listOf(owners, code)}, and apply removes a field only when its last owner lets go.`;
  if (!owners.includes(CLIENT_SIDE_MANAGER)) return { message: owned, candidates: removals };
  return {
    message: `${owned} That owner is left from client-side apply: \`kubectl apply --server-side\` takes its fields over, and a plain API client does not.`,
    candidates: (fields) => [
      { label: 'Send it with kubectl', change: { sender: 'kubectl' } },
      ...removals(fields),
    ],
  };
}

function reasonFor(survey: Survey, field: CaseField): Reason {
  const removals = (fields: CaseField[]) => explicitRemovals(survey, fields);
  const { parent, selector } = field;
  if (parent?.selector === 'stringData') {
    const stored = (fields: CaseField[]) =>
      fields.flatMap((key) => survey.root.find(['data', key.selector], 'result') ?? []);
    return {
      message:
        'The server moves `stringData` into `data` and never stores it, so removing a key from `stringData` removes nothing. Remove it from `data`.',
      candidates: (fields) => [
        patchTowards(survey, 'Remove it from `data`', withoutFields(survey, 'result', stored(fields))),
      ],
    };
  }
  const twin =
    survey.decisionAt(field, 'mirror-twin') && parent?.child(TWINS[selector as string] ?? '', 'result');
  if (twin) {
    return {
      message: `The server keeps it equal to its ${selector === 'serviceAccount' ? '' : 'deprecated '}twin ${code(twin.selector as string)}, which Live still has, and so fills it in again. Remove both.`,
      candidates: () => removals([field, twin]),
    };
  }
  const elsewhere = subresourceReason(survey, field);
  if (elsewhere) return elsewhere;
  if (survey.patchType === 'apply') return ownerReason(survey, field);
  if (survey.isOwnPatch) {
    const how =
      survey.patchType === 'json-patch'
        ? 'No operation removes it.'
        : 'A key that is left out of the patch stays as it is. Only `null` or a directive removes one.';
    return {
      message: how,
      candidates: (fields) => [
        ...removals(fields),
        { label: 'Use the generated patch', change: { patch: undefined } },
      ],
    };
  }
  if (survey.patchType === 'json-patch')
    return { message: 'The operation names it by its position, and in Live it stands somewhere else.' };
  if (!survey.isDeclarative) return { message: 'The request does not remove it.', candidates: removals };
  const lacks = lastAppliedOf(survey.run.before)
    ? "Live's last-applied annotation does not name it"
    : 'Live has no last-applied annotation';
  return {
    message: `${lacks}, and \`kubectl apply\` removes only what that annotation names.`,
    candidates: removals,
  };
}

/** The Original pane stands in for the annotation, but real kubectl has only the annotation. */
function unrecordedRemovals(survey: Survey): CaseField[] {
  const { input, verdict } = survey.run;
  const isRealLive =
    stringAt(input.live, ['metadata', 'uid']) ?? stringAt(input.live, ['metadata', 'resourceVersion']);
  if (
    !verdict ||
    input.strategy !== 'kubectl-apply' ||
    input.asStored ||
    survey.isOwnPatch ||
    !isRealLive ||
    lastAppliedOf(input.live)
  )
    return [];
  return [...survey.decided].flatMap(([field, decisions]) => {
    const { before, result, wants } = field.values;
    return before !== undefined &&
      result === undefined &&
      wants === undefined &&
      decisions.some(({ source }) => source === 'original-to-modified')
      ? [field]
      : [];
  });
}

/** With no Original, a field that you removed looks like any other that is only in Live. Defaults are left out. */
function onlyInLive(survey: Survey): CaseField[] {
  const { input, type, before } = survey.run;
  if (
    !survey.isDeclarative ||
    input.original !== undefined ||
    input.asStored ||
    input.subresource ||
    !type ||
    !isObject(before)
  )
    return [];
  const written = withoutDefaults(before, type);
  const within = (holder: CaseField): CaseField[] =>
    holder.children.flatMap((field) => {
      const { was, wants, result } = field.values;
      const path = field.pathIn('before');
      const isIdentity = holder.selector === 'metadata' && field.selector === 'namespace';
      if (
        !path ||
        result === undefined ||
        path[0] === 'status' ||
        isIdentity ||
        isBookkeeping(field) ||
        isTracking(field)
      )
        return [];
      if (isContainer(wants) || holder.selector === 'metadata') return within(field);
      return wants === undefined && was === undefined && !isBlank(valueAt(written, path)) ? [field] : [];
    });
  return within(survey.root);
}

const NO_ANNOTATION =
  'Live has no last-applied annotation. The result shown takes Original in its place, but real `kubectl apply` reads only the annotation, and so would remove nothing.';

export function leftBehindIssues(survey: Survey, { leftBehind }: Discrepancies): Issue[] {
  const unrecorded: Reason = {
    message: NO_ANNOTATION,
    candidates: () => [patchTowards(survey, 'Remove it with a patch', survey.run.after)],
  };
  return [
    ...groupByReason(
      'left-behind',
      leftBehind,
      (field) => reasonFor(survey, field),
      (fields) => `${namesOf(fields)} ${fields.length > 1 ? 'are' : 'is'} still there`,
    ),
    ...groupByReason(
      'left-behind',
      onlyInLive(survey),
      (field) => ({ ...reasonFor(survey, field), severity: 'info' }),
      (fields) =>
        `If you meant to remove ${namesOf(fields)}: ${fields.length > 1 ? 'they stay' : 'it stays'}`,
    ),
    ...groupByReason(
      'left-behind',
      unrecordedRemovals(survey),
      () => unrecorded,
      (fields) => `On your cluster, ${namesOf(fields)} would stay`,
    ),
  ];
}
