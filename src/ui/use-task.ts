import { use, useEffect, useEffectEvent, useRef, useState } from 'react';
import { notifyFailure } from '../state/notices.ts';
import { background, engine, EngineClient, EngineStopped } from '../worker/client.ts';
import type { Group, TaskInput, TaskName, TaskOutput, TaskProgress } from '../worker/tasks.ts';
import { releaseDeferred } from './deferred.ts';
import { SubjectContext } from './stage.ts';

const BACKGROUND_PAUSE_MS = 120;
/** After a run this slow, the next waits for a pause in the typing instead of starting on a stale text. */
const SLOW_MS = 250;

/** An answer that takes longer than this is worth saying that the one on screen is old. */
const LATE_MS = 300;

function useIsLate(pending: boolean): boolean {
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    if (!pending) return undefined;
    const timer = setTimeout(() => setLate(true), LATE_MS);
    return () => {
      clearTimeout(timer);
      setLate(false);
    };
  }, [pending]);
  return pending && isLate;
}

/** The first failure of a worker is retried on its replacement. */
async function withOneRetry<T>(call: () => Promise<T>): Promise<T> {
  try {
    return await call();
  } catch (error) {
    if (error instanceof EngineStopped) return call();
    throw error;
  }
}

/**
 * Runs a worker task whenever `input` changes identity. One call is in flight at a time and the
 * newest input wins. `output` is the latest answer, for the input in `answered`, and never one
 * from another case. While `late`, it has been out of date for long enough to be dimmed.
 */
export function useTask<G extends Group, N extends TaskName<G>>(
  group: G,
  name: N,
  input: TaskInput<G, N> | undefined,
  lane: 'foreground' | 'background' = 'foreground',
) {
  const subject = use(SubjectContext);
  const [latest, setLatest] = useState<{
    input: TaskInput<G, N>;
    output?: TaskOutput<G, N>;
    subject: number;
  }>();
  const setAnswer = useEffectEvent((given: { input: TaskInput<G, N>; output?: TaskOutput<G, N> }) =>
    setLatest({ ...given, subject }),
  );
  const queue = useRef({ tail: Promise.resolve(), lastMs: 0 });

  useEffect(() => {
    if (input === undefined) return undefined;
    const client = lane === 'background' ? background : engine;
    const state = queue.current;
    let wanted = true;
    const run = async () => {
      if (!wanted) return;
      const started = performance.now();
      try {
        const output = await withOneRetry(() => client.call(group, name, input));
        if (wanted) setAnswer({ input, output });
      } catch (error) {
        if (!wanted) return;
        setAnswer({ input });
        notifyFailure('Patchbay could not work this out. What you typed is safe.', error);
      } finally {
        state.lastMs = performance.now() - started;
        releaseDeferred();
      }
    };
    const enqueue = () => void (state.tail = state.tail.then(run));
    const waits = lane === 'background' || state.lastMs > SLOW_MS;
    const timer = waits ? setTimeout(enqueue, BACKGROUND_PAUSE_MS) : enqueue();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [group, name, input, lane]);

  const belongs = input !== undefined && (latest?.subject === subject || latest?.input === input);
  const answer = belongs ? latest : undefined;
  const pending = input !== undefined && answer?.input !== input;
  return { output: answer?.output, answered: answer?.input, pending, late: useIsLate(pending) };
}

/** The last value of this case that was defined: the result to keep, dimmed, while the input has an error. */
export function useLastGood<T>(value: T | undefined): T | undefined {
  const subject = use(SubjectContext);
  const [last, setLast] = useState({ value, subject });
  if (value !== undefined && value !== last.value) setLast({ value, subject });
  return value ?? (last.subject === subject ? last.value : undefined);
}

/**
 * A long task in a worker of its own, with progress. It starts whenever `input` changes identity;
 * an undefined input, `cancel` or unmounting ends the worker.
 */
export function useJob<G extends Group, N extends TaskName<G>>(
  group: G,
  name: N,
  input: TaskInput<G, N> | undefined,
) {
  const [client] = useState(() => new EngineClient());
  const [state, setState] = useState<{
    input: TaskInput<G, N>;
    progress?: TaskProgress<G, N>;
    output?: TaskOutput<G, N>;
    ended?: boolean;
  }>();
  const start = useEffectEvent(async (job: TaskInput<G, N>) => {
    try {
      const output = await client.call(group, name, job, (progress) => setState({ input: job, progress }));
      setState({ input: job, output, ended: true });
      client.stop();
    } catch (error) {
      setState((last) => ({ ...(last?.input === job ? last : { input: job }), ended: true }));
      if (!(error instanceof EngineStopped)) notifyFailure('Patchbay could not finish this.', error);
    }
  });
  useEffect(() => {
    if (input === undefined) return undefined;
    const timer = setTimeout(() => void start(input), BACKGROUND_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      client.stop();
    };
  }, [client, input]);

  const current = input !== undefined && state?.input === input ? state : undefined;
  return {
    running: input !== undefined && !current?.ended,
    progress: current?.progress,
    output: current?.output,
    cancel: () => client.stop(),
  };
}
