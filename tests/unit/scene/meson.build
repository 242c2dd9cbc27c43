foreach name : ['plain_cards', 'wardrobe']
  test(name, executable('test_' + name, 'test_' + name + '.c', dependencies: [unit, scene]))
endforeach
