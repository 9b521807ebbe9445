#version 330 core
// Hard-edged pixels at any size. A pixel of the window is the mean of what it covers of the frame,
// so only the seams blend, and at whole multiples nothing does.

uniform sampler2D frame;
uniform vec2 frame_size;  // in pixels
uniform vec2 output_size; // likewise
in vec2 uv;               // 0, 0 is the top left corner
out vec4 colour;

// Light adds up and its encoding does not: blended as stored, thin lines would shimmer as they move.
const float GAMMA = 2.2;

void main() {
    vec2 pixel = floor(uv * output_size);
    vec2 from = pixel * frame_size / output_size, to = (pixel + 1.0) * frame_size / output_size;
    // A sliver that only rounding made would be enough to lift a black.
    ivec2 first = ivec2(from + 0.001), last = ivec2(to - 0.001);

    vec4 sum = vec4(0.0);
    for (int y = first.y; y <= last.y; y++) {
        for (int x = first.x; x <= last.x; x++) {
            vec2 covered = min(to, vec2(x + 1, y + 1)) - max(from, vec2(x, y));
            vec3 light = pow(texelFetch(frame, ivec2(x, y), 0).rgb, vec3(GAMMA));
            sum += vec4(light, 1.0) * covered.x * covered.y;
        }
    }
    colour = vec4(pow(sum.rgb / sum.a, vec3(1.0 / GAMMA)), 1.0);
}
