import { split } from 'shlex';
import type { Strategy } from '../case/types.ts';
import { builtInKinds } from '../schema/built-in.ts';
import { findResourceType } from '../schema/crd.ts';
import type { KindName } from '../schema/model.ts';
import { formatDocument } from '../text/format.ts';
import { parseDocuments } from '../text/parse.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import type { Recognized } from './recognize.ts';

const TYPES = new Map<string, Strategy>([
  ['json', 'json-patch'],
  ['merge', 'merge-patch'],
  ['strategic', 'strategic-merge-patch'],
]);
const SHORT_NAMES = new Map(
  'po=pods deploy=deployments rs=replicasets sts=statefulsets ds=daemonsets cj=cronjobs svc=services cm=configmaps sa=serviceaccounts no=nodes ns=namespaces ing=ingresses pv=persistentvolumes pvc=persistentvolumeclaims sc=storageclasses hpa=horizontalpodautoscalers pdb=poddisruptionbudgets netpol=networkpolicies crd=customresourcedefinitions ep=endpoints'
    .split(' ')
    .map((pair) => pair.split('=') as [string, string]),
);
const TAKES_VALUE = new Set(
  '-n --namespace -p --patch --patch-file --type --subresource --field-manager -o --output -f --filename --context --kubeconfig --cluster --user --as'.split(
    ' ',
  ),
);
const COMMAND =
  /^(?:```\w*\s+)?(?:#.*\s+)?(?:.{0,120}?[$%>#❯➜] +)?(?:sudo +)?(?:kubectl|oc|k)(?:\.exe)?((?: +-\S+(?: +[^\s-]\S*)??){0,6} +patch\s)/;
const HEREDOC = /(?:"?\$\(cat +)?<<-? *['"\\]?(\w+)['"]?[^\n]*\n([^]*?)\n[ \t]*\1\b\s*(?:\)"?)?/;

const unusable = (why: string) => new PatchError('invalid-input', `This is a patch command, but ${why}`);

function kindNamed(resource: string): KindName | undefined {
  const name = resource.toLowerCase().split(/[./]/)[0] ?? '';
  const plural = SHORT_NAMES.get(name) ?? name;
  const found = builtInKinds().find(
    (kind) => kind.kind.toLowerCase() === name || findResourceType(kind).plural === plural,
  );
  return found && { apiVersion: found.apiVersion, kind: found.kind };
}

function wordsOf(command: string): string[] {
  try {
    return split(command.replaceAll(/\s[\\`^]\n/g, ' '));
  } catch {
    throw unusable('a quote in it is not closed.');
  }
}

function readArguments(words: string[]) {
  const flags = new Map<string, string>();
  const positional: string[] = [];
  const rest = words[Symbol.iterator]();
  for (const word of rest) {
    if (['|', '&&', ';', 'kubectl', '```'].includes(word)) break;
    const [, name, value] = /^(--[\w-]+|-\w)(?:=?([^]+))?$/.exec(word) ?? [];
    if (name === undefined) positional.push(word);
    else flags.set(name, value ?? (TAKES_VALUE.has(name) ? (rest.next().value ?? '') : ''));
  }
  return { flags, resource: positional[1] ?? '' };
}

/** Windows PowerShell needs the quotes of JSON escaped even inside single quotes. */
const withoutShellEscapes = (patch: string) =>
  /^[[{\s]+\\"/.test(patch) ? patch.replaceAll('\\"', '"') : patch;

/** A `kubectl patch` or `oc patch` command line. */
export function readPatchCommand(pasted: string): Recognized | undefined {
  const text = pasted.trim().replaceAll('\r\n', '\n');
  const start = COMMAND.exec(text);
  if (!start) return undefined;
  const command = text.slice(start[0].length - (start[1]?.length ?? 0));
  const heredoc = HEREDOC.exec(command);
  const { flags, resource } = readArguments(wordsOf(heredoc ? command.replace(HEREDOC, "''") : command));
  const written = heredoc?.[2] ?? flags.get('-p') ?? flags.get('--patch');
  if (!written || /^\$[({\w]/.test(written))
    throw unusable('its patch is not in it. Paste the patch itself into the Patch pane.');
  const strategy = TYPES.get(flags.get('--type') ?? 'strategic');
  if (!strategy) throw unusable('its `--type` must be `json`, `merge` or `strategic`.');
  const subresource = flags.get('--subresource');
  if (subresource !== undefined && subresource !== 'status' && subresource !== 'scale')
    throw unusable('only the subresources `status` and `scale` are modelled.');
  const documents = attempt(() => parseDocuments(withoutShellEscapes(written)));
  // A patch that cannot be read goes to its pane as it is, where the error has a line.
  const patch =
    documents instanceof PatchError || documents.length !== 1
      ? written
      : formatDocument(documents[0] ?? null, 'yaml');
  return {
    form: 'a patch command',
    texts: { patch },
    strategy,
    options: { subresource, manager: flags.get('--field-manager'), kind: kindNamed(resource) },
  };
}
