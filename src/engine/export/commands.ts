import { kubectlName } from '../case/command.ts';
import { VERSION } from '../case/versions.ts';
import { groupOf } from '../schema/model.ts';
import { defaultManager } from '../senders/about.ts';
import { update } from '../senders/whole-object.ts';
import { objectPath, type Target } from '../server/request.ts';
import { compactJson, formatDocument } from '../text/format.ts';
import { posixWord, powerShellWord } from '../text/shell.ts';
import { isObject, type Json } from '../value/json.ts';
import { stringAt } from '../value/path.ts';
import {
  bodyOf,
  endsAlike,
  isStrict,
  sendingOf,
  whyNotOneRequest,
  type Sending,
  type Written,
} from './sending.ts';
import type { CaseRun } from '../case/types.ts';

const TYPE_FLAGS = { 'json-patch': 'json', 'merge-patch': 'merge', 'strategic-merge-patch': 'strategic' };

/** Without its version, kubectl patches the one that the server prefers. */
const resourceOf = ({ type }: Target) =>
  [kubectlName(type), ...(groupOf(type.apiVersion) ? type.apiVersion.split('/').toReversed() : [])].join('.');

/** Where a request goes, and as whom. `ownManager` is the one that the command has by itself. */
export const kubectlFlags = (
  { target, manager, run, context, dryRun }: Sending,
  ownManager: string,
): string[] =>
  Object.entries({
    context,
    namespace: target.namespace,
    subresource: run.input.subresource,
    'field-manager': manager === ownManager ? undefined : manager,
    'dry-run': dryRun,
  }).flatMap(([flag, value]) => (value ? `--${flag}=${value}` : []));

/**
 * JSON with `unsafe` characters escaped. kubectl reads all but an object as YAML, which has
 * no surrogate pairs, and which folds or refuses some characters that JSON leaves bare.
 */
function escapedJson(value: Json, unsafe: RegExp): string {
  const hex = (code: number, digits: number) => code.toString(16).padStart(digits, '0');
  return compactJson(value).replaceAll(unsafe, (character) =>
    character.length > 1 && !isObject(value)
      ? `\\U${hex(character.codePointAt(0) ?? 0, 8)}`
      : character.replaceAll(/[^]/g, (unit) => `\\u${hex(unit.charCodeAt(0), 4)}`),
  );
}
const NOT_BARE_IN_YAML = /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g;
/** The server's `test` compares text as it is spelt, and Go escapes these. kubectl respells a patch by itself. */
const NOT_BARE_IN_GO = new RegExp(`[<>&]|${NOT_BARE_IN_YAML.source}`, 'g');
const NOT_ASCII = /[^ -~]/gu;

const KUBECTL_DOES_MORE = {
  unavailable:
    'kubectl does more than a plain API client, and here that gives another result. Set the sender to kubectl to see it.',
};

/** kubectl's arguments, and the patch or manifest that goes with them. */
function kubectlCall(
  sending: Sending,
): { words: string[]; patch?: Json; manifest?: Json } | { unavailable: string } {
  const { step, target, manager, run } = sending;
  const flags = (ownManager: string) => kubectlFlags(sending, ownManager);
  if ('patch' in step) {
    return {
      words: [
        'patch',
        `${resourceOf(target)}/${target.name}`,
        ...flags(defaultManager({ strategy: step.action })),
        `--type=${TYPE_FLAGS[step.action]}`,
      ],
      patch: step.patch,
    };
  }
  if (step.action === 'update' && isObject(step.object)) {
    const { object: modified, subresource } = step;
    const currentVersion = stringAt(run.before, VERSION);
    return endsAlike(sending, update.stepFor({ manager, modified, subresource, currentVersion }, target))
      ? { words: ['replace', ...flags(defaultManager({ strategy: 'update' }))], manifest: modified }
      : KUBECTL_DOES_MORE;
  }
  if (step.action === 'kubectl-apply' && !step.serverSide) {
    if (!endsAlike(sending, { ...step, lastApplied: undefined })) {
      return {
        unavailable:
          '`kubectl apply` reads Live’s last-applied annotation and not the Original pane, and here that gives another result. Empty Original to see it.',
      };
    }
    return {
      words: ['apply', ...flags(defaultManager({ strategy: 'kubectl-apply' }))],
      manifest: step.object,
    };
  }
  if (!('object' in step) || run.input.subresource === 'scale')
    return { unavailable: '`kubectl apply` cannot send a Scale for another object.' };
  const { force, subresource } = run.input;
  if (
    !endsAlike(sending, {
      action: 'kubectl-apply',
      serverSide: true,
      manager,
      object: step.object,
      force,
      subresource,
    })
  )
    return KUBECTL_DOES_MORE;
  return {
    words: [
      'apply',
      '--server-side',
      ...flags(defaultManager({ strategy: 'apply' })),
      ...(force ? ['--force-conflicts'] : []),
    ],
    manifest: step.object,
  };
}

