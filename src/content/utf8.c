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

// Unicode's compositions for kana and for Latin, Greek and Cyrillic letters in lower case. Each
// pair is a letter without the mark and with it.
static const struct {
    int mark;
    const char *pairs;
} accents[] = {
    {0x0300, "aàeèiìoòuùеѐиѝâầăằêềôồơờưừyỳ"},
    {0x0301, "aáeéiíoóuúyýcćlĺnńrŕsśzźαάεέηήιίοόυύωώгѓкќâấăắêếôốơớưứ"},
    {0x0302, "aâeêiîoôuûcĉgĝhĥjĵsŝwŵyŷạậẹệọộ"},
    {0x0303, "aãnñoõiĩuũâẫăẵeẽêễôỗơỡưữyỹ"},
    {0x0304, "aāeēiīoōuū"},
    {0x0306, "aăeĕgğiĭoŏuŭийуўạặ"},
    {0x0307, "cċeėgġzż"},
    {0x0308, "aäeëiïoöuüyÿιϊυϋеёії"},
    {0x0309, "aảâẩăẳeẻêểiỉoỏôổơởuủưửyỷ"},
    {0x030A, "aåuů"},
    {0x030B, "oőuű"},
    {0x030C, "cčdďeělľnňrřsštťzž"},
    {0x031B, "oơuư"},
    {0x0323, "aạeẹiịoọơợuụưựyỵ"},
    {0x0326, "sștț"},
    {0x0327, "cçgģkķlļnņrŗsştţ"},
    {0x0328, "aąeęiįuų"},
    {0x3099, "かがきぎくぐけげこごさざしじすずせぜそぞただちぢつづてでとどはばひびふぶへべほぼ"
             "うゔゝゞカガキギクグケゲコゴサザシジスズセゼソゾタダチヂツヅテデトドハバヒビフブ"
             "ヘベホボウヴワヷヰヸヱヹヲヺヽヾ"},
    {0x309A, "はぱひぴふぷへぺほぽハパヒピフプヘペホポ"},
};

// Returns 0 if the two make no one character.
static int compose(int letter, int mark) {
    enum { LEAD = 0x1100, VOWEL = 0x1161, TAIL = 0x11A7, VOWELS = 21, TAILS = 28, HANGUL = 0xAC00 };
    if (letter >= LEAD && letter < LEAD + 19 && mark >= VOWEL && mark < VOWEL + VOWELS)
        return HANGUL + ((letter - LEAD) * VOWELS + mark - VOWEL) * TAILS;
    if (letter >= HANGUL && letter <= 0xD7A3 && mark > TAIL && mark < TAIL + TAILS)
        return (letter - HANGUL) % TAILS ? 0 : letter + mark - TAIL;
    for (size_t i = 0; i < sizeof accents / sizeof *accents; i++) {
        for (const char *at = accents[i].pairs; accents[i].mark == mark && *at;) {
            int bare = utf8_next(&at), marked = utf8_next(&at);
            if (bare == letter)
                return marked;
        }
    }
    return 0;
}

