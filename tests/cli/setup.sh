# shellcheck shell=sh
# Puts the program named by $1 on the path, and enters a scratch folder that holds the art.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
PATH=$(cd "$(dirname "$1")" && pwd):$PATH
export LC_ALL=C
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -R "$here/art" "$scratch/work"
cd "$scratch/work"

fail() {
    echo "$*" >&2
    exit 1
}
