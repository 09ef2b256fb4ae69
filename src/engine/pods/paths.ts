import { complaints, type Format } from '../validation/formats.ts';

export const hasBackstep = (path: string): boolean => path.split('/').includes('..');

export const noBacksteps: Format = (path) => complaints([hasBackstep(path), "must not contain '..'"]);

export const descendingPath: Format = (path) => [
  ...complaints([path.startsWith('/'), 'must be a relative path']),
  ...noBacksteps(path),
];

/** The kubelet keeps names that start with two dots for itself. */
export const filePath: Format = (path) => [
  ...descendingPath(path),
  ...complaints([path.startsWith('..') && !path.startsWith('../'), "must not start with '..'"]),
];
