import type { KindName } from '../../engine/internal.ts';
import { engine } from '../../worker/client.ts';
import type { EditorProps } from './props.ts';

/** Hover and completion from the schema, for a pane that holds an object. */
export const schemaAssistance = (
  crd: string,
  kind?: KindName,
): Pick<EditorProps, 'describe' | 'complete'> => ({
  describe: (position) => engine.call('editing', 'describe', { ...position, crd, kind }),
  complete: (position) => engine.call('editing', 'complete', { ...position, crd, kind }),
});
