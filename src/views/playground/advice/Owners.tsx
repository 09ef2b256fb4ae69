import { Fragment, useMemo, useState } from 'react';
import type { Fix, Handover as Asked } from '../../../engine/internal.ts';
import type { PlaygroundInputs } from '../../../inputs/playground.ts';
import type { CaseScreen } from '../../../report/case.ts';
import type { FieldList, ShownCensus } from '../../../report/owner-census.ts';
import { Select } from '../../../ui/fields.tsx';
import { Pane } from '../../../ui/Pane.tsx';
import { Prose } from '../../../ui/Prose.tsx';
import { Manager } from '../../../ui/run/legends.tsx';
import { Snippet } from '../../../ui/transfer.tsx';
import type { ViewProps } from '../../../ui/stage.ts';
import { Banner } from '../../../ui/status.tsx';
import { classes } from '../../../ui/text.ts';
import { applyFix } from '../apply-fix.ts';
import type { CaseState } from '../use-case.ts';
import { Handover } from './Handover.tsx';
import './advice.css';

const OPEN_UP_TO = 6;

/** A long name breaks at its dots and brackets. */
function FieldName({ name }: { name: string }) {
  return (
    <code>
      {name.split(/(?=[.[])/).map((part, index) => (
        <Fragment key={index}>
          <wbr />
          {part}
        </Fragment>
      ))}
    </code>
  );
}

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
            <FieldName name={name} />
          </li>
        ))}
        {count > names.length && (
          <li className="muted">and {(count - names.length).toLocaleString('en')} more</li>
        )}
      </ul>
    </details>
  );
}

interface HoldingProps {
  census: ShownCensus;
  from: number;
  screen: CaseScreen;
  onShow: (change: Fix['change']) => void;
}

function Holding({ census: { holdings }, from, screen, onShow }: HoldingProps) {
  const [chosen, choose] = useState('');
  const holding = holdings[from];
  const ways = useMemo(() => {
    const all: { value: string; label: string; handover?: Asked }[] = [
      { value: '', label: 'Retire or fold…' },
      { value: 'forget', label: 'Retire it, and keep its fields', handover: { way: 'forget', from } },
    ];
    if (holdings[from]?.canEmpty)
      all.push({
        value: 'empty',
        label: 'Retire it, and remove what it alone keeps',
        handover: { way: 'empty', from },
      });
    for (const into of holdings[from]?.heirs ?? []) {
      const label = `Fold it into ${holdings[into]?.label}`;
      all.push({ value: label, label, handover: { way: 'fold', from, into } });
    }
    return all;
  }, [holdings, from]);
  if (!holding) return null;
  const { handover } = ways.find(({ value }) => value === chosen) ?? {};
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
        choices={ways}
        value={chosen}
        onChange={choose}
      />
      {handover && <Handover screen={screen} handover={handover} onShow={onShow} />}
    </li>
  );
}

/** Who owns what, for a Live that was pasted alone. */
export default function Owners({
  view,
  owning,
}: {
  view: ViewProps<PlaygroundInputs>;
  owning: CaseState['owning'];
}) {
  const { output: census, answered: screen, pending, late } = owning;
  if (!census || !screen) return null;
  const onShow = (change: Fix['change']) =>
    void applyFix(view, screen, change, 'The request is in Patch.', { detail: 'managed-fields' });
  const props = { census, screen, onShow };
  const { holdings, shared, unowned, defaults, command, isGuess } = census;
  return (
    <Pane name="Owners" hint="who has which fields of Live">
      <div className={classes('stack padded advice scrolls', late && 'stale')} inert={pending} tabIndex={0}>
        {command && (
          <>
            <p>
              <Prose>
                kubectl hides `managedFields` unless it is asked for them. Paste the output of this:
              </Prose>
            </p>
            <Snippet text={command} />
          </>
        )}
        {isGuess && !command && (
          <Banner tone="info">
            <p>
              Without its CRD, a list of this kind is assumed to be owned whole, unless a manager owns items
              of it.
            </p>
          </Banner>
        )}
        {!command && (
          <ul className="cards">
            {holdings.map(({ label }, from) => (
              <Holding key={`${from} ${label}`} {...props} from={from} />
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
