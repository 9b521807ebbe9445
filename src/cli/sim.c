#include "cli/sim.h"

#include <stdlib.h>

#include "app/file.h"
#include "app/screenshot.h"
#include "cli/trace.h"
#include "core/readout.h"

static void draw(const Display *display) {
    display->draw(&(Caption){.top_score = readout_score()});
}

// Both of a tick's video frames, as the window does.
static void scan(const Display *display, SDL_Surface *picture) {
    for (int frame = 0; frame < 2; frame++)
        display->scan(frame, picture->pixels, picture->pitch / (int)sizeof(uint32_t));
}

static bool simulate(Session *session, const Options *options, SDL_Surface *picture) {
    Trace trace = {.stage = &session->stage};
    bool sound = true;
    while (sound && session_is_running(session) && readout_tick() < options->ticks) {
        sound = session_tick(session, (Input){options->hold, options->setup.weapon});
        if (picture) // a display's effects come from the ticks that it has seen
            draw(session->display);
        if (options->trace) {
            trace_print_tick(&trace);
            sound = sound && !ferror(stdout);
        }
    }
    trace_free(&trace);
    return fflush(stdout) == 0 && sound;
}

static bool write_files(Session *session, const Options *options, SDL_Surface *picture) {
    // One file's failure does not cost the others.
    bool written = session_save(session);
    if (options->dump_state)
        written &= file_write(options->dump_state, &state, sizeof state, session->report);
    if (picture && options->screenshot) {
        draw(session->display);
        scan(session->display, picture);
        written &= screenshot_write(picture, options->screenshot, session->report);
    }
    return written;
}

static bool run(Session *session, const Options *options) {
    Report *report = session->report;
    if ((options->dump_state && !file_check_writable(options->dump_state, report)) ||
        (options->screenshot && !file_check_writable(options->screenshot, report)))
        return false;
    SDL_Surface *picture = NULL;
    const Display *display = session->display;
    if (display) {
        picture = SDL_CreateRGBSurfaceWithFormat(0, display->width, display->height, 32,
                                                 SDL_PIXELFORMAT_ARGB8888);
        if (!picture) {
            report_add(report, "cannot make the picture: %s", SDL_GetError());
            return false;
        }
    }
    bool done = simulate(session, options, picture) && write_files(session, options, picture);
    SDL_FreeSurface(picture);
    if (done)
        trace_print_result(session);
    return done;
}

Status sim_run(const Options *options, Report *report) {
    Setup setup = options->setup;
    if (options->screenshot && !setup.display)
        setup.display = displays[0];
    Session session;
    Status status = session_open(&session, &setup, report);
    if (status == STATUS_DONE && !run(&session, options))
        status = STATUS_FAILED;
    session_close(&session);
    return status;
}
