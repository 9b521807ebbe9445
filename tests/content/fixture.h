// Writes mods into the scratch folder and loads them over the base game. In JSON given here, a
// single quotation mark stands for a double one.
#ifndef TESTS_CONTENT_FIXTURE_H
#define TESTS_CONTENT_FIXTURE_H

#include <string.h>

#include "content/stage.h"
#include "core/pack.h"
#include "support/scratch.h"
#include "support/suite.h"

// Those of the last load.
extern Mod *fixture_mod;
extern Stage fixture_stage;
extern Report fixture_report;

#define HEADER ((const PackHeader *)fixture_stage.pack)

#define ASSERT_CLEAN(problems) ck_assert_str_eq(problems, "")
#define ASSERT_SAYS(problems, part) fixture_assert_says(problems, part, __LINE__)
void fixture_assert_says(const char *problems, const char *part, int line);

// Frees everything after each test.
void fixture_attach(TCase *tests);

// Text that lasts until the test ends.
char *fixture_format(const char *format, ...) __attribute__((format(printf, 1, 2)));
char *fixture_repeat(const char *piece, int times);

void fixture_write_json(const char *name, const char *json);

// Writes a PNG of one colour, 0xAARRGGBB, with another in the pixel at its top left.
void fixture_write_png(const char *name, int width, int height, uint32_t colour, uint32_t corner);

// Writes the theme 'plain' and returns its definition. Colour 1 is red and 2 is green. The sheet
// is 3x2 tiles: '/' is the first, which is not solid, and '#' is the 2x2 beside it.
const char *fixture_theme(void);

// Terrain from 22 rows, of which any may be NULL.
const char *fixture_terrain(const char *const rows[TILE_ROWS]);

// Each of these returns the problems, or "" if there are none.
const char *fixture_open(const char *name);   // and load level 1
const char *fixture_level(const char *keys);  // of level.json; e.script is there if not written
const char *fixture_script(const char *text); // as e.script, which is kind 1's
const char *fixture_art(void);

const uint8_t *fixture_at(PackRef reference);

#endif
