#include "shell/look.h"

#include <SDL_assert.h>

#include "shell/lettering.h"
#include "shell/screens.h"

enum {
    WIDTH = HUD_WIDTH,
    HEIGHT = HUD_HEIGHT,
    MIDDLE = WIDTH / 2,
    ROW = 20,
    MARGIN = 26, // inside the glass
    HINT_Y = 352,
    KEYS_Y = 384,
    CHAMFER = 7,
};
#define ICE 0xFF58C8FFU
#define NIGHT 0xFF040614U
#define SHEEN 0xFF143868U
#define FLAME 0xFFFF8A20U

static const Pen amber = {HUD_SHEET_AMBER, 12, 1, 0, false},
                 steel = {HUD_SHEET_STEEL, 12, 1, 0, false},
                 faint = {HUD_SHEET_STEEL, 12, 1, 150, false},
                 small = {HUD_SHEET_SMALL, 9, 1, 0, false},
                 large = {HUD_SHEET_TITLE, 26, 1, 0, false};

static Paper paper;
static const Stage *stage;

static void print(Pen pen, int x, int y, const char *text) {
    lettering_print(paper, stage, pen, x, y, text);
}

static void centre(Pen pen, int middle, int y, const char *text) {
    print(pen, middle - lettering_width(pen, text) / 2, y, text);
}

static void tint(int x, int y, int width, uint32_t colour, int share) {
    for (uint32_t *pixel = &paper.pixels[y * paper.pitch + x], *end = pixel + width; pixel < end;
         pixel++)
        *pixel = lettering_mix(*pixel, colour, share);
}

// A line too long for the screen goes on below.
static void centre_plain(int y, uint32_t colour, const char *text) {
    int x = SDL_max(MIDDLE - (int)SDL_utf8strlen(text) * PAPER_LETTER / 2, MARGIN);
    Paper room =
        paper_part(paper, (Area){0, y, WIDTH - MARGIN, SDL_min(3 * PAPER_LINE, HEIGHT - y)});
    paper_wrap(room, x + 1, 1, PAPER_BLACK, text);
    paper_wrap(room, x, 0, colour, text);
}

static int edge_light(int at, int size, int fade) {
    return SDL_clamp(SDL_min(at, size - 1 - at) * 256 / fade, 0, 256);
}

// The game's picture in the middle, at a whole multiple, and `light` 256ths as bright. With
// `field_only`, the HUD is left out and the edges fade to black.
static void paint_game(const Display *display, int frame, int light, bool field_only) {
    static uint32_t scanned[WIDTH * HEIGHT];
    int times = WIDTH / display->width;
    SDL_assert_release(display->width * display->height <= WIDTH * HEIGHT);
    display->scan(frame, scanned, display->width);
    int width = field_only ? HUD_FIELD_WIDTH : display->width * times;
    int height = field_only ? HUD_FIELD_HEIGHT : SDL_min(display->height * times, HEIGHT);
    int across[WIDTH];
    for (int x = 0; x < width; x++)
        across[x] = field_only ? edge_light(x, width, 72) : 256;
    paper_fill(paper, (Area){0, 0, WIDTH, HEIGHT}, PAPER_BLACK);
    for (int y = 0; y < height; y++) {
        const uint32_t *from = &scanned[y / times * display->width];
        uint32_t *to =
            &paper.pixels[(y + (HEIGHT - height) / 2) * paper.pitch + (WIDTH - width) / 2];
        int share = field_only ? light * edge_light(y, height, 48) >> 8 : light;
        for (int x = 0; x < width; x++)
            to[x] = lettering_mix(0, from[x >> (times - 1)], share * across[x] >> 8);
    }
}

static void paint_glass(Area area) {
    for (int y = 0; y < area.height; y++) {
        int depth = SDL_min(y, area.height - 1 - y), cut = SDL_max(CHAMFER - depth, 0);
        int x = area.x + cut, width = area.width - 2 * cut;
        int sheen = SDL_max(70 - y, 0) + SDL_max(120 - depth * 16, 0);
        tint(x, area.y + y, width, depth ? lettering_mix(NIGHT, SHEEN, sheen) : ICE,
             depth ? 216 : 256);
        tint(x, area.y + y, 1, ICE, SDL_max(256 - depth * 5, 90));
        tint(x + width - 1, area.y + y, 1, ICE, SDL_max(256 - depth * 5, 90));
    }
}

// It points right for a `way` of 1, or down if it is `upright`.
static void paint_arrow(int x, int y, int way, bool upright, uint32_t colour) {
    for (int n = 0; n < 5; n++)
        paper_fill(paper,
                   upright ? (Area){x - 4 + n, y + n * way, 9 - 2 * n, 1}
                           : (Area){x + n * way, y - 4 + n, 1, 9 - 2 * n},
                   colour);
}

static void paint_cursor(int x, int y, int width) {
    for (int step = 0; step < width; step += 2) {
        int share = 150 - 120 * step / width;
        for (int down = 0; down < ROW - 1; down++) {
            bool rim = down == 0 || down == ROW - 2;
            tint(x + step, y + down, 2, rim ? FLAME : 0x902808, rim ? share + 60 : share);
        }
    }
    paint_arrow(x + 7, y + ROW / 2 - 1, 1, false, PAPER_AMBER);
}

