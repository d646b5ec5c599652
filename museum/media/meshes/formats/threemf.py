"""3MF: objects and components across model parts, with the colours and textures that trimesh drops."""

import re
from array import array
from dataclasses import dataclass, field, replace
from functools import cache
from xml.parsers import expat

import numpy as np

from museum.media.errors import MediaError
from museum.media.meshes.folders import Archive
from museum.media.meshes.formats.graph import IDENTITY, Node, flatten
from museum.media.meshes.model import BLANK, Material, Model, checked

Attributes = dict[str, str]
Placement = tuple[str, str, str]  # model part, object id, transform
GEOMETRY_ELSEWHERE = {"beamlattice", "booleanshape", "displacementmesh", "levelset"}


@dataclass
class _Object:
    attributes: Attributes
    coordinates: array = field(default_factory=lambda: array("d"))
    corners: array = field(default_factory=lambda: array("q"))
    properties: array = field(default_factory=lambda: array("q"))  # a group and three entries a triangle
    components: list[Placement] = field(default_factory=list)


METRES = {
    "micron": 1e-6,
    "millimeter": 0.001,
    "centimeter": 0.01,
    "inch": 0.0254,
    "foot": 0.3048,
    "meter": 1.0,
}


def read(archive: Archive) -> Model:
    part_for = cache(lambda name: _Part(name, archive))

    def node_for(placement: Placement) -> Node:
        name, number, transform = placement
        part, matrix = part_for(name), IDENTITY.copy()
        if transform:
            matrix[:3] = np.array(transform.split(), float).reshape(4, 3).T
        return Node(matrix, [part.model(number)], part.objects[number].components)

    links = archive.read("_rels/.rels") if "_rels/.rels" in archive.entries else b""
    target = re.search(rb"(?i)Target=[\"']([^\"']+\.model)", links)
    root = part_for(_named(target[1].decode() if target else "3D/3dmodel.model", archive))
    model = flatten(Node(IDENTITY, [], root.items), node_for, archive.budget)
    return replace(model.upright("+z"), metres=METRES.get(root.unit, 0))


def _named(path: str, archive: Archive) -> str:
    if name := archive.find(path.lstrip("/")):
        return name
    raise MediaError(f"The 3MF file is damaged: its part {path[:100]} is missing.")


class _Part:
    """One XML file, streamed, since its tree would take gigabytes for a large scan."""

    def __init__(self, name: str, archive: Archive) -> None:
        self.name, self.archive = name, archive
        self.objects: dict[str, _Object] = {}
        self.items: list[Placement] = []
        self.model = cache(self._model)
        self._object = _Object({})
        self._group: list[tuple[float, ...]] = []  # colours, or texture coordinates
        self._groups: dict[int, tuple[str | None, list[tuple[float, ...]]]] = {}
        self.unit = "millimeter"
        self._textures: dict[str, str] = {}
        data = archive.read(name)
        archive.budget.check_triangles(data.count(b"<triangle "))
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.StartDoctypeDeclHandler = self._element, self._refuse_doctype
        parser.Parse(data, True)

    def _refuse_doctype(self, *_: object) -> None:
        raise MediaError("The 3MF file has a document type declaration, which the format forbids.")

    def _element(self, tag: str, given: Attributes) -> None:
        current = self._object
        match tag.rpartition(":")[2]:
            case "triangle":
                current.corners.extend((int(given["v1"]), int(given["v2"]), int(given["v3"])))
                if self._groups:
                    first = given.get("p1") or current.attributes.get("pindex") or 0
                    group = given.get("pid") or current.attributes.get("pid") or -1
                    current.properties.extend(
                        map(int, (group, first, given.get("p2", first), given.get("p3", first)))
                    )
            case "vertex":
                current.coordinates.extend((float(given["x"]), float(given["y"]), float(given["z"])))
            case "model":
                self.unit = given.get("unit", self.unit)
            case "object":
                self._object = self.objects[given["id"]] = _Object(given)
            case "component" | "item" as kind:
                path = next((value for key, value in given.items() if key.endswith(":path")), None)
                name = _named(path, self.archive) if path else self.name
                placements = self.items if kind == "item" else current.components
                placements.append((name, given["objectid"], given.get("transform", "")))
            case "basematerials" | "colorgroup" | "texture2dgroup":
                self._group = []
                self._groups[int(given["id"])] = given.get("texid"), self._group
            case "base" | "color":
                self._group.append(
                    tuple(bytes.fromhex(given.get("color", given.get("displaycolor", "#ffffff"))[1:7]))
                )
            case "tex2coord":
                self._group.append((float(given["u"]), 1 - float(given["v"])))
            case "texture2d":
                self._textures[given["id"]] = given["path"].lstrip("/")
            case kind if kind in GEOMETRY_ELSEWHERE:
                raise MediaError(
                    f"The 3MF file uses {kind}, which is not supported. Export it as plain triangles."
                )

    def _model(self, number: str) -> Model:
        source = self.objects[number]
        vertices = np.array(source.coordinates).reshape(-1, 3)
        faces = checked(np.array(source.corners), len(vertices)).reshape(-1, 3)
        if not source.properties:
            return Model(vertices, faces)
        properties = np.array(source.properties).reshape(len(faces), 4)
        uv, colours = np.zeros((len(faces), 3, 2), np.float32), np.full((len(faces), 3, 3), 255, np.uint8)
        materials, face_materials = [BLANK], np.zeros(len(faces), np.int32)
        for group in sorted(self._groups.keys() & np.unique(properties[:, 0]).tolist()):
            (texture, entries), chosen = self._groups[group], properties[:, 0] == group
            values = np.array(entries).take(properties[chosen, 1:], axis=0, mode="clip")
            if texture is None:
                colours[chosen] = values
            else:
                uv[chosen], face_materials[chosen] = values, len(materials)
                materials.append(Material(colour_map=self.archive.texture(self._textures[texture])))
        return Model(
            vertices, faces, uv if len(materials) > 1 else None, colours, tuple(materials), face_materials
        )
