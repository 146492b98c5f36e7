import { memoize } from '../memoize.ts';
import { isRussian, isTagged, keysOf, paradigmOf, readingsOf } from '../text/morphology.ts';
import type { Names } from '../text/names.ts';
import type { WordRange } from '../text/phrase.ts';
import type { Word } from '../text/words.ts';
import { CASES } from './declension.ts';
import { isListed, listOf } from './lists.ts';

function tableOf(pairs: string): ReadonlyMap<string, string> {
  return new Map(pairs.split(', ').map((pair) => pair.split(' ') as [string, string]));
}

const PRONOUNS = tableOf(
  'she he, her his, him his, hers his, its his, their his, herself himself, itself himself, themselves himself, ' +
    'она он, оно он, они он, ее его, их его, ей ему, им ему, ими ему, нее него, них него, ней нем, нему нем, ним нем, ними нем',
);
const BEFORE_NAME = tableOf('an a, об о, обо о, со с, во в, ко к');
const AFTER_NAME = tableOf(
  'have has, haven hasn, are is, aren isn, were was, weren wasn, do does, don doesn',
);
const SUBJECTS = new Set(['he', 'it', 'they']);

/**
 * The words as they would be if each `hidden` name were one man's. Otherwise «заявила» and "the Tories have" would
 * tell the network whom a mask hides. No parser says which words agree with a name, so all that could are levelled.
 */
export function withoutAgreement(words: readonly Word[], hidden: readonly WordRange[], names: Names): Word[] {
  const folded = words.map(
    (word) => PRONOUNS.get(word.folded) ?? (isRussian(word.folded) ? masculineOf(word.folded) : word.folded),
  );
  for (const { from, to } of hidden) {
    if (from > 0) folded[from - 1] = BEFORE_NAME.get(folded[from - 1]) ?? folded[from - 1];
    if (folded[to] === "'" && folded[to + 1] !== 's' && /s$/.test(words[to - 1].folded)) folded[to] = "'s";
    let verb = to;
    while (listOf('adverbs').has(folded[verb]) || /..ly$/.test(folded[verb])) verb++;
    folded[from - 1] &&= AFTER_NAME.get(folded[from - 1]) ?? folded[from - 1];
    folded[verb] &&= levelled(folded[verb], names);
    // In "says that he will", the pronoun tells a person from a party. It becomes "it", which may be no pronoun at all.
    const subject = verb + (folded[verb + 1] === 'that' ? 2 : 1);
    if (
      !/^[a-z]+$/.test(folded[verb] ?? '') ||
      isListed(folded[verb], 'links') ||
      !SUBJECTS.has(folded[subject])
    )
      continue;
    folded[subject] = 'it';
    folded[subject + 1] &&= levelled(folded[subject + 1], names);
  }
  return words.map((word, index) =>
    folded[index] === word.folded ? word : { ...word, folded: folded[index] },
  );
}

/** An English verb without its number: "wants" and "want" become one. So do a noun's two numbers, which costs little. */
function levelled(word: string, names: Names): string {
  const isInflected = /^[a-z]+s$/.test(word) && !isListed(word, 'auxiliaries', 'links', 'determiners');
  const plain = (isInflected && keysOf(word).findLast((key) => names.isCommon(key))) || word;
  return AFTER_NAME.get(plain) ?? plain;
}

/** A verb, a short adjective or «который» in the masculine singular. */
const masculineOf = memoize((folded) => {
  const readings = readingsOf(folded);
  const reading =
    readings.find((one) => isTagged(one, 'PRTS', 'masc')) ??
    readings.find((one) => isTagged(one, 'VERB', 'past') || isTagged(one, 'VERB', '3per')) ??
    readings
      .slice(0, 1)
      .find(
        (one) =>
          isTagged(one, 'PRTS') ||
          (isTagged(one, 'ADJS') && !isTagged(one, 'neut')) ||
          one.lemma === 'который',
      );
  if (!reading) return folded;
  const kept = ['VERB', 'PRTS', 'ADJS', 'past', 'pres', 'futr', '3per', ...CASES].filter((tag) =>
    isTagged(reading, tag),
  );
  const wanted = [...kept, 'sing', ...(kept.includes('3per') ? [] : ['masc'])];
  return paradigmOf(folded, reading).find((form) => isTagged(form, ...wanted))?.form ?? folded;
});
