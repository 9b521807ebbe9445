#include "content/import/recording.h"

#include <string.h>

enum {
    OGG_HEADER = 27, // of a page; its last byte counts the sizes that follow
    OGG_FLAGS = 5,
    OGG_LAST_PAGE = 4,
    VORBIS_AT = OGG_HEADER + 1, // the first page holds just the packet that names the codec
    RIFF_HEADER = 12,
    CHUNK_HEADER = 8,
    OPENING = 64, // bytes that tell the formats apart
    // Resampling a slower rate would swell a small file past any limit.
    RATE_LEAST = 4000,
    RATE_MOST = 192000,
};

static bool has(const Recording *recording, size_t at, const char *text) {
    return at + strlen(text) <= recording->size &&
           memcmp(recording->bytes + at, text, strlen(text)) == 0;
}

// Little-endian, and 0 past the end.
static uint32_t number_at(const Recording *recording, size_t at, size_t size) {
    uint32_t number = 0;
    for (size_t i = 0; at + size <= recording->size && i < size; i++)
        number |= (uint32_t)recording->bytes[at + i] << 8 * i;
    return number;
}

static const char *opening_fault(Recording *recording) {
    recording->is_ogg = has(recording, 0, "OggS");
    if (recording->is_ogg && has(recording, VORBIS_AT, "OpusHead"))
        return "is Ogg Opus; export it as Ogg Vorbis";
    if (recording->is_ogg ? has(recording, VORBIS_AT, "\1vorbis")
                          : has(recording, 0, "RIFF") && has(recording, 8, "WAVE"))
        return NULL;
    if (has(recording, 0, "ID3") || has(recording, 0, "\xFF\xFB"))
        return "is an MP3; export it as Ogg Vorbis or WAV";
    return "is neither Ogg Vorbis nor WAV";
}

static const char *format_fault(uint32_t channels, uint32_t rate) {
    if (channels < 1 || channels > 2)
        return "must be mono or stereo";
    return rate < RATE_LEAST || rate > RATE_MOST ? "must have 4000 to 192000 samples a second"
                                                 : NULL;
}

static const char *ogg_fault(const Recording *ogg) {
    bool ended = false;
    for (size_t at = 0; has(ogg, at, "OggS") && at + OGG_HEADER <= ogg->size && !ended;) {
        size_t segments = ogg->bytes[at + OGG_HEADER - 1], size = OGG_HEADER + segments;
        for (size_t i = 0; i < segments; i++)
            size += number_at(ogg, at + OGG_HEADER + i, 1);
        ended = ogg->bytes[at + OGG_FLAGS] & OGG_LAST_PAGE && at + size <= ogg->size;
        at += size;
    }
    return ended
               ? format_fault(number_at(ogg, VORBIS_AT + 11, 1), number_at(ogg, VORBIS_AT + 12, 4))
               : "is damaged or cut short";
}

static const char *wav_format_fault(const Recording *wav, size_t at) {
    enum { PCM = 1, FLOAT = 3, EXTENSIBLE = 0xFFFE };
    uint32_t coding = number_at(wav, at, 2), bits = number_at(wav, at + 14, 2);
    if (coding == EXTENSIBLE)
        coding = number_at(wav, at + 24, 2);
    if (!(coding == PCM && bits && bits <= 32 && bits % 8 == 0) && !(coding == FLOAT && bits == 32))
        return "is a compressed or unusual WAV; export it as 16-bit PCM";
    return format_fault(number_at(wav, at + 2, 2), number_at(wav, at + 4, 4));
}

static const char *wav_fault(const Recording *wav) {
    const char *fault = "is damaged or cut short";
    for (size_t at = RIFF_HEADER; at + CHUNK_HEADER <= wav->size;) {
        size_t size = number_at(wav, at + 4, 4);
        if (size > wav->size - at - CHUNK_HEADER)
            break;
        if (has(wav, at, "fmt "))
            fault = wav_format_fault(wav, at + CHUNK_HEADER);
        if (has(wav, at, "data"))
            return size || fault ? fault : "holds no sound";
        at += CHUNK_HEADER + size + size % 2;
    }
    return "is damaged or cut short";
}

static bool passes(const char *fault, Arena *arena, const char *path, Report *report) {
    if (fault)
        report_add(report, "%s: %s", vfs_show(arena, path), fault);
    return !fault;
}

bool recording_load(Recording *recording, Arena *arena, const char *path, size_t limit,
                    Report *report) {
    recording->bytes = (const uint8_t *)vfs_read(arena, path, limit, &recording->size, report);
    return recording->bytes && passes(opening_fault(recording), arena, path, report) &&
           passes(recording->is_ogg ? ogg_fault(recording) : wav_fault(recording), arena, path,
                  report);
}

bool recording_check(const char *path, Report *report) {
    Arena arena = {0};
    bool good = recording_load(&(Recording){0}, &arena, path, RECORDING_LIMIT, report);
    arena_free(&arena);
    return good;
}

// Returns whether it is an Ogg.
static bool read_path(const Json *json, const char **path) {
    Recording opening = {0};
    *path = json_file(json, VFS_HERE);
    if (*path)
        opening.bytes = (const uint8_t *)vfs_read_start(json->arena, *path, OPENING, &opening.size,
                                                        json->report);
    return opening.bytes && passes(opening_fault(&opening), json->arena, *path, json->report) &&
           opening.is_ogg;
}

void recording_read_tune(const Json *json, const JsonField *field, void *member) {
    (void)field;
    read_path(json, member);
}

void recording_read_effect(const Json *json, const JsonField *field, void *member) {
    (void)field;
    if (read_path(json, member))
        json_fail(json, "an effect must be a WAV; only a tune can be an Ogg");
}
