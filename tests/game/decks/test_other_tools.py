"""Lists that were made elsewhere print as a person would read them."""

import json
from pathlib import Path

import pytest
from paper import faces, pages, text_of
from PIL import Image

import printer


def saved(data, name="list.json"):
    Path(name).write_text(json.dumps(data, indent=1), encoding="utf-8")
    return name


def read(path, **more):
    return printer.show(path, **more)["cards"]


@pytest.mark.parametrize(
    "header",
    [
        "Duplication,Card name,Description,Art,Category",
        "Anzahl,Titel,Beschreibung,Bild,Art",
        "Nombre,Titre,Texte,Image,Catégorie",
        "Cantidad,Nombre,Descripción,Imagen,Tipo",
        "Quantità,Nome,Testo,Immagine,Tipo",
        "Aantal,Naam,Tekst,Afbeelding,Soort",
        "Ilość,Nazwa,Opis,Obraz,Rodzaj",
    ],
)
def test_the_usual_names_are_known_in_many_languages(csv, header):
    Image.new("RGB", (9, 9)).save("a.png")
    cards = read(csv(f"{header}\n2,Torch,Burns.,a.png,Gear\n"))
    assert [(c["name"], c["text"], c["type"], c["values"]) for c in cards] == [
        ("Torch", "Burns.", "Gear", {})
    ] * 2
    assert cards[0]["image"].endswith("/a.png")


def test_a_likely_name_over_other_things_stays_a_value(csv):
    (card,) = read(csv("Name,Art,Color,Anzahl\nVase,Bowl.Ming,mottled,many\n"))
    assert card["values"] == {"Color": "mottled", "Anzahl": "many"}
    assert card["image"] is None


def test_a_colour_column_paints_the_card_and_a_name_stays_in_print(run, csv, out):
    run("deck", csv("Name,Colour\nOne,#cc0000\nTwo,Blue\n"), "-o", out)
    page = pages(out)[0]
    assert {(204, 0, 0), (0, 0, 255)} <= {c for _, c in page.picture(3).getcolors(10**6)}
    assert "cc0000" not in page.text()
    assert "colourblue" in page.text()


def test_a_deck_with_no_title_says_what_to_type_and_that_works(run, csv, out):
    path = csv(f"Charm,Does,Page\nHush,{'Nothing makes a sound. ' * 5},12\n")
    told = run("check", path, "--strict").stderr
    assert "among Charm, Does, Page" in told
    assert '--column "title=Charm" --column "text=Does"' in told
    flags = "--column", "title=Charm", "--column", "text=Does", "--omit", "page"
    assert not run("deck", path, *flags, "-o", out).stderr
    assert faces(out, 1) == ["lootloothush" + "nothingmakesasound." * 5]


@pytest.mark.parametrize(
    ("flags", "told"),
    [
        (["--column", "title=Chram"], "did you mean 'Charm'?"),
        (["--omit", "Pge"], "did you mean 'Page'?"),
        (["--column", "titel=Charm"], "did you mean 'title'?"),
    ],
)
def test_a_slip_in_the_flags_is_refused(run, csv, flags, told):
    assert told in run("deck", csv("Charm,Page\nHush,12\n"), *flags, status=1).stderr


def test_a_users_template_finds_every_column_under_its_own_name(run, csv, out):
    Path("t.html").write_text("{{ card.titel }}/{{ card.beschreibung }}/{{ card.seite }}")
    path = csv("Titel,Beschreibung,Seite\nSeil,Lang,4\n")
    run("deck", path, "--template", "t.html", "--omit", "Seite", "-o", out)
    assert faces(out, 1) == ["seil/lang/4"]


def test_nested_json_reads_as_a_person_would_read_it():
    ember = {
        "index": "ember",
        "name": "Ember",
        "desc": ["It glows.", "It fades."],
        "ritual": False,
        "is_loud": True,
        "school": {"index": "fire", "name": "Fire", "url": "/api/fire"},
        "classes": [{"name": "Mage", "id": 1}, {"name": "Witch", "id": 2}],
        "image": "https://example.org/e.png",
    }
    shown = printer.show(saved([ember]))
    (card,) = shown["cards"]
    assert card["text"] == "It glows.\nIt fades."
    assert card["values"] == {"is loud": "yes", "school": "Fire", "classes": "Mage, Witch"}
    assert "left out (index, image)" in shown["warnings"][0]
    assert read("list.json", column={"type": "school.index"})[0]["type"] == "fire"