static int fold_ascii(int character) {
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

int utf8_fold(Utf8Folder *folder) {
    if (folder->taken < folder->count)
        return (int)folder->folded[folder->taken++];
    int byte = (unsigned char)*folder->rest;
    int character = byte ? utf8_next(&folder->rest) : 0;
    if (character == UTF8_INVALID)
        return UTF8_LAST + byte;
    if (character < 0x80) {
        character = fold_ascii(character);
    } else {
        folder->count = PHYSFS_caseFold((uint32_t)character, folder->folded);
        folder->taken = 1;
        character = (int)folder->folded[0];
    }
    while ((unsigned char)*folder->rest >= 0x80) {
        const char *after = folder->rest;
        int composed = compose(character, utf8_next(&after));
        if (!composed)
            break;
        character = composed;
        folder->rest = after;
    }
    return character;
}

bool utf8_same(const char *a, const char *b) {
    // Nearly every name is ASCII, and most differ at once.
    for (; *a && *b && !((a[0] | b[0] | a[1] | b[1]) & 0x80); a++, b++)
        if (fold_ascii(*a) != fold_ascii(*b))
            return false;
    Utf8Folder first = {.rest = a}, second = {.rest = b};
    for (int character; (character = utf8_fold(&first)) == utf8_fold(&second);)
        if (!character)
            return true;
    return false;
}

bool utf8_is_valid(const char *text) {
    while (*text)
        if (utf8_next(&text) == UTF8_INVALID)
            return false;
    return true;
}

bool utf8_is_wide_digit(int character) {
    return character >= '0' + UTF8_WIDE && character <= '9' + UTF8_WIDE;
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

static const struct Impostor {
    int first, last;
    int plain; // or UTF8_WIDE
    const char *cause;
} impostors[] = {
    {UTF8_INVALID, UTF8_INVALID, UTF8_INVALID, "this is not UTF-8; save the file as UTF-8"},
    {0x3000, 0x3000, ' ', "a full-width space; use a plain one"},
    {0x00A0, 0x00A0, ' ', "a no-break space; use a plain one"},
    {0x2000, 0x200A, ' ', "a typographic space; use a plain one"},
    {0x202F, 0x202F, ' ', "a narrow no-break space; use a plain one"},
    {0x200B, 0x200B, UTF8_NOTHING, "an invisible zero-width space; delete it"},
    {0xFEFF, 0xFEFF, UTF8_NOTHING, "an invisible byte order mark; delete it"},
    {0x2010, 0x2014, '-', "a typographic dash; use a plain -"},
    {0x2212, 0x2212, '-', "a typographic minus; use a plain -"},
    {0x2018, 0x201E, '"', "a curly quotation mark; use a plain \""},
    {0x3001, 0x3001, ',', "a full-width comma; use a plain one"},
    {0xFF01, 0xFF0F, UTF8_WIDE, "full-width punctuation; use the plain kind"},
    {0xFF1A, 0xFF1F, UTF8_WIDE, "full-width punctuation; use the plain kind"},
    {0xFF3B, 0xFF3D, UTF8_WIDE, "full-width punctuation; use the plain kind"},
    {0xFF5B, 0xFF5D, UTF8_WIDE, "full-width punctuation; use the plain kind"},
};

static const struct Impostor *impostor_of(int character) {
    if (character >= 0 && character < 0x80)
        return NULL;
    for (size_t i = 0; i < sizeof impostors / sizeof *impostors; i++)
        if (character >= impostors[i].first && character <= impostors[i].last)
            return &impostors[i];
    return NULL;
}

const char *utf8_impostor(int character) {
    const struct Impostor *impostor = impostor_of(character);
    return impostor ? impostor->cause : NULL;
}

int utf8_plain(int character) {
    const struct Impostor *impostor = impostor_of(character);
    if (!impostor)
        return character;
    return impostor->plain == UTF8_WIDE ? character - UTF8_WIDE : impostor->plain;
}

int utf8_mend_code(char *line) {
    int wrong = 0;
    char *out = line;
    while (*out && (unsigned char)*out < 0x80 && *out != ';' && *out != '"')
        out++;
    bool quoted = false;
    for (const char *at = out; *at && wrong != UTF8_INVALID;) {
        const char *start = at;
        int character = utf8_next(&at), plain = utf8_plain(character);
        plain = quoted && (!wrong || plain != '"') ? character : plain;
        if (character == UTF8_INVALID || (!wrong && plain != character))
            wrong = character;
        if (plain == ';' && !quoted)
            break;
        quoted ^= plain == '"';
        if (plain == character)
            while (start < at)
                *out++ = *start++;
        else if (plain != UTF8_NOTHING)
            *out++ = (char)plain;
    }
    *out = '\0';
    return wrong;
}
