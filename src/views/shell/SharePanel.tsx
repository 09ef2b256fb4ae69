import { use, useEffect, useMemo, useRef, useState } from 'react';
import { linkTo } from '../../state/link.ts';
import { openSavedFile } from '../../state/navigation.ts';
import { writeSavedFile } from '../../state/saved-file.ts';
import type { Scene, ViewId } from '../../state/scene.ts';
import { useWorkbench } from '../../state/store.ts';
import { useRedacted } from '../../ui/redaction.tsx';
import { Banner } from '../../ui/status.tsx';
import { CopyButton, DownloadButton, OpenFileButton, type copyText } from '../../ui/transfer.tsx';
import { loadView } from '../registry.ts';
import { embedHeight } from './embed-height.ts';

/** Several chat tools cut or refuse a message at about this length. */
const LONGEST_CHAT_LINK = 4000;

const iframeFor = (scene: Scene) =>
  `<iframe src="${linkTo(scene, { embed: true }).replaceAll('"', '%22')}" title="Patchbay" width="100%" height="${embedHeight(scene)}" style="border: 0" allow="clipboard-write"></iframe>`;

export default function SharePanel({ view, copy }: { view: ViewId; copy: typeof copyText }) {
  const { opening } = use(loadView(view));
  const { scene, control } = useRedacted(view, useWorkbench((state) => state.inputs[view]) ?? opening);
  const link = useMemo(() => scene && linkTo(scene), [scene]);
  const [copied, setCopied] = useState<string | false>();
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (link)
      void copy(link).then((done) => (done ? setCopied(link) : (setCopied(false), field.current?.select())));
  }, [link, copy]);
  const status =
    copied === false
      ? 'The browser did not allow copying. Copy the link from here.'
      : copied && copied === link
        ? 'The link is copied. It holds what is on this screen, and none of it reaches a server.'
        : 'Making the link…';
  return (
    <div className="stack">
      <div className="row">
        <input
          ref={field}
          className="input spacer"
          aria-label="Link"
          readOnly
          value={link ?? ''}
          onFocus={({ target }) => target.select()}
        />
        <CopyButton text={link ?? ''} disabled={!link}>
          Copy
        </CopyButton>
      </div>
      <p className="muted small" role="status">
        {status}
      </p>
      {control}
      {link && link.length > LONGEST_CHAT_LINK && (
        <Banner tone="warning">
          <p>
            This link has {link.length.toLocaleString('en')} characters, and chat tools may cut it short. A
            file is safer.
          </p>
        </Banner>
      )}
      <div className="row">
        <DownloadButton
          name={`${view}.patchbay.json`}
          text={scene ? writeSavedFile(scene, 2) : ''}
          disabled={!scene}
        >
          Save as a file
        </DownloadButton>
        <OpenFileButton onFile={(file) => void openSavedFile(file)}>Open a file</OpenFileButton>
        <CopyButton text={scene ? iframeFor(scene) : ''} disabled={!scene}>
          Embed code
        </CopyButton>
      </div>
    </div>
  );
}
