import type { CaseRun } from '../case/types.ts';
import { explainCase } from '../explain/explain.ts';
import type { Explanation, Finding } from '../explain/finding.ts';
import { GUARD_CODES } from '../explain/guards/accounts.ts';
import { GUARD_FINDINGS, withGuardFindings, withLateHolders } from './findings.ts';
import type { Planning } from './guards/fixes.ts';
import type { Sent } from './types.ts';

const CURABLE = new Set<string>([...GUARD_CODES, 'rollout-without-room']);

/** The explanation of one object's run, with what guards have against it and its pods, and the fixes for that. */
export function explainPlanned(
  object: Sent,
  run: CaseRun,
  planning: Planning,
): Omit<Explanation, 'findings'> & { findings: Finding<string>[] } {
  const explanation = explainCase(run, planning.memo);
  const reworded = withLateHolders(planning.plan.objects);
  const findings = withGuardFindings(object, explanation.findings).map((found) => {
    const finding = reworded(object, found);
    if (!CURABLE.has(finding.code)) return finding;
    const { fixFor } = run.input.cluster.parts.get(GUARD_FINDINGS);
    const { fixes, obstacle } = fixFor(finding, object, planning);
    const message = obstacle ? `${finding.message} ${obstacle}` : finding.message;
    return { ...finding, message, fixes: [...fixes, ...finding.fixes] };
  });
  return { ...explanation, findings };
}
