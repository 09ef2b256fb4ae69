import { ABOUT } from '../../senders/catalog.ts';
import { lastAppliedOf } from '../../server/managers/last-applied.ts';
import { jsonEqual } from '../../value/json.ts';
import type { CaseField, Analysis } from '../analysis.ts';
import type { Candidate } from './candidate.ts';
import { dropFromWritten } from './edits.ts';
import { forgetCommand } from './forget.ts';
import { withSetting } from './ignore-differences.ts';

/** Whether a run with this change is accepted, and leaves the fields as Live has them. */
function keepsLive(analysis: Analysis, candidate: Candidate | undefined, fields: CaseField[]): boolean {
  const tried = candidate && analysis.with(candidate.change);
  if (!tried || tried.isRefused) return false;
  return fields.every(({ address }) => {
    const { before, result } = tried.root.find(address, 'before')?.values ?? {};
    return jsonEqual(before, result);
  });
}

/** Most senders remove what leaves the file, so a message advises that only where it was seen to keep Live's value. */
export const mayLeaveOut = (analysis: Analysis, fields: CaseField[], sentBy = analysis): boolean =>
  keepsLive(sentBy, dropFromWritten(analysis, 'Take it out of the file', fields), fields);

/** The sync option that spares these fields, if the Application ignores them already. */
export function respectingIgnored(analysis: Analysis, fields: CaseField[]): Candidate | undefined {
  const { strategy, settings } = analysis.run.input;
  if (!ABOUT[strategy].showsSync || !settings) return undefined;
  const candidate = withSetting(
    analysis,
    'Add `RespectIgnoreDifferences=true`',
    'syncOptions: [RespectIgnoreDifferences=true]',
  );
  return keepsLive(analysis, candidate, fields) ? candidate : undefined;
}

export function howToLetGoOfReplicas(analysis: Analysis): string {
  const { patchType, isOwnPatch, isDeclarative } = analysis;
  if (isOwnPatch) return 'leave it out of the patch';
  if (forgetCommand(analysis))
    return 'first delete it from the last-applied annotation, with `kubectl apply edit-last-applied`, and then from your file';
  // With that annotation, kubectl would give the new manager all of client-side apply's fields, and then drop them.
  const handover = lastAppliedOf(analysis.run.before)
    ? ''
    : ', or send `replicas` alone with `kubectl apply --server-side --field-manager=handover`';
  if (patchType === 'apply')
    return `first let another manager own it: wait until the autoscaler has written it${handover}`;
  return isDeclarative
    ? 'keep it in your file with Live’s value, because this sender removes whatever leaves the file'
    : 'leave it out of Original too, or keep it in Modified';
}
