/* The usual loop: restore rectangles in reverse order, move and animate, save and draw. */
#ifdef __WATCOMC__
#define ROUTINE void __cdecl __far
#else
#define ROUTINE void
#endif

ROUTINE usual_save(unsigned at, unsigned width, unsigned height, unsigned room);
ROUTINE usual_restore(unsigned at, unsigned width, unsigned height, unsigned room);
#ifdef MODEX
ROUTINE usual_draw(unsigned at, unsigned run_lists, int x);
#define PITCH 80
#define ROOM_START (2 * 200U * PITCH)
#define ROOM_END 0xFFFFU
#define ROOM_OF(width, height) (((width) + 6) / 4 * (height))
#else
ROUTINE usual_draw(unsigned at, unsigned run_lists);
#define PITCH 320
#define ROOM_START STAGE_ROOM
#define ROOM_END STAGE_ROOM_END
#define ROOM_OF(width, height) (((width) * (height) + 15) / 16)
#endif

typedef struct Shape {
    struct Shape *next;
    unsigned width, height, run_lists, room;
} Shape;

typedef struct Actor {
    int x, y, dx, dy;
    Shape *shape;
    int ms, ms_left;
    unsigned at, width, height, room; /* what was saved */
} Actor;

static Shape shapes[STAGE_CAST];
static unsigned row_starts[200], room_end = ROOM_END;
static Actor *actors, *actors_end, *drawn_end;

static void usual_begin(Actor *pool)
{
    unsigned y;
    actors = actors_end = drawn_end = pool;
    for (y = 0; y < 200; y++)
        row_starts[y] = y * PITCH;
}

static void usual_shape(int frame, unsigned width, unsigned height, unsigned run_lists)
{
    Shape *shape = shapes + frame;
    shape->next = shapes + (frame + 1) % cast;
    shape->width = width;
    shape->height = height;
    shape->run_lists = run_lists;
    shape->room = ROOM_OF(width, height);
}

static int usual_add(int animation)
{
    Actor *actor = actors_end++;
    actor->x = arguments[0];
    actor->y = arguments[1];
    actor->dx = arguments[2];
    actor->dy = arguments[3];
    actor->shape = shapes + animation;
    actor->ms = actor->ms_left = STAGE_STEP_MS(animation);
    return SPR_OK;
}

static int usual_frame(void)
{
    register Actor *actor;
    register Shape *shape;
    unsigned room = ROOM_START;
    for (actor = drawn_end; actor != actors;) {
        actor--;
        usual_restore(actor->at, actor->width, actor->height, actor->room);
    }
    for (; actor != actors_end; actor++) {
        BOUNCE(actor->x, actor->dx, most_x);
        BOUNCE(actor->y, actor->dy, most_y);
        if ((actor->ms_left -= STAGE_FRAME_MS) <= 0) {
            actor->ms_left += actor->ms;
            actor->shape = actor->shape->next;
        }
        shape = actor->shape;
        if (shape->room > room_end - room)
            return SPR_TOO_BIG;
#ifdef MODEX
        actor->at = row_starts[actor->y] + (actor->x >> 2);
        usual_save(actor->at, actor->width = ((actor->x & 3) + shape->width + 3) >> 2,
                   actor->height = shape->height, actor->room = room);
        usual_draw(actor->at, shape->run_lists, actor->x);
#else
        actor->at = row_starts[actor->y] + actor->x;
        usual_save(actor->at, actor->width = shape->width, actor->height = shape->height,
                   actor->room = room);
        usual_draw(actor->at, shape->run_lists);
#endif
        room += shape->room;
    }
    drawn_end = actors_end;
    return SPR_OK;
}