static void paint_gauge(int x, int y, const MenuRow *row) {
    for (int bar = 0; bar < row->gauge; bar++)
        for (int down = 0; down < 11; down++)
            tint(x + bar * 12 + 3 - down / 3, y + 2 + down, 9,
                 bar < row->filled ? lettering_mix(0xFFFFFF, ICE, SDL_min(down * 50, 256))
                                   : PAPER_RULE,
                 256);
}

static void paint_row(const MenuRow *row, Area area, bool here) {
    Pen pen = row->dim ? faint : here || row->lit ? amber : steel;
    int y = area.y + 2, right = area.x + area.width - MARGIN - (row->arrows ? 10 : 0);
    if (here)
        paint_cursor(area.x + 4, area.y, area.width - 8);
    int width = row->gauge ? row->gauge * 12 : lettering_width(pen, row->value);
    int left = *row->second ? right - 96 - 11 * pen.pitch : right - width;
    Paper label = paper_part(paper, (Area){0, 0, SDL_max(left - 6, 0), HEIGHT});
    lettering_print(label, stage, pen, area.x + MARGIN, y, row->label);
    if (row->gauge)
        paint_gauge(left, y, row);
    else
        print(pen, left, y, row->value);
    print(pen, right - 84, y, row->second);
    if (row->arrows && here) {
        paint_arrow(left - 8, y + 7, -1, false, ICE);
        paint_arrow(right + 6, y + 7, 1, false, ICE);
    }
}

static int height_of(const Menu *menu) {
    return SDL_min(menu->count, MENU_ROWS) * ROW + 20;
}

static void paint_rows(const Menu *menu, Area area) {
    paint_glass(area);
    for (int n = 0; n < SDL_min(menu->count, MENU_ROWS); n++)
        paint_row(&menu->rows[n], (Area){area.x, area.y + 11 + n * ROW, area.width, ROW},
                  menu->top + n == menu->cursor);
    if (menu->top)
        paint_arrow(area.x + area.width / 2, area.y + 8, -1, true, ICE);
    if (menu->top + MENU_ROWS < menu->count)
        paint_arrow(area.x + area.width / 2, area.y + area.height - 8, 1, true, ICE);
}

static void paint_list(const Menu *menu) {
    int width = 300, height = height_of(menu);
    for (int n = 0; n < SDL_min(menu->count, MENU_ROWS); n++)
        if (*menu->rows[n].value)
            width = menu->look == LOOK_WIDE ? 560 : 460;
    width = menu->look == LOOK_WIDE ? 560 : width;
    int top = 62 + (MENU_ROWS * ROW + 20 - height) / 2;
    centre(large, MIDDLE - 5, top - 46, menu->heading);
    paint_rows(menu, (Area){MIDDLE - width / 2, top, width, height});
}

// Four are lit, and the fifth is only an outline.
static void paint_emblem(int middle, int y) {
    for (int n = 0; n < 5; n++) {
        Area bar = {middle - 131 + n * 54, y, 46, 10};
        for (int down = 0; n < 4 && down < bar.height; down++)
            tint(bar.x, y + down, bar.width, lettering_mix(0xE0F8FF, 0x1880E0, down * 28), 256);
        if (n == 4)
            paper_frame(paper, bar, 2, PAPER_RED);
    }
}

static void paint_title(const Menu *menu) {
    enum { LOGO = 206, TOP = 96 };
    Pen ice = large, flame;
    ice.times = 2;
    flame = ice;
    flame.fiery = true;
    centre(ice, LOGO + 4, TOP, "FIFTH");
    centre(flame, LOGO - 10, TOP + 68, "SPRITE");
    paint_emblem(LOGO - 4, TOP + 150);
    char name[MENU_TEXT];
    SDL_utf8strlcpy(name, menu->heading, 31);
    centre(amber, LOGO - 4, TOP + 174, name);
    paint_rows(menu, (Area){410, 186 - height_of(menu) / 2, 196, height_of(menu)});
}

static void paint_name(const Menu *menu, int cursor) {
    enum { TOP = 130, PITCH = 48 };
    centre(large, MIDDLE - 5, TOP - 46, menu->heading);
    paint_glass((Area){MIDDLE - 180, TOP, 360, 140});
    centre(steel, MIDDLE, TOP + 16, menu->rows[0].label);
    for (int n = 0; n < PLAYER_LETTERS; n++) {
        int x = MIDDLE + (2 * n + 1 - PLAYER_LETTERS) * PITCH / 2;
        Pen pen = large;
        pen.fiery = n == cursor;
        print(pen, x - 18, TOP + 62, (char[]){menu->rows[0].value[n], '\0'});
        paper_fill(paper, (Area){x - 19, TOP + 102, 38, 2}, n == cursor ? FLAME : PAPER_RULE);
        if (n == cursor) {
            paint_arrow(x, TOP + 54, -1, true, ICE);
            paint_arrow(x, TOP + 112, 1, true, ICE);
        }
    }
}

