# Prints the arrays of art.c for nasm -f obj, in the segments that sprc(1) gives an .obj of `bits`.
BEGIN {
    if (bits == 32)
        print "segment _DATA public align=4 class=DATA use32\ngroup DGROUP _DATA"
    used = 65536
}

/ = \{$/ {
    split($(NF - 2), declared, /[][]/)
    has_pointers = /\*const/
    size = declared[2] * (has_pointers ? 4 : 1)
    if (bits == 16 && used + size > 65520) {
        print "segment ART" segments++ "_DATA private align=16 class=FAR_DATA"
        used = 0
    }
    used += int((size + 3) / 4) * 4
    print "global _" declared[1] "\n_" declared[1] ":"
    within = 1
    next
}

within {
    within = !sub(/\};$/, "")
    sub(/,$/, "")
    if (!has_pointers)
        print "db " $0
    for (i = 1; has_pointers && i <= NF; i++) {
        name = $i
        sub(/,/, "", name)
        print name == "0" ? "dd 0" : bits == 32 ? "dd _" name : "dw _" name ", seg _" name
    }
    if (!within)
        print "align 4, db 0"
}
