#include "panel/gallery.h"

#include <SDL_stdinc.h>

#include "core/state.h"

enum { ENEMIES_PAGE, SPRITES_PAGE, TUNES_PAGE, PAGES };
enum {
    COLUMNS = 6,
    ROWS = 4,
    CARD_WIDTH = 208,
    CARD_HEIGHT = 124,
    DETAIL_TOP = ROWS * CARD_HEIGHT + 8,
    FRAME_TICKS = 6
};

typedef struct {
    bool tried, loaded;
    Drawing strip;
    Palette palette;
} Specimen;

static struct {
    const Mod *mod;
    Catalogue catalogue;
    Specimen *specimens; // by sprite, each loaded when it is first seen
    int page, cursors[PAGES], ticks;
    PanelKeys keys;
} now;

static const Exhibits *exhibits(void) {
    return now.page == ENEMIES_PAGE   ? &now.catalogue.enemies
           : now.page == SPRITES_PAGE ? &now.catalogue.sprites
                                      : &now.catalogue.tunes;
}

static int cursor(void) {
    return SDL_min(now.cursors[now.page], exhibits()->count - 1);
}

static const Exhibit *chosen_on(int page) {
    return page == now.page && cursor() >= 0 ? &exhibits()->items[cursor()] : NULL;
}

const Exhibit *gallery_enemy(void) {
    return chosen_on(ENEMIES_PAGE);
}

const Exhibit *gallery_tune(void) {
    return chosen_on(TUNES_PAGE);
}

static const Exhibit *sprite_of(const Exhibit *exhibit) {
    return now.page == SPRITES_PAGE ? exhibit : exhibit->sprite;
}

static void show_frame(Paper paper, Area area, const Exhibit *sprite, int frame, bool msx,
                       int times) {
    Specimen *specimen = &now.specimens[sprite - now.catalogue.sprites.items];
    if (!specimen->tried) {
        Report unseen = {0}; // `check` tells of it
        specimen->tried = true;
        specimen->loaded =
            catalogue_load_sprite(now.mod, sprite, &specimen->strip, &specimen->palette, &unseen);
        report_free(&unseen);
    }
    if (!specimen->loaded)
        return;
    const Picture *strip = msx ? &specimen->strip.msx : &specimen->strip.pc98;
    int width = strip->width / sprite->frames;
    paper_picture(
        paper, area, strip, (Area){frame % sprite->frames * width, 0, width, strip->height},
        msx ? &picture_msx_palette : &specimen->palette, msx ? times * PICTURE_SCALE : times);
}

static void show_card(Paper paper, const Exhibit *exhibit, bool chosen) {
    int length = (int)SDL_utf8strlen(exhibit->name) * PANEL_LETTER;
    Area whole = {0, 0, paper.width, paper.height};
    paper_fill(paper, whole, chosen ? PAPER_RULE : PAPER_WELL);
    if (sprite_of(exhibit))
        show_frame(paper, (Area){0, 2, paper.width, paper.height - PANEL_LINE - 4},
                   sprite_of(exhibit), chosen ? now.ticks / FRAME_TICKS : 0, false, 2);
    for (int bar = 0; now.page == TUNES_PAGE && bar < 7; bar++) {
        int height = chosen ? 8 + (now.ticks * (bar + 3) + bar * 17) % 48 : 8;
        paper_fill(paper, (Area){paper.width / 2 - 56 + bar * 16, 76 - height, 12, height},
                   chosen ? PAPER_BLUE : PAPER_RULE);
    }
    paper_print(paper, SDL_max((paper.width - length) / 2, 2), paper.height - PANEL_LINE,
                exhibit->own ? PAPER_GREEN : PAPER_INK, "%s", exhibit->name);
    if (chosen)
        paper_frame(paper, whole, 2, PAPER_AMBER);
}

static void show_use(Paper paper, const Exhibit *exhibit) {
    static const char *const keys[PAGES] = {"In a wave:  \"enemy\"", "In an enemy:  \"sprite\"",
                                            "In a level:  \"music\""};
    int x = paper_print(paper, 0, 0, PAPER_AMBER, "%s: \"%s\"", keys[now.page], exhibit->name);
    x = paper_print(paper, x, 0, PAPER_DIM, "   From %s",
                    exhibit->own ? "your mod" : "the base game");
    if (now.page == SPRITES_PAGE)
        paper_print(paper, x, 0, PAPER_DIM, ", with %d frame%s", exhibit->frames,
                    exhibit->frames == 1 ? "" : "s");
    else if (now.page == ENEMIES_PAGE)
        paper_print(paper, x, 0, PAPER_DIM, ", for the %s view%s",
                    exhibit->view == VIEW_DEPTH ? "depth" : "side",
                    exhibit->wave ? "" : ". No wave brings it");
}

