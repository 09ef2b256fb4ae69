import { expose } from 'comlink';
import { lazyParts } from './parts.ts';
import { LongTexts } from './long-texts.ts';
import { TASK_GROUPS, type RunTask } from './tasks.ts';

const texts = new LongTexts();

const run: RunTask = async (group, name, sent, report) => {
  const input = texts.restore(sent);
  const task: unknown = Reflect.get(await TASK_GROUPS[group](), name);
  if (typeof task !== 'function') throw new Error(`There is no task ${group}.${name}.`);
  return lazyParts.run<unknown>(() => task(input, report ?? (() => {})));
};

expose(run);
