import { POLARITIES, type Polarity } from '../labels.ts';
import { argmax } from '../stats/vectors.ts';
import type { Token } from '../syntax/token.ts';
import type { Pass } from './pass.ts';
import { lineIn } from './place.ts';
import { premisesOf } from './scope.ts';
import type { Site } from './sentence.ts';
import { polarityOf } from './tone.ts';

/** The name of the cues' step in a trace, by which they can also be disabled. */
export const CUES = 'cues';

/** What a cue adds to each polarity, in the order of `POLARITIES`. */
export type Leaning = readonly number[];

export interface Cue {
  /** A lemma, or in angle brackets a fact of grammar or of what the rules found. */
  key: string;
  /** How many times its leaning counts. */
  share: number;
  token?: number;
}

export interface Tally {
  polarity: Polarity;
  /** Its lead over the runner-up, in log-odds. */
  lead: number;
  /** The tokens that did most for that lead, in the sentence's order. */
  tokens: number[];
}

const HEADER = ['cue', ...POLARITIES].join('\t');
const VERB_FEATURES = ['Tense', 'Mood', 'Aspect', 'Voice', 'Person'];
/** In a stretch of more tokens than this, each counts for less. */
const USUAL_LENGTH = 12;
const MOST_SHOWN = 4;

export function parseCues(file: string, text: string): [string, Leaning][] {
  const cues: [string, Leaning][] = [];
  text.split('\n').forEach((line, index) => {
    if (line.trim() === '' || line.startsWith('#') || line.startsWith(HEADER)) return;
    const [key, ...cells] = line.split('\t');
    const leaning = cells.map(Number);
    if (leaning.length === POLARITIES.length && leaning.every(Number.isFinite)) cues.push([key, leaning]);
    else lineIn(file, index + 1).refuse(`expected a cue and its weights for ${POLARITIES.join(', ')}`);
  });
  return cues;
}

export function formatCues(cues: readonly (readonly [string, Leaning])[]): string {
  return [HEADER, ...cues.map(([key, leaning]) => [key, ...leaning].join('\t')), ''].join('\n');
}

/** What a run of the rules found, and the wording that it left in view. A proper name is no cue. */
export function cuesOf(pass: Pass): Cue[] {
  const { tokens, spellings, entries } = pass.sentence;
  const found = polarityOf(pass.result.tone);
  const cues: Cue[] = [
    { key: pass.topics[pass.sentence.root.id] === 'own' ? '<term>' : '<no term>', share: 1 },
    { key: `<found ${found}>`, share: 1 },
  ];
  if (found !== 'neutral') cues.push({ key: `<weight ${found}>`, share: Math.log1p(pass.result.weight) });

  const counts = [...pass.inView];
  const share = Math.min(1, Math.sqrt(USUAL_LENGTH / counts.filter(Boolean).length));
  if (found !== 'neutral') for (const { first, last } of turnedIn(pass)) counts.fill(false, first, last + 1);
  tokens.forEach((word, token) => {
    if (!counts[token] || word.pos === 'PROPN') return;
    const entry = entries[token];
    cues.push({ key: word.pos === 'NUM' ? '<number>' : (spellings[token].at(-1) ?? ''), share, token });
    if (word.pos === 'VERB') cues.push({ key: verbFormOf(word), share, token });
    if (entry?.head === token && entry.tone !== 'neutral')
      cues.push({ key: `<word ${entry.tone}>`, share, token });
  });
  return cues;
}

/** The words that the rules used to reach another tone, as both in "no problems". They must not pull back. */
function turnedIn({ result }: Pass): Pick<Site, 'first' | 'last'>[] {
  return [...premisesOf(result)].flatMap(({ cause, tone }): Pick<Site, 'first' | 'last'>[] => {
    if (!cause) return [];
    if ('entry' in cause) return tone === result.tone ? [] : [cause.entry];
    if (cause.site.kind === 'word') return tone === result.tone ? [] : [cause.site];
    const named = cause.rule.inverts ? cause.captures.map(([, site]) => site) : [];
    return named.filter(({ kind }) => kind === 'word');
  });
}

function verbFormOf({ feats }: Token): string {
  let key = '<verb';
  for (const name of VERB_FEATURES) if (feats[name]) key += ` ${feats[name]}`;
  return `${key}>`;
}

export function tally(cues: readonly Cue[], leanings: ReadonlyMap<string, Leaning>): Tally {
  const scores = POLARITIES.map(() => 0);
  for (const { key, share } of cues) {
    const leaning = leanings.get(key);
    if (leaning) for (let at = 0; at < scores.length; at++) scores[at] += share * leaning[at];
  }
  const best = argmax(scores);
  const second = argmax(scores.with(best, -Infinity));
  const pulls = new Map<number, number>();
  for (const { key, token } of cues) {
    const leaning = leanings.get(key);
    if (leaning && token !== undefined)
      pulls.set(token, (pulls.get(token) ?? 0) + leaning[best] - leaning[second]);
  }
  const strongest = [...pulls].filter(([, pull]) => pull > 0).sort((a, b) => b[1] - a[1]);
  return {
    polarity: POLARITIES[best],
    lead: scores[best] - scores[second],
    tokens: strongest
      .slice(0, MOST_SHOWN)
      .map(([token]) => token)
      .sort((a, b) => a - b),
  };
}
