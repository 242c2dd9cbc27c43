test('mixer', executable('test_mixer', 'test_mixer.c', dependencies: [unit, audio, sdl]))
