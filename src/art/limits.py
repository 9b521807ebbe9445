"""The rules that the art must keep. Each check stops the run if one is broken, or returns its counts."""
import numpy as np

from palette import PINK, Pixels, centred
from tms import MAGENTA, K

Frames = dict[str, list[Pixels]]
ENEMY_FIRE = ("bullet", "orb", "landing")


def require(ok: object, rule: str) -> None:
    if not ok:
        raise SystemExit(f"Broken rule: {rule}")


def cut(a: Pixels, size: int) -> Pixels:
    """Square pieces, indexed by row and column."""
    return a.reshape(len(a) // size, size, -1, size).swapaxes(1, 2)


def msx_tiles(name: str, a: Pixels, most: int) -> int:
    """The number of distinct tiles, counting a blank one."""
    a = np.maximum(a, K)
    require(all(len(set(run) - {K}) <= 1 for run in a.reshape(-1, 8)), f"{name} has black and one ink per 8x1")
    require(MAGENTA not in a, f"{name} leaves magenta to the bullets")
    count = len(np.unique(cut(a, 8).reshape(-1, 64), axis=0))
    require(count <= most, f"{name} has at most {most} distinct tiles, not {count}")
    return count


def centre_is_solid(frame: Pixels, half: int) -> bool:
    y, x = frame.shape[0] // 2, frame.shape[1] // 2
    return bool((frame[y - half:y + half, x - half:x + half] >= 0).all())


def sprite(name: str, pc98: list[Pixels], msx: list[Pixels]) -> None:
    require(len(msx) == len(pc98), f"{name} has as many frames on both machines")
    require(name in ENEMY_FIRE or PINK not in np.array(pc98) and MAGENTA not in np.array(msx),
            f"{name} leaves pink and magenta to enemy fire")
    require(name != "ship" or all(centre_is_solid(f, 4) for f in pc98) and all(centre_is_solid(f, 2) for f in msx),
            "the ship's central 4x4 units are hull")


def pieces(frame: Pixels) -> Pixels:
    """A frame's 16x16 pieces: only the middle one, if that holds all its ink."""
    middle = centred(frame, 16)
    return middle[None] if (middle >= 0).sum() == (frame >= 0).sum() else cut(frame, 16).reshape(-1, 16, 16)


def cast(msx: Frames) -> str:
    """All the sprites of one stage."""
    patterns, report = set(), ""
    for name, frames in msx.items():
        if max(frames[0].shape) > 32:
            report += f", {msx_tiles(name, np.hstack(frames), 60)} {name} tiles"
            continue
        for piece in np.vstack([pieces(frame) for frame in frames]):
            inks = set(piece[piece >= 0])
            require(len(inks) <= (2 if name == "ship" else 1), f"{name} is one hardware sprite per 16x16")
            patterns |= {(piece == ink).tobytes() for ink in inks}
    require(len(patterns) <= 64, f"a stage has at most 64 sprite patterns, not {len(patterns)}")
    return f"{len(patterns)} sprite patterns{report}"


def panorama(msx: Pixels) -> str:
    return f"{msx_tiles('the panorama', msx, 80)} panorama tiles"


def terrain(pc98: Pixels, msx: Pixels) -> str:
    solid, inked = (cut(pc98, 16) >= 0).all((2, 3)), (cut(msx, 8) > K).mean((2, 3))
    require(solid[:4].all() and solid[4:, :4].all(), "rock and decks are solid")
    require(np.argwhere(solid[4:, 4:]).tolist() == [[1, 1], [1, 2], [2, 1], [2, 2]],
            "only a shoulder's inner corner is solid")
    require((inked[solid] > .3).all(), "a solid tile looks solid on the MSX")
    return f"{msx_tiles('the terrain', msx, 60)} terrain tiles"


def backdrop(msx: Pixels) -> str:
    used = (cut(msx, 8) > K).any((2, 3)).sum(1)
    require(not used[:3].any() and not used[19:].any(), "backdrop rows 0-2 and 19-21 are blank")
    require((used[[3, 4, 16, 17, 18]] <= 1).all(), "backdrop rows 3-4 and 16-18 hold one star each")
    rows, columns = np.nonzero((cut(msx, 8) > K).sum((2, 3)) > 8)  # more than a star or a bubble
    require(rows.min() >= 5 and rows.max() <= 13 and np.ptp(columns) < 11, "the landmark fits 11 tiles of rows 5-13")
    thirds = [msx_tiles("a third of the backdrop", msx[top:top + 64], 36) for top in (0, 64, 128)]
    return f"{'/'.join(map(str, thirds))} backdrop tiles by third"
