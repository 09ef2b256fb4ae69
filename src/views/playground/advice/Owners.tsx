import { jsonEqual } from '../../../engine/internal.ts';
import type { PlaygroundInputs } from '../../../inputs/playground.ts';
import type { FieldList, ShownOwners } from '../../../report/owner-summary.ts';
import { breakable } from '../../../ui/breakable.tsx';
import { Select } from '../../../ui/fields.tsx';
import { Pane } from '../../../ui/Pane.tsx';
import { Paragraph } from '../../../ui/Prose.tsx';
import { Manager } from '../../../ui/run/legends.tsx';
import { Snippet } from '../../../ui/transfer.tsx';
import type { ViewProps } from '../../../ui/stage.ts';
import { Banner } from '../../../ui/status.tsx';
import { classes } from '../../../ui/text.ts';
import type { CaseState, TabProps } from '../use-case.ts';
import { Handover } from './Handover.tsx';
import './advice.css';

const OPEN_UP_TO = 6;

function Fields({
  title,
  fields: { count, names },
  open,
}: {
  title: string;
  fields: FieldList;
  open?: boolean;
}) {
  if (count === 0) return null;
  return (
    <details open={open && count <= OPEN_UP_TO}>
      <summary>{`${title} (${count.toLocaleString('en')})`}</summary>
      <ul className="field-names">
        {names.map((name) => (
          <li key={name}>
            <code>{breakable(name)}</code>
          </li>
        ))}
        {count > names.length && (
          <li className="muted">and {(count - names.length).toLocaleString('en')} more</li>
        )}
      </ul>
    </details>
  );
}

function Holding({ holding, ...view }: TabProps & { holding: ShownOwners['holdings'][number] }) {
  const ways = holding.ways.map(({ handover, title }) => ({
    value: handover.way === 'fold' ? title : handover.way,
    label: title,
    handover,
  }));
  const { handover, value: chosen = '' } =
    ways.find((way) => jsonEqual(way.handover, view.inputs.handover)) ?? {};
  return (
    <li className={classes('card', handover && 'whole-row')}>
      <h3>
        <Manager name={holding.manager || 'no name'} index={holding.colour} />
      </h3>
      <p className="muted small">{holding.how}</p>
      <Fields title="It alone keeps alive" fields={holding.keepsAlive} open />
      {holding.keepsAlive.count === 0 && <p>It keeps nothing alive by itself.</p>}
      <Fields title="All its fields" fields={holding.fields} />
      <Select
        bare
        label={`Retire or fold ${holding.label}`}
        choices={[{ value: '', label: 'Retire or fold…' }, ...ways]}
        value={chosen}
        onChange={(picked) =>
          view.onChange({ handover: ways.find(({ value }) => value === picked)?.handover ?? null })
        }
      />
      {handover && <Handover {...view} handover={handover} />}
    </li>
  );
}

/** Who owns what, for a Live that was pasted alone. */
export default function Owners({ owning, ...view }: ViewProps<PlaygroundInputs> & Pick<CaseState, 'owning'>) {
  const { output: summary, answered: screen, pending, late } = owning;
  if (!summary || !screen) return null;

  const { holdings, shared, unowned, defaults, command, isGuess } = summary;
  return (
    <Pane name="Owners" hint="who has which fields of Live">
      <div className={classes('stack padded advice scroll', late && 'stale')} inert={pending} tabIndex={0}>
        {command && (
          <>
            <Paragraph>
              kubectl hides `managedFields` unless it is asked for them. Paste the output of this:
            </Paragraph>
            <Snippet text={command} />
          </>
        )}
        {isGuess && !command && (
          <Banner tone="info">
            Without its CRD, a list of this kind is assumed to be owned whole, unless a manager owns items of
            it.
          </Banner>
        )}
        {!command && (
          <ul className="cards">
            {holdings.map((holding, from) => (
              <Holding key={`${from} ${holding.label}`} {...view} screen={screen} holding={holding} />
            ))}
            <li className="card">
              <h3>Shared and unowned</h3>
              {shared.map(({ owners, fields }) => (
                <Fields
                  key={owners.join()}
                  title={`Shared by ${owners.map((owner) => holdings[owner]?.label).join(' and ')}`}
                  fields={fields}
                  open
                />
              ))}
              {shared.length === 0 && <p>No field has two owners.</p>}
              <Fields title="No owner, so no apply removes them" fields={unowned} open />
              <Fields title="No owner, and at their default" fields={defaults} />
            </li>
          </ul>
        )}
      </div>
    </Pane>
  );
}
