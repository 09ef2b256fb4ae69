import { jsonEqual } from '../../../value/json.ts';
import type { Analysis } from '../../analysis.ts';
import { defaultNames } from '../../facts/list-defaults.ts';
import { writtenIn } from '../../facts/origin.ts';
import { areOwnersAssumed } from '../../facts/owners.ts';
import { storedForm } from '../../facts/server-made.ts';
import { setInWritten, writeAsLive } from '../../fixes/edits.ts';
import { namesOf } from '../../wording.ts';
import { cause, type Reason } from '../cause.ts';

const MESSAGES = {
  respelt:
    'The server rewrites it in its canonical form. The amount is the same, but tools that compare text see a difference.',
  resent:
    'The server stores this in its own form: amounts respelt, empty values left out and defaults filled in. So every `kubectl apply` sends it again and says “configured”, though nothing changes. `kubectl diff` shows nothing, and Argo CD normalises the quantities of built-in kinds.',
  'filled-out':
    'The server fills in defaults inside this list, which is compared and owned as one value. Nothing changes when it is sent again, but a tool that compares the two without those defaults sees a difference for ever. Write the defaults out.',
};

function withoutCrd(analysis: Analysis): Reason {
  return {
    title: (lists) => `Live has ${defaultNames(analysis, lists)} in ${namesOf(lists)}, which may be defaults`,
    message: `Without the CRD that cannot be told. If they are, the server fills them in again, and the list differs from ${writtenIn(analysis)} for ever, unless you write them out.`,
    candidates: (lists) => [writeAsLive(analysis, 'Write them out', lists)],
  };
}

export const storedDifferently = cause({
  code: 'stored-differently',
  symptoms: ['respelt', 'resent', 'filled-out'],
  explain(analysis, { field, is }) {
    const { before, result, wants } = field.values;
    if (is === 'filled-out' && analysis.run.type?.origin === 'schemaless') {
      const isAtRisk = areOwnersAssumed(analysis) && !jsonEqual(before, result);
      const reason = withoutCrd(analysis);
      const message = `${reason.message} If another writer set them, they are lost.`;
      return isAtRisk ? { ...reason, severity: 'warning', message } : reason;
    }
    const isSameThing =
      is !== 'resent' ||
      (!jsonEqual(wants, result) && jsonEqual(storedForm(analysis, field, 'wants'), result));
    if (!isSameThing) return undefined;
    return {
      message: MESSAGES[is],
      about(fields) {
        const names = defaultNames(analysis, fields);
        return names && `Inside the list, the server adds ${names}.`;
      },
      candidates: (fields) => [
        setInWritten(analysis, 'Write it as the server does', fields, ({ values }) => values.result),
      ],
    };
  },
});
