import type { Json } from '../value/json.ts';
import type { Path } from '../value/path.ts';
import { adviceFor } from './advice.ts';
import type { Marking } from './markings.ts';
import { leaderAmong, nodesOf, versionNamesOf } from './nodes.ts';
import { rejectionsOf } from './rejections.ts';

export interface MarkerFinding {
  severity: 'rejected' | 'breaks-apply' | 'advice';
  /** The place in the CRD. */
  path: Path;
  message: string;
  field: string;
  version: string;
  suggestions: Marking[];
}

const SEVERITIES = ['rejected', 'breaks-apply', 'advice'];

/** The markers that the server rejects, those that it accepts and that break apply, and advice; in that order. */
export function checkMarkers(crd: Json): MarkerFinding[] {
  const findings = versionNamesOf(crd).flatMap((version, index) => {
    const nodes = nodesOf(crd, index);
    const leaderOf = leaderAmong(nodes);
    return nodes.flatMap((node): MarkerFinding[] => {
      const place = { path: node.path, field: node.field, version };
      const rejections = rejectionsOf(node);
      if (rejections.length === 0)
        return adviceFor(node)
          .filter(({ severity }) => severity !== 'advice' || leaderOf(node) === node)
          .map((advice) => ({ ...place, ...advice }));
      return rejections.map(([below, message]) => ({
        ...place,
        severity: 'rejected',
        path: [...node.path, ...below],
        message,
        suggestions: [],
      }));
    });
  });
  return findings.sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}
