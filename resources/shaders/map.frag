#version 330 core
in vec2 onMap;
flat in vec3 bare;
uniform sampler2D values;
uniform sampler2D bands;
// How dark the contours are, and the value below which the floor is hatched.
uniform vec2 marks;
out vec4 pixel;

// No light or shadow is applied, so that each colour is exactly that of the legend.
void main() {
    // Values are interpolated before they are coloured, so the edges of the bands are smooth contours.
    float value = texture(values, onMap).r;
    float count = float(textureSize(bands, 0).x);
    float along = value * count;
    float edge = floor(along + 0.5);
    float bandsPerPixel = max(fwidth(along), 1e-4);
    float pixelsFromEdge = (along - edge) / bandsPerPixel;
    // In software, two texels that are mixed here cost less than one filtered lookup.
    vec3 below = texelFetch(bands, ivec2(clamp(edge - 1.0, 0.0, count - 1.0), 0), 0).rgb;
    vec3 above = texelFetch(bands, ivec2(clamp(edge, 0.0, count - 1.0), 0), 0).rgb;
    vec3 band = mix(below, above, clamp(pixelsFromEdge + 0.5, 0.0, 1.0));
    float contour = 1.0 - smoothstep(0.2, 1.0, abs(pixelsFromEdge));
    // Where many contours would crowd into one pixel, as at a wall, none is drawn.
    bool has_contour = edge > 0.5 && edge < count - 0.5 && bandsPerPixel < 0.4;
    band *= 1.0 - (has_contour ? marks.x * contour : 0.0);
    band *= value < marks.y && mod(gl_FragCoord.x + gl_FragCoord.y, 7.0) < 1.0 ? 0.72 : 1.0;
    pixel = vec4(value < -0.01 ? bare : band, 1.0);
}
