import { useState, type DragEvent } from 'react';
import { flushSync } from 'react-dom';

/** `all` has every file or folder that came with the first. */
export type TakeFile = (file: File, all: readonly (File | FileSystemEntry)[]) => void;

/** Handlers that make an element take a dropped file, before anything inside it can. */
export function useFileDrop(onFile?: TakeFile) {
  const [dragging, setDragging] = useState(false);
  const accept = (event: DragEvent) => {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    // The cover must lie under the pointer at once: a drop on a line that Monaco has drawn again is lost.
    flushSync(() => setDragging(true));
  };
  const handlers = onFile && {
    onDragEnterCapture: accept,
    onDragOverCapture: accept,
    onDragLeave({ currentTarget, relatedTarget }: DragEvent) {
      if (!currentTarget.contains(relatedTarget as Node | null)) setDragging(false);
    },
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
