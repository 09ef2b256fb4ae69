import {
  attempt,
  decodeText,
  isKustomizationFile,
  LIMITS,
  manifestsAmong,
  PatchError,
} from '../engine/internal.ts';
import { joinFiles } from '../inputs/joining.ts';
import { notify } from '../state/notices.ts';

interface NamedFile {
  name: string;
  file: File;
}

/** What `kubectl apply -f FOLDER` reads. */
const MANIFEST = /\.(?:ya?ml|json)$/i;

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // They come a hundred at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}

async function filesOf(item: File | FileSystemEntry): Promise<NamedFile[]> {
  if (item instanceof File) return [{ name: item.name, file: item }];
  if (item.isFile) {
    const file = await new Promise<File>((done, fail) => (item as FileSystemFileEntry).file(done, fail));
    return [{ name: item.fullPath.slice(1), file }];
  }
  const entries = await entriesOf(item as FileSystemDirectoryEntry);
  const wanted = entries.filter(
    ({ name, isFile }) =>
      !name.startsWith('.') && (!isFile || MANIFEST.test(name) || isKustomizationFile(name)),
  );
  return (await Promise.all(wanted.map(filesOf))).flat();
}

async function textOf({ name, file }: NamedFile) {
  const bytes = await file.arrayBuffer();
  const text = attempt(() => decodeText(bytes));
  if (text instanceof PatchError) throw new PatchError(text.code, `\`${name}\`: ${text.message}`);
  return { name, text };
}

/** The kustomizations and the files that they name, which need not look like manifests. Nothing, if there is none. */
function treeAmong(files: { name: string; text: string }[]) {
  const kustomizations = files.filter(({ name }) => isKustomizationFile(name));
  if (kustomizations.length === 0) return undefined;
  const named = kustomizations.map(({ text }) => text).join('\n');
  const manifests = files.filter(
    ({ name }) => isKustomizationFile(name) || named.includes(name.replace(/.*\//, '')),
  );
  const [first, ...more] = files.filter((file) => !manifests.includes(file));
  const rest = more.length > 0 ? ` and ${more.length} more` : '';
  return { manifests, note: first && `Skipped, as no kustomization names it: \`${first.name}\`${rest}.` };
}

/** Hands over several files, or the manifests in a folder, as one text. */
export async function readMany(
  items: readonly (File | FileSystemEntry)[],
  onText: (text: string) => void,
): Promise<void> {
  const files = (await Promise.all(items.map(filesOf))).flat().toSorted((a, b) => (a.name < b.name ? -1 : 1));
  if (files.length === 0)
    return notify({ tone: 'error', message: 'That folder has no `.yaml`, `.yml` or `.json` file.' });
  if (files.reduce((sum, { file }) => sum + file.size, 0) > LIMITS.paneBytes) {
    const limit = `${LIMITS.paneBytes / 2 ** 20} MiB`;
    return notify({
      tone: 'error',
      message: `Those files are larger than the limit of ${limit} for one pane.`,
    });
  }
  const texts = await Promise.all(files.map(textOf));
  const { manifests, note } = treeAmong(texts) ?? manifestsAmong(texts);
  onText(joinFiles(manifests));
  if (note) notify({ message: note, sticky: true });
}
