"""A normal cartridge, played by its keys and joystick."""
import subprocess
import time

from case import SOURCE, Case
from picture import desktop_picture, msx_picture

SHORT = {"name": "Short", "length": 40, "waves": [{"at": 1, "enemy": "prey", "x": 100, "y": 88}]}
DEADLY = {"name": "Deadly", "length": 9000, "waves": [{"at": 1, "enemy": "sniper", "x": 200, "y": 20}]}
SCRIPTS = {"prey": "SIZESET 4, 60\nARM 0\nIDLE\n", "sniper": "BULLET 3, 255, aim, 4\nWAIT 10\n",
           "runaway": "WAIT 3\nspin: JUMP spin\n"}
TICKS = 40


class Shell(Case):
    def start_mod(self, *levels):
        self.write_mod(*levels, **SCRIPTS)
        self.rom("--mod", "mod")
        msx = self.power_up()
        self.addCleanup(lambda: self.assertEqual(msx.complaints(), ""))
        msx.begin_game("z")
        return msx

    def fire_on(self, msx, words, seconds=2):
        msx.release("z")
        msx.await_text(words, seconds)
        msx.hold("z")
        msx.run(.1)

    def assert_plays_as(self, msx, *arguments):
        hashes, state, _ = self.sim(*arguments, "--ticks", TICKS)
        msx.watch_ticks(len(state))
        msx.run_to_tick(TICKS + 1, 2)
        self.assert_in_step(msx.table("ticks"), hashes)

    def test_the_title_is_the_generators_picture_with_music(self):
        self.rom()
        msx = self.power_up()
        msx.await_title()
        msx.tcl("set renderer SDL; set throttle on")
        heard = set()
        for _ in range(10):
            msx.run(.1)
            heard.add(msx.memory(0, 11, "PSG regs"))
        self.assertGreater(len(heard), 3)
        drawn = desktop_picture(SOURCE / "data" / "art" / "title" / "title.msx.png")
        self.assertTrue(msx_picture(msx)[:len(drawn)] == drawn)
        self.assertEqual(msx.complaints(), "")

    def test_keys_steer_as_on_the_desktop(self):
        self.rom()
        for keys, buttons in (("z up right", "fire,up,right"), ("space down left shift", "fire,down,left,slow")):
            msx = self.power_up()
            msx.begin_game(*keys.split())
            self.assert_plays_as(msx, "--hold", buttons)

    def test_of_opposite_directions_the_later_wins(self):
        self.rom()
        msx = self.power_up()
        msx.begin_game()
        for keys in (("down", "left"), ("up", "right")):
            msx.hold(*keys)
            msx.run(.1)
        msx.hold("space")
        self.assert_plays_as(msx, "--hold", "fire,up,right")

    def test_the_title_chooses_the_difficulty(self):
        self.rom()
        for keys, name in (("left left", "easy"), ("down", "hard"), ("right right right", "expert")):
            msx = self.power_up()
            msx.await_title()
            for key in keys.split():
                msx.tap(key)
            self.assertIn(f"-{name.upper()}-", msx.text())
            msx.begin_game("z")
            self.assert_plays_as(msx, "--hold", "fire", "--difficulty", name)

    def test_the_joystick_starts_and_steers(self):
        """openMSX makes a joystick only of the host's keys, so these go through the X server."""
        self.rom()
        msx = self.power_up(video="x11")
        msx.tcl("set renderer SDL; plug joyporta keyjoystick1; "
                "foreach {button key} {up I left J triga N trigb M} {set keyjoystick1.$button $key}")
        msx.await_title()

        def press(keys, bits):
            subprocess.run(["xdotool", *keys.split()], check=True)
            deadline = time.monotonic() + 20
            while msx.memory(0, 1, "joystickports")[0] & 0x3F != bits:
                self.assertLess(time.monotonic(), deadline, "the keys did not arrive")
                msx.run(.001)
        press("keydown n", 0x2F)
        msx.await_text("STAGE 1", 1)
        press("keyup n keydown i keydown j", 0x3A)
        msx.run(.1)
        hashes, state, _ = self.sim("--hold", "fire,up,left", "--ticks", TICKS)
        msx.watch_ticks(len(state))
        press("keydown n", 0x2A)
        msx.run_to_tick(TICKS + 1, 2)
        self.assert_in_step(msx.table("ticks"), hashes)
        press("keyup n keyup i keyup j keydown m", 0x1F)
        msx.await_text("UP-DOWN POWER", 1)
        press("keyup m", 0x3F)

    def test_the_keys_choose_weapons(self):
        self.write_mod({"length": 9000, "weapons": ["fan", "torch", "moon"]})
        self.rom("--mod", "mod")
        msx = self.power_up()
        msx.watch_ticks(1)
        msx.begin_game("z")
        msx.await_text("ENERGY FAN", 1)
        for key, weapon in (("x", "MOON"), ("x", "FAN"), ("s", "TORCH"), ("a", "FAN")):
            msx.tap(key, then=.3)
            self.assertIn(f"ENERGY {weapon}", msx.text())
        msx.hold("up", "right")  # with Z, these read as X too
        msx.run(.1)
        msx.release("up", "right")
        msx.run(.3)
        self.assertIn("ENERGY FAN", msx.text())

        msx.release("z")
        msx.hold("x")
        msx.await_text("UP-DOWN POWER", 1)
        before = msx.tcl("set tick_count")
        msx.tap("right")
        self.assertEqual(msx.tcl("set tick_count"), before)
        msx.release("x")
        msx.run(.3)
        self.assertRegex(msx.text(), "^SHIELD .*ENERGY TORCH")
        self.assertEqual(msx.complaints(), "")

    def test_weapons_and_the_choice_carry_to_the_next_stage(self):
        msx = self.start_mod({**SHORT, "weapons": ["fan", "torch"]}, {"length": 9000, "weapons": ["moon"]})
        msx.tap("s")
        msx.await_text("STAGE CLEAR", 2)
        self.fire_on(msx, "FIRE TO CONTINUE")
        self.fire_on(msx, "STAGE 2")
        msx.await_text("ENERGY TORCH", 1)

    def test_a_pause_changes_nothing(self):
        self.rom()
        hashes, state, _ = self.sim("--hold", "fire", "--ticks", 200)
        msx = self.power_up()
        msx.watch_ticks(len(state))
        msx.begin_game("space")
        for key in ("p", "esc", "stop"):
            msx.run(1)
            msx.tap(key)
            before = msx.tcl("set tick_count")
            self.assertEqual(msx.memory(8, 3, "PSG regs"), bytes(3))
            msx.run(1)
            self.assertIn("PAUSED", msx.text())
            self.assertEqual(msx.tcl("set tick_count"), before)
            msx.tap(key)
            self.assertNotIn("PAUSED", msx.text())
        msx.tap("q")  # a slip of the finger
        msx.run_to_tick(201, 7)
        self.assert_in_step(msx.table("ticks"), hashes)
        msx.tap("p")
        msx.tap("q")
        msx.await_title()

    def test_the_stages_come_in_order_and_then_the_ending(self):
        msx = self.start_mod(*({**SHORT, "name": f"Short no {n}"} for n in range(1, 11)))
        for number in range(1, 10):
            msx.await_text(f"STAGE CLEAR SCORE {number}00 ", 2)
            msx.run(1)
            self.assertIn("STAGE CLEAR", msx.text())  # fire was held, and not pressed
            msx.release("z")
            msx.run(.1)
            self.fire_on(msx, "FIRE TO CONTINUE")
            self.fire_on(msx, f"STAGE {number + 1} SHORT NO {number + 1} ")
        msx.await_text("STAGE CLEAR", 2)
        self.fire_on(msx, "FIRE TO CONTINUE")
        self.fire_on(msx, "ALL STAGES CLEAR")
        msx.release("z")
        msx.run(4)
        self.fire_on(msx, "SCORE 1000 TOP 1000")
        msx.await_title()
        self.assertRegex(msx.text(), "TRIAL .* TOP 1000")

    def test_a_continue_starts_the_stage_afresh_and_the_offer_runs_out(self):
        msx = self.start_mod(SHORT, DEADLY)
        msx.await_text("STAGE CLEAR", 2)
        self.fire_on(msx, "FIRE TO CONTINUE")
        self.fire_on(msx, "STAGE 2 DEADLY")
        self.fire_on(msx, "GAME OVER SCORE 100 FIRE TO CONTINUE - 7", 30)
        msx.release("z")
        msx.await_text("STAGE 2 DEADLY", 1)
        msx.hold("z")
        self.assert_plays_as(msx, "--mod", "mod", "--level", 2, "--hold", "fire")
        msx.await_text("GAME OVER SCORE 0 FIRE TO CONTINUE - 1", 40)
        msx.await_text("TOP 100", 2)

    def test_a_script_fault_is_shown(self):
        late = {"length": 999, "waves": [{"at": 900, "enemy": "runaway", "x": 100, "y": 9}]}
        self.start_mod(late).await_text("SCRIPT FAULT", 32)

    def test_left_alone_it_shows_a_demo_until_a_key_is_pressed(self):
        self.rom()
        hashes, state, result = self.sim("--autopilot=human", "--ticks", 750)
        self.assertGreater(result["score"], 0)
        msx = self.power_up()
        msx.watch_ticks(len(state))
        msx.await_title()
        msx.run_to_tick(len(hashes), 45)
        self.assert_in_step(msx.table("ticks"), hashes)
        msx.await_title()
        self.assertRegex(msx.text(), "TOP 0$")
        second, _, _ = self.sim("--level", 2, "--autopilot=human", "--ticks", 300, "--record", "replay")
        msx.tcl("watch_psg")
        msx.run_to_tick(len(hashes) + len(second) + 1, 30)
        self.assert_in_step(msx.table("ticks"), second)
        self.assert_same_sound(msx, len(hashes) + 1)
        msx.await_text("DEMO", 1)
        msx.tap("space")
        msx.await_text("PUSH SPACE", 1)
        self.assertEqual(msx.complaints(), "")
