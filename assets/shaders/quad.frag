uniform highp sampler2DArray pages;

in vec2 place;
flat in vec4 limits;
flat in vec4 tint;
flat in float page;

out vec4 pixel;

void main()
{
    // Sampling no nearer the region's edge than a texel's centre keeps its neighbours out, at any
    // zoom and with either filter.
    pixel = textureLod(pages, vec3(clamp(place, limits.xy, limits.zw), page), 0.0) * tint;
}
