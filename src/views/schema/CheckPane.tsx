import type { ListCounts } from '../../engine/internal.ts';
import type { SchemaInputs } from '../../inputs/schema.ts';
import { Button } from '../../ui/Button.tsx';
import { Pane } from '../../ui/Pane.tsx';
import { Prose } from '../../ui/Prose.tsx';
import { FindingCard } from '../../ui/run/findings.tsx';
import type { ViewProps } from '../../ui/stage.ts';
import { Badge, EmptyState } from '../../ui/status.tsx';
import { classes } from '../../ui/text.ts';
import type { TaskOutput } from '../../worker/tasks.ts';
import { marked } from './marking.ts';

const SEVERITIES = {
  rejected: ['error', 'Rejected'],
  'breaks-apply': ['warning', 'Breaks apply'],
  advice: ['info', 'Advice'],
} as const;
const COLUMNS = {
  singletons: 'Singleton lists',
  objectLists: 'Object lists',
  sets: 'Sets',
  maps: 'Maps',
  sensitive: 'Sensitive',
} as const;

interface Provider {
  parts: { name: string; counts?: ListCounts }[];
  totals?: ListCounts;
}

function Counts({ name, provider: { parts, totals } }: { name: string; provider: Provider }) {
  const rows = [
    { name, counts: parts.find((part) => part.name === name)?.counts },
    { name: `All ${parts.length.toLocaleString('en')} resources`, counts: totals },
  ];
  const keys = Object.keys(COLUMNS) as (keyof ListCounts)[];
  return (
    <table className="table small" aria-label="Counts">
      <thead>
        <tr>
          <th scope="col">Resource</th>
          {keys.map((key) => (
            <th key={key} scope="col">
              {COLUMNS[key]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.name}>
            <th scope="row" className="wrap">
              {row.name}
            </th>
            {keys.map((key) => (
              <td key={key}>{row.counts?.[key].toLocaleString('en')}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface CheckPaneProps extends ViewProps<SchemaInputs> {
  checked?: TaskOutput<'schema', 'check'>;
  late: boolean;
  provider?: Provider;
}

export function CheckPane({ inputs, onChange, checked, late, provider }: CheckPaneProps) {
  const { findings = [], more = 0, terraform, id, versions = [] } = checked ?? {};
  return (
    <Pane
      name="Check"
      hint="the markers, with your changes"
      badges={
        findings[0] && <Badge tone={SEVERITIES[findings[0].severity][0]}>{findings.length + more}</Badge>
      }
    >
      {id === undefined ? (
        <EmptyState>Faults in the markers, and advice, appear here.</EmptyState>
      ) : (
        <div className={classes('scroll', late && 'stale')} tabIndex={0}>
          {terraform && <Counts name={terraform.name} provider={provider ?? terraform} />}
          <ul className="findings">
            {terraform?.unsupported.map((what) => (
              <FindingCard
                key={what}
                tone="error"
                message={`${what}, so upjet cannot generate this resource.`}
              />
            ))}
            {findings.length === 0 && (
              <FindingCard
                tone="ok"
                message="The server accepts these markers, and there is nothing to advise."
              />
            )}
            {findings.map(({ severity, field, target, version, message, lines, suggestions }, index) => (
              <FindingCard
                key={index}
                tone={SEVERITIES[severity][0]}
                kind={SEVERITIES[severity][1]}
                title={`\`${field || 'the root'}\`${versions.length > 1 ? ` in ${version}` : ''}`}
                message={message}
                lines={lines}
              >
                {suggestions.map(({ marking, label }) => (
                  <Button
                    key={label}
                    onClick={() => onChange(marked(inputs, { of: id, version, field: target }, marking))}
                  >
                    <span>
                      <Prose>{`Try ${label}`}</Prose>
                    </span>
                  </Button>
                ))}
              </FindingCard>
            ))}
            {more > 0 && <FindingCard tone="neutral" message={`${more} more are not shown.`} />}
          </ul>
        </div>
      )}
    </Pane>
  );
}
