"""What --help says, what meson install leaves, and that the Debian package agrees with the build."""
import json
import re
import shlex
import subprocess

from harness import BUILD, ROOT, GameTest, environment, run


def flags(text):
    return set(re.findall(r"--[a-z][\w-]*", text))


class Install(GameTest):
    def test_each_command_has_its_own_help_whose_examples_are_right_calls(self):
        whole = run("--help").stdout
        commands = re.findall(r"^.{6} diorama ([a-z]+) ", whole, re.M)
        self.assertIn("pack", commands)
        for told in [whole, *(run(command, "-h").stdout for command in commands)]:
            self.assertLessEqual(max(map(len, told.splitlines())), 80, told)
            examples = re.findall(r"^    diorama(.*)", told, re.M)
            self.assertTrue(examples, told)
            for example in examples:
                result = run(*shlex.split(example), "--help")
                self.assertEqual((result.stderr, result.stdout), ("", told))
        self.assertEqual(flags(run("new", "--help").stdout), {"--from", "--definitions", "--help", "--version"})
        self.assertIn("Try diorama pack --help.", run("pack").stderr)

    def test_an_installed_copy_is_whole(self):
        subprocess.run(["meson", "install", "-C", BUILD, "--no-rebuild", "--quiet", "--destdir", self.scratch / "root"],
                       check=True)
        installed = json.loads((BUILD / "meson-info/intro-installed.json").read_text())
        program = self.scratch / "root" / installed[str(BUILD / "diorama")].lstrip("/")
        share = program.parents[1] / "share"
        for arguments in (["new", "fresh"], ["fresh", "--headless", "--frames", "2"]):
            subprocess.run([program, *arguments], cwd=self.scratch, env=environment(), capture_output=True, check=True)
        for name in ("doc/diorama/LICENSE", "doc/diorama/NOTICES", "doc/diorama/README.md",
                     "doc/diorama/docs/pictures/arena.png", "applications/diorama.desktop",
                     "icons/hicolor/scalable/apps/diorama.svg"):
            self.assertTrue((share / name).is_file(), name)
        for page in (share / "doc/diorama").rglob("*.md"):
            for link in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text()):
                self.assertTrue((page.parent / link).exists(), f"{page.name} links to {link}")

        page = (share / "man/man1/diorama.1").read_text().replace("\\-", "-").replace("\\&", "")
        whole = run("--help").stdout
        self.assertEqual(set(re.findall(r"^\\fB(--[\w-]+)", page, re.M)), flags(whole))
        for part in (".B test GAME [TEXT]", ".B diorama new mygame --from hopper", "a map has only collision.",
                     run("--version").stdout.strip()):
            self.assertIn(part, page)

    def test_the_package_has_the_builds_version_and_needs(self):
        self.assertEqual((ROOT / "debian/changelog").read_text().split()[1], f"({run('--version').stdout.split()[1]})")
        needs = re.search(r"^BUILD_NEEDS=\((.*?)\)", (ROOT / "dev").read_text(), re.M | re.S)[1]
        named = set(re.findall(r"[\w.+-]+", (ROOT / "debian/control").read_text()))
        self.assertEqual({need.split(":")[0] for need in needs.split()} - named, {"gcc", "libc6-dev"})
