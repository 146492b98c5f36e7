import type { Language } from '../labels.ts';
import { Alias } from '../names/alias.ts';
import { CASES, decline, type Sex } from '../names/declension.ts';
import { casesOf, respell } from '../names/forms.ts';
import { isListed, listOf } from '../names/lists.ts';
import { isRussian, isTagged, paradigmOf, type Reading, readingsOf } from '../text/morphology.ts';
import type { Names } from '../text/names.ts';
import { isShouted } from '../text/passage.ts';
import type { Word } from '../text/words.ts';

/** What the words around a name agree with, in the order of a sentence's variants. */
export const AGREEMENTS = ['masc', 'femn', 'neut', 'plur'] as const;

/** A name as sentences take it. */
export interface Inflected {
  /** In each of the `CASES`, or for English just once. With its quotes or article. */
  forms: string[];
  agreement: (typeof AGREEMENTS)[number];
}

export function inflect(name: string, language: Language, names: Names): Inflected {
  const alias = new Alias(name.replace(/^["«“](.*)["»”]$/, '$1'), names);
  const [first] = alias.lexical;
  const isSurname =
    alias.lexical.length === alias.core.length &&
    !alias.text.includes(' ') &&
    !alias.isKnownParty &&
    !isShouted(alias.text, first) &&
    !['ordinary', 'readable'].includes(names.kindOf(first.folded));
  const isPerson = alias.forenames.length > 0 || isSurname;
  if (language === 'en') return isPerson ? englishPerson(alias) : englishParty(alias);
  return isPerson ? russianPerson(alias) : russianParty(alias);
}

function englishPerson({ text, forenames }: Alias): Inflected {
  return { forms: [text], agreement: listOf('women').has(forenames[0]) ? 'femn' : 'masc' };
}

function englishParty({ text, lexical }: Alias): Inflected {
  const last = lexical[lexical.length - 1];
  const isPlural = /[^s]s$/.test(last.folded) && !isShouted(text, last);
  const isSpelledOut = lexical.length === 1 && last.folded.length <= 3;
  const takesArticle =
    isPlural || isSpelledOut || isListed(last.folded, 'partyKinds', 'partyWords', 'bodies');
  return {
    forms: [takesArticle && lexical[0].folded !== 'the' ? `the ${text}` : text],
    agreement: isPlural ? 'plur' : 'neut',
  };
}

function russianPerson(alias: Alias): Inflected {
  const surname = alias.core[alias.core.length - 1];
  const sex: Sex = alias.sex ?? (/(?:[ое]ва|[иы]на|ая)$/.test(surname.folded) ? 'femn' : 'masc');
  const declined = (word: Word): string[] | undefined => {
    if (alias.forenames.includes(word.folded)) return casesOf(word.folded, sex).map(([usual]) => usual);
    // Скворцова-Степанова declines in both halves, and Кара-Мурза in the last.
    const isDeclined = word === surname || /(?:(?:[ое]в|ин)а?|ий|ая)$/.test(word.folded);
    return isDeclined ? decline(word.folded, sex).map(([usual]) => usual) : undefined;
  };
  return { forms: formsOf(alias, declined), agreement: sex };
}

/** The words up to the first noun decline, and the rest stay: «Партии роста», «Новых людей». */
function russianParty(alias: Alias): Inflected {
  const { text, lexical } = alias;
  const isAbbreviation =
    lexical.length === 1 &&
    ((isShouted(text, lexical[0]) && lexical[0].folded.length <= 5) || !isRussian(lexical[0].folded));
  const nominative = ({ folded }: Word, ...tags: string[]): Reading | undefined =>
    readingsOf(folded).find((reading) => isTagged(reading, 'nomn', ...tags));
  const head =
    lexical.find(
      (word, at) => nominative(word, 'NOUN') && (at === lexical.length - 1 || !nominative(word, 'ADJF')),
    ) ?? lexical[0];
  const noun = nominative(head, 'NOUN') ?? nominative(head);
  const agreement = AGREEMENTS.findLast((tag) => isTagged(noun, tag)) ?? 'femn';
  if (isAbbreviation) return { forms: CASES.map(() => text), agreement };

  const number = agreement === 'plur' ? 'plur' : 'sing';
  const wrongAnimacy = isTagged(noun, 'anim') ? 'inan' : 'anim';
  const declined = (word: Word): string[] | undefined => {
    const reading = word === head ? noun : nominative(word, 'ADJF', agreement);
    if (!reading || word.start > head.start) return undefined;
    const wanted = isTagged(reading, 'ADJF') ? [number, agreement] : [number];
    const forms = paradigmOf(word.folded, reading).filter(
      (form) => isTagged(form, ...wanted) && !isTagged(form, wrongAnimacy),
    );
    return CASES.map((tag) => forms.find((form) => isTagged(form, tag))?.form ?? word.folded);
  };
  const isBare = /^\p{Ll}/u.test(text) || isListed(head.folded, 'partyKinds', 'bodies');
  return { forms: formsOf(alias, declined).map((form) => (isBare ? form : `«${form}»`)), agreement };
}

function formsOf({ text, lexical }: Alias, declined: (word: Word) => string[] | undefined): string[] {
  const paradigms = lexical.map(declined);
  return CASES.map((_, place) =>
    lexical.reduceRight((rest, { start, end }, at) => {
      const form = paradigms[at]?.[place];
      return form && place > 0
        ? rest.slice(0, start) + respell(text.slice(start, end), form) + rest.slice(end)
        : rest;
    }, text),
  );
}
