import type { Fault } from '../../../validation/faults.ts';
import type { Analysis, CaseField } from '../../analysis.ts';
import { guiltyOmissions } from '../../facts/blame.ts';
import { changedFields } from '../../facts/changes.ts';
import { originsOf, serverSays, whyNeverSent, writtenIn } from '../../facts/origin.ts';
import { isBlank, isContainer } from '../../facts/values.ts';
import { amended } from '../../fixes/candidate.ts';
import { withFields } from '../../fixes/documents.ts';
import { patchTowards, writeAsLive } from '../../fixes/edits.ts';
import { code, nameOf, namesOf } from '../../wording.ts';
import { cause, type Reason } from '../cause.ts';

function neverSent(analysis: Analysis, fault: Fault, fields: CaseField[]): Reason {
  return {
    fields,
    title: (all) => `${namesOf(all)} ${all.length > 1 ? 'are' : 'is'} required, and never sent`,
    message: 'The server checks Live with the patch merged in, and not what you wrote.',
    about: (all) => `${whyNeverSent(analysis, all)} Add it to the patch, or to Live first.`,
    evidence: serverSays(fault),
    candidates(all) {
      const whole = withFields(analysis, 'refused', all, ({ values }) => values.wants);
      // To the trial, what Live lacks and you did not change looks as if it came back unasked.
      return [amended(patchTowards(analysis, 'Send it in the patch', whole), { accepts: 'lost' })];
    },
  };
}

export const missingValue = cause({
  code: 'missing-value',
  symptoms: ['fault'],
  explain(analysis, { field, fault, isExact }) {
    const omitted = guiltyOmissions(analysis, fault, field);
    if (omitted.length > 0) return neverSent(analysis, fault, omitted);
    if (fault.type !== 'Required value') return undefined;
    const name = nameOf(isExact ? field : { address: fault.address ?? fault.path });
    const holder = isExact ? field.parent : field;
    const stray = holder?.children.find((child) => analysis.decisionAt(child, 'drop-unknown'));
    // What is required may be any one of a struct's fields, and then the fault names the struct.
    const inside =
      isExact && isContainer(field.values.refused) ? changedFields(field, 'before', 'refused') : [];
    const sentences = [
      isExact
        ? originsOf(analysis, inside.length > 0 ? inside : [field])
        : `Neither ${writtenIn(analysis)} nor Live has it.`,
      stray && `The server dropped ${code(stray.selector as string)} beside it, which is no field there.`,
      fault.detail && `The server says: ${fault.detail.replace(/\.$/, '')}.`,
      fault.advice,
    ];
    const canRepeat = isExact && isBlank(field.values.refused) && !isBlank(field.values.before);
    return {
      title:
        isExact && !isBlank(field.values.refused)
          ? `${name} lacks something that it needs`
          : `${name} is required`,
      message: sentences.filter(Boolean).join(' '),
      candidates: (fields) => [
        canRepeat && writeAsLive(analysis, 'Repeat Live’s value', fields, { leaves: 'as-live' }),
      ],
    };
  },
});
