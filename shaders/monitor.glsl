#version 330 core
// A 400-line RGB monitor: a tight spot that melts dithering a little, lines that nearly touch, a fine
// grille, and some glow in the glass. There are no black gaps, and no colour bleeds.

uniform sampler2D frame;
uniform vec2 frame_size;  // in pixels
uniform vec2 output_size; // likewise
in vec2 uv;               // 0, 0 is the top left corner
out vec4 colour;

const float GAMMA = 2.2, TAU = 6.2831853;
const vec2 SPOT = vec2(0.75, 0.25); // how far an edge is smeared, in the frame's pixels
const float LINES = 0.42;           // the depth of the ripple from line to line
const float GRILLE = 0.12;          // and from stripe to stripe
const float GLOW = 0.10;
const float WHITE = 0.94; // leaves the brightest colours a little room to ripple

vec3 light_at(vec2 place) {
    return pow(texture(frame, place / frame_size).rgb, vec3(GAMMA));
}

// The mean light in a box of at most one pixel.
vec3 spot(vec2 place, vec2 size) {
    vec2 seam = round(place), share = clamp((place - seam) / size + 0.5, 0.0, 1.0);
    return mix(mix(light_at(seam + vec2(-0.5, -0.5)), light_at(seam + vec2(0.5, -0.5)), share.x),
               mix(light_at(seam + vec2(-0.5, 0.5)), light_at(seam + vec2(0.5, 0.5)), share.x),
               share.y);
}

// The taps are one pixel apart, or a star would have a ring of ghosts.
vec3 halo(vec2 place) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 9; i++)
        sum += texture(frame, (place + vec2(i % 3 - 1, i / 3 - 1)) / frame_size).rgb;
    return pow(sum / 9.0, vec3(GAMMA));
}

// Moves light from the troughs of a wave to its crests, but never past white. So the picture is as
// bright as without it, and bright lines swell, as a real beam does.
vec3 ripple(vec3 light, float depth, vec3 wave) {
    return light + min(light * depth, 1.0 - light) * wave;
}

void main() {
    vec2 place = uv * frame_size, scale = output_size / frame_size;
    // In a small window, its own pixels are blur enough.
    vec3 light = spot(place, min(max(SPOT, 1.0 / scale), 1.0));
    light = WHITE * mix(light, halo(place), GLOW);

    // A pure cosine has no harmonics to beat against the window's rows. It beats by itself near two
    // rows to a line, so there it fades out, unless the scale is whole. Its trough is on a row.
    bool whole = abs(scale.y - round(scale.y)) < 0.0001 && scale.y > 1.5;
    float depth = LINES * (whole ? min(scale.y / 3.0, 1.0) : smoothstep(2.1, 3.1, scale.y));
    light = ripple(light, depth, vec3(-cos(TAU * (place.y + 0.5 / scale.y))));

    // The stripes belong to the window's pixels and not to the frame's, for the same reason.
    float stripe = mod(floor(uv.x * output_size.x), 2.0) * 2.0 - 1.0;
    light = ripple(light, GRILLE * smoothstep(1.5, 3.0, scale.x), vec3(1.0, -1.0, 1.0) * stripe);
    colour = vec4(pow(light, vec3(1.0 / GAMMA)), 1.0);
}
