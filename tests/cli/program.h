// Runs the real executable, in the test's scratch folder, as a user's shell would.
#ifndef CLI_PROGRAM_H
#define CLI_PROGRAM_H

#include <cJSON.h>
#include <stddef.h>

#include "support/scratch.h"
#include "support/suite.h"

// Its text is good until the next run.
typedef struct {
    int status;
    const char *out, *err;
} Run;

// Runs a shell command, in which `fifthsprite` is the program under test.
Run program_shell(const char *format, ...) __attribute__((format(printf, 1, 2)));

// Runs `fifthsprite sim`, which must succeed in silence. Returns its lines, parsed, as an array.
cJSON *program_sim(const char *arguments);

// Asserts that a command fails with this status, prints nothing, and says `message`.
void program_expect_failure(const char *command, int status, const char *message);

// Reads a scratch file and adds a NUL. The caller frees it.
char *program_read(const char *name, size_t *size);

// The member `key` of an object, which must be there and of that type.
int json_number(const cJSON *object, const char *key);
const char *json_text(const cJSON *object, const char *key);
const cJSON *json_last(const cJSON *array);

// Writes the mod "mod", whose levels are, by number:
enum {
    LEVEL_BUSY = 1, // 200 ticks, in which enemies wander at random and shoot harmlessly
    LEVEL_SHORT,    // 10 ticks
    LEVEL_DEADLY,   // lost, if the ship stays still
    LEVEL_ENDLESS,  // holds its clock for ever
    LEVEL_FAULTY,   // line 2 of runaway.script loops without yielding
};
void program_write_mod(void);

// Writes "mod/deep.json", which the mod does not list: 100 ticks in the depth view, with an enemy
// that lobs one harmless orb in tick 1 from 200, 88 at depth 150.
void program_write_depth_level(void);

#endif
