/** Held-out pairs with the network's raw answers, and how well some scores for them do. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FRAMES, type Frame, LANGUAGES, type Label, POLARITIES } from '../../src/labels.ts';
import type { Occasion, Scores } from '../../src/neural/heads.ts';
import type { Glance } from '../../src/neural/question.ts';
import { labelOf } from '../../src/scorer/decision.ts';
import { Confusion } from '../../src/stats/metrics.ts';
import { argmax, sum } from '../../src/stats/vectors.ts';

/** The first four are of dev. `aside` and `targets` are set aside from train, and `actors` is of both. */
export type ObservedSet = 'real' | 'running' | 'leaflets' | 'topics' | 'aside' | 'actors' | 'targets';

export interface Observed {
  set: ObservedSet;
  label: Label;
  frame?: Frame;
  occasion: Occasion;
  logits: Glance['logits'];
}

export type Scoring = (row: Observed) => Scores;

export function readObserved(work: string): Observed[] {
  return JSON.parse(readFileSync(join(work, 'observed.json'), 'utf8'));
}

export function inSets(rows: readonly Observed[], ...sets: ObservedSet[]): Observed[] {
  return rows.filter(({ set }) => sets.includes(set));
}

export function isOpen({ occasion }: Observed): boolean {
  return occasion.mentionKind === 'openMention';
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

function inEachLanguage(groups: readonly Observed[][]): Observed[][] {
  return LANGUAGES.flatMap((language) =>
    groups.map((rows) => rows.filter(({ occasion }) => occasion.language === language)),
  );
}

/** Macro-F1 in each language: on real sentences, on leaflets, and on names and picked words. */
export function polarityScores(rows: readonly Observed[], scoring: Scoring): number[] {
  const mentioned = rows.filter(({ label }) => label !== 'absent');
  const groups = [
    inSets(mentioned, 'real', 'running', 'aside'),
    inSets(mentioned, 'leaflets'),
    inSets(mentioned, 'actors', 'targets'),
  ];
  return inEachLanguage(groups).map(
    (own) =>
      Confusion.of<Label>(
        POLARITIES,
        own.map((row) => [row.label, labelOf(scoring(row).polarity)]),
      ).macroF1,
  );
}

export function frameScores(rows: readonly Observed[], scoring: Scoring): number[] {
  return inEachLanguage([rows.filter(({ frame }) => frame)]).map(
    (own) =>
      Confusion.of(
        FRAMES,
        own.map((row) => [row.frame as Frame, FRAMES[argmax(scoring(row).frame)]]),
      ).macroF1,
  );
}

/** F1 of the mention in each language: on running text, the real set's trained and unseen aspects, and free topics. */
export function mentionScores(rows: readonly Observed[], scoring: Scoring, threshold: number): number[] {
  const real = inSets(rows, 'real');
  const groups = [
    inSets(rows, 'running'),
    real.filter((row) => !isOpen(row)),
    real.filter(isOpen),
    inSets(rows, 'topics'),
  ];
  return inEachLanguage(groups).map((own) => {
    const outcomes = own.map((row) => [row.label !== 'absent', scoring(row).mention >= threshold] as const);
    return Confusion.of([true, false], outcomes).scoresOf(true).f1;
  });
}
