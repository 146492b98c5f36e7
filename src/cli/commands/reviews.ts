import type { Command } from 'commander';

export function addReviewsCommand(_parent: Command): void {}
