// One quad for each instance, in pixels from the top left.
layout(location = 0) in vec4 box; // centre, then size
layout(location = 1) in vec4 tint;
layout(location = 2) in float turn;
uniform vec2 screen;
out vec2 uv;
out vec4 color;

void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 corner = (uv - 0.5) * box.zw;
    vec2 at = box.xy + vec2(corner.x * cos(turn) - corner.y * sin(turn), corner.x * sin(turn) + corner.y * cos(turn));
    color = tint;
    gl_Position = vec4(at.x / screen.x * 2.0 - 1.0, 1.0 - at.y / screen.y * 2.0, 0.0, 1.0);
}
