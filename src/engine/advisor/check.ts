import type { Json } from '../value/json.ts';
import { stringAt, type Path } from '../value/path.ts';
import { adviceFor } from './advice.ts';
import type { Marking } from './markings.ts';
import { nodesOf, versionsOf } from './nodes.ts';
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
  const findings = versionsOf(crd).flatMap((entry, index) =>
    nodesOf(crd, index).flatMap((node): MarkerFinding[] => {
      const place = { path: node.path, field: node.field, version: stringAt(entry, ['name']) ?? '' };
      const rejections = rejectionsOf(node);
      if (rejections.length === 0) return adviceFor(node).map((advice) => ({ ...place, ...advice }));
      return rejections.map(([below, message]) => ({
        ...place,
        severity: 'rejected',
        path: [...node.path, ...below],
        message,
        suggestions: [],
      }));
    }),
  );
  return findings.sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}
