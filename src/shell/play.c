#include "shell/play.h"

#include <SDL.h>

#include "app/workshop.h"
#include "shell/look.h"
#include "shell/timeline.h"

bool play_advance(Shell *shell, Beat beat) {
    for (SDL_Event event; !shell->closing && SDL_PollEvent(&event);) {
        window_handle(shell->window, &event);
        shell_hear(shell, &event);
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT)
            SDL_free(event.drop.file);
    }
    const char *trouble = window_take_notice(shell->window);
    if (trouble)
        notice_tell(&shell->loop.flow.notice, "%s", trouble);
    return shell_advance(shell, beat);
}

bool play_show(const Shell *shell, int frame) {
    const Flow *flow = &shell->loop.flow;
    const Display *display = flow->session->display;
    bool in_menu = shell->depth && !shell_is_attracting(shell);
    WindowCanvas canvas = window_canvas(shell->window, in_menu ? look_display(shell) : display);
    if (in_menu)
        look_paint(shell, frame, canvas);
    else
        display->scan(frame, canvas.pixels, canvas.pitch);
    Paper strip = notice_paint(&flow->notice);
    if (!strip.height && !in_menu)
        strip = timeline_paint(flow);
    WindowOverlay overlay = {strip.pixels, strip.width, strip.height};
    return window_present(shell->window, strip.height ? &overlay : NULL, flow->session->report);
}

// A slower game has a slower clock. A display that glides gets as many frames as before.
static bool play(Shell *shell) {
    uint64_t real = SDL_GetPerformanceCounter(), clock = 0;
    Pace pace = pace_start(clock, SDL_GetPerformanceFrequency());
    while (!shell->closing) {
        int speed = shell_speed(shell), monitor = window_refresh_rate(shell->window);
        uint64_t now = SDL_GetPerformanceCounter();
        clock += (now - real) * (uint64_t)speed / 100;
        real = now;
        Beat beat = pace_step(&pace, clock, loop_rate(&shell->loop, monitor * 100 / speed));
        if (beat.wait_ms) {
            SDL_Delay(beat.wait_ms * 100 / (uint32_t)speed);
            continue;
        }
        if (play_advance(shell, beat) && !play_show(shell, beat.frame)) {
            shell_command(shell, COMMAND_CLOSE); // saves the recording
            return false;
        }
    }
    return shell->loop.flow.phase == FLOW_QUIT;
}

static bool play_aloud(Session *session, Window *window, Settings *settings, Report *troubles) {
    Audio audio;
    Shell shell;
    audio_open(&audio);
    shell_open(&shell, session, window, &audio, settings, troubles);
    bool played = play(&shell);
    shell_close(&shell);
    audio_close(&audio);
    return played;
}

Status play_run(const Setup *given, Report *report) {
    Settings settings;
    Report troubles = {0};
    Setup setup = shell_prepare(&settings, given, &troubles);
    workshop_open();
    Session session;
    Status status = session_open(&session, &setup, report);
    if (status == STATUS_DONE) {
        Window *window = window_open(setup.display, setup.shader, setup.whole_scaling, report);
        if (!window || !play_aloud(&session, window, &settings, &troubles))
            status = STATUS_FAILED;
        window_close(window);
    }
    session_close(&session);
    workshop_close();
    settings_close(&settings);
    report_take(report, &troubles);
    return status;
}
