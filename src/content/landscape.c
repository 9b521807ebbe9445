#include "content/landscape.h"

#include <physfs.h>

#include "content/utf8.h"

void landscape_widen(Landscape *landscape, int columns, Arena *arena) {
    while (landscape->columns.count < columns)
        LIST_ADD(arena, landscape->columns) = (LandscapeColumn){0};
}

static bool read_row(const Json *json, Landscape *landscape, int column) {
    for (const char *text = json_string(json); text && *text; column++) {
        if (column == LANDSCAPE_LIMIT)
            return json_fail(json, "the terrain is wider than the limit of %d columns",
                             LANDSCAPE_LIMIT);
        landscape_widen(landscape, column + 1, json->arena);
        int character = utf8_next(&text);
        if (!theme_is_blank(character))
            landscape->columns.items[column].rows[json->index].character = character;
    }
    return true;
}

static bool read_section(const Json *json, Landscape *landscape) {
    if (!json_is_array(json, TILE_ROWS, TILE_ROWS))
        return true;
    int first = landscape->columns.count;
    LIST_ADD(json->arena, landscape->sections) = (LandscapeSection){json_where(json), first};
    for (Json row = json_first(json); row.item; json_next(&row))
        if (!read_row(&row, landscape, first))
            return false;
    return true;
}

void landscape_read(const Json *json, const JsonField *field, void *member) {
    (void)field;
    if (!cJSON_IsArray(json->item) || cJSON_IsString(json->item->child)) {
        read_section(json, member);
        return;
    }
    for (Json section = json_first(json); section.item; json_next(&section))
        if (!read_section(&section, member))
            return;
}

// Each character is reported where it first stands, as a wrong one is usually wrong everywhere.
static void refuse_cell(const Landscape *landscape, const Theme *theme, int column, int row,
                        Names *refused, Arena *arena, Report *report) {
    int character = landscape->columns.items[column].rows[row].character;
    char text[8];
    PHYSFS_utf8FromUcs4((const PHYSFS_uint32[]){(PHYSFS_uint32)character, 0}, text, sizeof text);
    if (names_find(refused, text))
        return;
    names_add(refused, arena, arena_format(arena, "%s", text), refused);
    const LandscapeSection *section = &landscape->sections.items[landscape->sections.count - 1];
    while (section->first > column)
        section--;
    const char *impostor = utf8_impostor(character);
    report_add(report, "%s[%d]: \"%s\" at column %d is not in the legend of the theme \"%s\"%s%s",
               section->where, row, text, column - section->first + 1, theme->is.name,
               impostor ? ": it is " : "", impostor ? impostor : "");
}

void landscape_settle(Landscape *landscape, const Theme *theme, Arena *arena, Report *report) {
    Picture sheet;
    if (!landscape->columns.count ||
        !picture_load(&sheet, theme->tiles.path, &theme->palette, report))
        return;
    const bool *solids = theme_solids(arena, &sheet);
    picture_free(&sheet);
    Names refused = {.exact = true};
    for (int column = 0; column < landscape->columns.count; column++) {
        for (int row = 0; row < TILE_ROWS; row++) {
            LandscapeCell *cell = &landscape->columns.items[column].rows[row];
            if (!cell->character)
                continue;
            int tile = theme_tile(theme, cell->character, column, row);
            if (tile != THEME_NO_TILE)
                cell->solid = solids[tile];
            else if (refused.all.count <= REPORT_LIMIT)
                refuse_cell(landscape, theme, column, row, &refused, arena, report);
        }
    }
}

static LandscapeCell cell_at(const Landscape *landscape, int column, int row) {
    bool inside = column >= 0 && column < landscape->columns.count;
    return inside ? landscape->columns.items[column].rows[row] : (LandscapeCell){0};
}

// The height in units of the run of solid cells from one edge.
static int thickness(const Landscape *landscape, int x, int edge, int step) {
    int rows = 0;
    while (x >= 0 && rows < TILE_ROWS &&
           cell_at(landscape, x / TILE_SIZE, edge + rows * step).solid)
        rows++;
    return rows * TILE_SIZE;
}

int landscape_floor(const Landscape *landscape, int x) {
    return FIELD_HEIGHT - thickness(landscape, x, TILE_ROWS - 1, -1);
}

int landscape_ceiling(const Landscape *landscape, int x) {
    return thickness(landscape, x, 0, 1);
}

// The stream runs on until the last tile has left the field.
int landscape_record_count(const Landscape *landscape) {
    return landscape->columns.count ? landscape->columns.count + TERRAIN_AHEAD : 1;
}

TerrainColumn landscape_record(const Landscape *landscape, int column) {
    TerrainColumn record = {0};
    int left = column - (TERRAIN_AHEAD - 1), open_rows = 0;
    for (int row = 0; row < TILE_ROWS; row++) {
        if (cell_at(landscape, column, row).solid)
            record.solid[row >> 3] |= (uint8_t)(1 << (row & 7));
        open_rows++;
        for (int shown = left; shown <= left + TILE_COLUMNS && open_rows; shown++)
            if (cell_at(landscape, shown, row).character)
                open_rows = 0;
        if (open_rows * TILE_SIZE > record.open_height) {
            record.open_top = (uint8_t)((row + 1 - open_rows) * TILE_SIZE);
            record.open_height = (uint8_t)(open_rows * TILE_SIZE);
        }
    }
    return record;
}
