// High scores, and how far the player has come. Each game, the base one or a mod, has its own, by
// its name.
#ifndef SHELL_RECORDS_H
#define SHELL_RECORDS_H

#include "core/game.h"
#include "shell/settings.h"

enum { ASSIST_REWIND = 1, ASSIST_SPEED = 2, ASSIST_AUTOFIRE = 4, ASSISTS_ALL = 7 };
enum { SCORE_PLACES = 10, STAGE_ALL = 0 };

typedef struct {
    char name[PLAYER_LETTERS + 1];
    int points;
    int stage; // where it ended, or STAGE_ALL
    int assists;
} HighScore;

typedef struct {
    HighScore places[SCORE_PLACES]; // best first
    int count;
} ScoreTable;

typedef struct {
    int reached; // the furthest stage, from 1
    int level;   // that a run can be continued from, or 0
    Start start; // of that
    int assists; // so far in that run
} Progress;

typedef struct {
    Store scores, progress;
} Records;

void records_open(Records *records, Report *report);
void records_close(Records *records);

ScoreTable records_scores(const Records *records, const char *game, int difficulty);

// Where these points would come, from 0; SCORE_PLACES if nowhere.
int records_place(const ScoreTable *table, int points);
void records_add_score(Records *records, const char *game, int difficulty, HighScore score,
                       Report *report);

Progress records_progress(const Records *records, const char *game);

// The furthest stage never goes back.
void records_set_progress(Records *records, const char *game, Progress progress, Report *report);

#endif
