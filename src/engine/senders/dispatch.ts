import type { ServedType } from '../kinds/model.ts';
import type { PatchType } from '../server/request.ts';
import type { Choice } from './about.ts';
import { SENDERS, type SenderId } from './all.ts';
import type { Sender } from './sender.ts';
import type { Step } from './step.ts';

export const senderOf = (id: SenderId): Sender<Step> => SENDERS[id];

export const patchTypeOf = (choice: Choice, type: ServedType | undefined): PatchType | undefined =>
  senderOf(choice.strategy).patchType(type, choice);
