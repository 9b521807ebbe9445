#include "panel/panel.h"

#include <string.h>

#include "core/state.h"

enum { BAR = 36, TEXT_DROP = 10, REPEAT_DELAY = 10, REPEAT_PERIOD = 3 };

static int width_of(const char *text) {
    return (int)strlen(text) * PANEL_LETTER;
}

Paper panel_begin(uint32_t *pixels, int pitch, const char *const *tabs, int tab, const char *corner,
                  const char *keys) {
    Paper paper = {
        .pitch = pitch, .width = PANEL_WIDTH, .height = PANEL_HEIGHT, .type = PANEL_TYPE};
    paper.pixels = pixels;
    paper_fill(paper, (Area){0, 0, PANEL_WIDTH, BAR}, PAPER_WELL);
    paper_fill(paper, (Area){0, BAR, PANEL_WIDTH, PANEL_HEIGHT - 2 * BAR}, PAPER_GROUND);
    paper_fill(paper, (Area){0, PANEL_HEIGHT - BAR, PANEL_WIDTH, BAR}, PAPER_WELL);
    for (int n = 0, x = 0; tabs[n]; n++) {
        if (n == tab)
            paper_fill(paper, (Area){x, 0, width_of(tabs[n]) + 2 * PANEL_GAP, BAR}, PAPER_AMBER);
        x = paper_print(paper, x + PANEL_GAP, TEXT_DROP, n == tab ? PAPER_BLACK : PAPER_DIM, "%s",
                        tabs[n]) +
            PANEL_GAP;
    }
    paper_print(paper, PANEL_WIDTH - PANEL_GAP - width_of(corner), TEXT_DROP, PAPER_INK, "%s",
                corner);
    paper_print(paper, PANEL_GAP, PANEL_HEIGHT - BAR + TEXT_DROP, PAPER_DIM, "%s", keys);
    return paper_part(paper, (Area){PANEL_GAP, BAR + PANEL_GAP, PANEL_WIDTH - 2 * PANEL_GAP,
                                    PANEL_HEIGHT - 2 * BAR - PANEL_GAP});
}

uint8_t panel_pushes(PanelKeys *keys, uint8_t pad) {
    pad &= PAD_UP | PAD_DOWN | PAD_LEFT | PAD_RIGHT;
    uint8_t pressed = pad & (uint8_t)~keys->held;
    keys->ticks = pad == keys->held ? keys->ticks + 1 : 0;
    keys->held = pad;
    return keys->ticks >= REPEAT_DELAY && keys->ticks % REPEAT_PERIOD == 0 ? pad : pressed;
}

int panel_move(int at, int by, int count) {
    return count ? ((at + by) % count + count) % count : 0;
}
