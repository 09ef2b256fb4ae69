import {
  ABOUT,
  describeTotals,
  FATES,
  liveCommand,
  worstFirst,
  type Plan,
  type Planned,
  type Strategy,
} from '../engine/internal.ts';
import { OBJECT_ROLES, type CasePanes } from './case.ts';
import type { ReadPane } from './source.ts';
import type { ShownObject, ShownRelease } from './types.ts';

function presentObject(object: Planned, namesNamespace: boolean): ShownObject {
  const { key, kind, name, namespace, change, restartsPods, status, unchecked } = object;
  const findings = object.findings.filter((finding) => !finding.quiet && finding.kind !== 'restarts-pods');
  const remarks = [
    status === 'OutOfSync' && status,
    restartsPods && 'restarts pods',
    findings.length > 0 && `${findings.length} ${findings.length === 1 ? 'finding' : 'findings'}`,
    unchecked.length > 0 && 'not fully checked',
  ];
  return {
    key,
    kind,
    name,
    namespace: namesNamespace ? namespace : undefined,
    change,
    fate: FATES[change],
    remarks: remarks.filter(Boolean).join(' · '),
    severity: (['error', 'warning'] as const).find((level) =>
      findings.some(({ severity }) => severity === level),
    ),
  };
}

/** Only documents that share their lines need to be parsed for their place. */
function firstLineOf({ documents, picked, source }: ReadPane): number | undefined {
  const [first] = source?.lines ?? [];
  return documents[picked - 1]?.lines[0] === first ? source?.rangeOf([])?.line : first;
}

export function presentRelease(
  plan: Plan,
  chosen: Planned | undefined,
  panes: CasePanes,
  sender: Strategy,
): ShownRelease {
  const namespaces = new Set(plan.objects.flatMap(({ namespace }) => namespace ?? []));
  const refused = plan.objects.filter(({ change }) => change === 'refused').length;
  return {
    totals: describeTotals(plan),
    objects: worstFirst(plan.objects).map((object) => presentObject(object, namespaces.size > 1)),
    failure: refused > 0 ? `${refused} of ${plan.objects.length} refused` : undefined,
    chosen: chosen?.key,
    subject: `${chosen?.kind} \`${chosen?.name}\``,
    lines: Object.fromEntries(OBJECT_ROLES.map((role) => [role, firstLineOf(panes[role])])),
    liveCommand: ABOUT[sender].overlay ? undefined : liveCommand(plan),
  };
}
