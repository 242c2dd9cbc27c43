uniform vec2 dio_texel_size;

in vec2 laps;

void main()
{
    vec2 rim = dio_texel_size / 2.0;
    dio_put_pixel(dio_sample(mix(dio_limits.xy - rim, dio_limits.zw + rim, fract(laps))));
}
