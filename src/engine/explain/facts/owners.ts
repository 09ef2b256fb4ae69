import { OTHER_WRITER } from '../../case/assumed-owners.ts';
import { managerOf } from '../../senders/about.ts';
import { ownersOf, type Owner } from '../../server/managers/owners.ts';
import { perAnalysis, type CaseField, type Analysis } from '../analysis.ts';
import { code, listOf } from '../wording.ts';

const lookUpIn = (side: 'before' | 'result') =>
  perAnalysis(({ run: { type, verdict }, root }) => {
    const object = root.values[side];
    return type && verdict && object ? ownersOf(object, type.schema) : undefined;
  });
const LOOK_UPS = { before: lookUpIn('before'), result: lookUpIn('result') };

export const areOwnersAssumed = ({ run }: Analysis): boolean =>
  run.notes.some((note) => note.code === 'assumed-owners');

/** Who owns a field, or anything in it. */
export function ownersAt(analysis: Analysis, field: CaseField, side: 'before' | 'result'): Owner[] {
  const path = field.pathIn(side);
  return (path && LOOK_UPS[side](analysis)?.(path, true)) ?? [];
}

/** The names of those of them that are not you. */
export function otherOwners(analysis: Analysis, field: CaseField, side: 'before' | 'result'): string[] {
  const owners = ownersAt(analysis, field, side);
  const isMine = ({ manager, operation }: Owner) =>
    manager === managerOf(analysis.run.input) && (operation === 'Apply') === (analysis.patchType === 'apply');
  return [...new Set(owners.filter((owner) => !isMine(owner)).map(({ manager }) => manager))];
}

/** Who wrote Live's values, if its managedFields say so. */
export function writersOf(analysis: Analysis, fields: CaseField[]): string | undefined {
  const writers = areOwnersAssumed(analysis)
    ? []
    : fields.flatMap((field) => otherOwners(analysis, field, 'before'));
  return listOf([...new Set(writers)], code) || undefined;
}

/** Field managers in a sentence. The one that stands in for unknown writers is not passed off as a name. */
export const managerNames = (managers: string[]): string =>
  listOf(managers, (manager) =>
    manager === OTHER_WRITER ? 'another field manager (assumed)' : code(manager),
  );

/** The same as a sentence about a finding's fields. */
export const writtenBy = (analysis: Analysis) => (fields: CaseField[]) => {
  const writers = writersOf(analysis, fields);
  return writers ? `It was written by ${writers}.` : '';
};
