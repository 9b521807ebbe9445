#include "app/play.h"

#include <SDL.h>

#include "app/audio.h"
#include "app/flow.h"
#include "app/gamepads.h"
#include "app/keys.h"
#include "app/pace.h"
#include "app/screenshot.h"
#include "window/window.h"

// Returns whether there was a command, which may have changed the picture.
static bool take_events(Flow *flow, Keys *keys, Gamepads *pads, Window *window) {
    bool commanded = false;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        window_handle(window, &event);
        Command command = keys_handle(keys, &event);
        Command from_pad = gamepads_handle(pads, &event);
        if (from_pad != COMMAND_NONE)
            command = from_pad;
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
        commanded |= command != COMMAND_NONE;
    }
    flow->by_gamepad = pads->in_use;
    return commanded;
}

static bool play(Session *session, Window *window, Audio *audio) {
    Flow flow = flow_start(session);
    Keys keys = {0};
    Gamepads pads = gamepads_start();
    Pace pace = pace_start(SDL_GetPerformanceCounter(), SDL_GetPerformanceFrequency());
    for (;;) {
        Beat beat = pace_step(&pace, SDL_GetPerformanceCounter());
        if (beat.wait_ms) {
            SDL_Delay(beat.wait_ms);
            continue;
        }
        bool commanded = take_events(&flow, &keys, &pads, window);
        for (int tick = 0; tick < beat.ticks; tick++) {
            flow_tick(&flow, keys_take_pad(&keys) | gamepads_take(&pads));
            if (!audio_follow(audio, &flow)) {
                flow_command(&flow, COMMAND_CLOSE);
                return false;
            }
        }
        if (flow_is_over(&flow))
            return flow.phase == FLOW_QUIT;
        if (commanded || beat.ticks) {
            Caption caption = flow_caption(&flow);
            session->display->draw(&caption);
        }
        WindowCanvas canvas = window_canvas(window, session->display);
        session->display->scan(beat.frame, canvas.pixels, canvas.pitch);
        if (!window_present(window, NULL, session->report)) {
            flow_command(&flow, COMMAND_CLOSE); // saves the recording
            return false;
        }
    }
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