export function posixKubectl(sending: Sending): Written {
  const call = kubectlCall(sending);
  if ('unavailable' in call) return call;
  const command = ['kubectl', ...call.words].map(posixWord).join(' ');
  if (call.manifest === undefined)
    return {
      text: `${command} \\\n  --patch ${posixWord(escapedJson(call.patch ?? null, NOT_BARE_IN_YAML))}`,
    };
  // Block text is indented and a key has its colon, so no line of the manifest can be the end marker.
  return { text: `${command} -f - <<'EOF'\n${formatDocument(call.manifest, 'yaml')}EOF` };
}

export function powerShellKubectl(sending: Sending): Written {
  const call = kubectlCall(sending);
  if ('unavailable' in call) return call;
  const command = ['kubectl', ...call.words].map(powerShellWord).join(' ');
  // Windows PowerShell mangles quotes in arguments and all but ASCII in pipes, so neither is used.
  const json = powerShellWord(escapedJson(call.manifest ?? call.patch ?? null, NOT_ASCII));
  return {
    text:
      call.manifest === undefined
        ? `${json} | Set-Content patch.json -Encoding ascii\n${command} --patch-file patch.json`
        : `${json} | ${command} -f -`,
  };
}

export function curl(sending: Sending): Written {
  const { run, target, manager, context, dryRun } = sending;
  const obstacle = whyNotOneRequest(sending);
  if (obstacle !== undefined || !run.request) return { unavailable: obstacle ?? '' };
  const [{ method, contentType, patchType }, body] = [run.request, bodyOf(sending)];
  const { force, subresource } = run.input;
  const query = new URLSearchParams({
    fieldManager: manager,
    ...(dryRun && { dryRun: 'All' }),
    ...(force && patchType === 'apply' && { force: 'true' }),
    ...(isStrict(sending) && { fieldValidation: 'Strict' }),
  });
  const path =
    method === 'POST'
      ? objectPath(target).replace(/\/[^/]*$/, '')
      : objectPath(target) + (subresource ? `/${subresource}` : '');
  const lines = [
    `curl --request ${method} "\${KUBE_API:-http://127.0.0.1:8001}"${posixWord(`${path}?${query}`)}`,
    `--header ${posixWord(`Content-Type: ${contentType}`)}`,
    `--data-raw ${posixWord(escapedJson(body, Array.isArray(body) ? NOT_BARE_IN_GO : NOT_BARE_IN_YAML))}`,
  ];
  return {
    text: lines.join(' \\\n  '),
    note: `Run \`kubectl proxy${context ? ` ${posixWord(`--context=${context}`)}` : ''}\` first, or set \`KUBE_API\` to your server.`,
  };
}

/** The kubectl command for a run's request, and the same as a dry run on the server. */
export function kubectlCommands(run: CaseRun): { real: string; dryRun: string } | undefined {
  const [real, dryRun] = [sendingOf(run), sendingOf(run, 'server')].map((sending) => {
    const written = sending && posixKubectl(sending);
    return written && 'text' in written ? written.text : undefined;
  });
  return real && dryRun ? { real, dryRun } : undefined;
}
