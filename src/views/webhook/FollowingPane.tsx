import { Undo2 } from 'lucide-react';
import type { WebhookInputs } from '../../inputs/webhook.ts';
import type { Problem } from '../../report/types.ts';
import { Button } from '../../ui/Button.tsx';
import { schemaAssistance } from '../../ui/editor/assistance.ts';
import { InputPane } from '../../ui/InputPane.tsx';
import type { ViewProps } from '../../ui/stage.ts';
import { Banner } from '../../ui/status.tsx';
import { changeWithUndo } from '../../ui/ViewFrame.tsx';
import { edited, type Follower } from './editing.ts';

export const FOLLOWERS = {
  decoded: {
    name: 'Decoded',
    hint: 'after the Go round trip',
    follows: 'Raw and the Go types',
  },
  mutated: { name: 'Mutated', hint: 'after your defaulter', follows: 'Decoded' },
};

interface FollowingPaneProps extends ViewProps<WebhookInputs> {
  pane: Follower;
  /** Its text while it follows. */
  derived: string;
  stale: boolean;
  problem?: Problem;
}

/** A pane that follows the one before it, until it is edited. */
export function FollowingPane({ pane, derived, stale, problem, ...view }: FollowingPaneProps) {
  const { inputs, onChange } = view;
  const { name, hint, follows } = FOLLOWERS[pane];
  const typed = inputs[pane];
  const follow = () => changeWithUndo(view, edited(inputs, pane, null), `${name} was reset.`);
  return (
    <InputPane
      name={name}
      hint={hint}
      {...schemaAssistance(inputs.crd)}
      value={typed ?? derived}
      generated={typed === null}
      stale={stale && typed === null}
      problem={problem}
      onChange={(text) => onChange(edited(inputs, pane, text))}
      placeholder={`Follows ${follows}, until you edit it.`}
      actions={typed !== null && <Button icon={Undo2} label={`Follows ${follows}`} onClick={follow} />}
    >
      {inputs.behind.includes(pane) && (
        <Banner tone="warning">
          <p>An earlier pane has changed since this was typed.</p>
          <div className="row">
            <Button onClick={follow}>Reset</Button>
            <Button onClick={() => onChange({ behind: inputs.behind.filter((other) => other !== pane) })}>
              Keep it
            </Button>
          </div>
        </Banner>
      )}
    </InputPane>
  );
}
