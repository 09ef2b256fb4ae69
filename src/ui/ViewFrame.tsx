import { FilePlus2 } from 'lucide-react';
import { use, useEffect, type ReactNode } from 'react';
import { declareStock } from '../state/content.ts';
import { changeAs } from '../state/editing.ts';
import { Button } from './Button.tsx';
import { Menu, opening, Popover } from './Popover.tsx';
import { Prose } from './Prose.tsx';
import { StageContext, type ViewProps } from './stage.ts';

export interface Example<Inputs> {
  title: string;
  summary: string;
  inputs: Inputs;
}

/** Changes a view's inputs and says so, with an Undo. As with any change, text that it loses goes to Recent. */
export function changeWithUndo<Inputs>(
  { onChange }: ViewProps<Inputs>,
  change: Partial<Inputs>,
  message: string,
): void {
  changeAs({ message }, () => onChange(change));
}

/** Starts another case. With a `message`, what it replaces was the user's own, and is offered back. */
function openCase<Inputs>({ onChange }: ViewProps<Inputs>, inputs: Inputs, message?: string): void {
  changeAs({ opens: true, ...(message !== undefined && { keepsAll: true, message }) }, () =>
    onChange(inputs),
  );
}

interface ViewFrameProps<Inputs> extends ViewProps<Inputs> {
  examples: readonly Example<Inputs>[];
  /** The example on screen, while it is untouched. */
  example?: Example<Inputs>;
  blank: Inputs;
  /** What the view is for, said while no example speaks. */
  caption: string;
  /** Shown above the controls. */
  welcome?: ReactNode;
  controls: ReactNode;
  children: ReactNode;
}

/** What every view has above its panes: its controls, New, the examples and a line that says what is on screen. */
export function ViewFrame<Inputs extends object>({
  examples,
  example,
  blank,
  caption,
  welcome,
  controls,
  children,
  ...view
}: ViewFrameProps<Inputs>) {
  const { compact } = use(StageContext);
  useEffect(() => examples.forEach(({ inputs }) => declareStock(inputs)), [examples]);
  const open = (inputs: Inputs, message: string) => openCase(view, inputs, example ? undefined : message);
  const openExample = ({ inputs }: Example<Inputs>) => open(inputs, 'The example was opened.');
  return (
    <div className="view">
      {!compact && welcome}
      <div className="toolbar">
        {controls}
        {!compact && (
          <div className="row toolbar-end">
            <Button icon={FilePlus2} label="New" onClick={() => open(blank, 'The screen was cleared.')}>
              <span className="wide-only">New</span>
            </Button>
            <Popover name="Examples" button={{ children: opening('Examples') }}>
              {(close) => <Menu items={examples} close={close} onChoose={openExample} />}
            </Popover>
          </div>
        )}
      </div>
      {!compact && (
        <p className="caption">
          {example && <strong>{example.title}. </strong>}
          <Prose>{example?.summary ?? caption}</Prose>
        </p>
      )}
      {children}
    </div>
  );
}
