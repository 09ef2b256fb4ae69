import { kindNamed, type Command } from '../case/command.ts';
import type { CaseOptions, Strategy } from '../case/types.ts';
import { SUBRESOURCES } from '../server/request.ts';
import { compactJson, formatDocument } from '../text/format.ts';
import { parseDocuments } from '../text/documents.ts';
import type { Json } from '../value/json.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import { listAt } from '../value/path.ts';
import { readCommandLine } from './words.ts';

/** What a paste puts on the screen, when it is more than one pane's document. */
export interface Recognized {
  form:
    | 'a patch command'
    | 'a script, of which only the first patch command is read'
    | 'a kubectl error'
    | 'a JSON Patch';
  texts: Partial<Record<'original' | 'modified' | 'live' | 'patch', string>>;
  strategy: Strategy;
  options: CaseOptions;
}

const TYPES = new Map<string, Strategy>([
  ['json', 'json-patch'],
  ['merge', 'merge-patch'],
  ['strategic', 'strategic-merge-patch'],
]);
const LONG_NAMES: Record<string, string> = { '-n': '--namespace', '-p': '--patch' };
const TAKES_VALUE = new Set(
  `--namespace --patch --patch-file --type --subresource --field-manager -o --output --template -f --filename -k
  --kustomize --context --kubeconfig --cluster --user --as --as-group --as-uid -s --server --token -v --v
  --request-timeout --cache-dir --certificate-authority --client-certificate --client-key`.split(/\s+/),
);
/** These choose a cluster or an identity. A link must not be able to put them into an export, so they are only named. */
const REDIRECTING = ['--kubeconfig', '--server', '-s', '--cluster', '--user', '--token', '--as'];
/** A fence, comments, a prompt and variables may stand before the program. */
const PROGRAM =
  /^(?:```\w*\s+)?(?:#.*\n\s*){0,20}(?:.{0,120}?[$%>#❯➜] +)??(?:sudo +)?(?:\w+=\S* +){0,5}(?:(?:microk8s|k3s|k0s|minikube)[ .])?(?:kubectl|oc|k)(?:\.exe)?(?: --)?(?=\s)/;

const unusable = (why: string) => new PatchError('invalid-input', `This is a patch command, but ${why}`);

function readArguments(words: string[]) {
  const flags = new Map<string, string>();
  const positional: string[] = [];
  const rest = words[Symbol.iterator]();
  for (const word of rest) {
    const [, written, value] = /^(--[\w-]+|-\w)(?:=?([^]+)|=)?$/.exec(word) ?? [];
    const name = written && (LONG_NAMES[written] ?? written);
    if (name === undefined) positional.push(word);
    else
      flags.set(name, value ?? (word === written && TAKES_VALUE.has(name) ? (rest.next().value ?? '') : ''));
  }
  return { flags, positional };
}

function dryRunOf(flags: Map<string, string>): Command['dryRun'] {
  const mode = flags.get('--dry-run');
  if (mode === 'server') return mode;
  const isLocal = flags.has('--local') && flags.get('--local') !== 'false';
  return isLocal || (mode !== undefined && mode !== 'none' && mode !== 'false') ? 'client' : undefined;
}

/** Windows PowerShell needs the quotes of JSON escaped even inside single quotes. */
const withoutShellEscapes = (patch: string) =>
  /^[[{\s]+\\"/.test(patch) ? patch.replaceAll('\\"', '"') : patch;

const END_MARK = '\ue000';

/** Unlike a file, an argument may end inside a block of text, which then has no final newline. */
function parsePatch(patch: string): Json[] {
  const marked = attempt(() => compactJson(parseDocuments(patch + END_MARK)));
  const blockEnd = `${END_MARK}\\n"`;
  const endsInBlock = typeof marked === 'string' && !patch.endsWith('\n') && marked.includes(blockEnd);
  return endsInBlock ? listAt(parseDocuments(marked.replace(blockEnd, '"'))[0], []) : parseDocuments(patch);
}

/** A `kubectl patch` or `oc patch` command line. */
export function readPatchCommand(pasted: string): Recognized | undefined {
  const text = pasted.trim().replaceAll('\r\n', '\n');
  const start = PROGRAM.exec(text)?.[0].length;
  if (start === undefined) return undefined;
  const { words, input, hasOpenQuote, expansion, rest = '' } = readCommandLine(text, start);
  const { flags, positional } = readArguments(words);
  const [verb, object, second] = positional;
  if (verb !== 'patch') return undefined;
  if (hasOpenQuote) throw unusable('a quote in it is not closed.');
  const written = flags.get('--patch') ?? (flags.has('--patch-file') ? input : undefined);
  if (!written || /^(?:\$[({]|\$\w+$|`|\()/.test(written))
    throw unusable('its patch is not in it. Paste the patch itself into the Patch pane.');
  if (expansion)
    throw unusable(
      `its shell would first fill in \`${expansion.replaceAll('`', '')}\`. Put the value in its place, or use single quotes if it is meant as it stands.`,
    );
  const strategy = TYPES.get(flags.get('--type')?.toLowerCase() ?? 'strategic');
  if (!strategy) throw unusable('its `--type` must be `json`, `merge` or `strategic`.');
  const subresource = SUBRESOURCES.find((name) => name === flags.get('--subresource'));
  if (!subresource && flags.get('--subresource'))
    throw unusable(`only the subresources \`${SUBRESOURCES.join('`, `')}\` are modelled.`);
  const documents = attempt(() => parsePatch(withoutShellEscapes(written)));
  // A patch that cannot be read goes to its pane as it is, where the error has a line.
  const patch =
    documents instanceof PatchError || documents.length !== 1
      ? written
      : formatDocument(documents[0] ?? null, 'yaml');
  const [resource, name = second] = object?.split('/') ?? [];
  const [namespace, context] = ['--namespace', '--context'].map((flag) => flags.get(flag) || undefined);
  const leftOut =
    REDIRECTING.find((flag) => flags.has(flag)) ?? /\bKUBECONFIG(?==)/.exec(text.slice(0, start))?.[0];
  return {
    form: /\b(?:kubectl|oc|k)\s.{0,200}\bpatch\s/.test(rest)
      ? 'a script, of which only the first patch command is read'
      : 'a patch command',
    texts: { patch },
    strategy,
    options: {
      subresource,
      manager: flags.get('--field-manager'),
      kind: kindNamed(resource ?? ''),
      command: { resource, name, namespace, context, dryRun: dryRunOf(flags), leftOut },
    },
  };
}
