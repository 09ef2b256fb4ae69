import { useMemo, useState } from 'react';
import type { SentScene } from '../state/saved-file.ts';
import { sceneOf, type InputsByView, type ViewId } from '../state/scene.ts';
import { Checkbox } from './fields.tsx';
import { Banner } from './status.tsx';
import { useTask } from './use-task.ts';

const MOST_PLACES = 50;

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
  const control = (
    <>
      {secrets && (
        <Checkbox
          label="Hide the Secret’s values"
          hint={
            hiding.secrets
              ? 'Names and keys stay. The rest gives way to placeholders, and equal values stay equal.'
              : 'Anyone who gets this can read them.'
          }
          value={hiding.secrets}
          onChange={(value) => setHiding({ ...hiding, secrets: value })}
        />
      )}
      {secrets && hiding.secrets && <Places title="What is replaced" places={secrets} />}
      {credentials && (
        <>
          <Checkbox
            label="Hide likely credentials"
            hint={
              hiding.credentials
                ? 'They are found by their look, so there may be more.'
                : 'Anyone who gets this can read them.'
            }
            value={hiding.credentials}
            onChange={(value) => setHiding({ ...hiding, credentials: value })}
          />
          <Places title="What looks like a credential" places={credentials} />
        </>
      )}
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
  return { scene: pending ? undefined : (output?.scene as (SentScene & { view: V }) | undefined), control };
}
