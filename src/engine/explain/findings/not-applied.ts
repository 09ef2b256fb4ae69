import { canonicalJson, jsonEqual } from '../../value/json.ts';
import { childAt } from '../../value/path.ts';
import type { CaseField, Survey } from '../survey.ts';
import { code, nameOf, namesOf } from '../wording.ts';
import type { Discrepancies } from './discrepancies.ts';
import { setInWritten } from './edits.ts';
import { groupByReason, type Issue, type Reason } from './issue.ts';
import { misspellingReason } from './misspelling.ts';

export function subresourceReason(survey: Survey, field: CaseField): Reason | undefined {
  const { subresource } = survey.run.input;
  const toMain = () => [{ label: 'Send it to the main resource', change: { subresource: undefined } }];
  if (subresource === 'scale')
    return {
      message: 'Wrong subresource: `scale` changes the number of replicas and nothing else.',
      candidates: toMain,
    };
  if (!survey.decisionOver(field, 'ignore-other-subresource')) return undefined;
  if (subresource)
    return {
      message:
        'Wrong subresource: a write to `status` cannot change this, and the server ignores it without a word.',
      candidates: toMain,
    };
  return {
    message:
      'Wrong subresource: a write to the main resource cannot change `status`, and the server ignores it without a word.',
    candidates: () => [{ label: 'Send it to `status`', change: { subresource: 'status' } }],
  };
}

const repeatedKeys = new WeakMap<CaseField, Set<string>>();

function sharesMergeKey({ parent: list, values }: CaseField): boolean {
  const mergeKey = list?.schema?.patchMergeKey;
  if (!list || !mergeKey) return false;
  const keyOf = (item: CaseField['values']) =>
    canonicalJson(childAt(item.wants ?? item.was ?? item.before, mergeKey) ?? null);
  if (!repeatedKeys.has(list)) {
    const seen = new Set<string>();
    const items = list.children.filter(
      ({ values: { wants, was, before } }) => (wants ?? was ?? before) !== undefined,
    );
    repeatedKeys.set(
      list,
      new Set(items.map((item) => keyOf(item.values)).filter((key) => seen.size === seen.add(key).size)),
    );
  }
  return repeatedKeys.get(list)?.has(keyOf(values)) ?? false;
}

function duplicateKeyReason(survey: Survey, field: CaseField): Reason | undefined {
  const isDuplicate = (item: CaseField) =>
    item.isItem && (survey.decisionAt(item, 'duplicate-merge-key') ?? sharesMergeKey(item));
  const list =
    survey.patchType === 'strategic-merge-patch' ? field.lineage.find(isDuplicate)?.parent : undefined;
  return (
    list && {
      severity: 'error',
      message: `Duplicate merge key: a strategic patch tells the items of ${nameOf(list)} apart by ${code(list.schema?.patchMergeKey)} alone, and two of them have the same. What is meant for one reaches the other too.`,
    }
  );
}

function reasonFor(survey: Survey, field: CaseField): Reason {
  const { was, wants, before, result } = field.values;
  const unknown = survey.decisionOver(field, 'drop-unknown');
  if (unknown)
    return misspellingReason(
      survey,
      unknown.field,
      `${code(survey.run.type?.kind)} has no field ${code(unknown.field.selector as string)} there, so the server drops it and still answers with success.`,
    );
  if (wants === null && result === undefined)
    return {
      message: 'A merge patch cannot set `null`, because there it means “remove”.',
      candidates: () => [{ label: 'Use JSON Patch', change: { strategy: 'json-patch' } }],
    };
  const known = subresourceReason(survey, field) ?? duplicateKeyReason(survey, field);
  if (known) return known;
  if (survey.decisionAt(field, 'canonicalize')) {
    return {
      severity: 'info',
      message:
        'The server rewrites it in its canonical form. The amount is the same, but tools that compare text see a difference.',
      candidates: (fields) => [
        setInWritten(survey, 'Write it as the server does', fields, ({ values }) => values.result),
      ],
    };
  }
  if (survey.decisionOver(field, 'default', 'allocate')) {
    const isHarmless = jsonEqual(was, result) && jsonEqual(before, result);
    return {
      severity: isHarmless ? 'info' : 'warning',
      message: `This field cannot be ${wants === undefined || wants === null ? 'absent' : 'empty'}: the server fills in its default again.`,
    };
  }
  if (survey.decisionAt(field, 'mirror-twin'))
    return { message: 'The server keeps this field equal to its twin, and the twin wins.' };
  if (survey.decisionOver(field, 'drop-empty'))
    return { message: 'The server does not store an empty value here.' };
  if (survey.isOwnPatch && !survey.isPatchAlone)
    return {
      message: 'Modified has this change, and your own patch does not make it.',
      candidates: () => [{ label: 'Use the generated patch', change: { patch: undefined } }],
    };
  if (survey.patchType === 'json-patch' && field.lineage.some(({ isItem }) => isItem))
    return { message: 'The operation names the item by its position, and in Live it stands somewhere else.' };
  return { message: 'What is stored differs from what you set.' };
}

function titleOf(fields: CaseField[]): string {
  const [first] = fields;
  if (!first || fields.length > 1) return `${namesOf(fields)} are not stored as you wrote them`;
  const { wants, result } = first.values;
  if (result === undefined) return `${nameOf(first)} is not stored`;
  if (typeof result === 'object') return `${nameOf(first)} is not stored as you wrote it`;
  return `${nameOf(first)} is ${code(result)}, not ${wants === undefined || wants === null ? 'gone' : code(wants)}`;
}

export function notAppliedIssues(survey: Survey, { notApplied }: Discrepancies): Issue[] {
  // With no Modified to compare with, only the merge itself knows that it hit two items.
  const ambiguous = survey.isPatchAlone
    ? [...survey.decided.keys()].filter((field) => survey.decisionAt(field, 'duplicate-merge-key'))
    : [];
  return groupByReason(
    'not-applied',
    [...notApplied, ...ambiguous],
    (field) => reasonFor(survey, field),
    titleOf,
  );
}
