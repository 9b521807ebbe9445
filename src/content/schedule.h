// A level's waves, as single spawns in order of time.
#ifndef CONTENT_SCHEDULE_H
#define CONTENT_SCHEDULE_H

#include "content/cast.h"

typedef struct {
    Spawn spawn;
    int order; // as written, to keep those of one tick that way
} Entrance;

typedef struct {
    int length; // of the level
    LIST(Entrance) entrances;
} Schedule;

// `scroll_speed` says where the terrain will be, for waves that stand on it.
void schedule_plan(Schedule *schedule, const Level *level, Cast *cast, int scroll_speed);

#endif
