import { changedFields } from '../../evidence/changes.ts';
import { originsOf, writtenIn } from '../../evidence/origin.ts';
import { isBlank, isContainer } from '../../evidence/values.ts';
import { amended } from '../../fixes/candidate.ts';
import { setInWritten } from '../../fixes/edits.ts';
import { code, nameOf } from '../../wording.ts';
import { cause } from '../cause.ts';

export const missingValue = cause({
  code: 'missing-value',
  symptoms: ['fault'],
  explain(survey, { field, fault, isExact }) {
    if (fault.type !== 'Required value') return undefined;
    const name = nameOf(isExact ? field : { address: fault.address ?? fault.path });
    const holder = isExact ? field.parent : field;
    const stray = holder?.children.find((child) => survey.decisionAt(child, 'drop-unknown'));
    // What is required may be any one of a struct's fields, and then the fault names the struct.
    const inside =
      isExact && isContainer(field.values.refused) ? changedFields(field, 'before', 'refused') : [];
    const sentences = [
      isExact
        ? originsOf(survey, inside.length > 0 ? inside : [field])
        : `Neither ${writtenIn(survey)} nor Live has it.`,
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
        canRepeat
          ? amended(
              setInWritten(survey, 'Repeat Live’s value', fields, ({ values }) => values.before),
              { leaves: 'as-live' },
            )
          : undefined,
      ],
    };
  },
});
