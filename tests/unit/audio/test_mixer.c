// The parts of the mixer, with no device: the tests render it themselves.
#include <SDL.h>
#include <math.h>
#include <stdatomic.h>

#include "audio/resampler.h"
#include "audio/voices.h"
#include "unit.h"

enum { RATE = DIO_MIXER_RATE, CLIP_FRAMES = 4800 };

static const double TURN = 6.28318530717958648;

// The most by which a tone of 1, played `step` times as fast, strays from one of `expected_level`.
static double resampling_error(double hertz, double step, double expected_level)
{
    dio_samples tone = {.rate = RATE, .channels = 1, .frames = CLIP_FRAMES};
    dio_samples_allocate(&tone);
    for (int i = 0; i < CLIP_FRAMES; i++) {
        tone.planes[0][i] = (float)sin(TURN * hertz * i / RATE);
    }
    dio_resampler *resampler = dio_resampler_create();
    float out[2000];
    double start = CLIP_FRAMES - 100.3, worst = 0;
    dio_resample(resampler, (dio_reading){&tone, true, start, step}, 0, out, DIO_COUNT(out));
    for (int i = 0; i < (int)DIO_COUNT(out); i++) {
        double expected = expected_level * sin(TURN * hertz * (start + i * step) / RATE);
        worst = fmax(worst, fabs(out[i] - expected));
    }
    free(resampler);
    free(tone.planes[0]);
    return worst;
}

static void a_tone_stays_pure_at_any_speed_and_across_its_loop(void **state)
{
    (void)state;
    static const double steps[] = {0.01, 0.459375, 0.91875, 1, 1.03, 1.5, 2, 3.7, 8};
    for (size_t i = 0; i < DIO_COUNT(steps); i++) {
        assert_true(resampling_error(1000, steps[i], 1) < 0.001);
    }
    assert_true(resampling_error(10000, 0.91875, 1) < 0.001);
}

static void what_is_pitched_beyond_hearing_does_not_fold_back(void **state)
{
    (void)state;
    assert_true(resampling_error(16000, 2, 0) < 0.001);
    assert_true(resampling_error(21000, 1.5, 0) < 0.001);
    assert_true(resampling_error(5000, 7, 0) < 0.001);
}

static void the_limiter_lets_no_peak_through_and_then_lets_go(void **state)
{
    (void)state;
    dio_random random = dio_random_seeded(1);
    dio_limiter limiter = {0};
    float out[2 * DIO_BLOCK_FRAMES];
    for (int turn = 0; turn < 4000; turn++) {
        dio_mix_block block = {0};
        block.sides[0][0] = 0.5F;
        block.sides[turn % 2][1 + dio_random_up_to(&random, DIO_BLOCK_FRAMES - 2)] =
            turn < 3000 ? (float)(pow(dio_random_share(&random), 30) * -200) : 0;
        dio_limiter_pass(&limiter, &block, out);
        for (size_t i = 0; i < DIO_COUNT(out); i++) {
            assert_true(fabsf(out[i]) <= DIO_LIMITER_CEILING + 1e-4F);
        }
    }
    assert_true(out[0] == 0.5F);
}

// Three WAV files of a tenth of a second: two that hold their level, and one that dies away.
typedef struct studio {
    unsigned char contents[3][44 + CLIP_FRAMES];
    struct dio_bundle_file entries[3];
    dio_bundle bundle;
    dio_files *files;
    dio_clips clips;
    dio_volumes groups;
    dio_voices voices;
} studio;