// Every frame that fits, as the PC-98 and the MSX have it.
static void show_detail(Paper paper, const Exhibit *exhibit) {
    enum { SIDE = 84, LABEL = 7 * PANEL_LETTER };
    show_use(paper, exhibit);
    const Exhibit *sprite = sprite_of(exhibit);
    for (int msx = 0; sprite && msx < 2; msx++) {
        int top = PANEL_LINE + 4 + msx * (SIDE + 4);
        paper_print(paper, 0, top + SIDE / 2 - 8, PAPER_DIM, "%s", msx ? "MSX" : "PC-98");
        for (int frame = 0;
             frame < sprite->frames && LABEL + (frame + 1) * (SIDE + 4) <= paper.width; frame++) {
            Area area = {LABEL + frame * (SIDE + 4), top, SIDE, SIDE};
            paper_fill(paper, area, msx ? PAPER_BLACK : PAPER_WELL);
            show_frame(paper, area, sprite, frame, msx, 2);
        }
    }
}

static void gallery_scan(int frame, uint32_t *pixels, int pitch) {
    static const char *const tabs[PAGES + 1] = {"Enemies", "Sprites", "Tunes"};
    (void)frame;
    char corner[32];
    snprintf(corner, sizeof corner, "%d of %d", cursor() + 1, exhibits()->count);
    Paper paper = panel_begin(pixels, pitch, tabs, now.page, corner,
                              now.page == ENEMIES_PAGE
                                  ? "Arrows: choose   Z: fight it alone   Tab: page   Q: quit"
                                  : "Arrows: choose   Tab: page   Q: quit");
    if (cursor() < 0)
        return;
    int first = cursor() - cursor() % (COLUMNS * ROWS);
    for (int n = 0; n < COLUMNS * ROWS && first + n < exhibits()->count; n++) {
        Area card = {n % COLUMNS * CARD_WIDTH, n / COLUMNS * CARD_HEIGHT, CARD_WIDTH - 6,
                     CARD_HEIGHT - 6};
        show_card(paper_part(paper, card), &exhibits()->items[first + n], first + n == cursor());
    }
    show_detail(paper_part(paper, (Area){0, DETAIL_TOP, paper.width, paper.height - DETAIL_TOP}),
                &exhibits()->items[cursor()]);
}

static void gallery_open(const Stage *stage) {
    (void)stage;
    catalogue_read(&now.catalogue, now.mod);
    now.specimens =
        arena_alloc(&now.catalogue.arena, (size_t)now.catalogue.sprites.count * sizeof(Specimen));
}

static void gallery_draw(const Caption *caption) {
    (void)caption;
}

static void gallery_close(void) {
    for (int n = 0; n < now.catalogue.sprites.count; n++) {
        picture_free(&now.specimens[n].strip.pc98);
        picture_free(&now.specimens[n].strip.msx);
    }
    catalogue_free(&now.catalogue);
}

const Display *gallery_begin(const Mod *mod) {
    static const Display gallery = {
        .name = "gallery",
        .width = PANEL_WIDTH,
        .height = PANEL_HEIGHT,
        .pixel_width = 1,
        .pixel_height = 1,
        .open = gallery_open,
        .draw = gallery_draw,
        .scan = gallery_scan,
        .close = gallery_close,
    };
    now.mod = mod;
    return &gallery;
}

void gallery_turn_page(void) {
    now.page = panel_move(now.page, 1, PAGES);
}

void gallery_steer(uint8_t pad) {
    uint8_t pushes = panel_pushes(&now.keys, pad);
    int across = !!(pushes & PAD_RIGHT) - !!(pushes & PAD_LEFT),
        down = !!(pushes & PAD_DOWN) - !!(pushes & PAD_UP);
    now.cursors[now.page] = panel_move(cursor(), across + down * COLUMNS, exhibits()->count);
    now.ticks = (now.ticks + 1) % (1 << 20);
}
