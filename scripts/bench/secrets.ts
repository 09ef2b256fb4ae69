import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hideSecrets } from '../../src/engine/internal.ts';
import { median, printFigures, ratio, secondsOf, secondsOfCommand } from './figures.ts';

const [FEW, MANY] = [200, 2000];
const folder = mkdtempSync(join(tmpdir(), 'patchbay-secrets-'));

/** Each object has three values, of which one differs from version to version. */
const release = (kind: string, count: number, version: number) =>
  Array.from({ length: count }, (_, index) =>
    [
      `apiVersion: v1\nkind: ${kind}\nmetadata:\n  name: app-${index}\ndata:`,
      `  user: ${btoa(`user-${index}`)}`,
      `  password: ${btoa(`x7Qp${index}z${version}Lw`)}`,
      `  url: ${btoa(`postgres://user-${index}:k9${index}Rt@db.shop.svc:5432/orders`)}\n`,
    ].join('\n'),
  ).join('---\n');

function command(kind: string, count: number): number {
  const files = [1, 2].map((version) => {
    const file = join(folder, `${version}.yaml`);
    writeFileSync(file, release(kind, count, version));
    return file;
  });
  return median([1, 2, 3].map(() => secondsOfCommand(...files)));
}

function sharing(count: number): number {
  const texts = [1, 2].map((version) => release('Secret', count, version));
  return secondsOf(() => hideSecrets(texts), 3);
}

const many = command('Secret', MANY);
printFigures('Secrets, in CPU time', [
  ratio('The command: 2,000 Secrets against 2,000 ConfigMaps', many, command('ConfigMap', MANY), 3),
  ratio('The command: 2,000 Secrets against 200', many, command('Secret', FEW), 15),
  ratio('Share: 2,000 Secrets against 200', sharing(MANY), sharing(FEW), 15),
]);
rmSync(folder, { recursive: true });
