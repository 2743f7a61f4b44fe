// One quad for each instance, in pixels from the top left.
layout(location = 0) in vec4 box; // Centre, then size.
layout(location = 1) in vec4 tint;
layout(location = 2) in vec4 form; // Turn; then for a shape its corner radius, the blur of its edge and its line's width.
layout(location = 3) in vec4 source; // The corner and size of the part of the texture, or of the shape, to show.
uniform vec2 screen;
out vec2 uv;
out vec2 local;
out vec2 place;
flat out vec4 color;
flat out vec2 core;
flat out vec3 edge;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
#if defined(SHAPE)
    corner = source.xy + source.zw * corner;
#endif
    local = (corner - 0.5) * (box.zw + form.z + form.w);
    uv = source.xy + source.zw * (local / box.zw + 0.5);
    color = tint;
    core = box.zw * 0.5 - form.y;
    edge = vec3(form.y, 1.0 / max(form.z, 0.001), form.w * 0.5);
    vec2 at = box.xy + mat2(cos(form.x), sin(form.x), -sin(form.x), cos(form.x)) * local;
    place = at;
    gl_Position = vec4(at.x / screen.x * 2.0 - 1.0, 1.0 - at.y / screen.y * 2.0, 0.0, 1.0);
}
