#version 330 core
// A television on a composite lead. Colour has about a third of the bandwidth of brightness and
// arrives late, so it bleeds to the right; then come scanlines, a mask, and glow in the glass.

uniform sampler2D frame;
uniform vec2 frame_size;  // in pixels
uniform vec2 output_size; // likewise
in vec2 uv;               // 0, 0 is the top left corner
out vec4 colour;

const float GAMMA = 2.2, TAU = 6.2831853;
const vec3 BLUR = vec3(0.38, 1.0, 1.2); // of Y, I and Q: standard deviations, in pixels
const vec3 DELAY = vec3(0.0, 0.35, 0.35);
const int REACH = 4;      // pixels to either side, past which the blur is nothing
const float SPOT = 0.45;  // how much of a line blends with the next
const float LINES = 0.75; // the depth of the ripple from line to line
const float MASK = 0.30;  // and from stripe to stripe
const float GLOW = 0.14;
const float WHITE = 0.88; // leaves the brightest colours room to ripple
const float VIGNETTE = 0.10;

const mat3 TO_YIQ = mat3(0.299, 0.596, 0.211, 0.587, -0.274, -0.523, 0.114, -0.322, 0.312);
const mat3 TO_RGB = mat3(1.0, 1.0, 1.0, 0.956, -0.272, -1.106, 0.621, -0.647, 1.703);

// The light of a line, at x along it.
vec3 receive(float x, float line, vec3 blur) {
    vec3 sum = vec3(0.0), total = vec3(0.0);
    for (int i = -REACH; i <= REACH; i++) {
        float centre = floor(x) + float(i) + 0.5;
        vec3 away = (x - DELAY - centre) / blur, weight = exp(-0.5 * away * away);
        sum += weight * (TO_YIQ * texture(frame, vec2(centre, line) / frame_size).rgb);
        total += weight;
    }
    return pow(clamp(TO_RGB * (sum / total), 0.0, 1.0), vec3(GAMMA));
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
    vec3 blur = max(BLUR, 0.45 / scale.x);
    float seam = round(place.y), spot = min(max(SPOT, 1.0 / scale.y), 1.0);
    vec3 light = mix(receive(place.x, seam - 0.5, blur), receive(place.x, seam + 0.5, blur),
                     clamp((place.y - seam) / spot + 0.5, 0.0, 1.0));
    vec2 edge = 2.0 * uv - 1.0;
    light = WHITE * mix(light, halo(place), GLOW) * (1.0 - VIGNETTE * dot(edge, edge) / 2.0);

    // A pure cosine has no harmonics to beat against the window's rows. It beats by itself near two
    // rows to a line, so there it fades out, unless the scale is whole. Its trough is on a row.
    bool whole = abs(scale.y - round(scale.y)) < 0.0001 && scale.y > 1.5;
    float depth = LINES * (whole ? min(scale.y / 3.0, 1.0) : smoothstep(2.1, 3.3, scale.y));
    light = ripple(light, depth, vec3(-cos(TAU * (place.y + 0.5 / scale.y))));

    // Red, green and blue stripes, a whole number of the window's pixels wide for the same reason.
    float stripe = floor(floor(uv.x * output_size.x) / max(floor(scale.x / 5.5), 1.0));
    vec3 mask = cos(TAU * (mod(stripe, 3.0) - vec3(0.0, 1.0, 2.0)) / 3.0);
    light = ripple(light, MASK * smoothstep(1.5, 4.0, scale.x), mask);
    colour = vec4(pow(light, vec3(1.0 / GAMMA)), 1.0);
}
