import { proxy, wrap, type Remote } from 'comlink';
import { LongTexts } from './long-texts.ts';
import type { Group, RunTask, TaskInput, TaskName, TaskOutput, TaskProgress } from './tasks.ts';

/** The largest input that is allowed takes a fraction of this. */
const STUCK_AFTER_MS = 45_000;

/** One worker, started on first use and replaced if it crashes or hangs. It holds only caches. */
export class EngineClient {
  #running?: { worker: Worker; run: Remote<RunTask>; texts: LongTexts };
  #pending = new Set<(error: Error) => void>();

  #start() {
    const worker = new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', () => this.stop('The engine crashed and was restarted.'));
    return { worker, run: wrap<RunTask>(worker), texts: new LongTexts() };
  }

  /** Ends the worker and fails its unfinished calls. The next call starts a new one. */
  stop(reason = 'Cancelled.'): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
    for (const fail of this.#pending) fail(new EngineStopped(reason));
  }

  async call<G extends Group, N extends TaskName<G>>(
    group: G,
    name: N,
    input: TaskInput<G, N>,
    onProgress?: (progress: TaskProgress<G, N>) => void,
  ): Promise<TaskOutput<G, N>> {
    const { run, texts } = (this.#running ??= this.#start());
    let watchdog: number | undefined;
    const expectProgress = () => {
      clearTimeout(watchdog);
      watchdog = window.setTimeout(
        () => this.stop('The engine took too long and was restarted.'),
        STUCK_AFTER_MS,
      );
    };
    const report =
      onProgress &&
      proxy((progress: TaskProgress<G, N>) => {
        if (!this.#pending.has(fail)) return;
        expectProgress();
        onProgress(progress);
      });
    let fail: (error: Error) => void = () => {};
    const stopped = new Promise<never>((_, reject) => this.#pending.add((fail = reject)));
    expectProgress();
    try {
      return (await Promise.race([run(group, name, texts.omit(input), report), stopped])) as TaskOutput<G, N>;
    } finally {
      clearTimeout(watchdog);
      this.#pending.delete(fail);
    }
  }
}

export class EngineStopped extends Error {}

/** Computes what follows each keystroke. */
export const engine = new EngineClient();
/** Computes what may take longer, such as trying out fixes, so that the next keystroke never queues behind it. */
export const background = new EngineClient();
