#include "shell/timeline.h"

#include "app/controls.h"
#include "core/readout.h"

enum { WIDTH = 640, MARGIN = 4, BAR_X = 64, BAR_WIDTH = 400, LINE = PAPER_LINE + 2 };

static int print_time(Paper paper, int x, uint32_t colour, uint32_t tick) {
    unsigned seconds = tick / TICKS_PER_SECOND;
    return paper_print(paper, x, MARGIN, colour, "%u:%02u ", seconds / 60, seconds % 60);
}

static void print_keys(Paper paper, const Flow *flow) {
    Device device = flow->by_gamepad;
    bool paused = flow->phase == FLOW_PAUSED;
    paper_print(paper, MARGIN, MARGIN + LINE, PAPER_DIM,
                "%s %s   Left, right %s   %s, %s jump   %s display   %s takes over",
                controls_label_of(device, ACTION_FIRE).text, paused ? "plays" : "pauses",
                paused ? "step" : "wind", controls_label_of(device, ACTION_PREVIOUS).text,
                controls_label_of(device, ACTION_NEXT).text, flow->by_gamepad ? "NORTH" : "TAB",
                controls_label_of(device, ACTION_SWAP).text);
}

Paper timeline_paint(const Flow *flow) {
    static uint32_t pixels[WIDTH * (2 * LINE + MARGIN)];
    const Session *session = flow->session;
    bool replay = session->setup.replay;
    Paper paper = {pixels, WIDTH, WIDTH, 0, 1};
    bool wanted =
        replay ? flow->bar_ticks || flow->phase == FLOW_PAUSED : flow->winding || flow->demo;
    if (flow->behind || !wanted)
        return paper;
    paper.height = (1 + replay) * LINE + MARGIN;
    paper_fill(paper, (Area){0, 0, WIDTH, paper.height}, 0xD010121EU);
    if (flow->demo) {
        paper_print(paper, MARGIN, MARGIN, PAPER_AMBER, "DEMO");
        paper_print(paper, BAR_X, MARGIN, PAPER_INK,
                    "%s changes the display. Press anything else to play.",
                    flow->by_gamepad ? "North" : "Tab");
        return paper;
    }
    uint32_t tick = readout_tick(), first = session->history.first;
    uint32_t last = replay ? session->playback.ticks : session->history.last;
    int done = (int)((tick - first) * BAR_WIDTH / SDL_max(last - first, 1));
    paper_print(paper, MARGIN, MARGIN, PAPER_AMBER, "%s", replay ? "REPLAY" : "REWIND");
    paper_fill(paper, (Area){BAR_X, MARGIN + 2, BAR_WIDTH, 3}, PAPER_RULE);
    paper_fill(paper, (Area){BAR_X, MARGIN + 2, done, 3}, PAPER_BLUE);
    paper_fill(paper, (Area){BAR_X + done - 1, MARGIN - 1, 3, 9}, PAPER_INK);
    int x = print_time(paper, BAR_X + BAR_WIDTH + 12, PAPER_INK, tick);
    x = print_time(paper, paper_print(paper, x, MARGIN, PAPER_DIM, "/ "), PAPER_DIM, last);
    if (replay) {
        paper_print(paper, x, MARGIN, PAPER_DIM, " tick %u", (unsigned)tick);
        print_keys(paper, flow);
    }
    return paper;
}
