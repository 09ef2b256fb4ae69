import { ABOUT } from '../../senders/catalog.ts';
import { jsonEqual } from '../../value/json.ts';
import type { CaseField, Survey } from '../survey.ts';
import type { Candidate } from './candidate.ts';
import { dropFromWritten } from './edits.ts';
import { withSetting } from './ignore-differences.ts';

/** Whether a run with this change is accepted, and leaves the fields as Live has them. */
function keepsLive(survey: Survey, candidate: Candidate | undefined, fields: CaseField[]): boolean {
  const tried = candidate && survey.with(candidate.change);
  if (!tried || tried.isRefused) return false;
  return fields.every(({ address }) => {
    const { before, result } = tried.root.find(address, 'before')?.values ?? {};
    return jsonEqual(before, result);
  });
}

/** Most senders remove what leaves the file, so a message advises that only where it was seen to keep Live's value. */
export const mayLeaveOut = (survey: Survey, fields: CaseField[], sentBy = survey): boolean =>
  keepsLive(sentBy, dropFromWritten(survey, 'Take it out of the file', fields), fields);

/** The sync option that spares these fields, if the Application ignores them already. */
export function respectingIgnored(survey: Survey, fields: CaseField[]): Candidate | undefined {
  const { strategy, settings } = survey.run.input;
  if (!ABOUT[strategy].showsSync || !settings) return undefined;
  const candidate = withSetting(
    survey,
    'Add `RespectIgnoreDifferences=true`',
    'syncOptions: [RespectIgnoreDifferences=true]',
  );
  return keepsLive(survey, candidate, fields) ? candidate : undefined;
}
