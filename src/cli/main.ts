#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import open from 'open';
import { HELP, readArguments, UsageError } from './arguments.ts';
import { savedFileFor } from './files.ts';
import { serve } from './serve.ts';

try {
  const request = readArguments(process.argv.slice(2));
  if (request === 'help') {
    console.log(HELP);
  } else {
    const address = await serve(
      fileURLToPath(new URL('../app', import.meta.url)),
      request.port,
      await savedFileFor(request),
    );
    console.log(`Patchbay is at ${address}\nPress Ctrl+C to stop it.`);
    if (request.opens)
      await open(address).catch(() =>
        console.error('patchbay: no browser could be started. Open the address yourself.'),
      );
  }
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`patchbay: ${error.message}`);
  process.exitCode = 2;
}
