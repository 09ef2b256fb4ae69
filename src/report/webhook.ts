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
  type RoundTrip,
  type WebhookCase,
  type WebhookReview,
} from '../engine/internal.ts';
import type { WebhookInputs } from '../inputs/webhook.ts';
import type { Desk } from './desk.ts';
import { problemAt, readCrds } from './case.ts';
import { readPane, toProblem, type ReadPane } from './source.ts';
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

function decode({ raw }: Admission, { goTypes, decoded }: WebhookInputs): RoundTrip {
  const { apiVersion = '', kind = '' } = kindOf(raw) ?? {};
  if (decoded !== null) return { decoded: raw, notes: [], unchecked: [] };
  return goTypes.trim() !== '' || builtInSchema(apiVersion, kind)
    ? roundTrip(raw, goTypes)
    : { decoded: raw, notes: [NO_TYPES], unchecked: [{ reason: NO_TYPES }] };
}

function analyse(desk: Desk, inputs: WebhookInputs): WebhookAnalysis {
  const raw = readPane(desk, inputs.raw);
  const { crds, problem: crd } = readCrds(desk, inputs.crd);
  const problems: WebhookAnalysis['problems'] = { raw: raw.problem, crd };
  const { source } = raw;
  const read = source && attempt(() => readAdmission(source.value));
  if (read instanceof PatchError) problems.raw = problemAt(read, source);
  const admission = read instanceof PatchError ? undefined : read;
  const trip = admission && attempt(() => decode(admission, inputs));
  if (trip instanceof PatchError && trip.path)
    problems.raw = {
      ...toProblem(trip),
      range: source?.keyRangeOf([
        ...(admission?.root ?? []),
        ...trip.path.filter((step) => typeof step !== 'object'),
      ]),
    };
  else if (trip instanceof PatchError) problems.goTypes = toProblem(trip);
  const derived = trip instanceof PatchError ? undefined : trip;
  const decodedText = inputs.decoded ?? (derived ? formatDocument(derived.decoded, 'yaml') : '');
  const texts = { decoded: decodedText, mutated: inputs.mutated ?? decodedText };
  const panes = { raw, decoded: readPane(desk, texts.decoded), mutated: readPane(desk, texts.mutated) };
  Object.assign(problems, {
    decoded: panes.decoded.problem,
    mutated: inputs.mutated === null ? undefined : panes.mutated.problem,
  });
  const analysis = {
    texts,
    panes,
    problems,
    admission,
    notes: derived?.notes ?? [],
    isWhole: !derived?.unchecked.length,
  };
  const [decoded, mutated] = [panes.decoded.source?.value, panes.mutated.source?.value];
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
    cluster: desk.clusterWith(crds),
    toStatus: inputs.toStatus,
    assumesStatus: inputs.hasStatus,
    ...admission.request,
  };
  const review = attempt(() => reviewWebhook(input));
  return review instanceof PatchError
    ? { ...analysis, obstacle: review.message }
    : { ...analysis, ran: { input, review } };
}

export const analyseWebhook = (desk: Desk, inputs: WebhookInputs): WebhookAnalysis =>
  desk.memo.recall('webhook', [JSON.stringify(inputs)], () => analyse(desk, inputs), 1);
