#include "app/play.h"

#include <SDL.h>

#include "app/loop.h"
#include "app/screenshot.h"
#include "app/workshop.h"
#include "window/window.h"

// Returns a line to show, or NULL if the command is not the window's.
static const char *command_window(Window *window, Command command) {
    switch (command) {
    case COMMAND_FULLSCREEN:
        return window_toggle_fullscreen(window);
    case COMMAND_NEXT_SHADER:
        return window_next_shader(window);
    case COMMAND_SCALING:
        return window_toggle_scaling(window);
    case COMMAND_SCREENSHOT:
        return screenshot_take(window);
    default:
        return NULL;
    }
}

static void take_events(Loop *loop, Window *window) {
    Flow *flow = &loop->flow;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        window_handle(window, &event);
        Command command = loop_hear(loop, &event);
        const char *news = command_window(window, command);
        if (news)
            notice_tell(&flow->notice, "%s", news);
        else if (command == COMMAND_NEXT_MOD)
            workshop_next_mod(flow);
        else
            flow_command(flow, command);
        if (event.type == SDL_DROPFILE) {
            workshop_drop(flow, event.drop.file);
            loop->stale = true;
        }
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT)
            SDL_free(event.drop.file);
    }
    const char *trouble = window_take_notice(window);
    if (trouble)
        notice_tell(&flow->notice, "%s", trouble);
}

static bool show(const Flow *flow, Window *window, int frame) {
    const Display *display = flow->session->display;
    WindowCanvas canvas = window_canvas(window, display);
    display->scan(frame, canvas.pixels, canvas.pitch);
    Paper notice = notice_paint(&flow->notice);
    WindowOverlay overlay = {notice.pixels, notice.width, notice.height};
    return window_present(window, notice.height ? &overlay : NULL, flow->session->report);
}

static bool play(Session *session, Window *window, Audio *audio) {
    Loop loop = loop_start(session, audio);
    workshop_greet(&loop.flow);
    Pace pace = pace_start(SDL_GetPerformanceCounter(), SDL_GetPerformanceFrequency());
    while (!flow_is_over(&loop.flow)) {
        int rate = loop_rate(&loop, window_refresh_rate(window));
        Beat beat = pace_step(&pace, SDL_GetPerformanceCounter(), rate);
        if (beat.wait_ms) {
            SDL_Delay(beat.wait_ms);
            continue;
        }
        take_events(&loop, window);
        if (loop_advance(&loop, beat) && !show(&loop.flow, window, beat.frame)) {
            flow_command(&loop.flow, COMMAND_CLOSE); // saves the recording
            return false;
        }
    }
    return loop.flow.phase == FLOW_QUIT;
}

static bool play_aloud(Session *session, Window *window) {
    Audio audio;
    audio_open(&audio);
    bool played = play(session, window, &audio);
    audio_close(&audio);
    return played;
}

Status play_run(const Setup *setup, Report *report) {
    Setup shown = *setup;
    if (!shown.display)
        shown.display = displays[0];
    workshop_open();
    Session session;
    Status status = session_open(&session, &shown, report);
    if (status == STATUS_DONE) {
        Window *window = window_open(shown.display, shown.shader, shown.whole_scaling, report);
        if (!window || !play_aloud(&session, window))
            status = STATUS_FAILED;
        window_close(window);
    }
    session_close(&session);
    workshop_close();
    return status;
}
