import { commandOf, type Command } from '../case/command.ts';
import { runCase } from '../case/run.ts';
import type { CaseRun } from '../case/types.ts';
import { VERSION } from '../case/versions.ts';
import { listFindings } from '../explain/explain.ts';
import { isTool, UNNAMED_RELEASE } from '../senders/about.ts';
import { jsonEqual } from '../value/json.ts';
import { stringAt } from '../value/path.ts';
import { curl, posixKubectl, powerShellKubectl } from './commands.ts';
import { clientGo, controllerRuntime } from './go.ts';
import { kustomize } from './kustomize.ts';
import { sendingOf, type ExportForm, type Sending, type Written } from './sending.ts';

const FORMS: (Pick<ExportForm, 'id' | 'label' | 'language'> & { write: (sending: Sending) => Written })[] = [
  { id: 'kubectl', label: 'kubectl', language: 'shell', write: posixKubectl },
  { id: 'powershell', label: 'kubectl in PowerShell', language: 'shell', write: powerShellKubectl },
  { id: 'curl', label: 'curl', language: 'shell', write: curl },
  { id: 'controller-runtime', label: 'Go: controller-runtime', language: 'go', write: controllerRuntime },
  { id: 'client-go', label: 'Go: client-go', language: 'go', write: clientGo },
  { id: 'kustomize', label: 'kustomize', language: 'yaml', write: kustomize },
];

/** An export is the chosen strategy's own request, harm and all, so it says where the safe one is. */
function cautionFor(run: CaseRun): string | undefined {
  const harm = listFindings(run).find(({ kind }) => kind === 'lost' || kind === 'unsafe-in-a-race');
  const safer = run.input.patch === undefined ? ' Command has a patch that makes only your change.' : '';
  return harm && `Take care: ${harm.title}.${safer}`;
}

/** A tool stamps what it sends with its release's name, which is made up where neither Options nor Live gives it. */
function inventsRelease({ input, known, request }: CaseRun): boolean {
  const isLiveSilent = known.live === 'unknown' || known.live === 'absent';
  const isUnnamed =
    isTool(input.strategy) && (input.release ? input.release === UNNAMED_RELEASE : isLiveSilent);
  const renamed = isUnnamed ? runCase({ ...input, release: 'another' }) : undefined;
  return renamed?.status === 'ran' && !jsonEqual(request?.body, renamed.request?.body);
}

const NEED_THE_PLURAL = new Set(['curl', 'client-go']);

/** The case as commands and code. A form that would not give the predicted result says why instead. */
export function exportCase(run: CaseRun, { dryRun }: Pick<Command, 'dryRun'> = {}): ExportForm[] {
  const sending = sendingOf(run, dryRun);
  const { input, roots, readVersion } = run;
  const inventsVersion =
    input.lock &&
    input.patch === undefined &&
    ![input.original, input.live].some((pasted) => stringAt(pasted, VERSION) === readVersion);
  const inventsName = Object.keys(roots ?? {}).length > 0 && sending?.target.name === 'example';
  const guessedPlural = run.type?.origin === 'schemaless' && run.type.plural;
  const needsRelease = !dryRun && inventsRelease(run);
  const caution = cautionFor(run);
  const leftOut = commandOf(input)?.leftOut;
  return FORMS.map(({ write, ...form }) => {
    if (!sending)
      return {
        ...form,
        unavailable: run.type
          ? '“Merge only” is on, so no request is predicted.'
          : 'These documents name no `apiVersion` and `kind`, so there is no request to send.',
      };
    const written = write(sending);
    if ('unavailable' in written) return { ...form, ...written };
    if (needsRelease)
      return {
        ...form,
        unavailable: 'The request names its release or application. Give that name in Options.',
      };
    if (inventsVersion && form.language !== 'yaml' && !written.text.includes('RetryOnConflict')) {
      return {
        ...form,
        unavailable: 'The lock needs the real `resourceVersion` that you read, and Original has none.',
      };
    }
    return {
      ...form,
      ...written,
      note:
        [
          caution,
          written.note,
          guessedPlural &&
            NEED_THE_PLURAL.has(form.id) &&
            `Without the CRD, \`${guessedPlural}\` is a guess: \`kubectl api-resources\` has the real name.`,
          form.language === 'go' &&
            sending.context &&
            `Give it a client for the context \`${sending.context}\`.`,
          leftOut && `The pasted command had \`${leftOut}\`, which is left out here. Add it yourself.`,
          inventsName && 'The fragments name no object: replace `example` with its name.',
        ]
          .filter(Boolean)
          .join(' ') || undefined,
    };
  });
}
