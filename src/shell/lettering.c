#include "shell/lettering.h"

#include <SDL_stdinc.h>

uint32_t lettering_mix(uint32_t under, uint32_t over, int share) {
    uint32_t a = (uint32_t)share, b = 256 - a;
    return PAPER_BLACK | (((over & 0xFF00FF) * a + (under & 0xFF00FF) * b) >> 8 & 0xFF00FF) |
           (((over & 0xFF00) * a + (under & 0xFF00) * b) >> 8 & 0xFF00);
}

static uint8_t ink_at(const Picture *picture, int x, int y) {
    bool inside = x >= 0 && y >= 0 && x < picture->width && y < picture->height;
    return inside ? picture->pixels[y * picture->width + x] : PICTURE_CLEAR;
}

uint8_t lettering_doubled(const Picture *picture, int x, int y) {
    int across = x & 1 ? 1 : -1, down = y & 1 ? 1 : -1;
    x /= 2;
    y /= 2;
    uint8_t beside = ink_at(picture, x + across, y);
    bool slope = beside == ink_at(picture, x, y + down) &&
                 beside != ink_at(picture, x - across, y) && beside != ink_at(picture, x, y - down);
    return slope ? beside : ink_at(picture, x, y);
}

int lettering_width(Pen pen, const char *text) {
    return (int)SDL_utf8strlen(text) * pen.pitch * pen.times;
}

static void put(Paper paper, const Stage *stage, Pen pen, int left, int top, int cell) {
    HudCells cells = hud_cells(&stage->hud, pen.sheet);
    int width = cells.row.width / cells.count * pen.times;
    for (int y = SDL_max(-top, 0); y < SDL_min(cells.row.height * pen.times, paper.height - top);
         y++) {
        for (int x = SDL_max(-left, 0); x < SDL_min(width, paper.width - left); x++) {
            uint8_t ink =
                (pen.times == 2 ? lettering_doubled : ink_at)(&cells.row, cell * width + x, y);
            if (ink == PICTURE_CLEAR)
                continue;
            uint32_t rgb = stage->art.palette.rgb[ink];
            if (pen.fiery)
                rgb = (rgb & 0xFF) << 16 | (rgb & 0xFF00) | rgb >> 16;
            uint32_t *pixel = &paper.pixels[(top + y) * paper.pitch + left + x];
            *pixel = lettering_mix(*pixel, rgb, 256 - pen.shade);
        }
    }
}

void lettering_print(Paper paper, const Stage *stage, Pen pen, int x, int y, const char *text) {
    paper.type = 2;
    for (; *text; text++) {
        if ((*text & 0xC0) == 0x80) // the rest of a character
            continue;
        int cell = hud_cell_of((char)SDL_toupper((unsigned char)*text));
        if (cell >= 0)
            put(paper, stage, pen, x, y, cell);
        else
            paper_print(paper, x, y, pen.sheet == HUD_SHEET_AMBER ? PAPER_AMBER : PAPER_DIM, "%c",
                        *text);
        x += pen.pitch * pen.times;
    }
}
