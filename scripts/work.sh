# Sourced by the recipes. Makes the working folder $1, with Python and the first public encoder in it.
work=$(mkdir -p "${1:?Name a working folder outside the checkout}" && cd "$1" && pwd)
cd "$(dirname "${BASH_SOURCE[0]}")/.."

export ORT_DISABLE_TELEMETRY=1 PYTHONPATH=scripts/training PYTHONUNBUFFERED=1
# PyTorch frees and asks for large blocks at every step. This keeps them from going back to the system.
export MALLOC_TRIM_THRESHOLD_=4000000000 MALLOC_MMAP_THRESHOLD_=1000000000
python=$work/venv/bin/python

# Runs a command unless it has succeeded before, under this name.
once() {
  [ -e "$work/done/$1" ] && return
  "${@:2}" >&2
  mkdir -p "$work/done" && touch "$work/done/$1"
}

node scripts/set-up.mjs
once venv python3 -m venv "$work/venv"
once packages "$python" -m pip install -r scripts/training/requirements.txt
once encoder "$work/venv/bin/hf" download sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2 \
  model.safetensors tokenizer.json --revision e8f8c211226b894fcb81acc59f3b34ba3efd5f42 --local-dir "$work/encoder"
