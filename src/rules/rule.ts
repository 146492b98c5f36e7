import { KINDS, type Kind } from '../syntax/tree.ts';
import { type Concluder, compileOutcome } from './outcome.ts';
import { type Names, PatternCompiler } from './pattern.ts';
import type { Place, Placed } from './place.ts';
import { type Example, listOf, type RuleDefinition } from './schema.ts';
import type { Matcher } from './scope.ts';
import type { Source } from './sources.ts';

export interface Rule {
  id: string;
  says: string;
  /** `compose` and `adjust` make up G. A rule that asks about the term belongs to E. */
  step: 'compose' | 'adjust' | 'screen' | 'term';
  binding: boolean;
  firm: boolean;
  /** None when it holds for every aspect. */
  aspects?: string[];
  source: Source;
  examples: Example[];
  place: Place;
  /** The kinds of node that it can match. */
  kinds: readonly Kind[];
  /** Whether it gives the opposite of what it finds. */
  inverts: boolean;
  matcher: Matcher;
  conclude: Concluder;
}

export interface DefinedRule extends Placed<RuleDefinition> {
  source: Source;
}

/** An example's text, with the brackets around its term. */
const MARKED_TERM = /^([^[\]]*)\[([^[\]]+)\]([^[\]]*)$/;

export function compileRule({ value, place, source }: DefinedRule, names: Names): Rule {
  const { id, says, step = 'compose', binding = false, firm = false, aspects, match, examples } = value;
  const compiler = new PatternCompiler(names);
  const { matcher, captured } = compiler.compile(match, place.at('match'));
  if (compiler.usesTopic && step !== 'screen')
    place.at('match').refuse('only a screen rule can ask about the topic');
  if (step === 'screen' && (binding || value.then.polarity !== 'neutral')) {
    place.at('step').refuse('a screen rule gives "polarity: neutral", and cannot be binding');
  }
  if (compiler.usesTerm) {
    if (step === 'screen') place.at('step').refuse('a screen rule asks about the topic, not the term');
    if (step === 'adjust')
      place.at('step').refuse('a rule that asks about the term cannot be an adjust rule');
    const unmarked = examples.findIndex(({ text }) => !MARKED_TERM.test(text));
    if (unmarked >= 0) place.at('examples', unmarked).refuse('the example needs one term in [brackets]');
  }
  return {
    id,
    says,
    step: compiler.usesTerm ? 'term' : step,
    binding,
    firm,
    aspects: aspects === undefined ? undefined : listOf(aspects),
    source,
    examples,
    place,
    kinds: match.kind ? listOf(match.kind) : KINDS,
    inverts: value.then.invert !== undefined,
    matcher,
    conclude: compileOutcome(value.then, captured, place.at('then')),
  };
}
