import {
  ABOUT,
  attempt,
  isKustomization,
  Origin,
  PatchError,
  readKustomization,
  withStandIns,
  type InputDocument,
  type Json,
} from '../../engine/internal.ts';
import type { ReportCache } from '../cache.ts';
import { documentsIn, valuesOf, type TextFile } from '../files.ts';
import { INPUTS } from '../plan.ts';
import type { Question } from './types.ts';

/** Each document with its own lines. The items of a List share theirs. */
function inputsOf(cache: ReportCache, file: TextFile, target?: Json): InputDocument[] {
  const lines = file.text.split(/\r\n?|\n/);
  const origins = new Map<number, Origin>();
  return documentsIn(cache, [file]).map(({ source }) => {
    const [first, last] = source.lines;
    const origin = origins.get(first) ?? new Origin(lines.slice(first - 1, last).join('\n'));
    origins.set(first, origin);
    return { value: source.value, origin, target };
  });
}

/** What a kustomization aims each of its patch files at, or why it cannot be read. */
function targetsIn(cache: ReportCache, { modified = [], named, sender }: Question) {
  const targets = new Map<TextFile | undefined, Json | undefined>();
  const kustomization = valuesOf(documentsIn(cache, modified)).find(isKustomization);
  if (!kustomization || !ABOUT[sender].overlay) return targets;
  return attempt(() => {
    for (const { file = '', target } of readKustomization(kustomization, () => [{}]).patches) {
      const patch = named?.get(file);
      // A file with several targets may be for anything.
      targets.set(patch, targets.has(patch) ? undefined : (target as Json | undefined));
    }
    return targets;
  });
}

function swappedIn(cache: ReportCache, question: Question): Question | undefined {
  const { original = [], modified = [], live = [], patch, named, options } = question;
  const files = [...INPUTS.flatMap((input) => question[input] ?? []), ...(named?.values() ?? [])];
  const targets = targetsIn(cache, question);
  // The plan ends at the same fault, before it has looked at a value.
  if (targets instanceof PatchError) return undefined;
  if (patch) targets.set(patch, valuesOf(documentsIn(cache, [...live, ...original, ...modified]))[0]);
  const inputs = files.map((file) => inputsOf(cache, file, targets.get(file)));
  const values = withStandIns(inputs.flat(), options.kind && [options.kind.kind])?.values();
  if (!values) return undefined;
  const swapped = new Map(
    files.map((file, index) => [
      file,
      { ...file, values: inputs[index]?.map(() => values.next().value ?? null) },
    ]),
  );
  const swap = (file: TextFile) => swapped.get(file) ?? file;
  const swapAll = (given?: TextFile | TextFile[]) =>
    Array.isArray(given) ? given.map(swap) : given && swap(given);
  return {
    ...question,
    ...Object.fromEntries(INPUTS.map((input) => [input, swapAll(question[input])])),
    named: named && new Map([...named].map(([path, file]) => [path, swap(file)])),
  };
}

/** The same question about stand-ins for the values of Secrets; nothing if it holds none. */
export const questionWithStandIns = (cache: ReportCache, question: Question): Question | undefined =>
  cache.memo.recall('stand-ins', [question], () => swappedIn(cache, question));
