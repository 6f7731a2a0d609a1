/* The Spectrum's own formats. tests/spectrum has them drawn on the machine. */
#include "test.h"

enum { BLACK = 0x000000, WHITE = 0xFFFFFF };

static void save_noise(int width, int height)
{
    const Art art = art_filled(width, height, CLEAR);
    seed_random(1);
    for (int i = 0; i < width * height; i++)
        art.pixels[i] = (const int[]){CLEAR, BLACK, WHITE}[random_in(0, 2)];
    save_true_colour("a.png", art);
}

static const char *spectrum(const char *keys)
{
    return one_sprite(text("'target': 'spectrum', %s", keys));
}

static BankPiece piece_of(const Built *built, uint32_t frame)
{
    const View view = bank_view(built->bank, frame, 0);
    return bank_piece(built->bank, &view, 0);
}

TEST(a_budget_chooses_between_stored_phases_and_shifting)
{
    /* A frame takes 65 bytes as `shifted`, 736 as `mask`, and over 4,000 as `code`. */
    static const struct {
        int budget, shifted, masks;
    } cases[] = {{200, 2, 0}, {900, 1, 1}, {1500, 0, 2}, {20000, 0, 0}};
    save_noise(32, 16);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Built *built = build(text("{'target': 'spectrum', 'sprites': {'a': {'image': 'a.png',"
                                        "'cell': [16, 16], 'format': 'auto', 'budget': %d}}}",
                                        cases[i].budget));
        int shifted = 0, masks = 0;
        for (uint32_t frame = 0; frame < 2; frame++) {
            shifted += strcmp(piece_of(built, frame).format->name, "shifted") == 0;
            masks += strcmp(piece_of(built, frame).format->name, "mask") == 0;
            ck_assert_uint_eq(piece_of(built, frame).step, 1);
        }
        ck_assert_int_eq(shifted, cases[i].shifted);
        ck_assert_int_eq(masks, cases[i].masks);
    }
}

TEST(a_shifted_payload_with_the_wrong_columns_is_refused)
{
    save_noise(16, 16);
    const Built *built = build(spectrum("'format': 'shifted'"));
    const Bytes payload = bank_block(built->bank, piece_of(built, 0).first_slot);
    ck_assert_uint_eq(payload.size, 65);
    ck_assert(bank_open(new_work(), "a.spr", with_byte(built->bank->file, payload.data, 2)));
    ck_assert(!bank_open(new_work(), "a.spr", with_byte(built->bank->file, payload.data, 3)));
}
