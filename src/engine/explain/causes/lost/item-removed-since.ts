import { directiveOf } from '../../../strategic/directives.ts';
import { baseOf } from '../../facts/origin.ts';
import { readAgain } from '../../fixes/edits.ts';
import { capitalized, code, nameOf } from '../../wording.ts';
import { cause } from '../cause.ts';

export const itemRemovedSince = cause({
  code: 'item-removed-since',
  symptoms: ['lost', 'fault', 'error'],
  explain(analysis, symptom) {
    const gone = symptom.field?.lineage.findLast(
      ({ values: { was, before, patch } }) =>
        was !== undefined && before === undefined && patch !== undefined,
    );
    if (!gone || analysis.patchType !== 'strategic-merge-patch' || analysis.isOwnPatch) return undefined;
    const key = symptom.is === 'error' ? symptom.error.address?.at(-1) : undefined;
    const directive = typeof key === 'string' ? directiveOf(key)?.directive : undefined;
    const isPartial =
      gone.isItem &&
      !analysis.isDeclarative &&
      (symptom.is === 'lost' || (symptom.is === 'fault' && symptom.fault.type === 'Required value'));
    if (!directive && !isPartial) return undefined;
    const lead = `${capitalized(baseOf(analysis))} has ${nameOf(gone)}, and Live no longer does.`;
    return {
      fields: [gone],
      title: symptom.is === 'lost' ? undefined : `The patch changes ${nameOf(gone)}, which is gone from Live`,
      message: directive
        ? `${lead} With nothing to merge into, the server takes that part of the patch as it is, and its ${code(directive)} for a field.`
        : `${lead} The patch carries only what you changed in it, so the server adds it anew with only that.`,
      candidates: () => [readAgain(analysis)],
    };
  },
});
