# Lays the listings of a target's modules out as ld65 would, and prints them as a .rel file. Code goes
# where the game includes it, and variables where the game says.
function start_of(module, segment) { return "spr_" tolower(segment) "_" names[module] }

function sum(module, base, number) {
    if (base == "-")
        return number
    if (base ~ /^@/)
        base = start_of(module, substr(base, 2))
    number = (number ~ /^-/ ? "" : "+") number
    sub(/^\+0/, "", number)
    return base number
}

function print_variables(segment, area,   m, end, e) {
    for (m = 1; m <= modules; m++) {
        if (!((m, segment) in sizes))
            continue
        if (!end)
            print "comment The game defines " area ": where the segment " segment " starts"
        if (!end && segment == "OAM")
            print "page", area
        print "constant", start_of(m, segment), end ? end : area
        end = start_of(m, segment) "_end"
        if (switches[m])
            printf "if_undefined %s\nconstant %s %s\nend_if\nif_defined %s\n", switches[m], end,
                   start_of(m, segment), switches[m]
        print "constant", end, sum(m, "@" segment, sizes[m, segment])
        for (e = 1; e <= exports; e++)
            if (export_places[e] == m SUBSEP segment)
                print "constant", export_names[e], sum(m, "@" segment, export_offsets[e])
        if (switches[m])
            print "end_if"
    }
    if (end)
        print "constant", area "_END", end
    if (end && segment == "ZEROPAGE")
        print "error_if " area "_END>256 the variables at " area " pass the end of the zero page"
}

# Gathers values of one width into a line. With no width, it ends that line.
function put(width, value) {
    if (line && (width != line_width || length(line value) > 100)) {
        print line
        line = ""
    }
    line_width = width
    if (width)
        line = (line ? line "," : width " ") value
}

function print_code(m, segment,   f, offset, e, value) {
    if (switches[m])
        print "if_defined", switches[m]
    print "label", start_of(m, segment)
    for (f = 1; f <= counts[m, segment]; f++) {
        for (e = 1; e <= exports; e++)
            if (export_places[e] == m SUBSEP segment && export_offsets[e] == offset + 0) {
                put()
                print "label", export_names[e]
                is_placed[e] = 1
            }
        split(fields[m, segment, f], value, " ")
        if (value[1] ~ /low|high/) {
            put()
            print value[1], value[2]
        } else
            put(value[1], value[2])
        offset += value[1] == "word" ? 2 : 1
    }
    put()
    for (e = 1; e <= exports; e++)
        if (export_places[e] == m SUBSEP segment && !is_placed[e])
            print "constant", export_names[e], sum(m, "@" segment, export_offsets[e])
    if (switches[m])
        print "end_if"
}

BEGIN { print "# Made from this folder's sources by the build target `assemble`. Do not edit." }

$1 == "option" { print "preset", $2, $3 }
$1 == "option" && NF == 5 {
    print "error_if " $2 "<" $4, $2, "is", $4, "to", $5
    print "error_if " $2 ">" $5, $2, "is", $4, "to", $5
}
$1 == "constant" || ($1 == "need" && !needed[$2]++) { print }
$1 == "module" { names[++modules] = $2; switches[modules] = $3 }
$1 == "size" { sizes[modules, $2] = $4 }
$1 == "size" && $2 !~ /^(ZEROPAGE|BSS|OAM|CODE|RODATA|DATA)$/ { print "link.awk: what is " $2 "?" >"/dev/stderr"; exit 1 }
$1 == "field" { fields[modules, $2, ++counts[modules, $2]] = $3 " " sum(modules, $4, $5) }
$1 == "export" && $3 ~ /^@/ {
    export_names[++exports] = $2
    export_places[exports] = modules SUBSEP substr($3, 2)
    export_offsets[exports] = $4
}

END {
    print_variables("ZEROPAGE", "SPR_ZERO_PAGE")
    print_variables("BSS", "SPR_RAM")
    print_variables("OAM", "SPR_OAM")
    split("CODE RODATA DATA", code, " ")
    for (s = 1; s in code; s++)
        for (m = 1; m <= modules; m++)
            if ((m, code[s]) in sizes)
                print_code(m, code[s])
}
