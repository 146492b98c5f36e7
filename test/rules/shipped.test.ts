import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { loadCodebook } from '../../src/codebook/load.ts';
import { LANGUAGES } from '../../src/labels.ts';
import { loadRules } from '../../src/rules/index.ts';
import { phraseKey } from '../../src/rules/phrases.ts';
import { preparsed } from '../../src/rules/preparsed.ts';
import { parseRuleFile } from '../../src/rules/rule-file.ts';
import { ruleFileJsonSchema } from '../../src/rules/schema.ts';
import { shippedSources } from '../../src/rules/sources.ts';
import { shippedPath } from '../../src/shipped.ts';
import { handParse } from '../syntax/hand-parse.ts';

const rulebook = loadRules();
const read = (notation: string) => rulebook.read(handParse(notation), /[а-я]/.test(notation) ? 'ru' : 'en');

describe('the shipped rules', () => {
  it('load, and none is binding', () => {
    expect(() => rulebook.check()).not.toThrow();
    expect(rulebook.hasBinding).toBe(false);
  });

  it('come with a current JSON Schema: run scripts/rule-schema.ts after a change', () => {
    const published = JSON.parse(readFileSync(shippedPath('rules/rule.schema.json'), 'utf8'));
    expect(published).toEqual(ruleFileJsonSchema());
  });

  it('are preparsed as they stand: run scripts/lexicon/preparse.ts after a change', () => {
    for (const source of shippedSources().filter(({ file }) => file.endsWith('.yaml'))) {
      expect(preparsed(source.text), source.file).toEqual(parse(source.text));
      expect(() => parseRuleFile({ ...source, shipped: false })).not.toThrow();
    }
    const [rule] = rulebook.grammar('en').rules;
    expect(String(rule.place)).toMatch(/10-words\.yaml:2$/);
  });

  it('make no term of the codebook a cue', async () => {
    const terms = (await loadCodebook()).aspects.flatMap((aspect) => aspect.terms).map(phraseKey);
    for (const language of LANGUAGES) {
      expect(terms.filter((term) => rulebook.grammar(language).cues.has(term))).toEqual([]);
    }
  });

  it.each([
    ['negative', 'Тарифы=тариф/NOUN/nsubj>выросли выросли=вырасти/VERB/root'],
    ['positive', 'Пенсии=пенсия/NOUN/nsubj>выросли выросли=вырасти/VERB/root'],
    ['positive', 'Тарифы=тариф/NOUN/nsubj>выросли не/PART/advmod>выросли выросли=вырасти/VERB/root'],
    ['neutral', 'Тарифы=тариф/NOUN/nsubj>названы названы=назвать/VERB/root'],
    ['positive', 'Он/PRON/nsubj>хороший не/PART/advmod>хороший только/PART/fixed>не хороший/ADJ/root'],
    ['negative', 'Он/PRON/nsubj>хороший отнюдь/ADV/advmod>хороший не/PART/advmod>хороший хороший/ADJ/root'],
    ['negative', 'Он/PRON/nsubj>хороший отнюдь/ADV/advmod>хороший не/PART/fixed>отнюдь хороший/ADJ/root'],
    ['positive', 'Нельзя/ADV/root не/PART/advmod>похвалить похвалить/VERB/csubj>Нельзя'],
    ['negative', 'It/PRON/nsubj>good is=be/AUX/cop>good n’t/PART/advmod>good good/ADJ/root'],
    ['positive', 'Коррупции=коррупция/NOUN/nsubj>нет нет/VERB/root'],
    ['negative', 'We/PRON/nsubj>have have/VERB/root no/DET/det>doctor doctor/NOUN/obj>have'],
    ['negative', 'We/PRON/nsubj>fix must/AUX/aux>fix fix/VERB/root roads=road/NOUN/obj>fix'],
    ['positive', 'We/PRON/nsubj>pave will/AUX/aux>pave pave/VERB/root roads=road/NOUN/obj>pave'],
    ['positive', 'Проведем=провести/VERB/root/Person=1,Tense=Fut газ/NOUN/obj>Проведем'],
    ['negative', 'Corruption/NOUN/nsubj>cuts cuts=cut/VERB/root wages=wage/NOUN/obj>cuts'],
    ['neutral', 'Still/PROPN/nsubj>spoke spoke=speak/VERB/root'],
    ['neutral', 'Terrible/PROPN/nsubj>spoke spoke=speak/VERB/root'],
  ])('give %s to %s', (polarity, notation) => {
    expect(read(notation).general.polarity).toBe(polarity);
  });

  it('flip only the negated one of two like words, and rate each term by its own clause', () => {
    const reading = read(`Schools/NOUN/nsubj>Good are/AUX/cop>Good Good/ADJ/root and/CCONJ/cc>good
      roads/NOUN/nsubj>good are/AUX/cop>good not/PART/advmod>good good/ADJ/conj>Good`);
    expect([reading.towards([0]).polarity, reading.towards([4]).polarity]).toEqual(['positive', 'negative']);
  });

  it('let a later clause decide only if its pronoun agrees with the term', () => {
    const about = (gender: string) =>
      read(`Есть=быть/VERB/root школа/NOUN/nsubj>Есть/Gender=Fem,Number=Sing
        она/PRON/nsubj>плохая/Gender=${gender},Number=Sing плохая=плохой/ADJ/conj>Есть`).towards([1]);
    expect(about('Fem').trace.at(-1)).toMatchObject({ rule: 'pronoun-takes-over', polarity: 'negative' });
    expect(about('Masc').trace.map((step) => step.rule)).not.toContain('pronoun-takes-over');
  });
});
