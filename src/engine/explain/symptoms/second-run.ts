import { VERSION } from '../../case/versions.ts';
import { hasKeys, isObject } from '../../value/json.ts';
import { withValueAt } from '../../value/path.ts';
import type { Rule } from '../../value/trace.ts';
import { isBookkeeping } from '../bookkeeping.ts';
import { changedFields } from '../facts/changes.ts';
import { isAddedOnAdmission } from '../facts/filled-in.ts';
import { isSentByTool } from '../facts/gitops.ts';
import { perAnalysis, type Analysis, type CaseField } from '../analysis.ts';

const LEADS_TO_OTHERS: Rule[] = ['set-element-order', 'merge-item', 'retain-keys'];

function runAgain(analysis: Analysis): Analysis | undefined {
  const { after, modified = {} } = analysis.run;
  const again = analysis.with({
    original: undefined,
    modified: withValueAt(modified, VERSION, undefined),
    live: after,
    lock: false,
  });
  const patch = again?.run.verdict?.patch;
  return isObject(patch) && hasKeys(patch) ? again : undefined;
}

/** Client-side apply diffs against Live, so whatever the server stores differently is sent again on every run. */
export const secondRunOf = perAnalysis((analysis) => {
  const again =
    analysis.readsAnnotation && !isSentByTool(analysis) && analysis.run.verdict && !analysis.isRefused
      ? runAgain(analysis)
      : undefined;
  if (!again) return undefined;
  const resent = [...again.decided].filter(([, decisions]) =>
    decisions.some(({ stage, rule }) => stage === 'diff' && !LEADS_TO_OTHERS.includes(rule)),
  );
  const sent = new Set(
    [...again.decided.values()].flat().flatMap(({ stage, rule }) => (stage === 'diff' ? rule : [])),
  );
  const inFirstRun = resent.flatMap(([{ address }]) => analysis.root.find(address, 'wants') ?? []);
  const changesValues = changedFields(again.root, 'before', 'result').length > 0;
  // Such a list is sent without admission's items, which admission puts back.
  const isRestored = (field: CaseField) =>
    !changesValues && Array.isArray(field.values.wants) && isAddedOnAdmission(analysis, field);
  return {
    fields: inFirstRun.filter((field) => !isBookkeeping(field) && !isRestored(field)),
    /** A directive that is sent though no value is. */
    idleDirective: resent.length > 0 ? undefined : LEADS_TO_OTHERS.findLast((rule) => sent.has(rule)),
    changesValues,
  };
});
