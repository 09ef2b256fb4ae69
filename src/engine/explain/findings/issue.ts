import type { CaseField } from '../survey.ts';
import type { Finding, FindingKind, Fix } from '../types.ts';

/** A change that might help. It is offered only if running it shows that it does. */
export interface Candidate extends Fix {
  /** A finding that this fix brings on purpose, as force overwrites another's value. */
  accepts?: FindingKind;
}

/** A finding before its fixes have been tried. */
export interface Issue extends Pick<
  Finding,
  'kind' | 'severity' | 'title' | 'message' | 'snippet' | 'demonstration'
> {
  fields: CaseField[];
  /** The JSON Patch operation at fault. */
  operation?: number;
  /** Fixes that are particular to it; other strategies and the lock are tried as well. */
  candidates?: () => (Candidate | undefined)[];
}

/** Why a field went wrong. Fields with the same reason make one finding. */
export interface Reason {
  message: string;
  severity?: Finding['severity'];
  snippet?: string;
  candidates?: (fields: CaseField[]) => (Candidate | undefined)[];
}

export function groupByReason(
  kind: FindingKind,
  fields: CaseField[],
  reasonFor: (field: CaseField) => Reason,
  titleOf: (fields: CaseField[]) => string,
): Issue[] {
  const groups = new Map<string, { reason: Reason; members: CaseField[] }>();
  for (const field of fields) {
    const reason = reasonFor(field);
    if (!groups.get(reason.message)?.members.push(field))
      groups.set(reason.message, { reason, members: [field] });
  }
  return [...groups.values()].map(
    ({ reason: { message, severity = 'warning', snippet, candidates }, members }) => ({
      kind,
      severity,
      message,
      snippet,
      title: titleOf(members),
      fields: members,
      candidates: () => candidates?.(members) ?? [],
    }),
  );
}
