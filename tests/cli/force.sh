#!/bin/sh
# People's files are replaced only under --force, and sprc's own always: force.sh SPRC
# shellcheck source=tests/cli/setup.sh
. "$(dirname "$0")/setup.sh"

state() { find . -type f -exec cksum {} + | sort && find . | sort; }

# refused FILE ARGUMENT...: it names the file and changes nothing, until it is forced.
refused() {
    file=$1
    shift
    before=$(state)
    status=0
    sprc "$@" 2>../said || status=$?
    [ $status = 1 ] || fail "$*: status $status with $file in the way"
    grep -A 1 "^$file: error" ../said | grep -q -e --force || fail "$*: $(cat ../said)"
    [ "$(state)" = "$before" ] || fail "$*: it refused, but changed something"
    sprc "$@" --force 2>../said || fail "$*: $(cat ../said)"
    [ "$(state)" != "$before" ] || fail "$*: --force changed nothing"
}

to_lf() { for f; do tr -d '\r' <"$f" >../text && cat ../text >"$f"; done; }
to_crlf() { for f; do tr -d '\r' <"$f" | awk '{ print $0 "\r" }' >../text && cat ../text >"$f"; done; }

# guarded FILE ARGUMENT...: a person's file, then our own in each line ending, then an empty one.
guarded() {
    echo 'Somebody made this by hand, and has no copy.' >"$1"
    refused "$@"
    shift
    cp "$file" ../wanted
    case $file in *.png | *.spr | *.obj | *.act | *.dac) changes='touch' ;; *) changes='to_lf to_crlf' ;; esac
    for change in $changes empty; do
        $change "$file"
        sprc "$@" 2>../said || fail "$*: after $change: $(cat ../said)"
        cmp "$file" ../wanted
    done
}
empty() { : >"$1"; }

for kind in h c obj asm inc s spr gpl pal hex act dac; do
    guarded own.$kind build hero.png --reserve 200-203 -o new.bin -o own.$kind
    rm new.bin
done
for target in spectrum bbc amiga c64 nes; do
    guarded own.s build hero.png --nearest --target $target -o own.s
done
cp hero.png 'a #$%:b.png'
guarded Makefile build 'a #$%:b.png' hero.png -o 'a #$%:b.spr' -o a.h --depfile Makefile
guarded own_1.c build hero.png -o own.c --split
guarded own.png preview hero.png -o own.png
guarded own.html preview hero.png -o own.html
sprc build -q hero.png --cell 4x3 -o hero.spr
guarded ./hero_1.png unpack hero.spr -o .

echo "Imitations"
for kind in c s; do
    sprc build -q hero.png -o - --kind $kind >whole
    { head -n 1 whole && echo 'main'; } >own.$kind
    refused own.$kind build hero.png -o own.$kind
    { echo 'main' && cat whole; } >own.$kind
    refused own.$kind build hero.png -o own.$kind
done
for more in 'all: a.h\n' '\tsprc build hero.png -o a.h\n' '# mine\n'; do
    sprc build -q hero.png -o a.h --depfile Makefile
    printf %b "$more" >>Makefile
    refused Makefile build hero.png -o a.h --depfile Makefile
done
for text in 'a.h: hero.png\n' 'all:\n' 'a.o: \\\n  a.c \\\n  a.h\na.h:\n' 'A := \\\n  b\nb:\n'; do
    printf %b "$text" >Makefile
    refused Makefile build hero.png -o a.h --depfile Makefile
done
cp edited.png own.png
refused own.png preview hero.png -o own.png

echo "Edits"
for edit in '3d' "\$d" "\$p"; do
    sed "$edit" own.html >../text && cp ../text own.html
    refused own.html preview hero.png -o own.html
done
echo '1 2 3' >>own.gpl
refused own.gpl build hero.png -o own.gpl
for target in vga spectrum bbc amiga c64 nes; do
    sprc runtime $target --target $target
    for change in to_lf to_crlf; do
        $change $target/*
        sprc runtime $target --target $target
    done
    for file in "$target"/*; do :; done
    for edit in '1d' "\$s/^/ /" "\$p"; do
        sed "$edit" "$file" >../text && cp ../text "$file"
        refused "$file" runtime $target --target $target
    done
done

echo "Kinds that can't be told apart"
echo 'any bytes at all' >own.bin
sprc build -q hero.png -o own.bin
echo 'drawn by hand' >own.chr
chmod a-w own.chr
refused own.chr build hero.png --nearest --target nes -o own.chr
for link in link.bin link.spr link.h; do
    echo 'int main;' >game.c
    ln -s game.c $link
    refused $link build hero.png -o $link
done

echo "Marked copies"
mkdir marks
cp edited.png marks/soft.marked.png
! sprc build soft.png -o soft.h --mark marks 2>../said || fail "soft.png was accepted"
grep -q -e --force ../said && cmp edited.png marks/soft.marked.png || exit 1
sprc build -q soft.png -o soft.h --mark marks --alpha-threshold 128 --force
cmp edited.png marks/soft.marked.png
! sprc build soft.png -o soft.h --mark marks --force 2>../said || fail "soft.png was accepted"
grep -q 'are marked in' ../said
sprc build -q soft.png -o soft.h --mark marks --alpha-threshold 128
[ ! -e marks/soft.marked.png ] || fail "a mended sheet's copy stayed"

echo "What an earlier run left over"
mkdir split
sprc build -q large.png --format indexed --mirror xy -o split/a.c --split
[ -f split/a_5.c ] || fail "the data was not split"
echo 'int mine;' >split/a_3.c
sprc build -q hero.png -o split/a_4.c
sprc build -q hero.png -o split/a.c --split --force --depfile a.d
[ "$(echo split/*)" = 'split/a.c split/a_1.c split/a_3.c split/a_4.c' ] || fail split/*
[ "$(head -n 1 a.d)" = "split/a.c split/a_1.c: hero.png" ] || fail "$(cat a.d)"
sprc build -q hero.png -o split/a.c
[ ! -e split/a_1.c ] || fail "a numbered file outlived --split"

sprc build -q hero.png --cell 2x3 -o four.spr
sprc unpack four.spr -o frames
cp edited.png frames/hero_2.png
sprc unpack hero.spr -o frames --force
[ "$(cd frames && echo *)" = 'hero_0.png hero_1.png hero_2.png' ] || fail frames/*

# The stamp is the 32-bit FNV-1a of the name and the text.
printf 'int gone;\n/* sprc checksum 911d3385 */\n' >vga/sprgone.c
cp vga/sprgone.c vga/copy.c
cp own.c vga/art.c
sprc runtime vga --target nes
[ ! -e vga/sprgone.c ] || fail "another version's source stayed"
ls vga/copy.c vga/art.c vga/sprblit.h >/dev/null

echo "Release 0.1.0's files"
mkdir old
for file in "$here"/released/*.old; do
    cp "$file" "old/$(basename "$file" .old)"
done
sprc build -q edited.png -o old/a.h -o old/a.inc --prefix b -o old/a.gpl --depfile old/a.d
sprc build -q edited.png -o edited.spr
sprc unpack edited.spr -o old
sprc preview hero.png -o old/page.html -o old/sheet.png
sprc runtime old
sprc runtime old --target nes
for file in "$here"/released/*; do
    ! cmp -s "$file" "old/$(basename "$file" .old)" || fail "$file was not replaced"
done
{ cat "$here/released/sprclip.c.old" && echo; } >old/sprclip.c
refused old/sprclip.c runtime old
{ cat "$here/released/sheet.png.old" && echo; } >old/sheet.png
refused old/sheet.png preview hero.png -o old/sheet.png
