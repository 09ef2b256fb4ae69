import { useState, type DragEvent, type ReactNode } from 'react';
import { classes } from './text.ts';

export interface PaneProps {
  /** The region's accessible name, and its heading. */
  name: string;
  badges?: ReactNode;
  hint?: string;
  actions?: ReactNode;
  footer?: ReactNode;
  onFile?: (file: File) => void;
  children: ReactNode;
}

export function Pane({ name, badges, hint, actions, footer, onFile, children }: PaneProps) {
  const [dragging, setDragging] = useState(false);
  const carriesFile = (event: DragEvent) => event.dataTransfer.types.includes('Files');
  const dropping = onFile && {
    onDragOverCapture(event: DragEvent) {
      if (!carriesFile(event)) return;
      event.preventDefault();
      setDragging(true);
    },
    onDragLeave: () => setDragging(false),
    onDropCapture(event: DragEvent) {
      const [file] = event.dataTransfer.files;
      setDragging(false);
      if (!file) return;
      event.preventDefault();
      event.stopPropagation();
      onFile(file);
    },
  };
  return (
    <section className={classes('pane', dragging && 'drop-target')} aria-label={name} {...dropping}>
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
