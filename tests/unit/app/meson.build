test('between_ticks',
  executable('test_between_ticks', 'test_between_ticks.c', dependencies: [unit, app]))
test('hud_memory', executable('test_hud_memory', 'test_hud_memory.c', dependencies: [unit, app]))
