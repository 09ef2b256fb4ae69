import * as v from 'valibot';
import { text } from './playground.ts';

/** `null` while the pane follows the one before it. */
const followingText = v.optional(v.nullable(v.string()), null);

export const webhookInputs = v.object({
  raw: text,
  goTypes: text,
  decoded: followingText,
  mutated: followingText,
  /** The typed panes that have not been looked at since a pane before them changed. */
  behind: v.optional(v.array(v.picklist(['decoded', 'mutated'])), []),
  crd: text,
  toStatus: v.optional(v.boolean(), false),
  hasStatus: v.optional(v.boolean(), true),
});

export type WebhookInputs = v.InferOutput<typeof webhookInputs>;

export const webhook = (given: v.InferInput<typeof webhookInputs> = {}): WebhookInputs =>
  v.parse(webhookInputs, given);
