import { Fragment, useState, type ReactNode } from 'react';
import { Tabs } from './Tabs.tsx';

interface Tabbed {
  name: string;
  tab?: string;
  pane: ReactNode;
}

const tabOf = (slot: Tabbed) => slot.tab ?? slot.name;

export default function PaneTabs({ slots, firstTab }: { slots: Tabbed[]; firstTab?: string }) {
  const [chosen, choose] = useState(firstTab);
  const tabs = [...new Set(slots.map(tabOf))].map((name) => ({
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
