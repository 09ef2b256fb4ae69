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
  /** Called during the click. */
  onOpen?: () => void;
  children: ReactNode | ((close: () => void) => ReactNode);
}

export function Popover({ name, button, onOpen, children }: PopoverProps) {
  const [anchor, setAnchor] = useState<HTMLButtonElement>();
  const close = () => setAnchor(undefined);
  return (
    <>
      <Button
        {...button}
        aria-haspopup="dialog"
        aria-expanded={anchor !== undefined}
        onClick={({ currentTarget }) => {
          if (anchor) return close();
          onOpen?.();
          setAnchor(currentTarget);
        }}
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

export function Menu<T extends { title: string; summary: string; isCurrent?: boolean }>(props: {
  items: readonly T[];
  onChoose: (item: T) => void;
  close: () => void;
}) {
  const choose = (item: T) => {
    props.close();
    props.onChoose(item);
  };
  return (
    <ul className="menu">
      {props.items.map((item) => (
        <li key={item.title}>
          <button
            type="button"
            className="list-button"
            aria-current={item.isCurrent}
            onClick={() => choose(item)}
          >
            <strong>{item.title}</strong>
            <span className="muted small">
              <Prose>{item.summary}</Prose>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
