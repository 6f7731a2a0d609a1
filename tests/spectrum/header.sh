#!/bin/sh
# header.sh FOLDER: sprspectrum.h stops SDCC at a bank that the routines would misread, in either order.
. "$(dirname "$0")/../rig/spectrum.sh"

# compile FILE...: compiles a source that includes these.
compile() {
    { printf '#include "%s"\n' "$@" && echo 'int used;'; } >user.c
    sdcc -mz80 --Werror -Iblit ${C_OPTIONS-} -c user.c 2>said.txt
}

# stops KEY FILE...: the message names the key.
stops() {
    key=$1
    shift
    ! compile "$@" || fail "this compiled: $*"
    grep -q "#error.*$key" said.txt || fail "$(cat said.txt)"
}

for option in target=bbc target=nes mask-polarity=solid mask-place=before mask-place=after; do
    case $option in target=*) set -- ;; *) set -- --target spectrum ;; esac
    "$SPRC" build -q "$samples/spectrum/slime.png" --nearest "$@" "--$option" -o odd.h
    stops "${option%=*}" sprspectrum.h odd.h
    stops "${option%=*}" odd.h sprspectrum.h
    C_OPTIONS=-DODD_UNCHECKED compile odd.h sprspectrum.h || fail "$(cat said.txt)"
done
