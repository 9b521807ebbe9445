#include "content/fixture.h"

#include <SDL_image.h>
#include <stdarg.h>

#include "content/arena.h"

Mod *fixture_mod;
Stage fixture_stage;
Report fixture_report;
static Arena arena;

void fixture_assert_says(const char *problems, const char *part, int line) {
    ck_assert_msg(strstr(problems, part), "line %d: no \"%s\" in \"%.1500s\"", line, part,
                  problems);
}

static void unload(void) {
    stage_free(&fixture_stage);
    mod_close(fixture_mod);
    fixture_mod = NULL;
    report_free(&fixture_report);
}

static void tear_down(void) {
    unload();
    arena_free(&arena);
}

void fixture_attach(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, tear_down);
}

char *fixture_format(const char *format, ...) {
    char *text;
    va_list arguments;
    va_start(arguments, format);
    ck_assert_int_ge(SDL_vasprintf(&text, format, arguments), 0);
    va_end(arguments);
    char *kept = arena_format(&arena, "%s", text);
    SDL_free(text);
    return kept;
}

char *fixture_repeat(const char *piece, int times) {
    size_t size = strlen(piece);
    char *text = arena_alloc(&arena, size * (size_t)times + 1);
    for (int i = 0; i < times; i++)
        memcpy(text + size * (size_t)i, piece, size + 1);
    return text;
}

void fixture_write_json(const char *name, const char *json) {
    char *text = fixture_format("%s", json);
    for (char *at = text; *at; at++)
        if (*at == '\'')
            *at = '"';
    scratch_write(name, text);
}

void fixture_write_png(const char *name, int width, int height, uint32_t colour, uint32_t corner) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_FillRect(surface, NULL, colour);
    SDL_FillRect(surface, &(SDL_Rect){0, 0, 1, 1}, corner);
    ck_assert_int_eq(IMG_SavePNG(surface, scratch_write(name, "")), 0);
    SDL_FreeSurface(surface);
}

const char *fixture_theme(void) {
    fixture_write_png("backdrop.png", 512, 352, 0xFF00FF00, 0);
    fixture_write_png("tiles.png", 48, 32, 0xFFFF0000, 0);
    return fixture_format("'themes': {'plain': {'palette': ['000', 'f00', '0F0', %s 'fff'],"
                          "'backdrop': 'backdrop.png', 'tiles': 'tiles.png',"
                          "'legend': {'/': [0, 0, 1, 1], '#': [1, 0, 2, 2], '岩': [1, 0, 1, 1]}}}",
                          fixture_repeat("'124',", 12));
}

const char *fixture_terrain(const char *const rows[TILE_ROWS]) {
    const char *text = "[";
    for (int row = 0; row < TILE_ROWS; row++)
        text = fixture_format("%s'%s'%c", text, rows[row] ? rows[row] : "",
                              row + 1 < TILE_ROWS ? ',' : ']');
    return text;
}

static const char *problems(bool succeeded) {
    ck_assert(succeeded == (fixture_report.text == NULL));
    return succeeded ? "" : fixture_report.text;
}

const char *fixture_open(const char *name) {
    unload();
    fixture_mod = mod_open(DATA_DIR, scratch_path(name), &fixture_report);
    return problems(fixture_mod && stage_load(&fixture_stage, fixture_mod, 1, &fixture_report));
}

const char *fixture_level(const char *keys) {
    FILE *script = fopen(scratch_path("e.script"), "ab");
    ck_assert_ptr_nonnull(script);
    fclose(script);
    fixture_write_json("level.json", fixture_format("{%s}", keys));
    return fixture_open("level.json");
}

const char *fixture_script(const char *text) {
    scratch_write("e.script", text);
    fixture_write_png("strip.png", 48, 16, 0xFFFFFFFF, 0);
    return fixture_level("'enemies': {'e': {'script': 'e.script'}},"
                         "'sprites': {'strip': {'image': 'strip.png', 'frames': 3}},"
                         "'waves': [{'at': 0, 'enemy': 'e'}]");
}

const char *fixture_art(void) {
    return problems(stage_load_art(&fixture_stage, fixture_mod, &fixture_report));
}

const uint8_t *fixture_at(PackRef reference) {
    ck_assert_int_lt(reference.bank, fixture_stage.banks);
    return fixture_stage.pack + reference.bank * PACK_BANK_SIZE + WORD(reference.offset);
}
