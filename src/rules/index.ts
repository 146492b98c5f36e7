export type { Judgement, JudgeOptions, Reading, Sentiment, Term } from './reading.ts';
export { type LoadOptions, loadRules, type Rulebook } from './rulebook.ts';
export type { Tone } from './tone.ts';
export type { NodeDescription, Step } from './trace.ts';
