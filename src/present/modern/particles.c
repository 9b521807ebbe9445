// Particles are born of the difference between two ticks that counted. Each one's place is a
// formula of its age, so it is as smooth as the monitor and the same however often it is drawn.
#include "present/modern/parts.h"

enum { PARTICLE_LIMIT = 384 }; // past this, the oldest go early

typedef enum { SPARK, GLINT, RIPPLE, SHARD, SMOKE } Sort;

typedef struct {
    Sort sort;
    Point from, way;  // in the world: where it starts, and how far it gets
    float size, life; // no life is a free place
    uint32_t colour;
    Image picture; // of a shard
    uint32_t born;
    float scroll; // then
} Particle;

static Particle particles[PARTICLE_LIMIT];
static int made;  // in all, modulo the limit
static int draws; // of luck, in this tick

static float luck(float from, float to) {
    return mix(from, to, chance((int)(moment.now.tick & 0xFFFFFF), draws++));
}

static Point scatter(float from, float to) {
    Point way = point_bearing(luck(0, TURN));
    return point_along((Point){0, 0}, way, luck(from, to));
}

// `from` is on the screen. Each random number is drawn in a statement of its own, as C leaves the
// order of arguments to the compiler.
static Particle *add(Sort sort, Point from, float reach, float size, float life, uint32_t colour) {
    Particle *particle = &particles[made];
    made = (made + 1) % PARTICLE_LIMIT;
    *particle = (Particle){sort,
                           point_along(from, moment.camera, -1),
                           .size = size,
                           .colour = colour,
                           .born = moment.now.tick,
                           .scroll = moment.scroll};
    particle->way = scatter(reach * 0.35F, reach);
    particle->life = life * luck(0.65F, 1);
    return particle;
}

static void spray(Point from, int count, float reach, uint32_t colour) {
    for (int n = 0; n < count; n++)
        add(SPARK, from, reach, 2.6F, 6 + reach / 6, colour);
}

// Pieces of its own picture.
static void shatter(Point centre, int pattern, uint32_t hue) {
    Image body = cast_body(pattern);
    int size = body.width > 48 ? 7 : 5;
    for (int n = 0; body.width > size && body.height > size && n < 4 + body.width / 8; n++) {
        int x = (int)(luck(0.2F, 0.8F) * (float)(body.width - size));
        int y = (int)(luck(0.2F, 0.8F) * (float)(body.height - size));
        Point from = {centre.x + (float)(2 * x + size - body.width) / 2,
                      centre.y + (float)(2 * y + size - body.height) / 2};
        add(SHARD, from, 50 + (float)body.width / 2, 0, 20, hue)->picture =
            image_part(&body, x, y, size - n % 3, size - (n + 1) % 3);
    }
}

static void blow_up(const Actor *actor, const Actor *was) {
    Point centre = moment_actor(actor);
    float radius = (float)cast_body(actor->pattern).width / 2;
    if (radius <= 0)
        return;
    uint32_t hue = cast_explosion_hue(actor);
    spray(centre, 6 + (int)radius / 3, 40 + radius * 1.8F, hue);
    for (int n = 0; hue == HUE_FLAME && n < 2; n++)
        add(SMOKE, centre, radius, least(radius * 0.9F, 30), 30, 0);
    if (was && was->flags & ACTOR_SHOWN)
        shatter(centre, was->pattern, hue);
    if (actor->slot == SHIP_SLOT) {
        spray(centre, 30, 170, HUE_ICE);
        add(RIPPLE, centre, 0, 150, 26, HUE_ICE);
    }
}

// Somewhere on a target, and within the special's reach if that is what hit it.
static void scorch(const Actor *actor) {
    Point at = moment_actor(actor);
    at.x += luck(-1, 1) * (float)actor->half_width * UNIT * 0.7F;
    at.y += luck(-1, 1) * (float)actor->half_height * UNIT * 0.7F;
    at.x = least(most(at.x, (float)NOW.weapon.left * UNIT), (float)NOW.weapon.right * UNIT);
    at.y = least(most(at.y, (float)NOW.weapon.top * UNIT), (float)NOW.weapon.bottom * UNIT);
    spray(at, 2, 44, HUE_GOLD);
}

static void notice_actors(const State *before) {
    for (int slot = 0; slot < ACTOR_LIMIT; slot++) {
        const Actor *actor = &NOW.actors[slot], *was = &before->actors[slot];
        if (!was->flags || was->generation != actor->generation)
            was = NULL;
        if (actor->flags && actor->explosion && !(was && was->explosion))
            blow_up(actor, was);
        else if (actor->flags & ACTOR_FLASH && actor->hit_by != WEAPON_VULCAN && NOW.weapon.out)
            scorch(actor);
    }
}

