import { covers } from '../syntax/tree.ts';
import { listOf, type NodeTests } from './schema.ts';
import type { Scope } from './scope.ts';
import type { Site } from './sentence.ts';
import { polarityOf } from './tone.ts';

export type Test = (site: Site, scope: Scope) => boolean;

/** The tests that look at one node, cheapest first. `words` stands for `lemma`, its sets resolved. */
export function nodeTestsOf(pattern: NodeTests, words?: ReadonlySet<string>): Test[] {
  const { kind, role, term, tone, polarity, weight, pos, relation, idiom, feats = {}, agrees } = pattern;
  const tests: Test[] = [];
  const among = (wanted: string | string[] | undefined, read: (site: Site, scope: Scope) => string): void => {
    if (wanted === undefined) return;
    const values = listOf(wanted);
    tests.push((site, scope) => values.includes(read(site, scope)));
  };

  if (term === 'head') tests.push((site, scope) => site.head === scope.term);
  else if (term !== undefined) tests.push((site, scope) => covers(site, scope.term) === term);
  among(role, (site) => site.role);
  among(kind, (site) => site.kind);
  among(pattern.topic, (site, { topics }) => topics[site.id]);
  among(tone, (site, scope) => scope.assessments[site.id].tone);
  among(polarity, (site, scope) => polarityOf(scope.assessments[site.id].tone));
  among(pos, (site, { sentence }) => sentence.tokens[site.head].pos);
  among(relation, (site, { sentence }) => sentence.tokens[site.head].relation);
  for (const [name, values] of Object.entries(feats)) {
    among(listOf(values).map(String), (site, { sentence }) => sentence.tokens[site.head].feats[name]);
  }
  if (words) {
    const isListed = (key: string): boolean => words.has(key);
    tests.push((site, { sentence }) => sentence.keys[site.head].some(isListed));
    // A surname that happens to be in a shipped set must not change a verdict.
    const isSet = typeof pattern.lemma === 'object' && 'set' in pattern.lemma;
    if (isSet && !pos) tests.push((site, { sentence }) => sentence.tokens[site.head].pos !== 'PROPN');
  }
  if (weight) {
    const { min = 0, max = Infinity } = weight;
    tests.push(({ id }, { assessments }) => min <= assessments[id].weight && assessments[id].weight <= max);
  }
  if (idiom !== undefined) tests.push((site, scope) => isInIdiom(site, scope) === idiom);
  if (agrees) tests.push(agreesWithTerm);
  return tests;
}

function isInIdiom(site: Site, { sentence }: Scope): boolean {
  const entry = sentence.entries[site.head];
  return entry !== undefined && entry.last > entry.first;
}

/** A feature that either word lacks is no obstacle, and plurals have no gender to agree in. */
function agreesWithTerm(site: Site, { sentence, term }: Scope): boolean {
  const [own, other] = [sentence.tokens[site.head].feats, sentence.tokens[term].feats];
  const fits = (name: string): boolean => !own[name] || !other[name] || own[name] === other[name];
  return fits('Number') && (other.Number === 'Plur' || fits('Gender'));
}
