#!/usr/bin/env bash
# Prints the table of Poletaev et al. (2024) on our data: see docs/paper.md.
# Usage: scripts/paper/run.sh WORK. Run it again after a break, and it goes on where it stopped.
# WORK may be that of scripts/train.sh, which has the same Python and encoder.
set -euo pipefail
source "$(dirname "$0")/../work.sh"

export OMP_NUM_THREADS=1
step() { node_modules/.bin/tsx "scripts/paper/$1.ts" "$work/paper"; }

mkdir -p "$work/paper"
# These networks keep the encoder's whole vocabulary.
ln -sf ../encoder/tokenizer.json "$work/paper/tokenizer.json"

once paper-pairs step draw
"$python" scripts/paper/cross_validate.py "$work/paper"
# Never skipped: the rules and the pack may have changed.
step rules
step report
