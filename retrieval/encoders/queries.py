"""What the networks make of a sketch or words."""

from retrieval import encoders
from retrieval.arrays import Arrays, unit
from retrieval.encoders.build.towers import SIDE
from retrieval.image.sketch import Sketch, rasterise


def describe_drawing(sketch: Sketch) -> Arrays:
    """Its embedding less the mean sketch, and the direction of the part of that which words can express."""
    concepts = encoders.known_concepts()
    drawing = encoders.siglip_sketch(rasterise(sketch, SIDE).pixels) - concepts.mean_sketch
    return {"sketch-siglip": drawing[None], "sketch-look": unit(concepts.projection @ drawing)[None]}


def describe_text(text: str) -> Arrays:
    """Its embedding, and its direction from the mean of the built-in concepts."""
    embedding, mean = encoders.siglip_text(text), encoders.known_concepts().embeddings.mean(axis=0)
    return {"text-siglip": embedding[None], "text-look": unit(embedding - mean)[None]}
