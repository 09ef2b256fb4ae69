import { Fragment, type ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';

type Row = { name: string; weight?: number; pane: ReactNode }[];

function PaneRow({ slots }: { slots: Row }) {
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

export function ResizableRows({ rows }: { rows: Row[] }) {
  return (
    <Group orientation="vertical">
      {rows.map((slots, index) => (
        <Fragment key={index}>
          {index > 0 && <Separator className="workspace-handle" aria-label="Resize the rows" />}
          <Panel minSize={110}>
            <PaneRow slots={slots} />
          </Panel>
        </Fragment>
      ))}
    </Group>
  );
}
