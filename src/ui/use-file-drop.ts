import { useState, type DragEvent } from 'react';

/** `all` has every file or folder that came with the first. */
export type TakeFile = (file: File, all: readonly (File | FileSystemEntry)[]) => void;

/** Handlers that make an element take a dropped file, before anything inside it can. */
export function useFileDrop(onFile?: TakeFile) {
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
      const items = [...event.dataTransfer.items];
      onFile(
        file,
        items.flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []),
      );
    },
  };
  return { dragging, handlers };
}