static Point centre_of(const Mark *mark) {
    return (Point){(float)(mark->left + mark->right + 1) * UNIT / 2,
                   (float)(mark->top + mark->bottom + 1) * UNIT / 2};
}

static void notice_fire(const State *before) {
    for (int slot = 0; slot < SHOT_LIMIT; slot++) {
        const Shot *shot = &NOW.shots[slot];
        if (shot->phase == SHOT_SPARK && shot->y < FIELD_HEIGHT)
            spray(point_of_units(shot->x, shot->y), 3, 30, HUE_ICE);
    }
    for (int slot = 0; slot < MARK_LIMIT; slot++) {
        const Mark *mark = &NOW.weapon.marks[slot], *was = &before->weapon.marks[slot];
        if (mark->top == MARK_FREE) {
            if (was->top != MARK_FREE && was->life > 1)
                spray(centre_of(was), 3, 30, HUE_GOLD);
        } else if (NOW.weapon.kind == WEAPON_hound) {
            add(GLINT, centre_of(mark), 3, 7, 12, HUE_FLAME);
        } else if (NOW.weapon.kind == WEAPON_roller) {
            spray(centre_of(mark), 1, 44, HUE_GOLD);
        }
    }
}

// Cancelled bullets twinkle out, in a colour that is plainly not theirs.
static void notice_bullets(const State *before) {
    for (int slot = 0; slot < BULLET_LIMIT; slot++) {
        const Bullet *was = &before->bullets[slot];
        bool inside =
            WITHIN(was->x.hi, 6, FIELD_WIDTH - 12) && WITHIN(was->y.hi, 6, FIELD_HEIGHT - 12);
        if (was->size && !NOW.bullets[slot].size && inside)
            add(RIPPLE, point_of_units(was->x.hi, was->y.hi), 0, 12, 8, HUE_PEARL);
    }
}

static void notice_ship(void) {
    if (NOW.events[EVENT_SHIP_HIT])
        spray(moment_ship(), 14, 80, HUE_BLOOD);
    if (NOW.events[EVENT_PICKUP]) {
        add(RIPPLE, moment_ship(), 0, 46, 14, HUE_LEAF);
        spray(moment_ship(), 10, 54, HUE_LEAF);
    }
}

void particles_notice(const State *before) {
    draws = 0;
    if (!before) {
        memset(particles, 0, sizeof particles);
        made = 0;
        return;
    }
    notice_actors(before);
    notice_fire(before);
    notice_bullets(before);
    notice_ship();
}

// The air slows it, and takes it along with the terrain. Wreckage falls.
static Point place_at(const Particle *particle, float time) {
    Point at = moment_on_screen(point_along(particle->from, particle->way, ease_out(time)));
    at.x -= (moment.scroll - particle->scroll) * 0.6F * time;
    at.y += time * time * (particle->sort == SHARD ? 34.0F : particle->sort == SPARK ? 8.0F : 0.0F);
    return at;
}

static float time_of(const Particle *particle) {
    return particle->life > 0 ? moment_since(particle->born) / particle->life : 1;
}

void particles_draw_smoke(void) {
    for (int i = 0; i < PARTICLE_LIMIT; i++) {
        const Particle *particle = &particles[i];
        float time = time_of(particle);
        if (particle->sort == SMOKE && time > 0.2F && time < 1)
            light_billow(place_at(particle, time), particle->size * (0.7F + 0.7F * time),
                         0.3F * (1 - time) * (1 - time), 0.35F + 0.65F * time, i);
    }
}

void particles_draw_sparks(const Image *field) {
    for (const Particle *particle = particles; particle < particles + PARTICLE_LIMIT; particle++) {
        float time = time_of(particle), left = 1 - time;
        if (left <= 0 || particle->sort == SMOKE)
            continue;
        Point at = place_at(particle, time);
        Point behind = place_at(particle, most(time - 1.6F / particle->life, 0));
        float radius = particle->size * ease_out(time);
        if (particle->sort == SPARK) {
            light_comet(at, behind, particle->size,
                        (Light){particle->colour, 2 * left, 1.6F * left * left});
        } else if (particle->sort == GLINT) {
            light_ball(at, particle->size * (1 + time),
                       (Light){particle->colour, 0.6F * left * left, 0});
        } else if (particle->sort == RIPPLE) {
            light_ring(at, (Point){radius, radius}, 0.14F,
                       (Light){particle->colour, left, 0.4F * left});
        } else {
            light_comet(at, behind, 4, (Light){particle->colour, left * left, 0});
            image_place(field, &particle->picture, at, 1,
                        (Wash){unit(2.5F * left), image_dim(particle->colour, 0.4F * left * left)});
        }
    }
}
