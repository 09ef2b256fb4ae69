import type { ShownCheck } from '../../report/sync.ts';
import { Prose } from '../Prose.tsx';
import { Badge } from '../status.tsx';
import './sync-checks.css';

/** Argo CD's or Flux's word for Live as it stands, with the fields that cause it. */
export function SyncChecks({ checks }: { checks: ShownCheck[] }) {
  if (checks.length === 0) return null;
  return (
    <section className="sync-checks small" aria-label="Before the sync">
      <h3>Before the sync</h3>
      <ul>
        {checks.map(({ name, setting, inUse, status, fields, moreFields, failure }) => (
          <li key={name}>
            <Badge tone={failure || fields.length > 0 ? 'warning' : 'neutral'}>{status}</Badge>
            <p>
              <span title={setting}>{inUse ? <strong>{name}, in use</strong> : name}</span>{' '}
              <Prose>{failure ?? fields.map((field) => `\`${field}\``).join(', ')}</Prose>
              {moreFields > 0 && ` and ${moreFields} more`}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
