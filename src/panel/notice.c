#include "panel/notice.h"

#include <SDL_stdinc.h>
#include <stdarg.h>
#include <string.h>

enum { WIDTH = 640, MARGIN = 4, HEIGHT = 12 * PAPER_LINE + 2 * MARGIN, PROBLEMS_SHOWN = 4 };
#define NEWS_GROUND 0xD010121EU
#define PROBLEM_GROUND 0xE8501020U

void notice_tell(Notice *notice, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice->news, sizeof notice->news, format, arguments);
    va_end(arguments);
    notice->ticks = NOTICE_TICKS + (int)strlen(notice->news); // time to read it
}

void notice_complain(Notice *notice, const char *heading, const Report *report) {
    const char *end = report->text;
    int shown = 0;
    for (; *end && shown < PROBLEMS_SHOWN; shown++)
        end = strchr(end, '\n') + 1;
    snprintf(notice->problems, sizeof notice->problems, "%s\n%.*s%s", heading,
             (int)(end - report->text), report->text,
             *end ? "There are more: 'fifthsprite check' lists them all." : "");
    notice->ticks = 0;
    fputs(report->text, stderr);
}

void notice_settle(Notice *notice) {
    notice->problems[0] = '\0';
}

void notice_tick(Notice *notice) {
    notice->ticks -= notice->ticks > 0;
}

Paper notice_paint(const Notice *notice) {
    static uint32_t pixels[WIDTH * HEIGHT];
    Paper paper = {pixels, WIDTH, WIDTH, 0, 1};
    if (!notice->ticks && !*notice->problems)
        return paper;
    paper.height = HEIGHT;
    paper_fill(paper, (Area){0, 0, WIDTH, HEIGHT},
               *notice->problems ? PROBLEM_GROUND : NEWS_GROUND);
    int y = paper_wrap(paper, MARGIN, MARGIN, PAPER_INK, notice->problems);
    y = paper_wrap(paper, MARGIN, y, PAPER_AMBER, notice->ticks ? notice->news : "");
    paper.height = SDL_min(y + MARGIN / 2, HEIGHT);
    return paper;
}
