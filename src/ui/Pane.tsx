import type { ReactNode } from 'react';
import { classes } from './text.ts';
import { useFileDrop, type TakeFile } from './use-file-drop.ts';

export interface PaneProps {
  /** The region's accessible name, and its heading. */
  name: string;
  badges?: ReactNode;
  hint?: string;
  actions?: ReactNode;
  footer?: ReactNode;
  onFile?: TakeFile;
  children: ReactNode;
}

export function Pane({ name, badges, hint, actions, footer, onFile, children }: PaneProps) {
  const { dragging, handlers } = useFileDrop(onFile);
  return (
    <section className={classes('pane', dragging && 'drop-target')} aria-label={name} {...handlers}>
      <div className="pane-header">
        <h2>{name}</h2>
        {badges}
        <span className="pane-hint truncate" title={hint}>
          {hint}
        </span>
        <div className="pane-actions">{actions}</div>
      </div>
      {children}
      <div className="pane-footer">{footer}</div>
    </section>
  );
}
