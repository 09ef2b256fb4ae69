import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { expect } from 'vitest';
import { formatAddress, parseDocuments } from '../index.ts';
import { isObject } from '../internal.ts';
import { clusterHolding } from './surroundings.ts';

const ENGINE = join(import.meta.dirname, '..');
const texts = v.optional(v.array(v.string()));

// Strict, so that a misspelt key cannot pass for a check.
const expectation = v.strictObject({
  code: v.number(),
  /** Part of the stored object. `null` is a field, or a whole object, that is not there. */
  stored: v.optional(v.unknown()),
  /** All the refused fields. */
  invalid: texts,
  /** Part of the message. */
  message: v.optional(v.string()),
  /** Part of each warning. */
  warnings: texts,
  /** Part of the patch that kubectl works out. */
  patch: v.optional(v.unknown()),
  /** Part of each thing that the engine does not check. */
  unchecked: texts,
  /** The fields that a guard's refusal points at. */
  blames: texts,
});

const scenario = v.strictObject({
  name: v.string(),
  crds: v.optional(v.array(v.unknown()), []),
  /** All else that a stock cluster holds. */
  surroundings: v.optional(v.array(v.unknown())),
  kubernetesVersion: v.optional(v.string()),
  steps: v.pipe(v.array(v.looseObject({ action: v.string(), expect: expectation })), v.minLength(1)),
});

/** Every document of every `*.scenarios.yaml` in the engine. */
export const SCENARIOS = readdirSync(ENGINE, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.scenarios.yaml'))
  .toSorted()
  .flatMap((file) =>
    parseDocuments(readFileSync(join(ENGINE, file), 'utf8')).map((document) => {
      const read = v.safeParse(scenario, document);
      if (!read.success) throw new Error(`${file}: ${v.summarize(read.issues)}`);
      const { name, crds, surroundings, kubernetesVersion, steps } = read.output;
      return {
        title: `${file.replace('.scenarios.yaml', '')}: ${name}`,
        surroundings,
        timeline: {
          kubernetesVersion,
          crds: surroundings ? undefined : crds,
          get cluster() {
            return surroundings && clusterHolding(surroundings, { crds });
          },
          steps: steps.map(({ expect: _, ...step }) => step),
        },
        expected: steps.map((step) => step.expect),
      };
    }),
  );

/** A map may have more than is expected of it, unless nothing is. A list has exactly its items. */
function expectPart(actual, part, where, path = []) {
  const place = `${where}, ${formatAddress(path)}`;
  if (typeof part !== 'object' || part === null || Object.keys(part).length === 0)
    return void expect(actual ?? null, place).toEqual(part);
  if (Array.isArray(part)) expect(actual, place).toHaveLength(part.length);
  else expect(isObject(actual), `${place} is a map`).toBe(true);
  for (const [key, child] of Array.isArray(part) ? part.entries() : Object.entries(part))
    expectPart(actual[key], child, where, [...path, key]);
}

/** Holds the engine's results, or a real server's answers, to what a scenario expects. */
export function expectAnswers(answers, expected) {
  for (const [
    index,
    { code, stored, invalid, message, warnings, patch, unchecked, blames },
  ] of expected.entries()) {
    const [answer, where] = [answers[index], `step ${index + 1}`];
    expect(answer.code, `${where}: ${answer.message}`).toBe(code);
    if (stored !== undefined) expectPart(answer.object, stored, where);
    if (patch !== undefined) expectPart(answer.patch, patch, `${where}, patch`);
    if (invalid) expect(new Set(answer.invalid), where).toEqual(new Set(invalid));
    if (message) expect(answer.message, where).toContain(message);
    // Only the engine's results have these.
    if (unchecked && answer.unchecked)
      expect(
        answer.unchecked.map(({ reason }) => reason),
        where,
      ).toEqual(unchecked.map((part) => expect.stringContaining(part)));
    if (blames && answer.unchecked) expect(answer.denial.addresses.map(formatAddress), where).toEqual(blames);
    if (warnings)
      expect(answer.warnings ?? [], where).toEqual(warnings.map((part) => expect.stringContaining(part)));
  }
}
