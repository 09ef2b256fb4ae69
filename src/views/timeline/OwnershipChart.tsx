import { useRef } from 'react';
import type { TimelineInputs } from '../../inputs/timeline.ts';
import { breakable } from '../../ui/breakable.tsx';
import { ownerCell, ownerHue } from '../../ui/editor/mark-classes.ts';
import { Pane } from '../../ui/Pane.tsx';
import { Prose } from '../../ui/Prose.tsx';
import { Manager } from '../../ui/run/legends.tsx';
import type { ViewProps } from '../../ui/stage.ts';
import { EmptyState } from '../../ui/status.tsx';
import { classes } from '../../ui/text.ts';
import { useTask } from '../../ui/use-task.ts';
import { useFollowing } from './use-following.ts';

/** More columns than this cannot be read at once, so the chart follows the step on screen. */
const MOST_COLUMNS = 40;

const UNTRACKED =
  'The object has no `managedFields`, so nobody owns anything until the first server-side apply. Paste it with `--show-managed-fields` for its real owners.';

export function OwnershipChart({ inputs, onChange }: ViewProps<TimelineInputs>) {
  const { output, late, pending } = useTask('timeline', 'chart', inputs, 'background');
  const { rows = [], managers = [], more = 0 } = output ?? {};
  const first = Math.max(inputs.live === '' ? 1 : 0, inputs.at - MOST_COLUMNS / 2);
  const columns = [...(rows[0]?.cells.keys() ?? [])].slice(first, first + MOST_COLUMNS);
  const chart = useRef<HTMLDivElement>(null);
  useFollowing(chart, 'thead .current', `${inputs.at} ${columns.join()}`);
  const legend = managers.map((name, index) => <Manager key={name} name={name} index={index} />);
  const footer = output && managers.length === 0 ? <Prose>{UNTRACKED}</Prose> : legend;
  const emptiness = output
    ? 'No step changes a field.'
    : 'Once there is an object, its fields and their owners appear here.';
  return (
    <Pane
      name="Ownership"
      hint={more > 0 ? `${more} more fields are not shown` : 'who owns each field after each step'}
      footer={footer}
    >
      {rows.length === 0 ? (
        <EmptyState>{pending ? 'Working it out…' : emptiness}</EmptyState>
      ) : (
        <div ref={chart} className={classes('scroll', late && 'stale')}>
          <table className="chart">
            <thead>
              <tr>
                <th scope="col">Field</th>
                {columns.map((at) => (
                  <th key={at} scope="col" className={classes(at === inputs.at && 'current')}>
                    <button
                      type="button"
                      className="link"
                      aria-label={`Step ${at}`}
                      onClick={() => onChange({ at })}
                    >
                      {at}
                    </button>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(({ holder, name, changedNow, cells }, row) => (
                <tr key={row} className={classes(changedNow && 'changed-now')}>
                  <th scope="row">
                    <code>
                      <span className="muted">{breakable(holder)}</span>
                      <wbr />
                      {name}
                    </code>
                    {changedNow && <span className="visually-hidden">, changed by this step</span>}
                  </th>
                  {columns.map((at) => {
                    const { value, owners = [] } = cells[at] ?? {};
                    const names = owners.map((owner) => managers[owner]).join(' and ') || 'nobody';
                    return (
                      <td key={at} className={classes(at === inputs.at && 'current')}>
                        {value !== undefined && (
                          <span
                            className={classes('holding', owners[0] !== undefined && ownerHue(owners[0]))}
                            title={`${value}, owned by ${names}`}
                          >
                            {owners.map((owner) => (
                              <span key={owner} className={`owner-chip ${ownerCell([owner])}`} aria-hidden />
                            ))}
                            <span className="holding-value">{value}</span>
                            <span className="visually-hidden">, owned by {names}</span>
                          </span>
                        )}
                      </td>
                    );
                  })}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </Pane>
  );
}
