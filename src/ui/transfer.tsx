import { Check, Copy, Download, FolderOpen } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { notify } from '../state/notices.ts';
import { WholeFlags } from './Prose.tsx';
import { Button, type ButtonProps } from './Button.tsx';
import type { TakeFile } from './use-file-drop.ts';

/** False if the browser denies the clipboard. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * A `copyText` for a text that is not made yet. Call it during the click: WebKit refuses a write that
 * begins after it, and Firefox one that begins a few seconds later.
 */
export function reserveClipboard(): typeof copyText {
  let deliver: ((text: Blob) => void) | undefined;
  const coming = new Promise<Blob>((resolve) => (deliver = resolve));
  const write = () => navigator.clipboard.write([new ClipboardItem({ 'text/plain': coming })]);
  // In WebKit, Monaco begins such a write at every click, and only the last counts. A short timer is still the click.
  const written = new Promise((resolve) => setTimeout(resolve)).then(write).then(
    () => true,
    () => false,
  );
  return async (text) => {
    if (!deliver) return copyText(text);
    deliver(new Blob([text], { type: 'text/plain' }));
    deliver = undefined;
    return (await written) || copyText(text);
  };
}

export function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

export function CopyButton({ text, ...rest }: ButtonProps & { text: string }) {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = copied ? setTimeout(() => setCopied(false), 1500) : undefined;
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy() {
    if (await copyText(text)) return setCopied(true);
    notify({
      tone: 'error',
      message: 'The browser did not allow copying. Select the text and copy it, or download it.',
      action: { label: 'Download', run: () => download('patchbay.txt', text) },
    });
  }
  return (
    <>
      <Button icon={copied ? Check : Copy} onClick={() => void copy()} {...rest} />
      <span className="visually-hidden" aria-live="polite">
        {copied && 'Copied'}
      </span>
    </>
  );
}

export function DownloadButton({ name, text, ...rest }: ButtonProps & { name: string; text: string }) {
  return <Button icon={Download} onClick={() => download(name, text)} {...rest} />;
}

export function OpenFileButton({
  onFile,
  multiple,
  ...rest
}: ButtonProps & { onFile: TakeFile; multiple?: boolean }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={FolderOpen} onClick={() => input.current?.click()} {...rest} />
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          if (files[0]) onFile(files[0], files);
          // Otherwise choosing the same file again is no change.
          target.value = '';
        }}
      />
    </>
  );
}

/** A command or a few lines of code, with a copy button. */
export function Snippet({ text, label = 'Copy' }: { text: string; label?: string }) {
  return (
    <div className="snippet">
      <pre tabIndex={0}>
        <WholeFlags>{text}</WholeFlags>
      </pre>
      <CopyButton text={text} label={label} />
    </div>
  );
}
