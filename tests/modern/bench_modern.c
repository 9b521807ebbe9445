// CPU time for a frame of the modern display, over each whole stage. The ship cannot be hurt, and
// goes through the specials at full power.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "app/ahead.h"

enum { TICK_LIMIT = 9000, SAMPLE_TICKS = 5, WEAPON_TICKS = 150 };

static uint32_t screen[400][640];

static double milliseconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void time_stage(Session *session) {
    static double costs[TICK_LIMIT / SAMPLE_TICKS];
    double start = milliseconds();
    session_show(session, &display_modern);
    double opening = milliseconds() - start, sum = 0;
    Flow flow = {.session = session, .phase = FLOW_PLAYING};
    int count = 0;
    for (int tick = 0; tick < TICK_LIMIT && session_is_running(session); tick++) {
        uint8_t pad = PAD_FIRE | (tick % 60 < 10 ? PAD_UP : tick % 30 < 10 ? PAD_DOWN : 0);
        state.player.shield = state.rules.shield;
        state.player.energy = state.rules.energy;
        picker_choose(WEAPON_CHOICE(1 + tick / WEAPON_TICKS % SPECIALS, POWERS));
        picker_step(pad, 0);
        game_tick(pad, picker.choice);
        start = milliseconds();
        display_modern.draw(&(Caption){0});
        if (tick % SAMPLE_TICKS)
            continue;
        ahead_show(&(Ahead){0}, &flow, pad, 0.5F);
        display_modern.scan(0, screen[0], display_modern.width);
        sum += costs[count++] = milliseconds() - start;
    }
    qsort(costs, (size_t)count, sizeof *costs, ascending);
    printf("%-20s%8.2f%8.2f%8.2f%8.0f\n", session->stage.name, sum / count, costs[count * 99 / 100],
           costs[count - 1], opening);
}

int main(void) {
    Setup setup = {.base = DATA_DIR, .level = 1, .display = &display_modern};
    setup.start.difficulty = NORMAL;
    SET_WORD(setup.start.weapons, WEAPONS_ALL);
    Report report = {0};
    Session session;
    bool sound = session_open(&session, &setup, &report) == STATUS_DONE;
    printf("%-20s%8s%8s%8s%8s\n", "Milliseconds", "mean", "99%", "worst", "opening");
    for (int level = 1; sound && level <= mod_level_count(session.mod); level++) {
        sound = session_start(&session, level, &setup.start);
        if (sound)
            time_stage(&session);
    }
    fputs(report.text ? report.text : "", stderr);
    session_close(&session);
    report_free(&report);
    return !sound;
}
