import type { ServedType } from '../kinds/model.ts';
import type { PatchType } from '../server/request.ts';
import { PatchError } from '../value/patch-error.ts';
import type { Choice } from './about.ts';
import { SENDERS, type SenderId } from './all.ts';
import type { Sender } from './sender.ts';
import type { Step } from './step.ts';

export function senderOf(id: SenderId): Sender<Step> {
  if (Object.hasOwn(SENDERS, id)) return SENDERS[id];
  const known = Object.keys(SENDERS).join('`, `');
  throw new PatchError('invalid-input', `\`${id}\` is no action or strategy. There are \`${known}\`.`);
}

export const patchTypeOf = (choice: Choice, type: ServedType | undefined): PatchType | undefined =>
  senderOf(choice.strategy).patchType(type, choice);
