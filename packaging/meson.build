# What is installed beside the program, which needs none of it to run.
data = get_option('datadir')
manual = get_option('prefix') / data / 'doc/diorama'

custom_target('man_page',
  input: 'diorama.1.in',
  output: 'diorama.1',
  command: [python, files('../tools/man_page.py'), diorama, '@INPUT@', '@OUTPUT@', manual],
  install: true,
  install_dir: get_option('mandir') / 'man1',
)

# Laid out as in the repository, so that the manual's links still lead somewhere.
install_data('../README.md', '../LICENSE', '../NOTICES', install_dir: manual)
install_subdir('../docs', install_dir: manual)
install_subdir('../scripts', install_dir: manual)

install_data('diorama.desktop', install_dir: data / 'applications')
install_data('diorama.svg', install_dir: data / 'icons/hicolor/scalable/apps')
