"""An object's size in millimetres, from its dimensions as written: "H. 5 1/4 in. (13.3 cm); W. 9.5 cm".

The first part that measures the object itself is read, and not its frame, mount or base. Figures in a row
with no names are height, width and depth, as CCO orders them. What is in doubt is left unread.
"""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from museum.text import fold

LONGEST_TEXT = 2000
AGREEMENT = 0.1, 3  # a share, and millimetres: by how much a figure in inches may differ from the same in cm


class Measurements(NamedTuple):
    height: float | None = None
    width: float | None = None
    depth: float | None = None
    diameter: float | None = None
    length: float | None = None

    def __str__(self) -> str:
        return listed(self._asdict())


class Ends(NamedTuple):
    """A pot's diameters at its top and bottom. It may be wider between them, and a sherd narrower."""

    rim: float | None = None
    base: float | None = None

    def __str__(self) -> str:
        return listed({f"{name} diameter": size for name, size in self._asdict().items()})


def listed(sizes: dict[str, float | None]) -> str:
    return ", ".join(f"{name} {size:,.1f} mm".replace(".0 ", " ") for name, size in sizes.items() if size)


def by_word(lists: dict[str, str]) -> dict[str, str]:
    return {fold(word): meaning for meaning, words in lists.items() for word in words.split()}


# "other" only takes its figure out of the way.
NAMES = by_word(
    {
        "height": "h ht hgt height high tall hoogte höhe hauteur haut altura alto altezza højde höjd "
        "高 通高 全高 纵 縱 縦",
        "width": "w wd width wide b br breadth breedte breite largeur larg ancho anchura larghezza bredde "
        "bredd 宽 寬 横 橫",
        "d": "d",
        "depth": "dp depth deep t th thickness thick diepte dikte tiefe dicke profondeur prof profundidad "
        "dybde djup 深 厚",
        "diameter": "diam dia dm diameter diametre diametro durchmesser doorsnede ø ⌀ 径 徑 直径 直徑",
        "length": "l len length long lengte länge longueur längd længde 长 長 全长 全長 通长 通長",
        "other": "wt weight gewicht poids circumference circ omtrek umfang cal caliber calibre bore 重",
        "rim": "rimdiameter randdurchmesser mündungsdurchmesser rdm mdm 口径 口徑 口直径 口直徑",
        "base": "basediameter bodendurchmesser fußdurchmesser bdm 底径 底徑 足径 足徑 圈足径 圈足徑",
        "belly": "bellydiameter bauchdurchmesser 腹径 腹徑 肩径 肩徑",
    }
)
# The parts of a pot whose diameters are given.
PARTS = by_word(
    {
        "rim": "rim mouth lip opening orifice top rand mündung ouverture bord boca",
        "base": "base foot footring bottom boden fuß voet pied",
        "belly": "belly body shoulder bauch buik panse",
    }
)
UNITS = by_word(
    {
        "1": "mm millimeter millimeters millimetre millimetres 毫米",
        "10": "cm cms centimeter centimeters centimetre centimetres 厘米 釐米 公分",
        "1000": "m meter meters metre metres 米 公尺",
        "25.4": 'in ins inch inches "',
        "304.8": "ft foot feet '",
        "0": "g gr gram grams kg lb lbs oz dwt 克 公克 公斤",
    }
)
METRIC, INCH, FOOT = (1, 10, 1000), 25.4, 304.8
# The names of the object itself, and words that name nothing.
ITSELF = by_word(
    {
        "subject": "object image sheet support plate canvas panel painting sight figure sculpture block "
        "leaf scroll paper stretcher photograph print drawing drager blad schilderij prent foto tekening "
        "papier doek paneel objekt bildmaß blattmaß blatt gemälde 画心 畫心 本幅",
        "": "overall total whole unframed unmounted dimensions size measurements max maximum greatest gr "
        "ca c approx approximately about circa each a of the as is at and actual confirmed preserved "
        "est estimated reconstructed ext external outer "
        "circular oval irregular trimmed geheel gesamt netto 约 約 最大",
    }
)
WITHOUT = re.compile(r"\b(?:without|excluding|excl|w/o|no|ohne|zonder|sans)\b\.? (?:the |its )?[^\W\d]+")
NUMBER = r"\d+(?:[ -]\d+/\d+|/\d+|(?:,\d{3})+\.\d+|[.,]\d+)?|\.\d+"
CHINESE = "|".join(sorted((word for word in (*NAMES, *UNITS, *ITSELF) if word > "⺀"), key=len, reverse=True))
TOKEN = re.compile(rf"(?:(?<![a-z])|(?!\.))(?:{NUMBER})|{CHINESE}|[a-zøæ]+|[^\s.]")
FRACTION = re.compile("[¼-¾⅐-⅞]")
BY_DIAMETER = re.compile(rf"^({NUMBER}) [x×] ({NUMBER}) \(diam\.?\)", re.MULTILINE)
GREATEST = re.compile(r"\b(?:largest|greatest|max(?:imum|\.)?) dim(?:ension\b|\.)", re.IGNORECASE)
ROUND = "|".join(word for word, name in NAMES.items() if name in ("diameter", "d"))
PART = rf"(?!(?<=\d )foot)({'|'.join(PARTS)})(?:[ -]ring)?"
PART_DIAMETERS = (
    re.compile(rf"(?<!with )(?<!at )\b{PART}[ -](?:{ROUND})\b"),
    re.compile(rf"\b(?:{ROUND})\b[.,]? ?\(?(?:of |at )?(?:the )?{PART}\b\)?"),
)
TIMES = {"x", "×", "*", "by", "_"}


