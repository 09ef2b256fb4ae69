import { useState, type DragEvent } from 'react';

/** Handlers that make an element take a dropped file, before anything inside it can. */
export function useFileDrop(onFile?: (file: File) => void) {
  const [dragging, setDragging] = useState(false);
  const handlers = onFile && {
    onDragOverCapture(event: DragEvent) {
      if (!event.dataTransfer.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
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
  return { dragging, handlers };
}
