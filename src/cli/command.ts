import { PatchError } from '../engine/internal.ts';
import { createReportCache, type ReportCache } from '../report/cache.ts';
import { reportOnEvidence, withEvidence } from '../report/printed/evidence.ts';
import { asksForOwners, reportOnOwners } from '../report/printed/owners.ts';
import { reportOnFiles } from '../report/printed/report.ts';
import { inert } from '../report/printed/inert.ts';
import type { PrintedReport } from '../report/printed/types.ts';
import { readArguments, type Request } from './arguments.ts';
import { withDryRuns } from './dry-run/index.ts';
import {
  blamingEvidence,
  readGivenEvidence,
  savedFileOfEvidence,
  withSenderOf,
  type GivenEvidence,
} from './evidence.ts';
import { exitCodeOf, withFailures } from './exit.ts';
import { HELP } from './help.ts';
import type { Kubectl } from './kubectl.ts';
import { PARTS, withParts } from './parts.ts';
import { print, wantsColour } from './print.ts';
import { readQuestion } from './question.ts';
import { withSkipped } from './skipped.ts';
import { gapsIn } from './snapshot.ts';
import { printLine } from './stdout.ts';
import { UsageError } from './usage.ts';

const tell = (sentence: string) => console.error(`patchbay: ${inert(sentence)}`);

async function reportOn(cache: ReportCache, request: Request, given?: GivenEvidence): Promise<PrintedReport> {
  const told = given && (await withParts(() => reportOnEvidence(given)));
  if (told && given.isAlone) return told;
  const question = await readQuestion(cache, withSenderOf(given, request));
  if (asksForOwners(question))
    return withSkipped(await withParts(() => reportOnOwners(cache, question)), question);
  const { cluster } = request;
  const asked = cluster?.isDryRun
    ? await withParts(() => withDryRuns(cache, question, cluster.kubectl))
    : question;
  const onFiles = await withParts(() => reportOnFiles(cache, asked)).catch(async (error: unknown) => {
    throw await withParts(() => blamingEvidence(cache, question.modified ?? [], error));
  });
  const planned = withSkipped(onFiles, question);
  const report = { ...planned, notes: [...planned.notes, ...gapsIn(cache, question, planned.objects)] };
  return told ? withEvidence(report, told) : report;
}

/** Nothing, if the arguments name no input. */
async function savedFileOf(
  cache: ReportCache,
  request: Request,
  given?: GivenEvidence,
): Promise<string | undefined> {
  if (given?.isAlone) return withParts(() => savedFileOfEvidence(given));
  const question = await readQuestion(cache, withSenderOf(given, request));
  for (const note of [...question.notes, ...gapsIn(cache, question)]) tell(note);
  const { savedFileFor } = await import('./saved-playground.ts');
  const isBare =
    !request.sender &&
    Object.values(request.paths)
      .flat()
      .every((path) => path === undefined);
  return isBare
    ? undefined
    : savedFileFor(cache, question, given?.evidence.form === 'error' ? given.evidence.text : '');
}

async function answer(request: Request, app: string): Promise<void> {
  const cache = createReportCache(PARTS);
  const given = await readGivenEvidence(cache, request);
  if (request.output) {
    const report = withFailures(await reportOn(cache, request, given), request.failOn);
    process.exitCode = exitCodeOf(report, request.failOn);
    return printLine(print(report, request.output, wantsColour(process.stdout.isTTY, process.env)).trimEnd());
  }
  const savedFile = await savedFileOf(cache, request, given);
  if (request.cluster?.saveTo !== undefined) return printLine(`Saved ${inert(request.cluster.saveTo)}.`);
  const { serve } = await import('./serve.ts');
  const { server, address } = await serve(app, request.port, savedFile);
  await printLine(`Patchbay is at ${address}\nPress Ctrl+C to stop it.`).catch((error: unknown) => {
    server.close();
    throw error;
  });
  if (!request.opens) return;
  const { default: open } = await import('open');
  await open(address).catch(() =>
    console.error('patchbay: no browser could be started. Open the address yourself.'),
  );
}

/** `app` is the folder of the built app. */
export async function run(args: string[], app: string, kubectl?: Kubectl): Promise<void> {
  try {
    const request = readArguments(args, kubectl);
    if (request === 'help') await printLine(HELP);
    else await answer(request, app);
  } catch (error) {
    // Exit code 1 means a refusal, so a fault of our own must not end with it.
    const isExpected = error instanceof UsageError || error instanceof PatchError;
    console.error(isExpected ? `patchbay: ${inert(error.message)}` : error);
    process.exitCode = isExpected ? 2 : 70;
  } finally {
    kubectl?.stop();
    for (const warning of kubectl?.warnings ?? []) tell(`kubectl warns: ${warning}`);
  }
}
