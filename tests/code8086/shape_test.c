/* A shape's routine must copy what the picture covers and no more, in an emulator. */
#include "support.h"

#include "machines/modex/modex.h"
#include "machines/vga/vga.h"
#include "shape.h"

enum { SOURCE = 3, SOURCE_PITCH = 500, DESTINATION_PITCH = 401, MOST_WIDTH = 400 };

/* Returns the routine's time. It ends at the segment's last byte, if the shape's box does. */
static uint64_t expect_copies(const Target *target, const Format *format, const Picture *picture)
{
    const ShapeRuns runs = runs_of_pictures(&test_arena, picture, 1);
    const Bytes shape = shape_encode(&test_arena, &runs, target, 0, format);
    const size_t routine = SPR_U16(shape.data + SPR_SHAPE_ROUTINE);
    if (!runs.count)
        return 0;
    ck_assert_uint_gt(routine, 0);
    const Rect box = {SPR_I16(shape.data + SPR_VIEW_LEFT), SPR_I16(shape.data + SPR_VIEW_TOP),
                      SPR_I16(shape.data + SPR_VIEW_WIDTH), SPR_I16(shape.data + SPR_VIEW_HEIGHT)};
    const int32_t to = SEGMENT_BYTES - (box.h - 1) * DESTINATION_PITCH - box.w;
    uint8_t *wanted = new_screen(0);
    for (int32_t y = 0; y < box.h; y++) {
        for (int32_t x = 0; x < picture->box.w; x++) {
            const int32_t column = x / target->alignments - box.x;
            if (picture_row(picture, box.y + y)[x] != PIXEL_CLEAR)
                wanted[to + y * DESTINATION_PITCH + column] =
                    wanted[SOURCE + y * SOURCE_PITCH + column];
        }
    }

    const Payload code = {format, .bytes = {shape.data + routine, shape.size - routine}};
    Emulation call = random_call_of(&code, (uint16_t)to, new_screen(0));
    call.regs[X86_SI] = (call.regs[X86_SI] & ~0xFFFFU) | (call.entry = SOURCE);
    call.kept = 1 << X86_BX | 1 << X86_BP;
    call.regs[X86_AX] = (call.regs[X86_AX] & ~0xFFFFU) | (uint32_t)(SOURCE_PITCH - box.w);
    call.regs[X86_DX] = (call.regs[X86_DX] & ~0xFFFFU) | (uint32_t)(DESTINATION_PITCH - box.w);
    emulate(code.bytes, &call);
    expect_same_screens(call.screen, wanted);
    if (target->latched)
        ck_assert_uint_eq(call.transfers, call.stores);
    return call.clock.cycles;
}

TEST_EACH(random_shapes_are_copied, 100)
{
    random_seed(turn);
    const Picture picture =
        random_picture((Art)(turn % ART_KINDS), 1 + random_below(turn % 4 ? 30 : MOST_WIDTH),
                       1 + random_below(12));
    const Target *vga = target_named("vga"), *modex = target_named("modex");
    expect_copies(vga, &vga_code16, &picture);
    expect_copies(vga, &vga_386_real, &picture);
    expect_copies(modex, &modex_code16, &picture);
    expect_copies(modex, &modex_386_real, &picture);
}

/* Row y has y dwords, so each skip is another. */
TEST(a_386_takes_a_step_for_each_dword_and_two_between_rows)
{
    enum { ROWS = 10 };
    Pixel *pixels;
    const Picture picture = filled(ROWS * 4, ROWS, PIXEL_CLEAR, &pixels);
    for (int32_t y = 0; y < ROWS; y++)
        for (int32_t x = 0; x < (y + 1) * 4; x++)
            pixels[y * ROWS * 4 + x] = 1;
    ck_assert_uint_eq(expect_copies(target_named("vga"), &vga_386_real, &picture),
                      ROWS * (ROWS + 1) / 2 + (ROWS - 1) * 2 + 1);
}
