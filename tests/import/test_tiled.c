// Maps as Tiled itself exports them, against Tiled's own drawing of each, and maps that are
// refused.
#include <SDL_image.h>
#include <stdlib.h>

#include "content/fixture.h"
#include "content/notes.h"
#include "content/surface.h"
#include "core/game.h"
#include "core/maths.h"

#define ART (fixture_stage.art)

enum { COLUMNS = 40, CELLS = COLUMNS * TILE_ROWS, MARGIN = 3, SPACING = 2, TILES = 6 };

static const uint32_t colours[] = {0xFF0000, 0x00FF00, 0xFFFFFF, 0x112244};

static void shell(const char *command) {
    const char *folder = fixture_format("%s", scratch_path(""));
    // NOLINTNEXTLINE(cert-env33-c)
    ck_assert_msg(
        !system(fixture_format("cd '%s' && export HOME=\"$PWD\" QT_QPA_PLATFORM=offscreen "
                               "&& { %s; } 2>log",
                               folder, command)),
        "%s failed", command);
}

// 3x2 tiles of noise, so that any slip shows. The second row has holes, in the key colour.
static void write_sheet(const char *name, int margin, int spacing, uint32_t hole) {
    int pitch = TILE_PIXELS + spacing;
    uint32_t seed = 1;
    SDL_Surface *sheet = SDL_CreateRGBSurfaceWithFormat(
        0, margin + 3 * pitch - spacing, 2 * margin + 2 * pitch, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int at = 0; at < sheet->w * sheet->h; at++) {
        bool clear = at / sheet->w >= margin + pitch && suite_random(&seed, 2);
        ((uint32_t *)sheet->pixels)[at] =
            clear ? hole : 0xFF000000 | colours[suite_random(&seed, 4)];
    }
    ck_assert_int_eq(IMG_SavePNG(sheet, scratch_write(name, "")), 0);
    SDL_FreeSurface(sheet);
}

static const char *load(const char *map, const char *keys) {
    scratch_write("e.script", "IDLE");
    return fixture_level(fixture_format(
        "%s, 'theme': 'plain', 'map': '%s', 'enemies': {'e': {'script': 'e.script', 'traits':"
        "['ground', 'stay']}} %s",
        fixture_theme(), map, keys));
}

static const char *random_layer(const char *attributes, uint32_t *seed, int rows) {
    char *text = fixture_repeat("4294967295,", CELLS), *end = text;
    for (int cell = 0; cell < CELLS; cell++) {
        uint32_t tile = cell < rows * COLUMNS && cell % COLUMNS < COLUMNS - 2
                            ? suite_random(seed, 2 * TILES + 1)
                            : 0;
        end += sprintf(end, "%s%lu", cell ? "," : "",
                       (unsigned long)(tile ? tile | suite_random(seed, 8) << 29 : 0));
    }
    return fixture_format("<layer %s width='%d' height='22'><data encoding='csv'>%s</data></layer>",
                          attributes, COLUMNS, text);
}

// Tiled saves in the form of the last layer that it read, so this empty one chooses it.
static const char *const forms[] = {"encoding='csv'", "encoding='base64'",
                                    "encoding='base64' compression='zlib'",
                                    "encoding='base64' compression='gzip'"};

static void export_map(const char *attributes, const char *form, const char *layers) {
    write_sheet("art/絵 1.png", MARGIN, SPACING, 0);
    write_sheet("keyed.png", 0, 0, 0xFFFF00FF);
    const char *icon =
        "<tile id='4' type='e'><properties><property name='v1' type='int' value='9'/>"
        "<property name='v2' value='fan'/></properties></tile>";
    scratch_write("sets/one.tsx",
                  fixture_format("<tileset name='one' tilewidth='16' tileheight='16' margin='%d' "
                                 "spacing='%d'><image source='../art/絵 1.png'/>%s</tileset>",
                                 MARGIN, SPACING, strstr(layers, "<object ") ? icon : ""));
    scratch_write(
        "map.tmx",
        fixture_format("<map version='1.8' orientation='orthogonal' width='%d' height='22' "
                       "tilewidth='16' tileheight='16' %s><tileset firstgid='1' "
                       "source='sets/one.tsj'/><tileset firstgid='7' name='two' "
                       "tilewidth='16' tileheight='16'><image source='keyed.png' "
                       "trans='ff00ff'/></tileset>%s<layer name='form' width='%d' "
                       "height='22'><data %s/></layer></map>",
                       COLUMNS, attributes, layers, COLUMNS, form));
    shell("tiled --export-tileset json sets/one.tsx sets/one.tsj && "
          "tiled --export-map json map.tmx map.tmj");
}

