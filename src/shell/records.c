#include "shell/records.h"

#include <SDL_stdinc.h>

#include "content/mod.h"

enum { POINTS_MOST = 99999999 };

static bool read_number(const cJSON *object, const char *key, int least, int most, int *number) {
    const cJSON *value = cJSON_GetObjectItem(object, key);
    *number = store_is_number(value, least, most) ? value->valueint : least;
    return store_is_number(value, least, most);
}

static void write_number(cJSON *object, const char *key, int number) {
    store_put(object, key, cJSON_CreateNumber(number));
}

static const cJSON *game_in(const cJSON *root, const char *game) {
    return cJSON_GetObjectItem(cJSON_GetObjectItem(root, "games"), game);
}

static bool every_game(const cJSON *root, bool (*is_sound)(const cJSON *game)) {
    const cJSON *games = cJSON_GetObjectItem(root, "games"), *game;
    cJSON_ArrayForEach(game, games) {
        if (!cJSON_IsObject(game) || !is_sound(game))
            return false;
    }
    return !games || cJSON_IsObject(games);
}

static const char *difficulty_key(int difficulty) {
    return settings_table[SETTING_DIFFICULTY].words[difficulty];
}

static bool read_table(const cJSON *game, int difficulty, ScoreTable *table) {
    const cJSON *list = cJSON_GetObjectItem(game, difficulty_key(difficulty)), *item;
    *table = (ScoreTable){0};
    cJSON_ArrayForEach(item, list) {
        const cJSON *name = cJSON_GetObjectItem(item, "name");
        HighScore *score = &table->places[table->count];
        if (table->count == SCORE_PLACES || !settings_is_name(name) ||
            !read_number(item, "points", 0, POINTS_MOST, &score->points) ||
            !read_number(item, "stage", 0, MOD_FILE_LIMIT, &score->stage) ||
            !read_number(item, "assists", 0, ASSISTS_ALL, &score->assists))
            return false;
        SDL_strlcpy(score->name, name->valuestring, sizeof score->name);
        table->count++;
    }
    return !list || cJSON_IsArray(list);
}

static bool has_sound_tables(const cJSON *game) {
    ScoreTable table;
    bool sound = true;
    for (int difficulty = 0; difficulty < DIFFICULTIES; difficulty++)
        sound &= read_table(game, difficulty, &table);
    return sound;
}

static bool are_sound_scores(const cJSON *root) {
    return every_game(root, has_sound_tables);
}

ScoreTable records_scores(const Records *records, const char *game, int difficulty) {
    ScoreTable table;
    read_table(game_in(records->scores.root, game), difficulty, &table);
    return table;
}

int records_place(const ScoreTable *table, int points) {
    int place = 0;
    while (place < table->count && table->places[place].points >= points)
        place++;
    return points ? place : SCORE_PLACES;
}

typedef struct {
    const char *game;
    int difficulty;
    HighScore score;
} NewScore;

static void insert_score(cJSON *root, const void *change) {
    const NewScore *added = change;
    cJSON *game = store_part(store_part(root, "games"), added->game);
    ScoreTable table;
    read_table(game, added->difficulty, &table);
    int place = records_place(&table, added->score.points);
    cJSON *list = cJSON_CreateArray();
    for (int n = 0; n < SDL_min(table.count + (place < SCORE_PLACES), SCORE_PLACES); n++) {
        const HighScore *score = n == place ? &added->score : &table.places[n - (n > place)];
        cJSON *item = cJSON_CreateObject();
        store_put(item, "name", cJSON_CreateString(score->name));
        write_number(item, "points", score->points);
        write_number(item, "stage", score->stage);
        write_number(item, "assists", score->assists);
        cJSON_AddItemToArray(list, item);
    }
    store_put(game, difficulty_key(added->difficulty), list);
}

void records_add_score(Records *records, const char *game, int difficulty, HighScore score,
                       Report *report) {
    store_change(&records->scores, insert_score, &(NewScore){game, difficulty, score}, report);
}

static bool read_progress(const cJSON *game, Progress *progress) {
    *progress = (Progress){0};
    bool sound = read_number(game, "reached", 1, MOD_FILE_LIMIT, &progress->reached);
    const cJSON *run = cJSON_GetObjectItem(game, "run");
    if (!run)
        return sound;
    int difficulty, seed, lives, points, weapons;
    sound &= read_number(run, "stage", 1, MOD_FILE_LIMIT, &progress->level);
    sound &= read_number(run, "difficulty", 0, DIFFICULTIES - 1, &difficulty);
    sound &= read_number(run, "seed", 0, UINT16_MAX, &seed);
    sound &= read_number(run, "lives", 0, UINT8_MAX, &lives);
    sound &= read_number(run, "points", 0, POINTS_MOST, &points);
    sound &= read_number(run, "weapons", 0, WEAPONS_ALL, &weapons);
    sound &= read_number(run, "assists", 0, ASSISTS_ALL, &progress->assists);
    Start *start = &progress->start;
    *start = (Start){.difficulty = (uint8_t)difficulty, .lives = (uint8_t)lives};
    SET_WORD(start->seed, seed);
    SET_WORD(start->weapons, weapons & WEAPONS_ALL);
    for (int digit = SCORE_DIGITS - 1; digit >= 0; digit--, points /= 10)
        start->score[digit] = (uint8_t)(points % 10);
    return sound;
}

static bool has_sound_progress(const cJSON *game) {
    Progress progress;
    return read_progress(game, &progress);
}

static bool is_sound_progress(const cJSON *root) {
    return every_game(root, has_sound_progress);
}

Progress records_progress(const Records *records, const char *game) {
    Progress progress;
    read_progress(game_in(records->progress.root, game), &progress);
    return progress;
}

typedef struct {
    const char *game;
    Progress progress;
} NewProgress;

static void write_progress(cJSON *root, const void *change) {
    const NewProgress *made = change;
    const Start *start = &made->progress.start;
    cJSON *game = store_part(store_part(root, "games"), made->game);
    Progress old;
    read_progress(game, &old);
    write_number(game, "reached", SDL_max(old.reached, made->progress.reached));
    cJSON_DeleteItemFromObject(game, "run");
    if (!made->progress.level)
        return;
    int points = 0;
    for (int digit = 0; digit < SCORE_DIGITS; digit++)
        points = points * 10 + start->score[digit];
    cJSON *run = store_part(game, "run");
    write_number(run, "stage", made->progress.level);
    write_number(run, "difficulty", start->difficulty);
    write_number(run, "seed", WORD(start->seed));
    write_number(run, "lives", start->lives);
    write_number(run, "points", points);
    write_number(run, "weapons", WORD(start->weapons));
    write_number(run, "assists", made->progress.assists);
}

void records_set_progress(Records *records, const char *game, Progress progress, Report *report) {
    store_change(&records->progress, write_progress, &(NewProgress){game, progress}, report);
}

void records_open(Records *records, Report *report) {
    *records = (Records){.scores = {.name = "scores.json", .is_sound = are_sound_scores},
                         .progress = {.name = "progress.json", .is_sound = is_sound_progress}};
    store_open(&records->scores, report);
    store_open(&records->progress, report);
}

void records_close(Records *records) {
    store_close(&records->scores);
    store_close(&records->progress);
}
