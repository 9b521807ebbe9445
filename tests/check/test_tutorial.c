// Follows docs/tutorial.md, taking its commands, edits and files from the page. What the window
// would do at each save is done here without one: notice the change, and load the mod again.
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/program.h"
#include "content/arena.h"
#include "content/stage.h"
#include "content/watch.h"

static Arena arena;

// The window.
static struct {
    const char *mod;
    uint8_t *rules; // of its first level, as last loaded
    size_t size;
    int changes, refusals;
} game;

static char *read_kept(const char *name) {
    char *text = program_read(name, NULL), *kept = arena_format(&arena, "%s", text);
    free(text);
    return kept;
}

static void load(void) {
    Report report = {0};
    Stage stage = {0};
    Mod *mod = mod_open(DATA_DIR, scratch_path(game.mod), &report);
    if (mod && stage_load(&stage, mod, 1, &report) && stage_load_art(&stage, mod, &report)) {
        size_t size;
        uint8_t *rules = stage_export(&stage, &size);
        game.changes += game.rules && (size != game.size || memcmp(rules, game.rules, size) != 0);
        free(game.rules);
        game.rules = rules;
        game.size = size;
    } else {
        game.refusals++;
    }
    stage_free(&stage);
    mod_close(mod);
    report_free(&report);
}

// `expected` is all that the last command prints, if the page shows that, and then it fails.
static void run_commands(char *lines, const char *expected) {
    static const char play[] = "fifthsprite --mod ";
    for (char *line = strtok(lines, "\n"); line; line = strtok(NULL, "\n")) {
        if (strncmp(line, play, strlen(play)) == 0) {
            const char *rest = line + strlen(play);
            cJSON_Delete(program_sim(arena_format(&arena, "--ticks 900 --mod %s", rest)));
            game.mod = arena_format(&arena, "%.*s", (int)strcspn(rest, " "), rest);
            watch_start();
            load();
            continue;
        }
        Run run = program_shell("%s 2>&1", line);
        ck_assert_msg(run.status == (expected != NULL), "%s: %.2000s", line, run.out);
        ck_assert_msg(!strstr(run.out, "does not"), "%s: %.2000s", line, run.out);
        if (expected)
            ck_assert_str_eq(run.out, expected);
    }
}

static void edit(const char *file, char *lines) {
    const char *old = "", *new = "", *text = read_kept(file);
    for (char *line = strtok(lines, "\n"); line; line = strtok(NULL, "\n")) {
        old = *line == '+' ? old : arena_format(&arena, "%s%s\n", old, line + 1);
        new = *line == '-' ? new : arena_format(&arena, "%s%s\n", new, line + 1);
    }
    const char *at = strstr(text, old);
    ck_assert_msg(at && !strstr(at + 1, old), "%s does not have this once: %s", file, old);
    scratch_write(file,
                  arena_format(&arena, "%.*s%s%s", (int)(at - text), text, new, at + strlen(old)));
    ck_assert(watch_changed());
    load();
}

// The one step that takes a mouse. Tiled itself then saves the result.
static void add_point_in_tiled(void) {
    cJSON *map = cJSON_Parse(read_kept("mymod/cave.tmj"));
    cJSON *layer = cJSON_GetArrayItem(cJSON_GetObjectItem(map, "layers"), 1);
    ck_assert_str_eq(json_text(layer, "name"), "Enemies");
    cJSON_AddItemToArray(cJSON_GetObjectItem(layer, "objects"),
                         cJSON_Parse("{\"id\": 9, \"point\": true, \"type\": \"dart\", \"x\": 600, "
                                     "\"y\": 100, \"visible\": true, \"properties\": "
                                     "[{\"name\": \"count\", \"type\": \"int\", \"value\": 5}]}"));
    char *text = cJSON_Print(map);
    scratch_write("mymod/cave.tmj", text);
    free(text);
    cJSON_Delete(map);
    Run run = program_shell("export HOME=$PWD QT_QPA_PLATFORM=offscreen && cd mymod && "
                            "tiled --export-map json cave.tmj cave.tmj");
    ck_assert_msg(run.status == 0, "%s", run.err);
}

typedef struct {
    char *kind, *file, *lines;
} Block;

// Cuts the next fenced block out of the page.
static bool next_block(char **page, Block *block) {
    char *start = strstr(*page, "\n```");
    if (!start)
        return false;
    char *lines = strchr(start + 1, '\n'), *end = strstr(lines, "\n```\n");
    *page = end + strlen("\n```");
    *lines = end[1] = '\0';
    block->kind = strtok(start + strlen("\n```"), " ");
    block->file = strtok(NULL, "");
    block->lines = lines + 1;
    return true;
}

static bool appears(const char *arguments, const char *enemy) {
    return program_shell(
               "fifthsprite sim --mod mymod.zip %s --ticks 300 --trace | grep -q '\"%s\"'",
               arguments, enemy)
               .status == 0;
}

START_TEST(the_tutorial_works_as_written) {
    ck_assert_int_eq(symlink(SOURCE_DIR "/docs", scratch_path("docs")), 0);
    char *page = read_kept("docs/tutorial.md");
    LIST(Block) blocks = {0};
    for (Block block; next_block(&page, &block);)
        LIST_ADD(&arena, blocks) = block;
    for (int i = 0; i < blocks.count; i++) {
        const Block *block = &blocks.items[i];
        bool shown = i + 1 < blocks.count && strcmp(block[1].kind, "text") == 0;
        if (strcmp(block->kind, "sh") == 0) {
            run_commands(block->lines, shown ? blocks.items[++i].lines : NULL);
        } else if (strcmp(block->kind, "diff") == 0) {
            edit(block->file, block->lines);
        } else {
            ck_assert_ptr_nonnull(block->file);
            if (strstr(block->lines, "cave.tmj"))
                add_point_in_tiled();
            scratch_write(block->file, block->lines);
        }
    }
    ck_assert_int_eq(game.refusals, 1); // the mistake
    ck_assert_int_eq(game.changes, 3);  // the wasps, the mended wave and the bats
    ck_assert(appears("", "bat"));
    ck_assert(appears("--level 2", "dart"));
    ck_assert_str_eq(program_shell("head -c 2 mymod.rom").out, "AB");
    free(game.rules);
    watch_stop();
    arena_free(&arena);
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_test(tests, the_tutorial_works_as_written);
}
