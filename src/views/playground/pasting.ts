import { useLayoutEffect, useRef } from 'react';
import { optionsAfterSwitch, type ObjectRole } from '../../engine/internal.ts';
import { playground, type PlaygroundInputs } from '../../inputs/playground.ts';
import { changeAs } from '../../state/editing.ts';
import { dismiss, notify, type Notice } from '../../state/notices.ts';
import { caseOnScreen } from '../../state/store.ts';
import type { Paste } from '../../ui/editor/props.ts';
import type { ViewProps } from '../../ui/stage.ts';
import { engine } from '../../worker/client.ts';
import { exampleOn, type EXAMPLES } from './examples.ts';
import { withoutCommand } from './expiring.ts';

/** Spreads a command or an error over the panes, and clears an example that the paste has nothing to do with. */
export function usePasting(view: ViewProps<PlaygroundInputs>, examples: typeof EXAMPLES) {
  const latest = useRef(view.inputs);
  useLayoutEffect(() => {
    latest.current = view.inputs;
  });
  return (pane: ObjectRole | 'patch', paste: Paste) => {
    const pasted: PlaygroundInputs = { ...view.inputs, [pane]: paste.text };
    // A large paste takes a while to read, and what was changed meanwhile stays.
    const isUntouched = ([key]: [string, unknown]) =>
      Reflect.get(latest.current, key) === Reflect.get(pasted, key);
    const onChange = (change: Partial<PlaygroundInputs>) =>
      view.onChange(Object.fromEntries(Object.entries(change).filter(isUntouched)));
    void takePaste({ inputs: view.inputs, onChange }, pane, paste, examples);
  };
}

/** About the last paste. */
let complaint: Notice | undefined;

async function takePaste(
  { inputs, onChange }: ViewProps<PlaygroundInputs>,
  pane: ObjectRole | 'patch',
  paste: Paste,
  examples: typeof EXAMPLES,
): Promise<void> {
  const { recognized, unusable, now, before } = await engine.call('editing', 'inspectPaste', paste);
  if (complaint) dismiss(complaint);
  complaint =
    unusable === undefined ? undefined : { tone: 'error', message: unusable, about: caseOnScreen() };
  if (complaint) return notify(complaint);
  const earlier = { ...inputs, [pane]: pane === 'patch' ? inputs.patch : paste.previous };
  const { strategy, format, detail, tab } = inputs;
  const kept = exampleOn(earlier, examples) ? playground({ strategy, format, detail, tab }) : earlier;
  const spread = (change: Partial<PlaygroundInputs>, message: string) =>
    changeAs({ opens: kept !== earlier, message }, () => onChange(change));
  const replacesAll = paste.pasted.trim().length >= paste.text.trim().length;
  if (recognized && !(pane === 'patch' && recognized.form === 'a JSON Patch')) {
    const options = optionsAfterSwitch(withoutCommand(kept.options), strategy, recognized.strategy);
    const change = {
      ...kept,
      patch: null,
      patchTarget: undefined,
      ...recognized.texts,
      strategy: recognized.strategy,
      options: { ...options, ...recognized.options },
    };
    return spread(change, `That was ${recognized.form}, so its parts went to their panes.`);
  }
  if (pane === 'patch') {
    const next = recognized?.strategy ?? strategy;
    const options = replacesAll ? withoutCommand(inputs.options) : inputs.options;
    return onChange({ strategy: next, options: optionsAfterSwitch(options, strategy, next) });
  }
  const isAnother =
    now.length > 0 &&
    (now[0] === undefined ? replacesAll : !now.includes(before[0] ?? nameInExample(earlier)));
  // Only the other panes are touched: the user may already be typing in this one.
  const { [pane]: _, ...others } = kept;
  if (kept !== earlier && isAnother)
    return spread(others, 'That is another object, so the rest of the example was cleared.');
  // Work from before there were releases goes by its picks, until a release is pasted over them.
  if (inputs.chosen === undefined && replacesAll && now.length > 1) return onChange({ chosen: '' });
  // The document that was picked is an object, not a place in the text.
  const picked = inputs.picks[pane];
  if (picked > 0 && now.length > 0 && now[picked] !== before[picked])
    onChange({ picks: { ...inputs.picks, [pane]: Math.max(now.indexOf(before[picked]), 0) } });
}

function nameInExample({ original, live }: PlaygroundInputs): string | undefined {
  return /^kind: (\w+)\nmetadata:\n {2}name: (.+)$/m
    .exec(original || live)
    ?.slice(1)
    .join(' ');
}
