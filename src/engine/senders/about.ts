import type { SenderId } from './all.ts';
import { ABOUT } from './catalog.ts';
import type { About } from './sender.ts';
import type { SendOptions } from './step.ts';

/** A sender with its options. */
export interface Choice extends SendOptions {
  strategy: SenderId;
}

export const sendersOn = (...shelves: About['shelf'][]): SenderId[] =>
  (Object.keys(ABOUT) as SenderId[]).filter((id) => shelves.includes(ABOUT[id].shelf));

export const isDeclarative = (strategy: SenderId): boolean => ABOUT[strategy].declarative;

export function defaultManager({ strategy, sender }: Pick<Choice, 'strategy' | 'sender'>): string {
  const { manager, clientManager = manager } = ABOUT[strategy];
  return sender === 'client' ? clientManager : manager;
}

export const managerOf = (choice: Choice): string => choice.manager || defaultManager(choice);

/** A step names its sender by `action`, but for the two clients of server-side apply. */
export function choiceOf({
  action,
  ...options
}: SendOptions & { action: SenderId; serverSide?: boolean }): Choice {
  if (action === 'apply') return { ...options, strategy: action, sender: 'client' };
  return { ...options, strategy: action === 'kubectl-apply' && options.serverSide ? 'apply' : action };
}

/** Those of a choice's options that its sender reads. */
export function optionsOf(choice: Choice): SendOptions {
  const read = ABOUT[choice.strategy].options.filter((name) => choice[name] !== undefined);
  return Object.fromEntries(read.map((name) => [name, choice[name]]));
}

/** The labels of the five strategies. */
export const STRATEGY_NAMES = Object.fromEntries(
  sendersOn('strategies').map((id) => [id, ABOUT[id].label]),
) as Record<SenderId, string>;
