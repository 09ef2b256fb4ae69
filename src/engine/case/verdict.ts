import type { StepResult } from '../timeline/types.ts';

export const REAPPLY_FAILED = 'failed to re-apply configuration after performing Server-Side Apply migration';

/**
 * A step as its sender sees it. A timeline reports kubectl's last request, but when that is the repeat
 * after a takeover, the first was stored, and kubectl only warns.
 */
export function asReported(result: StepResult): StepResult {
  const { code, object, before, request, decisions, warnings = [], message } = result;
  if (code < 400 || object === before) return result;
  return {
    code: 200,
    object,
    before,
    request,
    decisions,
    warnings: [...warnings, `${REAPPLY_FAILED}. Error: ${message}`],
  };
}
