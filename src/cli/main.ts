#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { kubectlFor, parseFlags } from './flags.ts';
import type { Kubectl } from './kubectl.ts';
import { askEarly } from './readings.ts';
import { UsageError } from './usage.ts';

/** kubectl takes as long to start as the engine does, so the two start together. */
function startKubectl(args: string[]): Kubectl | undefined {
  try {
    const flags = parseFlags(args);
    const kubectl = flags.values.help ? undefined : kubectlFor(flags);
    if (kubectl) askEarly(kubectl, flags.values.namespace);
    return kubectl;
  } catch (error) {
    // The command meets the same fault, and reports it.
    if (error instanceof UsageError) return undefined;
    throw error;
  }
}

const args = process.argv.slice(2);
const kubectl = startKubectl(args);
const { run } = await import('./command.ts');
await run(args, fileURLToPath(new URL('../app', import.meta.url)), kubectl);
