// What quad.frag comes to where nothing is tinted or whitened, and no pixel lies near a picture's
// edge. A software renderer spends a good part of a frame on the difference.
in vec2 dio_place;

void main()
{
    dio_put_tinted(textureLod(dio_pages, vec3(dio_place, dio_page_whitening.x), 0.0));
}
