import { round, sum } from '../stats/vectors.ts';
import { flips, type Mark } from './marks.ts';
import type { Vote } from './options.ts';

/** What a method finds before any tie is broken. */
export interface Balance {
  score: number;
  /** What counted, in order. */
  grounds: string[];
}

const isNegation = ({ shift }: Mark): boolean => shift === 'negation';

const FLIPPING: Record<Vote, { by: (mark: Mark) => boolean; most: number }> = {
  vote: { by: () => false, most: 0 },
  neg1: { by: isNegation, most: 1 },
  negn: { by: isNegation, most: Infinity },
  negex1: { by: flips, most: 1 },
  negexn: { by: flips, most: Infinity },
};

export function balanceOf(method: Vote | 'automaton', marks: readonly Mark[]): Balance {
  return method === 'automaton' ? runAutomaton(marks) : vote(method, marks);
}

/** A word that flips does not vote. */
function vote(method: Vote, marks: readonly Mark[]): Balance {
  const { by, most } = FLIPPING[method];
  const voters = marks.filter((mark) => mark.sign !== 0 && !by(mark));
  const total = sum(voters.map(({ sign }) => sign));
  const flippers = total === 0 ? [] : marks.filter(by).slice(0, most);
  return {
    score: total * (-1) ** flippers.length,
    grounds: [
      ...voters.map(({ text, sign }) => counted(text, sign)),
      ...flippers.map(({ text }) => `flipped by "${text}"`),
    ],
  };
}

function runAutomaton(marks: readonly Mark[]): Balance {
  const balance: Balance = { score: 0, grounds: [] };
  let inverter: Mark | undefined;
  for (const mark of marks) {
    if (flips(mark)) inverter = mark;
    else if (mark.shift === 'adversative') inverter = undefined;
    else if (mark.sign !== 0) {
      const score = inverter ? -mark.score : mark.score;
      // Or 0.1 + 0.2 − 0.3 would be no tie.
      balance.score = round(balance.score + score, 10) || 0;
      balance.grounds.push(counted(mark.text, score) + (inverter ? ` after "${inverter.text}"` : ''));
    }
  }
  return balance;
}

function counted(text: string, score: number): string {
  return `"${text}" ${score > 0 ? '+' : ''}${score}`;
}
