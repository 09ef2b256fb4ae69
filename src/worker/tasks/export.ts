import { bugReport, exportCase, redactSecrets, type KindName } from '../../engine/internal.ts';
import { analyseCase, type CaseScreen } from '../../report/case.ts';
import { desk } from '../desk.ts';

export function forms(screen: CaseScreen) {
  const { ran } = analyseCase(desk, screen);
  return ran && exportCase(ran.run);
}

export function report({ screen, link }: { screen: CaseScreen; link: string }) {
  const { ran } = analyseCase(desk, screen);
  return ran && bugReport(ran.run, link);
}

function mapStrings(value: unknown, map: (text: string) => string): unknown {
  if (typeof value === 'string') return map(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, map));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, mapStrings(child, map)]));
}

/** Any view's inputs with the values of Secrets replaced, wherever among its texts they stand. */
export function redact({ inputs, kind }: { inputs: unknown; kind?: KindName }) {
  const found: string[] = [];
  mapStrings(inputs, (text) => (found.push(text), text));
  const { texts, count } = redactSecrets(found, { kind });
  let next = 0;
  return { count, inputs: mapStrings(inputs, () => texts[next++] ?? '') };
}
