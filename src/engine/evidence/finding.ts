import type { FindingCode } from '../explain/causes/index.ts';
import type { Finding } from '../explain/finding.ts';
import type { EVIDENCE_CODES } from './codes.ts';

export type EvidenceCode = FindingCode | (typeof EVIDENCE_CODES)[number];

export interface EvidenceFinding extends Finding<EvidenceCode> {
  /** As the server wrote it, which need not be an address in any document. */
  field?: string;
  /** What may cure it. Unlike fixes, these were not run. */
  ways: string[];
}