class Figure(NamedTuple):
    value: float
    unit: float | None  # millimetres; 0 for a weight
    may_be_grouped: bool = False  # "1.200 mm" is 1200 on the Continent


Row = list[Figure]  # figures with × between them


def read_dimensions(text: str) -> Measurements:
    sizes = read_sizes(text)
    return Measurements(*map(sizes.get, Measurements._fields))


def read_ends(text: str) -> Ends:
    return Ends(*map(read_sizes(text).get, Ends._fields))


def read_sizes(text: str) -> dict[str, float]:
    sizes: dict[str, float] = {}
    subject = None
    for about, found in statements(text[:LONGEST_TEXT]):
        if about <= ITSELF.keys() and subject in (None, about):
            # After a doubt, or a second set of the same sizes, what follows may be of something else.
            if (found is None and not sizes) or (found and len(found) > 1 and found.keys() & sizes.keys()):
                break
            if found:
                sizes, subject = found | sizes, about
    # Without a width or a length beside it, "D." is as often a diameter.
    if (size := sizes.pop("d", None)) and sizes.keys() & {"width", "length"}:
        sizes.setdefault("depth", size)
    if "belly" in sizes:
        sizes.setdefault("diameter", max(sizes.get(part, 0) for part in PARTS.values()))
    return {name: round(size, 1) for name, size in sizes.items()}


def read_surrounds(text: str) -> list[Measurements]:
    """Every height and width that it gives, including a frame's or a mount's."""
    found = (sizes for _, sizes in statements(text[:LONGEST_TEXT]) if sizes)
    return [
        Measurements(each["height"], each["width"]) for each in found if {"height", "width"} <= each.keys()
    ]


def statements(text: str) -> Iterator[tuple[set[str], dict[str, float] | None]]:
    """What each is about, and its sizes or None if in doubt. A heading holds to the end of its line."""
    spelt = FRACTION.sub(lambda found: " " + unicodedata.normalize("NFKD", found[0]), text)
    spelt = BY_DIAMETER.sub(r"H. \1 x diam. \2", GREATEST.sub("length", spelt))
    for line in re.split(r"[\r\n|]+", spelt.translate({0x2033: '"', 0x201D: '"', 0x2032: "'", 0x2019: "'"})):
        heading: set[str] = set()
        names: set[str] = set()
        stands = False  # "Base: H. 5 cm; Diam. 9 cm" is a stand
        for part in re.split(r";(?![^()]*\))", fold(line).replace("⁄", "/").replace("''", '"')):
            tokens = TOKEN.findall(with_parts_joined(WITHOUT.sub("unframed", part)))
            if ":" in tokens and (before := others(tokens[: tokens.index(":")])):
                heading = before
            for clause in clauses(tokens):
                about = {word for word in heading | others(clause) if ITSELF.get(word) != ""}
                names = {NAMES[token] for token in clause if token in NAMES} or names
                is_round = bool(names) and names <= {"diameter", "d", *PARTS.values()}
                # "Rim: diam. 15 cm", and both of "Diam. 6 cm (base), 15 cm (rim)".
                end = PARTS.get(min(about)) if len(about) == 1 else None
                stands = stands or (end == "base" and bool(heading) and not is_round)
                if end and is_round and not stands:
                    figures = [token for token in clause if token not in NAMES]
                    yield set(), sizes_in([f"{end}diameter", *figures]) or {}
                elif names & {*PARTS.values()}:  # a doubt about a part casts none on the whole
                    yield about, sizes_in(clause) or {}
                else:
                    yield about, sizes_in(clause)


