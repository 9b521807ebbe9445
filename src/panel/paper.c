#include "panel/paper.h"

#include <SDL_stdinc.h>
#include <stdarg.h>
#include <string.h>

#include "panel/font.h"

Paper paper_part(Paper paper, Area area) {
    return (Paper){&paper.pixels[area.y * paper.pitch + area.x], paper.pitch, area.width,
                   area.height, paper.type};
}

static uint32_t halfway(uint32_t a, uint32_t b) {
    return (a & b) + ((a ^ b) >> 1 & 0x7F7F7F7FU);
}

static void paint(Paper paper, Area area, uint32_t colour, bool thin) {
    int right = SDL_min(area.x + area.width, paper.width);
    int bottom = SDL_min(area.y + area.height, paper.height);
    for (int y = SDL_max(area.y, 0); y < bottom; y++) {
        uint32_t *row = &paper.pixels[y * paper.pitch];
        for (int x = SDL_max(area.x, 0); x < right; x++)
            row[x] = thin ? halfway(row[x], colour) : colour;
    }
}

void paper_fill(Paper paper, Area area, uint32_t colour) {
    paint(paper, area, colour, false);
}

void paper_wash(Paper paper, Area area, uint32_t colour) {
    paint(paper, area, colour, true);
}

void paper_frame(Paper paper, Area area, int thickness, uint32_t colour) {
    paper_fill(paper, (Area){area.x, area.y, area.width, thickness}, colour);
    paper_fill(paper, (Area){area.x, area.y + area.height - thickness, area.width, thickness},
               colour);
    paper_fill(paper, (Area){area.x, area.y, thickness, area.height}, colour);
    paper_fill(paper, (Area){area.x + area.width - thickness, area.y, thickness, area.height},
               colour);
}

void paper_line(Paper paper, int x, int y, int to_x, int to_y, uint32_t colour) {
    int steps = SDL_max(SDL_max(abs(to_x - x), abs(to_y - y)), 1);
    for (int n = 0; n <= steps; n++)
        paper_fill(paper,
                   (Area){x + (to_x - x) * n / steps - 1, y + (to_y - y) * n / steps - 1, 2, 2},
                   colour);
}

void paper_stretch(Paper paper, Area area, Paper from) {
    int next = area.width * 2 <= from.width, below = next * from.pitch;
    for (int y = 0; y < area.height; y++) {
        const uint32_t *source = &from.pixels[y * from.height / area.height * from.pitch];
        uint32_t *row = &paper.pixels[(area.y + y) * paper.pitch + area.x];
        for (int x = 0; x < area.width; x++) {
            const uint32_t *at = &source[x * from.width / area.width];
            row[x] = halfway(halfway(at[0], at[next]), halfway(at[below], at[below + next]));
        }
    }
}

void paper_picture(Paper paper, Area area, const Picture *picture, Area part,
                   const Palette *palette, int times) {
    int skip = 1;
    while (part.width * times > area.width * skip || part.height * times > area.height * skip) {
        if (times > 1)
            times--;
        else
            skip++;
    }
    int width = part.width / skip, height = part.height / skip;
    int left = area.x + (area.width - width * times) / 2,
        top = area.y + (area.height - height * times) / 2;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            uint8_t ink = picture->pixels[(part.y + y * skip) * picture->width + part.x + x * skip];
            if (ink != PICTURE_CLEAR)
                paper_fill(paper, (Area){left + x * times, top + y * times, times, times},
                           PAPER_BLACK | palette->rgb[ink]);
        }
    }
}

// Only the first byte of a character in UTF-8 takes up room.
static bool is_letter(char byte) {
    return (byte & 0xC0) != 0x80;
}

static int put(Paper paper, int x, int y, uint32_t colour, const char *text, const char *end) {
    for (; text < end && x < paper.width; text++) {
        if (!is_letter(*text))
            continue;
        for (int dot = 0; dot < FONT_WIDTH * FONT_HEIGHT && *text != '\t'; dot++) {
            int across = dot % FONT_WIDTH, down = dot / FONT_WIDTH;
            if (font_dot((unsigned char)*text, across, down))
                paper_fill(
                    paper,
                    (Area){x + across * paper.type, y + down * paper.type, paper.type, paper.type},
                    colour);
        }
        x += PAPER_LETTER * paper.type;
    }
    return x;
}

int paper_print(Paper paper, int x, int y, uint32_t colour, const char *format, ...) {
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return put(paper, x, y, colour, text, text + strlen(text));
}

static const char *end_of_line(const char *text, int columns) {
    const char *space = NULL, *end = text;
    for (; *end && *end != '\n'; end++) {
        if (*end == ' ')
            space = end;
        if (is_letter(*end) && columns-- == 0)
            return space ? space : end;
    }
    return end;
}

int paper_wrap(Paper paper, int x, int y, uint32_t colour, const char *text) {
    int columns = SDL_max((paper.width - x) / (PAPER_LETTER * paper.type), 1);
    for (; *text && y < paper.height; y += PAPER_LINE * paper.type) {
        const char *end = end_of_line(text, columns);
        put(paper, x, y, colour, text, end);
        text = end + (*end == ' ' || *end == '\n');
    }
    return y;
}