static int open_studio(void **state)
{
    static const char header[] =
        "RIFF\xe4\x12\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x80\xbb\0\0\x80\xbb\0\0"
        "\1\0\x08\0data\xc0\x12\0\0";
    static const char *const names[] = {"groan", "hum", "shot"};
    studio *s = dio_alloc(1, sizeof *s);
    for (int file = 0; file < 3; file++) {
        memcpy(s->contents[file], header, 44);
        for (int i = 0; i < CLIP_FRAMES; i++) {
            s->contents[file][44 + i] = (unsigned char)(128 + (file == 2 ? 64 >> i / 600 : 32));
        }
        s->entries[file] =
            (struct dio_bundle_file){names[file], s->contents[file], sizeof s->contents[file]};
    }
    s->bundle = (dio_bundle){3, s->entries};
    s->files = dio_files_open_bundle(&s->bundle);
    s->clips = (dio_clips){.files = s->files, .budget_samples = (int64_t)2 * CLIP_FRAMES};
    dio_volumes_reset(&s->groups);
    s->voices = (dio_voices){.clips = &s->clips, .groups = &s->groups, .mixer = dio_mixer_create()};
    *state = s;
    return 0;
}

static int close_studio(void **state)
{
    studio *s = *state;
    dio_voices_abandon(&s->voices);
    dio_mixer_destroy(s->voices.mixer);
    dio_clips_free(&s->clips);
    dio_files_close(s->files);
    free(s);
    return 0;
}

static dio_sound sound_of(studio *s, const char *path, float volume, int copies)
{
    dio_error err;
    dio_clip *clip = dio_clips_load(&s->clips, path, &err);
    assert_non_null(clip);
    return (dio_sound){
        .clip = clip, .scope = DIO_SOUND_OF_WORLD, .volume = volume, .pitch = 1, .copies = copies};
}

static bool is_playing(studio *s, dio_handle voice)
{
    return dio_voices_find(&s->voices, voice) != NULL;
}

static bool starts(studio *s, dio_sound sound)
{
    return is_playing(s, dio_voices_start(&s->voices, sound));
}

// Returns the last sample.
static float run_for(studio *s, int blocks)
{
    float out[2 * DIO_BLOCK_FRAMES] = {0};
    for (int i = 0; i < blocks; i++) {
        dio_voices_publish(&s->voices, (double)DIO_BLOCK_FRAMES / RATE, false);
        dio_mixer_render(s->voices.mixer, out, DIO_BLOCK_FRAMES);
        dio_voices_collect(&s->voices);
    }
    return out[DIO_COUNT(out) - 1];
}

static void a_shot_cuts_off_the_tail_of_the_last_but_a_groan_waits(void **state)
{
    studio *s = *state;
    dio_handle groan = dio_voices_start(&s->voices, sound_of(s, "groan", 1, 1));
    dio_handle shot = dio_voices_start(&s->voices, sound_of(s, "shot", 1, 1));
    run_for(s, 15);
    assert_true(starts(s, sound_of(s, "shot", 1, 1)));
    assert_false(is_playing(s, shot));
    assert_false(starts(s, sound_of(s, "groan", 1, 1)));
    assert_true(is_playing(s, groan));
    assert_true(starts(s, sound_of(s, "groan", 2, 1)));
}

static void when_every_voice_is_taken_the_faintest_gives_way(void **state)
{
    studio *s = *state;
    dio_handle voices[DIO_MOST_VOICES];
    for (int i = 0; i < DIO_MOST_VOICES; i++) {
        voices[i] = dio_voices_start(&s->voices, sound_of(s, "groan", i == 9 ? 0.5F : 1, 64));
    }
    assert_false(starts(s, sound_of(s, "hum", 0.5F, 4)));
    assert_true(starts(s, sound_of(s, "hum", 1, 4)));
    for (int i = 0; i < DIO_MOST_VOICES; i++) {
        assert_true(is_playing(s, voices[i]) == (i != 9));
    }
    dio_sound click = sound_of(s, "hum", 0.1F, 4);
    click.scope = DIO_SOUND_OF_GAME;
    assert_true(starts(s, click));
}

