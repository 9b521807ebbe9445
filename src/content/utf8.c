#include "content/utf8.h"

#include <physfs.h>
#include <stddef.h>

// SDL and PhysicsFS decode only whole strings, and replace bad bytes without saying where.
int utf8_next(const char **text) {
    static const int least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8)
        return UTF8_INVALID;
    int more = 1 + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    int character = bytes[0] & (0x3F >> more);
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return UTF8_INVALID;
        character = character << 6 | (bytes[i] & 0x3F);
    }
    bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < least[more] || character > UTF8_LAST || surrogate)
        return UTF8_INVALID;
    *text += more;
    return character;
}

bool utf8_same(const char *a, const char *b) {
    return PHYSFS_utf8stricmp(a, b) == 0;
}

bool utf8_is_control(int character) {
    return (character >= 0 && character < ' ') || (character >= 0x7F && character < 0xA0);
}

bool utf8_is_printable(const char *text) {
    while (*text) {
        int character = utf8_next(&text);
        if (character == UTF8_INVALID || utf8_is_control(character))
            return false;
    }
    return true;
}

const char *utf8_impostor(int character) {
    static const struct {
        int first, last;
        const char *cause;
    } impostors[] = {
        {UTF8_INVALID, UTF8_INVALID, "this is not UTF-8; save the file as UTF-8"},
        {0x3000, 0x3000, "a full-width space; use a plain one"},
        {0x00A0, 0x00A0, "a no-break space; use a plain one"},
        {0x2000, 0x200A, "a typographic space; use a plain one"},
        {0x202F, 0x202F, "a narrow no-break space; use a plain one"},
        {0x200B, 0x200B, "an invisible zero-width space; delete it"},
        {0xFEFF, 0xFEFF, "an invisible byte order mark; delete it"},
        {0x2010, 0x2014, "a typographic dash; use a plain -"},
        {0x2212, 0x2212, "a typographic minus; use a plain -"},
        {0x2018, 0x201E, "a curly quotation mark; use a plain \""},
        {0x3001, 0x3001, "a full-width comma; use a plain one"},
        {0xFF01, 0xFF0F, "full-width punctuation; use the plain kind"},
        {0xFF1A, 0xFF1F, "full-width punctuation; use the plain kind"},
    };
    for (size_t i = 0; i < sizeof impostors / sizeof *impostors; i++)
        if (character >= impostors[i].first && character <= impostors[i].last)
            return impostors[i].cause;
    return NULL;
}
