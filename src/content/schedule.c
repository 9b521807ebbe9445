#include "content/schedule.h"

#include <SDL_stdinc.h>
#include <stdlib.h>

enum { TAIL = 10 * TICKS_PER_SECOND }; // time for the last enemy to cross the field

static int default_length(const Level *level, Report *report) {
    int length = TAIL;
    for (int i = 0; i < level->waves.count; i++) {
        const Wave *wave = &level->waves.items[i];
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

static void add_wave(Schedule *schedule, const Level *level, const Wave *wave, Cast *cast, int kind,
                     int scroll_speed) {
    Report *report = cast->roster.report;
    int pattern = cast->roles[kind].kind.pattern;
    int half_height = roster_half_height(&cast->roster, pattern);
    int beyond = SDL_min(FIELD_WIDTH + roster_half_width(&cast->roster, pattern), PLACE_MAX);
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
    *schedule = (Schedule){.length = level->length == UNSET ? default_length(level, report)
                                                            : level->length};
    if (schedule->length > LENGTH_LIMIT)
        return;
    for (int i = 0; i < level->waves.count; i++) {
        const Wave *wave = &level->waves.items[i];
        if (wave->at >= schedule->length)
            report_add(report, "%s.at: %d is never reached, as the level's length is %d",
                       wave->where, wave->at, schedule->length);
        const Enemy *enemy = definitions_find(&level->definitions, ENEMIES, wave->enemy);
        int kind = enemy && enemy->is.sound ? roster_kind(&cast->roster, enemy) : ROSTER_FAILED;
        if (kind != ROSTER_FAILED)
            add_wave(schedule, level, wave, cast, kind, scroll_speed);
    }
    if (schedule->entrances.count)
        qsort(schedule->entrances.items, (size_t)schedule->entrances.count, sizeof(Entrance),
              compare);
}
