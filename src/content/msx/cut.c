#include "content/msx/cut.h"

#include "msx/vdp.h"

static uint8_t ink_at(const Picture *picture, int x, int y) {
    if (x < 0 || y < 0 || x >= picture->width || y >= picture->height)
        return PICTURE_CLEAR;
    return picture->pixels[y * picture->width + x];
}

// Takes the commonest colour out of `votes`, or returns 0 if there is none.
static uint8_t elect(int votes[PALETTE_SIZE]) {
    uint8_t winner = 0;
    for (uint8_t ink = 1; ink < PALETTE_SIZE; ink++) {
        if (votes[ink] > votes[winner])
            winner = ink;
    }
    votes[winner] = 0;
    return winner;
}

ShelfItem cut_tile(const Picture *picture, int x, int y) {
    ShelfItem tile = {{0}};
    for (int row = 0; row < TILE_SIZE; row++) {
        uint8_t inks[TILE_SIZE];
        int votes[PALETTE_SIZE] = {0};
        for (int n = 0; n < TILE_SIZE; n++) {
            uint8_t ink = ink_at(picture, x + n, y + row);
            inks[n] = ink == PICTURE_CLEAR ? INK_BLACK : ink;
            votes[inks[n]]++;
        }
        // Black carries the drawing, so wherever there is any it is the paper.
        bool has_black = votes[INK_BLACK] > 0;
        votes[INK_BLACK] = 0;
        uint8_t ink = elect(votes);
        uint8_t paper = has_black ? INK_BLACK : elect(votes);
        for (int n = 0; n < TILE_SIZE; n++) {
            if (inks[n] != paper)
                tile.bytes[row] |= (uint8_t)(0x80 >> n);
        }
        tile.bytes[CUT_TILE_COLOURS + row] = (uint8_t)(ink << 4 | paper);
    }
    return tile;
}

bool cut_tile_is_blank(const ShelfItem *tile) {
    for (int row = 0; row < TILE_SIZE; row++) {
        if (tile->bytes[row])
            return false;
    }
    return true;
}

// One sprite's worth of the picture.
typedef struct {
    int x, y;
    int votes[PALETTE_SIZE];
    CutSprite *main; // in its commonest colour
} Patch;

static void count_votes(const Picture *picture, Patch *patch) {
    for (int n = 0; n < VDP_SPRITE_SIZE * VDP_SPRITE_SIZE; n++) {
        uint8_t ink =
            ink_at(picture, patch->x + n % VDP_SPRITE_SIZE, patch->y + n / VDP_SPRITE_SIZE);
        if (ink != PICTURE_CLEAR)
            patch->votes[ink]++;
    }
}

static CutSprite begin_sprite(const Picture *picture, const Patch *patch, uint8_t colour) {
    return (CutSprite){.dx = patch->x - picture->width / 2,
                       .dy = patch->y - picture->height / 2,
                       .colour = colour};
}

static void fill_sprites(const Picture *picture, const Patch *patch, CutSprite *sprites,
                         int count) {
    for (int y = 0; y < VDP_SPRITE_SIZE; y++) {
        for (int x = 0; x < VDP_SPRITE_SIZE; x++) {
            uint8_t ink = ink_at(picture, patch->x + x, patch->y + y);
            if (ink == PICTURE_CLEAR)
                continue;
            CutSprite *owner = patch->main;
            for (CutSprite *other = sprites; other < sprites + count; other++) {
                if (other->colour == ink && other->dx == owner->dx && other->dy == owner->dy)
                    owner = other;
            }
            owner->shape.bytes[x / 8 * VDP_SPRITE_SIZE + y] |= (uint8_t)(0x80 >> x % 8);
        }
    }
}

static bool is_in_middle(int at, int size) {
    at -= size / 2;
    return at >= -VDP_SPRITE_SIZE / 2 && at < VDP_SPRITE_SIZE / 2;
}

// The lesser colour goes in front of a whole silhouette, which can then be shown alone.
static void put_trim_on_whole(CutSprite sprites[2]) {
    CutSprite whole = sprites[0];
    for (size_t n = 0; n < sizeof whole.shape.bytes; n++)
        whole.shape.bytes[n] |= sprites[1].shape.bytes[n];
    sprites[0] = sprites[1];
    sprites[1] = whole;
}

int cut_sprites(const Picture *picture, CutSprite sprites[MSX_PIECES_PER_PATTERN]) {
    int across = 1, down = 1;
    for (int n = 0; n < picture->width * picture->height; n++) {
        if (picture->pixels[n] == PICTURE_CLEAR)
            continue;
        if (!is_in_middle(n % picture->width, picture->width))
            across = 2;
        if (!is_in_middle(n / picture->width, picture->height))
            down = 2;
    }
    Patch patches[4] = {{0}};
    int count = 0;
    for (int n = 0; n < across * down; n++) {
        Patch *patch = &patches[n];
        patch->x = picture->width / 2 + (n % across * 2 - across) * VDP_SPRITE_SIZE / 2;
        patch->y = picture->height / 2 + (n / across * 2 - down) * VDP_SPRITE_SIZE / 2;
        count_votes(picture, patch);
        uint8_t colour = elect(patch->votes);
        if (colour) {
            patch->main = &sprites[count++];
            *patch->main = begin_sprite(picture, patch, colour);
        }
    }
    for (int n = 0; n < across * down; n++) {
        for (uint8_t colour; count < MSX_PIECES_PER_PATTERN && (colour = elect(patches[n].votes));)
            sprites[count++] = begin_sprite(picture, &patches[n], colour);
        if (patches[n].main)
            fill_sprites(picture, &patches[n], sprites, count);
    }
    if (across * down == 1 && count == 2)
        put_trim_on_whole(sprites);
    return count;
}
