import type { Answer, Glance } from '../neural/question.ts';
import type { Judgement, Reading, Rulebook, Term } from '../rules/index.ts';
import { argmax, sum } from '../stats/vectors.ts';
import { overlapping } from '../text/phrase.ts';
import type { Inquiry } from './inquiry.ts';
import type { ParsedPiece, Syntax } from './syntax.ts';
import type { TermFinder } from './terms.ts';

/** The rules' answer, and the sentence that it comes from. */
export interface Ruling extends Judgement {
  sentence: ParsedPiece;
  reading: Reading;
  terms: Term[];
  /** A binding rule fired on the aspect's own words, or was written for this aspect: so it is mentioned. */
  provesMention: boolean;
}

/** Rates an aspect by the rules. They read a sentence at a time, and the network shows them which. */
export class RuleMethod {
  readonly #readings = new WeakMap<ParsedPiece, Reading>();

  constructor(
    readonly rulebook: Rulebook,
    private readonly syntax: Syntax,
    private readonly finder: TermFinder,
  ) {}

  /** A binding rule anywhere; else the first sentiment towards a term; else the likeliest sentence's own. */
  async rule(inquiry: Inquiry, answer: Answer): Promise<Ruling> {
    const rulings: Ruling[] = [];
    for (const [rank, glance] of (this.rulebook.hasBinding ? answer.glances : answer.counted).entries()) {
      const isCounted = rank < answer.counted.length;
      for (const sentence of await this.#sentencesOf(glance, inquiry)) {
        const ruling = await this.#ruleOn(sentence, inquiry);
        if (isCounted || ruling.provesMention) rulings.push(ruling);
      }
    }
    const [likeliest] = rulings;
    return (
      rulings.find((ruling) => ruling.provesMention || (ruling.binding && ruling === likeliest)) ??
      rulings.find(({ basis }) => basis === 'term') ??
      likeliest
    );
  }

  /** The one that the network attended to most comes first. */
  async #sentencesOf({ piece, attention }: Glance, inquiry: Inquiry): Promise<ParsedPiece[]> {
    const all = await this.syntax.sentencesOf(piece, inquiry.language);
    const sentences = all.filter(
      ({ range }) => !inquiry.isPinned || overlapping(range, inquiry.target.occurrences).length > 0,
    );
    const shares = sentences.map(({ range }) =>
      sum(attention.subarray(piece.boundOf(range.from), piece.boundOf(range.to))),
    );
    return [...sentences.splice(argmax(shares), 1), ...sentences];
  }

  async #ruleOn(sentence: ParsedPiece, inquiry: Inquiry): Promise<Ruling> {
    const { language, aspect, id, task } = inquiry;
    const reading = this.#readings.get(sentence) ?? this.rulebook.read(sentence.tokens, language);
    this.#readings.set(sentence, reading);
    const { terms, written, others } = await this.finder.find(inquiry, sentence, task.terms);
    const judgement = reading.judge(terms, { aspect: id, generalOnly: aspect?.general, others });
    const bound =
      judgement.binding &&
      this.rulebook.grammar(language).rules.find((rule) => rule.id === judgement.binding);
    const isOnOwnWords = written.some((term) => term.some((index) => judgement.term?.includes(index)));
    const provesMention = Boolean(bound && (isOnOwnWords || bound.aspects?.includes(id)));
    return { ...judgement, sentence, reading, terms, provesMention };
  }
}
