#!/bin/sh
# wmake.sh FOLDER: Open Watcom's wmake follows both kinds of depfile.
. "$(dirname "$0")/../rig/common.sh"
work_in "$1"
export PATH="$WATCOM/binl64:$WATCOM/binl:$PATH"
unset MAKEFLAGS

builds() {
    rm -f built
    quietly wmake -h
    [ -e built ]
}

# start DEPFILE IMAGE. Dates are set by hand, so that nothing depends on the clock's grain.
start() {
    rm -f art.h art.obj art.d art.mif
    printf 'art.obj art.h : art.json\n\t@%s build -q art.json -o art.obj -o art.h --depfile %s\n' \
        "$SPRC" "$1" >makefile
    printf '\t@touch built\n!if exist(%s)\n!include %s\n!endif\n' "$1" "$1" >>makefile
    cp "$samples/art/cursor.png" "./$2"
    printf '{"sprites": {"a": {"image": "%s"}}}' "$2" >art.json
    builds || fail "$2: nothing was built"
    touch -t 200001010000 art.json "./$2"
    touch -t 200101010000 art.obj art.h
}

follows() {
    start "$@"
    ! builds || fail "$2: stale at once"
    touch "./$2"
    builds || fail "$2: a change goes unseen"
}

mkdir art 'my art' 'no#2'
cp "$samples/art/cursor.png" other.png
for name in a.png art/a-1.png 'a$b.png'; do
    follows art.d "$name"
done
for name in a.png .a.png 'my art/a  b.png' '$(x)$.png' '100%.png' 'a:b.png' 'a[1].png' 'a;b=c,d.png' \
    "it's (1) & é.png"; do
    follows art.mif "$name"
    printf '{"sprites": {"a": {"image": "other.png"}}}' >art.json
    rm "./$name"
    builds || fail "$name: wmake stops once it is deleted"
done
follows art.mif 'my art/no #1.png'
start art.mif 'a?.png'
builds || fail "a name with a wildcard must make it build every time"
start art.mif 'no#2/a.png'
builds || fail "a file that wmake can't follow must make it build every time"
