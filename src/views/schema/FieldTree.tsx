import { ChevronDown, ChevronRight } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { SchemaInputs } from '../../inputs/schema.ts';
import { Button } from '../../ui/Button.tsx';
import { Pane } from '../../ui/Pane.tsx';
import { Prose } from '../../ui/Prose.tsx';
import type { ViewProps } from '../../ui/stage.ts';
import { Badge, EmptyState } from '../../ui/status.tsx';
import { classes } from '../../ui/text.ts';
import { useTask } from '../../ui/use-task.ts';

export function FieldTree({ inputs, onChange, kind }: ViewProps<SchemaInputs> & { kind?: string }) {
  const [toggled, setToggled] = useState<string[]>([]);
  const request = useMemo(() => ({ inputs, toggled }), [inputs, toggled]);
  const { output, late } = useTask('schema', 'tree', request);
  const { rows = [], more = 0, isFiltered } = output ?? {};
  const toggle = (field: string) =>
    setToggled(toggled.includes(field) ? toggled.filter((other) => other !== field) : [...toggled, field]);
  const search = (
    <input
      className="input"
      type="search"
      aria-label="Search the fields"
      placeholder="Search"
      value={inputs.search}
      onChange={({ target }) => onChange({ search: target.value })}
    />
  );
  const footer = [
    !inputs.builtIn && 'Strategic merge is refused for custom resources.',
    more > 0 && `${more} more fields are not shown. Search to narrow them.`,
  ]
    .filter(Boolean)
    .join(' ');
  return (
    <Pane
      name="Fields"
      hint={`${kind ? `of ${kind}: ` : ''}how each list and map merges`}
      actions={search}
      footer={footer}
    >
      {rows.length === 0 ? (
        <EmptyState>
          {isFiltered ? `No field of ${kind} matches.` : 'The fields appear here once there is a schema.'}
        </EmptyState>
      ) : (
        <div className={classes('scroll', late && 'stale')} tabIndex={0}>
          <table className="table field-tree">
            <thead>
              <tr>
                <th scope="col">Field</th>
                <th scope="col">Merge patch</th>
                {inputs.builtIn && <th scope="col">Strategic merge</th>}
                <th scope="col">Server-side apply</th>
              </tr>
            </thead>
            <tbody>
              {rows.map(({ field, target, name, depth, type, hasChildren, isOpen, merging }) => (
                <tr key={field} className={classes(target === inputs.field && 'current')}>
                  <th scope="row">
                    <div style={{ paddingLeft: `${depth + Number(!hasChildren && !isFiltered) * 1.75}rem` }}>
                      {hasChildren && (
                        <Button
                          icon={isOpen ? ChevronDown : ChevronRight}
                          label={`Fields of ${field}`}
                          aria-expanded={isOpen}
                          onClick={() => toggle(field)}
                        />
                      )}
                      {merging && target && !field.startsWith('metadata') ? (
                        <button type="button" className="link" onClick={() => onChange({ field: target })}>
                          <code className="wrap">{name}</code>
                        </button>
                      ) : (
                        <code className="wrap">{name}</code>
                      )}
                      <span className="muted small">{type}</span>
                      {merging?.disagree && <Badge tone="warning">disagree</Badge>}
                    </div>
                  </th>
                  {[merging?.mergePatch, ...(inputs.builtIn ? [merging?.strategic] : []), merging?.apply].map(
                    (how = '', column) => (
                      <td
                        key={column}
                        className={classes(
                          !how.startsWith('merged by') && !how.startsWith('merged as') && 'muted',
                        )}
                      >
                        <Prose>{how}</Prose>
                      </td>
                    ),
                  )}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </Pane>
  );
}
