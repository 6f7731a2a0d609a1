# shellcheck shell=sh
# Puts the program named by $1 on the path, and enters a scratch folder with the spec and its art.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
PATH=$(cd "$(dirname "$1")" && pwd):$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cp "$here/spec.json" "$here"/../../samples/art/*.png .

fail() {
    echo "$*" >&2
    exit 1
}

# The art has more colours than most of these machines.
build() {
    sprc build -q spec.json --nearest "$@"
}
