# The real programs that CI tests against. Sourced by .ci/run, which sets $work and stops background jobs on exit.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/casefacts-ci

free_port() {
  .venv/bin/python -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])'
}

wait_for() {
  for _ in $(seq 120); do
    "$@" >/dev/null 2>&1 && return
    sleep 0.5
  done
  echo "Gave up waiting for: $*" >&2
  return 1
}

# from_conda PROGRAM PACKAGE: each gets an environment of its own, since Ollama crashes beside other builds of ggml.
from_conda() {
  [ -x "$tools/$1/bin/$1" ] || micromamba create --yes --quiet --prefix "$tools/$1" --channel conda-forge "$2"
}

from_debian() {
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes "$@" >/dev/null
}

# The model is small and often wrong, which makes it a good test of the verifier.
start_ollama() {
  from_conda ollama 'ollama=*=cpu*'
  local ollama=$tools/ollama/bin/ollama weights=$tools/SmolLM2-360M-Instruct
  .venv/bin/hf download --quiet HuggingFaceTB/SmolLM2-360M-Instruct --local-dir "$weights" \
    --include '*.json' --include '*.txt' --include 'model.safetensors'
  export OLLAMA_HOST="127.0.0.1:$(free_port)" OLLAMA_MODELS=$work/models OLLAMA_NO_CLOUD=1
  "$ollama" serve >"$work/ollama.log" 2>&1 &
  wait_for "$ollama" list
  { echo "FROM $weights"; cat .ci/chatml.Modelfile; } >"$work/Modelfile"
  "$ollama" create smol --quantize q8_0 --file "$work/Modelfile" >"$work/create.log" 2>&1 ||
    { tail "$work/create.log" >&2; return 1; }
  export CASEFACTS_TEST_OLLAMA_URL=http://$OLLAMA_HOST CASEFACTS_TEST_MODEL=smol
}

start_shared_stores() {
  # PostgreSQL will not run as root, so it comes from Debian, where any user can run it.
  compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || from_debian postgresql
  PATH=$(printf '%s\n' /usr/lib/postgresql/*/bin | tail -n 1):$PATH
  local port as_owner=()
  mkdir "$work/postgres"
  if [ "$(id -u)" = 0 ]; then
    chmod o+x "$work" && chown nobody "$work/postgres"
    as_owner=(setpriv --reuid nobody --regid nogroup --clear-groups)
  fi
  port=$(free_port)
  "${as_owner[@]}" initdb --auth trust --username casefacts --encoding UTF8 --no-sync "$work/postgres" >"$work/initdb.log" 2>&1
  "${as_owner[@]}" postgres -D "$work/postgres" -p "$port" -h 127.0.0.1 -k '' -N 300 -F >"$work/postgres.log" 2>&1 &
  wait_for pg_isready --host 127.0.0.1 --port "$port"
  export CASEFACTS_TEST_POSTGRES_URL=postgresql://casefacts@127.0.0.1:$port

  port=$(free_port)
  .venv/bin/chroma run --path "$work/chroma" --host 127.0.0.1 --port "$port" >"$work/chroma.log" 2>&1 &
  export CASEFACTS_TEST_CHROMA_URL=http://127.0.0.1:$port
  wait_for curl --fail "$CASEFACTS_TEST_CHROMA_URL/api/v2/heartbeat"

  from_conda rclone rclone
  port=$(free_port)
  export CASEFACTS_TEST_BUCKET=originals AWS_ENDPOINT_URL=http://127.0.0.1:$port AWS_DEFAULT_REGION=us-east-1
  export AWS_ACCESS_KEY_ID=invented AWS_SECRET_ACCESS_KEY=invented AWS_EC2_METADATA_DISABLED=true
  mkdir -p "$work/s3/$CASEFACTS_TEST_BUCKET"
  "$tools/rclone/bin/rclone" serve s3 "$work/s3" --addr "127.0.0.1:$port" --auth-key invented,invented >"$work/s3.log" 2>&1 &
  wait_for curl "$AWS_ENDPOINT_URL"
}
