"""glTF 2 and GLB: the default scene in its rest pose.

The scene is put together here, since trimesh ignores instancing, skins, morphs, fans and texture transforms.
"""

from dataclasses import replace
from functools import cache
from urllib.parse import unquote

import numpy as np

from museum.media.errors import MediaError
from museum.media.meshes.arrays import to_bytes
from museum.media.meshes.folders import Folder, Links
from museum.media.meshes.formats.gltf_data import (
    DRACO,
    FAN,
    MESHOPT,
    POINTS,
    STRIP,
    TRIANGLES,
    Document,
    Json,
)
from museum.media.meshes.formats.graph import IDENTITY, Node, flatten
from museum.media.meshes.model import BLANK, GAMMA, Material, Model, checked

INSTANCING = "EXT_mesh_gpu_instancing"
# A required extension that is not listed here might change the geometry.
UNDERSTOOD = (DRACO, *MESHOPT, INSTANCING, "KHR_mesh_quantization")
APPEARANCE_ONLY = ("KHR_materials_", "KHR_texture_", "EXT_texture_", "KHR_lights_", "KHR_techniques_")


def links(data: bytes, folder: Folder) -> Links:
    document = Document(data, folder).json
    uris = (item.get("uri", "") for item in (*document.get("buffers", ()), *document.get("images", ())))
    return folder.links(unquote(uri) for uri in uris if not uri.startswith("data:"))


def read(data: bytes, folder: Folder) -> Model:
    document = Document(data, folder)
    for name in document.json.get("extensionsRequired", ()):
        if name not in UNDERSTOOD and not name.startswith(APPEARANCE_ONLY):
            raise MediaError(f"The model needs the glTF extension {name[:100]}, which is not supported.")
    return replace(_Scene(document).model(), metres=1)


