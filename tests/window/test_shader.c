// Finding and reading shaders, which needs no OpenGL.
#include <SDL.h>
#include <stdlib.h>

#include "support/scratch.h"
#include "support/suite.h"
#include "window/shader.h"

static void fill_folder(void) {
    setenv("XDG_DATA_HOME", scratch_path(""), 1);
    static const char *const names[] = {"b.glsl",  "A.GLSL",    "экран.frag",
                                        "tv.glsl", "notes.txt", "._b.glsl"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        char name[64];
        snprintf(name, sizeof name, "fifthsprite/shaders/%s", names[i]);
        scratch_write(name, "");
    }
}

static const char *round_of(const char *extra) {
    static char labels[256];
    *labels = '\0';
    ShaderId id = {"sharp"};
    for (int step = 0; step < 20 && (!step || strcmp(id.text, "sharp") != 0); step++) {
        id = shader_after(id.text, extra);
        SDL_strlcat(labels, " ", sizeof labels);
        SDL_strlcat(labels, shader_label(id.text), sizeof labels);
    }
    return labels;
}

START_TEST(the_key_comes_to_every_shader_once) {
    setenv("XDG_DATA_HOME", scratch_path(""), 1);
    ck_assert_str_eq(round_of(""), " monitor tv sharp");
    ck_assert_str_eq(round_of("tv"), " monitor tv sharp");
    ck_assert_str_eq(round_of("none"), " monitor tv none sharp");
    fill_folder();
    ck_assert_str_eq(round_of("/mine.glsl"),
                     " monitor tv A.GLSL b.glsl tv.glsl экран.frag mine.glsl sharp");
    ShaderId inside = shader_find("b");
    ck_assert_str_eq(round_of(inside.text), " monitor tv A.GLSL b.glsl tv.glsl экран.frag sharp");
}
END_TEST

START_TEST(a_word_finds_its_shader) {
    static const char *const cases[][2] = {
        {"TV", "tv"},         {"None", "none"},        {"a", "A.GLSL"},
        {"B.glsl", "b.glsl"}, {"экран", "экран.frag"}, {"notes", "notes"}};
    fill_folder();
    ShaderId id = shader_find(cases[_i][0]);
    ck_assert_str_eq(shader_label(id.text), cases[_i][1]);
}
END_TEST

START_TEST(a_file_reads_the_same_however_it_was_saved) {
    static const char *const saved[] = {"a b\n// é\n",
                                        "\xEF\xBB\xBF"
                                        "a b\r\n// é\r\n",
                                        "a b\r// \xE9\r",
                                        "a\xC2\xA0"
                                        "b\n// 語\n"};
    char *text = shader_read(scratch_write("s.glsl", saved[_i]));
    ck_assert_pstr_eq(text, "a b\n// @\n");
    free(text);
}
END_TEST

static void expect_refusal(const char *path, const char *cause) {
    ck_assert_ptr_null(shader_read(path));
    ck_assert_msg(strstr(SDL_GetError(), path) && strstr(SDL_GetError(), cause), "%s",
                  SDL_GetError());
}

START_TEST(what_is_no_shader_is_refused_by_name) {
    static char spaces[SHADER_TEXT_LIMIT + 1];
    memset(spaces, ' ', sizeof spaces);
    expect_refusal(scratch_write_bytes("long", spaces, sizeof spaces), "over 1 MiB");
    expect_refusal(scratch_write_bytes("wide", "\xFF\xFE#\0", 4), "save it as UTF-8");
    expect_refusal(scratch_path("missing"), "no such file");
    expect_refusal(scratch_path(""), "not a file");
    char *text = shader_read(scratch_write_bytes("longest", spaces, SHADER_TEXT_LIMIT));
    ck_assert_uint_eq(strlen(text), SHADER_TEXT_LIMIT);
    free(text);
}
END_TEST

START_TEST(each_drivers_log_gives_a_line) {
    static const char *const cases[][2] = {
        {"0:3(1): warning: odd\n0:12(5): error: `x' undeclared\n0:13(1): error: more\n",
         "f:12: error: `x' undeclared"},
        {"0(12) : error C1008: undefined variable\n", "f:12: error C1008: undefined variable"},
        {"ERROR: 0:12: 'x' : undeclared identifier\r\n", "f:12: 'x' : undeclared identifier"},
        {"error: fragment shader lacks `main'\n", "f: error: fragment shader lacks `main'"},
        {"0:", "f:0: "},
    };
    shader_blame("f", cases[_i][0]);
    ck_assert_str_eq(SDL_GetError(), cases[_i][1]);
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_test(tests, the_key_comes_to_every_shader_once);
    tcase_add_loop_test(tests, a_word_finds_its_shader, 0, 6);
    tcase_add_loop_test(tests, a_file_reads_the_same_however_it_was_saved, 0, 4);
    tcase_add_test(tests, what_is_no_shader_is_refused_by_name);
    tcase_add_loop_test(tests, each_drivers_log_gives_a_line, 0, 5);
}
