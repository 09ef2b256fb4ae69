import { ABOUT, type About, type SenderId } from './catalog.ts';
import type { SendOptions } from './step.ts';

/** A sender with its options. */
export interface Choice extends SendOptions {
  strategy: SenderId;
}

export const sendersOn = (...menus: About['menu'][]): SenderId[] =>
  (Object.keys(ABOUT) as SenderId[]).filter((id) => menus.includes(ABOUT[id].menu));

export const isDeclarative = (strategy: SenderId): boolean => ABOUT[strategy].declarative;

/** A tool has options and a field manager of its own. */
export const isTool = (id: SenderId): boolean => ABOUT[id].optionLabels !== undefined;

export function defaultManager({ strategy, sender }: Pick<Choice, 'strategy' | 'sender'>): string {
  const { manager, clientManager = manager } = ABOUT[strategy];
  return sender === 'client' ? clientManager : manager;
}

export const managerOf = (choice: Choice): string => choice.manager || defaultManager(choice);

/** A step names its sender by `action`, but for the two clients of server-side apply. */
export const senderIdOf = ({ action, serverSide }: { action: SenderId; serverSide?: boolean }): SenderId =>
  action === 'kubectl-apply' && serverSide ? 'apply' : action;

export function choiceOf(step: SendOptions & { action: SenderId }): Choice {
  const { action, ...options } = step;
  const isPlain = action === 'apply' || action === 'update';
  return { ...options, strategy: senderIdOf(step), ...(isPlain && { sender: 'client' }) };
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

/** What `helm template` calls a release that has no name. */
export const UNNAMED_RELEASE = 'release-name';
