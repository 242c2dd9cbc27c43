uniform highp sampler2DArray pages;
uniform vec2 texel_size;

in vec2 laps;
flat in vec4 limits;
flat in vec4 tint;
flat in float page;

out vec4 pixel;

void main()
{
    vec2 place = mix(limits.xy - texel_size / 2.0, limits.zw + texel_size / 2.0, fract(laps));
    pixel = textureLod(pages, vec3(clamp(place, limits.xy, limits.zw), page), 0.0) * tint;
}
