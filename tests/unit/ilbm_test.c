/* Deluxe Paint's ILBM and PBM files. */
#include "test.h"

static const char spec[] = "{'transparent': 'none', 'sprites': {'a': {'image': 'a.lbm'}}}";

enum { MASK_PLANE = 1, TRANSPARENT_COLOUR, LASSO };

typedef struct Form {
    int width, height, planes, masking, compression, flags, transparent;
    bool is_pbm, unpadded;
    Bytes palette, body;
    Chunk more;
} Form;

static void add_chunk(Buffer *out, const char *kind, Bytes body, bool unpadded)
{
    if (!body.data)
        return;
    buffer_text(out, kind);
    add_big_endian(out, body.size);
    buffer_add(out, body.data, body.size);
    buffer_zeros(out, unpadded ? 0 : body.size % 2);
}

static void save_form(Form form)
{
    Buffer head = {.arena = &test_arena}, chunks = head, file = head;
    add_big_endian(&head, (size_t)form.width << 16 | (size_t)form.height);
    add_big_endian(&head, 0);
    add_big_endian(&head, (size_t)(form.planes << 24 | form.masking << 16 | form.compression << 8 |
                                   form.flags));
    add_big_endian(&head, (size_t)form.transparent << 16);
    add_big_endian(&head, 0);
    buffer_text(&chunks, form.is_pbm ? "PBM " : "ILBM");
    add_chunk(&chunks, "BMHD", buffer_bytes(&head), false);
    add_chunk(&chunks, "CMAP", form.palette, form.unpadded);
    add_chunk(&chunks, form.more.kind, form.more.body, false);
    add_chunk(&chunks, "BODY", form.body, true);
    add_chunk(&file, "FORM", buffer_bytes(&chunks), true);
    save("a.lbm", buffer_bytes(&file));
}

static Bytes usual_palette(int count)
{
    uint8_t *rgb = NEW(uint8_t, count * 3);
    for (int i = 0; i < count * 3; i++)
        rgb[i] = (uint8_t)(usual_colour(i / 3) >> (16 - i % 3 * 8));
    return (Bytes){rgb, (size_t)count * 3};
}

static Bytes in_planes(Art art, int planes)
{
    const int line = (art.width + 15) / 16 * 2, size = line * planes * art.height;
    uint8_t *body = NEW(uint8_t, size);
    for (int y = 0; y < art.height; y++)
        for (int plane = 0; plane < planes; plane++)
            for (int x = 0; x < art.width; x++)
                if (*art_at(art, x, y) >> plane & 1)
                    body[(y * planes + plane) * line + x / 8] |= (uint8_t)(0x80 >> x % 8);
    return (Bytes){body, (size_t)size};
}

/* One row of `count` values. */
static Bytes row_in_planes(int planes, int count, int *values)
{
    return in_planes((Art){count, 1, values}, planes);
}

static void assert_colours(int count, int *colours)
{
    assert_same_art(drawn_colours(build(spec), 0, count, 1), (Art){count, 1, colours});
}

TEST_EACH(every_depth_keeps_its_indices, 8)
{
    const int planes = turn + 1;
    const Art art = art_filled(19, 3, 0);
    seed_random(turn);
    for (int i = 0; i < 19 * 3; i++)
        art.pixels[i] = random_in(0, (1 << planes) - 1);
    save_form((Form){19, 3, planes, .palette = usual_palette(1 << planes),
                     .body = in_planes(art, planes)});
    assert_same_art(drawn(build(spec), 0, 0, (Rect){0, 0, 19, 3}), art);
}

TEST_EACH(runs_cross_lines_and_a_chunk_may_lack_its_padding, 2)
{
    save_form((Form){3, 2, 8, .compression = 1, .is_pbm = true, .unpadded = turn,
                     .palette = usual_palette(5), .body = BYTES(1, 1, 2, 0x80, 0xFD, 3, 1, 4, 0)});
    assert_draws(build(spec), 0, 0, "0,0 123/334");
}

TEST(a_transparent_colour_or_a_mask_says_what_is_clear)
{
    static const char indexed[] = "{'format': 'indexed', 'sprites': {'a': {'image': 'a.lbm'}}}";
    save_form((Form){3, 1, 2, TRANSPARENT_COLOUR, .transparent = 2, .palette = usual_palette(4),
                     .body = row_in_planes(2, 3, (int[]){0, 2, 3})});
    assert_draws(build(indexed), 0, 0, "0,0 0.3");
    assert_info(build(indexed), "transparent", "2");
    /* The mask is the third plane here, and it hides one of two pixels of index 1. */
    save_form((Form){3, 1, 2, MASK_PLANE, .palette = usual_palette(4),
                     .body = row_in_planes(3, 3, (int[]){5, 1, 4})});
    assert_draws(build(indexed), 0, 0, "0,0 1.0");
}

