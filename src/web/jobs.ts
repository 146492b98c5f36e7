import type { Job } from '../jobs/job.ts';
import type { JobDetails } from '../server/job-schemas.ts';
import { apiKey, ask, call } from './api.ts';
import { attempt, byId, make } from './dom.ts';
import { language, words } from './words.ts';

const POLL_MS = 700;
const MOST_FILES = 20;

/** A card is made again only when its job's status changes, so that a click or a choice on it is not lost. */
const cards = new Map<string, HTMLElement>();
let timer: number | undefined;

/** Shows the jobs, and goes on doing so while any is unfinished, even through a restart of the server. */
export async function watchJobs(): Promise<void> {
  const status = byId('watch-status');
  await attempt(status, status.textContent, drawJobs);
  clearTimeout(timer);
  if (byId('jobs').querySelector('progress')) timer = window.setTimeout(watchJobs, POLL_MS);
}

async function drawJobs(): Promise<void> {
  const { jobs } = await ask<{ jobs: Job[] }>('v1/jobs');
  const list: HTMLElement[] = [];
  for (const job of jobs) {
    const key = [job.id, job.status, language()].join();
    const card = cards.get(key) ?? cardOf(job.status === 'done' ? await ask(`v1/jobs/${job.id}`) : job);
    cards.set(key, card);
    showProgress(card, job);
    list.push(card);
  }
  const { children } = byId('jobs');
  if (list.length !== children.length || list.some((card, at) => card !== children[at]))
    byId('jobs').replaceChildren(...list);
}

function showProgress(card: HTMLElement, { status, upload, progress, notice, createdAt }: Job): void {
  const say = words();
  const { rows, fraction, secondsLeft } = progress;
  const facts = [
    say.statuses[status],
    new Date(createdAt).toLocaleString(language()),
    `${say.files} ${upload.files}`,
    `${say.rows} ${rows.toLocaleString(language())}`,
    status === 'running' && secondsLeft !== null && `${say.left} ${clockOf(secondsLeft)}`,
    notice,
  ];
  (card.querySelector('small') as HTMLElement).textContent = facts.filter(Boolean).join(' · ');
  card.querySelector('progress')?.setAttribute('value', String(fraction ?? 0));
}

function clockOf(seconds: number): string {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, '0')).join(':');
}

function cardOf(job: Job & Partial<JobDetails>): HTMLElement {
  const say = words();
  const path = `v1/jobs/${job.id}`;
  const act = (caption: string, action: () => Promise<unknown> | false): HTMLElement => {
    const run = async (): Promise<unknown> => (await action()) && watchJobs();
    return make('button', { type: 'button', onclick: () => attempt(byId('jobs-status'), '', run) }, caption);
  };
  const remove = act(say.remove, () => confirm(say.confirmRemove) && call(path, { method: 'DELETE' }));
  const cancel = act(say.cancel, () => call(`${path}/cancel`, { method: 'POST' }));
  const failed = Object.values(job.errors).reduce((total, count) => total + count, 0);
  const faults = (job.files ?? []).flatMap(({ name, error }) => (error ? `${name}: ${error.message}` : []));
  const notes = [
    job.error?.message,
    failed > 0 && `${say.rowsInError} ${failed}`,
    ...faults.slice(0, MOST_FILES),
    faults.length > MOST_FILES && '…',
  ];
  const downloads = ['csv', 'xlsx', 'parquet', 'jsonl'].map((format) =>
    linkTo(`${path}/results?format=${format}`, `results.${format}`, format.toUpperCase()),
  );
  const isDone = job.status === 'done';
  return make(
    'li',
    { className: `card job ${job.status}` },
    make('h3', {}, job.upload.name, job.upload.files > 1 && ` +${job.upload.files - 1}`),
    make('small'),
    ...notes.map((note) => note && make('p', { className: 'fault' }, note)),
    isDone && job.options.command === 'analyze' && reportRow(path, job.columns ?? []),
    job.finishedAt === null
      ? row(make('progress'), cancel)
      : row(
          ...(isDone
            ? [
                say.download,
                ...downloads,
                linkTo(`${path}/manifest`, 'results.jsonl.manifest.json', say.manifest),
              ]
            : []),
          remove,
        ),
  );
}

function row(...children: Array<HTMLElement | string>): HTMLElement {
  return make('div', { className: 'row' }, ...children);
}

function reportRow(path: string, columns: readonly string[]): HTMLElement {
  const say = words();
  const link = linkTo('', 'report.html', say.openReport);
  link.classList.add('primary');
  link.target = '_blank';
  const choice = (name: string, caption: string, options: Array<[string, string]>): HTMLElement => {
    const all = [['', say.none], ...options].map(([value, text]) => make('option', { value }, text));
    return make('label', {}, `${caption} `, make('select', { name }, ...all));
  };
  const form = make(
    'form',
    { className: 'row' },
    link,
    choice(
      'by',
      say.groupBy,
      [...columns.slice(0, columns.indexOf('rowId')), 'document', 'language'].map((column) => [
        column,
        column,
      ]),
    ),
    choice('period', say.trend, Object.entries(say.periods)),
    choice('dateOrder', say.dateOrder, Object.entries(say.dateOrders)),
  );
  const aim = (): void => {
    const query = new URLSearchParams([...new FormData(form), ['language', language()]] as string[][]);
    link.href = `${path}/report?${query}`;
  };
  form.onchange = aim;
  aim();
  return form;
}

/** A link cannot carry the API key, so with one the file is fetched, and saved under `name`. */
function linkTo(href: string, name: string, caption: string): HTMLAnchorElement {
  const link = make('a', { href, className: 'button' }, caption);
  link.onclick = (event) => {
    if (!apiKey() && link.target) return;
    event.preventDefault();
    attempt(byId('jobs-status'), words().working, async () => {
      const url = URL.createObjectURL(await (await call(link.href)).blob());
      make('a', { href: url, download: name }).click();
      URL.revokeObjectURL(url);
    });
  };
  return link;
}
