#version 330 core
// Over a map nothing is blended, so that its colours stay those of the legend. What is faint is left out, and the rest
// is opaque.
in vec4 blended;
out vec4 pixel;

void main() {
    if (blended.a < 0.45) {
        discard;
    }
    pixel = vec4(blended.rgb / blended.a, 1.0);
}