static void paint_stars(int age) {
    paper_fill(paper, (Area){0, 0, WIDTH, HEIGHT}, PAPER_BLACK);
    for (int y = 0; y < 200; y++)
        tint(0, y + 16, WIDTH, SHEEN, edge_light(y, 200, 100) * edge_light(y, 200, 100) / 400);
    uint32_t dice = 5;
    for (int star = 0; star < 140; star++) {
        dice = dice * 1664525 + 1013904223;
        int speed = 1 + star % 4, room = WIDTH - 8;
        int x = room - 1 - (int)(((dice >> 8) + (uint32_t)(age * speed)) % (uint32_t)room);
        int y = (int)(dice >> 20) % HEIGHT; // among the words, a streak would read as a dash
        tint(x, y, y < 190 ? speed * 2 - 1 : 1, PAPER_INK, 30 + speed * (y < 190 ? 35 : 15));
    }
}

// What is not `seen`, in 256ths, is a ghost on every other line.
static void paint_ship(int middle, int level, int seen) {
    const Picture *ship = &stage->art.patterns[SHIP.pattern].pc98;
    if (!ship->pixels || ship->width > 64 || ship->height > 64) // a mod's may be anything
        return;
    for (int y = 0; y < 2 * ship->height; y++) {
        for (int x = 0; x < 2 * ship->width; x++) {
            uint8_t ink = lettering_doubled(ship, x, y);
            int across = middle - ship->width + x, down = level - ship->height + y;
            if (ink == PICTURE_CLEAR)
                continue;
            tint(across, down, 1, PAPER_RED, y % 2 ? 0 : 190);
            tint(across, down, 1, stage->art.palette.rgb[ink], seen);
        }
    }
}

static void paint_story(const Menu *menu, int age) {
    paint_stars(age);
    int reveal = SDL_clamp((age - (menu->count - 2) * SCREEN_LINE_TICKS) * 6, 0, 256);
    for (int n = 0; n < 5; n++)
        paint_ship(MIDDLE + (2 - n) * 116, 116 + (int)(4 * SDL_sin(age / 14.0 + n)),
                   n < 4                       ? 256
                   : menu->look == LOOK_ENDING ? reveal
                                               : 0);
    for (int n = 0; n < menu->count; n++) {
        Pen pen = n == menu->count - 1 ? amber : steel;
        pen.shade = 256 - SDL_clamp((age - n * SCREEN_LINE_TICKS) * 14, 0, 256);
        centre(pen, MIDDLE, 208 + n * 28, menu->rows[n].label);
    }
}

static void paint_keys(const Shell *shell) {
    bool pad = shell->loop.flow.by_gamepad;
    const char *keys = pad ? "SOUTH CHOOSES - EAST GOES BACK" : "ENTER CHOOSES - ESC GOES BACK";
    if (shell->menu.look == LOOK_TITLE)
        keys = pad ? "SOUTH CHOOSES - NORTH CHANGES THE DISPLAY"
                   : "ENTER CHOOSES - TAB CHANGES THE DISPLAY";
    else if (shell->menu.look == LOOK_NAME)
        keys = "";
    else if (shell->menu.look >= LOOK_OPENING)
        keys = pad ? "SOUTH GOES ON" : "ENTER GOES ON";
    Pen pen = small;
    pen.shade = 110;
    centre(pen, MIDDLE, KEYS_Y, keys);
}

// The MSX's picture is too coarse for the menus, which then have a display of their own.
const Display *look_display(const Shell *shell) {
    static struct { Display own; } wider[DISPLAY_COUNT]; // the window tells them apart by address
    const Display *display = shell->loop.flow.session->display;
    if (display->width == WIDTH)
        return display;
    Display *own = &wider[shell->settings->now.values[SETTING_DISPLAY]].own;
    *own = (Display){.name = display->name,
                     .width = WIDTH,
                     .height = HEIGHT,
                     .pixel_width = 1,
                     .pixel_height = 1};
    return own;
}

void look_paint(const Shell *shell, int frame, WindowCanvas canvas) {
    const Session *session = shell->loop.flow.session;
    const Menu *menu = &shell->menu;
    paper = (Paper){canvas.pixels, canvas.pitch, WIDTH, HEIGHT, 1};
    stage = &session->stage;
    bool in_place = shell_is_on(shell, screen_pause); // so that the player can see where to resume
    if (menu->look >= LOOK_OPENING)
        paint_story(menu, shell->age);
    else
        paint_game(session->display, frame, menu->look == LOOK_TITLE ? 230 : 120, !in_place);
    for (int y = HINT_Y - 16; y < HEIGHT && menu->look < LOOK_OPENING; y++)
        tint(0, y, WIDTH, PAPER_BLACK, SDL_min((y - HINT_Y + 16) * 13, 215));
    if (menu->look == LOOK_TITLE)
        paint_title(menu);
    else if (menu->look == LOOK_NAME)
        paint_name(menu, shell->letter);
    else if (menu->look < LOOK_TITLE)
        paint_list(menu);
    centre_plain(HINT_Y + 4, *shell->news ? PAPER_AMBER : PAPER_INK, menu->hint);
    paint_keys(shell);
}
