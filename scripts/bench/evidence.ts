import { LIMITS, readEvidence } from '../../src/engine/internal.ts';
import { createCluster } from '../../src/engine/library/clusters.ts';
import { auditLogOf, fightingVersions, watchOf } from '../../src/engine/testing/logs.ts';
import { printFigures, secondsOf } from './figures.ts';

const versionsOf = (count: number) =>
  Array.from({ length: 20 }, (_, index) => fightingVersions(count / 40, `api-${index}`)).flat();

const controllerLine = (index: number) =>
  `${JSON.stringify({
    level: index % 50 === 0 ? 'error' : 'info',
    ts: index,
    msg:
      index % 50 === 0
        ? `Operation cannot be fulfilled on deployments.apps "api-${index % 7}": the object has been modified`
        : 'Reconciled, and found nothing to do',
  })}\n`;

const LOGS: Record<string, (count: number) => string> = {
  'audit log': (count) => auditLogOf(versionsOf(count)),
  'YAML watch': (count) => watchOf(versionsOf(count)),
  'controller’s log': (count) => Array.from({ length: count }, (_, index) => controllerLine(index)).join(''),
};

const secondsToRead = (text: string) =>
  secondsOf(() => {
    const evidence = readEvidence(text, createCluster());
    if ((evidence.form === 'error' ? evidence.refused : evidence.histories).length === 0)
      throw new Error('Nothing was read.');
  }, 1);

const figures = Object.entries(LOGS).map(([name, write]) => {
  const bytesEach = write(4000).length / 4000;
  const ofSize = (bytes: number) => secondsToRead(write(Math.ceil(bytes / bytesEach)).slice(0, bytes));
  const from = `a tenth takes ${ofSize(Math.floor(LIMITS.paneBytes / 10)).toFixed(2)} s`;
  return { what: `${name} of 64 MiB`, value: ofSize(LIMITS.paneBytes), unit: 's', from };
});
printFigures('Reading logs, in CPU time. The aim is a few seconds', figures);