static bool map_has(const char *text) {
    char *map = SDL_LoadFile(scratch_path("map.tmj"), NULL);
    bool found = strstr(map, text);
    SDL_free(map);
    return found;
}

// Also that whatever is solid looks it.
static void assert_drawn_as(const char *name) {
    SDL_Surface *stored = IMG_Load(scratch_path(name));
    SDL_Surface *drawn = SDL_ConvertSurfaceFormat(stored, SDL_PIXELFORMAT_ARGB8888, 0);
    int across = ART.tiles.pc98.width / TILE_PIXELS, solid = 0;
    for (int y = 0; y < TILE_ROWS * TILE_PIXELS; y++) {
        for (int x = 0; x < ART.columns * TILE_PIXELS; x++) {
            int column = x / TILE_PIXELS, row = y / TILE_PIXELS;
            int tile = ART.map[row * ART.columns + column] - 1;
            int at = (tile / across * TILE_PIXELS + y % TILE_PIXELS) * ART.tiles.pc98.width +
                     tile % across * TILE_PIXELS + x % TILE_PIXELS;
            uint8_t index = tile < 0 ? PICTURE_CLEAR : ART.tiles.pc98.pixels[at];
            uint32_t ours = index == PICTURE_CLEAR ? 0 : 0xFF000000 | ART.palette.rgb[index];
            bool is_solid = fixture_stage.notes->landscape.columns.items[column].rows[row].solid;
            if (ours != picture_row(drawn, y)[x] || (is_solid && !ours))
                ck_abort_msg("pixel %d, %d is %08x, not %08x", x, y, ours,
                             picture_row(drawn, y)[x]);
            solid += is_solid;
        }
    }
    ck_assert_int_gt(solid, CELLS * TILE_PIXELS * TILE_PIXELS / 2);
    SDL_FreeSurface(stored);
    SDL_FreeSurface(drawn);
}

START_TEST(every_form_draws_as_tiled_draws_it) {
    uint32_t seed = (uint32_t)_i + 1;
    bool infinite = _i >= COUNT_OF(forms);
    const char *bottom = random_layer("name='a'", &seed, TILE_ROWS);
    const char *hidden = random_layer("name='b'", &seed, TILE_ROWS);
    const char *top = random_layer("name='c' offsetx='-16' offsety='16'", &seed, TILE_ROWS - 1);
    export_map(infinite ? "infinite='1'" : "", forms[_i % COUNT_OF(forms)],
               fixture_format("%s<group visible='0'>%s</group><group offsetx='48'><group>%s</group>"
                              "</group>",
                              bottom, hidden, top));
    ck_assert(map_has("\"chunks\"") == infinite);
    ck_assert(map_has("base64") == (_i % COUNT_OF(forms) > 0));
    ck_assert(map_has("gzip") == (_i % COUNT_OF(forms) == 3));
    shell("tmxrasterizer --no-smoothing map.tmj drawn.png");
    ASSERT_CLEAN(load("MAP.tmj", ""));
    ASSERT_CLEAN(fixture_art());
    ck_assert_int_eq(ART.columns, COLUMNS);
    assert_drawn_as("drawn.png");
}
END_TEST

