import { basename } from 'node:path';
import { loadCodebook } from '../codebook/load.ts';
import { nameOf } from '../documents/text.ts';
import { HustingsError } from '../errors.ts';
import type { Group } from '../results/counted.ts';
import { readManifest } from '../results/manifest.ts';
import { readResults } from '../results/read.ts';
import { correctShares, methodsParagraph } from '../validation/index.ts';
import { soughtIn } from '../validation/population.ts';
import { codedOf } from './coded.ts';
import { collect } from './collect.ts';
import { groupReportOf } from './group.ts';
import { notesOf, warningsOf } from './notes.ts';
import { periodsOf } from './periods.ts';
import { Targets } from './targets.ts';
import type { GroupReport, Report, ReportOptions, Target } from './types.ts';
import { WORDS } from './words.ts';

/** Sums up a result file of `analyze`, in any format. */
export async function createReport(results: string, options: ReportOptions = {}): Promise<Report> {
  const { language = 'en', period, coded = [] } = options;
  const words = WORDS[language];
  const manifest = readManifest(results);
  const codebook = manifest && !options.codebook ? manifest.codebook : await loadCodebook(options.codebook);
  const correction = coded.length > 0 ? await correctShares(results, coded, options) : undefined;
  const { by, rows, ...found } = await collect(readResults(results), options);
  if (rows === 0) throw new HustingsError('too_little_data', `${nameOf(results)} has no rows.`);

  const targets = new Targets(codebook, language);
  // An aspect is said never to have come up only if it is known to have been looked for.
  const sought = manifest ? soughtIn(manifest) : options.codebook ? codebook.aspects.map(({ id }) => id) : [];
  const named = [...new Set([...sought, ...found.aspects])].map((id) => targets.of(id));
  const aspects = named.filter(({ kind }) => kind === 'aspect');
  const periods = periodsOf(found.groups, options);
  const nameGroup = (values: Group): string =>
    values.map((value, at) => value ?? words.without(by[at])).join(' · ') || words.everything;
  const groups = found.groups
    .sort((a, b) => compareGroups(a.values, b.values))
    .map((group) => groupReportOf(group, nameGroup(group.values), { targets, aspects, periods }));

  const ignored = (manifest?.inputs ?? []).filter(({ status }) => status === 'ignored');
  const report = {
    title: options.title ?? basename(nameOf(results)),
    language,
    by,
    period,
    groups,
    targets: byMentions(aspects, groups),
    ignored: ignored.map(({ name, reason = '' }) => ({ name, reason })),
    methods: methodsParagraph(manifest, correction, language),
    coded: correction && codedOf(correction, groups, targets),
  };
  const facts = { manifest, rows, unreadDates: periods.unread, hasCodebook: options.codebook !== undefined };
  return {
    ...report,
    warnings: [...warningsOf(report, facts), ...(correction?.notes ?? [])],
    notes: notesOf(report),
  };
}

const NATURAL = new Intl.Collator('en', { numeric: true });

/** A missing value comes last. */
function compareGroups(a: Group, b: Group): number {
  const at = a.findIndex((value, place) => value !== b[place]);
  const [first, second] = [a[at], b[at]];
  if (first === null || second === null) return first === null ? 1 : -1;
  return NATURAL.compare(first, second) || (first < second ? -1 : 1);
}

function byMentions(aspects: Target[], groups: GroupReport[]): Target[] {
  const totals = new Map(aspects.map((aspect) => [aspect, 0]));
  for (const { cells } of groups)
    for (const [target, { all }] of cells) totals.set(target, (totals.get(target) ?? 0) + all.mentions);
  const ranked = [...totals].sort(([a, less], [b, more]) => more - less || NATURAL.compare(a.id, b.id));
  return ranked.map(([target]) => target);
}
