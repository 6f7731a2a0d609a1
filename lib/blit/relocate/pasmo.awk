# Takes one program's symbols, as assembled at 0 and at 256, and then its decimal bytes at 0, 256 and 1.
# Lists it as ca65.awk does an object. Only the names that start with spr_, SPR_ or C's _spr_ are public.
function hex(text,   n, i) {
    for (i = 1; i < length(text); i++)
        n = n * 16 + index("0123456789ABCDEF", substr(text, i, 1)) - 1
    return n + 0
}

FNR == 1 { file++ }
file == 1 { values[$1] = hex($3) }
file == 2 && sub(/^spr_needs_/, "", $1) { print "need", $1; next }
file == 2 && /^(spr|SPR)_/ && hex($3) == values[$1] { print "constant", $1, values[$1]; next }
file == 2 && /^(_?spr|SPR)_/ { labels = labels "export " $1 " @CODE " values[$1] "\n" }
file >= 3 { if (FNR == 1) size = 0; for (i = 1; i <= NF; i++) bytes[file, size++] = $i }

function is_high(at) { return bytes[3, at] != bytes[4, at] }
function is_low(at) { return !is_high(at) && bytes[3, at] != bytes[5, at] }

function address(low, high) { return bytes[3, low] + 256 * bytes[3, high] - 65536 * (bytes[3, high] >= 128) }

# A high byte by itself belongs to the last such low byte.
END {
    printf "module routines\nsize CODE - %d\n%s", size, labels
    for (at = 0; at < size; at++)
        if (is_low(at) && is_high(at + 1)) {
            print "field CODE word @CODE", address(at, at + 1)
            at++
        } else if (is_low(at))
            print "field CODE low @CODE", bytes[3, last_low = at]
        else if (is_high(at))
            print "field CODE high @CODE", address(last_low, at)
        else
            print "field CODE byte -", bytes[3, at]
}
