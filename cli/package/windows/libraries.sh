# shellcheck shell=sh
# Sourced by ./run. Compiles Debian's sources of sprc's libraries with MinGW, into $libraries.

LIBRARIES="zlib libpng1.6 giflib cjson libdeflate expat libzstd lz4"

# apt-get with this machine's repositories as deb-src lines, and with lists of its own. So it needs
# no root, and the system's configuration stays as it is.
source_apt() {
    apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$libraries/apt/sources" \
        -o Dir::State::Lists="$libraries/apt/lists" -o Dir::Cache="$libraries/apt" \
        -o APT::Sandbox::User="$(id -un)" -o Acquire::Retries=3 "$@"
}

list_sources() {
    mkdir -p "$libraries/apt/sources" "$libraries/apt/lists/partial"
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.list /etc/apt/sources.list.d/*.sources; do
        [ ! -r "$list" ] ||
            sed -E '/^\s*deb-src\s/d; s/^\s*deb\s/deb-src /; s/^Types:.*/Types: deb-src/' "$list" \
                >"$libraries/apt/sources/$(basename "$list")"
    done
    # A repository that fails may be one that we don't need. If we do, fetching will say so.
    source_apt update || :
}

# Unpacks a source package in $libraries/sources, and enters it.
fetch() {
    if [ ! -d "$libraries/sources/$1" ]; then
        [ -n "${listed-}" ] || list_sources
        listed=yes
        rm -rf "$libraries/fetched"
        mkdir -p "$libraries/fetched" "$libraries/sources"
        cd "$libraries/fetched"
        source_apt source --only-source --download-only "$1" >/dev/null
        dpkg-source -q --no-check -x ./*.dsc unpacked >/dev/null
        mv unpacked "$libraries/sources/$1"
    fi
    cd "$libraries/sources/$1"
}

# compile MODULE ARCHIVE 'HEADER...' 'OPTION...' SOURCE...: MODULE is its name to pkg-config.
compile() {
    module=$1 archive=$libraries/lib/lib$2.a headers=$3 options=$4 objects=$libraries/objects/$2
    [ ! -f "$archive" ] || return 0
    echo "Compiling $module for Windows"
    mkdir -p "$objects" "$libraries/include" "$libraries/lib/pkgconfig"
    printf 'Name: %s\nDescription: %s\nVersion: 0\nCflags: -I"%s"\nLibs: -L"%s" -l%s\n' "$module" \
        "$module" "$libraries/include" "$libraries/lib" "$2" >"$libraries/lib/pkgconfig/$module.pc"
    shift 4
    # shellcheck disable=SC2086 # lists of words
    cp $headers "$libraries/include"
    # shellcheck disable=SC2016 # for the inner shell
    printf '%s\n' "$@" | objects=$objects xargs -P "$CORES" -I {} \
        sh -c 'file=$1; shift; "$@" -c "$file" -o "$objects/$(echo "$file" | tr / _).o"' - {} \
        "$MINGW-gcc" -O2 -w -DNDEBUG -ffunction-sections -I"$libraries/include" $options
    "$MINGW-ar" rcs "$archive" "$objects"/*.o
}

# Their own builds would take longer to configure than this takes, and not all can cross-compile.
compile_libraries() {
    fetch zlib
    compile zlib z 'zlib.h zconf.h' '' adler32.c compress.c crc32.c deflate.c inf*.c trees.c uncompr.c zutil.c
    fetch libpng1.6
    cp scripts/pnglibconf.h.prebuilt pnglibconf.h
    compile libpng png 'png.h pngconf.h pnglibconf.h' -DPNG_INTEL_SSE png.c pngerror.c pngget.c \
        pngmem.c pngpread.c pngr*.c pngset.c pngtrans.c pngw*.c intel/*.c
    fetch giflib
    compile giflib gif gif_lib.h '' dgif_lib.c gif_err.c gifalloc.c openbsd-reallocarray.c
    fetch cjson
    compile libcjson cjson cJSON.h -DCJSON_HIDE_SYMBOLS cJSON.c
    fetch libdeflate
    compile libdeflate deflate libdeflate.h -I. lib/*.c lib/x86/*.c
    fetch expat
    cd expat
    : >lib/expat_config.h
    compile expat expat 'lib/expat.h lib/expat_external.h' \
        '-Ilib -DXML_STATIC -DBYTEORDER=1234 -DXML_DTD -DXML_GE=1 -DXML_NS -DXML_CONTEXT_BYTES=1024' \
        lib/xmlparse.c lib/xmlrole.c lib/xmltok.c
    fetch libzstd
    compile libzstd zstd 'lib/zstd.h lib/zstd_errors.h' -DZSTD_DISABLE_ASM lib/common/*.c lib/decompress/*.c
    fetch lz4
    compile liblz4 lz4 'lib/lz4.h lib/lz4hc.h' '' lib/lz4.c lib/lz4hc.c
}

compile_imagequant() {
    sort=$PWD/cli/package/windows/stable_sort.h
    fetch libimagequant
    if [ ! -f libimagequant.c ]; then
        echo "This system's libimagequant is written in Rust. Use Debian 12, or leave out --imagequant." >&2
        exit 1
    fi
    cp "$sort" .
    compile imagequant imagequant libimagequant.h '-std=c99 -fno-math-errno -include stable_sort.h' \
        blur.c kmeans.c libimagequant.c mediancut.c mempool.c nearest.c pam.c
}
