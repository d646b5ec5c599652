"""3D models: from files to triangles, and from triangles to pictures and a light GLB."""

from museum.media.meshes.bundles import bundle
from museum.media.meshes.display import preview, render_model
from museum.media.meshes.limits import STAFF_TRIANGLES, VISITOR_TRIANGLES
from museum.media.meshes.loading import MESH_SUFFIXES, load_model
from museum.media.meshes.model import Material, Model
from museum.media.meshes.standing import way_up

__all__ = [
    "MESH_SUFFIXES",
    "STAFF_TRIANGLES",
    "VISITOR_TRIANGLES",
    "Material",
    "Model",
    "bundle",
    "load_model",
    "preview",
    "render_model",
    "way_up",
]
