uniform float share_of_brightest;

in vec2 away;
flat in vec3 color;
flat in vec2 cone;

void main()
{
    // The falloff is level at both ends, so a light has neither a hot spot nor a rim.
    float squared = dot(away, away);
    float falloff = max(1.0 - squared, 0.0);
    float within = smoothstep(cone.x, cone.y, away.x * inversesqrt(squared + 1e-9));
    dio_pixel = vec4(color * (falloff * falloff * within * share_of_brightest), 0.0);
}
