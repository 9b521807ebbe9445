// Object layers. Each object is a wave, at its centre.
#include <math.h>
#include <string.h>

#include "content/import/tiled_parts.h"
#include "content/utf8.h"

// An object has what it leaves out from its template, and then from its tile.
enum { OWN, TEMPLATE, TILE, SOURCES };

typedef struct {
    TiledPart parts[SOURCES];
    const Tileset *set; // of a tile object
} Object;

static TiledPart source_of(const Object *object, const char *key) {
    bool own = cJSON_GetObjectItem(object->parts[OWN].item, key) != NULL;
    return object->parts[own || !object->parts[TEMPLATE].item ? OWN : TEMPLATE];
}

static const cJSON *member_of(const Object *object, const char *key) {
    return cJSON_GetObjectItem(source_of(object, key).item, key);
}

static double number_of(Tiled *tiled, const Object *object, const char *key) {
    return tiled_number(tiled, source_of(object, key), key, 0);
}

// A template counts tiles in a tileset of its own.
static bool find_tile(Tiled *tiled, Object *object, TiledPart template) {
    TiledPart own = object->parts[OWN];
    uint32_t gid;
    int id;
    if (!member_of(object, "gid"))
        return true;
    if (!tiled_gid(tiled, own, member_of(object, "gid"), &gid))
        return false;
    if (source_of(object, "gid").item == own.item) {
        object->set = tiled_set_of(tiled, own, gid, &id);
    } else {
        template.item = cJSON_GetObjectItem(template.item, "tileset");
        TilesetUse use = tiled_use_set(tiled, template);
        object->set = use.set;
        id = (int)(gid & TILED_ID_MASK) - use.first;
    }
    if (object->set)
        object->parts[TILE] = tiled_tile(tiled, object->set, id);
    return object->set != NULL;
}

static bool find_sources(Tiled *tiled, Object *object) {
    TiledPart own = object->parts[OWN], template = {0};
    const char *written = tiled_string(tiled, own, "template");
    if (*written) {
        template = tiled_open(tiled, own, written,
                              "in Tiled, right-click its objects and choose Detach, or save the "
                              "template with the JSON type");
        if (!template.item)
            return false;
        object->parts[TEMPLATE] =
            (TiledPart){cJSON_GetObjectItem(template.item, "object"), template.path, NULL};
        if (!cJSON_IsObject(object->parts[TEMPLATE].item))
            return tiled_fail(tiled, template, "is not a template");
    }
    return find_tile(tiled, object, template);
}

// Tiled 1.9 alone saves a type as "class".
static const char *enemy_of(Tiled *tiled, const Object *object) {
    for (int source = OWN; source < SOURCES; source++) {
        const char *type = tiled_string(tiled, object->parts[source], "type");
        if (!*type)
            type = tiled_string(tiled, object->parts[source], "class");
        if (*type)
            return type;
    }
    return tiled_string(tiled, source_of(object, "name"), "name");
}

// From the point that the object's place gives to its centre, before it is turned.
static SDL_FPoint offset_of(Tiled *tiled, const Object *object) {
    double across = 0.5, down = 0.5, x = 0, y = 0;
    if (object->set) {
        TiledPart set = object->set->part;
        const char *alignment = tiled_string(tiled, set, "objectalignment");
        if (!*alignment || strcmp(alignment, "unspecified") == 0)
            alignment = "bottomleft";
        across = strstr(alignment, "left") ? 0.5 : strstr(alignment, "right") ? -0.5 : 0;
        down = strstr(alignment, "top") ? 0.5 : strstr(alignment, "bottom") ? -0.5 : 0;
        set.item = cJSON_IsObject(set.item) ? cJSON_GetObjectItem(set.item, "tileoffset") : NULL;
        x = tiled_number(tiled, set, "x", 0);
        y = tiled_number(tiled, set, "y", 0);
    }
    return (SDL_FPoint){(float)(x + across * number_of(tiled, object, "width")),
                        (float)(y + down * number_of(tiled, object, "height"))};
}

static SDL_Point centre_of(Tiled *tiled, const Object *object, TiledSetting setting) {
    SDL_FPoint offset = offset_of(tiled, object);
    double angle = number_of(tiled, object, "rotation") * M_PI / 180;
    double x = number_of(tiled, object, "x") + offset.x * cos(angle) - offset.y * sin(angle);
    double y = number_of(tiled, object, "y") + offset.x * sin(angle) + offset.y * cos(angle);
    return (SDL_Point){(int)lround((setting.x + x) / PICTURE_SCALE),
                       (int)lround((setting.y + y) / PICTURE_SCALE)};
}

static void read_object(Tiled *tiled, TiledPart own, TiledSetting setting) {
    static const JsonField fields[] = {
        WAVE_FIELDS,
        {"v1", level_read_argument, 0, .least = 0},
        {"v2", level_read_argument, 0, .least = 1},
        {"v3", level_read_argument, 0, .least = 2},
        {"v4", level_read_argument, 0, .least = 3},
    };
    Object object = {.parts[OWN] = own};
    if (!find_sources(tiled, &object) || member_of(&object, "text") ||
        tiled_is_hidden(source_of(&object, "visible")))
        return;
    if (member_of(&object, "polygon") || member_of(&object, "polyline"))
        tiled_fail(tiled, own,
                   "an enemy cannot follow a polygon or a line; use Insert Point, "
                   "Rectangle or Tile, and give the enemy a behaviour or a script");
    const char *enemy = enemy_of(tiled, &object);
    if (!*enemy || strlen(enemy) > NAME_LIMIT || !utf8_is_printable(enemy)) {
        tiled_fail(tiled, own, "give it an enemy's name as its Class (Type, before Tiled 1.9)");
        return;
    }
    Wave wave = level_new_wave();
    SDL_Point centre = centre_of(tiled, &object, setting);
    wave.enemy = arena_format(tiled->arena, "%s", enemy);
    wave.along = centre.x;
    bool sound = tiled_properties(tiled, object.parts, SOURCES, fields, LENGTH_OF(fields), &wave);
    if (wave.on == FOOTING_NONE && (centre.y < PLACE_MIN || centre.y > PLACE_MAX))
        sound =
            tiled_fail(tiled, own, "lies too far above or below the map; its Y must be %d to %d",
                       PLACE_MIN * PICTURE_SCALE, PLACE_MAX * PICTURE_SCALE);
    if (centre.x < 0 || centre.x > LANDSCAPE_LIMIT * TILE_SIZE)
        sound = tiled_fail(tiled, own,
                           "lies beyond an end of the map; to come from behind, give "
                           "it an int property \"x\" of -16");
    wave.y = wave.on == FOOTING_NONE ? centre.y : UNSET;
    wave.where = tiled_where(tiled->arena, own);
    level_add_wave(tiled->level, wave, sound, tiled->arena, tiled->report);
}

void tiled_read_objects(Tiled *tiled, TiledPart layer, TiledSetting setting) {
    for (const cJSON *item = tiled_first(tiled, layer, "objects");
         item && !report_is_full(tiled->report) && tiled->level->members <= SPAWN_LIMIT;
         item = item->next) {
        TiledPart own = {item, layer.path, layer.name};
        own.name = arena_format(&tiled->scratch, "object %d", tiled_int(tiled, own, "id", 0, 0));
        if (cJSON_IsObject(item))
            read_object(tiled, own, setting);
        else
            tiled_fail(tiled, layer, "each of its \"objects\" must be an object");
    }
}
