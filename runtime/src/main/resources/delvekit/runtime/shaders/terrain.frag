// One terrain's share of a chunk. Everything is a function of the place on the map, so nothing repeats and chunks meet.
// Compiled once for each pattern, whose name is defined above this line.
uniform sampler2D image; // Coverage: one texel for each square, or a finer ramp across a free shape's rim.
uniform vec4 chunk;      // Its left and bottom in squares, the pixels to a square, and the coverage's margin.
uniform vec4 look;       // Scale, raggedness, solidity, and the squares along a chunk's side.
uniform vec3 outline;    // 1 for a free shape, how much shadow it casts, and the angle that it is laid at.
uniform vec3 base;
uniform vec3 accent;
uniform vec3 shade;
out vec4 pixel;

const vec2 SUN = vec2(-0.707, -0.707);

// From 1 at the low edge to 0 at the high one. GLSL leaves smoothstep undefined with its edges that way round.
float fall(float high, float low, float x) {
    return 1.0 - smoothstep(low, high, x);
}

float chance(vec2 cell) {
    uvec2 bits = uvec2(ivec2(cell) + 70000);
    uint mixed = bits.x * 0x9e3779b1u + bits.y * 0x85ebca6bu;
    mixed = (mixed ^ (mixed >> 15)) * 0x2c1b3c6du;
    return float((mixed ^ (mixed >> 13)) & 0xffffu) / 65535.0;
}

float noise(vec2 p) {
    vec2 cell = floor(p);
    vec2 f = smoothstep(0.0, 1.0, p - cell);
    return mix(mix(chance(cell), chance(cell + vec2(1, 0)), f.x), mix(chance(cell + vec2(0, 1)), chance(cell + 1.0), f.x), f.y);
}

float clouds(vec2 p) {
    mat2 twist = mat2(1.6, 1.2, -1.2, 1.6);
    return noise(p) * 0.55 + noise(twist * p + 7.0) * 0.3 + noise(twist * twist * p) * 0.15;
}

// Irregular cells: the distance to a border, a number for the cell, and the way to its centre.
vec4 stones(vec2 p) {
    vec2 cell = floor(p);
    float first = 9.0;
    float second = 9.0;
    vec3 nearest = vec3(0.0);
    for (int i = 0; i < 9; i++) {
        vec2 other = cell + vec2(i % 3 - 1, i / 3 - 1);
        float number = chance(other);
        vec2 way = other + 0.12 + 0.76 * vec2(number, fract(number * 93.7)) - p;
        float far = length(way);
        second = min(second, max(first, far));
        nearest = far < first ? vec3(fract(number * 17.3), way) : nearest;
        first = min(first, far);
    }
    return vec4(second - first, nearest);
}

// Fine detail fades out when a pixel is too large to show it.
float grain(vec2 p, float perSquare) {
    return (noise(p * perSquare) - 0.5) * min(1.0, chunk.z / perSquare * 0.5);
}

