/** The codes that only an error, a log or a timeline can have, or that admission shares with them. */
export const EVIDENCE_CODES = [
  'fight',
  'already-exists',
  'not-permitted',
  'webhook-failed',
  'not-served',
  'pod-security',
  'quota-exceeded',
  'limit-range',
  'policy-denied',
  'webhook-denied',
  'missing-namespace',
  'missing-reference',
  'claim-not-resizable',
  'admission-refused',
] as const;

/** Whether a run of the object alone can show this refusal, so that a run without it means something. */
export const isShownByObjects = (code: string): boolean =>
  code !== 'unknown-cause' && !EVIDENCE_CODES.some((own) => own === code);
