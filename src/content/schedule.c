#include "content/schedule.h"

#include <SDL_stdinc.h>
#include <stdlib.h>

enum { TAIL = 10 * TICKS_PER_SECOND }; // time for the last enemy to cross the field

// A map also lasts until its right end has come into view.
static int default_length(const Level *level, const Wave *waves, int scroll_speed, Report *report) {
    int length = TAIL;
    if (level->has_map && scroll_speed) {
        int travel = level->landscape.columns.count * TILE_SIZE - FIELD_WIDTH;
        length = SDL_clamp(travel * SPEED_ONE / scroll_speed, TAIL, LENGTH_LIMIT);
    }
    for (int i = 0; i < level->waves.count; i++) {
        const Wave *wave = &waves[i];
        int end = wave->at + (wave->count - 1) * wave->every + TAIL;
        if (end > LENGTH_LIMIT)
            report_add(report, "%s: would make the level %d ticks long; the limit is %d",
                       wave->where, end, LENGTH_LIMIT);
        length = SDL_max(length, end);
    }
    return length;
}

static bool check_place(const Wave *wave, int member, char axis, int units, Report *report) {
    if (units >= PLACE_MIN && units <= PLACE_MAX)
        return true;
    report_add(report, "%s.d%c: takes member %d to %c = %d, outside %d to %d", wave->where, axis,
               member + 1, axis, units, PLACE_MIN, PLACE_MAX);
    return false;
}

static int beyond_the_edge(const Cast *cast, int kind) {
    int pattern = cast->roles[kind].kind.pattern;
    return SDL_min(FIELD_WIDTH + roster_half_width(&cast->roster, pattern), PLACE_MAX);
}

// A map's object comes when its place has scrolled as far as `x`, or at once if it is past that.
static void time_by_place(Wave *wave, int x, int scroll_speed, Report *report) {
    int ticks =
        scroll_speed ? ((wave->along - x) * SPEED_ONE + scroll_speed - 1) / scroll_speed : 0;
    wave->at = SDL_max(ticks - 1, 0);
    wave->x = wave->along - (wave->at + 1) * scroll_speed / SPEED_ONE;
    if (wave->x > x || wave->at >= LENGTH_LIMIT) {
        report_add(report, "%s: is never reached at this \"scroll_speed\"", wave->where);
        wave->at = wave->count = 0;
    }
}

static int kind_of(const Level *level, const Wave *wave, Cast *cast) {
    const Enemy *enemy = definitions_find(&level->definitions, ENEMIES, wave->enemy);
    return enemy && enemy->is.sound ? roster_kind(&cast->roster, enemy) : ROSTER_FAILED;
}

static void add_wave(Schedule *schedule, const Level *level, const Wave *wave, Cast *cast, int kind,
                     int scroll_speed) {
    Report *report = cast->roster.report;
    int pattern = cast->roles[kind].kind.pattern;
    int half_height = roster_half_height(&cast->roster, pattern);
    int beyond = beyond_the_edge(cast, kind);
    for (int member = 0; member < wave->count; member++) {
        int at = wave->at + member * wave->every;
        if (at >= schedule->length)
            return;
        int x = (wave->x == UNSET ? beyond : wave->x) + member * wave->dx;
        int y = wave->y == UNSET ? FIELD_HEIGHT / 2 : wave->y;
        int along = x + (at + 1) * scroll_speed / SPEED_ONE; // the scroll moves before waves come
        if (wave->on == FOOTING_FLOOR)
            y = landscape_floor(&level->landscape, along) - half_height;
        if (wave->on == FOOTING_CEILING)
            y = landscape_ceiling(&level->landscape, along) + half_height;
        y += member * wave->dy;
        if (!check_place(wave, member, 'x', x, report) ||
            !check_place(wave, member, 'y', y, report))
            return;

        Entrance entrance = {{.kind = (uint8_t)kind, .member = (uint8_t)member},
                             schedule->entrances.count};
        SET_WORD(entrance.spawn.at, at);
        SET_WORD(entrance.spawn.x, PLACE(x));
        SET_WORD(entrance.spawn.y, PLACE(y));
        for (int i = 0; i < SPAWN_ARGUMENTS; i++)
            entrance.spawn.arguments[i] = (uint8_t)wave->with[i];
        LIST_ADD(cast->arena, schedule->entrances) = entrance;
    }
}

static int compare(const void *first, const void *second) {
    const Entrance *a = first, *b = second;
    int apart = WORD(a->spawn.at) - WORD(b->spawn.at);
    return apart ? apart : a->order - b->order;
}

void schedule_plan(Schedule *schedule, const Level *level, Cast *cast, int scroll_speed) {
    Report *report = cast->roster.report;
    Wave *waves = arena_alloc(cast->arena, (size_t)level->waves.count * sizeof *waves);
    for (int i = 0; i < level->waves.count; i++) {
        Wave *wave = &waves[i];
        *wave = level->waves.items[i];
        int kind = wave->along == UNSET ? ROSTER_FAILED : kind_of(level, wave, cast);
        if (kind != ROSTER_FAILED)
            time_by_place(wave, wave->x == UNSET ? beyond_the_edge(cast, kind) : wave->x,
                          scroll_speed, report);
    }
    *schedule = (Schedule){.length = level->length == UNSET
                                         ? default_length(level, waves, scroll_speed, report)
                                         : level->length};
    if (schedule->length > LENGTH_LIMIT)
        return;
    for (const Wave *wave = waves; wave < waves + level->waves.count; wave++) {
        if (wave->at >= schedule->length)
            report_add(report, "%s%s %d is never reached, as the level's length is %d", wave->where,
                       wave->along == UNSET ? ".at:" : ": its tick of", wave->at, schedule->length);
        int kind = kind_of(level, wave, cast);
        if (kind != ROSTER_FAILED)
            add_wave(schedule, level, wave, cast, kind, scroll_speed);
    }
    if (schedule->entrances.count)
        qsort(schedule->entrances.items, (size_t)schedule->entrances.count, sizeof(Entrance),
              compare);
}
