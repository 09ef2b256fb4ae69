export { choiceOf, defaultManager, managerOf, optionsOf, sendersOn, STRATEGY_NAMES } from './about.ts';
export type { SenderId } from './all.ts';
export { ABOUT } from './catalog.ts';
export { senderOf } from './dispatch.ts';
export { CLIENT_SIDE_MANAGER } from './kubectl/client-side-apply.ts';
export type { About } from './sender.ts';
export type { SendOptions, Step } from './step.ts';
export type { Difference, Remark, SyncCheck } from './tools/tool.ts';
