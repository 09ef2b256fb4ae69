import { groupOf } from '../schema/kind-of.ts';
import { defaultManager } from '../senders/about.ts';
import { objectPath, type Target } from '../server/request.ts';
import { compactJson, formatDocument } from '../text/format.ts';
import { posixWord, powerShellWord } from '../text/shell.ts';
import { isObject, type Json } from '../value/json.ts';
import { endsAlike, whyNotOneRequest, type Sending, type Written } from './sending.ts';

const TYPE_FLAGS = { 'json-patch': 'json', 'merge-patch': 'merge', 'strategic-merge-patch': 'strategic' };

/** Without its version, kubectl patches the one that the server prefers. */
const resourceOf = ({ type: { plural, apiVersion } }: Target) =>
  groupOf(apiVersion) ? [plural, ...apiVersion.split('/').toReversed()].join('.') : plural;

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
const NOT_ASCII = /[^ -~]/gu;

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
  ) {
    return {
      unavailable:
        'kubectl does more than a plain API client, and here that gives another result. Set the sender to kubectl to see it.',
    };
  }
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
  const { run, target, manager, step, context, dryRun } = sending;
  const obstacle = whyNotOneRequest(sending);
  if (obstacle !== undefined || !run.request) return { unavailable: obstacle ?? '' };
  const { method, contentType, body, patchType } = run.request;
  const { force, subresource } = run.input;
  const query = new URLSearchParams({
    fieldManager: manager,
    ...(dryRun && { dryRun: 'All' }),
    ...(force && patchType === 'apply' && { force: 'true' }),
    ...(step.action === 'kubectl-apply' && { fieldValidation: 'Strict' }),
  });
  const path =
    method === 'POST'
      ? objectPath(target).replace(/\/[^/]*$/, '')
      : objectPath(target) + (subresource ? `/${subresource}` : '');
  const lines = [
    `curl --request ${method} "\${KUBE_API:-http://127.0.0.1:8001}"${posixWord(`${path}?${query}`)}`,
    `--header ${posixWord(`Content-Type: ${contentType}`)}`,
    `--data-raw ${posixWord(escapedJson(body, NOT_BARE_IN_YAML))}`,
  ];
  return {
    text: lines.join(' \\\n  '),
    note: `Run \`kubectl proxy${context ? ` ${posixWord(`--context=${context}`)}` : ''}\` first, or set \`KUBE_API\` to your server.`,
  };
}
