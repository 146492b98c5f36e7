import type { Command } from 'commander';

export function addPhrasesCommand(_parent: Command): void {}
