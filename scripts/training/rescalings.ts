/** Fits the calibration of any logits of the observed pairs. */
import { FRAMES, LANGUAGES, type Language, POLARITIES } from '../../src/labels.ts';
import type { Logits, MentionKind, Rescaling, Rescalings } from '../../src/neural/heads.ts';
import { halfBalanced, rescalingFor, type Sample } from '../../src/neural/rescaling.ts';
import { inSets, isOpen, type Observed, type ObservedSet } from './observed.ts';

/** A phrase that somebody asks about is likelier to be there than dev's unseen aspects are. */
const OPEN_WEIGHT = 2;

export function byLanguage<T>(
  rows: readonly Observed[],
  fitted: (own: Observed[]) => T,
): Record<Language, T> {
  const fits = LANGUAGES.map((language) => [
    language,
    fitted(rows.filter(({ occasion }) => occasion.language === language)),
  ]);
  return Object.fromEntries(fits);
}

/** Only running text has aspects at their natural density, but it has too few unseen ones by itself. */
export function mentionRescalings(
  rows: readonly Observed[],
  logitsOf: (row: Observed) => number[],
): Record<MentionKind, Rescaling> {
  const fitted = (own: Observed[], weight: number): Rescaling =>
    rescalingFor(
      own.map((row) => ({
        logits: logitsOf(row),
        ...(row.label === 'absent' ? { answer: 0 } : { answer: 1, weight }),
      })),
      0,
    );
  return {
    trainedMention: fitted(
      inSets(rows, 'running').filter((row) => !isOpen(row)),
      1,
    ),
    openMention: fitted(inSets(rows, 'running', 'real').filter(isOpen), OPEN_WEIGHT),
  };
}

export function rescalingsOf(rows: readonly Observed[], logitsOf: (row: Observed) => Logits): Rescalings {
  const polarities = (...sets: ObservedSet[]): Sample[] =>
    inSets(rows, ...sets).flatMap((row) =>
      row.label === 'absent' ? [] : { logits: logitsOf(row).polarity, answer: POLARITIES.indexOf(row.label) },
    );
  const frames = rows.flatMap((row) =>
    row.frame ? { logits: logitsOf(row).frame, answer: FRAMES.indexOf(row.frame) } : [],
  );
  return {
    // Stiff shifts keep the lean towards the rare classes that training gave.
    polarity: rescalingFor(polarities('real', 'running', 'leaflets', 'aside'), 400),
    targetPolarity: rescalingFor(halfBalanced(polarities('actors', 'targets')), 5),
    frame: rescalingFor(frames, 400),
    ...mentionRescalings(rows, (row) => logitsOf(row).mention),
  };
}
