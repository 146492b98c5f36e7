import { z } from 'zod';
import { LANGUAGES, POLARITIES } from '../labels.ts';
import { KINDS, ROLES } from '../syntax/tree.ts';
import { TOPICS } from './scope.ts';
import { TONES } from './tone.ts';

const PARTS_OF_SPEECH = 'ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X';

const name = z
  .string()
  .regex(/^[\p{L}\p{N}][\p{L}\p{N}_./-]*$/u, 'expected a name of letters, digits and hyphens');
const text = z.string().min(1);

function oneOrMore<T extends z.ZodType>(item: T, expected: string) {
  return z.union([item, z.array(item).min(1)], { error: `expected ${expected}, or a list of them` });
}

function someOf<const T extends readonly string[]>(values: T) {
  return oneOrMore(z.enum(values), `one of ${values.join(', ')}`);
}

const nodeTests = z
  .strictObject({
    kind: someOf(KINDS).describe('What the node is.'),
    role: someOf(ROLES).describe('What the node is to its parent.'),
    lemma: z
      .union([text, z.array(text).min(1), z.strictObject({ set: oneOrMore(name, 'a set') })], {
        error: 'expected a word, a list of words, or { set: NAME }',
      })
      .describe('The head word is one of these words, or lies in one of these phrases.'),
    pos: someOf(PARTS_OF_SPEECH.split(' ')).describe("The head word's part of speech."),
    feats: z
      .record(z.string(), oneOrMore(z.union([text, z.number()]), 'a value'))
      .describe("The head word's Universal Dependencies features."),
    relation: oneOrMore(text, 'a relation').describe("The head word's Universal Dependencies relation."),
    idiom: z.boolean().describe('Whether the head word lies in a phrase of the lexicon.'),
    term: z
      .literal([true, false, 'head'])
      .describe('Whether the node holds the term; `head` when the term is its head word.'),
    topic: someOf(TOPICS).describe('In a screen rule: whose terms the node holds.'),
    agrees: z.literal('term').describe('The head word has the number and gender of the term.'),
    polarity: someOf(POLARITIES).describe('Quantities and changes count as neutral.'),
    tone: someOf(TONES).describe('The polarity, quantity or change that the node carries.'),
    weight: z
      .strictObject({ min: z.number(), max: z.number() })
      .partial()
      .describe('Bounds, inclusive, on how strongly the node carries its tone.'),
    is: oneOrMore(name, 'a pattern').describe('Named patterns, which must all match.'),
    as: name.describe('A name for the node, for `then` and the trace.'),
  })
  .partial();

export type NodeTests = z.infer<typeof nodeTests>;

export const RELATIONS = ['head', 'child', 'has', 'parent', 'inside', 'precedes', 'follows'] as const;

export type Relation = (typeof RELATIONS)[number];

export interface Pattern extends NodeTests, Partial<Record<Relation | 'not', Pattern>> {
  children?: Pattern[];
  all?: Pattern[];
  any?: Pattern[];
}

const pattern: z.ZodType<Pattern> = z
  .lazy(() => {
    const one = (description: string) => pattern.optional().describe(description);
    const many = (description: string) => z.array(pattern).min(1).optional().describe(description);
    return nodeTests.extend({
      head: one('The child that holds the head word matches.'),
      child: one('A child matches.'),
      children: many('Children match these in this order, with any others between them.'),
      has: one('A node at any depth below matches.'),
      parent: one('The parent matches.'),
      inside: one('A node at any height above matches.'),
      precedes: one('A later sibling matches.'),
      follows: one('An earlier sibling matches.'),
      all: many('Each of these matches.'),
      any: many('One of these matches.'),
      not: one('This does not match.'),
    });
  })
  .meta({ id: 'pattern' });

const OUTCOMES = ['polarity', 'tone', 'copy', 'invert', 'weigh'] as const;

const outcome = z
  .strictObject({
    polarity: z.enum(POLARITIES).describe('The node gets this polarity.'),
    tone: z.enum(TONES).describe('The node gets this tone.'),
    copy: name.describe('The node gets the tone of the node of this name.'),
    invert: name.describe('The node gets the opposite tone to the node of this name.'),
    weigh: z
      .record(name, z.number())
      .describe('The heavier polarity among the children wins. Gives factors by role or by name.'),
    tie: z.enum(POLARITIES).describe('The result when `weigh` finds a balance; neutral if left out.'),
    weight: z.number().positive().describe('How much the result counts when its parent weighs it.'),
  })
  .partial()
  .refine((given) => OUTCOMES.filter((key) => key in given).length === 1, {
    error: `expected exactly one of ${OUTCOMES.join(', ')}`,
  })
  .refine((given) => !given.tie || given.weigh, { error: 'tie goes only with weigh' });

const example = z.strictObject({
  text: text.describe(
    'One sentence, with the term in [brackets] and another aspect’s in {braces}, if the rule needs them.',
  ),
  expect: z.enum([...TONES, 'no-match']).describe('What the rule gives, or `no-match`.'),
  language: z.enum(LANGUAGES).optional().describe('Told from the alphabet if left out.'),
});

export const ruleSchema = z
  .strictObject({
    id: name.describe('A rule replaces the shipped rule with the same id.'),
    says: text.describe('The reason, as explanations show it.'),
    step: z
      .enum(['compose', 'adjust', 'screen'])
      .optional()
      .describe(
        'The first `compose` rule that matches a node wins; every `adjust` rule then applies in turn. A `screen` rule sets a node aside.',
      ),
    binding: z.boolean().optional().describe('When it fires, its result is the verdict.'),
    firm: z.boolean().optional().describe('The cues may make its result neutral, but never the opposite.'),
    aspects: oneOrMore(text, 'an aspect id').optional().describe('Only for these aspects of the codebook.'),
    match: pattern,
    // biome-ignore lint/suspicious/noThenProperty: a key of the rule language, never a function
    then: outcome,
    examples: z
      .array(example)
      .refine((given) => new Set(given.map(({ expect }) => expect === 'no-match')).size === 2, {
        error: 'expected one example that fires and one with "expect: no-match"',
      }),
  })
  .meta({ id: 'rule' });

export const ruleListSchema = z.array(ruleSchema);

export const setsSchema = z.record(
  name,
  z.union([z.array(text), z.strictObject({ add: z.array(text), remove: z.array(text) }).partial()], {
    error: 'expected a list of words, or { add: [...], remove: [...] }',
  }),
);

export const sectionsSchema = z
  .strictObject({
    rules: ruleListSchema,
    patterns: z.record(name, pattern).describe('Patterns that rules name with `is`.'),
    sets: setsSchema.describe('Word sets. A list replaces the shipped set; `add` and `remove` change it.'),
    words: z.record(text, z.enum(TONES)).describe('Entries for the lexicon.'),
    disable: z.array(name).describe('Ids of rules to leave out.'),
  })
  .partial();

export type Outcome = z.infer<typeof outcome>;
export type Example = z.infer<typeof example>;
export type RuleDefinition = z.infer<typeof ruleSchema>;
export type Sections = z.infer<typeof sectionsSchema>;

/** The JSON Schema of a rule file, for editors. */
export function ruleFileJsonSchema(): object {
  return z.toJSONSchema(
    z.union([ruleListSchema, ruleSchema, sectionsSchema]).meta({ title: 'Hustings rule file' }),
    {
      target: 'draft-7',
    },
  );
}

export function listOf<T>(given: T | T[]): T[] {
  return Array.isArray(given) ? given : [given];
}
