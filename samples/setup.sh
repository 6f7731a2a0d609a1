# Sourced by samples/run, tests/run and .ci/run, from the project's root.

BUILD_PACKAGES="gcc libc6-dev make cmake pkg-config libpng-dev libgif-dev zlib1g-dev libdeflate-dev libcjson-dev libexpat1-dev libzstd-dev liblz4-dev libimagequant-dev"

# On Debian and Ubuntu, installs those of these packages that are missing. Elsewhere, names them.
need() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This needs your system's equivalents of these Debian packages: $*"
        return
    fi
    missing=
    for package in "$@"; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    echo "Installing:$missing"
    as_root=
    [ "$(id -u)" = 0 ] || as_root=sudo
    $as_root apt-get update -qq
    # shellcheck disable=SC2086 # a list of words
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        $missing >/dev/null
}

CORES=$(getconf _NPROCESSORS_ONLN)

# build FOLDER [CMAKE OPTION...]
build() {
    folder=$1
    shift
    echo "Building in $folder/"
    cmake -S . -B "$folder" -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF \
        -DSPRC_IMAGEQUANT=ON "$@" >/dev/null
    cmake --build "$folder" -j "$CORES"
}
