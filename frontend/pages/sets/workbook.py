"""A selection as an XLSX workbook, with a picture in each row."""

from io import BytesIO

import xlsxwriter
from django.utils.translation import gettext as _
from PIL import Image
from xlsxwriter.worksheet import Worksheet

from frontend.feeds.site import Site
from frontend.pages.sets.selections import Entry, Selection
from frontend.pages.texts import as_plain
from museum.text import clean
from retrieval.worker import renditions

STORED_SIDE = 320  # pixels: the least that a picture can be capped at
SHOWN_SIDE, MARGIN = 120, 4  # pixels on the sheet
FACT_WIDTH, TEXT_WIDTH = 22, 40  # characters
JPEG_QUALITY = 85


def picture_of(entry: Entry) -> Image.Image | None:
    """From a thumbnail that the audience may have, so a detail is no finer than the cap allows."""
    if not (file := entry.file):
        return None
    box = entry.item.box if entry.boxed else None
    name = [*file.thumbnails][-1 if box else 0]
    try:
        with renditions.open_rendition(file.asset, name, renditions.recorded(file.asset)) as stored:
            picture = Image.open(stored).convert("RGBA")
    except FileNotFoundError:  # it is being made again
        return None
    if box:
        x, y, width, height = (part * side for part, side in zip(box, picture.size * 2, strict=True))
        picture = picture.crop((int(x), int(y), int(x + width) + 1, int(y + height) + 1))
    picture.thumbnail((STORED_SIDE, STORED_SIDE))
    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")


def place_picture(sheet: Worksheet, row: int, entry: Entry) -> None:
    if picture := picture_of(entry):
        picture.save(encoded := BytesIO(), "JPEG", quality=JPEG_QUALITY)
        scale = SHOWN_SIDE / max(picture.size)
        layout = {"x_scale": scale, "y_scale": scale, "x_offset": MARGIN, "y_offset": MARGIN}
        # Position 1 moves and hides it with its row, when the sheet is sorted or filtered.
        described = {"image_data": encoded, "description": clean(entry.title), "object_position": 1}
        sheet.insert_image(row, 1, f"{row}.jpg", layout | described)


def texts_of(entry: Entry, staff: bool, restricted: bool) -> dict[str, str]:
    note = {_("Staff note"): entry.note} if staff else {}
    restriction = {_("Restriction"): entry.restriction} if restricted else {}
    return {_("Title"): entry.heading, **entry.facts, _("Caption"): entry.caption, **note, **restriction}


def workbook(selection: Selection, site: Site) -> bytes:
    """Cells are written as strings, so that none is taken for a formula or a number."""
    staff, target = selection.audience.staff, BytesIO()
    restricted = staff or any(entry.restriction for entry in selection.entries)
    rows = [texts_of(entry, staff, restricted) for entry in selection.entries]
    columns = list(rows[0]) if rows else []
    with xlsxwriter.Workbook(target, {"in_memory": True}) as book:
        book.set_properties({"title": clean(selection.title.text)})
        plain = {"text_wrap": True, "valign": "top"}
        text, bold = book.add_format(plain | {"num_format": "@"}), book.add_format(plain | {"bold": True})
        link = book.add_format(plain | {"font_color": "blue", "underline": 1})

        sheet, last = book.add_worksheet(_("Checklist")), len(columns) + 2
        sheet.set_column(0, 0, 5, book.add_format(plain))
        sheet.set_column_pixels(1, 1, SHOWN_SIDE + 2 * MARGIN)
        for column, name in enumerate(columns, 2):
            is_long = name in (_("Title"), _("Caption"), _("Staff note"))
            sheet.set_column(column, column, TEXT_WIDTH if is_long else FACT_WIDTH, text)
        sheet.set_column(last, last, TEXT_WIDTH)
        for column, name in enumerate([_("No."), _("Picture"), *columns, _("Permanent address")]):
            sheet.write_string(0, column, name, bold)
        sheet.freeze_panes(1, 0)
        for row, (entry, texts) in enumerate(zip(selection.entries, rows, strict=True), 1):
            sheet.set_row_pixels(row, SHOWN_SIDE + 2 * MARGIN)
            sheet.write_number(row, 0, row)
            place_picture(sheet, row, entry)
            for column, name in enumerate(columns, 2):
                if texts[name]:
                    sheet.write_string(row, column, texts[name])
            sheet.write_url(row, last, site.permalink(entry.exhibit.accession), link)

        about = book.add_worksheet(_("Notes"))
        about.set_column(0, 0, 3 * TEXT_WIDTH, text)
        warning = _("Staff copy. Not for publication.") if staff else ""
        lines = [
            selection.title.text,
            site.name,
            warning,
            as_plain(selection.introduction.text),
            selection.notes,
        ]
        for row, line in enumerate(filter(None, lines)):
            about.write_string(row, 0, line, text if row else bold)
    return target.getvalue()
