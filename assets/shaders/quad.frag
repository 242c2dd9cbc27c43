in vec2 dio_place;

void main()
{
    dio_put_pixel(dio_sample(dio_place));
}
