#!/bin/sh
# Runs the examples of the README and the manual on the sample art, and holds them to the program.
# shellcheck source=tests/cli/setup.sh
. "$(dirname "$0")/setup.sh"
root=$here/../..

fresh_art() {
    cd "$scratch"
    rm -rf work
    cp -R "$root/samples/art" work
    cd work
    mkdir samples
    cp -R "$root/samples/art" "$root/samples/dos-game" "$root/samples/dos-hello" samples
    cp slime.png walk1.png
}

# Each document's commands run in turn, from the same files.
for page in README.md man/sprc.1; do
    fresh_art
    sed -n 's/^\(    \|\.Dl \)\(sprc .*\)/\2/p' "$root/$page" | sed 's/\\&//g' >"$scratch/commands"
    [ "$(wc -l <"$scratch/commands")" -ge 4 ] || fail "$page: its examples were not found"
    while read -r command; do
        sh -c "$command" </dev/null >"$scratch/said" 2>&1 ||
            fail "$page: $command: $(cat "$scratch/said")"
    done <"$scratch/commands"
done

for command in $(sprc --help | sed -n 's/^  sprc \([a-z]*\).*/\1/p' | sort -u); do
    grep -q "^\.It Cm $command\$" "$root/man/sprc.1" || fail "sprc.1 lacks the command $command"
    ! sprc "$command" --help | grep '.\{101\}' || fail "the help of $command is too wide"
    for option in $(sprc "$command" --help | sed -n 's/^ \{2,6\}\(-., \)\{0,1\}--\(\[no-\]\)\{0,1\}\([a-z-]*\).*/\3/p'); do
        grep -Eq "^\.(It )?(Fl|Cm) (.* )?-?$option( |\$)" "$root/man/sprc.1" "$root/man/sprc.5" ||
            fail "the manual lacks --$option"
    done
done

for page in README.md CONTRIBUTING.md; do
    for link in $(grep -o '](\([^)#]*\)' "$root/$page" | cut -c3-); do
        [ -e "$root/$link" ] || fail "$page links to $link, which is not there"
    done
done
