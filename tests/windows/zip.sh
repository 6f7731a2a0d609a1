#!/bin/sh
# What the zips hold, used as their README says: zip.sh SPRC
# shellcheck source=tests/windows/setup.sh
. "$(dirname "$0")/setup.sh"

for folder in "$UNZIPPED" "$UNZIPPED-gpl"; do
    x86_64-w64-mingw32-objdump -p "$folder/sprc.exe" | sed -n 's/.*DLL Name: //p' | sort >needed
    [ "$(xargs <needed)" = 'KERNEL32.dll USER32.dll msvcrt.dll' ] || fail "$folder needs $(cat needed)"
done

UNZIPPED=$UNZIPPED-gpl sprc build rainbow.png --colours 64 -o few.spr
"$SPRC" build rainbow.png --colours 64 -o - --kind spr | cmp - few.spr
grep -q 'General Public' "$UNZIPPED-gpl/LICENSE.txt" || fail "the licence does not suit the build"
tar -tf "$UNZIPPED-gpl/source.tar.xz" cli/main.c build-windows/libraries/sources/libimagequant/pam.c

# The other zip is under the MIT licence alone.
refuses libimagequant build rainbow.png --colours 16 -o a.h
! grep 'General Public' "$UNZIPPED/LICENSE.txt" || fail "the licence does not suit the build"
for library in zlib libpng gif cjson deflate expat zstd lz4 mingw; do
    grep -qi copyright "$UNZIPPED"/licences/*$library*.txt || fail "no licence for $library"
done

cp -R "$UNZIPPED/art" art
tr -d '\r' <"$UNZIPPED/README.txt" | sed -n 's/^    \(sprc .*\)/\1/p' >../commands
while read -r command; do
    in_cmd "$command" </dev/null || fail "$command"
done <../commands
ls hero.h game.html >/dev/null

cd "$UNZIPPED/manual"
for page in "${tests%/*}"/man/*; do
    grep -q "href=\"${page##*/}.html\"" index.html || fail "$page is not in the index"
done
sed -n 's/.*href="\(spr[^"#]*\)".*/\1/p' ./*.html | sort -u | xargs ls >/dev/null

cd "$scratch"
cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.20)
project(game NONE)
find_package(sprc REQUIRED)
get_target_property(program sprc::sprc LOCATION)
if(NOT EXISTS ${program})
  message(FATAL_ERROR "There is no ${program}")
endif()
END
cmake -B game -DCMAKE_PREFIX_PATH="$UNZIPPED" >/dev/null
