import type { Marking } from '../../engine/internal.ts';
import type { SchemaInputs } from '../../inputs/schema.ts';
import { openScene } from '../../state/editing.ts';
import { Button } from '../../ui/Button.tsx';
import { Checkbox, Select } from '../../ui/fields.tsx';
import { Pane } from '../../ui/Pane.tsx';
import { Paragraph } from '../../ui/Prose.tsx';
import type { ViewProps } from '../../ui/stage.ts';
import { Badge, Banner, EmptyState } from '../../ui/status.tsx';
import { classes } from '../../ui/text.ts';
import { usePicked } from '../../ui/use-picked.ts';
import { useTask } from '../../ui/use-task.ts';
import type { TaskOutput } from '../../worker/tasks.ts';
import { marked, markingAt } from './marking.ts';

const LABELS: Record<Marking['as'], string> = {
  atomic: 'atomic',
  set: 'set',
  granular: 'granular',
  map: 'map, by keys',
  inject: 'map, by an injected key',
  embed: 'embedded object',
};
const OUTCOMES = {
  merge: ['ok', 'Merge'],
  conflict: ['warning', 'Conflict'],
  overwrite: ['error', 'Overwrite'],
  refused: ['error', 'Refused'],
  rejected: ['error', 'Rejected'],
} as const;

type Trial = NonNullable<TaskOutput<'schema', 'whatIf'>>['before'];

const REPLACED = 'The two managers replaced the timeline that you had.';

function TrialCard({ title, trial }: { title: string; trial: Trial }) {
  if (!trial) return null;
  const { outcome, message, value, timeline } = trial;
  return (
    <li className="card" aria-label={title}>
      <div className="row">
        <h3 className="spacer">{title}</h3>
        <Badge tone={OUTCOMES[outcome][0]}>{OUTCOMES[outcome][1]}</Badge>
      </div>
      <Paragraph>{message}</Paragraph>
      {value && <code className="wrap small">{value}</code>}
      <span className="spacer" />
      {timeline && (
        <Button onClick={() => openScene({ view: 'timeline', inputs: timeline }, REPLACED)}>
          Open in Timeline
        </Button>
      )}
    </li>
  );
}

export function WhatIfPane({ inputs, onChange }: ViewProps<SchemaInputs>) {
  const subject = usePicked(inputs, ['source', 'pick', 'markings', 'version', 'field']);
  const { output, late } = useTask('schema', 'whatIf', subject);
  if (!output)
    return (
      <Pane name="What if">
        <EmptyState>
          Choose a list or map in Fields to see two managers each apply their own item to it.
        </EmptyState>
      </Pane>
    );
  const { place, choices, keys, before, after, caution, effect } = output;
  const marking = markingAt(inputs, place);
  const mark = (chosen?: Marking) => onChange(marked(inputs, place, chosen));
  const choose = (as: Marking['as'] | '') =>
    mark(
      as === '' ? undefined : as === 'map' ? { as, keys: keys.slice(0, 1).map(({ name }) => name) } : { as },
    );
  const select = (
    <Select
      bare
      label="Marker"
      value={marking?.as ?? ''}
      onChange={choose}
      choices={[
        { value: '' as const, label: 'as it is' },
        ...choices.map((value) => ({ value, label: LABELS[value] })),
      ]}
    />
  );
  return (
    <Pane name="What if" hint={place.field} actions={select}>
      {caution && (
        <Banner tone="warning">
          <Paragraph>{caution}</Paragraph>
        </Banner>
      )}
      <div className={classes('scroll stack padded', late && 'stale')} tabIndex={0}>
        {marking?.as === 'map' && (
          <div className="row" role="group" aria-label="Keys">
            <span className="muted">Keys</span>
            {keys.map(({ name }) => (
              <Checkbox
                key={name}
                label={name}
                value={marking.keys.includes(name)}
                onChange={(isKey) =>
                  mark({
                    as: 'map',
                    keys: isKey ? [...marking.keys, name] : marking.keys.filter((key) => key !== name),
                  })
                }
              />
            ))}
          </div>
        )}
        <ul className="cards trials">
          <TrialCard title={after ? 'Before' : 'Two managers apply their own item'} trial={before} />
          <TrialCard title="After" trial={after} />
        </ul>
        {effect && <p className="muted small">{effect}</p>}
      </div>
    </Pane>
  );
}
