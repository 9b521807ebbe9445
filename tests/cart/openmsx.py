"""An MSX in openMSX, driven through its control channel. It stands still between calls."""
import os
import re
import subprocess
import xml.etree.ElementTree as xml
from pathlib import Path
from xml.sax.saxutils import escape

HERE = Path(__file__).resolve().parent
MSX1_60, MSX1_50 = "C-BIOS_MSX1_JP", "C-BIOS_MSX1"
# Row and mask in the keyboard's matrix.
KEYS = {"a": (2, 0x40), "p": (4, 0x20), "q": (4, 0x40), "s": (5, 0x01), "x": (5, 0x20), "z": (5, 0x80),
        "shift": (6, 0x01), "esc": (7, 0x04), "stop": (7, 0x10),
        "space": (8, 0x01), "left": (8, 0x10), "up": (8, 0x20), "down": (8, 0x40), "right": (8, 0x80)}
BOOT = 8  # seconds that C-BIOS may spend on its logo
SHOWING = 0x40
FONT = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ-"


class Msx:
    def __init__(self, folder, machine=MSX1_60, slot="carta", expanded=False, video="dummy", watchful=True):
        """Powers up with folder/game.rom, whose mapper openMSX has to guess.

        Watching the VDP's control port for torn pictures and split addresses takes time.
        """
        self.folder = folder
        self.symbols = {name: int(address, 16) for name, address in
                        map(str.split, (folder / "game.sym").read_text().splitlines())}
        self.process = subprocess.Popen(
            ["openmsx", "-control", "stdio"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL, text=True, cwd=folder,
            env=os.environ | {"OPENMSX_HOME": str(folder), "OPENMSX_USER_DATA": str(folder),
                              "SDL_VIDEODRIVER": video, "SDL_AUDIODRIVER": "dummy"})
        self.process.stdin.write("<openmsx-control>")
        self.tcl(f"source {{{HERE / 'probe.tcl'}}}; openmsx_update enable status")
        self.tcl(f"machine {self.plainest(machine)}")
        if expanded:
            self.tcl("ext slotexpander")
        self.tcl(f"{slot} game.rom; power_up")
        if watchful:
            self.tcl("watch_vdp")

    def plainest(self, machine):
        """A copy of the machine whose keyboard has no diodes and, if it is an MSX1, with 16 KB of RAM."""
        text = (Path(self.tcl("set env(OPENMSX_SYSTEM_DATA)")) / "machines" / f"{machine}.xml").read_text()
        text, keyboards = re.subn("(?<=<key_ghosting>)false", "true", text)
        text, rams = re.subn(r'(<RAM id="Main RAM">\s*<mem) [^/]*', r'\1 base="0xC000" size="0x4000"', text)
        assert keyboards == 1 and rams == ("MSX1" in machine), f"{machine}.xml was not understood"
        (self.folder / "machines").mkdir(exist_ok=True)
        (self.folder / "machines" / "plain.xml").write_text(text)
        return "plain"

    def close(self):
        self.process.kill()
        self.process.communicate()

    def read(self, tag):
        text = ""
        while f"</{tag}>" not in text:
            line = self.process.stdout.readline()
            assert line, f"openMSX ended after saying: {text}"
            text += line
        return xml.fromstring(text[text.index(f"<{tag}"):])

    def tcl(self, command):
        self.process.stdin.write(f"<command>{escape(command)}</command>\n")
        self.process.stdin.flush()
        reply = self.read("reply")
        assert reply.get("result") == "ok", f"{command}: {reply.text}"
        return reply.text or ""

    def run(self, seconds):
        """For so long, or until a probe stops it."""
        self.tcl(f"run_for {seconds}")
        while self.read("update").text != "suspended":
            pass

    def table(self, name):
        """Takes the rows of numbers that a probe has gathered."""
        return [tuple(map(int, row.split())) for row in self.tcl(f"take {name}").splitlines()]

    def watch_ticks(self, state_size):
        at = self.symbols
        self.tcl(f"watch_ticks {at['tick_start']} {at['state']} {state_size}")

    def run_to_tick(self, count, seconds):
        """Until tick_start has been reached so many times."""
        self.tcl(f"set last_tick {count}")
        self.run(seconds)
        reached = int(self.tcl("set tick_count"))
        assert reached == count, f"tick_start was reached {reached} times, not {count}"

    def memory(self, address, size, where="memory"):
        return bytes.fromhex(self.tcl(f"binary encode hex [debug read_block {{{where}}} {address} {size}]"))

    def hold(self, *keys):
        for key in keys:
            self.tcl("keymatrixdown %d %d" % KEYS[key])

    def release(self, *keys):
        for key in keys:
            self.tcl("keymatrixup %d %d" % KEYS[key])

    def tap(self, key, then=.1):
        self.hold(key)
        self.run(.1)
        self.release(key)
        self.run(then)

    def text(self):
        """What the font's tiles spell on the lower two thirds of the page that is showing."""
        _, mode, page = self.memory(0, 3, "VDP regs")
        names = self.memory(page * 0x400 + 256, 512, "VRAM") if mode & SHOWING else b""
        return " ".join("".join(FONT[n] if n < len(FONT) else " " for n in names).split())

    def await_text(self, words, seconds):
        for _ in range(round(seconds * 5)):
            if words in self.text():
                return
            self.run(.2)
        assert words in self.text(), f"the screen says '{self.text()}', not '{words}'"

    def await_title(self):
        self.await_text("PUSH SPACE", BOOT)

    def begin_game(self, *keys):
        """Holds keys, fire among them, from the first tick on."""
        self.await_title()
        self.tap("space")
        self.await_text("STAGE 1", 1)
        self.hold(*keys)

    def screenshot(self):
        """Of the last whole frame. openMSX draws every frame only while `throttle` is on."""
        self.tcl("screenshot -raw ./shot.png")
        return self.folder / "shot.png"

    def complaints(self):
        return self.tcl("take complaints")
