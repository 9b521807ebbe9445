// Which shaders there are, and their text. A shader goes by its "id": the name of one that is built
// in, SHADER_NONE, or the path of a file. Failures leave their cause in SDL_GetError.
#ifndef WINDOW_SHADER_H
#define WINDOW_SHADER_H

#include <stdbool.h>

#define SHADER_NONE "none"

enum {
    SHADERS_BUILT_IN = 3,
    SHADER_ID_SIZE = 4096,       // Linux opens no longer path
    SHADER_TEXT_LIMIT = 1 << 20, // bytes: some hundreds of times the longest of ours
};

typedef struct {
    const char *name, *text;
} BuiltInShader;

extern const BuiltInShader shaders_built_in[SHADERS_BUILT_IN];

typedef struct {
    char text[SHADER_ID_SIZE];
} ShaderId;

// Its place in shaders_built_in, or -1.
int shader_built_in(const char *id);

// What a player means by a word, in any letter case: a built-in shader, none, or one in the
// player's folder, with or without its ending. Anything else is a path.
ShaderId shader_find(const char *word);

// The next of: the built-in ones, the player's folder by name, and `extra`, round and round.
// `extra` is one more id, or "".
ShaderId shader_after(const char *id, const char *extra);

// The id without its folder.
const char *shader_label(const char *id);

// A file's text as any driver takes it, line for line, for the caller to free; or NULL.
char *shader_read(const char *path);

// Sets the error from a driver's log, as "id:line: cause".
void shader_blame(const char *id, const char *log);

#endif
