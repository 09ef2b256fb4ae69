import { use, useEffect, useRef, type DOMAttributes, type ReactNode } from 'react';
import { LinkingContext } from './linking.tsx';
import { classes } from './text.ts';

export interface Slot {
  /** The pane's name, by which lessons ask for it. */
  name: string;
  /** On a phone, panes with the same tab are stacked in it. It defaults to the name. */
  tab?: string;
  /** It is typed into, so it leads its tab, and nothing that grows above it moves it. */
  isFirst?: boolean;
  /** Its share of the row's width, against the others' 1. */
  weight?: number;
  pane: ReactNode;
  /** The user has asked for this pane, so a phone turns to its tab. */
  isWanted?: boolean;
  /** It covers the other panes. */
  isEnlarged?: boolean;
  onFocus?: () => void;
  /** Listens to what happens in the pane. */
  handlers?: DOMAttributes<HTMLDivElement>;
}

/** The weight of a pane with nothing in it: room to say what to paste, and to paste it. */
export const STRIP = 0.22;

export interface RowsProps {
  rows: Slot[][];
  beforeLast?: ReactNode;
  /** The first row's editors show one line each. */
  isFolded?: boolean;
}

/** The last row holds the outcome, and gets more of the height. */
export const heightOf = (index: number, { rows, beforeLast }: RowsProps): number =>
  beforeLast && index === rows.length - 1 ? 1.45 : 1;

export function Cell({ name, weight, onFocus, handlers, pane }: Slot) {
  const cell = useRef<HTMLDivElement>(null);
  const asked = use(LinkingContext)?.asked;
  // Where the page scrolls, the last pane that was asked for ends up in sight.
  useEffect(() => {
    if (asked?.[name]) cell.current?.scrollIntoView({ block: 'nearest' });
  }, [asked, name]);
  return (
    <div
      ref={cell}
      className={classes('workspace-cell', weight === STRIP && 'strip')}
      onFocus={onFocus}
      {...handlers}
    >
      {pane}
    </div>
  );
}

/** The layout of `ResizableRows`, until that has loaded. */
export function FixedRows(props: RowsProps) {
  const { rows, beforeLast } = props;
  return rows.map((slots, index) => (
    <div key={index} className="workspace-band" style={{ flex: heightOf(index, props) }}>
      {index === rows.length - 1 && beforeLast}
      <div className="workspace-row">
        {slots.map((slot) => (
          <div key={slot.name} style={{ flex: 100 * (slot.weight ?? 1) }}>
            <Cell {...slot} />
          </div>
        ))}
      </div>
    </div>
  ));
}
