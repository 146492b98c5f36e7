import type { Command } from 'commander';

export function addOpinionWordsCommand(_parent: Command): void {}
