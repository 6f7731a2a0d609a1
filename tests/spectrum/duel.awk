# Plays the game of samples/spectrum-c for so many `pictures`, and plans a shot after each `stride`.

function strikes(slime_x,   near, far) {
    # The blade is 1 pixel behind the hand to 9 before it, and always low enough for a slime.
    near = x + facing * (hand_x[step] - 1); far = x + facing * (hand_x[step] + 9)
    return (facing > 0 ? near : far) < slime_x + 6 && slime_x - 6 < (facing > 0 ? far : near)
}

BEGIN {
    KNIGHT = 0; SLIME = 1; SPARK = 2; FLOOR = 128; PICTURE_MS = 40; GRAIN = 2
    split("9 9 8 8 8 9", hand_x); split("-12 -11 -12 -12 -11 -12", hand_y); split("0 1 2 3 2 1", hop)
    for (step = 1; step <= 6; step++) {
        plan_part(KNIGHT, step, figure_cell(step - 1, 0, 24, 32))
        plan_part(KNIGHT, step, "64 32 13 21 4 16", hand_x[step] " " hand_y[step] " 0")
    }
    plan_figure(SLIME, 0, 4, 32, 16, 16)
    plan_part(SPARK, 0, "80 32 9 9 4 4")
    plan("backdrop")

    x = 150; facing = 1; slime[0] = -20; slime[1] = 226
    for (picture = 1; picture <= pictures; picture++) {
        step = 1 + int(picture * PICTURE_MS / 100) % 6
        x += 2 * facing
        if (x == 56 || x == 200) facing = -facing
        for (s = 0; s < 2; s++) {
            slime[s] += picture <= lands[s] ? thrown[s] : slime[s] < x ? 1 : -1
            if (strikes(slime[s])) {
                thrown[s] = 6 * facing; lands[s] = picture + 8; hits[facing]++
                spark_x = x + facing * (hand_x[step] + 8); spark_y = FLOOR + hand_y[step] - 16
                spark_ends = picture + 3
            }
        }
        if (picture % stride) continue
        for (s = 0; s < 2; s++)
            plan_draw(SLIME, hop[1 + int(picture * PICTURE_MS / 120) % 6], snap(slime[s], GRAIN), FLOOR)
        plan_draw(KNIGHT, step, x, FLOOR, facing < 0)
        if (picture < spark_ends) plan_draw(SPARK, 0, snap(spark_x, GRAIN), spark_y)
        plan("shoot\nrestore")
    }
    plan("shoot") # after Space
    if (!hits[1] || !hits[-1]) {
        print "the knight must strike both ways" >"/dev/stderr"
        exit 1
    }
}
