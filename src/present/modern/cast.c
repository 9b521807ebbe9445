#include "present/modern/parts.h"
#include "present/modern/retouch.h"

enum {
    // Under the vulcan a target flashes ten times a second, which is a strobe if it is large.
    SMALL_AREA = 48 * 48,
    HURT_TICKS = 3,
    GROW_TICKS = 10,
    BULLET_SIZES = 3,
    GLOW_RADIUS = 12, // for every size, so that the smallest bullet is as hard to miss
};

// What is remembered of each slot's actor, so that sudden changes can die away.
typedef struct {
    uint32_t hurt, grew; // the ticks
    float was;           // its size before it grew, as a share of its size now
} Trace;

static Image patterns[PATTERN_LIMIT], bullet_glows[BULLET_SIZES];
static uint32_t hues[PATTERN_LIMIT];
static Trace traces[ACTOR_LIMIT];

// Enemy fire glows in a pool of shadow, so that it stands out from dark and bright alike. A landing
// mark only glows, as the hull must show through it.
static Image retouch(Arena *arena, const Art *art, int pattern) {
    const DepthPatterns *depth = &PACK_HEADER->depth_patterns;
    bool deep = art->view == VIEW_DEPTH, landing = deep && WITHIN(pattern, depth->landing, 2);
    bool fire = WITHIN(pattern, PATTERN_BULLET, BULLET_SIZES) ||
                (deep && WITHIN(pattern, depth->orb, DEPTH_SIZES));
    return retouch_sprite(arena, &art->patterns[pattern].pc98, &art->palette,
                          fire || landing ? 0.7F : 0.3F, fire ? 0.6F : 0.22F);
}

void cast_open(Arena *arena, const Stage *stage) {
    pack_select(0);
    for (int pattern = 0; pattern < PATTERN_LIMIT; pattern++) {
        patterns[pattern] = retouch(arena, &stage->art, pattern);
        hues[pattern] = retouch_tone(&stage->art.patterns[pattern].pc98, &stage->art.palette).hue;
    }
    for (int size = 0; size < BULLET_SIZES; size++) {
        bullet_glows[size] = image_make(arena, 2 * GLOW_RADIUS, 2 * GLOW_RADIUS);
        light_open(&bullet_glows[size]);
        light_ball((Point){GLOW_RADIUS, GLOW_RADIUS}, GLOW_RADIUS + 2,
                   (Light){hues[PATTERN_BULLET + size], 0.9F, 0});
    }
}

Image cast_body(int pattern) {
    const Image *image = &patterns[pattern];
    if (!image->pixels)
        return *image;
    return image_part(image, RETOUCH_MARGIN, RETOUCH_MARGIN, image->width - 2 * RETOUCH_MARGIN,
                      image->height - 2 * RETOUCH_MARGIN);
}

// Its first frame decides, as the last are mostly smoke. BOMB counts its own frames.
uint32_t cast_explosion_hue(const Actor *actor) {
    uint32_t hue = hues[actor->animation.period ? actor->animation.first
                                                : (uint8_t)(actor->pattern + 1 - actor->explosion)];
    return hue >> 16 > (hue & 0xFF) && hue >> 16 >= (hue >> 8 & 0xFF) ? HUE_FLAME : hue;
}

static bool looms(const Actor *actor) {
    return actor->loom != PATTERN_NONE && WITHIN(actor->pattern, actor->loom, DEPTH_SIZES) &&
           patterns[actor->pattern].pixels;
}

void cast_notice(const State *before) {
    for (int slot = 0; slot < ACTOR_LIMIT; slot++) {
        const Actor *actor = &NOW.actors[slot], *was = before ? &before->actors[slot] : NULL;
        Trace *trace = &traces[slot];
        if (!was || was->generation != actor->generation) {
            *trace = (Trace){.hurt = moment.now.tick - HURT_TICKS, .was = 1};
        } else if (looms(actor) && looms(was) && actor->pattern != was->pattern) {
            trace->grew = moment.now.tick;
            trace->was =
                (float)cast_body(was->pattern).width / (float)cast_body(actor->pattern).width;
        }
        if (actor->flags & ACTOR_FLASH)
            trace->hurt = moment.now.tick;
    }
}

