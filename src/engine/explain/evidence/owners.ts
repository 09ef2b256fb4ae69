import { OTHER_WRITER } from '../../case/assumed-owners.ts';
import { managerOf } from '../../senders/about.ts';
import { ownersOf, type Owner } from '../../server/managers/owners.ts';
import { perSurvey, type CaseField, type Survey } from '../survey.ts';
import { code, listOf } from '../wording.ts';

const lookUpIn = (side: 'before' | 'result') =>
  perSurvey(({ run: { type, verdict }, root }) => {
    const object = root.values[side];
    return type && verdict && object ? ownersOf(object, type.schema) : undefined;
  });
const LOOK_UPS = { before: lookUpIn('before'), result: lookUpIn('result') };

export const areOwnersAssumed = ({ run }: Survey): boolean =>
  run.notes.some((note) => note.code === 'assumed-owners');

/** Who owns a field, or anything in it. */
export function ownersAt(survey: Survey, field: CaseField, side: 'before' | 'result'): Owner[] {
  const path = field.pathIn(side);
  return (path && LOOK_UPS[side](survey)?.(path, true)) ?? [];
}

/** The names of those of them that are not you. */
export function otherOwners(survey: Survey, field: CaseField, side: 'before' | 'result'): string[] {
  const owners = ownersAt(survey, field, side);
  const isMine = ({ manager, operation }: Owner) =>
    manager === managerOf(survey.run.input) && (operation === 'Apply') === (survey.patchType === 'apply');
  return [...new Set(owners.filter((owner) => !isMine(owner)).map(({ manager }) => manager))];
}

/** Who wrote Live's values, if its managedFields say so. */
export function writersOf(survey: Survey, fields: CaseField[]): string | undefined {
  const writers = areOwnersAssumed(survey)
    ? []
    : fields.flatMap((field) => otherOwners(survey, field, 'before'));
  return listOf([...new Set(writers)], code) || undefined;
}

/** Field managers in a sentence. The one that stands in for unknown writers is not passed off as a name. */
export const managerNames = (managers: string[]): string =>
  listOf(managers, (manager) =>
    manager === OTHER_WRITER ? 'another field manager (assumed)' : code(manager),
  );

/** The same as a sentence about a finding's fields. */
export const writtenBy = (survey: Survey) => (fields: CaseField[]) => {
  const writers = writersOf(survey, fields);
  return writers ? `It was written by ${writers}.` : '';
};
