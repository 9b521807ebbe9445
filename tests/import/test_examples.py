"""The example mods, and the base game as a mod, through the real program."""
import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = sorted(path.parent for path in (ROOT / "docs" / "examples").glob("*/mod.json"))


def run(*arguments: object) -> str:
    return subprocess.run([os.environ["FIFTHSPRITE"], *map(str, arguments)], check=True, text=True,
                          stdout=subprocess.PIPE).stdout


class Examples(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def test_the_autopilot_clears_each_and_a_parked_ship_does_not(self) -> None:
        self.assertEqual(len(EXAMPLES), 3)
        for mod in EXAMPLES:
            ticks = 0
            for level in range(len(json.loads((mod / "mod.json").read_text())["levels"])):
                with self.subTest(mod=mod.name, level=level + 1):
                    sim = ("sim", "--mod", mod, "--level", level + 1)
                    result = json.loads(run(*sim, "--autopilot"))
                    self.assertEqual(result["outcome"], "cleared")
                    self.assertEqual(json.loads(run(*sim))["outcome"], "lost")
                    ticks += result["ticks"]
            self.assertGreater(ticks, 45 * 30, mod.name)

    def test_each_goes_on_a_cartridge(self) -> None:
        for mod in EXAMPLES:
            run("check", mod)
            run("rom", "--mod", mod, "-o", self.folder / "game.rom")
            self.assertEqual((self.folder / "game.rom").read_bytes()[:2], b"AB")

    def test_a_copy_of_the_campaign_is_a_mod_that_makes_the_same_cartridge(self) -> None:
        shutil.copytree(ROOT / "data", self.folder / "copy")
        manifest = json.loads((ROOT / "data" / "mod.json").read_text())
        del manifest["name"]  # which a mod's cartridge shows
        (self.folder / "copy" / "mod.json").write_text(json.dumps(manifest))
        run("rom", "-o", self.folder / "base.rom")
        run("rom", "--mod", self.folder / "copy", "-o", self.folder / "copy.rom")
        self.assertTrue((self.folder / "base.rom").read_bytes() == (self.folder / "copy.rom").read_bytes())
