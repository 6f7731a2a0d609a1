/* Orders to the probe. The script defines MARK. See the rig's README.md. */
#define ORDER (*(volatile unsigned char *)MARK)

/* Adds the cycles that a statement takes to the file `cycles`. */
#define timed(statement) \
    do {                 \
        ORDER = 1;       \
        statement;       \
        ORDER = 2;       \
    } while (0)

#define shoot()       \
    do {              \
        ORDER = 4;    \
        while (ORDER) \
            continue; \
    } while (0)

#define finish()      \
    for (ORDER = 3;;) \
    continue

/* A wrong result stops the program, which fails the test. */
#define expect(claim) \
    while (!(claim))  \
    continue
