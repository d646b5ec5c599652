"""Small exhibits and files for tests."""

import cv2
import numpy as np
from django.core.files.base import ContentFile

from museum.models import Exhibit, ExhibitSet, Image, Item, Term, Vocabulary

RED, BLUE, GREEN = (190, 40, 30), (30, 60, 190), (40, 150, 60)
CIRCLE = {"strokes": [[[50 * np.cos(angle), 50 * np.sin(angle)] for angle in np.linspace(0, 6.2, 40)]]}


def picture(shape="disc", colour=RED, size=40):
    """A PNG of a disc or an upright bar on a pale ground."""
    pixels = np.full((128, 128, 3), 235, np.uint8)
    if shape == "disc":
        cv2.circle(pixels, (64, 64), size, colour[::-1], -1)
    else:
        cv2.rectangle(pixels, (58, 64 - size), (70, 64 + size), colour[::-1], -1)
    return cv2.imencode(".png", pixels)[1].tobytes()


def term(name, vocabulary="material", broader=None):
    heading, _ = Vocabulary.objects.get_or_create(slug=vocabulary, defaults={"name": vocabulary})
    made = Term.objects.create(vocabulary=heading, name=name)
    if broader:
        made.broader.add(broader)
    return made


def exhibit(accession, *, image=None, terms=(), status="published", **fields):
    made = Exhibit.objects.create(accession=accession, status=status, **fields)
    made.terms.add(*terms)
    if image is not None:
        Image.objects.create(exhibit=made, file=ContentFile(image, name=f"{made.pk}.png"))
    return made


def exhibit_set(name, *members, caption="", note="", **fields):
    """Of exhibits or items, each with this caption and note."""
    made = ExhibitSet.objects.create(name=name, **fields)
    for position, member in enumerate(members, 1):
        item = member if isinstance(member, Item) else Item(member.pk)
        made.members.create(
            key=item.key, exhibit_id=item.exhibit, position=position, caption=caption, note=note
        )
    return made


def discs_and_bars():
    """disc-red-0 to bar-blue-2."""
    return [
        exhibit(
            f"{shape}-{name}-{number}", title=f"{name} {shape}", image=picture(shape, colour, 36 + 3 * number)
        )
        for shape in ("disc", "bar")
        for name, colour in (("red", RED), ("blue", BLUE))
        for number in range(3)
    ]


def accessions(reply):
    return [result["accession"] for result in reply["results"]]
