#!/bin/sh
# Names as Windows' users write them: paths.sh SPRC
# shellcheck source=tests/windows/setup.sh
# shellcheck disable=SC1003 # backslashes are meant
. "$(dirname "$0")/setup.sh"

# same 'WORDS FOR SPRC.EXE' 'WORDS FOR THIS SYSTEM'S': sh expands only the second.
same() {
    # shellcheck disable=SC2086 # lists of words
    (set -f && sprc $1) >../theirs 2>&1 || fail "$1: $(cat ../theirs)"
    # shellcheck disable=SC2086
    "$SPRC" $2 >../ours 2>&1
    cmp ../theirs ../ours || fail "$1: $(diff -a ../theirs ../ours)"
}

echo "Names beyond ASCII"
long=$(printf '絵%.0s' $(seq 80)).png
mkdir -p 'графика/地図' 'tilés'
cp hero.png 'tilés/héro😀.png'
cp hero.png "tilés/$long"
echo '<tileset name="t" tilewidth="4" tileheight="3"><image source="héro😀.png"/></tileset>' >tilés/ü.tsx
map() {
    printf '<map width="1" height="1" tilewidth="4" tileheight="3"><tileset firstgid="1" source="%s"/>
        <layer name="a"><data encoding="csv">1</data></layer></map>' "$1"
}
map ../../tilés/ü.tsx >графика/地図/m.tmx
same 'init tilés\*.png графика\地図\m.tmx' 'init tilés/*.png графика/地図/m.tmx'
sprc init 'tilés\héro😀.png' 'графика\地図\m.tmx' >späc.json
set -- build -q späc.json --prefix a -o графика/ß.h -o графика/ß.c --depfile графика/ß.d
"$SPRC" "$@"
cat графика/ß.* >../wanted
rm графика/ß.*
sprc "$@"
cat графика/ß.* | cmp - ../wanted
sprc build -q 'графика\地図\m.tmx' -o m.spr --depfile m.d
grep -qx 'tilés/héro😀.png:' m.d || fail "$(cat m.d)"
refuses 'did you mean "tilés\héro😀.png"?' build 'tilés\hérro😀.png' -o a.h
refuses '"file":"日本.png"' build 日本.png -o a.h --json
(cd графика && sprc build -q ../hero.png -o a.spr && [ -s a.spr ])

# Each kind of input and output.
cp "$samples"/art/editors/slime.* "$samples/art/editors/hop.gif" tilés
"$SPRC" build -q hero.png -o tilés/ё.gpl
cp soft.png large.png tilés
use_all() {
    mkdir вых
    for art in tilés/slime.* tilés/hop.gif; do
        "$@" build -q "$art" --transparent none -o "вых/ю${art##*.}.spr"
    done
    "$@" build -q tilés/héro😀.png --palette tilés/ё.gpl -o вых/я.spr -o вых/я.inc -o вых/я.act -o вых/я.bin
    "$@" build -q tilés/large.png --mirror xy -o вых/ж.c -o вых/ж.h --split
    "$@" check -q вых/я.spr tilés/héro😀.png --palette tilés/ё.gpl
    "$@" info вых/я.spr --json >вых/info
    "$@" preview вых/я.spr -o вых/я.png -o вых/я.html
    "$@" unpack вых/я.spr -o вых/кадры
    "$@" runtime вых/é/è --target nes
    ! "$@" build tilés/soft.png -o a.h --mark вых/метки 2>вых/said || fail "soft.png was accepted"
}
use_all "$SPRC"
mv вых ../native
use_all sprc
diff -r ../native вых
rm -r вых

echo "Wildcards"
mkdir -p w/one w/two w/empty
for name in b.png a.png C.png a10.png a9.png '[a].png' .hidden.png é.png x.pngs one/p.png two/q.png; do
    cp hero.png "w/$name"
