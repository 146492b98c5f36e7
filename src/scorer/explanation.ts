import type { Excerpt, Explanation } from '../analyzer/types.ts';
import type { Answer } from '../neural/question.ts';
import { round, sum } from '../stats/vectors.ts';
import { isLexical } from '../text/words.ts';
import { type Decision, type Evidence, labelOf, probabilitiesOf } from './decision.ts';
import type { Inquiry } from './inquiry.ts';
import type { Ruling } from './rule-method.ts';

const MOST_WORDS = 6;

export function explain(evidence: Evidence, decision: Decision): Explanation {
  const { inquiry, answer, ruling } = evidence;
  return {
    reason: reasonFor(evidence, decision),
    gate: decision.trust === undefined ? null : round(decision.trust),
    neural: answer ? networkPart(answer) : null,
    rules: ruling ? rulesPart(inquiry, ruling) : null,
  };
}

function reasonFor({ inquiry, ruling }: Evidence, { ground, trust, verdict }: Decision): string {
  const decider = verdict.decidedBy === 'rules' ? 'The rules decided' : 'The network decided';
  switch (ground) {
    case 'settled absent':
      return inquiry.target.name
        ? 'The aspect is a name, and the text does not hold it.'
        : "The text holds one of the codebook's `never` phrases for this aspect.";
    case 'absent':
      return `The network decided: it puts the chance that the aspect is spoken of at ${verdict.mention}.`;
    case 'binding':
      return `The rules decided: "${ruling?.binding}" is binding, so the gate was not asked.`;
    case 'asked for':
      return `${decider}, as that method was asked for.`;
    case 'agreed':
      return 'The network decided. The rules happen to give the same label, so the gate had nothing to choose.';
    case 'network sure':
      return 'The network decided: it is too sure for the gate to prefer the rules.';
    case 'several pieces':
      return 'The network decided: the text was read in several pieces, and the gate judges only single ones.';
    case 'gate':
      return `${decider}: the methods disagree, and the gate puts the chance that the network is right at ${trust?.toFixed(2)}.`;
  }
}

/** The words of the likeliest piece that drew more than an even share of attention. */
function networkPart({ polarity, counted: [{ piece, attention }] }: Answer): Explanation['neural'] {
  const { passage, range, hidden } = piece;
  const words = passage.words.slice(range.from, range.to).flatMap(({ start, end, folded }, offset) => {
    const index = range.from + offset;
    if (!isLexical(folded)) return [];
    const name = hidden.find(({ from }) => from === index);
    const weight = round(sum(attention.subarray(piece.boundOf(index), piece.boundOf(index + 1))));
    return [{ ...excerpt(passage.text, start, name ? passage.words[name.to - 1].end : end), weight }];
  });
  const leanedOn = words
    .toSorted((a, b) => b.weight - a.weight)
    .filter(({ weight }, rank) => rank === 0 || (rank < MOST_WORDS && weight * words.length > 1));
  return { label: labelOf(polarity), probabilities: probabilitiesOf(polarity), leanedOn };
}

function rulesPart({ passage, id }: Inquiry, ruling: Ruling): Explanation['rules'] {
  const { tokens } = ruling.sentence;
  const terms = ruling.terms.map((term) => ({
    ...excerpt(passage.text, tokens[term[0]].start, tokens[term[term.length - 1]].end),
    decided: term === ruling.term,
  }));
  return {
    label: ruling.polarity,
    basis: ruling.basis,
    terms,
    trace: ruling.trace,
    tree: ruling.reading.describe(id),
  };
}

function excerpt(text: string, start: number, end: number): Excerpt {
  return { words: text.slice(start, end), start, end };
}
