import { Fragment, useEffect, useId, useRef } from 'react';
import { Group, Panel, Separator, useGroupRef } from 'react-resizable-panels';
import { Cell, heightOf, STRIP, type RowsProps, type Slot } from './rows.tsx';

/** In pixels, as in the style sheet. */
const NARROWEST = 136;

function percentages(weights: number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => (100 * weight) / total);
}

/** Widths follow the weights. Once the user has dragged them, only a strip that opens or closes moves them. */
function PaneRow({ slots }: { slots: Slot[] }) {
  const [group, prefix] = [useGroupRef(), useId()];
  const widths = percentages(slots.map(({ weight = 1 }) => weight));
  const idOf = (name: string) => prefix + name.replaceAll(/\W/g, '-');
  const layout = JSON.stringify(Object.fromEntries(slots.map(({ name }, at) => [idOf(name), widths[at]])));
  const strips = String(slots.map(({ weight }) => weight === STRIP));
  const draggedWith = useRef<string>(undefined);
  useEffect(() => {
    // The group learns of a new panel a render later.
    const frame = requestAnimationFrame(() => {
      if (draggedWith.current !== strips) group.current?.setLayout(JSON.parse(layout));
    });
    return () => cancelAnimationFrame(frame);
  }, [group, layout, strips]);
  return (
    <Group
      groupRef={group}
      className="workspace-group"
      onLayoutChanged={(_, { isUserInteraction }) => {
        if (isUserInteraction) draggedWith.current = strips;
      }}
    >
      {slots.map((slot, index) => (
        <Fragment key={slot.name}>
          {index > 0 && <Separator className="workspace-handle" aria-label={`Resize ${slot.name}`} />}
          <Panel id={idOf(slot.name)} defaultSize={`${widths[index]}%`} minSize={NARROWEST}>
            <Cell {...slot} />
          </Panel>
        </Fragment>
      ))}
    </Group>
  );
}

export function ResizableRows(props: RowsProps) {
  const { rows, beforeLast, isFolded } = props;
  const heights = percentages(rows.map((_, index) => heightOf(index, props)));
  return (
    <Group className="workspace-bands" orientation="vertical" disabled={isFolded}>
      {rows.map((slots, index) => (
        <Fragment key={index}>
          {index > 0 && <Separator className="workspace-handle" aria-label="Resize the rows" />}
          <Panel className="workspace-band" defaultSize={`${heights[index]}%`} minSize={110}>
            {index === rows.length - 1 && beforeLast}
            <PaneRow slots={slots} />
          </Panel>
        </Fragment>
      ))}
    </Group>
  );
}
