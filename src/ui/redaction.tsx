import { useMemo, useState } from 'react';
import { hiddenIn } from '../state/hidden-notice.ts';
import type { SentScene } from '../state/saved-file.ts';
import { sceneOf, type InputsByView, type ViewId } from '../state/scene.ts';
import { Checkbox } from './fields.tsx';
import { Banner } from './status.tsx';
import { useTask } from './use-task.ts';

const MOST_PLACES = 50;
const SECRETS_HIDDEN =
  'Names and keys stay. The rest gives way to placeholders, and equal values stay equal.';
const CREDENTIALS_HIDDEN = 'They are found by their look, so there may be more.';

function Places({ title, places }: { title: string; places: string[] }) {
  if (places.length === 0) return null;
  return (
    <details className="small" open>
      <summary>
        {title} ({places.length})
      </summary>
      <pre className="excerpt wrap" tabIndex={0}>
        {places.slice(0, MOST_PLACES).join('\n')}
        {places.length > MOST_PLACES && `\nand ${places.length - MOST_PLACES} more`}
      </pre>
    </details>
  );
}

/** A view as it may leave this browser, and the controls that say what is hidden. It is absent until it has been checked. */
export function useRedacted<V extends ViewId>(view: V, inputs: InputsByView[V]) {
  const [hiding, setHiding] = useState({ secrets: true, credentials: false });
  const request = useMemo(() => ({ screen: sceneOf(view, inputs), hiding }), [view, inputs, hiding]);
  const { output, pending } = useTask('export', 'share', request);
  const { secrets, credentials, verdicts } = output ?? {};
  const scene = useMemo(() => {
    const sent = output?.scene;
    // Placeholders that came with a link are passed on with its word about them.
    return sent && ({ ...sent, hidden: sent.hidden ?? hiddenIn(view) } as SentScene & { view: V });
  }, [output, view]);
  const choice = (sort: keyof typeof hiding, label: string, whenHidden: string) => (
    <Checkbox
      label={label}
      hint={hiding[sort] ? whenHidden : 'Anyone who gets this can read them.'}
      value={hiding[sort]}
      onChange={(value) => setHiding({ ...hiding, [sort]: value })}
    />
  );
  const control = (
    <>
      {secrets && choice('secrets', 'Hide the Secret’s values', SECRETS_HIDDEN)}
      {secrets && hiding.secrets && <Places title="What is replaced" places={secrets} />}
      {credentials && choice('credentials', 'Hide likely credentials', CREDENTIALS_HIDDEN)}
      {credentials && <Places title="What looks like a credential" places={credentials} />}
      {verdicts && (
        <Banner tone="warning">
          <p>
            Hiding changes the verdict. You see “{verdicts.yours}”, and the recipient will see “
            {verdicts.theirs}”. They are told so.
          </p>
        </Banner>
      )}
    </>
  );
  return { scene: pending ? undefined : scene, control };
}
