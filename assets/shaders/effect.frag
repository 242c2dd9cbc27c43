// What a game's own shader follows. engine/scene/glsl.c lists the names that it gives.
in vec2 dio_uv;
flat in mat3x2 dio_uv_to_place;
flat in vec4 dio_stored;

flat in vec2 texel;
flat in vec2 frame_size;
uniform float time;
vec4 tint;

vec4 picture(vec2 uv)
{
    uv = clamp(uv, 0.0, 1.0);
    bool is_stored = uv == clamp(uv, dio_stored.xy, dio_stored.zw);
    return dio_sample(dio_uv_to_place * vec3(uv, 1.0)) * float(is_stored);
}

vec4 effect(vec2 uv);

void main()
{
    tint = dio_tint;
    dio_put_pixel(effect(dio_uv));
}
