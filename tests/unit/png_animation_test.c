/* Animated PNGs, and the origin that a PNG can carry. */
#include "test.h"

enum { KEEP, TO_CLEAR, TO_PREVIOUS };
enum { SOURCE, OVER };

/* Index 0 is clear and 9 is translucent, unless the file is `opaque`. */
typedef struct Setup {
    int width, frames, plays, colours;
    bool true_colour, opaque;
} Setup;

typedef struct Control {
    int x, dispose, blend, delay, unit;
} Control;

static Setup setup;
static LIST(Chunk) chunks;
static size_t sequence;

static void add(const char *kind, Bytes body)
{
    *LIST_ADD(&test_arena, &chunks) =
        (Chunk){kind, .body = {arena_copy(&test_arena, body.data, body.size), body.size}};
}

static Buffer numbers(size_t first, size_t second)
{
    Buffer out = {.arena = &test_arena};
    add_big_endian(&out, first);
    add_big_endian(&out, second);
    return out;
}

static void start(Setup wanted)
{
    setup = wanted;
    chunks.count = sequence = 0;
    Buffer header = numbers((size_t)setup.width, 1), palette = {.arena = &test_arena};
    const Buffer control = numbers((size_t)setup.frames, (size_t)setup.plays);
    buffer_add(&header, (uint8_t[]){8, setup.true_colour ? RGBA : INDEXED, 0, 0, 0}, 5);
    add("IHDR", buffer_bytes(&header));
    add("acTL", buffer_bytes(&control));
    if (setup.true_colour)
        return;
    for (int i = 0; i < (setup.colours ? setup.colours : 10) * 3; i++)
        buffer_u8(&palette, (unsigned)usual_colour(i / 3) >> (16 - i % 3 * 8) & 0xFF);
    add("PLTE", buffer_bytes(&palette));
    if (!setup.opaque)
        add("tRNS", BYTES(0, 255, 255, 255, 255, 255, 255, 255, 255, 99));
}

static Bytes packed(const char *row)
{
    const int width = (int)strlen(row);
    int *samples = NEW(int, width * 4), *to = samples;
    for (; *row; row++) {
        const int index = *row - '0', rgb = usual_colour(index);
        for (int shift = 16; setup.true_colour && shift >= 0; shift -= 8)
            *to++ = rgb >> shift & 0xFF;
        *to++ = !setup.true_colour ? index : index == 9 ? 99 : index ? 255 : 0;
    }
    return png_packed_pixels(
        &(Png){width, 1, setup.true_colour ? RGBA : INDEXED, 8, .samples = samples});
}

/* The first pixels of a file are its IDAT. Later ones are split over two fdATs. */
static void add_frame(Control control, const char *row)
{
    const bool is_first = chunks.count <= (setup.true_colour ? 2U : setup.opaque ? 3U : 4U);
    Buffer body = numbers(sequence++, strlen(row));
    const size_t rest[] = {1, (size_t)control.x, 0,
                           (size_t)control.delay << 16 | (size_t)control.unit};
    for (size_t i = 0; i < COUNT_OF(rest); i++)
        add_big_endian(&body, rest[i]);
    buffer_add(&body, (uint8_t[]){(uint8_t)control.dispose, (uint8_t)control.blend}, 2);
    add("fcTL", buffer_bytes(&body));
    const Bytes pixels = packed(row);
    if (is_first)
        add("IDAT", pixels);
    for (int half = 0; !is_first && half < 2; half++) {
        body.size = 0;
        add_big_endian(&body, sequence++);
        buffer_add(&body, pixels.data + (half ? 3 : 0), half ? pixels.size - 3 : 3);
        add("fdAT", buffer_bytes(&body));
    }
}

static Bytes file_bytes(void)
{
    Buffer out = {.arena = &test_arena};
    buffer_text(&out, "\x89PNG\r\n\x1A\n");
    for (size_t i = 0; i < chunks.count; i++)
        png_add_chunk(&out, chunks.items[i]);
    png_add_chunk(&out, (Chunk){"IEND", .body = {(const uint8_t *)"", 0}});
    return buffer_bytes(&out);
}

static const char *finish(void)
{
    save("a.png", file_bytes());
    return one_sprite("");
}

static void assert_row(const Built *built, unsigned frame, const char *row)
{
    const Art art = art_of(row);
    for (int x = 0; x < art.width; x++)
        art.pixels[x] = art.pixels[x] == CLEAR ? CLEAR : usual_colour(art.pixels[x]);
    assert_same_art(drawn_colours(built, frame, art.width, 1), art);
}

