import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseDocuments, runTimeline } from '../index.ts';
import { withoutEntries } from '../server/managers/entries.ts';
import { findingsOf } from '../testing/objects.ts';

const [REPORTS] = parseDocuments(readFileSync(new URL('reports.yaml', import.meta.url), 'utf8'));

test.each(REPORTS)('$name', ({ history, showsOwners, case: input, finds }) => {
  const { object } = runTimeline({ steps: history }).at(-1);
  const findings = findingsOf({ ...input, live: showsOwners ? object : withoutEntries(object) }).filter(
    ({ severity, quiet }) => severity !== 'info' || quiet,
  );
  expect(findings.map(({ code }) => code)).toEqual(finds.map(({ code }) => code));
  for (const [index, { says, fix }] of finds.entries()) {
    const { title, message, fixes } = findings[index];
    expect(`${title} ${message}`).toMatch(new RegExp(says));
    if (fix) expect(fixes.map(({ label }) => label)).toContainEqual(expect.stringMatching(fix));
  }
});
