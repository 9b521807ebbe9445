"""Replays on a 16 KB MSX1: the same state, picture and sound as the desktop, at a steady 30 ticks a second."""
import os
from itertools import pairwise

from case import CLOCK, FRAME_60, LEVELS, SOURCE, Case
from openmsx import BOOT, MSX1_50
from picture import desktop_picture, msx_picture

STRESS = SOURCE / "tests" / "z80" / "stress" / "stress.json"
# No weapon is the costliest everywhere. To look again, name them all in COSTLY.
COSTLY = os.environ.get("COSTLY", "fan").split()
SAMPLES = 6  # pictures in each stage


def frames(ticks):
    return [round((after - before) / FRAME_60) for (before, _), (after, _) in pairwise(ticks)]


class Replays(Case):
    def record(self, *arguments, mod=()):
        self.hashes, self.state, result = self.sim(*mod, *arguments, "--record", "replay")
        self.rom(*mod, "--replay", "replay")
        return result

    def start(self, **how):
        msx = self.power_up(**how)
        at = msx.symbols
        msx.watch_ticks(len(self.state))
        msx.tcl(f"watch_load {at['gate_interrupt']} {at['tick_start']} {at['beat_wait']} {at['mapper_code_bank']}")
        return msx

    def finish(self, msx):
        msx.run_to_tick(len(self.hashes), BOOT + len(self.hashes))
        msx.run(1)
        ticks = msx.table("ticks")
        self.assertEqual(len(ticks), len(self.hashes))
        self.assert_in_step(ticks, self.hashes)
        self.assertEqual(msx.memory(msx.symbols["state"], len(self.state)), self.state)
        self.assertEqual(msx.complaints(), "")
        return ticks

    def assert_steady(self, msx, ticks, title):
        loads = [load for load, in msx.table("loads")]
        print(f"\n{title}: {len(loads)} ticks, mean {sum(loads) // len(loads)} T, worst {max(loads)} T "
              f"in tick {loads.index(max(loads)) + 1}, of {2 * FRAME_60}", flush=True)
        late = [number for number, length in enumerate(frames(ticks), 1) if length != 2]
        self.assertEqual(len(late), 0, f"ticks that do not take two frames, from {late[:12]}")
        self.assertLess(max(loads), 2 * FRAME_60)

    def assert_same_picture(self, msx, tick):
        """The state after a tick is drawn in the next one, and its second frame shows in the one after that."""
        msx.run_to_tick(tick, BOOT + tick)
        msx.tcl("set throttle on")
        msx.run_to_tick(tick + 2, 1)
        while msx.memory(msx.symbols["gate_frame"], 1) != b"\0":  # it came late, and shows its first frame
            tick += 1
            msx.run_to_tick(tick + 2, 1)
        msx.run(1.3 * FRAME_60 / CLOCK)
        theirs = msx_picture(msx)
        msx.tcl("set throttle off")
        self.fifthsprite("sim", "--replay", "replay", "--ticks", tick, "--display", "msx1", "--screenshot", "our.png")
        ours = desktop_picture(self.folder / "our.png")
        wrong = [divmod(at, 256)[::-1] for at, (a, b) in enumerate(zip(ours, theirs, strict=True)) if a != b]
        self.assertFalse(wrong[:8], f"{len(wrong)} pixels differ after tick {tick}")

    def play_stage(self, level):
        self.assertEqual(self.record("--level", level, "--autopilot")["outcome"], "cleared")
        msx = self.start(watchful=False)
        msx.tcl("set renderer SDL; watch_psg")
        for sample in range(1, SAMPLES + 1):
            self.assert_same_picture(msx, len(self.hashes) * sample // (SAMPLES + 1) + sample)
        ticks = self.finish(msx)
        self.assertIn("STAGE CLEAR", msx.text())
        self.assert_same_sound(msx)
        self.assert_steady(msx, ticks, f"Stage {level}")

    def play_with(self, level, weapon):
        self.assertEqual(self.record("--level", level, "--autopilot", "--weapon", f"{weapon}:4")["outcome"], "cleared")
        msx = self.start(watchful=False)
        self.assert_steady(msx, self.finish(msx), f"Stage {level} with {weapon}")

    def test_the_stress_level_holds_30_hz(self):
        self.record("--hold", "fire", mod=("--mod", STRESS))
        msx = self.start()
        self.assert_steady(msx, self.finish(msx), "Stress level, replayed")

    def test_and_so_it_does_when_played_by_keys_as_the_benchmark_weaves(self):
        self.record("--hold", "fire", mod=("--mod", STRESS))
        self.rom("--mod", STRESS)
        msx = self.start()
        msx.begin_game("z")
        msx.tcl("debug set_bp %d {} {keymatrixup 8 96; keymatrixdown 8 [expr {$tick_count & 2 ? 64 : 32}]}"
                % msx.symbols["tick_start"])
        msx.run_to_tick(len(self.hashes), len(self.hashes))
        msx.run(1)
        self.assert_steady(msx, msx.table("ticks"), "Stress level, played")

    def test_at_50_hz_it_keeps_the_same_speed(self):
        for mod in ((), ("--mod", STRESS)):
            self.record("--hold", "fire", "--ticks", 900, mod=mod)
            ticks = self.finish(self.start(machine=MSX1_50))
            speed = 2 * FRAME_60 * (len(ticks) - 1) / (ticks[-1][0] - ticks[0][0])
            print(f"\nAt 50 Hz, {'the stress level' if mod else 'stage 1'}: {speed:.2%} of the speed at 60", flush=True)
            self.assertAlmostEqual(speed, 1, delta=.01)

    def test_an_overload_slows_the_game_and_changes_nothing(self):
        waves = [{"at": 5, "enemy": "hog", "x": 20, "y": 40, "count": 23, "every": 0, "dx": 10}]
        self.write_mod({"length": 60, "waves": waves}, hog="CPUT\n" + "RANDOM v1, 9\n" * 40 + "CEND\n")
        self.record("--hold", "down", mod=("--mod", "mod"))
        self.assertGreater(max(frames(self.finish(self.start()))), 3)
        self.finish(self.start(machine=MSX1_50))

    def test_a_long_replay_runs_on_from_bank_to_bank(self):
        waves = [{"at": 1, "enemy": "gun", "x": 200, "y": 20, "count": 4, "every": 3, "dy": 40}]
        self.write_mod({"length": 6000, "waves": waves, "rules": {"shield": 255, "lives": 9}},
                       gun="BULLET 1, 1, aim, 3\nWAIT 9\n")
        first_banks = []
        for ticks in (10, 9999):
            self.record("--autopilot=human", "--ticks", ticks, mod=("--mod", "mod"))
            msx = self.start(watchful=False)
            self.finish(msx)
            first_banks.append(msx.memory(msx.symbols["mapper_pack_base"], 1))
        self.assertLess(*first_banks)


for number in LEVELS:
    setattr(Replays, f"test_stage_{number}", lambda self, level=number: self.play_stage(level))
    for name in COSTLY:
        setattr(Replays, f"test_stage_{number}_with_{name}",
                lambda self, level=number, weapon=name: self.play_with(level, weapon))
