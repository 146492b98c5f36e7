import { HustingsError } from '../errors.ts';
import { POLARITIES, type Polarity } from '../labels.ts';
import { groupBy } from '../stats/group.ts';
import { type ClassScores, Confusion } from '../stats/metrics.ts';
import { sum } from '../stats/vectors.ts';
import { readLexicon } from './read-lexicon.ts';

export interface Agreement {
  /** The gold words that the figures are on. */
  words: number;
  accuracy: number;
  /** The mean of the classes' recalls. */
  balancedAccuracy: number;
  macroF1: number;
  /** The accuracy of always giving the commonest label. */
  majority: number;
  classes: Partial<Record<Polarity, ClassScores>>;
}

export interface LexiconScores extends Agreement {
  goldWords: number;
  /** Gold words left out, as they are labelled `both` or in two ways. */
  ambiguous: number;
  /** The share of the gold words that the lexicon has. All other figures are on those. */
  coverage: number;
  /** On the gold words that are positive or negative, with the lexicon's neutral words read by their score's sign. */
  twoClasses: Agreement | null;
}

export interface ScoredWord {
  word: string;
  label: string;
  score?: number;
}

/** Compares two lexicons, each a file or rows. */
export async function scoreLexicon(
  lexicon: string | readonly ScoredWord[],
  gold: string | readonly ScoredWord[],
): Promise<LexiconScores> {
  const rowsOf = async (given: typeof lexicon) => (typeof given === 'string' ? readLexicon(given) : given);
  const own = new Map((await rowsOf(lexicon)).map((entry) => [entry.word, entry]));
  const senses = [...groupBy<ScoredWord, string>(await rowsOf(gold), ({ word }) => word).values()];
  const clear = senses.filter((all) => all.every(({ label }) => label !== 'both' && label === all[0].label));
  const pairs = clear.flatMap(([truth]) => {
    const entry = own.get(truth.word);
    return entry ? [{ truth: polarityOf(truth), entry }] : [];
  });
  if (pairs.length === 0)
    throw new HustingsError('too_little_data', 'The lexicon has none of the gold words.');
  const polar = pairs.filter(({ truth }) => truth !== 'neutral');
  const threeClasses = agreementOf(pairs.map(({ truth, entry }) => [truth, polarityOf(entry)]));
  return {
    goldWords: clear.length,
    ambiguous: senses.length - clear.length,
    coverage: pairs.length / clear.length,
    ...threeClasses,
    twoClasses:
      polar.length > 0 ? agreementOf(polar.map(({ truth, entry }) => [truth, sideOf(entry)])) : null,
  };
}

function polarityOf({ label }: ScoredWord): Polarity {
  return label === 'positive' || label === 'negative' ? label : 'neutral';
}

/** A word that leans neither way stays neutral, and is a miss. */
function sideOf(entry: ScoredWord): Polarity {
  return entry.label === 'neutral' ? POLARITIES[1 - Math.sign(entry.score ?? 0)] : polarityOf(entry);
}

function agreementOf(outcomes: ReadonlyArray<readonly [Polarity, Polarity]>): Agreement {
  const confusion = Confusion.of(POLARITIES, outcomes);
  const classes = POLARITIES.map((name) => [name, confusion.scoresOf(name)] as const).filter(
    ([, { support }]) => support > 0,
  );
  return {
    words: outcomes.length,
    accuracy: confusion.accuracy,
    balancedAccuracy: sum(classes.map(([, { recall }]) => recall)) / classes.length,
    macroF1: confusion.macroF1,
    majority: Math.max(...classes.map(([, { support }]) => support)) / outcomes.length,
    classes: Object.fromEntries(classes),
  };
}
