import { PatchError } from '../value/patch-error.ts';

const FENCE = /^\s*(?:```|~~~)/;
const HEREDOC = /(?:^|\s)(?:cat|kubectl|oc|k|tee)\b.*<<-?\s*['"\\]?(\w+)/;
const PROMPT = /^(?:[^\s:]*(?::[~/]\S*)?|\[[^\]]{1,80}\]|PS [^>]{1,200}|\(\S+\) \S*) ?[$%>❯➜λ](?: |$)/;
const COMMAND = /^(?:\S{1,80}# )?(?:sudo )?(?:kubectl|oc|k) +[a-z-]/;
const EDGE = 16 * 1024;
const isPrompt = (line: string) =>
  COMMAND.test(line) || (PROMPT.test(line) && !/^\s|^#|^- |^[>|]$/.test(line));

/**
 * Blanks what stands around a manifest as people paste it: a Markdown fence, a heredoc, shell prompts.
 * Every character keeps its position, so that errors and ranges still point into what was typed.
 */
export function blankWrappers(text: string): string {
  if (text.length <= 2 * EDGE || /\n(?:```|~~~)/.test(text)) return blankLines(text);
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

function notAManifest(text: string, found: RegExpExecArray, message: string): PatchError {
  const line = text.slice(0, found.index).split('\n').length;
  return new PatchError('not-a-manifest', message, {
    range: { line, column: 1, endLine: line, endColumn: found[0].length + 1 },
  });
}

/** Asked only of text that failed to parse: in valid YAML, `{{` is just part of a string. */
export function helmTemplateFault(text: string): PatchError | undefined {
  const found = /^[^#\n]{0,200}?\{\{-?\s*(?:[.$]\w|include|template|if|range|with|end|toYaml|define)/m.exec(
    text,
  );
  const message =
    'This is an unrendered Helm template. Paste the output of `helm template` or `helm get manifest`.';
  return found ? notAManifest(text, found, message) : undefined;
}

export function describeOutputFault(text: string): PatchError | undefined {
  const found = /^Name: {2,}\S+/m.exec(text.slice(0, EDGE));
  const message =
    'This is the output of `kubectl describe`, which is no manifest. Paste `kubectl get KIND NAME -o yaml`.';
  return found && /^(?:Labels|Annotations): {2,}/m.test(text)
    ? notAManifest(text, found, message)
    : undefined;
}
