# Sourced first by each machine's file here. It moves to a new folder, the script's first argument.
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

work_in "$1"