static void long_fades_do_not_use_up_the_tracks(void **state)
{
    studio *s = *state;
    dio_sound hum = sound_of(s, "hum", 0.001F, 4);
    hum.loops = true;
    for (int i = 0; i < 2 * DIO_MIXER_TRACKS; i++) {
        dio_handle voice = dio_voices_start(&s->voices, hum);
        assert_true(is_playing(s, voice));
        run_for(s, 2);
        dio_voices_stop(&s->voices, voice, 60);
    }
}

static void clips_beyond_the_budget_are_dropped_unless_they_are_playing(void **state)
{
    studio *s = *state;
    dio_sound groan = sound_of(s, "groan", 1, 4);
    assert_true(starts(s, groan));
    dio_sound hum = sound_of(s, "hum", 1, 4);
    sound_of(s, "shot", 1, 4);
    assert_non_null(groan.clip->samples.planes[0]);
    assert_null(hum.clip->samples.planes[0]);
    assert_true(starts(s, hum));
    assert_int_equal(s->clips.held_samples, 2 * CLIP_FRAMES);
    assert_float_equal(run_for(s, 4), 0.5F, 1e-4F);
    assert_true(run_for(s, 40) == 0);
    assert_int_equal(groan.clip->holders + hum.clip->holders, 0);
}

typedef struct device {
    dio_mixer *mixer;
    atomic_bool unplugged;
} device;

static int render_until_unplugged(void *argument)
{
    device *running = argument;
    float out[2 * DIO_BLOCK_FRAMES];
    while (!running->unplugged) {
        dio_mixer_render(running->mixer, out, DIO_BLOCK_FRAMES);
    }
    return 0;
}

// Under a sanitizer, this also shows that nothing is freed while the mixer has it.
static void every_track_comes_back_from_a_mixer_on_another_thread(void **state)
{
    studio *s = *state;
    device running = {.mixer = s->voices.mixer};
    SDL_Thread *thread = SDL_CreateThread(render_until_unplugged, "device", &running);
    dio_handle music = {0};
    for (int tick = 0; tick < 300; tick++) {
        dio_voices_collect(&s->voices);
        dio_voices_start(&s->voices, sound_of(s, s->entries[tick % 3].path, (float)tick, 2));
        if (tick % 10 == 0 && dio_voices_have_idle_track(&s->voices)) {
            dio_samples format;
            dio_error err;
            dio_decoder *decoder = dio_decoder_open(s->files, "hum", &format, &err);
            dio_voices_stop(&s->voices, music, 0);
            music = dio_voices_start_feed(&s->voices, (dio_sound){.volume = 1, .pitch = 1},
                                          dio_feed_start(decoder, format, 100));
        }
        dio_voices_publish(&s->voices, 0.01, tick % 7 == 0);
        SDL_Delay(tick % 4 == 0);
    }
    dio_voices_stop_all(&s->voices, DIO_SOUND_OF_GAME);
    dio_voices_publish(&s->voices, 0, true);
    for (int tries = 0; tries < 60000 && dio_voices_collect(&s->voices) > 0; tries++) {
        SDL_Delay(1);
    }
    running.unplugged = true;
    SDL_WaitThread(thread, NULL);
    assert_int_equal(dio_voices_collect(&s->voices), 0);
}

#define STUDIO_TEST(test) cmocka_unit_test_setup_teardown(test, open_studio, close_studio)

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tone_stays_pure_at_any_speed_and_across_its_loop),
        cmocka_unit_test(what_is_pitched_beyond_hearing_does_not_fold_back),
        cmocka_unit_test(the_limiter_lets_no_peak_through_and_then_lets_go),
        STUDIO_TEST(a_shot_cuts_off_the_tail_of_the_last_but_a_groan_waits),
        STUDIO_TEST(when_every_voice_is_taken_the_faintest_gives_way),
        STUDIO_TEST(long_fades_do_not_use_up_the_tracks),
        STUDIO_TEST(clips_beyond_the_budget_are_dropped_unless_they_are_playing),
        STUDIO_TEST(every_track_comes_back_from_a_mixer_on_another_thread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
