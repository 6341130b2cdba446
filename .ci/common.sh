# shellcheck shell=bash
# Sourced by each check: strict mode, the top of the repository, the tools, and cleaning up.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

tools=${CLEW_CI_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/clew-ci}
PATH=$tools/bin:$PATH
JAVA25_HOME=${JAVA25_HOME:-$(compgen -G '/usr/lib/jvm/*-25-*' | head -n 1 || true)}
: "${JAVA25_HOME:?must name a JDK 25, which the image runs on}"
work=$(mktemp -d)

clean_up() {
  local job
  # Newest first, so that each stops while what it depends on still runs.
  for job in $(jobs -p | tac); do
    kill "$job" 2>/dev/null || true
    wait "$job" || true
  done
  rm -rf "$work"
}
trap clean_up EXIT

free_port() {
  node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(String(s.address().port)); s.close(); })'
}

# eventually LOG COMMAND...: waits two minutes for the command to succeed, else shows the log and fails.
eventually() {
  local deadline=$((SECONDS + 120))
  until "${@:2}" &>/dev/null; do
    if ((SECONDS > deadline)); then
      echo "Gave up waiting for: ${*:2}" >&2
      tail -n 40 "$1" >&2
      return 1
    fi
    sleep 0.5
  done
}
