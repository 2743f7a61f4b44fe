// Compiled once for each kind of quad, so that none pays for what it does not use.
uniform sampler2D image;
in vec2 uv;
in vec2 local;
flat in vec4 color;
flat in vec2 core; // Half of a shape's size, less its corners.
flat in vec3 edge; // Corner radius, sharpness, and half the line's width: 0 to fill.
#if defined(MASKED)
uniform sampler2D mask; // One texel for each square.
uniform vec4 maskBox;
in vec2 place;
#endif
out vec4 pixel;

void main() {
    pixel = color;
#if defined(PLAIN) || defined(CUTOUT) || defined(MASKED)
    pixel *= texture(image, uv);
#endif
#if defined(MASKED)
    pixel *= smoothstep(0.1, 0.7, texture(mask, (place - maskBox.xy) / maskBox.zw).a);
#endif
#if defined(SHAPE) || defined(CUTOUT)
    vec2 beyond = abs(local) - core;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - edge.x;
    pixel *= clamp(0.5 - (edge.z > 0.0 ? abs(outside) - edge.z : outside) * edge.y, 0.0, 1.0);
#endif
}
