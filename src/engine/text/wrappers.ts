import { PatchError } from '../value/patch-error.ts';
import { atMargin, marginOf, withLineFeeds } from './pieces.ts';
import { helmPreamble, helmSections, isFailure, messageIn, type Aside } from './tool-output.ts';

const FENCE = /^\s*(?:```|~~~)/;
const HEREDOC = /(?:^|\s)(?:cat|kubectl|oc|k|tee)\b.*<<-?\s*['"\\]?(\w+)/;
const PROMPT = /^(?:[^\s:]*(?::[~/]\S*)?|\[[^\]]{1,80}\]|PS [^>]{1,200}|\(\S+\) \S*) ?[$%>❯➜λ](?: |$)/;
const COMMAND = /^(?:\S{1,80}# )?(?:sudo )?(?:kubectl|oc|k|helm|kustomize|flux|argocd) +[a-z-]/;
const EDGE = 16 * 1024;
const isPrompt = (line: string) =>
  COMMAND.test(line) || (PROMPT.test(line) && !/^\s|^#|^- |^[>|]$/.test(line));

// oxlint-disable-next-line no-control-regex -- A terminal's colours.
const COLOUR = /\x1b\[[\d;]*m/g;

export interface Unwrapped {
  /** Every character keeps its position, so that errors and ranges still point into what was typed. */
  bare: string;
  asides: Aside[];
  /** Where a tool says that it failed. */
  failedAt?: number;
}

/** Blanks what stands around manifests as people paste them: a Markdown fence, a heredoc, prompts, a tool's messages. */
export function unwrap(written: string): Unwrapped {
  const text = withLineFeeds(written);
  // In plain YAML, `Warning` is a key like any other.
  if (!text.includes('apiVersion')) return { bare: blankEnclosure(text), asides: [] };
  const sections = helmSections(text);
  const inside = blankEnclosure(blanked(text, sections));
  const preamble = helmPreamble(inside);
  const messages: Aside[] = [];
  let failedAt: number | undefined;
  const margin = marginOf(inside);
  const unlikeYaml = new RegExp(String.raw`\uFEFF?${margin}(?![\s#-]|(?!error)[a-z]\w*:\s)(.+)`, 'y');
  for (const { index: start, 0: whole, 1: content = '' } of atMargin(inside, unlikeYaml, margin)) {
    const line = content.slice(0, 500).replaceAll(COLOUR, '');
    if (isFailure(line)) failedAt ??= start;
    const what = messageIn(line) ?? (isPrompt(line) ? 'a prompt' : undefined);
    if (what && start >= (preamble[0]?.end ?? 0)) messages.push({ start, end: start + whole.length, what });
  }
  const found = [...preamble, ...messages];
  return { bare: blanked(inside, found), asides: [...sections, ...found], failedAt };
}

export const blankWrappers = (text: string): string => unwrap(text).bare;

function blanked(text: string, asides: readonly Aside[]): string {
  let [result, from, isInYaml] = ['', 0, false];
  for (const { start, end } of asides) {
    const kept = text.slice(from, start);
    const last = kept.trimEnd();
    if (last) isInYaml = !/[{}]/.test(last.charAt(last.lastIndexOf('\n') + 1));
    const blank = text.slice(start, end).replaceAll(/[^\r\n]+/g, (line) => ' '.repeat(line.length));
    // Blanks would become part of a block of text above them, which a comment ends. JSON has no comments.
    result += kept + (isInYaml ? `#${blank.slice(1)}` : blank);
    from = end;
  }
  return result + text.slice(from);
}

const lineAt = (text: string, offset: number) => text.slice(0, offset).split(/\r\n?|\n/).length;

/** A sentence that names what a tool printed around the manifests in this text, if it printed anything. */
export function describeSkipped(text: string, { asides } = unwrap(text)): string | undefined {
  const firsts = new Map<string, number>();
  for (const { what, start } of asides.toSorted((a, b) => a.start - b.start))
    if (!firsts.has(what)) firsts.set(what, start);
  const named = Array.from(firsts, ([what, start]) => `${what} at line ${lineAt(text, start)}`);
  return named.length > 0 ? `Skipped ${new Intl.ListFormat('en-GB').format(named)}.` : undefined;
}

function blankEnclosure(text: string): string {
  if (
    text.length <= 2 * EDGE ||
    (['```', '~~~'].some((fence) => text.includes(fence)) && /\n(?:```|~~~)/.test(text))
  )
    return blankLines(text);
  // Without a fence, a wrapper shows at either end, and a long text need not be taken apart.
  const edges = `${text.slice(0, EDGE)}\n#${text.slice(-EDGE)}`;
  return blankLines(edges) === edges ? text : blankLines(text);
}

function blankLines(text: string): string {
  const lines = text.split('\n');
  const blank = (from: number, to: number) => {
    for (let index = from; index < to; index++) lines[index] = (lines[index] ?? '').replace(/[^\r]/g, ' ');
  };
  // Blanks after a block of text would become part of it.
  const cutFrom = (line: number) => lines.splice(line, lines.length, '');
  const keepBetween = (open: number, closes: (line: string) => boolean) => {
    const close = lines.findIndex((line, index) => index > open && closes(line));
    blank(0, open + 1);
    if (close >= 0) cutFrom(close);
  };
  const firstContent = () => lines.findIndex((line) => /\S/.test(line) && !/^\s*#/.test(line));

  // An indented fence further down belongs to a block of text inside the manifest.
  const first = firstContent();
  const fence = lines.findIndex((line, index) => FENCE.test(line) && (index === first || /^\S/.test(line)));
  if (fence >= 0) {
    const indent = lines[fence]?.search(/\S/);
    keepBetween(fence, (line) => FENCE.test(line) && line.search(/\S/) === indent);
  }
  const opening = lines[firstContent()]?.slice(0, 500) ?? '';
  const marker = /^\s*[\w"-]+:\s/.test(opening) ? undefined : HEREDOC.exec(opening)?.[1];
  if (marker)
    keepBetween(
      firstContent(),
      (line) => line.trimEnd() === marker || (/^\s/.test(opening) && line.trim() === marker),
    );
  for (let top = firstContent(); top >= 0 && top < 20 && isPrompt(lines[top] ?? ''); top = firstContent())
    blank(top, top + 1);
  const last = lines.findLastIndex((line) => /\S/.test(line));
  if (last > firstContent() && isPrompt(lines[last] ?? '')) cutFrom(last);
  return lines.join('\n');
}

function notAManifest(text: string, start: number, message: string): PatchError {
  const line = lineAt(text, start);
  const length = text.slice(start).search(/$/m);
  return new PatchError('not-a-manifest', message, {
    range: { line, column: 1, endLine: line, endColumn: length + 1 },
  });
}

/** Asked only of text that failed to parse: in valid YAML, `{{` is just part of a string. */
export function helmTemplateFault(text: string): PatchError | undefined {
  const found = /^[^#\n]{0,200}?\{\{-?\s*(?:[.$]\w|include|template|if|range|with|end|toYaml|define)/m.exec(
    text,
  );
  const message =
    'This is an unrendered Helm template. Paste the output of `helm template` or `helm get manifest`.';
  return found ? notAManifest(text, found.index, message) : undefined;
}

/** Output that would read as YAML, and give a wrong answer. */
export function outputFault(text: string, failedAt?: number): PatchError | undefined {
  if (failedAt !== undefined) {
    const message =
      'The command that printed this failed here, so objects may be missing. Run it again, or delete this line.';
    return notAManifest(text, failedAt, message);
  }
  const hidden = text.indexOf('\n# HIDDEN: The Secret output has been suppressed');
  if (hidden >= 0) {
    const message =
      'Helm left a Secret out here, which would pass for deleted. Run it without `--hide-secret`.';
    return notAManifest(text, hidden + 1, message);
  }
  const described = text.slice(0, EDGE).search(/^Name: {2,}\S+/m);
  const message =
    'This is the output of `kubectl describe`, which is no manifest. Paste `kubectl get KIND NAME -o yaml`.';
  return described >= 0 && /^(?:Labels|Annotations): {2,}/m.test(text)
    ? notAManifest(text, described, message)
    : undefined;
}
