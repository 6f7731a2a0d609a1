# shellcheck shell=sh
# Puts the program named by $1 on the path, and enters a scratch folder with the spec and its art.
. "$(dirname "$0")/../rig/common.sh"
in_scratch "$1"
cp "$here/spec.json" "$samples"/art/*.png .

# The art has more colours than most of these machines.
build() {
    sprc build -q spec.json --nearest "$@"
}
