import { HustingsError } from '../errors.ts';
import type { Polarity } from '../labels.ts';
import type { Token } from '../syntax/token.ts';
import { type Cue, cuesOf, tally } from './cues.ts';
import type { Agenda, Grammar } from './grammar.ts';
import { Pass, type RuleResult } from './pass.ts';
import { type Assessment, premisesOf } from './scope.ts';
import { Sentence } from './sentence.ts';
import { OPPOSITE, polarityOf, type Tone } from './tone.ts';
import { cuesStep, describeNode, type NodeDescription, type Step, traceOf } from './trace.ts';

/** The indices of a term's tokens. */
export type Term = readonly number[];

export interface Sentiment {
  polarity: Polarity;
  /**
   * How much evidence was left after the opposite evidence was taken off; a word counts 1. Where the
   * cues were counted, it is the verdict's lead in log-odds: 0 if a firm rule held against them.
   */
  weight: number;
  trace: Step[];
}

export interface Judgement extends Sentiment {
  basis: 'term' | 'general';
  /** What the rules gave before the cues were counted. */
  composed: Polarity;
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
  /** The terms of other aspects, by which a clause is known to be about something else. */
  others?: readonly Term[];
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

  /** G: the sentiment of the whole sentence, by composition alone. */
  get general(): Sentiment {
    return this.sentimentOf(this.generalPass().result);
  }

  /** E: the sentiment towards a term, by composition alone. */
  towards(term: Term, aspect?: string): Sentiment {
    return this.sentimentOf(this.generalPass(aspect).towards(this.headOf(term)).result);
  }

  /** A binding rule's result if one fires; else the first E that is not neutral, or G, weighed with the cues. */
  judge(terms: readonly Term[], options: JudgeOptions = {}): Judgement {
    const bound = this.bound(terms, options.aspect);
    if (bound) return bound;
    const { pass, term } = this.deciding(terms, options);
    const { polarity: composed, weight, trace } = this.sentimentOf(pass.result);
    const screened = pass.screened.flatMap((result) => traceOf(result, this.sentence));
    const kept: Judgement = {
      ...(term ? { basis: 'term', term } : { basis: 'general' }),
      polarity: composed,
      composed,
      weight,
      trace: [...screened, ...trace],
    };
    if (this.grammar.cues.size === 0 || this.restsOnUser(pass)) return kept;
    const counted = tally(cuesOf(pass), this.grammar.cues);
    if (counted.polarity === composed) return { ...kept, weight: counted.lead };
    if (counted.polarity === OPPOSITE[composed] && isFirm(pass.result)) return { ...kept, weight: 0 };
    const step = cuesStep(counted, composed, this.sentence);
    return { ...kept, polarity: counted.polarity, weight: counted.lead, trace: [...screened, step] };
  }

  /** The cues that `judge` counts, for learning their weights. */
  cues(terms: readonly Term[], options: JudgeOptions = {}): Cue[] {
    return cuesOf(this.deciding(terms, options).pass);
  }

  /** What a rule gives each time it fires: in G, and in screening and E if there is a term. */
  resultsOf(ruleId: string, term?: Term, aspect?: string, others: readonly Term[] = []): Tone[] {
    const general = this.generalPass(aspect);
    const screened = this.screenedPass(term ? [term] : [], { aspect, others });
    const walked = term ? screened.towards(this.headOf(term)).fired : [];
    return [...general.fired, ...screened.screened, ...walked]
      .filter(({ cause }) => cause.rule.id === ruleId)
      .map(({ tone }) => tone);
  }

  /** The tree with G at every node, as plain data. */
  describe(aspect?: string): NodeDescription {
    return describeNode(this.sentence.root, this.generalPass(aspect));
  }

  /** Binding rules read the whole sentence, with nothing screened out. */
  private bound(terms: readonly Term[], aspect?: string): Judgement | undefined {
    const general = this.generalPass(aspect);
    const by = (result: RuleResult) => {
      const sentiment = this.sentimentOf(result);
      return { ...sentiment, composed: sentiment.polarity, binding: result.cause.rule.id };
    };
    const mayBind = this.grammar.rules.some((rule) => rule.binding && rule.step === 'term');
    for (const term of mayBind ? terms : []) {
      const { fired } = general.towards(this.headOf(term));
      const result = fired.find(({ cause }) => cause.rule.binding && cause.rule.step === 'term');
      if (result) return { ...by(result), basis: 'term', term };
    }
    const result = general.fired.find(({ cause }) => cause.rule.binding);
    return result && { ...by(result), basis: 'general' };
  }

  /** The paper's algorithm, on the part of the sentence that is about the aspect. */
  private deciding(terms: readonly Term[], options: JudgeOptions): { pass: Pass; term?: Term } {
    const general = this.screenedPass(terms, options);
    for (const term of options.generalOnly ? [] : terms) {
      const pass = general.towards(this.headOf(term));
      if (polarityOf(pass.result.tone) !== 'neutral') return { pass, term };
    }
    return { pass: general };
  }

  /** The cues were learned without the user's rules and words, and so must not overrule them. */
  private restsOnUser({ sentence, inView, ownRuleSites }: Pass): boolean {
    const { ownWords } = this.grammar;
    return (
      ownRuleSites.some((site) => inView[site.head]) ||
      sentence.entries.some((entry, token) => entry && inView[token] && ownWords.has(entry.key))
    );
  }

  private generalPass(aspect?: string): Pass {
    const agenda = this.grammar.agendaFor(aspect);
    const pass = this.passes.get(agenda) ?? Pass.general(this.sentence, agenda);
    this.passes.set(agenda, pass);
    return pass;
  }

  private screenedPass(terms: readonly Term[], { aspect, generalOnly, others = [] }: JudgeOptions): Pass {
    const own = generalOnly ? [] : terms.map((term) => this.headOf(term));
    return this.generalPass(aspect).screen(
      own,
      others.map((term) => this.headOf(term)),
    );
  }

  private headOf(term: Term): number {
    if (term.length === 0 || term.some((index) => !this.sentence.tokens[index])) {
      throw new HustingsError('invalid_span', `A term must be tokens of its sentence, not [${term}].`);
    }
    return term.length === 1 ? term[0] : this.sentence.headOf(term);
  }

  private sentimentOf(assessment: Assessment): Sentiment {
    const { tone, weight } = assessment;
    return { polarity: polarityOf(tone), weight, trace: traceOf(assessment, this.sentence) };
  }
}

function isFirm(result: Assessment): boolean {
  return [...premisesOf(result)].some(
    ({ cause, tone }) => tone === result.tone && cause && 'rule' in cause && cause.rule.firm,
  );
}
