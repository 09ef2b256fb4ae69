import {
  attempt,
  CANNOT_TELL,
  findingsOf,
  formatDocument,
  holdsObjects,
  isFromCluster,
  isRefusal,
  kindOf,
  labelOf,
  mayBeSame,
  PatchError,
  readErrors,
  readEvidence,
  recognizeEvidence,
  recognizePaste,
  subjectOf,
  type Evidence,
  type History,
  type Json,
  type Recognized,
} from '../../engine/internal.ts';
import type { PlaygroundInputs } from '../../inputs/playground.ts';
import { FORM_NAMES, sceneOfEvidence, type EvidenceScene } from '../../report/evidence.ts';
import { presentFindings } from '../../report/links.ts';
import { readPane } from '../../report/source.ts';
import { cache } from '../cache.ts';

const MOST_CHOICES = 200;

const objectsIn = (text: string) => readPane(cache, text).documents.map(({ value }) => value);

const choiceOf = ({ subject, writes, fights }: History) =>
  `${labelOf(subject)}: ${[writes.length === 1 ? '1 write' : `${writes.length} writes`, writes.some(isRefusal) && 'refused', fights.length > 0 && 'a fight'].filter(Boolean).join(', ')}`;

export interface Taken {
  /** Absent if there is nothing to show. */
  scene?: EvidenceScene;
  message: string;
  /** The objects of a log, to choose among. */
  choices: string[];
  /** The objects on screen belong with it, and stay. */
  joins?: boolean;
}

interface Offer {
  text: string;
  chosen?: number;
  /** What Modified and Live hold. */
  beside?: string[];
}

function taken(evidence: Evidence, { chosen, beside = [] }: Offer): Taken {
  const scene = sceneOfEvidence(evidence, chosen);
  const lead = `That was ${FORM_NAMES[evidence.form]}`;
  if (evidence.form === 'error') {
    const objects = beside.flatMap(objectsIn).map(subjectOf);
    const joins = evidence.refused.some(({ subject }) =>
      objects.some((object) => mayBeSame(subject, object)),
    );
    return {
      scene,
      message: `${lead}, so it went to Evidence, less any object that it quotes.`,
      choices: [],
      joins,
    };
  }
  const outcome = !scene
    ? ', and it shows no write that can be read.'
    : scene.view === 'timeline'
      ? ', so its writes became a timeline.'
      : ', so its request went to the panes.';
  return {
    scene,
    message: [lead + outcome, ...(scene?.notes ?? evidence.notes)].join(' '),
    choices: evidence.histories.slice(0, MOST_CHOICES).map(choiceOf),
  };
}

const joining = (inputs: Partial<PlaygroundInputs>, message: string): Taken => ({
  scene: { view: 'playground', inputs, notes: [] },
  message,
  choices: [],
  joins: true,
});

const spread = ({ texts, strategy, options, form }: Recognized, more: Partial<PlaygroundInputs> = {}) =>
  joining({ ...texts, strategy, options, ...more }, `That was ${form}, so its parts went to their panes.`);

const asManifest = (modified: string) =>
  joining({ modified }, 'That was a manifest, so it went to Modified.');

/** What an error or a log in any pane puts on the screen; nothing for any other text. */
export function take(offer: Offer): Taken | undefined {
  const { text } = offer;
  const evidence = cache.memo.recall(
    'evidence',
    [text],
    () => attempt(() => recognizeEvidence(text, cache.cluster)),
    1,
  );
  if (!evidence || evidence instanceof PatchError) return undefined;
  // Some of kubectl's errors hold all three objects, and a patch command may be followed by its error.
  const parts = evidence.form === 'error' ? attempt(() => recognizePaste(text)) : undefined;
  if (evidence.form !== 'error' || !parts || parts instanceof PatchError) return taken(evidence, offer);
  return evidence.refused.length > 0 ? spread(parts, { evidence: evidence.text }) : undefined;
}

/** The same for the box that takes anything: objects go to their panes, unless they report a refusal. */
export function takeAny({ text, hasError }: { text: string; hasError: boolean }): Taken | undefined {
  const recognized = attempt(() => recognizePaste(text));
  if (recognized instanceof PatchError) return { message: recognized.message, choices: [] };
  if (recognized) return spread(recognized);
  const objects = objectsIn(text);
  const isManifest = holdsObjects(text) || /^(?:metadata|spec|data|stringData):/m.test(text);
  // A fragment, or a manifest with a fault, belongs in a pane that says so and hides its Secrets.
  if (objects.length === 0 || !objects.every(kindOf)) return isManifest ? asManifest(text) : undefined;
  const reported = hasError ? undefined : readEvidence(text, cache.cluster);
  if (reported?.form === 'error' && reported.refused.length > 0)
    return {
      ...taken(reported, { text }),
      message: 'That object reports a refusal, which went to Evidence.',
    };
  const [live = [], modified = []] = [true, false].map((is) =>
    objects.filter((one) => isFromCluster(one) === is),
  );
  if (live.length === 0) return asManifest(text);
  if (modified.length === 0) return joining({ live: text }, 'That came from a cluster, so it went to Live.');
  const written = (some: Json[]) => some.map((one) => formatDocument(one, 'yaml')).join('---\n');
  return joining(
    { live: written(live), modified: written(modified) },
    'What came from a cluster went to Live, and the rest to Modified.',
  );
}

/** What the error in the Playground says, with what Live adds to it. */
export function diagnose({ evidence, live }: { evidence: string; live: string }) {
  const cluster = cache.cluster;
  const { refused } = readErrors(evidence, cluster);
  const objects = refused.map((one) => ({
    label: labelOf(one.subject),
    findings: presentFindings(findingsOf(one, objectsIn(live), cluster), {}),
  }));
  return { objects, cannotTell: refused.length === 0 ? presentFindings([CANNOT_TELL], {})[0] : undefined };
}
