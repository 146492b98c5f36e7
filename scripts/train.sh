#!/usr/bin/env bash
# Builds models/default from the public encoder and the corpora: see docs/training.md.
# Usage: scripts/train.sh WORK. Run it again after a break, and it goes on where it stopped.
set -euo pipefail
work=$(mkdir -p "${1:?Name a working folder outside the checkout}" && cd "$1" && pwd)
cd "$(dirname "$0")/.."

export ORT_DISABLE_TELEMETRY=1 PYTHONPATH=scripts/training PYTHONUNBUFFERED=1
# PyTorch frees and asks for large blocks at every step. This keeps them from going back to the system.
export MALLOC_TRIM_THRESHOLD_=4000000000 MALLOC_MMAP_THRESHOLD_=1000000000
python=$work/venv/bin/python

# Runs a command unless it has succeeded before, under this name.
once() {
  [ -e "$work/done/$1" ] && return
  "${@:2}"
  mkdir -p "$work/done" && touch "$work/done/$1"
}
step() { NODE_OPTIONS=--max-old-space-size=4000 node_modules/.bin/tsx "scripts/training/$1.ts" "$work"; }

node scripts/set-up.mjs
once venv python3 -m venv "$work/venv"
once packages "$python" -m pip install -r scripts/training/requirements.txt
once encoder "$work/venv/bin/hf" download sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2 \
  model.safetensors tokenizer.json --revision e8f8c211226b894fcb81acc59f3b34ba3efd5f42 --local-dir "$work/encoder"

once vocabulary step vocabulary
once sentences step prepare
"$python" -m train "$work"
"$python" -m export "$work" averaged

once spacy micromamba create -y -p "$work/spacy" -f scripts/training/parser/environment.yml
once sample step parser/sample
once teach "$work/spacy/bin/python" scripts/training/parser/teach.py "$work"
once treebanks step parser/prepare
"$python" -m parser.train "$work" averaged

step draft
step calibrate
step gate
"$python" -m reference "$work" averaged
cp "$work"/pack/* models/default/
