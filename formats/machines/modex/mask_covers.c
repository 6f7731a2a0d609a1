#include "machines/modex/mask_covers.h"

/* A cover in the making. It grows from the last stroke to the first. */
typedef struct MaskPartialCover {
    MaskCover cover;
    unsigned painted;
    unsigned masks_left; /* how many of mask_order may still be tried */
} MaskPartialCover;

unsigned planes_shown(const MaskCover *cover, unsigned mask)
{
    unsigned shown = mask;
    for (size_t i = ALL_PLANES - 1; mask_order[i] != mask; i--)
        shown &= cover->masks >> mask_order[i] & 1 ? ~(unsigned)mask_order[i] : ALL_PLANES;
    return shown;
}

static MaskSet sharing_masks(const MaskPattern *pattern)
{
    unsigned sharing = 0;
    for (unsigned mask = 1; mask < MASKS; mask++)
        for (unsigned plane = 0; plane < PLANES; plane++)
            if (mask >> plane & 1 && mask & pattern->alike[plane] & ~(1U << plane))
                sharing |= 1U << mask;
    return (MaskSet)sharing;
}

/* Every stroke must show in at least one pixel, and be right in all where it shows. */
static void list_covers_of(MaskPattern *pattern, MaskSet allowed, Arena *scratch)
{
    const unsigned within = masks_within(pattern->opaque);
    unsigned of_one_colour = 0, earlier[MASKS] = {0};
    for (unsigned plane = 0; plane < PLANES; plane++)
        of_one_colour |= masks_within(pattern->alike[plane]);
    for (unsigned i = 0; i < ALL_PLANES; i++)
        earlier[i + 1] = earlier[i] | 1U << mask_order[i];

    MaskPartialCover stack[PLANES] = {{.masks_left = ALL_PLANES}};
    for (unsigned depth = 1; depth > 0;) {
        MaskPartialCover *top = &stack[depth - 1];
        if (top->masks_left == 0) {
            depth--;
            continue;
        }
        const unsigned mask = mask_order[--top->masks_left], shown = mask & ~top->painted;
        if (!(within >> mask & of_one_colour >> shown & 1))
            continue;
        top->cover.harmless |= (MaskSet)(1U << mask);
        if (!shown || !(allowed >> mask & 1))
            continue;
        MaskPartialCover next = *top;
        next.cover.strokes[next.cover.stroke_count++] =
            (uint8_t)stroke_of(mask, first_plane(shown));
        next.cover.masks |= (MaskSet)(1U << mask);
        next.painted |= mask;
        if (next.painted == pattern->opaque) {
            next.cover.harmless |= (MaskSet)(earlier[next.masks_left] & within);
            *LIST_ADD(scratch, &pattern->covers) = next.cover;
        } else {
            stack[depth++] = next;
        }
    }
}

void list_covers(MaskPattern patterns[PATTERNS], MaskSet allowed, Arena *scratch)
{
    for (size_t i = 0; i < PATTERNS; i++)
        if (patterns[i].opaque)
            list_covers_of(&patterns[i], allowed, scratch);
}

/* Finds the pixels' pattern in a table that starts as zeros. */
static MaskPattern *pattern_of(MaskPattern table[PATTERNS], const Pixel pixels[PLANES])
{
    MaskPattern found = {0};
    unsigned number = 0;
    for (unsigned plane = 0; plane < PLANES; plane++) {
        number *= plane + 2;
        if (pixels[plane] == PIXEL_CLEAR)
            continue;
        for (unsigned other = 0; other < PLANES; other++)
            found.alike[plane] |= (uint8_t)((pixels[other] == pixels[plane]) << other);
        found.opaque |= found.alike[plane];
        number += 1 + first_plane(found.alike[plane]);
    }
    MaskPattern *pattern = &table[number];
    if (pattern->opaque != found.opaque) {
        *pattern = found;
        pattern->sharing = sharing_masks(pattern);
    }
    pattern->addresses++;
    return pattern;
}

MaskAddresses find_addresses(MaskPattern patterns[PATTERNS], const Picture *picture, int32_t phase,
                             int32_t pitch, Arena *scratch)
{
    MaskAddresses addresses = {0};
    for (int32_t y = 0; y < picture->box.h; y++) {
        const Pixel *row = picture_row(picture, y);
        for (int32_t column = 0; column * PLANES < phase + picture->box.w; column++) {
            MaskAddress at = {.address = y * pitch + column};
            for (int32_t plane = 0; plane < PLANES; plane++) {
                const int32_t x = column * PLANES + plane - phase;
                at.pixels[plane] = x >= 0 && x < picture->box.w ? row[x] : PIXEL_CLEAR;
            }
            at.pattern = pattern_of(patterns, at.pixels);
            if (at.pattern->opaque)
                *LIST_ADD(scratch, &addresses) = at;
        }
    }
    return addresses;
}

/* Whether these of a cover's masks paint the pattern, and leave all its harmless masks so. */
static bool can_stand_in(const MaskPattern *pattern, const MaskCover *cover, unsigned masks)
{
    unsigned painted = 0;
    for (size_t i = ALL_PLANES; i-- > 0;) {
        const unsigned mask = mask_order[i], shown = mask & ~painted;
        if (cover->harmless >> mask & 1 && shown &&
            shown & ~(unsigned)pattern->alike[first_plane(shown)])
            return false;
        painted |= masks >> mask & 1 ? mask : 0;
    }
    return painted == pattern->opaque;
}

static bool is_padded(const MaskPattern *pattern, const MaskCover *cover)
{
    for (unsigned i = 0; i < cover->stroke_count; i++)
        if (can_stand_in(pattern, cover, cover->masks & ~(1U << mask_of_stroke(cover->strokes[i]))))
            return true;
    return false;
}

void forget_padded_covers(MaskPattern patterns[PATTERNS])
{
    for (MaskPattern *pattern = patterns; pattern < patterns + PATTERNS; pattern++) {
        MaskCovers *covers = &pattern->covers;
        size_t kept = 0;
        for (size_t n = 0; n < covers->count; n++)
            if (!is_padded(pattern, &covers->items[n]))
                covers->items[kept++] = covers->items[n];
        covers->count = kept;
    }
}

MaskSet masks_used(const size_t uses[MASKS])
{
    unsigned set = 0;
    for (unsigned mask = 1; mask < MASKS; mask++)
        set |= (unsigned)(uses[mask] > 0) << mask;
    return (MaskSet)set;
}

unsigned least_used(const size_t uses[MASKS], MaskSet among, size_t often)
{
    unsigned least = 0;
    for (unsigned mask = 1; mask < MASKS; mask++)
        if (among >> mask & 1 && uses[mask] < (least ? uses[least] : often))
            least = mask;
    return least;
}
