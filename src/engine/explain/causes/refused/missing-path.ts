import { schemaAt } from '../../../schema/merging.ts';
import { isObject, type Json } from '../../../value/json.ts';
import { formatPointer, withValueAt } from '../../../value/path.ts';
import { deadEndOf, type DeadEnd } from '../../facts/pointer.ts';
import { nearestName } from '../../facts/spelling.ts';
import type { Candidate } from '../../fixes/candidate.ts';
import { readAgain } from '../../fixes/edits.ts';
import type { Analysis } from '../../analysis.ts';
import { code } from '../../wording.ts';
import { cause, type Reason } from '../cause.ts';

const isIndex = (key: string | undefined) => /^(?:-|\d+)$/.test(key ?? '');

function addParents({ operations, reached, rest }: DeadEnd, index: number): Candidate {
  const parents = rest.slice(0, -1).map((_, depth) => ({
    op: 'add',
    path: formatPointer([...reached, ...rest.slice(0, depth + 1)]),
    value: (isIndex(rest[depth + 1]) ? [] : {}) as Json,
  }));
  return {
    label: 'Add the parent first',
    change: { patch: operations.toSpliced(index, 0, ...parents) },
    cost: 'Wherever the parent exists already, this empties it.',
  };
}

/** A key that Live has, or the kind allows, and of which the missing one is a misspelling. */
function keyMeant({ run }: Analysis, { reached, holder, rest: [missing = ''] }: DeadEnd): string | undefined {
  const fields = schemaAt(
    run.type?.schema,
    reached.map((key) => (isIndex(key) ? 0 : key)),
  )?.properties;
  if (!isObject(holder) || fields?.has(missing)) return undefined;
  return nearestName(missing, [...Object.keys(holder), ...(fields?.keys() ?? [])]);
}

export const missingPath = cause({
  code: 'missing-path',
  symptoms: ['error'],
  explain(analysis, { error, operation }) {
    if (operation === undefined || (error.code !== 'missing-path' && error.code !== 'invalid-index'))
      return undefined;
    const end = deadEndOf(analysis, operation);
    const { operations, op, reached, rest } = end;
    const told = (evidence?: string, candidates?: Reason['candidates']): Reason => ({
      title: `The path of operation ${operation + 1} leads nowhere`,
      message: error.message ?? '',
      evidence,
      candidates,
    });
    if (!analysis.isOwnPatch)
      return told('The patch was made from Original, which has that place. Live does not.', () => [
        readAgain(analysis),
      ]);
    const meant = keyMeant(analysis, end);

    if (meant !== undefined) {
      const path = formatPointer([...reached, meant, ...rest.slice(1)]);
      return told(`Did you mean ${code(meant)}?`, () => [
        {
          label: `Write ${code(meant)}`,
          change: { patch: withValueAt(operations, [operation, 'path'], path) },
        },
      ]);
    }
    if (op === 'add' && rest.length > 1)
      return told('`add` makes no parents.', () => [addParents(end, operation)]);
    if (op !== 'remove' || error.code === 'invalid-index') return told();
    return told(
      'It is gone already, and `remove` takes that for an error. A merge patch with `null` does not.',
      () => [{ label: 'Drop the operation', change: { patch: operations.toSpliced(operation, 1) } }],
    );
  },
});
