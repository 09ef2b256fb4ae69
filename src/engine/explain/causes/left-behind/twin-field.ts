import { removals } from '../../fixes/removals.ts';
import { code } from '../../wording.ts';
import { cause } from '../cause.ts';

const TWINS: Record<string, string> = {
  serviceAccountName: 'serviceAccount',
  serviceAccount: 'serviceAccountName',
};

export const twinField = cause({
  code: 'twin-field',
  symptoms: ['left-behind', 'not-applied'],
  explain(analysis, { field, is }) {
    const name = analysis.decisionAt(field, 'mirror-twin') && TWINS[field.selector as string];
    const twin = name ? field.parent?.child(name, 'result') : undefined;
    if (!twin) return undefined;
    const lead = `The server keeps it equal to its ${name === 'serviceAccount' ? 'deprecated ' : ''}twin ${code(name)}`;
    return is === 'left-behind' || !field.values.wants
      ? {
          message: `${lead}, which Live still has, and so fills it in again. Remove both.`,
          candidates: () => removals(analysis, [field, twin]),
        }
      : { message: `${lead}, and where they differ \`serviceAccountName\` wins.` };
  },
});
