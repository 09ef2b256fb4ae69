import { sourceHeadingsIn } from '../render/paths.ts';
import type { Json } from '../value/json.ts';
import { isDistinctive } from './ordinary.ts';
import { inPasses, Origin, type Pass } from './pass.ts';
import { numbered, Placeholders } from './placeholders.ts';
import { Scope } from './scope.ts';
import { countSigns, DATA_IN_TEXT, isSecretKind, namesOtherKind } from './signs.ts';
import { stretchesOf, writeLike, type Redaction, type Replacement, type Stretch } from './stretches.ts';

const LEFT_OUT = '# Left out: this could not be read, and may hold the values of a Secret.\n';
const COMMENT = /(?<=^|\s)#.*/gm;

const ENTRY = /([\w.-]{1,253})["']?[ \t]*[:=][ \t]*["']?([^\s"',}]+)/g;

const countData = (text: string) => text.split(DATA_IN_TEXT).length;
const bareOf = (stretches: Stretch[]) => stretches.map(({ text }) => text).join('');
const isBrokenWithData = ({ text, documents }: Stretch) =>
  !documents && DATA_IN_TEXT.test(text) && !namesOtherKind(text);

/** Whether what reading loses of a text, such as a broken document, a comment or a prompt, may be a Secret's. */
function losesSecret(text: string, stretches: Stretch[], scope: Scope): boolean {
  const isUnidentified = (stretch: Stretch) =>
    isBrokenWithData(stretch) && (/apiVersion/i.test(stretch.text) || !scope.isOtherField('data'));
  const skipsData = countData(text) > countData(bareOf(stretches)) && !scope.isOtherField('data');
  if (skipsData || stretches.some(isUnidentified)) return true;
  const read = stretches.map((stretch) => (stretch.documents ? stretch.text.replaceAll(COMMENT, '') : ''));
  return countSigns(text) > countSigns(read.join(''));
}

/** A broken Secret is left out, and what look like its values must not stay behind as copies. */
function watchValuesIn({ text }: Stretch, placeholders: Placeholders): void {
  for (const [, key = '', value = ''] of text.slice(text.search(DATA_IN_TEXT)).matchAll(ENTRY))
    if (isDistinctive(value, key)) placeholders.watch(value, false);
}

function withoutSecrets(pass: Pass, text: string, stretches: Stretch[]) {
  const losses: Omit<Replacement, 'text'>[] = [];
  const documents = stretches.map((stretch) => {
    const origin = new Origin(stretch.text);
    return (stretch.documents ?? []).map((value) =>
      pass.document({ value, origin }, (place) => losses.push({ what: 'value', place })),
    );
  });
  return { text, stretches, documents, losses };
}

/** Of all comments, a tree keeps those by which its kustomizations find their files. */
function writeTree(stretches: Stretch[], documents: Json[][]): string {
  return stretches
    .map(({ text }, index) => {
      const heading = /^---\r?\n(# Source: .+)/.exec(text)?.[1];
      const own = writeLike('', documents[index] ?? []);
      return heading || own ? `---\n${heading ? `${heading}\n` : ''}${own}` : '';
    })
    .join('');
}

function written({ text, stretches, documents: byStretch, losses }: ReturnType<typeof withoutSecrets>) {
  const documents = byStretch.flat();
  const kept =
    sourceHeadingsIn(text).length > 0 ? writeTree(stretches, byStretch) : writeLike(text, documents);
  const isBare = documents.length === 0 && /\S/.test(text.replaceAll(COMMENT, ''));
  if (isBare || stretches.some((stretch) => !stretch.documents))
    return { text: LEFT_OUT + kept, losses: [...losses, { what: 'unreadable' as const }] };
  if ((text.match(COMMENT)?.length ?? 0) > (kept.match(COMMENT)?.length ?? 0))
    losses.push({ what: 'comments' });
  if (bareOf(stretches) !== text) losses.push({ what: 'wrappers' });
  return { text: kept, losses };
}

/**
 * The texts of one screen as they may be shared; nothing if no Secret is in play. `kinds` are those given
 * to fragments. `prose` cleans the screen's other words: names, Go source, a lesson's sentences.
 */
export function hideSecrets(
  texts: readonly string[],
  kinds: readonly string[] = [],
): (Redaction & { prose(text: string): string }) | undefined {
  if (!kinds.some(isSecretKind) && !texts.some((text) => /data/i.test(text) || countSigns(text) > 0))
    return undefined;
  const read = texts.map((text) => ({ text, stretches: stretchesOf(text) }));
  const scope = new Scope(
    read.flatMap(({ stretches }) => stretches.flatMap(({ documents = [] }) => documents)),
    kinds,
  );
  scope.hasSecret ||= read.some(({ text, stretches }) => losesSecret(text, stretches, scope));
  const placeholders = new Placeholders(numbered('redacted'));
  if (scope.hasSecret)
    for (const stretch of read.flatMap(({ stretches }) => stretches.filter(isBrokenWithData)))
      watchValuesIn(stretch, placeholders);
  const results = inPasses(placeholders, scope, (pass) =>
    read.map(({ text, stretches }) => withoutSecrets(pass, text, stretches)),
  )?.map(written);
  return (
    results && {
      texts: results.map(({ text }) => text),
      replacements: results.flatMap(({ losses }, text) => losses.map((loss) => ({ ...loss, text }))),
      values: placeholders.count,
      prose: (text) => placeholders.copies.replaceIn(text),
    }
  );
}
