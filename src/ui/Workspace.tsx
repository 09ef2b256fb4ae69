import { Fragment, use, useState, type ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { StageContext, useIsNarrow } from './stage.ts';
import { Tabs } from './Tabs.tsx';

export interface Slot {
  /** The pane's name, by which lessons ask for it. */
  name: string;
  /** On a phone, panes with the same tab are stacked in it. It defaults to the name. */
  tab?: string;
  /** Its share of the row's width, against the others' 1. */
  weight?: number;
  pane: ReactNode;
}

const tabOf = (slot: Slot) => slot.tab ?? slot.name;

function PaneTabs({ slots, firstTab }: { slots: Slot[]; firstTab?: string }) {
  const names = [...new Set(slots.map(tabOf))];
  const [chosen, choose] = useState(firstTab);
  const tabs = names.map((name) => ({
    // The value becomes part of an element's id.
    value: name.replaceAll(/\W/g, '-'),
    label: name,
    content: slots
      .filter((slot) => tabOf(slot) === name)
      .map((slot) => <Fragment key={slot.name}>{slot.pane}</Fragment>),
  }));
  const open = tabs.find(({ value, label }) => chosen === value || chosen === label) ?? tabs[0];
  return open && <Tabs label="Panes" tabs={tabs} value={open.value} onChange={choose} />;
}

function PaneRow({ slots }: { slots: Slot[] }) {
  const total = slots.reduce((sum, { weight = 1 }) => sum + weight, 0);
  return (
    <Group>
      {slots.map(({ name, weight = 1, pane }, index) => (
        <Fragment key={name}>
          {index > 0 && <Separator className="workspace-handle" aria-label={`Resize ${name}`} />}
          <Panel className="workspace-cell" defaultSize={`${(100 * weight) / total}%`} minSize={160}>
            {pane}
          </Panel>
        </Fragment>
      ))}
    </Group>
  );
}

/** The panes of a lesson's step get as much room each as two rows allow. */
function balanced(slots: Slot[]): Slot[][] {
  const firstRow = slots.length <= 2 ? 2 : Math.ceil(slots.length / 2);
  return [slots.slice(0, firstRow), slots.slice(firstRow)];
}

/** Rows of resizable panes; on a phone, tabs that open on `firstTab`. */
export function Workspace({ rows, firstTab }: { rows: (Slot | false)[][]; firstTab?: string }) {
  const { panes } = use(StageContext);
  const narrow = useIsNarrow();
  const present = rows.map((row) => row.filter((slot) => slot !== false));
  const staged = present.flat().filter(({ name }) => panes?.includes(name));
  const shown = (staged.length > 0 ? balanced(staged) : present).filter((row) => row.length > 0);
  if (narrow) {
    return (
      <div className="workspace narrow">
        <PaneTabs slots={shown.flat()} firstTab={firstTab} />
      </div>
    );
  }
  return (
    <div className="workspace">
      <Group orientation="vertical">
        {shown.map((slots, index) => (
          <Fragment key={index}>
            {index > 0 && <Separator className="workspace-handle" aria-label="Resize the rows" />}
            <Panel minSize={110}>
              <PaneRow slots={slots} />
            </Panel>
          </Fragment>
        ))}
      </Group>
    </div>
  );
}
