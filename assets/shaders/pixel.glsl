// What every fragment shader starts with. A game's own shader follows it, so all is named dio_.
uniform highp sampler2DArray dio_pages;

flat in vec4 dio_limits;
flat in vec4 dio_tint;
flat in vec3 dio_page_whitening;

out vec4 dio_pixel;

#ifdef DIO_LIT
uniform highp sampler2DArray dio_light_map;

in vec2 dio_light_place;
flat in float dio_lit;

vec3 dio_light(vec4 color)
{
    const float BRIGHTEST = 1023.0 / 510.0; // As in engine/render/lighter.c.
    vec3 light = textureLod(dio_light_map, vec3(dio_light_place, 0.0), 0.0).rgb * BRIGHTEST;
    // Past the art's own colours it levels off, so that lights which meet do not bleach it.
    vec3 excess = max(light - 1.0, 0.0);
    light -= excess * excess / 2.0;
    // Less than half a step of noise breaks up the bands in a dim gradient, and leaves a colour
    // that is exactly on a step alone.
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.754878, 0.569840))) - 0.5;
    return color.rgb * light + noise * color.a * (0.9 / 255.0);
}
#endif

vec4 dio_sample(vec2 place)
{
    // Sampling no nearer the region's edge than a texel's centre keeps its neighbours out, at any
    // zoom and with either filter.
    vec2 within = clamp(place, dio_limits.xy, dio_limits.zw);
    return textureLod(dio_pages, vec3(within, dio_page_whitening.x), 0.0);
}

void dio_put_tinted(vec4 color)
{
#ifdef DIO_LIT
    color.rgb = dio_lit > 0.0 ? dio_light(color) : color.rgb;
#endif
    dio_pixel = color;
}

void dio_put_pixel(vec4 color)
{
    // A silhouette is all white, and a wash is as white as it is transparent.
    color.rgb += (dio_page_whitening.y - dio_page_whitening.z * color.a) * (color.a - color.rgb);
    dio_put_tinted(color * dio_tint);
}
