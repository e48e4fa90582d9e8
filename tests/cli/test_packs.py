"""Packs and round tokens, through the commands."""

import shutil
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from PIL import Image

from designer.storage import records
from designer.storage.packs import contents
from tests.makers import FIXTURES

RELEASE = FIXTURES / "release-1.3"
PACK = RELEASE / "bats-at-the-ford.cdpack"


def files_in(folder):
    paths = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def altered_pack(**changes):
    """A copy of the pack, with some of its files added or replaced."""
    with ZipFile(PACK) as old, ZipFile("altered.cdpack", "w", ZIP_DEFLATED) as new:
        for name, data in ({name: old.read(name) for name in old.namelist()} | changes).items():
            new.writestr(name, data)
    return "altered.cdpack"


def test_a_pack_holds_all_that_is_needed_and_plays_the_same(run):
    run(f"export {RELEASE}/bats-at-the-ford.yaml --format pack -o out --library {RELEASE}")
    (pack,) = Path("out").iterdir()
    run(f"import {pack} --into theirs")
    assert set(files_in("theirs/bats-at-the-ford")) == {
        *("bats-at-the-ford.yaml", "marsh-bat.yaml", "waders.yaml", "ford.yaml"),
        "images/face.png",
    }
    ours, theirs = (
        run(f"simulate {folder}/bats-at-the-ford.yaml --fights 50 --json").out
        for folder in (RELEASE, "theirs/bats-at-the-ford")
    )
    assert ours == theirs


def test_shipped_creatures_are_not_copied_into_the_library(run):
    run("export sage/adventures/the-abbots-cellar --format pack -o cellar.cdpack")
    assert "“Orc”: Comes with the app" in run("import cellar.cdpack --into theirs").err
    assert list(files_in("theirs")) == ["the-abbots-cellar/the-abbots-cellar.yaml"]
    run("check theirs")


def test_a_clash_is_named_and_nothing_of_mine_is_replaced(run):
    Path("mine/bats-at-the-ford").mkdir(parents=True)
    own = (RELEASE / "marsh-bat.yaml").read_text("utf-8").replace("base_hp: 5", "base_hp: 4")
    Path("mine/bats-at-the-ford/marsh-bat.yaml").write_text(own, "utf-8")
    before = files_in("mine")
    said = run(f"import {PACK} --library mine --overwrite").err
    assert "“Marsh bat”: You have another of this name" in said
    assert before.items() < files_in("mine").items()
    assert records.load(Path("mine/bats-at-the-ford-2/marsh-bat.yaml")).record.base_hp == 5


def test_a_second_import_writes_nothing(run):
    run(f"import {PACK} --into mine")
    before = files_in("mine")
    assert "nothing was written" in run(f"import {PACK} --into mine").err
    assert files_in("mine") == before


@pytest.mark.parametrize(
    "name",
    [
        "../out.yaml",
        "/out.yaml",
        "images/../../out.png",
        "a\\..\\out.yaml",
        "C:out.yaml",
        "con.yaml",
    ],
)
def test_a_path_out_of_the_folder_is_refused(run, tmp_path, name):
    pack = altered_pack(**{name: "name: Out"})
    before = files_in(tmp_path)
    assert "a pack may not hold a file called" in run(f"import {pack} --into mine", 1).err
    assert files_in(tmp_path) == before


def test_a_pack_may_not_name_a_file_of_mine(run):
    ford = (RELEASE / "ford.yaml").read_text("utf-8").replace("images/face", "../secret")
    assert "but does not hold it" in run(f"import {altered_pack(**{'ford.yaml': ford})}", 1).err


def test_a_pack_that_unpacks_too_large_is_refused_before_it_is_read(run, monkeypatch):
    pack = altered_pack(**{"images/vast.png": bytes(200_000)})
    monkeypatch.setattr(contents, "MAX_UNPACKED_BYTES", 100_000)
    monkeypatch.delattr(ZipFile, "read")
    assert "the pack is too large" in run(f"import {pack}", 1).err


def test_half_a_pack_is_refused(run):
    Path("half.cdpack").write_bytes(PACK.read_bytes()[:800])
    assert "half.cdpack: this is not a whole pack" in run("import half.cdpack", 1).err


def test_a_picture_from_outside_the_library_is_not_packed(run, tmp_path):
    shutil.copytree(RELEASE, "mine")
    shutil.copy(RELEASE / "images/face.png", "private.png")
    ford = Path("mine/ford.yaml")
    ford.write_text(ford.read_text("utf-8").replace("images/face", "../private"), "utf-8")
    said = run("export mine/ford.yaml --format pack -o ford.cdpack --library mine").err
    assert "outside the library" in said
    with ZipFile("ford.cdpack") as pack:
        assert pack.namelist() == ["pack.json", "ford.yaml"]


def test_a_token_is_round_and_as_wide_as_its_figure(run):
    run("export d20/goblin d20/bridge-ogre --format tokens -o tokens")
    for name, side in (("goblin", 280), ("bridge-ogre", 560)):
        with Image.open(f"tokens/{name}.png") as token:
            alpha = token.getchannel("A")
        assert alpha.size == (side, side)
        places = ((0, 0), (side // 8, side // 8), (side // 2, 3), (side // 2, side // 2))
        assert [alpha.getpixel(place) for place in places] == [0, 0, 255, 255]


def test_a_damaged_picture_is_left_out(run):
    shutil.copytree(RELEASE, "mine")
    Path("mine/images/face.png").write_bytes(b"not a picture")
    said = run("export mine/ford.yaml --format pack -o ford.cdpack --library mine").err
    assert "face.png is left out, because it cannot be read" in said
