// What reaches the window, through Mesa's OpenGL and through SDL's renderers, under xvfb-run.
#include <SDL.h>
#include <SDL_image.h>
#include <math.h>

#include "app/screenshot.h"
#include "cli/program.h"
#include "window/layout.h"

enum { WIDTH = 48, HEIGHT = 40, BORDER = 0x204060, GREY = 0x808080 };

// Mesa keeps memory until it is unloaded, after which no suppression could name it.
const char *__asan_default_options(void);  // NOLINT(bugprone-reserved-identifier)
const char *__asan_default_options(void) { // NOLINT(bugprone-reserved-identifier)
    return "detect_leaks=0";
}

// Each gives hard-edged pixels.
static const struct {
    const char *shader, *renderer;
} painters[] = {{"sharp", NULL}, {"none", "software"}, {"none", "opengl"}};

static Display card = {
    .name = "card", .width = WIDTH, .height = HEIGHT, .pixel_width = 1, .pixel_height = 1};
static Window *window;
static Report report;

static void open_window(const Display *display, const char *shader) {
    setenv("XDG_DATA_HOME", scratch_path(""), 1);
    setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);
    setenv("LIBGL_ALWAYS_SOFTWARE", "true", 1);
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    setenv("SDL_VIDEODRIVER", "x11", 0);
    ck_assert(freopen(scratch_path("said"), "w", stderr));
    window = window_open(display, shader, false, &report);
    ck_assert_msg(window, "%s", report.text);
}

static void open_painter(int painter) {
    if (painters[painter].renderer)
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, painters[painter].renderer);
    open_window(&card, painters[painter].shader);
    ck_assert_pstr_eq(window_take_notice(window), NULL);
}

static SDL_Window *handle(void) {
    for (Uint32 id = 1; id < 100; id++) {
        if (SDL_GetWindowFromID(id))
            return SDL_GetWindowFromID(id);
    }
    ck_abort_msg("there is no window");
}

static void present(const WindowOverlay *overlay) {
    for (SDL_Event event; SDL_PollEvent(&event);)
        window_handle(window, &event);
    ck_assert_msg(window_present(window, overlay, &report), "%s", report.text);
}

static void resize(int width, int height) {
    SDL_SetWindowPosition(handle(), 0, 0);
    SDL_SetWindowSize(handle(), width, height);
    present(NULL);
    present(NULL); // Mesa's buffer follows at the next swap
}

static uint32_t noise(int x, int y) {
    uint32_t seed = (uint32_t)(x * 7919 + y * 104729);
    suite_random(&seed, 1);
    return suite_random(&seed, 1 << 24);
}

static uint32_t grey(int x, int y) {
    (void)x, (void)y;
    return GREY;
}

static void draw(const Display *display, uint32_t (*colour)(int x, int y)) {
    WindowCanvas canvas = window_canvas(window, display);
    for (int y = 0; y < display->height; y++) {
        for (int x = 0; x < display->width; x++)
            canvas.pixels[y * canvas.pitch + x] = 0xFF000000 | colour(x, y);
    }
}

static const SDL_Surface *capture(void) {
    static SDL_Surface *picture;
    SDL_FreeSurface(picture);
    picture = window_capture(window);
    ck_assert_msg(picture, "%s", SDL_GetError());
    return picture;
}

static uint32_t pixel(const SDL_Surface *picture, int x, int y) {
    return ((const uint32_t *)picture->pixels)[y * picture->w + x] & 0xFFFFFF;
}

// As the X server has it.
static uint32_t on_screen(int x, int y) {
    Run run = program_shell(
        "import -silent -window root -crop 1x1+%d+%d -depth 8 rgb:- | od -An -tx1 | tr -d ' '", x,
        y);
    ck_assert_uint_eq(strlen(run.out), 7);
    return (uint32_t)strtoul(run.out, NULL, 16);
}

