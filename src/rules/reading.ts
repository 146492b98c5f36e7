import { HustingsError } from '../errors.ts';
import type { Polarity } from '../labels.ts';
import type { Token } from '../syntax/token.ts';
import type { Agenda, Grammar } from './grammar.ts';
import { Pass, type RuleResult } from './pass.ts';
import type { Assessment } from './scope.ts';
import { Sentence } from './sentence.ts';
import { polarityOf, type Tone } from './tone.ts';
import { describeNode, type NodeDescription, type Step, traceOf } from './trace.ts';

/** The indices of a term's tokens. */
export type Term = readonly number[];

export interface Sentiment {
  polarity: Polarity;
  /** How much evidence was left after the opposite evidence was taken off; a word counts 1. */
  weight: number;
  trace: Step[];
}

export interface Judgement extends Sentiment {
  basis: 'term' | 'general';
  /** The term that decided: one of those given. */
  term?: Term;
  /** The id of the binding rule that decided. */
  binding?: string;
}

export interface JudgeOptions {
  /** The aspect's id in the codebook, for the rules that are limited to it. */
  aspect?: string;
  /** Take G whatever is said of the terms, as for governance. Binding rules still apply. */
  generalOnly?: boolean;
}

/** A sentence as the rules read it. One reading serves all of the sentence's aspects. */
export class Reading {
  private readonly sentence: Sentence;
  private readonly passes = new Map<Agenda, Pass>();

  constructor(
    tokens: readonly Token[],
    private readonly grammar: Grammar,
  ) {
    this.sentence = new Sentence(tokens, grammar.lexicon, grammar.phrases);
  }

  /** G: the sentiment of the whole sentence. */
  get general(): Sentiment {
    return this.sentimentOf(this.generalPass().result);
  }

  /** E: the sentiment towards a term. */
  towards(term: Term, aspect?: string): Sentiment {
    return this.sentimentOf(this.termPass(term, aspect).result);
  }

  /** A binding rule's result if one fires; else the first E that is not neutral; else G. */
  judge(terms: readonly Term[], { aspect, generalOnly = false }: JudgeOptions = {}): Judgement {
    const general = this.generalPass(aspect);
    const mayBind = this.grammar.rules.some((rule) => rule.binding && rule.step === 'term');
    let first: Judgement | undefined;
    for (const term of generalOnly && !mayBind ? [] : terms) {
      const { fired, result } = this.termPass(term, aspect);
      const bound = fired.find(({ cause }) => cause.rule.binding && cause.rule.step === 'term');
      if (bound) return { ...this.boundBy(bound), basis: 'term', term };
      if (first || generalOnly || polarityOf(result.tone) === 'neutral') continue;
      first = { ...this.sentimentOf(result), basis: 'term', term };
      if (!mayBind) break;
    }
    const bound = general.fired.find(({ cause }) => cause.rule.binding);
    if (bound) return { ...this.boundBy(bound), basis: 'general' };
    return first ?? { ...this.sentimentOf(general.result), basis: 'general' };
  }

  /** What a rule gives each time it fires, in G and on the way up from a term, if there is one. */
  resultsOf(ruleId: string, term?: Term, aspect?: string): Tone[] {
    const fired = [...this.generalPass(aspect).fired, ...(term ? this.termPass(term, aspect).fired : [])];
    return fired.filter(({ cause }) => cause.rule.id === ruleId).map(({ tone }) => tone);
  }

  /** The tree with G at every node, as plain data. */
  describe(aspect?: string): NodeDescription {
    return describeNode(this.sentence.root, this.generalPass(aspect));
  }

  private generalPass(aspect?: string): Pass {
    const agenda = this.grammar.agendaFor(aspect);
    const pass = this.passes.get(agenda) ?? Pass.general(this.sentence, agenda);
    this.passes.set(agenda, pass);
    return pass;
  }

  private termPass(term: Term, aspect?: string): Pass {
    if (term.length === 0 || term.some((index) => !this.sentence.tokens[index])) {
      throw new HustingsError('invalid_span', `A term must be tokens of its sentence, not [${term}].`);
    }
    return this.generalPass(aspect).towards(this.sentence.headOf(term));
  }

  private boundBy(result: RuleResult): Sentiment & { binding: string } {
    return { ...this.sentimentOf(result), binding: result.cause.rule.id };
  }

  private sentimentOf(assessment: Assessment): Sentiment {
    const { tone, weight } = assessment;
    return { polarity: polarityOf(tone), weight, trace: traceOf(assessment, this.sentence) };
  }
}
