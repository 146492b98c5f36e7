import type { Pack } from '../neural/pack.ts';
import { VERSION } from '../version.ts';
import type { Learned } from './write.ts';

/** The model card of an adapted pack. That of its `base` follows, for the licence and the sources. */
export function cardOf(base: Pack, { adaptation, trainedOn, parts }: Learned, baseCard: string): string {
  const figure = (score: number | null): string => score?.toFixed(3) ?? '';
  const table = parts.map(({ part, language, of, rows, before, after, reason }) => {
    const cells = [
      part,
      language,
      of,
      rows,
      figure(before),
      figure(after),
      reason ? `Kept: ${reason}` : 'Adapted',
    ];
    return `| ${cells.join(' | ')} |`;
  });
  const scopes = [...adaptation.corrections, ...adaptation.gates].flatMap(({ language, subjects }) =>
    subjects.map((subject) => `- ${language}, ${subject}`),
  );
  // Its headings go down two levels, and its relative links would lead nowhere from here.
  const quoted = baseCard.replace(/^#/gm, '###').replace(/\[([^\]]*)\]\((?!https?:)[^)]*\)/g, '$1');
  return `# An adapted model pack

Hustings ${VERSION} adapted it from \`${base.name}\`, whose hash is \`${base.hash}\`. Use it with \`--model\`.

It has learned from ${trainedOn.length} coded texts and sentences in all. It keeps their hashes and not their words, so that
they are refused as validation rows.

## Cross-validated scores

F1 for the mention, and else macro-F1, on the coded rows. They are no substitute for validation on a fresh sample.

| Part | Language | Of | Rows | Before | After | Outcome |
|---|---|---|---|---|---|---|
${table.join('\n')}

## What it changes

On anything else it answers as the pack did before any adapting.

${[...new Set(scopes)].sort().join('\n')}

${baseCard && `## The card of the pack that it came from\n\n${quoted}`}`;
}
