"""COLLADA, parsed by pycollada. Its triangulation, which trimesh uses, fills in concave faces."""

import io
import re
from dataclasses import replace
from functools import cache, reduce
from html import unescape
from typing import Any
from urllib.parse import unquote

import numpy as np
from lxml import etree

from museum.media.errors import MediaError
from museum.media.meshes.arrays import to_bytes
from museum.media.meshes.folders import Folder, Links
from museum.media.meshes.formats.graph import IDENTITY, Node, flatten
from museum.media.meshes.formats.polygons import colour_bytes, triangulate
from museum.media.meshes.formats.text import file_name, numbers
from museum.media.meshes.model import BLANK, Material, Model, checked

UP = {"X_UP": "+x", "Y_UP": "+y", "Z_UP": "+z"}
REFUSED = {
    b"<!ENTITY": "defines XML entities",
    b"<ph>": "has polygons with holes. Triangulate it first",
}
# Some exporters write these with the decimal comma of their locale.
NUMBERS = re.compile(rb"<(?:float_array|float|color|matrix|translate|rotate|scale)(?:\s[^<>]*+)?>[^<]*+")


def links(data: bytes, folder: Folder) -> Links:
    """Within a surface, `init_from` holds an image's id; elsewhere, its path."""
    found = re.findall(rb"(<surface\b[^<]*+)?<init_from>([^<]+)", data)
    return folder.links(unquote(unescape(file_name(path))) for surface, path in found if not surface)


def read(data: bytes, folder: Folder) -> Model:
    import collada  # slow to import, and seldom needed

    for marker, problem in REFUSED.items():
        if marker in data:
            raise MediaError(f"The DAE file {problem}.")
    if not re.search(rb"<COLLADA", data[:65536]):
        raise MediaError("The DAE file is corrupt: it is not COLLADA.")
    document = _parse(NUMBERS.sub(lambda found: found[0].replace(b",", b"."), data) if b"," in data else data)
    _check_complete(document)

    positions = cache(_positions)

    @cache
    def material(source: Any) -> Material:
        diffuse = source.effect.diffuse
        if isinstance(diffuse, collada.material.Map):
            return Material(colour_map=folder.texture(unquote(diffuse.sampler.surface.image.path)))
        return Material(tuple((to_bytes(np.array(diffuse))[:3] / 255).tolist())) if diffuse else BLANK

    @cache
    def parts(geometry: Any, bindings: tuple[tuple[str, Any], ...]) -> list[Model]:
        bound = {symbol: material(target) for symbol, target in bindings}
        return [
            _part(
                primitive,
                positions(primitive.sources["VERTEX"][0][4]),
                bound.get(primitive.material, BLANK),
                folder,
            )
            for primitive in geometry.primitives
            if not isinstance(primitive, collada.lineset.LineSet) and len(primitive)
        ]

    def node_for(node: Any) -> Node:
        if isinstance(node, collada.scene.NodeNode):
            return Node(IDENTITY, [], [node.node])
        if isinstance(node, collada.scene.Node):
            return Node(reduce(np.matmul, map(_matrix, node.transforms), IDENTITY), [], node.children)
        bindings = tuple((each.symbol, each.target) for each in getattr(node, "materials", ()))
        if isinstance(node, collada.scene.GeometryNode):
            return Node(IDENTITY, parts(node.geometry, bindings), [])
        if isinstance(node, collada.scene.ControllerNode):
            if isinstance(skin := node.controller, collada.controller.Skin):
                return Node(skin.bind_shape_matrix, parts(skin.geometry, bindings), [])
            return Node(IDENTITY, parts(node.controller.source_geometry, bindings), [])
        return Node(IDENTITY, [], [])

    scene = document.scene or next(iter(document.scenes), None)
    model = flatten(Node(IDENTITY, [], scene.nodes if scene else []), node_for, folder.budget)
    return replace(model.upright(UP[document.assetInfo.upaxis]), metres=document.assetInfo.unitmeter or 0)


def _parse(data: bytes) -> Any:
    """pycollada drops geometry whose material it cannot read, so that is left without one."""
    import collada

    try:
        document = collada.Collada(io.BytesIO(data), ignore=[collada.DaeError])
    except collada.DaeError as error:
        raise MediaError("The DAE file is corrupt or truncated.") from error
    readable = {f"#{material.id}" for material in document.materials}
    bindings = document.xmlnode.iter(document.tag("instance_material"))
    broken = [binding for binding in bindings if binding.get("target") not in readable]
    for binding in broken:
        binding.getparent().remove(binding)
    return _parse(etree.tostring(document.xmlnode)) if broken else document


def _check_complete(document: Any) -> None:
    """A broken light or effect may be passed over, but whatever places geometry must have loaded."""
    nodes = [*document.nodes, *(node for scene in document.scenes for node in scene.nodes)]
    loaded = set()
    while nodes:
        node = nodes.pop()
        loaded |= {node.xmlnode, *(transform.xmlnode for transform in vars(node).get("transforms", ()))}
        nodes += vars(node).get("children", ())
    placing = ("instance_geometry", "instance_node", "instance_controller")
    for element in document.xmlnode.iter(
        *map(document.tag, (*placing, "matrix", "translate", "rotate", "scale", "skew"))
    ):
        if element not in loaded and element.getparent().tag == document.tag("node"):
            cause = str(document.errors[0])[:200] if document.errors else "a reference is broken"
            raise MediaError(f"The DAE file is damaged: part of its scene cannot be read ({cause}).")


def _matrix(transform: Any) -> np.ndarray:
    """Like positions, offsets are read again in double precision."""
    kind, matrix = etree.QName(transform.xmlnode).localname, transform.matrix.astype(np.float64)
    if kind in ("matrix", "translate"):
        values = numbers(transform.xmlnode.text.encode())
        matrix[:3, 3] = values[3:12:4] if kind == "matrix" else values
    return matrix


def _positions(source: Any) -> np.ndarray:
    """pycollada's single precision is coarser than a whole object at a survey's coordinates."""
    return numbers(source.xmlnode.findtext("{*}float_array").encode()).reshape(source.data.shape)


def _colours(primitive: Any) -> np.ndarray | None:
    """(corners, 3). Exporters add white ones to a model that has none."""
    for offset, _, _, _, source in primitive.sources.get("COLOR", ()):
        indices = primitive.index.reshape(-1, primitive.nindices)[:, offset]
        colours = colour_bytes(source.data[:, :3])
        if colours.shape[1] == 3 and indices.max() < len(colours) and colours.min() < 255:
            return colours[indices]
    return None


def _part(primitive: Any, vertices: np.ndarray, material: Material, folder: Folder) -> Model:
    corners = checked(primitive.vertex_index.ravel(), len(vertices))
    sizes = np.asarray(getattr(primitive, "vcounts", np.full(len(corners) // 3, 3)), np.int64)
    if sizes.sum() != len(corners):
        raise MediaError("The DAE file is damaged: its faces do not have as many corners as it says.")
    triangles, _ = triangulate(vertices, corners, sizes, folder.budget)
    uv = None
    if material.maps and primitive.texcoordset:
        table = (primitive.texcoordset[0][:, :2] * (1, -1) + (0, 1)).astype(np.float32)
        uv = table[primitive.texcoord_indexset[0].ravel()[triangles]]
    elif (colours := _colours(primitive)) is not None:
        return Model(vertices, corners[triangles], colours=colours[triangles])
    return Model(vertices, corners[triangles], uv, materials=(material,))
