import { groupOf } from '../../../schema/crd.ts';
import { compactJson, formatDocument } from '../../../text/format.ts';
import type { Selector } from '../../../value/address.ts';
import { jsonEqual } from '../../../value/json.ts';
import { stringAt } from '../../../value/path.ts';
import { isBookkeeping } from '../../bookkeeping.ts';
import type { CaseField, Survey } from '../../survey.ts';
import { code, listOf, nameOf } from '../../wording.ts';
import { isBlank, isContainer, isPresent } from '../../evidence/values.ts';
import { setInWritten } from '../../fixes/edits.ts';
import { gitOpsToolOf, isTracking, type GitOpsTool } from '../../evidence/gitops.ts';
import { cause, type Observation } from '../cause.ts';
import { otherOwners } from '../../evidence/owners.ts';

const MOST_LISTED = 20;

function differences(field: CaseField): CaseField[] {
  const { wants, before } = field.values;
  if (
    jsonEqual(wants, before) ||
    isBookkeeping(field) ||
    isTracking(field) ||
    field.selector === 'status' ||
    field.selector === 'stringData'
  )
    return [];
  // Live always has more fields than a manifest; only an added list item is a difference to these tools.
  if (!isPresent(wants)) return field.isItem && before !== undefined ? [field] : [];
  return isContainer(wants) && isContainer(before) ? field.children.flatMap(differences) : [field];
}

function jqStep(selector: Selector): string {
  if (typeof selector === 'number') return `[${selector}]`;
  if (typeof selector === 'string')
    return /^[a-z_]\w*$/i.test(selector) ? `.${selector}` : `.${JSON.stringify(selector)}`;
  const tests =
    'value' in selector
      ? [`. == ${compactJson(selector.value)}`]
      : Object.entries(selector.keys).map(([key, value]) => `${jqStep(key)} == ${compactJson(value)}`);
  return `[] | select(${tests.join(' and ')}) | `;
}

function ignoreDifferences({ run: { type, before } }: Survey, { address }: CaseField): string {
  const expression = address.map(jqStep).join('').replace(/ \| $/, '');
  const entry = {
    group: groupOf(type?.apiVersion ?? ''),
    kind: type?.kind ?? '',
    name: stringAt(before, ['metadata', 'name']) ?? '',
    jqPathExpressions: [expression],
  };
  return formatDocument({ ignoreDifferences: [entry] }, 'yaml').trimEnd();
}

function causeAndCure(
  survey: Survey,
  field: CaseField,
  tool: GitOpsTool,
): Pick<Observation, 'message' | 'snippet' | 'candidates'> {
  const { was, wants, before, result } = field.values;
  const matchLive = (label: string) => () => [setInWritten(survey, label, [field], () => before)];
  if (survey.decisionAt(field, 'canonicalize') && jsonEqual(before, result))
    return {
      message: `The server rewrites the value. Write ${code(before)} in the manifest.`,
      candidates: matchLive(`Write ${code(before)}`),
    };
  if (
    before === undefined &&
    (survey.decisionOver(field, 'drop-unknown') || (isBlank(wants) && result === undefined))
  ) {
    return {
      message: `The server does not store ${isBlank(wants) ? 'an empty value' : 'a field that the kind does not have'}. Take it out of the manifest.`,
      candidates: matchLive('Take it out'),
    };
  }
  const survives = 'Drift that survives a sync points to a webhook or controller that changes it again.';
  if (survey.run.input.original !== undefined && !jsonEqual(was, wants))
    return { message: `This is your own change, and the next sync makes it. ${survives}` };
  const owners = otherOwners(survey, field, 'before');
  const cure =
    wants === undefined ? 'Add it to the manifest' : 'Take it out of the manifest to leave it to them';
  return {
    message: `${owners.length > 0 ? listOf(owners, code) : 'Another writer'} changed this in the cluster. ${cure}${tool === 'Argo CD' ? ', or tell Argo CD to ignore it' : ''}. ${survives}`,
    snippet: tool === 'Argo CD' ? ignoreDifferences(survey, field) : undefined,
  };
}

function driftIssues(survey: Survey): Observation[] {
  const { before, modified, input, verdict } = survey.run;
  const tool =
    verdict && modified !== undefined && input.live !== undefined && !input.asStored
      ? gitOpsToolOf(before)
      : undefined;
  if (!tool) return [];
  const shown = ({ values }: CaseField, side: 'wants' | 'before') =>
    values[side] === undefined ? 'absent' : code(values[side]);
  return differences(survey.root)
    .slice(0, MOST_LISTED)
    .map((field) => ({
      kind: 'drift',
      severity: 'info',
      fields: [field],
      title: `Under ${tool}, ${nameOf(field)} is ${shown(field, 'wants')} in the manifest and ${shown(field, 'before')} in Live`,
      ...causeAndCure(survey, field, tool),
    }));
}

export const drift = cause({ code: 'drift', observe: driftIssues });
