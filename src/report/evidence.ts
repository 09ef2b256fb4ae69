// What evidence puts on the screen, for the app and for the command that opens it.
import {
  formatDocument,
  isRefusal,
  labelOf,
  lastAppliedOf,
  type Evidence,
  type History,
  type Json,
  type Write,
} from '../engine/internal.ts';
import type { PlaygroundInputs } from '../inputs/playground.ts';
import type { StepInputs, TimelineInputs } from '../inputs/timeline.ts';
import { inputsOfStep } from './timeline.ts';

export const FORM_NAMES: Record<Evidence['form'], string> = {
  error: 'an error',
  'kubectl-log': 'a client’s log',
  'audit-log': 'an audit log',
  watch: 'a watch',
};

const yaml = (value: Json) => (value === null ? '' : formatDocument(value, 'yaml'));

function stepOf(write: Write): StepInputs {
  const { manager, after, request, code, message, time, isPartial, isOfStatus } = write;
  const sent: StepInputs = request
    ? inputsOfStep(request, yaml)
    : { action: after || isRefusal(write) ? 'update' : 'delete', manager, body: '' };
  const stored = isRefusal(write) ? '' : yaml(after);
  return {
    ...sent,
    manager,
    ...(isOfStatus && { subresource: 'status' }),
    observed: { stored, code, message, time, isPartial },
  };
}

/** It opens on the end of a fight, or else on the last refusal. */
export function timelineOf(
  history: History,
  form: Evidence['form'],
  notes: string[],
): Partial<TimelineInputs> {
  const { writes, fights, subject } = history;
  const refused = fights.length > 0 ? -1 : writes.findLastIndex(isRefusal);
  return {
    live: yaml(writes[0]?.before ?? null),
    steps: writes.map(stepOf),
    at: refused < 0 ? writes.length : refused + 1,
    summary: [`${labelOf(subject)}, from ${FORM_NAMES[form]}.`, ...notes, ...history.notes].join(' '),
  };
}

/** The panes for one request of a client's log: the one that was refused, or else the first, as kubectl tidies up after it. */
export function panesOf({ writes }: History): Partial<PlaygroundInputs> | undefined {
  const write = writes.find(isRefusal) ?? writes[0];
  const request = write?.request;
  if (!write || !request || request.action === 'delete') return undefined;
  const { manager, message = '' } = write;
  const shared = {
    live: write.isBeforeKnown ? yaml(write.before) : '',
    evidence: message,
    task: message === '' ? null : ('refused' as const),
  };
  const subresource = 'subresource' in request ? request.subresource : undefined;
  if (!('patch' in request)) {
    const strategy = request.action === 'create' ? 'kubectl-apply' : request.action;
    const force = 'force' in request ? request.force : undefined;
    return { ...shared, modified: yaml(request.object), strategy, options: { manager, force, subresource } };
  }
  // Client-side apply sends the whole manifest along, as its annotation.
  const manifest = lastAppliedOf(request.patch);
  return manifest && shared.live !== ''
    ? { ...shared, modified: yaml(manifest), strategy: 'kubectl-apply', options: { manager } }
    : { ...shared, patch: yaml(request.patch), strategy: request.action, options: { manager, subresource } };
}

export type EvidenceScene =
  | { view: 'playground'; inputs: Partial<PlaygroundInputs>; notes: string[] }
  | { view: 'timeline'; inputs: Partial<TimelineInputs>; notes: string[] };

/** Nothing, if a log shows no write. `chosen` counts among its objects. */
export function sceneOfEvidence(evidence: Evidence, chosen = 0): EvidenceScene | undefined {
  if (evidence.form === 'error') {
    const sender = evidence.refused[0]?.sender;
    const inputs = { evidence: evidence.text, task: 'refused' as const, ...(sender && { strategy: sender }) };
    return { view: 'playground', inputs, notes: [] };
  }
  const { form, histories, notes } = evidence;
  const history = histories[chosen];
  if (!history) return undefined;
  const panes = form === 'kubectl-log' && history.fights.length === 0 ? panesOf(history) : undefined;
  return panes
    ? { view: 'playground', inputs: panes, notes }
    : { view: 'timeline', inputs: timelineOf(history, form, notes), notes: [] };
}