def with_parts_joined(text: str) -> str:
    """Makes one name of "rim diam.", "diam. of rim" or "diam. (rim)"."""
    for pattern in PART_DIAMETERS:
        text = pattern.sub(lambda found: f"{PARTS[found[1]]}diameter ", text)
    return text


def is_number(token: str) -> bool:
    return token[-1].isdigit() and token.isascii()


def others(tokens: list[str]) -> set[str]:
    """The words that name no measurement or unit. "Foot" is a unit only after a number."""
    return {
        token
        for last, token in zip(["-", *tokens], tokens, strict=False)
        if token.isalpha()
        and token not in NAMES
        and token not in TIMES
        and (token not in UNITS or (token == "foot" and not is_number(last)))
    }


def clauses(tokens: list[str]) -> Iterator[list[str]]:
    """A comma parts "H. 5 cm, with base 8 cm", but not "support, circular: 5 cm" or "5 in., (13 cm)"."""
    clause: list[str] = []
    for place, token in enumerate(tokens):
        rest = tokens[place + 1 :]
        is_open = clause.count("(") > clause.count(")")
        if (
            token == ","
            and not is_open
            and any(map(is_number, clause))
            and any(map(is_number, rest))
            and rest[0] != "("
        ):
            yield clause
            clause = []
        else:
            clause.append(token)
    yield clause


def value_of(token: str) -> float:
    """NaN for "1,200", which may be 1.2 or 1200."""
    if found := re.fullmatch(r"(?:(\d+)[ -])?(\d+)/(\d+)", token):
        whole, above, below = (float(each or 0) for each in found.groups())
        return whole + above / below if above < below else float("nan")
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", token):
        return float("nan")
    return float(token.replace(",", "" if "." in token else "."))


def items_in(tokens: list[str]) -> list[str | Row]:
    """Names and rows of figures, in order. A range such as 5–7 becomes NaN."""
    items: list[str | Row] = []
    last = ""
    for token in tokens:
        row = items[-1] if items and isinstance(items[-1], list) else None
        if is_number(token):
            figure = Figure(value_of(token), None, bool(re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", token)))
            if row and last in TIMES:
                row.append(figure)
            elif row and last in ("-", "–", "/", "to") and row[-1].unit is None:
                row[-1] = Figure(float("nan"), None)
            elif row and UNITS.get(last) == str(FOOT):
                row[-1] = Figure(row[-1].value * 12 + figure.value, INCH)
            else:
                items.append([figure])
        elif token in UNITS and row and is_number(last):
            row[-1] = row[-1]._replace(unit=float(UNITS[token]))
        elif token in NAMES:
            items.append(NAMES[token])
        last = token
    return items


def sizes_in(tokens: list[str]) -> dict[str, float] | None:
    """Each row takes the names before it, or after it. A row with none repeats the last in other units."""
    items = items_in(tokens)
    rows = [item for item in items if isinstance(item, list)]
    names = [item for item in items if isinstance(item, str)]
    metric: list[float] = []
    imperial: list[float] = []
    for place, row in enumerate(rows):
        # "H. 10 x W. 20 cm" has one unit for all. "H. 3 1/16 (7.8 cm)" has none for its inches.
        shared = next((each[-1].unit for each in rows[place:] if each[-1].unit is not None), None)
        if row[-1].unit is None and "(" in tokens and len(rows) > len(names):
            continue
        for figure in row:
            unit = next((each for each in (figure.unit, row[-1].unit, shared) if each is not None), None)
            if unit is None or (unit == 1 and figure.may_be_grouped):
                return None
            if unit:
                (metric if unit in METRIC else imperial).append(figure.value * unit)
    if ("other" in names and not (metric or imperial)) or not rows:
        return {}
    sizes = metric or imperial
    if not sizes or not all(size > 0 for size in sizes) or not agree(metric, imperial):
        return None if sizes else {}
    if any(row[-1].unit == 0 for row in rows):
        names = [name for name in names if name != "other"]
    if not names and len(sizes) in (2, 3) and any(len(row) == len(sizes) for row in rows):
        names = ["height", "width", "depth"][: len(sizes)]
    if len(names) != len(sizes):
        return None
    return dict(zip(reversed(names), reversed(sizes), strict=True))


def agree(metric: list[float], imperial: list[float]) -> bool:
    share, least = AGREEMENT
    pairs = zip(metric, imperial, strict=True) if len(metric) == len(imperial) else ()
    return not any(abs(one - other) > max(share * one, least) for one, other in pairs)
