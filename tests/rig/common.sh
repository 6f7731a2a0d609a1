# Sourced first by the tests' scripts, each of which lies one folder below tests/.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
tests=${here%/*}
rig=$tests/rig
samples=${tests%/*}/samples
export SPRC="${SPRC:-${tests%/*}/build/sprc}"

fail() {
    echo "$*" >&2
    exit 1
}

# Runs a tool that should have nothing to say. Some of them exit with 0 after an error.
quietly() {
    said=$("$@" 2>&1) && [ -z "$said" ] || fail "$*
$said"
}

# Works in a new folder. It replaces only one that it made itself.
work_in() {
    [ ! -e "$1" ] || [ -e "$1/.scratch" ] || fail "$1 exists already: name a new folder"
    rm -rf "$1"
    mkdir -p "$1"
    cd "$1"
    : >.scratch
}

# write_plan SCRIPT.AWK [-v NAME=VALUE]...: runs a script that writes its steps through plan.awk.
write_plan() {
    script=$1
    shift
    awk "$@" -f "$rig/plan.awk" -f "$script"
}

# in_scratch SPRC: puts that program on the path, and works in a folder that goes when the script ends.
in_scratch() {
    PATH=$(cd "$(dirname "$1")" && pwd):$PATH
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    cd "$scratch"
}
