import type { Command } from 'commander';
import { addOpinionWordsCommand } from './opinion-words.ts';

export function addLexiconCommand(program: Command): void {
  const lexicon = program.command('lexicon').description('learn sentiment lexicons from your own texts');
  addOpinionWordsCommand(lexicon);
}
