/** What the worker can do. Each group is a module of functions, loaded when first asked for. */
export const TASK_GROUPS = {
  playground: () => import('./tasks/playground.ts'),
  lines: () => import('./tasks/lines.ts'),
  findings: () => import('./tasks/findings.ts'),
  advice: () => import('./tasks/advice.ts'),
  export: () => import('./tasks/export.ts'),
  timings: () => import('./tasks/timings.ts'),
  editing: () => import('./tasks/editing.ts'),
  evidence: () => import('./tasks/evidence.ts'),
  timeline: () => import('./tasks/timeline.ts'),
  webhook: () => import('./tasks/webhook.ts'),
  schema: () => import('./tasks/schema.ts'),
  bundles: () => import('./tasks/bundles.ts'),
  learn: () => import('./tasks/learn.ts'),
};

export type Group = keyof typeof TASK_GROUPS;
type Tasks<G extends Group> = Awaited<ReturnType<(typeof TASK_GROUPS)[G]>>;
export type TaskName<G extends Group> = keyof Tasks<G> & string;

type Signature<T> = T extends (input: infer I, report: (progress: infer P) => void) => infer O
  ? { input: I; progress: P; output: Awaited<O> }
  : never;
export type TaskInput<G extends Group, N extends TaskName<G>> = Signature<Tasks<G>[N]>['input'];
export type TaskProgress<G extends Group, N extends TaskName<G>> = Signature<Tasks<G>[N]>['progress'];
export type TaskOutput<G extends Group, N extends TaskName<G>> = Signature<Tasks<G>[N]>['output'];

export type RunTask = (group: Group, name: string, input: unknown, report?: unknown) => Promise<unknown>;
