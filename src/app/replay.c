#include "app/replay.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "app/file.h"

#define MAGIC "FSREPLAY"

// Low byte first.
typedef struct {
    uint8_t bytes[4];
} Long;

// What a file opens with. The packed body follows.
typedef struct {
    char magic[sizeof MAGIC - 1];
    Word version;
    Long packed_size, body_size;
    Long checksum; // of the packed body
} Header;

// What a body opens with. The stage, the inputs and the hashes follow.
typedef struct {
    Start start;
    Long stage_size, ticks;
} Preface;

enum {
    TICK_SIZE = sizeof(Input) + sizeof(Long),
    BODY_LIMIT = sizeof(Preface) + REPLAY_STAGE_LIMIT + REPLAY_TICK_LIMIT * TICK_SIZE,
};

static Long to_long(size_t value) {
    return (Long){
        {(uint8_t)value, (uint8_t)(value >> 8), (uint8_t)(value >> 16), (uint8_t)(value >> 24)}};
}

static uint32_t from_long(Long value) {
    const uint8_t *b = value.bytes;
    return b[0] | (uint32_t)b[1] << 8 | (uint32_t)b[2] << 16 | (uint32_t)b[3] << 24;
}

static uint32_t checksum(const void *bytes, size_t size) {
    return (uint32_t)crc32(0, bytes, (uInt)size);
}

static bool out_of_memory(Report *report) {
    report_add(report, "there is not enough memory for a replay");
    return false;
}

uint32_t replay_hash(void) {
    return checksum(&state, sizeof state);
}

bool replay_reserve(Replay *replay, Report *report) {
    replay->inputs = malloc(REPLAY_TICK_LIMIT * sizeof *replay->inputs);
    replay->hashes = malloc(REPLAY_TICK_LIMIT * sizeof *replay->hashes);
    return (replay->inputs && replay->hashes) || out_of_memory(report);
}

void replay_add(Replay *replay, Input input, uint32_t hash) {
    if (replay->ticks == REPLAY_TICK_LIMIT)
        return;
    replay->inputs[replay->ticks] = input;
    replay->hashes[replay->ticks++] = hash;
}

void replay_free(Replay *replay) {
    free(replay->stage);
    free(replay->inputs);
    free(replay->hashes);
    *replay = (Replay){0};
}

static size_t size_of_body(size_t stage_size, size_t ticks) {
    return sizeof(Preface) + stage_size + ticks * TICK_SIZE;
}

static void write_body(const Replay *replay, uint8_t *body) {
    *(Preface *)body =
        (Preface){replay->start, to_long(replay->stage_size), to_long(replay->ticks)};
    uint8_t *stage = body + sizeof(Preface);
    memcpy(stage, replay->stage, replay->stage_size);
    Input *inputs = (Input *)(stage + replay->stage_size);
    Long *hashes = (Long *)(inputs + replay->ticks);
    for (uint32_t tick = 0; tick < replay->ticks; tick++) {
        inputs[tick] = replay->inputs[tick];
        hashes[tick] = to_long(replay->hashes[tick]);
    }
}

bool replay_save(const Replay *replay, const char *path, Report *report) {
    if (replay->stage_size > REPLAY_STAGE_LIMIT) {
        report_add(report, "%s: the level is larger than the %d MB that a replay can carry", path,
                   REPLAY_STAGE_LIMIT >> 20);
        return false;
    }
    uLong body_size = (uLong)size_of_body(replay->stage_size, replay->ticks);
    uLong packed_size = compressBound(body_size);
    uint8_t *body = malloc(body_size);
    uint8_t *file = malloc(sizeof(Header) + packed_size);
    if (body)
        write_body(replay, body);
    bool saved = false;
    if (body && file && compress(file + sizeof(Header), &packed_size, body, body_size) == Z_OK) {
        Header header = {.packed_size = to_long(packed_size),
                         .body_size = to_long(body_size),
                         .checksum = to_long(checksum(file + sizeof header, packed_size))};
        memcpy(header.magic, MAGIC, sizeof header.magic);
        SET_WORD(header.version, REPLAY_VERSION);
        memcpy(file, &header, sizeof header);
        saved = file_write(path, file, sizeof header + packed_size, report);
    } else {
        out_of_memory(report);
    }
    free(body);
    free(file);
    return saved;
}

typedef struct {
    FILE *file;
    const char *path;
    Report *report;
} Reader;

static bool unreadable(const Reader *reader) {
    report_add(reader->report, "%s: cannot read: %s", reader->path, strerror(errno));
    return false;
}

