import { FilePlus2 } from 'lucide-react';
import { use, type ReactNode } from 'react';
import { notify } from '../state/notices.ts';
import { Button } from './Button.tsx';
import { ExampleMenu } from './Popover.tsx';
import { Prose } from './Prose.tsx';
import { StageContext, type ViewProps } from './stage.ts';

export interface Example<Inputs> {
  title: string;
  summary: string;
  inputs: Inputs;
}

/** Changes a view's inputs, and offers the way back. */
export function changeWithUndo<Inputs>(
  { inputs, onChange }: ViewProps<Inputs>,
  change: Partial<Inputs>,
  message: string,
): void {
  onChange(change);
  notify({ message, action: { label: 'Undo', run: () => onChange(inputs) } });
}

interface ViewFrameProps<Inputs> extends ViewProps<Inputs> {
  examples: readonly Example<Inputs>[];
  /** The example on screen, while it is untouched. */
  example?: Example<Inputs>;
  blank: Inputs;
  /** What the view is for, said while no example speaks. */
  caption: string;
  controls: ReactNode;
  children: ReactNode;
}

/** What every view has above its panes: its controls, New, the examples and a line that says what is on screen. */
export function ViewFrame<Inputs>({
  examples,
  example,
  blank,
  caption,
  controls,
  children,
  ...view
}: ViewFrameProps<Inputs>) {
  const { compact } = use(StageContext);
  const open = (inputs: Inputs, message: string) =>
    example ? view.onChange(inputs) : changeWithUndo(view, inputs, message);
  return (
    <div className="view">
      <div className="toolbar">
        {controls}
        {!compact && (
          <div className="row toolbar-end">
            <Button icon={FilePlus2} onClick={() => open(blank, 'The screen was cleared.')}>
              New
            </Button>
            <ExampleMenu
              examples={examples}
              onChoose={({ inputs }) => open(inputs, 'The example replaced what you had here.')}
            />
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
