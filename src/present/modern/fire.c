// Explosions, each a function of its age alone.
#include "present/fade.h"
#include "present/modern/parts.h"

enum {
    RAYS = 11,
    FINALE_BILLOWS = 26,
    EMBERS = 48,
};

// Billows on a spiral. Each is thrown out, swells, and cools to smoke at its own pace. The middle
// is drawn last.
static void draw_fireball(Point centre, float radius, int count, float time, int seed) {
    for (int n = count - 1; n >= 0; n--) {
        float far = sqrtf((float)n / (float)count), luck = chance(seed, n);
        float burnt = unit(time / (1 - 0.15F * far - 0.2F * luck)), left = 1 - burnt;
        Point way = point_bearing((float)n * 2.4F + (float)seed + luck);
        Point at = point_along(centre, way, radius * far * (0.15F + 0.8F * ease_out(time)));
        at.y -= radius * 0.2F * time * time;
        float size = radius * (2 - 0.7F * far + 0.7F * chance(n, seed)) / sqrtf((float)count + 1);
        float heat = (2.4F - 0.8F * far) * left * mix(1, left * left, 0.3F + 0.7F * luck);
        light_billow(at, size * (0.35F + 0.65F * ease_out(time * 1.6F)), heat,
                     burnt * burnt * burnt, seed * 32 + n);
    }
}

void fire_draw_explosion(const Actor *actor, float radius, float time) {
    Point centre = moment_actor(actor);
    uint32_t hue = cast_explosion_hue(actor), rim = hue == HUE_FLAME ? HUE_GOLD : hue;
    float left = 1 - time, wave = radius * (0.5F + 2.1F * ease_out(time * 1.2F));
    light_ball(centre, least(radius * 3, 96), (Light){hue, 0.8F * left * left, 0});
    if (time < 0.6F)
        light_ring(centre, (Point){wave, wave}, 0.09F,
                   light_dim((Light){rim, 0.6F, 0.3F}, 1 - time / 0.6F));
    if (hue == HUE_FLAME)
        draw_fireball(centre, radius * 1.45F, 7, time,
                      actor->slot + actor->generation * ACTOR_LIMIT);
    if (time < 0.3F)
        light_oval(centre, (Point){radius * 4.5F, radius * 0.3F},
                   light_dim((Light){rim, 1.2F, 1.2F}, 1 - time / 0.3F));
}

float fire_finale_age(void) {
    return NOW.finale ? (float)(FINALE_TICKS - NOW.finale - FADE_BLAST_AGE) + moment.phase : -1;
}

// Light breaks out in rays, while a ring falls in on it. A script can restart this as often as it
// likes, so it is too little light to count as a flash.
static void draw_omen(Point centre, float time) {
    for (int ray = 0; ray < RAYS; ray++) {
        float grown = unit(time * 1.7F - (float)(ray * 4 % RAYS) / RAYS);
        Point way = point_bearing(TURN * ((float)ray + chance(ray, 5)) / RAYS + time * 0.25F);
        light_comet(centre, point_along(centre, way, 300 * ease_out(grown)), 6 * grown,
                    (Light){HUE_GOLD, 0.6F, 0.7F});
    }
    float ring = 20 + 150 * (1 - time * time);
    light_ring(centre, (Point){ring, ring}, 0.05F, light_dim((Light){HUE_ICE, 0.8F, 0.4F}, time));
    light_ball(centre, 40 + 36 * time, (Light){HUE_FLAME, 1, 1 + 2 * time});
}

static void draw_embers(Point centre, float time) {
    for (int n = 0; n < EMBERS; n++) {
        Point way = point_bearing(TURN * ((float)n + chance(n, 6)) / EMBERS);
        float distance = 30 + (140 + 240 * chance(n, 7)) * time * (2 - time), left = 1 - time;
        Point head = point_along(centre, way, distance);
        head.y += 60 * time * time;
        Point tail = point_along(head, way, -4 - 40 * left * left);
        tail.y -= 6 * time;
        light_comet(head, tail, 2 + 2 * left, (Light){HUE_FLAME, 2 * left, 1.5F * left});
    }
}

static void draw_blast(Point centre, float time) {
    float left = 1 - time, wave = 60 + 560 * ease_out(time * 0.8F);
    if (time < 0.33F)
        light_ball(centre, 170, (Light){HUE_FLAME, 1 - 3 * time, 0});
    draw_fireball(centre, 135, FINALE_BILLOWS, 0.08F + 0.92F * time, 7);
    light_ring(centre, (Point){wave, wave * 0.26F}, 0.1F * left,
               (Light){HUE_ICE, 1.3F * left, left});
    light_ring(centre, (Point){wave * 0.7F, wave * 0.7F}, 0.04F * left,
               (Light){HUE_GOLD, 0.7F * left, 0.3F * left});
    draw_embers(centre, time);
}

void fire_draw_finale(void) {
    if (!NOW.finale)
        return;
    Point centre = moment_on_screen(point_of_units(NOW.finale_x, NOW.finale_y));
    float age = fire_finale_age();
    if (age < 0)
        draw_omen(centre, 1 + age / FADE_BLAST_AGE);
    else
        draw_blast(centre, unit(age / (FINALE_TICKS - FADE_BLAST_AGE)));
}
