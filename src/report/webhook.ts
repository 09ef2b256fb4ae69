import {
  attempt,
  builtInSchema,
  formatDocument,
  kindOf,
  PatchError,
  readAdmission,
  reviewWebhook,
  roundTrip,
  type Admission,
  type Json,
  type Path,
  type RoundTrip,
  type SourceDocument,
  type WebhookCase,
  type WebhookReview,
} from '../engine/internal.ts';
import type { WebhookInputs } from '../inputs/webhook.ts';
import type { ReportCache } from './cache.ts';
import { problemAt, readPane, type ReadPane } from './source.ts';
import { readCluster } from './cluster.ts';
import type { Problem } from './types.ts';

type PaneName = 'raw' | 'decoded' | 'mutated';

interface WebhookAnalysis {
  /** The texts of the two panes that may follow the one before them. */
  texts: { decoded: string; mutated: string };
  panes: Record<PaneName, ReadPane>;
  problems: Partial<Record<PaneName | 'goTypes' | 'crd', Problem>>;
  /** What was assumed about the Go types, and what was not checked. */
  notes: string[];
  isWhole: boolean;
  admission?: Admission;
  obstacle?: string;
  ran?: { input: WebhookCase; review: WebhookReview };
}

const NO_TYPES =
  'With no Go types, the round trip is not checked: Decoded is Raw as it is. A real defaulter often sends more.';

/** The object as the Go types write it. They play no part while Decoded is typed. */
function throughGo(object: Json, { raw }: Admission, { goTypes, decoded }: WebhookInputs): RoundTrip {
  const { apiVersion = '', kind = '' } = kindOf(raw) ?? {};
  if (decoded !== null) return { decoded: object, notes: [], unchecked: [] };
  return goTypes.trim() !== '' || builtInSchema(apiVersion, kind)
    ? roundTrip(object, goTypes, raw)
    : { decoded: object, notes: [NO_TYPES], unchecked: [{ reason: NO_TYPES }] };
}

const placed = (error: PatchError, source: SourceDocument | undefined, root: Path = []): Problem => ({
  ...problemAt(error),
  range: source?.keyRangeOf([...root, ...(error.path ?? []).filter((step) => typeof step !== 'object')]),
});

function analyse(cache: ReportCache, inputs: WebhookInputs): WebhookAnalysis {
  const raw = readPane(cache, inputs.raw);
  const { cluster, problem: crd } = readCluster(cache, inputs.crd);
  const problems: WebhookAnalysis['problems'] = { raw: raw.problem, crd };
  const { source } = raw;
  const read = source && attempt(() => readAdmission(source.value));
  if (read instanceof PatchError) problems.raw = problemAt(read, source);
  const admission = read instanceof PatchError ? undefined : read;
  const trip = admission && attempt(() => throughGo(admission.raw, admission, inputs));
  if (trip instanceof PatchError && trip.path) {
    const problem = placed(trip, source, admission?.root);
    problems.raw = { ...problem, message: `${problem.message} The webhook would answer 400.` };
  } else if (trip instanceof PatchError) problems.goTypes = problemAt(trip);
  const derived = trip instanceof PatchError ? undefined : trip;
  const decodedText = inputs.decoded ?? (derived ? formatDocument(derived.decoded, 'yaml') : '');
  const texts = { decoded: decodedText, mutated: inputs.mutated ?? decodedText };
  const panes = { raw, decoded: readPane(cache, texts.decoded), mutated: readPane(cache, texts.mutated) };
  const [decoded, typed] = [panes.decoded.source?.value, panes.mutated.source?.value];
  // A defaulter changes a Go value, so what it sets is written by the same types.
  const second =
    admission && derived && inputs.mutated !== null && typed !== undefined
      ? attempt(() => throughGo(typed, admission, inputs))
      : undefined;
  const written = second instanceof PatchError ? undefined : second;
  const mutated = written?.decoded ?? typed;
  problems.decoded = panes.decoded.problem;
  if (inputs.mutated !== null)
    problems.mutated =
      second instanceof PatchError ? placed(second, panes.mutated.source) : panes.mutated.problem;
  const analysis = {
    texts,
    panes,
    problems,
    admission,
    notes: [...new Set([...(derived?.notes ?? []), ...(written?.notes ?? [])])],
    isWhole: !derived?.unchecked.length && !written?.unchecked.length,
  };
  if (Object.values(problems).some(Boolean)) return analysis;
  if (!admission)
    return {
      ...analysis,
      obstacle: 'Paste the object that your webhook gets, or a whole AdmissionReview, into Raw.',
    };
  if (decoded === undefined || mutated === undefined)
    return {
      ...analysis,
      obstacle: `${decoded === undefined ? 'Decoded' : 'Mutated'} is empty. Type it, or let it follow the pane before it.`,
    };
  const input: WebhookCase = {
    raw: admission.raw,
    decoded,
    mutated,
    typed,
    cluster,
    toStatus: inputs.toStatus,
    assumesStatus: inputs.hasStatus,
    ...admission.request,
  };
  const review = attempt(() => reviewWebhook(input));
  return review instanceof PatchError
    ? { ...analysis, obstacle: review.message }
    : { ...analysis, ran: { input, review } };
}

export const analyseWebhook = (cache: ReportCache, inputs: WebhookInputs): WebhookAnalysis =>
  cache.memo.recall('webhook', [JSON.stringify(inputs)], () => analyse(cache, inputs), 1);
