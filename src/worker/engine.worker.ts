import { expose } from 'comlink';
import { lazyParts } from './desk.ts';
import { TASK_GROUPS, type RunTask } from './tasks.ts';

const run: RunTask = async (group, name, input, report) => {
  const task: unknown = Reflect.get(await TASK_GROUPS[group](), name);
  if (typeof task !== 'function') throw new Error(`There is no task ${group}.${name}.`);
  return lazyParts.run<unknown>(() => task(input, report ?? (() => {})));
};

expose(run);
