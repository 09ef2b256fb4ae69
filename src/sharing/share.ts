import { hideCredentials, hideSecrets, type Redaction } from '../engine/internal.ts';
import type { Hidden } from '../inputs/hidden.ts';
import type { ReportCache } from '../report/cache.ts';
import { contentsOf, toolOn, type Contents, type Screen } from './screen.ts';
import { mapStrings, nameOfPane, stringsIn, type Found } from './strings.ts';
import { verdictOf } from './verdict.ts';

export interface Hiding {
  secrets: boolean;
  credentials: boolean;
}

export interface Shared {
  /** What may leave the browser. */
  scene: Screen & { hidden?: Hidden };
  /** The places of each sort, hidden or not; absent if there is nothing to hide. */
  secrets?: string[];
  credentials?: string[];
  /** Present if the recipient gets another verdict than the sender. */
  verdicts?: { yours: string; theirs: string };
}

type Parts = Contents['parts'];
type Hide = (texts: string[], kinds: string[]) => (Redaction & { prose?(text: string): string }) | undefined;

const MARK = '# The sender replaced values here with placeholders.\n';
const LOSSES = {
  unreadable: 'what cannot be read is left out',
  comments: 'its comments are left out',
  wrappers: 'what stands around its documents is left out',
};

/** The mark outlasts the notice, and JSON has no comments. */
const marked = (text: string) => (/^\s*[[{#]/.test(text) ? text : MARK + text);

const holdsDocuments = ({ holds }: Found) => holds === 'documents';

function without(parts: Parts, hide: Hide) {
  const strings = stringsIn(parts);
  const panes = strings.filter(holdsDocuments);
  const kinds = strings.filter(({ key }) => key === 'kind');
  const redaction = hide(
    panes.map(({ text }) => text),
    kinds.map(({ text }) => text),
  );
  if (!redaction) return undefined;
  const touched = new Set(redaction.replacements.map(({ text }) => text));
  const written = redaction.texts.entries();
  const copies: string[] = [];
  const cleaned = mapStrings(parts, (found) => {
    if (!holdsDocuments(found)) {
      const words = (found.holds === 'words' && redaction.prose?.(found.text)) || found.text;
      if (words !== found.text) copies.push(`${nameOfPane(found)}: a copy of a Secret’s value`);
      return words;
    }
    const [index = -1, text = ''] = written.next().value ?? [];
    return touched.has(index) ? marked(text) : text;
  });
  // Placeholders that are passed on stay as they are, and the next recipient must be told of them too.
  if (touched.size === 0 && JSON.stringify(cleaned) === JSON.stringify(parts)) return undefined;
  const places = redaction.replacements.flatMap(({ text, what, place }) =>
    panes[text] ? `${nameOfPane(panes[text])}: ${what === 'value' ? place : LOSSES[what]}` : [],
  );
  return { parts: cleaned, places: [...new Set([...places, ...copies])] };
}

function changedVerdicts(cache: ReportCache, own: Screen, shared: Screen): Shared['verdicts'] {
  const [yours, theirs] = [toolOn(own), toolOn(shared)].map((tool) => tool && verdictOf(cache, tool));
  return yours && theirs && yours !== theirs ? { yours, theirs } : undefined;
}

/** What a link, a file or a report gets of a screen. */
export function share(cache: ReportCache, screen: Screen, hiding: Hiding): Shared {
  const contents = contentsOf(screen);
  const secrets = without(contents.parts, hideSecrets);
  const afterSecrets = (hiding.secrets && secrets?.parts) || contents.parts;
  const credentials = without(afterSecrets, hideCredentials);
  const parts = (hiding.credentials && credentials?.parts) || afterSecrets;
  const scene = contents.screenOf(parts);
  const found = {
    secrets: secrets?.places,
    credentials: credentials?.places,
  };
  if (parts === contents.parts) return { scene, ...found };
  const verdicts = changedVerdicts(cache, contents.screenOf(contents.parts), scene);
  const hidden = {
    secrets: afterSecrets !== contents.parts,
    credentials: parts !== afterSecrets,
    verdict: verdicts?.yours,
  };
  return { scene: { ...scene, hidden }, ...found, verdicts };
}
