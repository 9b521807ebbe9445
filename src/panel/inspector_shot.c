// The seven steps of a depth shot, worked by the core's own routine.
#include "core/course.h"
#include "core/flights.h"
#include "panel/inspector_pages.h"

// For when there is none in the air.
static const Flight example = {
    .age = FLIGHT_TICKS, .from_x = 30, .from_y = 160, .to_x = 200, .to_y = 41};

static const Flight *choose(int choice) {
    const Flight *flying[SHOT_LIMIT];
    int count = 0;
    for (int slot = 0; slot < SHOT_LIMIT && IN_DEPTH; slot++)
        if (state.shots[slot].phase == SHOT_FLYING)
            flying[count++] = &state.depth.flights[slot];
    return count ? flying[panel_move(choice, 0, count)] : &example;
}

static Spot on_screen(const Flight *flight) {
    Spot shift = flight == &example ? (Spot){0, 0} : (Spot){SIGHT_X - SHIP_X, SIGHT_Y - SHIP_Y};
    return (Spot){(course.x.at + shift.x) * INSPECTOR_ZOOM,
                  (course.y.at + shift.y) * INSPECTOR_ZOOM};
}

static void show_axis(Paper words, int y, char name, int from, int to, const CourseAxis *axis) {
    paper_print(words, 0, y, PAPER_INK, "%c: %d to %d is %d", name, from, to, to - from);
    paper_print(words, 0, y + PANEL_LINE, PAPER_DIM, "   = 16 shares of %d, and %d over",
                (int8_t)axis->share, axis->remainder);
}

static void show_steps(Paper field, Paper words, const Flight *flight) {
    Spot last = on_screen(flight);
    paper_print(words, 0, 0, PAPER_DIM, "Step  Shares    x    y   Extra units");
    for (int step = 0; step <= FLIGHT_STEPS; step++) {
        Course before = course;
        int shares = step ? flights_schedule[step - 1] : 0;
        course_advance((uint8_t)shares);
        int extra_x = (uint8_t)(course.x.at - before.x.at - shares * course.x.share);
        int extra_y = (uint8_t)(course.y.at - before.y.at - shares * course.y.share);
        uint32_t colour = step == FLIGHT_STEP(flight)  ? PAPER_AMBER
                          : step < FLIGHT_STEP(flight) ? PAPER_BLUE
                                                       : PAPER_DIM;
        paper_print(words, 0, (step + 1) * PANEL_LINE, colour, "%4d  %6d  %3d  %3d     +%d, +%d",
                    step, shares, course.x.at, course.y.at, extra_x, extra_y);
        Spot spot = on_screen(flight);
        int half = 9 - step;
        paper_line(field, last.x, last.y, spot.x, spot.y, PAPER_DIM);
        paper_fill(field, (Area){spot.x - half, spot.y - half, 2 * half, 2 * half}, colour);
        paper_print(field, spot.x + (step % 2 ? 14 : -24), spot.y - 6, PAPER_INK, "%d", step);
        last = spot;
    }
}

static void show(const Inspection *inspection) {
    Paper field = inspector_field(inspection->paper),
          words = inspector_margin(inspection->paper, field.width);
    const Flight *flight = choose(inspection->choice);
    course.x.at = flight->from_x;
    course.y.at = flight->from_y;
    course_split(FLIGHTS_SHOT_SPLIT);
    course_aim(flight->to_x, flight->to_y);
    paper_print(words, 0, 0, PAPER_AMBER, "%s",
                flight == &example ? "An example: none is in the air" : "One of your shots");
    show_axis(words, 2 * PANEL_LINE, 'x', flight->from_x, flight->to_x, &course.x);
    show_axis(words, 4 * PANEL_LINE, 'y', flight->from_y, flight->to_y, &course.y);
    show_steps(field, paper_part(words, (Area){0, 7 * PANEL_LINE, words.width, 10 * PANEL_LINE}),
               flight);
    paper_wrap(
        inspection->paper, 0, field.height + PANEL_GAP, PAPER_INK,
        "A Z80 cannot divide, but four shifts cut a distance into 16 shares. A shot into the "
        "screen takes them in seven steps, many at first and then few, "
        "and that slowing is what reads as depth.\n"
        "The shifts lose a remainder. A counter, which visits 0 to 15 in strides of 7, deals it "
        "back a unit at a time. So every shot lands exactly, and costs the same at any distance.");
}

const InspectorPage inspector_shot = {"shot", inspector_on_pc98, show};
