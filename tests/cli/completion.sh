#!/bin/sh
# Types at bash and zsh on a terminal, and presses Tab: completion.sh SPRC
# shellcheck source=tests/cli/setup.sh
. "$(dirname "$0")/setup.sh"
export TERM=dumb HOME="$scratch" INPUTRC=/dev/null
sprc completion bash >../sprc.bash
sprc completion zsh >../_sprc
cp hero.png 'my art.png'

# What is typed, with ^ for Tab, and then the words that the program gets.
cat >../cases <<'END'
bui^|build
build --targ^|build --target
build --target mod^|build --target modex
build --target=spec^|build --target=spectrum
build --format til^|build --format tiles
build --cga-palette red-b^|build --cga-palette red-brown
build --mask-place bef^|build --mask-place before
build --no-tr^|build --no-trim
build --header da^|build --header data
preview --kind h^|preview --kind html
build my^ -o lar^|build my art.png -o large.png
build --cell her^|build --cell her
info --spl^|info --spl
completion z^|completion zsh
END

# zpty is the terminal for both. Each line waits for the last one's answer.
cat >../type.zsh <<'END'
zmodload zsh/zpty
zpty shell $1
zpty -w shell "$2"'; sprc() { echo "$*" >>../got; echo DONE$?; }; echo DONE$?'
zpty -r shell answer '*DONE0*'
while IFS='|' read -r typed wanted; do
    zpty -w shell "sprc $typed"
    zpty -r shell answer '*DONE0*'
done <../typed
zpty -d shell
END

completes() {
    rm -f ../got
    tab=$(printf '\t')
    sed "s/\^/$tab/g" ../cases >../typed
    zsh -f ../type.zsh "$1" "$2"
    cut -d '|' -f 2 ../cases | diff -u - ../got || fail "$1 completes otherwise"
}

completes 'bash --norc -i' '. ../sprc.bash'
# shellcheck disable=SC2016
completes 'zsh -f -i' 'fpath=(~ $fpath); autoload compinit; compinit -u -D'
