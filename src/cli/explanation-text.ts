import type { Explanation, Probabilities, Verdict } from '../analyzer/types.ts';
import type { NodeDescription } from '../rules/index.ts';
import { printable } from './table.ts';

/** An explanation for a person. The method that decided comes first, and the other is marked as not the reason. */
export function renderExplanation(
  { label, frame, mention, decidedBy, ambiguous, quoted }: Verdict,
  explanation: Explanation,
): string {
  const { reason, neural, rules } = explanation;
  const parts = [
    neural && { by: 'neural', lines: networkLines(neural) },
    rules && { by: 'rules', lines: rulesLines(rules) },
  ].flatMap((part) => part ?? []);
  const sections = parts
    .toSorted((a, b) => Number(b.by === decidedBy) - Number(a.by === decidedBy))
    .map(({ by, lines: [heading, ...body] }) => {
      const note = by === decidedBy && label !== 'absent' ? '' : ' (not the reason for the verdict)';
      return [`${heading}${note}`, ...body.map((line) => `  ${line}`)];
    });
  const verdict = [
    `Verdict: ${label}${frame ? `, ${frame}` : ''} (mention ${mention.toFixed(2)})`,
    reason,
    ...(ambiguous ? ["The surname, as it is written, may be a namesake's."] : []),
    ...(quoted ? ["It stands in a quotation, so the tone may be the speaker's."] : []),
  ];
  return `${[verdict, ...sections].map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

function networkLines({ label, probabilities, leanedOn }: NonNullable<Explanation['neural']>): string[] {
  const words = leanedOn.map(({ words, weight }) => `[${printable(words)}] ${weight.toFixed(2)}`);
  return [`Network: ${label}`, sharesOf(probabilities), `Leaned on: ${words.join(', ')}`];
}

function sharesOf(probabilities: Probabilities): string {
  return Object.entries(probabilities)
    .map(([label, share]) => `${label} ${share.toFixed(2)}`)
    .join(', ');
}

function rulesLines({ label, basis, terms, trace, tree }: NonNullable<Explanation['rules']>): string[] {
  const found = terms.map(({ words, decided }) => `"${printable(words)}"${decided ? ' (decided)' : ''}`);
  return [
    `Rules: ${label}, ${basis === 'term' ? 'towards a term' : 'by the whole sentence'}`,
    `Terms: ${found.join(', ') || 'none found'}`,
    trace.length > 0 ? 'Fired:' : 'Fired: nothing',
    ...trace.map(({ rule, words, tone, says }) => `  ${rule}: "${printable(words)}" is ${tone}. ${says}`),
    'Tree:',
    ...outline(tree, '  '),
  ];
}

/** A tree, a node a line, with each node's polarity and the rule that gave it. */
export function outline(
  { role, kind, words, tone, rule, children }: NodeDescription,
  indent: string,
): string[] {
  const line = `${indent}${role} ${kind === 'word' ? `"${printable(words)}"` : kind}${rule ? `: ${tone} by ${rule}` : ''}`;
  return [line, ...children.flatMap((child) => outline(child, `${indent}  `))];
}
