import { spawnSync } from 'node:child_process';

export interface Figure {
  what: string;
  value: number;
  unit: string;
  /** The target, if it has one. */
  atMost?: number;
  /** What it was worked out from. */
  from?: string;
}

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

const secondsIn = ({ user, system }: NodeJS.CpuUsage) => (user + system) / 1e6;
const rounded = (value: number) => Number(value.toPrecision(3));

/** Processor time, as the median of some runs. */
export const secondsOf = (run: () => unknown, rounds: number): number =>
  median(
    Array.from({ length: rounds }, () => {
      const start = process.cpuUsage();
      run();
      return secondsIn(process.cpuUsage(start));
    }),
  );

const REPORT_CPU =
  'data:text/javascript,process.on("exit",()=>console.error("cpu",JSON.stringify(process.cpuUsage())))';

/** The processor time of the built command, which must succeed. */
export function secondsOfCommand(...args: string[]): number {
  const all = ['--import', REPORT_CPU, 'dist/cli/main.js', '-o', 'text', ...args];
  const { status, stdout, stderr } = spawnSync(process.execPath, all, {
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  if (status !== 0) throw new Error(`The command ended with ${status}: ${stderr}${stdout.slice(0, 2000)}`);
  return secondsIn(JSON.parse(/^cpu (.*)$/m.exec(stderr)?.[1] ?? '') as NodeJS.CpuUsage);
}

export const ratio = (what: string, seconds: number, against: number, atMost?: number): Figure => ({
  what,
  value: seconds / against,
  unit: 'times',
  atMost,
  from: `${rounded(seconds)} s / ${rounded(against)} s`,
});

/** A missed target makes the run fail once it has ended. */
export function printFigures(title: string, figures: Figure[]): void {
  const isMissed = ({ value, atMost }: Figure) => atMost !== undefined && !(value <= atMost);
  const rowOf = (figure: Figure) => ({
    figure: `${rounded(figure.value)} ${figure.unit}`.trim(),
    ...(figure.atMost !== undefined && { 'at most': figure.atMost, met: !isMissed(figure) }),
    ...(figure.from && { from: figure.from }),
  });
  console.log(title);
  console.table(Object.fromEntries(figures.map((figure) => [figure.what, rowOf(figure)])));
  if (figures.some(isMissed)) process.exitCode = 1;
}
