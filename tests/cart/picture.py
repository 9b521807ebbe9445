"""Pictures as lists of the TMS9918A's colour numbers, row by row."""
import subprocess

# Colours 1 to 15, as openMSX shows them on this machine and as the desktop does.
THEIRS = "000500 3CC548 73D97C 5B60DF 8282EE BD6950 62E4EB DD7059 FE927C CCCC5C DDD886 37AF40 B970B5 CAD3C9 F9FFF8"
OURS = "000000 21C842 5EDC78 5455ED 7D76FC D4524D 42EBF5 FC5554 FF7978 D4C154 E6CE80 21B03B C95BBA CCCCCC FFFFFF"


def indices(png, palette, crop):
    rgb = subprocess.run(["convert", png, "-crop", crop, "-depth", "8", "rgb:-"], capture_output=True,
                         check=True).stdout
    index = {bytes.fromhex(colour): number for number, colour in enumerate(palette.split(), 1)}
    return [index[rgb[at:at + 3]] for at in range(0, len(rgb), 3)]


def msx_picture(msx):
    return indices(msx.screenshot(), THEIRS, "256x192+32+24")


def desktop_picture(png):
    return indices(png, OURS, "256x192+0+0")
