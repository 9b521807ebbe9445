#include "panel/desk.h"

#include <stdlib.h>
#include <string.h>

#include "panel/font.h"

Session session;
Flow flow;
static Report report;
static uint32_t pixels[PANEL_WIDTH * PANEL_HEIGHT];

void desk_open(Setup setup) {
    static char mod[4096];
    snprintf(mod, sizeof mod, "%s", scratch_path(setup.mod ? setup.mod : ""));
    setenv("XDG_DATA_HOME", scratch_path("home"), 1);
    setup.base = DATA_DIR;
    setup.mod = setup.mod ? mod : NULL;
    setup.level += !setup.level;
    setup.start.difficulty = NORMAL;
    setup.display = &display_pc98;
    workshop_open();
    ck_assert_msg(session_open(&session, &setup, &report) == STATUS_DONE, "%s", report.text);
    flow = flow_start(&session);
}

void desk_close(void) {
    session_close(&session);
    session = (Session){0};
    workshop_close();
    report_free(&report);
}

void desk_run(int ticks, Buttons buttons) {
    while (ticks--) {
        workshop_tick(&flow);
        flow_tick(&flow, buttons);
    }
}

void desk_push(uint8_t pad) {
    desk_run(1, 0);
    desk_run(1, pad);
    desk_run(1, 0);
}

static void look(void) {
    Caption caption = flow_caption(&flow);
    session.display->draw(&caption);
    session.display->scan(0, pixels, PANEL_WIDTH);
}

int desk_count(uint32_t colour) {
    look();
    int count = 0;
    for (int n = 0; n < PANEL_WIDTH * PANEL_HEIGHT; n++)
        count += pixels[n] == colour;
    return count;
}

static bool says_at(const uint32_t *corner, const char *text) {
    uint32_t inks[2] = {0};
    for (; *text; text++, corner += PANEL_LETTER) {
        for (int dot = 0; dot < FONT_WIDTH * FONT_HEIGHT; dot++) {
            int x = dot % FONT_WIDTH, y = dot / FONT_WIDTH;
            uint32_t *ink = &inks[font_dot((unsigned char)*text, x, y)];
            uint32_t seen = corner[(y * PANEL_WIDTH + x) * PANEL_TYPE];
            *ink = *ink ? *ink : seen;
            if (seen != *ink || inks[0] == inks[1])
                return false;
        }
    }
    return true;
}

bool desk_says(const char *text) {
    look();
    for (int y = 0; y + FONT_HEIGHT * PANEL_TYPE <= PANEL_HEIGHT; y += PANEL_TYPE)
        for (int x = 0; x + (int)strlen(text) * PANEL_LETTER <= PANEL_WIDTH; x += PANEL_TYPE)
            if (says_at(&pixels[y * PANEL_WIDTH + x], text))
                return true;
    return false;
}
