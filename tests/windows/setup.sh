# shellcheck shell=sh
# Enters a scratch folder that holds tests/cli's art. `sprc` is sprc.exe, and $SPRC is this system's.
. "$(dirname "$0")/../rig/common.sh"
in_scratch "$1"
export LC_ALL=C
cp -R "$tests/cli/art" work
cd work

# refuses WORDS ARGUMENT...: sprc fails with those words, and changes no file.
refuses() {
    words=$1
    shift
    before=$(find . -type f -exec cksum {} + | sort)
    ! sprc "$@" 2>"$scratch/said" || fail "$*: it was accepted"
    grep -qF -e "$words" "$scratch/said" || fail "$*: $(cat "$scratch/said")"
    [ "$(find . -type f -exec cksum {} + | sort)" = "$before" ] || fail "$*: a file changed"
}

# Runs a line in Windows' own shell.
in_cmd() {
    printf '@%s\r\n@exit /b %%errorlevel%%\r\n' "$1" >"$scratch/line.bat"
    LC_ALL=C.UTF-8 WINEPATH="Z:$UNZIPPED" wine cmd /c "$(echo "Z:$scratch/line.bat" | tr / '\134')"
}

await() {
    tries=0
    until "$@" >/dev/null 2>&1; do
        [ $((tries += 1)) -lt 600 ] || fail "never true: $*"
        sleep 0.05
    done
}
