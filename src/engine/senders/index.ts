export {
  choiceOf,
  defaultManager,
  isTool,
  managerOf,
  optionsOf,
  sendersOn,
  STRATEGY_NAMES,
  UNNAMED_RELEASE,
  type Choice,
} from './about.ts';
export { senderOf } from './all.ts';
export { ABOUT, CLIENT_SIDE_MANAGER, type About, type SenderId } from './catalog.ts';
export type { SendOptions } from './step.ts';
export type { Difference, Remark, SyncCheck } from './connection.ts';
export type { Step } from './step.ts';
export { optionsAfterSwitch } from './switching.ts';
export { differencesBetween } from './tools/differences.ts';
