import { Fragment, use, useEffect, useRef, useState } from 'react';
import { LinkingContext } from './linking.tsx';
import type { Slot } from './rows.tsx';
import { Tabs } from './Tabs.tsx';

const tabOf = (slot: Slot) => slot.tab ?? slot.name;

export default function PaneTabs({ slots, firstTab }: { slots: Slot[]; firstTab?: string }) {
  const [chosen, choose] = useState(firstTab);
  const host = useRef<HTMLDivElement>(null);

  // Of the panes that have the lines asked for, the last is nearest to the outcome.
  const asked = use(LinkingContext)?.asked;
  const [followed, setFollowed] = useState(asked);
  if (asked !== followed) {
    setFollowed(asked);
    const holder = slots.findLast(({ name }) => asked?.[name]);
    if (holder) choose(tabOf(holder));
  }
  useEffect(() => {
    if (asked) host.current?.scrollIntoView();
  }, [asked]);

  const wanted = slots.find(({ isWanted }) => isWanted);
  const [turnedTo, setTurnedTo] = useState(wanted?.name);
  if (wanted?.name !== turnedTo) {
    setTurnedTo(wanted?.name);
    if (wanted) choose(tabOf(wanted));
  }

  const tabs = [...new Set(slots.map(tabOf))].map((name) => {
    const rankOf = (slot?: Slot) => (slot?.isFirst ? 2 : Number(slot?.name === name));
    const held = slots.filter((slot) => tabOf(slot) === name).toSorted((a, b) => rankOf(b) - rankOf(a));
    const isStacked = rankOf(held[0]) > 0 && held.length > 1;
    return {
      name,
      // The value becomes part of an element's id.
      value: name.replaceAll(/\W/g, '-'),
      // The second pane may begin below the first screen.
      label: isStacked ? held.map((slot) => slot.name).join(', ') : name,
      content: held.map((slot) => <Fragment key={slot.name}>{slot.pane}</Fragment>),
    };
  });
  const open = tabs.find(({ value, name }) => chosen === value || chosen === name) ?? tabs[0];
  return (
    <div ref={host} className="pane-tabs">
      {open && <Tabs label="Panes" tabs={tabs} value={open.value} onChange={choose} />}
    </div>
  );
}
