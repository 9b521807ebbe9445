#include "present/pc98_font.h"

#include <string.h>

void pc98_font_open(Pc98Font *font, const Picture *sheet, int count, int pitch) {
    *font = (Pc98Font){.width = sheet->width / count, .height = sheet->height, .pitch = pitch};
    for (int cell = 0; cell < count; cell++) {
        Pc98Crop crop = {cell * font->width, 0, font->width, font->height};
        for (int shift = 0; shift < 8; shift++)
            font->cells[cell][shift] = pc98_sprite_make(sheet, crop, shift, PICTURE_CLEAR);
    }
}

void pc98_font_close(Pc98Font *font) {
    for (int cell = 0; cell < HUD_GLYPHS; cell++)
        for (int shift = 0; shift < 8; shift++)
            pc98_sprite_free(&font->cells[cell][shift]);
}

int pc98_font_cell(char character) {
    static const char order[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ-";
    const char *found = memchr(order, character, HUD_GLYPHS);
    return found ? (int)(found - order) : -1;
}

int pc98_font_width(const Pc98Font *font, int length) {
    return (length - 1) * font->pitch + font->width;
}

void pc98_font_put(Pc98Video *video, const Pc98Font *font, int cell, int x, int y) {
    Pc98Spot spot = {.column = x / 8, .line = y, .clip = {0, 0, PC98_COLUMNS, PC98_HEIGHT}};
    pc98_sprite_draw(video, &font->cells[cell][x % 8], spot);
}

void pc98_font_print(Pc98Video *video, const Pc98Font *font, const char *text, int length, int x,
                     int y) {
    for (int i = 0; i < length; i++) {
        int cell = pc98_font_cell(text[i]);
        if (cell >= 0)
            pc98_font_put(video, font, cell, x + i * font->pitch, y);
    }
}
