#include "app/play.h"

#include <SDL.h>

#include "app/loop.h"
#include "app/screenshot.h"
#include "window/window.h"

static void obey(Flow *flow, Window *window, Command command) {
    if (command == COMMAND_FULLSCREEN)
        window_toggle_fullscreen(window);
    else if (command == COMMAND_NEXT_SHADER)
        window_next_shader(window);
    else if (command == COMMAND_SCALING)
        window_toggle_scaling(window);
    else if (command == COMMAND_SCREENSHOT)
        screenshot_take(window);
    else
        flow_command(flow, command);
}

static void take_events(Loop *loop, Window *window) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        window_handle(window, &event);
        obey(&loop->flow, window, loop_hear(loop, &event));
    }
}

static bool show(const Flow *flow, Window *window, int frame) {
    const Display *display = flow->session->display;
    WindowCanvas canvas = window_canvas(window, display);
    display->scan(frame, canvas.pixels, canvas.pitch);
    return window_present(window, NULL, flow->session->report);
}

// A frame that cannot differ from the last is not presented. Ticks keep coming in every phase, so a
// window that was uncovered or resized waits for a thirtieth of a second at most.
static bool play(Session *session, Window *window, Audio *audio) {
    Loop loop = loop_start(session, audio);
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
    Session session;
    Status status = session_open(&session, &shown, report);
    if (status == STATUS_DONE) {
        Window *window = window_open(shown.display, shown.shader, shown.whole_scaling, report);
        if (!window || !play_aloud(&session, window))
            status = STATUS_FAILED;
        window_close(window);
    }
    session_close(&session);
    return status;
}
