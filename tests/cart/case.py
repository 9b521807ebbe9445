"""What the cartridge's tests share. FIFTHSPRITE names the program, and PSG_WRITES the one beside this file."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from openmsx import Msx

SOURCE = Path(__file__).resolve().parents[2]
LEVELS = range(1, len(json.loads((SOURCE / "data" / "mod.json").read_text())["levels"]) + 1)
CLOCK, FRAME_60 = 3579545, 59736  # T-states in a second, and in a frame at 60 Hz


class Case(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def fifthsprite(self, *arguments):
        done = subprocess.run([os.environ["FIFTHSPRITE"], *map(str, arguments)], cwd=self.folder,
                              capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def rom(self, *arguments):
        self.fifthsprite("rom", *arguments, "-o", "game.rom", "--symbols", "game.sym")

    def sim(self, *arguments):
        """Returns the hash after each tick, the last state, and the result."""
        *ticks, result = map(json.loads, self.fifthsprite(
            "sim", *arguments, "--trace", "--dump-state", "state").splitlines())
        return [int(tick["hash"], 16) for tick in ticks], (self.folder / "state").read_bytes(), result

    def power_up(self, **how):
        msx = Msx(self.folder, **how)
        self.addCleanup(msx.close)
        return msx

    def assert_in_step(self, ticks, hashes):
        """A tick starts from the state that the one before left."""
        self.assertGreater(len(ticks), 1)
        for number, ((_, theirs), ours) in enumerate(zip(ticks[1:], hashes), 1):
            self.assertEqual(theirs, ours, f"the states differ after tick {number}")

    def assert_same_sound(self, msx, first_tick=1):
        """As the host's driver makes of the replay, write for write."""
        lines = subprocess.run([os.environ["PSG_WRITES"], SOURCE / "data", self.folder / "replay"],
                               capture_output=True, check=True).stdout.splitlines()
        ours = [tuple(map(int, line.split())) for line in lines]
        theirs = [(tick - first_tick + 1, *write) for tick, *write in msx.table("writes") if tick >= first_tick]
        self.assertGreater(len({value for _, register, value in ours if register == 0}), 5, "there is no melody")
        self.assertEqual({value >> 6 for _, register, value in theirs if register == 7}, {2})
        for our, their in zip(ours, theirs[:len(ours)], strict=True):
            self.assertEqual(their, our, "(tick, register, value)")

    def write_mod(self, *levels, **scripts):
        """Each level is given as JSON members. Each script makes an enemy of its name."""
        enemies = {name: {"script": f"{name}.script", "hp": 1, "score": 100} for name in scripts}
        files = {f"{number}.json": {"format": 1, **level} for number, level in enumerate(levels, 1)}
        files["mod.json"] = {"format": 1, "name": "Trial", "levels": list(files), "enemies": enemies}
        (self.folder / "mod").mkdir()
        for name, document in files.items():
            (self.folder / "mod" / name).write_text(json.dumps(document))
        for name, text in scripts.items():
            (self.folder / "mod" / f"{name}.script").write_text(text)
