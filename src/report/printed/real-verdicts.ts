// The words of a report come from stand-ins, and its verdicts from the real values. They nearly always agree.
// Where a rule looks closer at a value than its stand-in imitates, the verdict is told without the words.
import { isObject, REDACTED, type Json } from '../../engine/internal.ts';
import type { PrintedFinding, PrintedObject, PrintedReport } from './types.ts';

const WITHHELD = 'This turns on the value of a Secret, so no more is printed. Without -o, the app shows it.';
const BYTE_COUNT = /(?<=\bbyte )\d+|\d+(?= bytes\b)/g;

/** A size or an offset is the real one, where the two texts differ in nothing else. */
const withRealCounts = (told: string, real = ''): string =>
  told.replaceAll(BYTE_COUNT, '') === real.replaceAll(BYTE_COUNT, '') ? real : told;

/** After the server's own mark for hidden contents, it may quote a character of them. */
const wordsOf = (text = ''): string[] => text.replace(/<secret contents [^]*/, '').match(/[a-z]{3,}/gi) ?? [];

/** Whether `told` says what `real` does, but for its hidden values: another rule may have refused the stand-in. */
function saysTheSame(told: string | undefined, real: string | undefined): boolean {
  const words = wordsOf(real);
  let next = 0;
  return wordsOf(told?.replaceAll(REDACTED, '')).every((word) => (next = words.indexOf(word, next) + 1) > 0);
}

/** Takes the first of `told` with the key of each of `real`. */
function paired<T>(real: readonly T[], told: readonly T[], keyOf: (item: T) => string): (T | undefined)[] {
  const waiting = new Map<string, T[]>(told.map((item) => [keyOf(item), []]));
  for (const item of told.toReversed()) waiting.get(keyOf(item))?.push(item);
  return real.map((item) => waiting.get(keyOf(item))?.pop());
}

function findingsOf(real: PrintedFinding[], told: PrintedFinding[] = []): PrintedFinding[] {
  const twins = paired(real, told, ({ code, severity }) => `${code} ${severity}`);
  return real.map(({ code, severity, file, line, message }, index) => {
    const twin = twins[index];
    if (twin) return { ...twin, message: withRealCounts(twin.message, message) };
    return {
      code,
      severity,
      file,
      line,
      title: 'A finding about hidden values',
      message: WITHHELD,
      outcomes: [],
      fixes: [],
    };
  });
}

const linesOf = (real: string[], told: string[] = []) =>
  real.map(
    (line, index) =>
      [line, told[index]].find((twin) => twin && told.includes(twin) && saysTheSame(twin, line)) ?? WITHHELD,
  );

function sizeOf(value: Json | undefined): number {
  const children = isObject(value) ? Object.values(value) : Array.isArray(value) ? value : [];
  return children.reduce((size: number, child) => size + sizeOf(child), 1);
}

function objectOf(real: PrintedObject, told: PrintedObject | undefined): PrintedObject {
  const { change, restartsPods, status, code, pods } = real;
  const isAlike =
    told?.change === change &&
    told.code === code &&
    saysTheSame(told.message, real.message) &&
    told.pods?.created === pods?.created &&
    saysTheSame(told.pods?.message, pods?.message) &&
    sizeOf(told.after) === sizeOf(real.after);
  const { apiVersion, kind, namespace, name, file } = told ?? { file: real.file };
  const words = isAlike
    ? { ...told, message: told.message && withRealCounts(told.message, real.message) }
    : { apiVersion, kind, namespace, name, file, message: WITHHELD, diff: [] };
  return {
    ...words,
    change,
    restartsPods,
    status,
    code,
    pods: pods && { ...pods, message: pods.message && (isAlike ? told.pods?.message : WITHHELD) },
    warnings: linesOf(real.warnings, told?.warnings),
    unchecked: linesOf(real.unchecked, told?.unchecked),
    findings: findingsOf(real.findings, isAlike ? told.findings : []),
  };
}

/** `told` is the report on the stand-ins, if they gave one. No other text of `real` is kept than it has too. */
export function withRealVerdicts(real: PrintedReport, told: PrintedReport | undefined): PrintedReport {
  const identityOf = ({ apiVersion, kind, namespace, name }: PrintedObject) =>
    [apiVersion, kind, namespace, name].join(' ');
  const twins = paired(real.objects, told?.objects ?? [], identityOf);
  // A name that is no name may be a value that has slipped, and so is hidden too.
  const taken = new Set(twins);
  const renamed = told?.objects.filter((object) => !taken.has(object)) ?? [];
  const { format, kubernetes, sender, succeeded, summary, totals } = real;
  return {
    ...told,
    format,
    kubernetes,
    sender,
    succeeded,
    summary,
    totals,
    notes: told?.notes ?? [],
    findings: findingsOf(real.findings, told?.findings),
    objects: real.objects.map((object, index) => objectOf(object, twins[index] ?? renamed.shift())),
  };
}
