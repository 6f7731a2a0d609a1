#!/bin/sh
# packages.sh SOURCE IMAGEQUANT: builds the game in guest/ each way that a user can get sprc.
# sprc is compiled once, unoptimised, by FetchContent; the packages are made from that build.
set -eu
source=$1 imagequant=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
unset CFLAGS CMAKE_GENERATOR CMAKE_BUILD_TYPE DESTDIR GIT_DIR GIT_INDEX_FILE GIT_WORK_TREE

fail() {
    echo "FAILED: $*"
    exit 1
}

quietly() {
    "$@" >log 2>&1 || { cat log; fail "$*"; }
}

# build FOLDER [CMAKE OPTION...]
build() {
    folder=$1
    shift
    cp "$source/samples/art/bat.png" "my game/the figure.png"
    quietly cmake -S "my game" -B "$folder" "$@"
    quietly cmake --build "$folder" -j 2
}

# Only the depfile names the figure: a change to it must rebuild, and then nothing more.
follows_art() {
    grep -q 'ART_FIGURE_WIDTH  *96' "$1/made/art.h" || fail "$1: the header is wrong"
    cp "$source/samples/art/cursor.png" "my game/the figure.png"
    quietly cmake --build "$1"
    grep -q 'ART_FIGURE_WIDTH  *11' "$1/made/art.h" || fail "$1: changed art was not rebuilt"
    quietly cmake --build "$1"
    ! grep 'Compiling sprites' log || fail "$1: unchanged art was rebuilt"
}

is_for_windows() {
    file "$1/game.exe" | grep -q 'PE32' || fail "$1: the game was not cross-compiled"
}

cp -R "$source/tests/install/guest" "my game"
cp "$source/samples/art/hero.png" "my game"
cat >mingw.cmake <<END
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)
set(CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
END

echo "FetchContent, cross-compiled"
mkdir repository
for part in CMakeLists.txt LICENSE CHANGELOG.md cli formats lib man; do
    cp -R "$source/$part" repository
done
quietly git -C repository init
quietly git -C repository add .
quietly git -C repository -c user.name=test -c user.email= -c commit.gpgsign=false commit -m test
quietly git -C repository branch -M tested
build fetched -DCMAKE_TOOLCHAIN_FILE="$work/mingw.cmake" -DSPRC_URL="file://$work/repository" \
    -DSPRC_HOST_OPTIONS="-DCMAKE_BUILD_TYPE=None;-DSPRC_IMAGEQUANT=$imagequant" \
    -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
is_for_windows fetched
follows_art fetched
! grep -E -m 1 ' -(W|std=|D_XOPEN|O)' fetched/compile_commands.json || fail "our flags leaked"
(cd fetched && ctest -N) | grep -q 'Total Tests: 0' || fail "our tests leaked"
quietly cmake --install fetched --prefix "$work/leaked"
[ ! -e leaked ] || fail "our install rules leaked"

echo "The packages"
host=fetched/_deps/sprc-build/host
quietly cmake --build $host -j 2
quietly cpack --config $host/CPackConfig.cmake -G 'DEB;TGZ' -B packages
rm -rf fetched repository
dpkg-deb -x packages/*.deb deb
mkdir moved
tar -xzf packages/*.tar.gz -C moved --strip-components 1
diff -r deb/usr moved || fail "the .deb and the tarball differ"
for file in man/man1/sprc.1 man/man7/sprc-cmake.7 sprc/sprc.schema.json doc/sprc/copyright; do
    [ -s moved/share/$file ] || fail "$file is missing"
done
depends=$(dpkg-deb -f packages/*.deb Depends)
for library in libc6 libcjson libdeflate libexpat libgif liblz4 libpng libzstd zlib; do
    echo "$depends" | grep -q $library || fail "$library is not in: $depends"
done
[ "$(echo "$depends" | grep -c libimagequant)" = "$imagequant" ] || fail "wrong: $depends"
[ "$(grep -c 'General Public' moved/share/doc/sprc/copyright)" = "$imagequant" ] ||
    fail "the licence does not suit the build"

echo "The .deb, with Ninja"
build native -G Ninja -DCMAKE_PREFIX_PATH="$work/deb/usr"
follows_art native
[ "$(native/game)" = "11x11 10" ] || fail "the game printed: $(native/game)"

echo "The tarball, cross-compiled"
build cross -DCMAKE_TOOLCHAIN_FILE="$work/mingw.cmake" -DCMAKE_PREFIX_PATH="$work/moved"
is_for_windows cross

echo "pkg-config"
PKG_CONFIG_LIBDIR=$(dirname "$(find "$work/moved" -name sprc.pc)")
export PKG_CONFIG_LIBDIR
libdir=$(pkg-config --variable libdir sprc)
! nm -D --defined-only "$libdir/libsprc.so" | grep -v ' sprc_' || fail "inner names are exported"
# shellcheck disable=SC2046 # a list of words
quietly cc "$source/tests/install/client.c" -o client $(pkg-config --cflags --libs sprc)
quietly env LD_LIBRARY_PATH="$libdir" ./client "my game/hero.png" client.spr
quietly moved/bin/sprc check client.spr "my game/hero.png"