@pytest.mark.parametrize(
    "data",
    [
        {"Name": ["Fog", "Hail"], "Text": ["a", "b"]},
        {"count": 2, "results": [{"name": "Fog", "text": "a"}, {"name": "Hail", "text": "b"}]},
        {"data": {"items": [{"name": "Fog", "text": "a"}, {"name": "Hail", "text": "b"}]}},
        {"Fog": {"text": "a"}, "Hail": {"text": "b"}},
        {"Fog": "a", "Hail": "b"},
        {"name": "Sky", "cards": [{"name": "Fog", "text": "a"}, {"name": "Hail", "text": "b"}]},
        {"wet": [{"name": "Fog", "text": "a"}], "cold": [{"name": "Hail", "text": "b"}]},
    ],
)
def test_json_may_hold_its_list_in_any_usual_shape(data):
    assert [(c["name"], c["text"]) for c in read(saved(data))] == [("Fog", "a"), ("Hail", "b")]


def test_a_fault_in_a_reshaped_file_has_its_own_line(run):
    path = saved({"results": [{"name": "Fog"}, {"name": "Hail", "count": "x"}]})
    assert "list.json:6:" in run("deck", path, status=1).stderr


def test_a_long_value_runs_on_under_the_decks_own_word(run, out):
    words = [f"w{n}" for n in range(900)]
    Path("d.csv").write_text(f"Titel,Legende\nSeil,{' '.join(words)}\n")
    run("deck", "d.csv", "-o", out)
    assert "seil,fortsetzung" in faces(out, 1)[1]
    printed = text_of(out)
    assert all(word in printed for word in words)
    Path("d.yaml").write_text("file: d.csv\nwords: {continued: weiter}")
    run("deck", "d.yaml", "-o", out)
    assert "seil,weiter" in faces(out, 1)[1]


def test_only_breaks_and_matched_bold_and_italic_are_html(run, csv, out):
    run("deck", csv("Name,Text\nA,<b>x<br>y</b> <I>z</I> <b>open <u>u</u>\n"), "-o", out)
    page = pages(out)[0]
    assert "xyz<b>open<u>u</u>" in page.text()
    x, y = (next(c for c in page.letters_in(page.cards[0]) if c.text == t) for t in "xy")
    assert x.y - y.y > 8


@pytest.mark.parametrize(
    ("header", "answer"), [("front,back", "Hund"), ("name,back", "A long answer, " * 9)]
)
def test_an_answer_is_only_on_the_back(run, csv, out, header, answer):
    run("deck", csv(f'{header}\ndog,"{answer}"\n'), "-o", out)
    front, back = (page.text() for page in pages(out))
    answer = answer.lower().replace(" ", "")
    assert (answer in front, answer in back, "dog" in front) == (False, True, True)


def test_rpg_cards_json_prints_the_cards_that_it_describes(run, out):
    contents = [
        "subtitle | Trinket",
        "rule",
        "property | Weight | 007 oz",
        "fill | 2",
        'text | Calls <strong>one</strong> <span class="x">dog</span> &amp; cat.',
        "dndstats | 8 | 10 | 12 | 14 | 16 | 18",
        "boxes | 3 | 1.5",
        "disabled | Never",
        "picture | https://example.org/a.png | 20",
    ]
    card = {"count": "2", "color": "teal", "title": "Whistle", "contents": contents, "tags": ["t"]}
    told = run("deck", saved([card]), "-o", out).stderr
    assert "list.json:2: warning: a 'picture' line cannot be drawn" in told
    expected = (
        "listtrinketwhistleweight007ozcallsonedog&cat.strdexconintwischa81012141618−1+0+1+2+3+4☐☐☐"
    )
    assert faces(out) == [expected] * 2


def test_a_game_of_ones_own_can_map_a_file(run, game, out):
    game.write("mappings/r.yaml", "keys: [relic]\ncolumns: {title: relic, Worth: price.gold * 2}")
    run("deck", saved([{"relic": "Key", "price": {"gold": 40}}]), "--game", game.folder, "-o", out)
    assert "keyworth80" in faces(out, 1)[0]


def test_a_roster_takes_the_same_flags(csv):
    path = csv("Hero,ST,DX,LF,MR,Email\nRust,1,2,12,5,a@example.org\n")
    shown = printer.show(path, game="waste-world", column="name=Hero", omit="email")
    assert shown["characters"][0]["name"] == "Rust"
    assert "example.org" not in str(shown)
