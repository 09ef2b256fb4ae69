import { Popover } from 'radix-ui';
import type { ReactNode } from 'react';

export default function PopoverPanel(props: {
  name: string;
  anchor: HTMLElement;
  onClose: () => void;
  children: ReactNode;
}) {
  const { anchor } = props;
  return (
    <Popover.Root open onOpenChange={props.onClose}>
      <Popover.Anchor virtualRef={{ current: anchor }} />
      <Popover.Portal>
        <Popover.Content
          className="popover"
          aria-label={props.name}
          align="end"
          sideOffset={6}
          collisionPadding={8}
          // The button closes the panel itself; closing here too would make it reopen.
          onInteractOutside={(event) => {
            if (event.target instanceof Node && anchor.contains(event.target)) event.preventDefault();
          }}
          onCloseAutoFocus={() => {
            if (document.activeElement === document.body) anchor.focus();
          }}
        >
          {props.children}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
