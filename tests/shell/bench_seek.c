// How long it takes to reach any tick of each stage, as the autopilot plays it.
#include <time.h>

#include "app/session.h"

int main(void) {
    Report report = {0};
    Session session;
    Setup setup = {.base = DATA_DIR,
                   .level = 1,
                   .start.difficulty = NORMAL,
                   .autopilot = true,
                   .remembers = true};
    bool good = session_open(&session, &setup, &report) == STATUS_DONE;
    for (int level = 1; good && level <= mod_level_count(session.mod); level++) {
        good = session_start(&session, level, &setup.start);
        while (good && session_is_running(&session))
            good = session_tick(&session, (Input){0});
        clock_t worst = 0;
        for (uint32_t tick = 0; good && tick <= session.history.last; tick++) {
            clock_t began = clock();
            session_seek(&session, tick);
            clock_t taken = clock() - began;
            worst = taken > worst ? taken : worst;
        }
        printf("stage %d: the slowest of %u seeks took %.2f ms of CPU\n", level,
               (unsigned)session.history.last + 1, 1000.0 * (double)worst / CLOCKS_PER_SEC);
    }
    if (report.text)
        fputs(report.text, stderr);
    session_close(&session);
    report_free(&report);
    return !good;
}