START_TEST(objects_stand_where_tiled_shows_their_centres) {
    static const struct {
        const char *text;
        int x, y, first, second;
    } objects[] = {
        {"<object id='1' type='e' x='100' y='60'><point/></object>", 50, 30, 0, 0},
        {"<object id='2' name='e' x='600' y='20' width='40' height='20'/>", 310, 15, 0, 0},
        {"<object id='3' gid='2147483653' x='700' y='100' width='32' height='32'><properties>"
         "<property name='V1' type='int' value='3'/></properties></object>",
         358, 42, 3, WEAPON_fan},
        {"<object id='4' type='e' x='800' y='100' width='40' height='20' rotation='90'/>", 395, 60,
         0, 0},
        {"<object id='5' template='sets/kind.tj' x='900' y='200'/>", 454, 96, 9, 7},
    };
    const char *layer = "<objectgroup offsetx='10'><object id='8' type='e' visible='0'/>"
                        "<object id='9' name='a note'><text>Hard part</text></object>";
    for (int i = 0; i < COUNT_OF(objects); i++)
        layer = fixture_format("%s%s", layer, objects[i].text);
    fixture_write_json("sets/kind.tj",
                       "{'type': 'template', 'tileset': {'firstgid': 1, 'source': 'one.tsj'},"
                       "'object': {'gid': 5, 'width': 16, 'height': 16, 'visible': true,"
                       "'properties': [{'name': 'v2', 'type': 'int', 'value': 7}]}}");
    export_map("", forms[0],
               fixture_format("<group offsetx='-10'>%s</objectgroup></group>", layer));
    ck_assert(map_has("kind.tj"));
    static const char *const speeds[] = {"1", "0.625", "3"};
    for (int speed = 0; speed < COUNT_OF(speeds); speed++) {
        ASSERT_CLEAN(
            load("map.tmj", fixture_format(", 'rules': {'scroll_speed': %s}", speeds[speed])));
        pack_insert(fixture_stage.pack, fixture_stage.banks);
        game_start(&(Start){.difficulty = NORMAL});
        int scrolled = 0;
        for (int come = 0; come < COUNT_OF(objects); come++) {
            for (; state.actor_count < come + 2; scrolled += state.terrain.step)
                game_tick(0, 0);
            const Actor *actor = &state.actors[come + 1];
            int x = maths_units(WORD(actor->x));
            ck_assert_int_eq(x + scrolled, objects[come].x);
            ck_assert_int_eq(maths_units(WORD(actor->y)), objects[come].y);
            ck_assert(!come || (x > FIELD_WIDTH && x <= FIELD_WIDTH + 8));
            ck_assert_int_eq(actor->work[WORK_VARIABLES], objects[come].first);
            ck_assert_int_eq(actor->work[WORK_VARIABLES + 1], objects[come].second);
        }
    }
    ASSERT_SAYS(load("map.tmj", ", 'rules': {'scroll_speed': 0}"), "object 2: is never reached");
    ASSERT_SAYS(load("map.tmj", ", 'length': 100"), "object 5: its tick of");
}
END_TEST

START_TEST(tileds_other_forms_are_refused_with_the_setting_to_change) {
    uint32_t seed = 1;
    export_map("", "encoding='base64' compression='zstd'", random_layer("name='a'", &seed, 1));
    ASSERT_SAYS(load("map.tmj", ""), "map.tmj:layer \"a\": zstd compression is not supported; set "
                                     "Tile Layer Format");
    ASSERT_SAYS(load("map.tmx", ""), "map.tmx: is XML, and only JSON is read");
    ASSERT_SAYS(load("sets/one.tsj", ""), "is not a map");
}
END_TEST

// A map of one column, with keys added to it, its tileset and its layer. The first of two keys
// counts.
static const char *small_map(const char *map, const char *set, const char *layer,
                             const char *objects) {
    write_sheet("sheet.png", 0, 0, 0);
    scratch_write("set.tsx", "<tileset/>");
    fixture_write_json(
        "map.tmj",
        fixture_format(
            "{%s 'orientation': 'orthogonal', 'width': 1, 'height': 22, 'tilewidth': 16,"
            "'tileheight': 16, 'tilesets': [{%s 'firstgid': 1, 'name': 's', 'image':"
            "'.\\\\Sheet.png', 'tilewidth': 16, 'tileheight': 16}], 'layers': [{%s 'name':"
            "'l', 'type': 'tilelayer', 'width': 1, 'height': 22, 'data': [%s 4, 1]},"
            "{'type': 'objectgroup', 'objects': [%s]}]}",
            map, set, layer, fixture_repeat("0,", 20), objects));
    return load("map.tmj", "");
}

#define PROPERTY(name, value) "'properties': [{'name': '" name "', 'value': " value "}]"

