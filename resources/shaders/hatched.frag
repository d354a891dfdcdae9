#version 330 core
// Over a map, smoke is drawn only in diagonal lines, and the map between them keeps its colours. The lines cross those
// that mark a failure.
in vec4 blended;
out vec4 pixel;

void main() {
    // Each line has the optical depth of four times its width.
    float clear = (1.0 - blended.a) * (1.0 - blended.a);
    float opacity = (1.0 - clear * clear) * step(mod(gl_FragCoord.x - gl_FragCoord.y + 0.5, 7.0), 2.0);
    pixel = vec4(blended.rgb / max(blended.a, 1e-4), 1.0) * opacity;
}
