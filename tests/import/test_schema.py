"""Keeps data/schema in step with the loader.

A sample mod has every key that the schema knows. Each part of it is spoilt in turn, and what the
loader then says that it wants must be what the schema wants there.
"""
import copy
import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
import wave
from pathlib import Path
from typing import Any, Callable, Iterator, Optional

import jsonschema

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "data"
Json = Any
Place = tuple[Any, ...]


def read(path: Path) -> Json:
    return json.loads(path.read_text(encoding="utf-8-sig"))


SCHEMAS = {path.name: read(path) for path in (DATA / "schema").glob("*.json")}
SHARED = SCHEMAS["definitions.schema.json"]


def validator(schema: Json) -> jsonschema.Draft7Validator:
    """With the shared definitions copied in, so that nothing is fetched."""
    whole = json.dumps({**schema, "definitions": SHARED["definitions"]})
    return jsonschema.Draft7Validator(json.loads(whole.replace("definitions.schema.json#", "#")))


def settle(schema: Json, value: Json) -> Json:
    """The schema as it applies to this value, with references and alternatives worked out."""
    parts = list(schema.get("allOf", []))
    if "$ref" in schema:
        parts.append(SHARED["definitions"][schema["$ref"].split("/")[-1]])
    parts += [option for option in schema.get("anyOf", [])
              if "required" not in option and validator(option).is_valid(value)][:1]
    if "if" in schema and jsonschema.Draft7Validator(schema["if"]).is_valid(value):
        parts.append(schema["then"])
    settled = dict(schema)
    for part in (settle(part, value) for part in parts):
        properties = {**settled.get("properties", {}), **part.get("properties", {})}
        settled = {**settled, **part, **({"properties": properties} if properties else {})}
    return settled


def walk(schema: Json, value: Json, place: Place = ()) -> Iterator[tuple[Place, Json, Json]]:
    schema = settle(schema, value)
    yield place, schema, value
    if isinstance(value, dict):
        for key, item in value.items():
            yield from walk(schema.get("properties", {}).get(key) or schema["additionalProperties"], item,
                            place + (key,))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            items = schema["items"]
            yield from walk(items[index] if isinstance(items, list) else items, item, place + (index,))


def sample() -> dict[str, tuple[str, Json]]:
    """Each file's schema and contents."""
    behaviours = read(DATA / "behaviours.json")["behaviours"]
    side, depth = (read(DATA / "art" / name / "theme.json")["themes"][name] for name in ("foundry", "causeway"))
    top: Json = {"$schema": "anywhere", "format": 1}
    none: Json = {key: {} for key in "sprites themes enemies behaviours tunes instruments drums rules tuning".split()}
    enemy = {"script": "gnat.script"}
    ready_made: Json = {
        f"a_{name}": {"behaviour": name, "with": {key: row["default"] for key, row in behaviour["parameters"].items()}}
        for name, behaviour in behaviours.items()}
    definitions: Json = {
        "sprites": {"s": {"image": "gnat.png", "msx": "gnat.msx.png", "frames": 1, "number": 31}},
        "themes": {"side": side, "depth": depth},
        "enemies": {
            "e": {"script": "dart.script", "entry": "swoop", "hp": 1, "score": 1, "sprite": 31, "size": [1, 1],
                  "traits": ["heavy"], "depth": 1},
            **ready_made},
        "behaviours": {"b": {"side": enemy, "depth": enemy, "parameters": {
            "n": {"default": 1, "range": [0, 1]}, "c": {"type": "choice", "choices": ["a", "b"], "default": "a"}}}},
        "tunes": {"t": {"score": "title.mml", "recording": "sound.wav", "loop": False}},
        "instruments": {"i": {"envelope": [1], "fade": 1, "vibrato": {"delay": 1, "period": 3, "depth": 1},
                              "fm": {"algorithm": 1, "feedback": 1, "operators": [[1] * 9] * 4}}},
        "drums": {"d": {"mml": "c"}},
        "effects": {"hit_sound": {"mml": "c", "recording": "sound.wav", "priority": 1, "restart": False}},
        "rules": read(DATA / "mod.json")["rules"],
        "tuning": read(DATA / "weapons.json")["tuning"],
    }
    waves = [{"at": 1, "enemy": "e", "x": 1, "y": 1, "count": 1, "every": 1, "dx": 1, "dy": 1, "with": [1, "fan"]},
             {"at": 1, "enemy": "e", "on": "floor"}]
    files: Json = {
        "mod.json": ("mod", {**top, **none, "effects": {}, "name": "m", "levels": ["a.json", "b.json"],
                             "include": ["more.json"]}),
        "more.json": ("definitions", {**top, **definitions}),
        "a.json": ("level", {**top, **none, "name": "a", "view": "side", "weapons": ["fan"], "length": 9,
                             "theme": "side", "music": "t", "terrain": ["#"] * 22, "waves": waves}),
        "b.json": ("level", {"map": "map.tmj"}),
    }
    return json.loads(json.dumps(files))  # so that no part is in two places


