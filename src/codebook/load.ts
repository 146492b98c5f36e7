import { extname } from 'node:path';
import { text as readAll } from 'node:stream/consumers';
import { LineCounter, parseDocument } from 'yaml';
import { z } from 'zod';
import { checkAspect } from '../analyzer/input.ts';
import { openText } from '../documents/text.ts';
import { HustingsError, messageOf } from '../errors.ts';
import { enforceLimit, LIMITS } from '../limits.ts';
import { shippedPath } from '../shipped.ts';
import { foldPhrase } from '../text/words.ts';
import type { Actor, Aspect, Codebook } from './codebook.ts';

const phrase = z
  .string()
  .trim()
  .superRefine((value, context) => {
    try {
      checkAspect(value);
    } catch (error) {
      context.addIssue(messageOf(error));
    }
  });
const list = z.union([z.array(phrase), phrase.transform((one) => [one])]);
const phrases = z
  .union([
    list,
    z.strictObject({ ru: list.default([]), en: list.default([]) }).transform(({ ru, en }) => [...ru, ...en]),
  ])
  .default([]);

const aspectSchema = z.preprocess(
  (value) => (typeof value === 'string' ? { name: value } : value),
  z
    .strictObject({
      id: phrase.optional(),
      name: z.union([phrase, z.strictObject({ ru: phrase.optional(), en: phrase.optional() })]).optional(),
      ru: phrase.optional(),
      en: phrase.optional(),
      definition: z.string().optional(),
      terms: phrases,
      always: phrases,
      never: phrases,
      general: z.stringbool().default(false),
    })
    .transform(({ id, name, ru, en, ...rest }, context): Aspect => {
      const names = { ru, en, ...(typeof name === 'string' ? { ru: ru ?? name, en: en ?? name } : name) };
      const any = names.en ?? names.ru;
      if (any === undefined) context.addIssue('An aspect needs a name, which is what the network reads');
      return { id: id ?? any ?? '', name: { ru: names.ru ?? any ?? '', en: any ?? '' }, ...rest };
    }),
);

const actorSchema = z.preprocess(
  (value) => (typeof value === 'string' ? { id: value } : value),
  z
    .strictObject({ id: phrase, aliases: phrases, party: phrase.optional() })
    .transform(
      (actor): Actor => ({ ...actor, aliases: actor.aliases.length > 0 ? actor.aliases : [actor.id] }),
    ),
);

const codebookSchema = z.preprocess(
  (value) => (Array.isArray(value) ? { aspects: value } : value),
  z.strictObject({ aspects: z.array(aspectSchema).default([]), actors: z.array(actorSchema).default([]) }),
);

/** A codebook's content before it is checked, and where in the file a part of it stands. */
interface Draft {
  content: unknown;
  locate(path: PropertyKey[]): string;
}

/** Reads a YAML file, a CSV or TSV table, or a plain list of names. The default has 28 political aspects. */
export async function loadCodebook(path = shippedPath('rules/codebook.yaml')): Promise<Codebook> {
  const read =
    { '.csv': readTable, '.tsv': readTable, '.txt': readList }[extname(path).toLowerCase()] ?? readYaml;
  const { content, locate } = await read(path);
  const parsed = codebookSchema.safeParse(content);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw refusal(
      `${path}${locate(issue.path)}`,
      `${issue.path.join('.') || 'the codebook'}: ${issue.message}`,
    );
  }
  const { aspects, actors } = parsed.data;
  enforceLimit(path, aspects.length, 'aspects', LIMITS.aspects);
  enforceLimit(path, actors.length, 'actors', LIMITS.actors);
  if (aspects.length + actors.length === 0) throw refusal(path, 'it lists no aspect or actor');
  const ids = new Set<string>();
  for (const { id } of [...aspects, ...actors]) {
    if (ids.has(foldPhrase(id))) throw refusal(path, `the id "${id}" is used twice`);
    ids.add(foldPhrase(id));
  }
  linkParties(actors, (index) => `${path}${locate(['actors', index, 'party'])}`);
  return parsed.data;
}

/** Respells each `party` as the id that it means. */
function linkParties(actors: readonly Actor[], placeOf: (index: number) => string): void {
  const byId = new Map(actors.map((actor) => [foldPhrase(actor.id), actor]));
  const parties = new Map<Actor, Actor>();
  for (const [index, actor] of actors.entries()) {
    if (actor.party === undefined) continue;
    const party = byId.get(foldPhrase(actor.party));
    const subject = `the party of "${actor.id}", "${actor.party}",`;
    if (!party) throw refusal(placeOf(index), `${subject} is not the id of an actor`);
    for (let above: Actor | undefined = party; above; above = parties.get(above)) {
      if (above === actor) throw refusal(placeOf(index), `${subject} leads back to "${actor.id}"`);
    }
    parties.set(actor, party);
    actor.party = party.id;
  }
}

function refusal(place: string, cause: string): HustingsError {
  return new HustingsError('invalid_codebook', `${place}: ${cause.replace(/\.$/, '')}.`);
}

async function readYaml(path: string): Promise<Draft> {
  const lineCounter = new LineCounter();
  // Every value is read as text, so that an id such as 007 stays as it is written.
  const document = parseDocument(await readAll(openText(path)), { lineCounter, schema: 'failsafe' });
  const [error] = document.errors;
  if (error) throw refusal(path, error.message.split(':\n')[0]);
  const locate = (keys: PropertyKey[]): string => {
    const node = document.getIn(keys, true) as { range?: number[] } | undefined;
    if (node?.range) return `:${lineCounter.linePos(node.range[0]).line}`;
    return keys.length > 0 ? locate(keys.slice(0, -1)) : '';
  };
  return { content: document.toJS() ?? {}, locate };
}

async function readList(path: string): Promise<Draft> {
  const lines = (await readAll(openText(path))).split(/[\r\n]+/);
  return { content: lines.filter((line) => line.trim() !== ''), locate: () => '' };
}

/** A row with `aliases` or a `party` is an actor. Lists within a cell are separated by commas, semicolons or bars. */
async function readTable(path: string): Promise<Draft> {
  const { openDelimited } = await import('../documents/delimited.ts');
  const table = await openDelimited(openText(path), path, {
    name: ['name', 'ru', 'en', 'aliases', 'название'],
  });
  const content = { aspects: [] as object[], actors: [] as object[] };
  for await (const { values, error } of table.rows) {
    if (error) throw refusal(path, error.message);
    const cells = Object.entries(values)
      .map(([column, cell]) => [column.trim().toLowerCase().replace('название', 'name'), String(cell).trim()])
      .filter(([, cell]) => cell !== '');
    const isList = (column: string): boolean => ['terms', 'always', 'never', 'aliases'].includes(column);
    const entry = Object.fromEntries(
      cells.map(([column, cell]) => [
        column,
        isList(column) ? cell.split(/\s*[,;|\n]\s*/).filter(Boolean) : cell,
      ]),
    );
    content[entry.aliases || entry.party ? 'actors' : 'aspects'].push(entry);
  }
  return { content, locate: () => '' };
}
