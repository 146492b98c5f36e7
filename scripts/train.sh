#!/usr/bin/env bash
# Builds models/default from the public encoders and the corpora: see docs/training.md.
# Usage: scripts/train.sh WORK. Run it again after a break, and it goes on where it stopped.
set -euo pipefail
source "$(dirname "$0")/work.sh"

step() { NODE_OPTIONS=--max-old-space-size=4000 node_modules/.bin/tsx "scripts/training/$1.ts" "$work"; }

once second-encoder "$work/venv/bin/hf" download sentence-transformers/paraphrase-multilingual-mpnet-base-v2 \
  model.safetensors tokenizer.json --revision 4328cf26390c98c5e3c738b4460a05b95f4911f5 --local-dir "$work/second-encoder"

once vocabulary step vocabulary
once sentences step prepare
"$python" -m train "$work"
once export-first "$python" -m export "$work" averaged
once export-second "$python" -m export "$work" second
once screen "$python" -m screen "$work" averaged

once spacy micromamba create -y -p "$work/spacy" -f scripts/training/parser/environment.yml
once sample step parser/sample
once teach "$work/spacy/bin/python" scripts/training/parser/teach.py "$work"
once treebanks step parser/prepare
once parser "$python" -m parser.train "$work" averaged

once draft step draft
once observe step observe
once calibrate-first step calibrate-first
step calibrate
step gate
"$python" -m reference "$work" averaged second
cp "$work"/pack/* models/default/
