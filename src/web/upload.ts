import { call } from './api.ts';
import { attempt, byId } from './dom.ts';
import { watchJobs } from './jobs.ts';
import { words } from './words.ts';

/** A file, and its path within what was dropped. */
type Picked = [file: File, path: string];

export function startUploads(): void {
  for (const input of [byId<HTMLInputElement>('files'), byId<HTMLInputElement>('folder')]) {
    input.onchange = () => {
      upload([...(input.files ?? [])].map(named));
      input.value = '';
    };
  }
  // The whole page takes a drop, or a near miss would leave it for the file.
  const isFiles = ({ dataTransfer, target }: DragEvent): boolean =>
    Boolean(dataTransfer?.types.includes('Files')) && !(target instanceof HTMLInputElement);
  document.ondragleave = () => byId('drop').classList.remove('over');
  document.ondragover = (event) => {
    if (!isFiles(event)) return;
    event.preventDefault();
    byId('drop').classList.add('over');
  };
  document.ondrop = (event) => {
    if (!isFiles(event)) return;
    event.preventDefault();
    byId('drop').classList.remove('over');
    const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === 'file');
    const found = items.map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry ? filesIn(entry) : [named(item.getAsFile() as File)];
    });
    upload(Promise.all(found).then((lists) => lists.flat()));
  };
}

function named(file: File): Picked {
  return [file, file.webkitRelativePath || file.name];
}

async function filesIn(entry: FileSystemEntry): Promise<Picked[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle));
    return [[file, entry.fullPath.slice(1)]];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: Picked[] = [];
  // A folder is listed a hundred entries at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (entries.length === 0) return files;
    for (const inner of entries) files.push(...(await filesIn(inner)));
  }
}

function upload(picked: Picked[] | Promise<Picked[]>): void {
  attempt(byId('jobs-status'), words().uploading, async () => {
    const body = new FormData();
    body.append('textColumn', byId<HTMLInputElement>('text-column').value);
    for (const field of ['metadata', 'codebook']) {
      for (const file of byId<HTMLInputElement>(field).files ?? []) body.append(field, file);
    }
    for (const [file, path] of await picked) body.append('files', file, path);
    await call('v1/jobs', { method: 'POST', body });
    await watchJobs();
  });
}
