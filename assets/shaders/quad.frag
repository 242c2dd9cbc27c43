in vec2 place;

void main()
{
    put_pixel(place);
}