static bool damaged(const Reader *reader, const char *cause) {
    report_add(reader->report, "%s: the replay is damaged: %s", reader->path, cause);
    return false;
}

static bool read_bytes(const Reader *reader, void *bytes, size_t size) {
    if (fread(bytes, 1, size, reader->file) == size)
        return true;
    if (ferror(reader->file))
        return unreadable(reader);
    report_add(reader->report, "%s: the replay is cut short", reader->path);
    return false;
}

static bool read_header(const Reader *reader, Header *header) {
    size_t found = fread(header->magic, 1, sizeof header->magic, reader->file);
    if (ferror(reader->file))
        return unreadable(reader);
    if (found == 0 || memcmp(header->magic, MAGIC, found) != 0) {
        report_add(reader->report, "%s: not a Fifth Sprite replay", reader->path);
        return false;
    }
    if (!read_bytes(reader, (uint8_t *)header + found, sizeof *header - found))
        return false;
    int version = WORD(header->version);
    if (version != REPLAY_VERSION) {
        report_add(reader->report, "%s: the replay is from %s game: it has format %d, not %d",
                   reader->path, version > REPLAY_VERSION ? "a newer" : "an older", version,
                   REPLAY_VERSION);
        return false;
    }
    uint32_t body_size = from_long(header->body_size);
    if (body_size < sizeof(Preface) || body_size > BODY_LIMIT ||
        from_long(header->packed_size) > compressBound(BODY_LIMIT))
        return damaged(reader, "its header gives an impossible size");
    return true;
}

static bool unpack(const Reader *reader, const Header *header, uint8_t *packed, uint8_t *body) {
    uLong packed_size = from_long(header->packed_size), body_size = from_long(header->body_size);
    if (!read_bytes(reader, packed, packed_size))
        return false;
    if (checksum(packed, packed_size) != from_long(header->checksum))
        return damaged(reader, "its checksum is wrong");
    if (fgetc(reader->file) != EOF)
        return damaged(reader, "other data follows it");
    if (uncompress(body, &body_size, packed, packed_size) != Z_OK ||
        body_size != from_long(header->body_size))
        return damaged(reader, "it does not unpack to the size in its header");
    return true;
}

static bool is_possible(const Start *start) {
    for (int digit = 0; digit < SCORE_DIGITS; digit++)
        if (start->score[digit] > 9)
            return false;
    return start->difficulty < DIFFICULTIES && !(WORD(start->weapons) & ~WEAPONS_ALL);
}

static bool read_body(const Reader *reader, Replay *replay, const uint8_t *body, size_t size) {
    const Preface *preface = (const Preface *)body;
    uint32_t stage_size = from_long(preface->stage_size), ticks = from_long(preface->ticks);
    if (stage_size == 0 || stage_size > REPLAY_STAGE_LIMIT || ticks > REPLAY_TICK_LIMIT ||
        size_of_body(stage_size, ticks) != size)
        return damaged(reader, "its parts do not add up");
    if (!is_possible(&preface->start))
        return damaged(reader, "its difficulty, starting score or set of weapons is impossible");

    replay->start = preface->start;
    replay->stage = malloc(stage_size);
    replay->stage_size = stage_size;
    if (!replay->stage)
        return out_of_memory(reader->report);
    if (!replay_reserve(replay, reader->report))
        return false;
    const uint8_t *stage = body + sizeof *preface;
    memcpy(replay->stage, stage, stage_size);
    const Input *inputs = (const Input *)(stage + stage_size);
    const Long *hashes = (const Long *)(inputs + ticks);
    for (uint32_t tick = 0; tick < ticks; tick++)
        replay_add(replay, inputs[tick], from_long(hashes[tick]));
    return true;
}

static bool read_replay(const Reader *reader, Replay *replay) {
    Header header;
    if (!read_header(reader, &header))
        return false;
    size_t body_size = from_long(header.body_size);
    uint8_t *body = malloc(body_size + from_long(header.packed_size));
    if (!body)
        return out_of_memory(reader->report);
    bool read = unpack(reader, &header, body + body_size, body) &&
                read_body(reader, replay, body, body_size);
    free(body);
    return read;
}

bool replay_load(Replay *replay, const char *path, Report *report) {
    Reader reader = {fopen(path, "rb"), path, report};
    if (!reader.file)
        return unreadable(&reader);
    bool loaded = read_replay(&reader, replay);
    fclose(reader.file);
    return loaded;
}
