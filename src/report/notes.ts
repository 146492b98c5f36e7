import type { RunManifest } from '../results/manifest.ts';
import type { Report } from './types.ts';
import { WORDS } from './words.ts';

type Draft = Omit<Report, 'notes' | 'warnings'>;

interface Facts {
  manifest?: RunManifest;
  hasCodebook: boolean;
  rows: number;
  unreadDates: string[];
}

const MOST_NAMED = 8;

export function warningsOf({ language, groups, targets }: Draft, facts: Facts): string[] {
  const { warnings, andMore, everyGroup } = WORDS[language];
  const { manifest, hasCodebook, rows, unreadDates } = facts;
  const list = (names: string[]): string =>
    names.slice(0, MOST_NAMED).join('; ') +
    (names.length > MOST_NAMED ? ` ${andMore(names.length - MOST_NAMED)}` : '');
  const speaking = groups.filter(({ sentences }) => sentences > 0);
  const some = (names: string[]): string =>
    names.length > 1 && names.length === speaking.length ? everyGroup : list(names);
  const small = speaking.filter(({ resampled }) => resampled === 'passages').map(({ name }) => name);
  const strangers = speaking
    .filter(({ actor, relations }) => !actor && relations.size > 0)
    .map(({ name }) => name);
  const silent = targets.filter((target) => !groups.some(({ cells }) => cells.get(target)?.all.mentions));
  return [
    manifest && manifest.output.rows !== rows && warnings.otherRows(rows, manifest.output.rows),
    !manifest && !hasCodebook && warnings.noManifest,
    manifest?.options.assumeMentioned && warnings.assumedMentioned,
    small.length > 0 && warnings.passages(some(small)),
    strangers.length > 0 && warnings.noActor(some(strangers)),
    unreadDates.length > 0 && warnings.unreadDates(list(unreadDates)),
    silent.length > 0 && warnings.neverFound(list(silent.map(({ name }) => name))),
  ].filter((warning) => typeof warning === 'string');
}

export function notesOf({ language, targets, coded }: Draft): string[] {
  const { notes } = WORDS[language];
  return [
    coded ? notes.corrected : notes.classifier,
    notes.tone,
    notes.frames,
    notes.comparing,
    notes.counting,
    targets.some(({ kind }) => kind === 'actor') && notes.actors,
    notes.intervals,
  ].filter((note) => typeof note === 'string');
}
