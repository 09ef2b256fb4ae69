import { VERSION } from '../../case/versions.ts';
import { hasKeys, isObject } from '../../value/json.ts';
import { withValueAt } from '../../value/path.ts';
import type { Rule } from '../../value/trace.ts';
import { isBookkeeping } from '../bookkeeping.ts';
import { changedFields } from '../evidence/changes.ts';
import { isSentByTool } from '../evidence/gitops.ts';
import { perSurvey, type Survey } from '../survey.ts';

const LEADS_TO_OTHERS: Rule[] = ['set-element-order', 'merge-item', 'retain-keys'];

function runAgain(survey: Survey): Survey | undefined {
  const { after, modified = {} } = survey.run;
  const again = survey.with({
    original: undefined,
    modified: withValueAt(modified, VERSION, undefined),
    live: after,
    lock: false,
  });
  const patch = again?.run.verdict?.patch;
  return isObject(patch) && hasKeys(patch) ? again : undefined;
}

/** Client-side apply diffs against Live, so whatever the server stores differently is sent again on every run. */
export const secondRunOf = perSurvey((survey) => {
  const again =
    survey.readsAnnotation && !isSentByTool(survey) && survey.run.verdict && !survey.isRefused
      ? runAgain(survey)
      : undefined;
  if (!again) return undefined;
  const resent = [...again.decided].filter(([, decisions]) =>
    decisions.some(({ stage, rule }) => stage === 'diff' && !LEADS_TO_OTHERS.includes(rule)),
  );
  const inFirstRun = resent.flatMap(([{ address }]) => survey.root.find(address, 'wants') ?? []);
  return {
    survey: again,
    fields: inFirstRun.filter((field) => !isBookkeeping(field)),
    sendsOnlyOrder: resent.length === 0,
    changesValues: changedFields(again.root, 'before', 'result').length > 0,
  };
});
