#!/usr/bin/env bash
# Prints the table of Poletaev et al. (2024) on our data: see docs/paper.md.
# Usage: scripts/paper/run.sh WORK. Run it again after a break, and it goes on where it stopped.
# WORK may be that of scripts/train.sh, which has the same Python and encoder.
set -euo pipefail
work=$(mkdir -p "${1:?Name a working folder outside the checkout}/paper" && cd "$1" && pwd)
cd "$(dirname "$0")/../.."

export ORT_DISABLE_TELEMETRY=1 PYTHONPATH=scripts/training OMP_NUM_THREADS=1
export MALLOC_TRIM_THRESHOLD_=4000000000 MALLOC_MMAP_THRESHOLD_=1000000000
python=$work/venv/bin/python

once() {
  [ -e "$work/done/$1" ] && return
  "${@:2}" >&2
  mkdir -p "$work/done" && touch "$work/done/$1"
}
step() { node_modules/.bin/tsx "scripts/paper/$1.ts" "$work/paper"; }

node scripts/set-up.mjs
once venv python3 -m venv "$work/venv"
once packages "$python" -m pip install -r scripts/training/requirements.txt
once encoder "$work/venv/bin/hf" download sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2 \
  model.safetensors tokenizer.json --revision e8f8c211226b894fcb81acc59f3b34ba3efd5f42 --local-dir "$work/encoder"
# These networks keep the encoder's whole vocabulary.
ln -sf ../encoder/tokenizer.json "$work/paper/tokenizer.json"

once paper-pairs step draw
"$python" scripts/paper/cross_validate.py "$work/paper"
# Never skipped: the rules and the pack may have changed.
step rules
step report