TEST(a_screens_mask_that_would_hide_art_is_a_stencil)
{
    const Art art = art_filled(320, 200, 0);
    art.pixels[1] = 3; /* the second plane is the mask */
    for (int hidden = 0; hidden < 2; hidden++) {
        art.pixels[2] = hidden;
        save_form((Form){320, 200, 1, MASK_PLANE, .palette = usual_palette(2),
                         .body = in_planes(art, 2)});
        assert_same_art(drawn(build(spec), 0, 0, (Rect){0, 0, 3, 1}),
                        art_of(hidden ? "011" : ".1."));
    }
}

TEST(a_brush_has_its_handle_as_its_origin)
{
    save_form((Form){2, 1, 1, .palette = usual_palette(2), .body = BYTES(0x80, 0),
                     .more = {"GRAB", .body = BYTES(0, 1, 0xFF, 0xFE)}});
    assert_draws(build(spec), 0, 0, "-1,2 10");
}

TEST(old_palettes_are_widened)
{
    Form form = {2, 1, 1, .palette = BYTES(0xF0, 0x80, 0, 0x10, 0x20, 0x30),
                 .body = BYTES(0x40, 0)};
    save_form(form);
    assert_colours(2, (int[]){0xFF8800, 0x112233});
    form.flags = 0x80;
    save_form(form);
    assert_colours(2, (int[]){0xF08000, 0x102030});
    form =
        (Form){2, 1, 8, .is_pbm = true, .palette = BYTES(63, 0, 42, 1, 2, 3), .body = BYTES(0, 1)};
    save_form(form);
    assert_colours(2, (int[]){0xFF00AA, 0x04080C});
    form.palette = BYTES(62, 0, 42, 1, 2, 3);
    save_form(form);
    assert_colours(2, (int[]){0x3E002A, 0x010203});
}

TEST_EACH(half_brite_is_known_by_its_mode_or_its_palette, 2)
{
    uint8_t palette[64 * 3] = {0, 0, 0, 0xF0, 0x30, 0x80};
    save_form((Form){2, 1, 6, .palette = {palette, turn ? 64 * 3 : 32 * 3},
                     .body = row_in_planes(6, 2, (int[]){1, 33}),
                     .more = {"CAMG", .body = BYTES(0, 0, 0, turn ? 0x80 : 0)}});
    assert_colours(2, (int[]){0xFF3388, 0x771144});
    assert_draws(build(spec), 0, 0, "0,0 1x");
}

TEST(ham_and_24_planes_are_true_colour)
{
    Form form = {4,
                 1,
                 6,
                 .palette = BYTES(0x11, 0x22, 0x33, 0x44, 0x55, 0x66),
                 .body = row_in_planes(6, 4, (int[]){0x1F, 1, 0x2A, 0x30}),
                 .more = {"CAMG", .body = BYTES(0, 0, 8, 0)}};
    save_form(form);
    assert_colours(4, (int[]){0x1122FF, 0x445566, 0xAA5566, 0xAA0066});
    form.planes = 8;
    form.body = row_in_planes(8, 4, (int[]){0x7F, 1, 0x81, 0xC0});
    save_form(form);
    assert_colours(4, (int[]){0x1122FF, 0x445566, 0x045566, 0x040166});
    save_form((Form){2, 1, 24, .body = row_in_planes(24, 2, (int[]){0x030201, 0xFF0080})});
    assert_colours(2, (int[]){0x010203, 0x8000FF});
}

TEST(a_file_with_no_pixels_serves_only_as_a_palette)
{
    save_form((Form){.palette = BYTES(1, 2, 3, 4, 5, 6)});
    save_true_colour("a.png", (Art){1, 1, (int[]){0x040506}});
    assert_info(build(one_sprite("'palette': 'a.lbm'")), "palette", "['#010203', '#040506']");
    assert_contains(refusal(spec), "only a palette");
}

TEST(faults_are_named)
{
    const struct {
        Form form;
        const char *error;
    } faults[] = {
        {{1, 1, 12, .body = BYTES(0)}, "with 12 planes"},
        {{1, 1, 1, .compression = 2, .body = BYTES(0)}, "any compression but ByteRun1"},
        {{1, 1, 1, LASSO, .body = BYTES(0)}, "a lasso"},
        {{1, 1, 1, .body = BYTES(0), .more = {"PCHG", .body = BYTES(0)}}, "from line to line"},
        {{20000, 1, 1, .body = BYTES(0)}, "past the limit"},
        {{8000, 8000, 8, .compression = 1, .body = BYTES(0x81, 0)}, "cut short"},
        {{2, 1, 1, .palette = BYTES(1, 2, 3), .body = BYTES(0x40, 0)},
         "pixel (1,0) has index 1, in a palette of 1"}};
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        save_form(faults[i].form);
        assert_contains(refusal(spec), faults[i].error);
    }
}

TEST(damage_is_survived)
{
    seed_random(1);
    save_form((Form){9, 2, 2, MASK_PLANE, 1, .palette = usual_palette(4),
                     .body = BYTES(2, 1, 2, 3, 0xF8, 0xF0)});
    assert_cuts_are_refused("a.lbm", spec);
    const Bytes whole = load("a.lbm");
    int read = 0;
    for (int i = 0; i < 400; i++)
        read += is_read_or_refused("a.lbm", damaged_copy(whole, 4));
    ck_assert(read > 0 && read < 400);
}
