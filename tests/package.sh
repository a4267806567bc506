#!/usr/bin/env bash
# Installs the committed sources as users do, outside the checkout, and checks what each way serves.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill -- "-$server"; rm -rf "$scratch"' EXIT
# Each background job gets a process group, so that npm's children end with it.
set -m

# Runs a command that should serve the app, and asks it for a page and for the list of its offline copy.
serves() {
  local url=
  PORT=0 "$@" >"$scratch/log" 2>&1 &
  server=$!
  until url=$(grep -o 'http://127.0.0.1:[0-9]*/' "$scratch/log"); do
    kill -0 "$server" || { cat "$scratch/log"; server=; exit 1; }
    sleep 1
  done
  curl -fsS "${url}settings/" "${url}offline.json" | grep -c 'name="release"\|{"version":' | grep -qx 2
  kill -- "-$server"
  wait "$server" 2>/dev/null || true
  server=
  echo "ok: $*"
}

cd "$scratch"
git clone -q "$checkout" clone
serves npm start --prefix clone

(cd clone && npm pack --silent --pack-destination .. >/dev/null)
npm install --silent --global --prefix packed ./recess-games-*.tgz
serves packed/bin/recess

mkdir project
npm install --silent --prefix project "git+file://$checkout"
serves project/node_modules/.bin/recess

npm install --silent --global --prefix global "git+file://$checkout"
serves global/bin/recess
