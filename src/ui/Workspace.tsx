import { lazy, Suspense, use, type ReactNode } from 'react';
import { deferred } from './deferred.ts';
import { StageContext, useIsNarrow } from './stage.ts';

export interface Slot {
  /** The pane's name, by which lessons ask for it. */
  name: string;
  /** On a phone, panes with the same tab are stacked in it. It defaults to the name. */
  tab?: string;
  /** Its share of the row's width, against the others' 1. */
  weight?: number;
  pane: ReactNode;
}

const PaneTabs = lazy(() => import('./PaneTabs.tsx'));
const useResizable = deferred(() => import('./ResizableRows.tsx'));

/** The same layout, until it can be resized. */
function FixedRows({ rows }: { rows: Slot[][] }) {
  return rows.map((slots, index) => (
    <div key={index} className="workspace-row">
      {slots.map(({ name, weight = 1, pane }) => (
        <div key={name} className="workspace-cell" style={{ flex: weight }}>
          {pane}
        </div>
      ))}
    </div>
  ));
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
  const resizable = useResizable();
  const present = rows.map((row) => row.filter((slot) => slot !== false));
  const staged = present.flat().filter(({ name }) => panes?.includes(name));
  const shown = (staged.length > 0 ? balanced(staged) : present).filter((row) => row.length > 0);
  if (narrow)
    return (
      <div className="workspace narrow">
        <Suspense>
          <PaneTabs slots={shown.flat()} firstTab={firstTab} />
        </Suspense>
      </div>
    );
  return (
    <div className="workspace">
      {resizable ? <resizable.ResizableRows rows={shown} /> : <FixedRows rows={shown} />}
    </div>
  );
}