class _Scene:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.triangles = 0
        nodes = document.json.get("nodes", ())
        self.parents = {
            child: index for index, node in enumerate(nodes) for child in node.get("children", ())
        }
        self.parts, self.material = cache(self._parts), cache(self._material)
        self.world_matrix = cache(self._world_matrix)

    def model(self) -> Model:
        json, parts = self.document.json, []
        if json.get("scenes"):
            roots = self.document.item("scenes", json.get("scene", 0)).get("nodes", ())
        else:
            roots = [index for index in range(len(json.get("nodes", ()))) if index not in self.parents]
        if not json.get("nodes"):
            parts = [
                part for index in range(len(json.get("meshes", ()))) for part in self.parts(index, (), None)
            ]
        return flatten(Node(IDENTITY, parts, roots), self._node, self.document.folder.budget)

    def _node(self, index: int) -> Node:
        node = self.document.item("nodes", index)
        parts = (
            self.parts(node["mesh"], tuple(node.get("weights", ())), node.get("skin"))
            if "mesh" in node
            else []
        )
        copies = None
        if instancing := node.get("extensions", {}).get(INSTANCING):
            for accessor in instancing["attributes"].values():
                count = self.document.item("accessors", accessor)["count"]
                self.document.folder.budget.check_triangles(count * sum(len(part.faces) for part in parts))
                self.document.folder.budget.spend_bytes(count * IDENTITY.nbytes)
            copies = _composed(
                {
                    name.lower(): self.document.accessor(each)
                    for name, each in instancing["attributes"].items()
                }
            )
        elif "skin" in node:  # the joints alone place a skinned mesh
            copies = np.linalg.inv(self.world_matrix(index))[None]
        return Node(_local_matrix(node), parts, node.get("children", ()), copies)

    def _world_matrix(self, index: int) -> np.ndarray:
        outer = self.world_matrix(self.parents[index]) if index in self.parents else IDENTITY
        return outer @ _local_matrix(self.document.item("nodes", index))

    def _parts(self, index: int, weights: tuple[float, ...], skin: int | None) -> list[Model]:
        mesh = self.document.item("meshes", index)
        return [
            self._primitive(primitive, weights or mesh.get("weights", ()), skin)
            for primitive in mesh["primitives"]
            if "POSITION" in primitive["attributes"]
            and primitive.get("mode", TRIANGLES) in (POINTS, TRIANGLES, STRIP, FAN)
        ]

    def _primitive(self, primitive: Json, weights: tuple[float, ...], skin: int | None) -> Model:
        document, mode = self.document, primitive.get("mode", TRIANGLES)
        if mode == POINTS:
            return Model(np.zeros((1, 3)), np.empty((0, 3), np.int32))
        count = document.item("accessors", primitive.get("indices", primitive["attributes"]["POSITION"]))[
            "count"
        ]
        self.triangles += max(count // 3 if mode == TRIANGLES else count - 2, 0)
        document.folder.budget.check_triangles(self.triangles)

        unpacked: dict[str, np.ndarray] = {}
        if DRACO in primitive.get("extensions", {}):
            (indices, unpacked), mode = document.draco(primitive), TRIANGLES
        else:
            indices = (
                document.accessor(primitive["indices"])[:, 0] if "indices" in primitive else np.arange(count)
            )

        def attribute(name: str) -> np.ndarray:
            return unpacked[name] if name in unpacked else document.accessor(primitive["attributes"][name])

        vertices = attribute("POSITION")
        if vertices.shape[1] != 3:
            raise MediaError("The glTF file is damaged: its positions do not have three coordinates.")
        faces = _triangles(checked(indices, len(vertices)), mode)
        for weight, target in zip(weights, primitive.get("targets", ()), strict=False):
            if weight and "POSITION" in target:
                vertices = vertices + weight * document.accessor(target["POSITION"]).astype(np.float64)
        if skin is not None:
            sets = [name[7:] for name in primitive["attributes"] if name.startswith("JOINTS_")]
            joints, shares = (
                np.hstack([attribute(kind + each) for each in sets]) for kind in ("JOINTS_", "WEIGHTS_")
            )
            vertices = self._skinned(vertices, document.item("skins", skin), joints, shares)

        material, mapping = self.material(primitive["material"]) if "material" in primitive else (BLANK, {})
        model = Model(vertices, faces, materials=(material,))
        transform = mapping.get("extensions", {}).get("KHR_texture_transform", {})
        uv_name = f"TEXCOORD_{transform.get('texCoord', mapping.get('texCoord', 0))}"
        if material.maps and uv_name in primitive["attributes"]:
            model = replace(model, uv=_mapped(attribute(uv_name)[faces].astype(np.float32), transform))
        if "COLOR_0" in primitive["attributes"]:
            linear = attribute("COLOR_0")[:, :3]
            linear = linear / np.iinfo(linear.dtype).max if linear.dtype.kind == "u" else linear
            model = replace(model, colours=to_bytes(linear ** (1 / GAMMA))[faces].reshape(len(faces), 3, 3))
        return model

    def _skinned(
        self, vertices: np.ndarray, skin: Json, joints: np.ndarray, shares: np.ndarray
    ) -> np.ndarray:
        matrices = np.array([self.world_matrix(joint) for joint in skin["joints"]])
        if "inverseBindMatrices" in skin:
            unbind = self.document.accessor(skin["inverseBindMatrices"]).reshape(-1, 4, 4).transpose(0, 2, 1)
            matrices = matrices @ unbind[: len(matrices)]
        points = np.column_stack([vertices, np.ones(len(vertices))])
        moved = np.zeros((len(vertices), 3))
        for joint, share in zip(joints.T, shares.T / shares.sum(axis=1), strict=True):
            moved += share[:, None] * np.einsum("nij,nj->ni", matrices[joint, :3], points)
        return moved

    def _material(self, index: int) -> tuple[Material, Json]:
        """The material, and the reference to a texture that says how its maps are laid on."""
        material = self.document.item("materials", index)
        values = material.get("pbrMetallicRoughness", {})
        if older := material.get("extensions", {}).get("KHR_materials_pbrSpecularGlossiness"):
            values = {"baseColorTexture": older.get("diffuseTexture"), "metallicFactor": 0}
            values["baseColorFactor"] = older.get("diffuseFactor", (1, 1, 1))
        maps = [
            values.get("baseColorTexture"),
            material.get("normalTexture"),
            values.get("metallicRoughnessTexture"),
        ]
        mapping: Json = next(filter(None, maps), {})
        colour_map, normal_map, finish_map = (
            self._image(each["index"])
            if each and each.get("texCoord", 0) == mapping.get("texCoord", 0)
            else None
            for each in maps
        )
        red, green, blue = np.clip(values.get("baseColorFactor", (1, 1, 1))[:3], 0, 1) ** (1 / GAMMA)
        # glTF's default is bare metal, which is seldom what an exporter that says nothing means.
        finish = values.get("roughnessFactor", 1), values.get("metallicFactor", finish_map is not None)
        roughness, metallic = to_bytes(np.array(finish, float)) / 255
        colour = tuple((to_bytes(np.array([red, green, blue])) / 255).tolist())
        return Material(
            colour, float(roughness), float(metallic), colour_map, normal_map, finish_map
        ), mapping

    def _image(self, index: int) -> np.ndarray | None:
        texture = self.document.item("textures", index)
        source = texture.get(
            "source", texture.get("extensions", {}).get("EXT_texture_webp", {}).get("source")
        )
        return None if source is None else self.document.image(source)


def _triangles(indices: np.ndarray, mode: int) -> np.ndarray:
    from trimesh.util import triangle_fans_to_faces, triangle_strips_to_faces

    if mode == TRIANGLES or len(indices) < 3:
        return indices[: len(indices) // 3 * 3].reshape(-1, 3)
    return (triangle_strips_to_faces if mode == STRIP else triangle_fans_to_faces)([indices])


def _mapped(uv: np.ndarray, transform: Json) -> np.ndarray:
    if not transform:
        return uv
    cos, sin = np.cos(transform.get("rotation", 0)), np.sin(transform.get("rotation", 0))
    turned = (uv * transform.get("scale", (1, 1))) @ np.array([[cos, -sin], [sin, cos]])
    return (turned + transform.get("offset", (0, 0))).astype(np.float32)


def _local_matrix(node: Json) -> np.ndarray:
    if "matrix" in node:
        return np.array(node["matrix"], float).reshape(4, 4).T
    given: dict[str, np.ndarray] = {
        name: np.array([node[name]], float) for name in ("translation", "rotation", "scale") if name in node
    }
    return _composed(given)[0] if given else IDENTITY


def _composed(given: dict[str, np.ndarray]) -> np.ndarray:
    """(k, 4, 4) from any of k translations, rotations (quaternions) and scales."""
    from trimesh.transformations import quaternion_matrix

    matrices = np.tile(IDENTITY, (max(len(values) for values in given.values()), 1, 1))
    if "rotation" in given:
        matrices[:] = quaternion_matrix(np.roll(given["rotation"], 1, axis=1))  # glTF has w last
    if "scale" in given:
        matrices[:, :3, :3] *= given["scale"][:, None]
    matrices[:, :3, 3] = given.get("translation", 0)
    return matrices
