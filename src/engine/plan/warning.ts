import type { Finding } from '../explain/finding.ts';
import type { FindingKind } from '../explain/types.ts';
import type { Path } from '../value/path.ts';

/** Makes a plan's own warnings of one kind. `path` is their place in Modified. */
export const warningOf =
  (kind: FindingKind) =>
  (code: string, title: string, message: string, path?: Path): Finding<string> => ({
    code,
    kind,
    severity: 'warning',
    title,
    message,
    ...(path && { address: path }),
    places: path ? [{ role: 'modified', path }] : [],
    fixes: [],
  });
