import { ChevronDown } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { Button, type ButtonProps } from './Button.tsx';
import { Prose } from './Prose.tsx';

// Positioning and focus handling are not needed to read the first patch.
const PopoverPanel = lazy(() => import('./PopoverPanel.tsx'));

interface PopoverProps {
  /** Names the panel. */
  name: string;
  button: ButtonProps;
  children: ReactNode | ((close: () => void) => ReactNode);
}

export function Popover({ name, button, children }: PopoverProps) {
  const [anchor, setAnchor] = useState<HTMLButtonElement>();
  const close = () => setAnchor(undefined);
  return (
    <>
      <Button
        {...button}
        aria-haspopup="dialog"
        aria-expanded={anchor !== undefined}
        onClick={({ currentTarget }) => setAnchor(anchor ? undefined : currentTarget)}
      />
      {anchor && (
        <Suspense>
          <PopoverPanel name={name} anchor={anchor} onClose={close}>
            {typeof children === 'function' ? children(close) : children}
          </PopoverPanel>
        </Suspense>
      )}
    </>
  );
}

/** The content of a button that opens something. */
export const opening = (label: ReactNode) => (
  <>
    {label}
    <ChevronDown aria-hidden />
  </>
);

export function ExampleMenu<T extends { title: string; summary: string }>(props: {
  examples: readonly T[];
  onChoose: (example: T) => void;
}) {
  return (
    <Popover name="Examples" button={{ children: opening('Examples') }}>
      {(close) => (
        <ul className="menu">
          {props.examples.map((example) => (
            <li key={example.title}>
              <button
                type="button"
                onClick={() => {
                  close();
                  props.onChoose(example);
                }}
              >
                <strong>{example.title}</strong>
                <span className="muted small">
                  <Prose>{example.summary}</Prose>
                </span>
              </button>
            </li>
          ))}
        </ul>
      )}
    </Popover>
  );
}
