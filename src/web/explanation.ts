import type { Explanation, Verdict } from '../analyzer/types.ts';
import type { Polarity } from '../labels.ts';
import type { NodeDescription } from '../rules/index.ts';
import { make } from './dom.ts';
import { percent, words } from './words.ts';

/** A tone is never told by its colour alone. */
export const SIGNS: Record<Polarity, string> = { positive: '+', neutral: '○', negative: '−' };

/** A verdict and its reasons. The method that decided comes first, and the other is marked as not the reason. */
export function explanationOf(name: string, verdict: Verdict): HTMLElement[] {
  const { label, frame, decidedBy, mention, quoted, ambiguous, explanation } = verdict;
  const { neural, rules, gate = null } = explanation ?? {};
  const say = words();
  const heading = (title: string, found: Polarity, isReason: boolean): HTMLElement =>
    make('h4', {}, `${title}: `, toned(found), !isReason && make('small', {}, ` (${say.notTheReason})`));
  const parts = [
    neural ? [heading(say.network, neural.label, decidedBy === 'neural'), ...networkPart(neural)] : [],
    rules ? [heading(say.rules, rules.label, decidedBy === 'rules'), ...rulesPart(rules)] : [],
  ];
  const facts = [
    say.decidedBy[decidedBy],
    `${say.mention} ${percent(mention)}.`,
    gate !== null && `${say.gate} ${percent(gate)}.`,
    quoted && say.quoted,
    ambiguous && say.ambiguous,
  ];
  return [
    make('h3', {}, `${name}: `, toned(label as Polarity), frame && `, ${say.frames[frame]}`),
    make('p', {}, facts.filter(Boolean).join(' ')),
    ...(decidedBy === 'rules' ? parts.reverse() : parts).flat(),
  ];
}

function toned(polarity: Polarity, text = words().labels[polarity]): HTMLElement {
  return make('span', { className: `toned ${polarity}` }, text);
}

function networkPart({ probabilities, leanedOn }: NonNullable<Explanation['neural']>): HTMLElement[] {
  const shares = (Object.entries(probabilities) as Array<[Polarity, number]>).flatMap(([polarity, share]) => {
    const bar = make('div', { className: `bar ${polarity}` });
    bar.style.width = `${100 * share}%`;
    return [make('span', {}, words().labels[polarity]), bar, make('span', {}, percent(share))];
  });
  return [
    make('div', { className: 'shares' }, ...shares),
    make('p', {}, `${words().leanedOn} ${leanedOn.map((excerpt) => excerpt.words).join(', ')}`),
  ];
}

function rulesPart({ terms, trace, tree }: NonNullable<Explanation['rules']>): HTMLElement[] {
  const steps = trace.map((step) =>
    make(
      'li',
      {},
      toned(step.polarity, `${SIGNS[step.polarity]} ${step.words} `),
      make('code', {}, step.rule),
      make('small', { lang: 'en' }, step.says),
    ),
  );
  return [
    make('p', {}, `${words().terms} ${terms.map((term) => term.words).join(', ') || words().noTerms}`),
    steps.length > 0 ? make('ul', { className: 'steps' }, ...steps) : make('p', {}, words().noRules),
    make('h4', {}, words().tree),
    make('ul', { className: 'tree' }, branchOf(tree)),
  ];
}

/** Roles and kinds keep the names that rules use for them. */
function branchOf({ role, kind, words: text, polarity, tone, rule, children }: NodeDescription): HTMLElement {
  return make(
    'li',
    {},
    make('small', { lang: 'en' }, kind === 'word' ? `${role} ` : `${role} ${kind} `),
    kind === 'word' && `${text} `,
    rule && toned(polarity, `${tone === polarity ? SIGNS[polarity] : tone} `),
    rule && make('code', {}, rule),
    children.length > 0 && make('ul', {}, ...children.map(branchOf)),
  );
}