static const char *const refusals[][5] = {
    {"'orientation': 'isometric',", "", "", "", "set Orientation to Orthogonal"},
    {"'tilewidth': 32,", "", "", "", "set Tile Width and Tile Height to 16"},
    {"'height': 30,", "", "", "", "Map > Resize Map"},
    {"'width': 8193,", "", "", "", "at most 8192 wide"},
    {PROPERTY("music", "'reef'") ",", "", "", "", "a map takes no Custom Properties"},
    {"", "'source': 'set.tsx',", "", "", "Embed Tileset"},
    {"", "'source': '../set.tsj',", "", "", "lies outside the mod"},
    {"", "'image': 'C:/art/sheet.png',", "", "", "keep it in the mod"},
    {"", "'image': '',", "", "", "collection of images"},
    {"", "'tileheight': 8,", "", "", "has tiles of 16x8 pixels"},
    {"", "'tileoffset': {'x': 0, 'y': 4},", "", "", "Drawing Offset"},
    {"", "'columns': 2,", "", "", "is now 3 tiles wide, not 2"},
    {"", "'margin': 1,", "", "", "tile 3: the map uses it, but the image has only 2 tiles"},
    {"", "'firstgid': 2,", "", "", "tile 1 is in none of the map's tilesets"},
    {"", "'tiles': [{'id': 0, 'animation': [{}]}],", "", "", "Tile Animation Editor"},
    {"", "'tiles': [{'id': 3, 'objectgroup': {'objects': [{}]}}],", "", "",
     "Tile Collision Editor"},
    {"", PROPERTY("msx", "'sheet.png'") ",", "", "", "\"msx\" must be 24x16 pixels"},
    {"", "", "'type': 'imagelayer',", "", "an image layer is not supported"},
    {"", "", "'opacity': 0.5,", "", "set Opacity to 1"},
    {"", "", "'tintcolor': '#aaffff',", "", "unset Tint Color"},
    {"", "", "'parallaxx': 0.5,", "", "set Parallax Factor to 1"},
    {"", "", "'offsety': 3,", "", "multiples of 16"},
    {"", "", "'offsety': 16,", "", "has a tile at 0, 22"},
    {"", "", "'data': [1],", "", "is not 22 tiles"},
    {"", "", "'data': '!',", "", "its data is damaged"},
    {"", "", "'data': 'AAAA', 'compression': 'zlib',", "", "its data is damaged"},
    {"", "", "'height': 1, 'data': [1.5],", "", "a tile must be a whole number"},
    {"", "", "'width': 16777216, 'height': 16777216,", "", "past the limit of 4194304 cells"},
    {"", "", PROPERTY("solide", "true") ",", "",
     "\"l\".solide: unknown key; did you mean \"solid\"?"},
    {"", "", "'properties': {'solid': true},", "", "as Tiled 1.2 and later save it"},
    {"", "", "", "{'id': 7}", "object 7: give it an enemy's name as its Class"},
    {"", "", "", "{'id': 7, 'class': 'gnatt'}", "object 7: there is no enemy \"gnatt\"; did you"},
    {"", "", "", "{'class': 'e', 'polyline': []}", "cannot follow a polygon or a line"},
    {"", "", "", "{'class': 'e', 'y': 900}", "too far above or below"},
    {"", "", "", "{'class': 'e', 'x': -50}", "beyond an end of the map"},
    {"", "", "", "{'class': 'e', 'x': '5'}", "\"x\" must be a number"},
    {"", "", "", "{'template': 'set.tsx'}", "choose Detach"},
    {"", "", "", "{'id': 7, 'class': 'e', " PROPERTY("count", "2.5") "}",
     "7.count: must be a whole"},
    {"", "", "", "{'id': 7, 'class': 'e', " PROPERTY("evry", "2") "}", "did you mean \"every\"?"},
};

START_TEST(what_is_not_supported_is_refused_by_name) {
    ASSERT_CLEAN(small_map("", "", "", ""));
    for (int i = 0; i < COUNT_OF(refusals); i++) {
        const char *const *row = refusals[i];
        ASSERT_SAYS(small_map(row[0], row[1], row[2], row[3]), row[4]);
    }
    small_map("'orientation': 'staggered',", "'tileheight': 8,", "'opacity': 0,", "{'class': 'x'}");
    ck_assert_int_eq(fixture_report.count, 4);
    ASSERT_SAYS(load("map.tmj", ", 'terrain': []"), "give \"terrain\" or \"map\", not both");
    ASSERT_SAYS(load("map.tmj", ", 'view': 'depth'"), "map: the depth view has no terrain");
}
END_TEST

// Of the tile with holes and the opaque one below it, as two digits.
static int solids(const char *set, const char *layer) {
    ASSERT_CLEAN(small_map("", set, layer, ""));
    const LandscapeCell *cells = fixture_stage.notes->landscape.columns.items[0].rows;
    return 10 * cells[20].solid + cells[21].solid;
}

