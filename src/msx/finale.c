#include "msx/finale.h"

#include "core/maths.h"
#include "core/state.h"
#include "msx/names.h"

enum { RING_GAP = 16, RING_LIFE = 32, SPOKE = 256 / 16 };

static int16_t centre_x, centre_y;
static uint8_t name;

static void draw_spark(int16_t x, int16_t y) {
    if ((uint16_t)x >= FIELD_WIDTH || (uint16_t)y >= FIELD_HEIGHT)
        return;
    names_seek_point((uint8_t)x, (uint8_t)y);
    vdp_write(name);
}

// Sixteen sparks, of which four need working out.
static void draw_ring(uint8_t age) {
    static int8_t dx, dy;
    static uint8_t radius, angle;
    if (age >= RING_LIFE)
        return;
    name = age < RING_LIFE / 2 ? NAME_SPARK : NAME_EMBER;
    radius = (uint8_t)(age << 2);
    for (angle = age & (SPOKE - 1); angle < 64; angle += SPOKE) {
        dx = maths_round(MATHS_COSINE(angle, radius));
        dy = maths_round(maths_sine(angle, radius));
        draw_spark((int16_t)(centre_x + dx), (int16_t)(centre_y + dy));
        draw_spark((int16_t)(centre_x - dy), (int16_t)(centre_y + dx));
        draw_spark((int16_t)(centre_x - dx), (int16_t)(centre_y - dy));
        draw_spark((int16_t)(centre_x + dy), (int16_t)(centre_y - dx));
    }
}

void finale_draw(void) {
    centre_x = maths_units((uint16_t)(PLACE(state.finale_x) + WORD(state.depth.camera_x)));
    centre_y = maths_units((uint16_t)(PLACE(state.finale_y) + WORD(state.depth.camera_y)));
    draw_ring((uint8_t)(FINALE_TICKS - state.finale));
    draw_ring((uint8_t)(FINALE_TICKS - RING_GAP - state.finale));
}