def shown(file: str, place: Place) -> str:
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in place)
    return file + (":" + path[1:] if path else "")


class Schema(unittest.TestCase):
    folder: Path
    files = sample()
    nodes = [(file, *node) for file, (kind, value) in files.items()
             for node in walk(SCHEMAS[f"{kind}.schema.json"], value)]

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        for pattern in ("art/foundry/*.png", "art/causeway/*.png", "art/sprites/gnat.*", "music/title.mml"):
            for path in DATA.glob(pattern):
                shutil.copy(path, cls.folder)
        with wave.open(str(cls.folder / "sound.wav"), "wb") as sound:
            sound.setparams((1, 2, 8000, 0, "NONE", ""))
            sound.writeframes(bytes(16))
        (cls.folder / "map.tmj").write_text(json.dumps(
            {"orientation": "orthogonal", "width": 1, "height": 22, "tilewidth": 16, "tileheight": 16}))

    def problems(self, changes: list[tuple[str, Place, Json]]) -> dict[str, str]:
        """What the loader says of the sample with these changes, by place."""
        contents = {file: copy.deepcopy(value) for file, (_, value) in self.files.items()}
        for file, place, value in changes:
            holder, steps = contents, (file,) + place
            for step in steps[:-1]:
                holder = holder[step]
            holder[steps[-1]] = value
        for file, value in contents.items():
            (self.folder / file).write_text(json.dumps(value))
        run = subprocess.run([os.environ["FIFTHSPRITE"], "check", "."], cwd=self.folder, text=True,
                             stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.assertEqual(run.returncode != 0, bool(changes), run.stdout)
        said: dict[str, str] = {}
        for where, cause in re.findall(r"^(?:\./)?(\S+): (.*)$", run.stdout, re.MULTILINE):
            said[where] = said.get(where, "") + cause + "\n"
        return said

    def spoil(self, change: Callable[[Json, Json], Optional[Json]]) -> Iterator[tuple[str, Json, dict[str, str]]]:
        """Changes each value for which `change` gives one. A run takes one depth of one file, as a
        spoilt value may hide those in it, or in the files that it names."""
        groups: dict[tuple[str, int], list[tuple[Place, Json, Json]]] = {}
        for file, place, schema, value in self.nodes:
            if change(schema, value) is not None:
                groups.setdefault((file, len(place)), []).append((place, schema, change(schema, value)))
        self.assertTrue(groups)
        for (file, _), group in groups.items():
            said = self.problems([(file, place, value) for place, _, value in group])
            for place, schema, _ in group:
                yield shown(file, place), schema, said

    def test_the_sample_is_sound_and_has_every_key(self) -> None:
        self.problems([])
        for kind, value in self.files.values():
            validator(SCHEMAS[f"{kind}.schema.json"]).validate(value)
        unseen: dict[tuple[str, ...], set[str]] = {}
        for _, _, schema, value in self.nodes:
            keys = tuple(schema.get("properties", ()))
            unseen[keys] = unseen.get(keys, set(keys)) - set(value if keys else ())
            for key in keys:
                self.assertIn("description", settle(schema["properties"][key], None), key)
        self.assertEqual(set().union(*unseen.values()), set())

    def test_keys(self) -> None:
        stray = "z" * 20
        for place, schema, said in self.spoil(lambda s, v: {**v, stray: 1} if "properties" in s else None):
            cause = said.get(place + ("." if ":" in place else ":") + stray, "")
            keys = set(re.split("the keys here are |it has ", cause.strip())[-1].split(", "))
            self.assertEqual(keys, set(schema["properties"]) - {"$schema"}, place)
            self.assertIs(schema["additionalProperties"], False)

    def test_required_keys(self) -> None:
        def empty(schema: Json, value: Json) -> Json:
            if "properties" not in schema or not {"required", "anyOf", "oneOf"} & set(schema):
                return None
            return None if "panorama" in value else {}  # without that, it is a theme for the other view

        for place, schema, said in self.spoil(empty):
            missing = set(re.findall(r'the key "(\w+)" is missing$', said.get(place, ""), re.MULTILINE))
            self.assertEqual(missing, set(schema.get("required", ())), place)
            self.assertIn(place, said)

    def test_ranges(self) -> None:
        def is_bounded(schema: Json, value: Json) -> bool:
            return type(value) in (int, float) and "const" not in schema and "maximum" in schema

        for place, schema, said in self.spoil(lambda s, v: 10 ** 7 if is_bounded(s, v) else None):
            if ".with." in place:  # a parameter's four values are judged as one
                place = re.sub(r"\[\d]$", "", place)
            wanted = re.escape(f"must be {schema['minimum']} to {schema['maximum']}") + "[, ]"
            self.assertRegex(said.get(place, ""), wanted, place)
        for place, schema, said in self.spoil(lambda s, v: s["maximum"] - 0.0625 if is_bounded(s, v) else None):
            cause = said.get(place) or said[re.sub(r"\[\d]$", "", place)]
            self.assertEqual("whole number" in cause, schema["type"] == "integer", place)
            self.assertEqual("0.125" in cause, "multipleOf" in schema, place)
        unbounded = {place[-1] for _, place, schema, value in self.nodes
                     if type(value) in (int, float) and "maximum" not in schema and "range" not in place}
        self.assertEqual(unbounded, {"format", "default"})

    def test_lengths(self) -> None:
        for place, schema, said in self.spoil(lambda s, v: v[:1] * (s["maxItems"] + 1) if "maxItems" in s else None):
            least, most = schema["minItems"], schema["maxItems"]
            self.assertIn(f"must have {least if least == most else f'{least} to {most}'} items", said.get(place, ""),
                          place)

    def test_choices(self) -> None:
        for place, schema, said in self.spoil(lambda s, v: "z" * 20 if "enum" in s else None):
            self.assertEqual(set(said[place].strip().split("is not one of ")[-1].split(", ")), set(schema["enum"]))
        cause = self.problems([("more.json", ("effects", "zzz"), {"mml": "c"})])["more.json:effects.zzz"]
        self.assertEqual(set(cause.strip().split("is not one of ")[-1].split(", ")),
                         set(SHARED["definitions"]["effects"]["propertyNames"]["enum"]))

    def test_no_value_of_a_wrong_type_is_let_through(self) -> None:
        for place, _, said in self.spoil(lambda s, v: [] if isinstance(v, (bool, dict)) else True):
            self.assertIn("must be", said.get(place, ""), place)

    def test_defaults_of_parameters(self) -> None:
        for name, behaviour in read(DATA / "behaviours.json")["behaviours"].items():
            for key, row in behaviour["parameters"].items():
                self.assertEqual(SHARED["definitions"][name]["properties"][key]["default"], row["default"])

    def test_all_shipped_json_is_valid(self) -> None:
        for schema in SCHEMAS.values():
            jsonschema.Draft7Validator.check_schema(schema)
        mods = [*DATA.rglob("mod.json"), *(ROOT / "docs").rglob("mod.json")]
        self.assertGreaterEqual(len(mods), 4)
        for path in mods:
            mod = read(path)
            for kind, names in (("mod", ["mod.json"]), ("level", mod["levels"]),
                                ("definitions", mod.get("include", []))):
                for name in names:
                    with self.subTest(path.parent / name):
                        validator(SCHEMAS[f"{kind}.schema.json"]).validate(read(path.parent / name))
