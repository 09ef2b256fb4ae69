#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { ALL_PARTS, PatchError } from '../engine/internal.ts';
import { createDesk } from '../report/desk.ts';
import { reportOnFiles } from '../report/printed/report.ts';
import { inert } from '../report/printed/text.ts';
import { readArguments, type Request } from './arguments.ts';
import { exitCodeOf } from './exit.ts';
import { print, wantsColour } from './print.ts';
import { readQuestion } from './question.ts';
import { savedFileFor } from './scene.ts';
import { serve } from './serve.ts';
import { HELP, UsageError } from './usage.ts';

async function answer(request: Request): Promise<void> {
  const desk = createDesk(ALL_PARTS);
  const question = await readQuestion(desk, request);
  if (request.output) {
    const report = reportOnFiles(desk, question);
    process.exitCode = exitCodeOf(report, request.failOn);
    return console.log(
      print(report, request.output, wantsColour(process.stdout.isTTY, process.env)).trimEnd(),
    );
  }
  // The app knows only what is in its panes.
  const lacks = new Set([...(question.lacks?.values() ?? [])].map(({ message }) => message));
  for (const message of lacks)
    console.error(`patchbay: the cluster would refuse an object. ${inert(message)}`);
  const isBare =
    !request.sender &&
    Object.values(request.paths)
      .flat()
      .every((path) => path === undefined);
  const app = fileURLToPath(new URL('../app', import.meta.url));
  const address = await serve(app, request.port, isBare ? undefined : savedFileFor(question));
  console.log(`Patchbay is at ${address}\nPress Ctrl+C to stop it.`);
  if (!request.opens) return;
  const { default: open } = await import('open');
  await open(address).catch(() =>
    console.error('patchbay: no browser could be started. Open the address yourself.'),
  );
}

try {
  const request = readArguments(process.argv.slice(2));
  if (request === 'help') console.log(HELP);
  else await answer(request);
} catch (error) {
  // Exit code 1 means a refusal, so a fault of our own must not end with it.
  const isExpected = error instanceof UsageError || error instanceof PatchError;
  console.error(isExpected ? `patchbay: ${inert(error.message)}` : error);
  process.exitCode = isExpected ? 2 : 70;
}
