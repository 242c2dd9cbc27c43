uniform vec2 texel_size;

in vec2 laps;

void main()
{
    put_pixel(mix(limits.xy - texel_size / 2.0, limits.zw + texel_size / 2.0, fract(laps)));
}