vec3 surface(vec2 p) {
    float broad = clouds(p * 0.45);
#if defined(GRASS)
    vec2 lean = p + 0.12 * vec2(noise(p * 3.0), noise(p * 3.0 + 40.0));
    vec3 paint = mix(base, accent, smoothstep(0.35, 0.75, broad));
    paint = mix(paint, shade, 0.5 * smoothstep(0.5, 0.85, clouds(p * 1.9 + 20.0)));
    float blades = grain(vec2(lean.x + lean.y * 0.3, lean.y * 0.33), 26.0) + 0.6 * grain(lean, 9.0);
    return mix(paint, blades > 0.0 ? accent * 1.15 : shade, abs(blades) * 0.62);
#elif defined(EARTH)
    vec3 paint = mix(base, accent, smoothstep(0.3, 0.8, broad * 0.6 + clouds(p * 2.3) * 0.4));
    paint = mix(paint, shade, 0.4 * smoothstep(0.55, 0.85, clouds(p * 1.3 + 31.0)));
    vec4 pebble = stones(p * 4.5);
    float size = pebble.y > 0.84 ? 0.12 + (pebble.y - 0.84) * 1.2 : -1.0;
    paint = mix(paint, shade, 0.55 * fall(size + 0.1, size - 0.03, length(pebble.zw + 0.06)));
    paint = mix(paint, accent * (1.05 - dot(pebble.zw, SUN)), fall(size, size - 0.07, length(pebble.zw)));
    return paint * (1.0 + 0.16 * grain(p, 24.0) + 0.12 * grain(p, 8.0));
#elif defined(FLAGSTONES) || defined(PLANKS)
#if defined(PLANKS)
    vec2 count = vec2(0.45, 4.0);
    float wear = grain(vec2(p.x * 0.07, p.y), 34.0) * 0.4 + (noise(p * vec2(1.5, 9.0)) - 0.5) * 0.2;
    vec2 q = p * count;
#else
    vec2 count = vec2(1.35, 2.0);
    float wear = grain(p, 22.0) * 0.1 + (clouds(p * 4.0) - 0.5) * 0.3;
    vec2 q = (p + 0.025 * vec2(noise(p * 6.0) - 0.5, noise(p * 6.0 + 9.0) - 0.5)) * count;
#endif
    q.x += chance(vec2(3.0, floor(q.y))) * 7.0;
    q.x += 0.45 * noise(vec2(q.x * 1.1, floor(q.y) * 5.0));
    vec2 near = fract(q) / count;
    vec2 far = (1.0 - fract(q)) / count;
    float number = chance(floor(q));
    vec3 paint = mix(base, accent, number * 0.75 + broad * 0.25) * (0.92 + 0.14 * fract(number * 31.0) + wear);
    paint *= 1.0 + 0.13 * fall(0.07, 0.02, min(near.x, near.y)) - 0.17 * fall(0.07, 0.02, min(far.x, far.y));
    paint = mix(paint, shade, 0.35 * smoothstep(0.55, 0.8, broad));
    float gap = min(min(near.x, near.y), min(far.x, far.y));
    return mix(shade, paint, 0.15 + 0.85 * smoothstep(0.004, 0.016 + 0.6 / chunk.z, gap));
#elif defined(COBBLES)
    vec4 stone = stones(p * 3.6);
    vec3 paint = mix(base, accent, stone.y * 0.7 + broad * 0.3) * (1.0 - 0.36 * dot(stone.zw, SUN) + 0.12 * grain(p, 20.0));
    return mix(shade, paint, 0.12 + 0.88 * smoothstep(0.02, 0.2, stone.x));
#elif defined(ROCK)
    vec4 slab = stones(p * 0.95 + 0.55 * vec2(clouds(p * 1.7), clouds(p * 1.7 + 15.0)));
    float relief = clouds(p * 3.0) - clouds(p * 3.0 + 0.16 * SUN);
    vec3 paint = mix(base, accent, slab.y * 0.45 + broad * 0.55) * (1.0 - 0.2 * dot(slab.zw, SUN) + relief * 0.9 + 0.12 * grain(p, 22.0));
    return mix(paint, shade, fall(0.07, 0.0, slab.x) * smoothstep(0.25, 0.6, noise(p * 1.2)) * 0.8);
#elif defined(WATER)
    vec2 drift = p + 0.7 * vec2(clouds(p * 1.1), clouds(p * 1.1 + 23.0));
    vec3 paint = mix(shade, base, smoothstep(0.1, 0.65, broad));
    float ripple = fall(0.16, 0.0, stones(drift * vec2(1.7, 2.6)).x) * smoothstep(0.25, 0.8, noise(p * 1.4));
    return mix(paint, accent, ripple * 0.55 + 0.25 * noise(drift * 4.0));
#else
    vec2 flow = p + 0.8 * vec2(clouds(p * 0.9), clouds(p * 0.9 + 23.0));
    vec4 plate = stones(flow * 1.6);
    float heat = smoothstep(0.3, 0.7, broad);
    float crust = smoothstep(0.02 + heat * 0.4, 0.22 + heat * 0.6, plate.x);
    vec3 molten = mix(base, accent, smoothstep(0.2, 1.0, clouds(flow * 2.5) * 0.7 + heat * 0.35 + 0.3 * fall(0.12, 0.0, plate.x)));
    vec3 skin = mix(base * vec3(0.75, 0.4, 0.3), shade * (1.0 + 0.7 * grain(p, 12.0)), smoothstep(0.45, 1.0, crust));
    return mix(molten, skin, smoothstep(0.0, 0.55, crust));
#endif
}

float cover(vec2 p) {
    return texture(image, (p - vec2(chunk.x, chunk.y - look.w) + chunk.w) / (look.w + 2.0 * chunk.w)).a;
}

void main() {
    vec2 p = vec2(chunk.x + gl_FragCoord.x / chunk.z, chunk.y - gl_FragCoord.y / chunk.z);
    float ragged = look.y;
    float solid = look.z;
    vec2 edge = p + ragged * (0.62 - 0.24 * solid) * (vec2(clouds(p * 1.25 + 3.0), clouds(p * 1.25 + 57.0)) - 0.5);
    float inside = cover(mix(floor(p) + 0.5, edge, max(max(ragged, solid), outline.x)));
    float fray = ragged * (1.0 - 0.7 * solid);
    float soft = 0.7 / chunk.z + 0.07 * fray;
    float alpha = smoothstep(0.47 - soft, 0.47 + soft, inside + fray * 0.17 * (grain(mat2(0.8, 0.6, -0.6, 0.8) * p, 7.0) + 0.7 * grain(p, 19.0)) * min(1.0, 6.0 * inside));
    vec2 behind = edge + SUN * mix(0.05, 0.22, solid);
    float sunward = cover(mix(floor(behind) + 0.5, behind, max(max(ragged, solid), outline.x)));
    float shadow = mix(0.26 * smoothstep(0.25, 0.55, sunward), 0.7 * smoothstep(0.05, 0.6, max(sunward, inside)), solid);
    vec3 paint = surface(mat2(cos(outline.z), -sin(outline.z), sin(outline.z), cos(outline.z)) * p / look.x);
    // Solid ground rises: its rim catches the light on one side, and its heart is dark.
    paint *= mix(1.0, (1.45 - 0.85 * smoothstep(0.5, 1.0, inside)) * (1.0 + 1.6 * (inside - sunward)), solid);
    pixel = vec4(paint * alpha, alpha + (1.0 - alpha) * shadow * outline.y);
}
