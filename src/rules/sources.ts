import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve, sep } from 'node:path';
import { HustingsError, messageOf } from '../errors.ts';
import { LANGUAGES, type Language } from '../labels.ts';
import { shippedPath } from '../shipped.ts';
import { lineIn } from './place.ts';

/** A file of rules, word sets or lexicon entries. */
export interface Source {
  file: string;
  text: string;
  /** None when it serves both. */
  language?: Language;
  shipped: boolean;
}

const RULE_FILE = /\.(?:ya?ml|tsv)$/i;
const SHIPPED_RULE_FILE = /^(?:common[\\/].*|\w+[\\/](?:rules[\\/].*|sets\.yaml|(?:lexicon|cues)\.tsv))$/;
/** Hidden files, and the other data that a copy of the shipped folder holds. */
const NOT_RULES =
  /(?:^|[\\/])(?:\.|(?:node_modules|phrase-polarity)[\\/]|(?:names|phrase-polarity|abbreviations|codebook|syntax[^\\/]*)\.yaml$)/;

/** In the order of their names, whatever their folders: that is the order of their rules. */
export function shippedSources(): Source[] {
  const directory = shippedPath('rules');
  return namesIn(directory)
    .filter((name) => SHIPPED_RULE_FILE.test(name))
    .map((name) => readSource(join(directory, name), name, true));
}

/** Every rule file at any depth of a folder, or a single file. */
export function userSources(path: string): Source[] {
  try {
    const own = basename(resolve(path));
    return statSync(path).isDirectory()
      ? namesIn(path).map((name) => readSource(join(path, name), join(own, name), false))
      : [readSource(path, own, false)];
  } catch (error) {
    if (error instanceof HustingsError) throw error;
    throw new HustingsError('invalid_rules', `Cannot read rules from ${path}: ${messageOf(error)}`, {
      cause: error,
    });
  }
}

function namesIn(directory: string): string[] {
  const key = (name: string): string => `${basename(name)}/${name}`;
  return readdirSync(directory, { recursive: true, encoding: 'utf8' })
    .filter((name) => RULE_FILE.test(name) && !NOT_RULES.test(name))
    .sort((a, b) => (key(a) < key(b) ? -1 : 1));
}

function readSource(file: string, name: string, shipped: boolean): Source {
  const text = readFileSync(file, 'utf8').replace(/^\uFEFF/, '');
  const garbled = text.indexOf('\uFFFD');
  if (garbled >= 0) lineIn(file, text.slice(0, garbled).split('\n').length).refuse('the file is not UTF-8');
  const labels = name.split(sep).flatMap((part) => part.split('.'));
  const language = labels.findLast((label): label is Language => LANGUAGES.some((code) => code === label));
  return { file, text, language, shipped };
}
