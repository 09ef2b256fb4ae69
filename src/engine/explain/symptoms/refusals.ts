import { causeOf, type Cause } from '../../server/refusal.ts';
import type { Address } from '../../value/path.ts';
import type { CaseField, Side, Analysis } from '../analysis.ts';
import type { Symptom } from './symptom.ts';

/** Each fault is traced by asking the validator again, several times. */
const MOST_TRACED = 20;
const SIDES: Side[] = ['refused', 'patch', 'wants', 'before'];

/** The field at an address or, if no document has it, the nearest that would hold it. */
export function nearestField({ root }: Analysis, address: Address): CaseField {
  // The server writes a map's key in brackets.
  const selectors = address.map((step) =>
    typeof step === 'string' ? step.replace(/^\[(.*)]$/, '$1') : step,
  );
  let field = root;
  for (const selector of selectors) {
    const holder = field;
    const child = SIDES.map((side) => holder.child(selector, side)).find(Boolean);
    if (!child) break;
    field = child;
  }
  return field;
}

/** The reasons for which a request was refused, each at its field. */
export function refusalsOf(analysis: Analysis): Symptom[] {
  const { verdict, failure } = analysis.run;
  const fieldAt = (address: Address | undefined) => {
    const field = nearestField(analysis, address ?? []);
    return field.parent && field;
  };
  const { conflicts } = analysis;
  if (conflicts.length > 0)
    return conflicts.map(({ address }) => ({ is: 'conflict', field: fieldAt(address) }));
  if (verdict?.faults?.length) {
    // Beside other faults, the server remarks that it left the CRD's rules unchecked. That names no field.
    const placed = verdict.faults.filter(({ address, rule }) => address?.length !== 0 || rule !== undefined);
    return (placed.length > 0 ? placed : verdict.faults).slice(0, MOST_TRACED).map((fault) => {
      const address = fault.address ?? fault.path;
      const field = nearestField(analysis, address);
      return { is: 'fault', fault, field, isExact: field.address.length === address.length };
    });
  }
  const error: Partial<Cause> = verdict?.cause ?? (failure ? causeOf(failure) : {});
  const first = error.address?.[0];
  return analysis.patchType === 'json-patch' && typeof first === 'number'
    ? [{ is: 'error', error, operation: first }]
    : [{ is: 'error', error, field: fieldAt(error.address) }];
}
