import { accountOf, GUARD_CODES } from '../../guards/accounts.ts';
import { fieldsAtFault } from '../../guards/written.ts';
import { cause } from '../cause.ts';

/** Admission refuses the object itself. Its fixes need the whole release, and so come with the plan. */
export const guards = GUARD_CODES.map((code) =>
  cause({
    code,
    symptoms: ['error'],
    explain(analysis) {
      const { denial, message = '' } = analysis.run.verdict ?? {};
      const account = denial && accountOf({ ...denial, message }, 'it');
      return account?.code === code
        ? { ...account, fields: fieldsAtFault(analysis, denial?.addresses) }
        : undefined;
    },
  }),
);
