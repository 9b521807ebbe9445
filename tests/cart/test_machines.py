"""The same cartridge in different machines and slots."""
from case import Case
from openmsx import MSX1_50, MSX1_60

MACHINES = (MSX1_60, MSX1_50, "C-BIOS_MSX2_JP", "C-BIOS_MSX2", "C-BIOS_MSX2+_JP")
SLOTS = {"1": {"slot": "carta"}, "2": {"slot": "cartb"},
         "1_1": {"slot": "cartd", "expanded": True}, "1_3": {"slot": "cartf", "expanded": True}}
TICKS = 300


class Machines(Case):
    def boot_and_play(self, slot, **how):
        self.rom()
        hashes, state, _ = self.sim("--hold", "fire,down", "--ticks", TICKS)
        msx = self.power_up(**SLOTS[slot], **how)
        msx.watch_ticks(len(state))
        msx.begin_game("space", "down")
        msx.run_to_tick(TICKS + 1, TICKS / 29)
        self.assert_in_step(msx.table("ticks"), hashes)
        self.assertEqual(msx.complaints(), "")
        self.assertEqual(msx.tcl("join [get_selected_slot 2] _"), slot if "_" in slot else slot + "_X")
        self.assertIn("mappertype ASCII8 ", msx.tcl("machine_info device game.rom"))

    def test_data_that_looks_like_another_mappers_code_does_not_mislead(self):
        self.write_mod({"waves": [{"at": 0, "enemy": "dart", "x": 100, "y": 128, "count": 255}]})
        self.rom("--mod", "mod")
        self.assertGreaterEqual((self.folder / "game.rom").read_bytes().count(b"\x32\x00\x40"), 255)
        self.power_up().await_title()


for slot in SLOTS:
    setattr(Machines, f"test_slot_{slot}", lambda self, slot=slot: self.boot_and_play(slot))
for machine in MACHINES[1:]:
    setattr(Machines, f"test_{machine}", lambda self, machine=machine: self.boot_and_play("1_1", machine=machine))