done
same 'init w\*.png' 'init w/*.png'
same 'init w/*.PNG hero.png' 'init w/*.png hero.png'
same 'init w\?.png w\É*' 'init w/C.png w/a.png w/b.png w/é.png w/é.png'
same 'init w\*\*.png' 'init w/*/*.png'
same 'init ?\t*\q.png' 'init w/two/q.png'
same 'init w\[a]*' 'init w/[[]a].png'
same 'build -q w\a*.png --prefix a -o -.h' 'build -q w/a*.png --prefix a -o -.h'
in_cmd 'sprc init w\a*.png >cmd.json'
"$SPRC" init w/a*.png | cmp - cmd.json
refuses "w\\*.gif: error: can't read it: No such file" build 'w\*.gif' -o a.h
refuses 'not "w*"' build hero.png -o a.h --header 'w*'
refuses "can't hold any of" build hero.png -o 'w\*.h' --prefix a

echo "Folders, drives and shares"
"$SPRC" runtime ../blit --target nes
"$SPRC" build -q hero.png -o hero.spr
mkdir -p "$WINEPREFIX/dosdevices/unc/studio"
ln -sfn "$PWD" "$WINEPREFIX/dosdevices/unc/studio/art"
ln -sfn "$PWD/w" "$WINEPREFIX/dosdevices/q:"
trap 'rm -rf "$scratch" "$WINEPREFIX/dosdevices/unc" "$WINEPREFIX/dosdevices/q:"' EXIT
sed 's/héro😀/a/' tilés/ü.tsx >w/t.tsx
whole=$(echo "$PWD" | tr / '\134')
for start in 'w\' '.\w/' 'Q:\' 'q:/' "$whole\\w\\" "Z:$whole\\w\\" '\\studio\art\w\' //studio/art/w/ \
    '\\?\Q:\' '\\?\UNC\studio\art\w\'; do
    sprc runtime "${start}a\\b\\c" --target nes
    diff -r ../blit w/a/b/c
    sprc unpack hero.spr -o "${start}a\\frames\\"
    sprc build -q "${start}on?\\p.png" -o "${start}a\\p.spr" -o "${start}a\\p.h" --depfile "${start}a\\p.d"
    "$SPRC" check -q w/a/p.spr w/one/p.png
    map ../one/../t.tsx >w/a/m.tmx
    sprc build -q "${start}a\\m.tmx" -o m.spr
    ls w/a/frames/hero_0.png w/a/p.d >/dev/null
    rm -r w/a
    refuses 'one of the inputs' preview w/a.png -o "${start}A.PNG" --force
done
sprc build -q Q:a.png -o Q:a.h
[ -s w/a.h ] || fail "Q:a.h was not written"
sprc build -q 'Q:\one\p.png' -o 'Q:\p.spr' --depfile p.d
grep -q '^Q:\\p.spr: ' p.d && grep -qx 'Q:\\one\\p.png:' p.d || fail "$(cat p.d)"
printf '%s' '{"sprites": {"a": {"image": "Q:\\a.png"}, "b": {"image": "\\\\studio\\art\\hero.png"},
    "c": {"image": "..\\hero.png"}}}' >w/far.json
sprc build -q '\\studio\art\w\far.json' -o far.spr
refuses "can't make this folder" runtime 'Y:\nowhere'
refuses "can't hold any of" runtime 'a\b|c\d'

echo "Devices"
quietly sprc build -q hero.png -o null.h --depfile NUL
quietly sprc build -q hero.png -o nul.spr --prefix a -o null.h
quietly in_cmd 'sprc build -q hero.png -o - --kind spr >NUL'
! ls NUL nul.spr 2>/dev/null || fail "a device was taken for a file"
refuses 'keeps this name for a device' build hero.png -o aux.h
refuses "can't hold any of" build hero.png -o null.h:stream.h

echo "One file by two names"
refuses 'two outputs have this name' build hero.png -o G.h --depfile g.h
refuses 'two outputs have this name' build hero.png -o G.h -o g.h
refuses 'two outputs have this name' build hero.png --prefix a -o É.spr -o é.SPR
refuses 'two outputs have this name' build hero.png -o g.h --depfile g.h.
refuses 'two outputs have this name' build hero.png -o 'w\g.spr' -o 'Q:\G.spr'
# Likewise where the file is there already.
sprc build -q hero.png -o g.gpl
refuses 'two outputs have this name' build hero.png -o g.gpl --depfile G.gpl --force
refuses 'two outputs have this name' build edited.png -o hero.spr -o HERO.spr
refuses 'one of the inputs' build hero.png -o g.h --depfile 'hero.png. ' --force
ln hero.png linked.png
refuses 'one of the inputs' preview hero.png -o linked.png --force
