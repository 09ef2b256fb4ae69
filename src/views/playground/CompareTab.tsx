import { ABOUT } from '../../engine/internal.ts';
import { Paragraph, Prose } from '../../ui/Prose.tsx';
import { FINDING_LABELS } from '../../ui/run/findings.tsx';
import { VerdictBadge } from '../../ui/run/verdict.tsx';
import { Badge } from '../../ui/status.tsx';
import { classes, formatBytes } from '../../ui/text.ts';
import { useTask } from '../../ui/use-task.ts';
import type { TabProps } from './use-case.ts';

const groupName = (group: number) => `Result ${String.fromCharCode(65 + group)}`;

export default function CompareTab({ screen, onChange }: TabProps) {
  const { output, pending, late } = useTask('findings', 'compare', screen, 'background');
  if (!output) return <p className="padded muted">Running every strategy…</p>;
  const { summary, rows, differences, moreDifferences } = output;
  const groups = differences[0]?.values.map((_, group) => rows.filter((row) => row.group === group)) ?? [];
  return (
    <div className={classes('stack padded', late && 'stale')} aria-busy={pending}>
      <p>
        <strong>{summary}</strong>
      </p>
      <ul className="cards" aria-label="Strategies">
        {rows.map((row) => (
          <li key={row.strategy} className={classes('card', row.strategy === screen.strategy && 'current')}>
            <div className="row">
              <h3 className="spacer">
                <button type="button" className="link" onClick={() => onChange({ strategy: row.strategy })}>
                  {ABOUT[row.strategy].label}
                </button>
              </h3>
              {row.group !== undefined && <Badge>{groupName(row.group)}</Badge>}
              {'ran' in row && <VerdictBadge {...row.ran.verdict} />}
            </div>
            {'obstacle' in row && <Paragraph className="muted">{row.obstacle}</Paragraph>}
            {row.findings.map(({ kind, severity, title }) => (
              <p key={kind + title} className={`small tone-${severity}`}>
                <span className="finding-kind">{FINDING_LABELS[kind]}</span> <Prose>{title}</Prose>
              </p>
            ))}
            {'ran' in row && row.ran.sent && (
              <details open>
                <summary className="muted small">Sends {formatBytes(row.ran.sent.bytes)}</summary>
                <pre className="excerpt" tabIndex={0}>
                  {row.ran.sent.text}
                </pre>
              </details>
            )}
          </li>
        ))}
      </ul>
      {differences.length > 0 && (
        <table className="table">
          <caption>
            Where the results differ{moreDifferences > 0 && `, and ${moreDifferences} more fields`}
          </caption>
          <thead>
            <tr>
              <th scope="col">Field</th>
              {groups.map((members, group) => (
                <th key={group} scope="col">
                  {groupName(group)}: {members.map(({ strategy }) => ABOUT[strategy].label).join(', ')}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {differences.map(({ field, values }, index) => (
              <tr key={index}>
                <th scope="row">
                  <code className="wrap">{field}</code>
                </th>
                {values.map((value, group) => (
                  <td key={group}>
                    {value === undefined ? (
                      <span className="muted">absent</span>
                    ) : (
                      <pre className="wrap">{value}</pre>
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