static bool is_large(const Actor *actor) {
    Image body = cast_body(actor->pattern);
    return body.width * body.height > SMALL_AREA;
}

// It crosses from each frame of its picture to the next, inside a fireball of the same size.
static void draw_explosion(const Image *field, const Actor *actor) {
    Point centre = moment_actor(actor);
    int period = actor->animation.period, frames = EXPLOSION_FRAMES, frame = actor->explosion - 1;
    float into = moment.phase;
    if (period) {
        frames = (uint8_t)(actor->animation.last - actor->animation.first) + 1;
        frame = (uint8_t)(actor->pattern - actor->animation.first);
        into = unit(((float)(period - actor->animation.timer) + into) / (float)period);
    }
    float time = unit(((float)frame + into) / (float)frames);
    const Image *image = &patterns[actor->pattern];
    fire_draw_explosion(actor, (float)cast_body(actor->pattern).width / 2, time);
    float opacity = 1 - time * time;
    image_place(field, image, centre, 1, (Wash){opacity * unit(2 - 2 * into), 0});
    if (period && frame + 1 < frames)
        image_place(field, &patterns[(uint8_t)(actor->pattern + 1)], centre, 1,
                    (Wash){opacity * into, 0});
}

static void draw_actor(const Image *field, const Actor *actor) {
    if (actor->explosion) {
        draw_explosion(field, actor);
        return;
    }
    const Trace *trace = &traces[actor - NOW.actors];
    float hurt = actor->flags & ACTOR_FLASH ? moment.phase : moment_since(trace->hurt);
    float flash = unit(1 - hurt / HURT_TICKS) * (is_large(actor) ? 0.25F : 0.9F) *
                  (modern_options.flashes ? 1 : 0.4F);
    float scale =
        looms(actor) ? mix(trace->was, 1, unit(moment_since(trace->grew) / GROW_TICKS)) : 1;
    image_place(field, &patterns[actor->pattern], moment_actor(actor), scale,
                (Wash){1, image_dim(0xFFF4E0, flash)});
}

void cast_draw_actors(const Image *field, CastLayer layer) {
    int first_large = NOW.actor_count;
    for (int rank = NOW.actor_count - 1; rank >= 0; rank--) {
        const Actor *actor = &NOW.actors[NOW.order[rank]];
        if (NOW.order[rank] != SHIP_SLOT && actor->flags & ACTOR_SHOWN && !actor->explosion &&
            is_large(actor))
            first_large = rank;
    }
    for (int rank = NOW.actor_count - 1; rank >= 0; rank--) {
        const Actor *actor = &NOW.actors[NOW.order[rank]];
        bool grounded =
            actor->traits & TRAIT_GROUND && !FROM_BEHIND && actor->work[WORK_EXPLODING] != 1;
        CastLayer own = grounded ? CAST_GROUND : rank >= first_large ? CAST_BACK : CAST_FRONT;
        if ((actor->explosion ? CAST_EXPLODING : own) == layer && NOW.order[rank] != SHIP_SLOT &&
            actor->flags & ACTOR_SHOWN)
            draw_actor(field, actor);
    }
}

static void draw_exhaust(Point centre, float half_width) {
    float flutter = sinf(moment.clock * 2.9F) + sinf(moment.clock * 4.7F);
    Light light = {HUE_ICE, 0.9F + 0.08F * flutter, 0.6F};
    if (FROM_BEHIND) {
        light_oval((Point){centre.x, centre.y + 10}, (Point){40, 26},
                   (Light){HUE_SEA, light.glow * 0.6F, 0});
        return;
    }
    uint8_t pad = NEXT.input.pad;
    float length = (pad & PAD_RIGHT ? 44.0F : pad & PAD_LEFT ? 12.0F : 26.0F) + 2 * flutter;
    Point nozzle = {centre.x - half_width * 0.6F, centre.y};
    light_ball(nozzle, 24, (Light){HUE_SEA, 0.5F, 0});
    light_comet(nozzle, (Point){nozzle.x - length, nozzle.y}, 7, light);
}

