import { createElement, lazy, Suspense, use, useState, type ReactNode } from 'react';
import { deferred } from './deferred.ts';
import { FixedRows, STRIP, type Slot } from './rows.tsx';
import { StageContext, SubjectContext, useIsNarrow, useIsShort } from './stage.ts';
import { classes } from './text.ts';

const PaneTabs = lazy(() => import('./PaneTabs.tsx'));
const useResizable = deferred(() => import('./ResizableRows.tsx'));

/** The panes of a lesson's step get as much room each as two rows allow. */
function balanced(slots: Slot[]): Slot[][] {
  const equal = slots.map((slot) => ({ ...slot, weight: 1 }));
  const firstRow = slots.length <= 2 ? 2 : Math.ceil(slots.length / 2);
  return [equal.slice(0, firstRow), equal.slice(firstRow)];
}

/** A pane that is emptied does not shrink under the cursor: it waits until the focus moves on. */
function useHeldOpen(rows: Slot[][]) {
  const [focus, setFocus] = useState<{ name: string; weight?: number }>();
  const focused = rows.flat().find(({ name }) => name === focus?.name);
  const weight = focused?.weight ?? 1;
  if (focused && weight !== STRIP && weight !== focus?.weight) setFocus({ name: focused.name, weight });
  const held = (slot: Slot): Slot => ({
    ...slot,
    weight: slot === focused && weight === STRIP ? (focus?.weight ?? STRIP) : slot.weight,
    onFocus: () => slot !== focused && setFocus({ name: slot.name }),
  });
  return rows.map((row) => row.map(held));
}

interface WorkspaceProps {
  rows: (Slot | false)[][];
  /** The Answer line: before the last row, or on top where the screen is small. A lesson asks for it by name. */
  answer?: ReactNode;
  /** A column left of all rows. */
  aside?: Slot | false;
  /** The first row's editors show one line each. */
  isFolded?: boolean;
  firstTab?: string;
}

/** Rows of resizable panes; on a phone, tabs that open on `firstTab`. Where they lack room, the page scrolls. */
export function Workspace({ rows, answer, aside, isFolded, firstTab }: WorkspaceProps) {
  const { panes } = use(StageContext);
  const subject = use(SubjectContext);
  const [narrow, short] = [useIsNarrow(), useIsShort()];
  const Rows = useResizable()?.ResizableRows ?? FixedRows;
  const present = rows.map((row) => row.filter((slot) => slot !== false));
  const staged = present.flat().filter(({ name }) => panes?.includes(name));
  const shown = useHeldOpen((staged.length > 0 ? balanced(staged) : present).filter((row) => row.length > 0));
  const line = (staged.length === 0 || panes?.includes('Answer')) && answer;
  if (narrow)
    return (
      <div className="workspace narrow">
        {line}
        <Suspense>
          <PaneTabs key={subject} slots={[...(aside ? [aside] : []), ...shown.flat()]} firstTab={firstTab} />
        </Suspense>
      </div>
    );
  return (
    <div className="workspace">
      {short && line}
      <div
        className={classes(
          'workspace-room',
          isFolded ? 'folded' : `rows-${shown.length}`,
          !short && Boolean(line) && 'with-answer',
        )}
      >
        {aside && <div className="workspace-cell workspace-aside">{aside.pane}</div>}
        <div
          className={classes(
            'workspace-rows',
            shown.flat().some(({ isEnlarged }) => isEnlarged) && 'with-enlarged',
          )}
        >
          <div>{createElement(Rows, { rows: shown, beforeLast: !short && line, isFolded })}</div>
        </div>
      </div>
    </div>
  );
}