// The noise, enlarged by a whole number, within the card's border.
static void expect_noise(const Display *display, int times) {
    const SDL_Surface *picture = capture();
    SDL_Point frame = layout_frame(display);
    ck_assert(picture->w == frame.x * times && picture->h == frame.y * times);
    int wrong = 0;
    for (int at = 0; at < picture->w * picture->h; at++) {
        int x = at % picture->w / times - display->border_width;
        int y = at / picture->w / times - display->border_height;
        bool inside = x >= 0 && x < display->width && y >= 0 && y < display->height;
        wrong +=
            pixel(picture, at % picture->w, at / picture->w) != (inside ? noise(x, y) : BORDER);
    }
    ck_assert_int_eq(wrong, 0);
}

static void expect_notice(const char *notice, const char *words) {
    ck_assert_msg(notice && strstr(notice, words), "%s", notice);
    fflush(stderr);
    char *said = program_read("said", NULL);
    ck_assert_ptr_nonnull(strstr(said, words));
    free(said);
    ck_assert_ptr_null(window_take_notice(window));
}

START_TEST(pixels_border_and_overlay_arrive_exactly) {
    card.border_width = 4, card.border_height = 2, card.border = BORDER;
    open_painter(_i);
    draw(&card, noise);
    ck_assert_str_eq(window_toggle_scaling(window), "Scaling: integer");
    resize(200, 150);
    expect_noise(&card, 3);

    // The picture is at 16, 9. Each of these takes a third of the overlay.
    static const uint32_t inks[] = {0xFFFF8000, 0x00FFFFFF, 0x80FFFFFF};
    static uint32_t words[12][200];
    for (int at = 0; at < 12 * 200; at++)
        words[at / 200][at % 200] = inks[at % 200 / 67];
    present(&(WindowOverlay){&words[0][0], 200, 12});
    ck_assert_uint_eq(on_screen(20, 11), 0xFF8000);
    ck_assert_uint_eq(on_screen(90, 11), BORDER);
    ck_assert_int_le(abs((int)(on_screen(199, 0) & 255) - 0x80), 1);
    present(NULL);
    ck_assert_uint_eq(on_screen(20, 2), 0); // the bar is black again

    window_handle(window, &(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    expect_noise(&card, 3); // though it was not drawn again

    ck_assert_str_eq(window_toggle_scaling(window), "Scaling: fit");
    const SDL_Surface *picture = capture();
    ck_assert(picture->w == 191 && picture->h == 150);
    for (int at = 0; at < WIDTH * HEIGHT; at++) {
        int x = at % WIDTH, y = at / WIDTH;
        uint32_t shown = pixel(picture, (2 * x + 9) * 191 / 112, (2 * y + 5) * 150 / 88);
        for (int shift = 0; shift < 24; shift += 8)
            ck_assert_int_le(abs((int)(shown >> shift & 255) - (int)(noise(x, y) >> shift & 255)),
                             2);
    }
    window_close(window);
}
END_TEST

// Shrinking and enlarging take different ways, and neither may show what the other left.
START_TEST(a_window_smaller_than_the_frame_keeps_up) {
    card.width = 320, card.height = 200;
    open_painter(_i);
    draw(&card, noise);
    resize(160, 100);
    resize(320, 200);
    draw(&card, grey);
    present(NULL);
    resize(160, 100);
    ck_assert_uint_eq(pixel(capture(), 80, 50), GREY);
    window_close(window);
}
END_TEST

static double light(uint32_t colour, int shift) {
    return pow((colour >> shift & 255) / 255.0, 2.2);
}

// The green light of a row, in the middle of the picture: six columns hold whole stripes.
static double row_light(const SDL_Surface *picture, int y) {
    double sum = 0;
    for (int x = 0; x < 6; x++)
        sum += light(pixel(picture, picture->w / 2 + x, y), 8);
    return sum / 6;
}

// Moire is a slow wave of brightness, or lines whose darkest rows differ much. The eye's blur is
// taken as a Gaussian of one line.
static void expect_even_lines(const SDL_Surface *picture, bool visible) {
    double scale = (double)picture->h / HEIGHT, least = 1, most = 0, darkest = 1;
    for (int y = picture->h * 2 / 5; y < picture->h * 3 / 5; y++) {
        double sum = 0, total = 0;
        for (int near = 0; near < picture->h; near++) {
            double weight = exp(-0.5 * pow((near - y) / scale, 2));
            sum += weight * row_light(picture, near);
            total += weight;
        }
        least = fmin(least, sum / total), most = fmax(most, sum / total);
        darkest = fmin(darkest, row_light(picture, y));
    }
    ck_assert_msg(most / least < 1.015, "bands of %f at a scale of %f", most / least, scale);
    ck_assert_double_gt(least, 0.85 * light(GREY, 8));
    ck_assert_msg(darkest > 0.2 * least && (darkest < 0.8 * least) == visible,
                  "troughs of %f at a scale of %f", darkest / least, scale);
}

START_TEST(scanlines_are_even_at_any_scale) {
    card.shader = _i ? "tv" : "monitor";
    card.pixel_width = 2;
    open_window(&card, "sharp");
    draw(&card, grey);
    present(NULL);
    SDL_SetWindowMinimumSize(handle(), 1, 1);
    static const int faint[] = {30, 40, 43, 60, 77, 83, 90},
                     plain[] = {80, 117, 120, 126, 143, 181, 215};
    for (int i = 0; i < COUNT_OF(faint); i++) {
        resize(600, faint[i]);
        expect_even_lines(capture(), false);
        resize(600, plain[i]);
        expect_even_lines(capture(), true);
    }
    window_close(window);
}
END_TEST

// Magenta to the left of 20, and a grey as bright to the right. Above, a small bullet on black.
static uint32_t bullet_and_edge(int x, int y) {
    if (y < HEIGHT / 2)
        return x >= 10 && x < 13 && y >= 10 && y < 13 ? 0xFF00FF : 0;
    return x < 20 ? 0xFF00FF : 0x696969;
}

// Red less green, in the light of one pixel of the card at six times its size.
static double redness(const SDL_Surface *picture, int x, int y) {
    double sum = 0;
    for (int at = 0; at < 36; at++) {
        uint32_t colour = pixel(picture, 6 * x + at % 6, 6 * y + at / 6);
        sum += light(colour, 16) - light(colour, 8);
    }
    return sum / 36;
}

START_TEST(only_the_tv_bleeds_and_bullets_stay_bright) {
    card.shader = _i ? "tv" : "monitor";
    open_window(&card, "sharp");
    draw(&card, bullet_and_edge);
    resize(6 * WIDTH, 6 * HEIGHT);
    const SDL_Surface *picture = capture();
    ck_assert_double_gt(redness(picture, 11, 11), 0.6);
    ck_assert_int_eq(redness(picture, 21, 30) > 0.04, _i);
    ck_assert_double_lt(fabs(redness(picture, 26, 30)), 0.01);
    window_close(window);
}
END_TEST

static const char *write_shader(const char *name, const char *body) {
    static char path[1024];
    char text[512];
    snprintf(text, sizeof text,
             "\xEF\xBB\xBF#version 330 core\r\n// 画面\r\n"
             "uniform vec2 frame_size, output_size; uniform int frame_count; in vec2 uv;\r\n"
             "out vec4 colour;\r\nvoid main() { %s }\r\n",
             body);
    SDL_strlcpy(path, scratch_write(name, text), sizeof path);
    return path;
}

START_TEST(a_players_shader_runs_or_says_where_it_fails) {
    const char *name = "fifthsprite/shaders/mine.glsl";
    open_window(&display_pc98, write_shader(name, "colour = vec4(oops);"));
    expect_notice(window_take_notice(window), "mine.glsl:5: error: `oops'");
    draw(&display_pc98, noise);
    resize(640, 400);
    expect_noise(&display_pc98, 1);

    write_shader(
        name,
        "colour = vec4(frame_size.y / 2000.0, output_size.x / 1600.0, uv.y > 0.5, frame_count);");
    ck_assert_str_eq(window_next_shader(window), "Shader: sharp");
    expect_noise(&display_pc98, 1); // in a new window of the same size
    ck_assert_str_eq(window_next_shader(window), "Shader: monitor (each display's own)");
    ck_assert_str_eq(window_next_shader(window), "Shader: tv");
    ck_assert_str_eq(window_shader(window), "tv");
    ck_assert_str_eq(window_next_shader(window), "Shader: mine.glsl");
    const SDL_Surface *picture = capture();
    ck_assert_uint_eq(pixel(picture, 0, 0), 0x336600);
    ck_assert_uint_eq(pixel(picture, 0, 399), 0x3366FF);

    draw(&card, noise); // which, like the inspector, keeps its own
    expect_noise(&card, 10);

    scratch_write("fifthsprite/shaders/no-version.glsl", "\nvoid main() { oops; }\n");
    draw(&display_pc98, noise);
    expect_notice(window_next_shader(window), "no-version.glsl:2: error");
    expect_noise(&display_pc98, 1);
    window_close(window);
}
END_TEST

START_TEST(without_fast_gl_there_is_a_picture_and_a_reason) {
    static const char *const cases[][3] = {
        {"LIBGL_ALWAYS_SOFTWARE", "true", "OpenGL would run on the CPU"},
        {"MESA_GL_VERSION_OVERRIDE", "2.1", "OpenGL 3.3 did not start"},
        {"SDL_OPENGL_LIBRARY", "/no/libGL.so", "OpenGL 3.3 did not start (Failed loading /no/"},
    };
    setenv(cases[_i][0], cases[_i][1], 1);
    open_window(&display_pc98, _i ? "monitor" : NULL);
    expect_notice(window_take_notice(window), cases[_i][2]);
    draw(&display_pc98, noise);
    resize(640, 400);
    expect_noise(&display_pc98, 1);
    present(NULL);
    ck_assert_uint_eq(on_screen(5, 7), noise(5, 7));
    ck_assert_ptr_nonnull(strstr(window_next_shader(window), _i ? cases[_i][2] : "Shader: sharp"));
    expect_noise(&display_pc98, 1);
    window_close(window);
}
END_TEST

// Away from X11, the driver itself is asked.
START_TEST(a_driver_on_the_cpu_is_known_by_name) {
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    open_window(&display_pc98, NULL);
    expect_notice(window_take_notice(window), "OpenGL would run on the CPU (llvmpipe)");
    present(NULL);
    window_close(window);
}
END_TEST

START_TEST(screenshots_never_overwrite) {
    open_painter(1);
    draw(&card, noise);
    resize(4 * WIDTH, 4 * HEIGHT);
    for (int shot = 0; shot < 3; shot++) {
        const char *line = screenshot_take(window);
        ck_assert_msg(strncmp(line, "Saved ", 6) == 0, "%s", line);
        SDL_Surface *saved = IMG_Load(line + 6);
        SDL_Surface *picture = SDL_ConvertSurfaceFormat(saved, SDL_PIXELFORMAT_RGB888, 0);
        ck_assert(picture && picture->w == 4 * WIDTH && pixel(picture, 8, 12) == noise(2, 3));
        SDL_FreeSurface(picture);
        SDL_FreeSurface(saved);
    }
    ck_assert_str_eq(program_shell("ls fifthsprite/screenshots | wc -l").out, "3\n");

    setenv("XDG_DATA_HOME", scratch_write("a file", ""), 1);
    expect_notice(screenshot_take(window), "No screenshot: ");
    window_close(window);
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_loop_test(tests, pixels_border_and_overlay_arrive_exactly, 0, COUNT_OF(painters));
    tcase_add_loop_test(tests, a_window_smaller_than_the_frame_keeps_up, 0, COUNT_OF(painters));
    tcase_add_loop_test(tests, scanlines_are_even_at_any_scale, 0, 2);
    tcase_add_loop_test(tests, only_the_tv_bleeds_and_bullets_stay_bright, 0, 2);
    tcase_add_test(tests, a_players_shader_runs_or_says_where_it_fails);
    tcase_add_loop_test(tests, without_fast_gl_there_is_a_picture_and_a_reason, 0, 3);
    tcase_add_test(tests, a_driver_on_the_cpu_is_known_by_name);
    tcase_add_test(tests, screenshots_never_overwrite);
}