START_TEST(a_layer_or_a_tile_can_say_what_is_solid) {
    const char *tile = "'tiles': [{'id': 3, " PROPERTY("solid", "true") "}],";
    ck_assert_int_eq(solids("", ""), 1);
    ck_assert_int_eq(solids(tile, ""), 11);
    ck_assert_int_eq(solids(tile, PROPERTY("Solid", "false") ","), 0);
    ASSERT_CLEAN(fixture_art());
    ck_assert_int_ne(ART.map[21], 0);
}
END_TEST

START_TEST(a_tileset_can_bring_its_msx_tiles) {
    fixture_write_png("msx.png", 24, 16, 0xFF42EBF5, 0xFFFFFFFF);
    ASSERT_CLEAN(
        small_map("", PROPERTY("msx", "'msx.png'") ",", "'height': 1, 'data': [2147483649],", ""));
    ASSERT_CLEAN(fixture_art());
    ck_assert_mem_eq(ART.tiles.msx.pixels, ((uint8_t[]){7, 7, 7, 7, 7, 7, 7, 15}), TILE_SIZE);
}
END_TEST

// As a replay finds it.
START_TEST(terrain_still_looks_solid_when_its_map_is_gone) {
    ASSERT_CLEAN(small_map("", "", "", ""));
    mod_close(fixture_mod);
    fixture_mod = mod_open(DATA_DIR, scratch_write("level.json", "{}"), &fixture_report);
    ASSERT_CLEAN(fixture_art());
    ck_assert(!ART.map[20] && ART.map[21]);
}
END_TEST

// Any value of a real map may be swapped for one of another type or size.
START_TEST(a_damaged_map_never_crashes) {
    static const char *const values[] = {"null", "[]",  "[[1]]", "{}",   "[{}]",       "\"x\"",
                                         "-1",   "0.5", "1e300", "true", "4294967295", "16777216"};
    uint32_t seed = 5;
    small_map("", "'margin': 0, 'spacing': 0, 'tiles': [{'id': 1, 'type': 'e'}],",
              "'x': 0, 'offsetx': 0,",
              "{'gid': 2, 'x': 9, 'y': 9, 'width': 9, 'rotation': 0, " PROPERTY("count", "2") "}");
    char *text = SDL_LoadFile(scratch_path("map.tmj"), NULL);
    int refused = 0;
    for (int round = 0; round < 150; round++) {
        cJSON *root = cJSON_Parse(text), *parent = root, *item;
        for (;; parent = item) {
            item = cJSON_GetArrayItem(
                parent, (int)suite_random(&seed, (uint32_t)cJSON_GetArraySize(parent)));
            if (parent == root && suite_random(&seed, 8))
                item = cJSON_GetObjectItem(root, round % 3 ? "layers" : "tilesets");
            if (!item->child || !suite_random(&seed, 8))
                break;
        }
        cJSON *value = cJSON_Parse(values[suite_random(&seed, COUNT_OF(values))]);
        ck_assert(item->string ? cJSON_ReplaceItemInObject(parent, item->string, value)
                               : cJSON_ReplaceItemViaPointer(parent, item, value));
        char *damaged = cJSON_PrintUnformatted(root);
        scratch_write("map.tmj", damaged);
        refused += *fixture_open("level.json") != '\0';
        cJSON_free(damaged);
        cJSON_Delete(root);
    }
    SDL_free(text);
    ck_assert_int_gt(refused, 75);
}
END_TEST

void suite_add_tests(TCase *tests) {
    fixture_attach(tests);
    tcase_add_loop_test(tests, every_form_draws_as_tiled_draws_it, 0, COUNT_OF(forms) + 2);
    tcase_add_test(tests, objects_stand_where_tiled_shows_their_centres);
    tcase_add_test(tests, tileds_other_forms_are_refused_with_the_setting_to_change);
    tcase_add_test(tests, what_is_not_supported_is_refused_by_name);
    tcase_add_test(tests, a_layer_or_a_tile_can_say_what_is_solid);
    tcase_add_test(tests, a_tileset_can_bring_its_msx_tiles);
    tcase_add_test(tests, terrain_still_looks_solid_when_its_map_is_gone);
    tcase_add_test(tests, a_damaged_map_never_crashes);
}