static void add_every_operation(bool true_colour)
{
    start((Setup){4, 5, .true_colour = true_colour});
    add_frame((Control){0, KEEP, SOURCE, 1, 30}, "1230");
    add_frame((Control){1, TO_PREVIOUS, OVER, 5, 0}, "045");
    add_frame((Control){0, KEEP, SOURCE, 0, 1}, "0");
    add_frame((Control){2, TO_CLEAR, OVER, 1, 60000}, "6");
    add_frame((Control){3, KEEP, OVER, 2, 1}, "7");
}

TEST_EACH(frames_are_blended_disposed_of_and_timed, 2)
{
    add_every_operation(turn);
    const Built *built = build(finish());
    const char *const rows[] = {"123.", "1245", ".23.", ".26.", ".2.7"};
    const char *const times[] = {"33", "50", "100", "1", "2000"};
    for (unsigned f = 0; f < COUNT_OF(rows); f++) {
        assert_row(built, f, rows[f]);
        assert_info(built, text("sprites.0.animations.0.steps.%u.ms", f), times[f]);
    }
    if (!turn)
        assert_draws(built, 4, 0, "1,0 2.7");
}

TEST_EACH(a_default_image_need_not_be_a_frame_and_bare_canvas_is_clear, 2)
{
    start((Setup){3, 1, .plays = 1, .colours = turn ? 256 : 10, .opaque = true});
    add("IDAT", packed("888"));
    add_frame((Control){.x = 1}, "05");
    const Built *built = build(finish());
    assert_row(built, 0, ".05");
    ck_assert_int_eq(cJSON_GetArraySize(info_at(built, "sprites.0.frames")), 1);
    assert_info(built, "sprites.0.animations.0.play", "'once'");
    if (!turn)
        assert_draws(built, 0, 0, "1,0 05");
}

TEST_EACH(a_mix_of_frames_is_refused, 2)
{
    start((Setup){2, 2, .true_colour = turn});
    add_frame((Control){0}, "01");
    add_frame((Control){.blend = OVER}, "99");
    assert_contains(refusal(finish()), "frame 1, pixel (1,0): alpha 99 is blended");
}

TEST(no_frame_goes_missing_in_silence)
{
    start((Setup){1, .frames = 2});
    add_frame((Control){0}, "1");
    assert_contains(refusal(finish()), "as many frames as it says");
    add_frame((Control){0}, "2");
    chunks.items[1].kind = "acTx";
    assert_contains(refusal(finish()), "doesn't say how many frames");
    chunks.items[1].kind = "acTL";
    chunks.items[chunks.count - 1].wrong_crc = true;
    assert_contains(refusal(finish()), "CRC error");
    chunks.count--;
    assert_contains(refusal(finish()), "frame 1: the PNG is damaged");
    chunks.count--;
    assert_contains(refusal(finish()), "a frame has no pixels");
    add_frame((Control){0}, "3");
    assert_contains(refusal(finish()), "out of order");
}

TEST(limits_hold)
{
    start((Setup){1, .frames = 65536});
    add_frame((Control){0}, "1");
    assert_contains(refusal(finish()), "65536 frames of 1x1 are past the limit");
    start((Setup){1, .frames = 2});
    add_frame((Control){0}, "1");
    add_frame((Control){.x = -1}, "1");
    assert_contains(refusal(finish()), "outside the image");
    start((Setup){1, .frames = 2});
    add_frame((Control){.delay = 66, .unit = 1}, "1");
    assert_contains(refusal(finish()), "frame 0 lasts 66000 ms");
}

TEST_EACH(grab_gives_the_origin, 2)
{
    start((Setup){2, .frames = turn + 1});
    for (int i = 0; i <= turn; i++)
        add_frame((Control){0}, "10");
    add("grAb", BYTES(0, 0, 0, 2, 0xFF, 0xFF, 0xFF, 0xFD));
    assert_draws(build(finish()), (unsigned)turn, 0, "-2,3 1");
    chunks.items[chunks.count - 1].body = BYTES(0x80, 0, 0, 0, 0, 0, 0, 0);
    assert_contains(refusal(finish()), "grAb origin (-2147483648,0) is past the limit");
    chunks.items[chunks.count - 1].body.size = 7;
    assert_contains(refusal(finish()), "wrong length");
}

/* Each damaged chunk has a sound CRC, or the damage would get no further than libpng. */
TEST_EACH(damage_is_survived, 2)
{
    seed_random(turn);
    add_every_operation(turn);
    assert_cuts_are_refused("a.png", finish());
    int read = 0;
    for (int i = 0; i < 400; i++) {
        Bytes *body = &chunks.items[random_in(0, (int)chunks.count - 1)].body;
        const Bytes sound = *body;
        *body = damaged_copy(sound, 0);
        body->size -= i % 8 ? 0 : (size_t)random_in(1, (int)sound.size);
        read += is_read_or_refused("a.png", file_bytes());
        *body = sound;
    }
    ck_assert(read > 0 && read < 400);
}
