import { readFileSync } from 'node:fs';
import { Rulebook } from '../rules/rulebook.ts';
import type { Source } from '../rules/sources.ts';
import type { Tone } from '../rules/tone.ts';
import type { Step } from '../rules/trace.ts';
import { shippedPath } from '../shipped.ts';
import { type Composition, SIDES, type Side } from './options.ts';
import type { Phrase } from './read.ts';
import { STAND_INS } from './simple-tree.ts';
import type { Balance } from './votes.ts';
import { isOurs, type Words } from './words.ts';

const TONES_BY_SIGN = ['negative', 'neutral', 'positive'] as const;
const HANDING_UP = ['negator-carries', 'other-parts-decide', 'shared-polarity'];

/** A composition method's rule files over the given words, with none of the default rules. */
export function compositionRules(method: Composition, { signs, shifts }: Words, majority: Side): Rulebook {
  const sources = ['both', method].map((name): Source => {
    const file = shippedPath(`rules/phrase-polarity/${name}.yaml`);
    return { file, text: readFileSync(file, 'utf8'), shipped: true };
  });
  const negation = [...shifts.keys()].filter((key) => shifts.get(key) === 'negation');
  sources.push({ file: 'sets.yaml', text: JSON.stringify({ negation }), shipped: true });
  const tones: [string, Tone][] = [...signs].map(([key, sign]) => [key, TONES_BY_SIGN[Math.sign(sign) + 1]]);
  for (const [key, shift] of shifts) tones.push([key, shift === 'adversative' ? 'neutral' : 'decrease']);
  const words = tones.map(([key, tone]) => ({ key, tone, isInduced: false }));
  const without = SIDES.filter((side) => side !== majority).map((side) => `majority-is-${side}`);
  return new Rulebook(sources, without, { words });
}

export function composerOf(method: Composition, words: Words, majority: Side): (phrase: Phrase) => Balance {
  const read = isOurs(words) ? words : STAND_INS;
  const rules = compositionRules(method, read, majority);
  return ({ text, tree = [] }) => {
    // As in the votes, a word is a negator by its lemma even if the lexicon has it as written.
    const tokens = tree.map((token) =>
      read.shifts.has(token.lemma) ? { ...token, form: token.lemma } : token,
    );
    // The rules and the words are the same under either language.
    const { polarity, trace } = rules.read(tokens, 'en').general;
    return { score: TONES_BY_SIGN.indexOf(polarity) - 1, grounds: groundsOf(trace, text) };
  };
}

/** A rule that hands a polarity up unchanged explains nothing. */
function groundsOf(trace: readonly Step[], text: string): string[] {
  return trace
    .filter(({ rule, tone }) => !HANDING_UP.includes(rule) || tone === 'neutral')
    .map(({ start, end, tone, rule }) => {
      const by = rule === 'lexicon' ? '' : ` by ${rule}`;
      return `"${text.slice(start, end)}" ${tone === 'decrease' ? 'negates' : tone}${by}`;
    });
}