// It is never hidden and never blinks: a bubble shows that it cannot be hurt.
void cast_draw_ship(const Image *field) {
    const Actor *ship = &NOW.actors[SHIP_SLOT], *next = moment_successor(ship);
    if (!(ship->flags & ACTOR_SHOWN))
        return;
    if (ship->explosion || !NOW.player.shield) {
        draw_actor(field, ship);
        return;
    }
    int pattern = NEXT.player.shield ? next->pattern : ship->pattern; // it banks at once
    Point centre = moment_ship();
    float hit =
        moment.now.hit_age < 0 ? 1 : ((float)moment.now.hit_age + moment.phase) / HUD_HIT_TICKS;
    draw_exhaust(centre, (float)cast_body(pattern).width / 2);
    image_place(field, &patterns[pattern], centre, 1, (Wash){1, image_dim(0xFF5030, 1 - hit)});
    if (hit < 1) {
        float radius = 16 + 44 * ease_out(hit);
        light_ring(centre, (Point){radius, radius}, 0.2F, (Light){HUE_BLOOD, 2 - 2 * hit, 1 - hit});
    }
    if (NOW.player.grace) {
        float left = unit(((float)NOW.player.grace - moment.phase) / 12);
        light_ring(centre, (Point){32, FROM_BEHIND ? 28 : 21}, 0.16F,
                   light_dim((Light){HUE_ICE, 0.7F + 0.2F * sinf(moment.clock), 0.25F}, left));
    }
    if (NEXT.input.pad & PAD_SLOW && !FROM_BEHIND) // the part that can be hit
        light_ball(centre, 8, (Light){HUE_LEAF, 1.5F, 2});
}

static Point bullet_point(const Bullet *bullet) {
    const float pixel = UNIT / 256;
    Point way = {(float)(int16_t)WORD(bullet->vx) * pixel,
                 (float)(int16_t)WORD(bullet->vy) * pixel};
    // Its hit test takes the whole units, and it starts halfway through one.
    Point at = {(float)WORD(bullet->x) * pixel - 1, (float)WORD(bullet->y) * pixel - 1};
    return point_along(at, way, moment.phase);
}

static void draw_bullets(const Image *field, const Image *by_size) {
    for (const Bullet *bullet = NOW.bullets; bullet < NOW.bullets + BULLET_LIMIT; bullet++)
        if (WITHIN(bullet->size, 1, BULLET_SIZES))
            image_place(field, &by_size[bullet->size - 1], bullet_point(bullet), 1, WASH_NONE);
}

static Point prop_point(const Prop *prop) {
    return point_of_units(PLACE_UNITS(prop->x), PLACE_UNITS(prop->y));
}

static void draw_prop(const Image *field, int which) {
    const Prop *prop = &moment.now.props[which], *next = &moment.next.props[which];
    if (!(prop->flags & ACTOR_SHOWN))
        return;
    Point at = prop_point(prop);
    float scale = 1;
    if (which >= PROP_ORBS) {
        int slot = (which - PROP_ORBS) % ORB_LIMIT, age = NOW.depth.orbs[slot].flight.age;
        if (next->flags & ACTOR_SHOWN && NEXT.depth.orbs[slot].flight.age == age + 1)
            at = point_mix(at, prop_point(next), moment.phase);
        // An orb's picture changes every 8 ticks, and grows to its own size in between.
        if (which < PROP_LANDINGS)
            scale = 0.75F + 0.25F * unit(((float)(7 - (ORB_TICKS - age) % 8) + moment.phase) / 7);
    }
    image_place(field, &patterns[prop->pattern], at, scale, WASH_NONE);
}

void cast_draw_enemy_fire(const Image *field) {
    if (FROM_BEHIND) {
        draw_prop(field, PROP_RETICLE);
        for (int which = PROP_COUNT - 1; which >= PROP_ORBS; which--)
            draw_prop(field, which);
    }
    draw_bullets(field, bullet_glows);
    draw_bullets(field, &patterns[PATTERN_BULLET]);
}
