import type { WebhookInputs } from '../../inputs/webhook.ts';
import { EXAMPLES } from './examples.ts';

export type Follower = WebhookInputs['behind'][number];
type PaneName = 'raw' | 'goTypes' | 'crd' | Follower;

/** The typed panes that a change of `pane` may leave behind. */
function typedAfter(pane: PaneName, { decoded, mutated }: WebhookInputs): Follower[] {
  const ofMutated: Follower[] = mutated === null ? [] : ['mutated'];
  if (pane === 'raw') return decoded === null ? ofMutated : ['decoded'];
  return pane === 'decoded' || (pane === 'goTypes' && decoded === null) ? ofMutated : [];
}

/** Changes a pane, or with `null` lets it follow again. What was typed before there was a Raw is not behind it. */
export function edited(inputs: WebhookInputs, pane: PaneName, text: string | null): Partial<WebhookInputs> {
  const outdated = pane === 'raw' && inputs.raw === '' ? [] : typedAfter(pane, inputs);
  const others = inputs.behind.filter((other) => other !== pane && !outdated.includes(other));
  return { [pane]: text, behind: [...others, ...outdated] };
}

/** An example's Mutated says nothing about the user's own Raw, and its Go types nothing about another kind. */
export function withoutLeftovers(inputs: WebhookInputs, raw: string): Partial<WebhookInputs> {
  const isLeftOver = (pane: 'goTypes' | 'mutated') =>
    EXAMPLES.some((example) => example.inputs[pane] === inputs[pane]);
  const { behind = [] } = edited(inputs, 'raw', raw);
  return {
    ...(isLeftOver('goTypes') && !/\bkind\W+Queue\b/.test(raw) && { goTypes: '' }),
    ...(isLeftOver('mutated') && { mutated: null, behind: behind.filter((pane) => pane !== 'mutated') }),
  };
}
