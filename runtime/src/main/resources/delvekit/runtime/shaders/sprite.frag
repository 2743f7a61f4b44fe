uniform sampler2D image;
in vec2 uv;
in vec4 color;
out vec4 pixel;

void main() {
    pixel = texture(image, uv) * color;
}
