// What every fragment shader starts with.
uniform highp sampler2DArray pages;

flat in vec4 limits;
flat in vec4 tint;
flat in vec2 page_wash;

out vec4 pixel;

void put_pixel(vec2 place)
{
    // Sampling no nearer the region's edge than a texel's centre keeps its neighbours out, at any
    // zoom and with either filter.
    vec4 texel = textureLod(pages, vec3(clamp(place, limits.xy, limits.zw), page_wash.x), 0.0);
    texel.rgb += page_wash.y * (1.0 - texel.a) * (texel.a - texel.rgb);
    pixel = texel * tint;
}
