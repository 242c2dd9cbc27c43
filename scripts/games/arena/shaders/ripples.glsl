// Sways each row of the title's water. The banks are left alone, and so is all that stands on them.
vec4 effect(vec2 uv)
{
    vec2 pixel = floor(uv / texel);
    bool is_water = pixel.y > 266.0 && pixel.y < 296.0 && pixel.x > 250.0 && pixel.x < 536.0;
    float sway = is_water ? floor(1.6 * sin(time * 1.7 + pixel.y * 0.9) + 0.5) : 0.0;
    return picture(uv + vec2(sway * texel.x, 0.0));
}
