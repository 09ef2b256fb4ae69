import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { printFigures, ratio, secondsOfCommand } from './figures.ts';
import { SHAPES, writeRelease } from './many-objects.ts';

const folder = mkdtempSync(join(tmpdir(), 'patchbay-objects-'));
const nothing = join(folder, 'nothing.yaml');
writeFileSync(nothing, '');
// Counted in, it would hide most of any growth.
const startUp = secondsOfCommand('--help');

const figures = Object.entries(SHAPES).flatMap(([name, shape], index) => {
  const write = (count: number, version: number) =>
    writeRelease(join(folder, String(index)), shape, count, version);
  const jobs = {
    install: (count: number) => ['--live', nothing, write(count, 1)],
    upgrade: (count: number) => [write(count, 1), write(count, 2)],
  };
  return Object.entries(jobs).map(([job, argumentsFor]) => {
    const seconds = (count: number) =>
      secondsOfCommand('--sender', shape.sender ?? 'apply', ...argumentsFor(count)) - startUp;
    return ratio(`${job}, ${name}`, seconds(2000), seconds(200), 15);
  });
});
rmSync(folder, { recursive: true });
printFigures('The command on 2,000 objects against 200, in CPU time after its start', figures);
