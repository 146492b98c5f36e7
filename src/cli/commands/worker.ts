import type { Command } from 'commander';

export function addWorkerCommand(_parent: Command): void {}
