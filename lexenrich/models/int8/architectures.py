"""The two designs of transformer that have an int8 form: BERT with its kin, and ModernBERT.

Texts lie end to end, so no padding token is computed. Only attention sees them as a padded grid, through
the indices that `running.layout` gives. Past the last attention, only the wanted tokens go on.
"""

from typing import Any

import numpy as np
import onnx
import torch

from lexenrich.models.int8.graph import BLOCK, Graph
from lexenrich.models.protocol import MAX_TOKENS
from lexenrich.models.torch_engine import FIRST_POSITION, TorchEngine


def has_design(config: Any) -> bool:
    if config.model_type == "modernbert":
        activations = {config.hidden_activation, config.classifier_activation}
    elif config.model_type in ("bert", "roberta", "xlm-roberta", "camembert"):
        activations = {config.hidden_act}
    else:
        return False
    return activations == {"gelu"} and not config.hidden_size % BLOCK and not config.intermediate_size % BLOCK


def body(graph: Graph, original: TorchEngine) -> bytes:
    """From the tokens' input vectors to the last layer's states."""
    x = graph.op("Cast", graph.input("vectors", np.float16), to=onnx.TensorProto.FLOAT)
    graph.input("padding", np.float32)
    for name in "positions", "queries", "keys", "values", "tokens", "wanted":
        graph.input(name, np.int64)
    design = _modernbert if original.config.model_type == "modernbert" else _bert
    return graph.finish(design(graph, original.body, original.config, x))


def head(graph: Graph, original: TorchEngine) -> bytes:
    """From states to log-probabilities. All of these designs have the same head, under different names."""
    below = set(original.body.modules())
    parts = [part for part in original.model.modules() if part not in below]
    dense, decoder = (part for part in parts if isinstance(part, torch.nn.Linear))
    (norm,) = (part for part in parts if isinstance(part, torch.nn.LayerNorm))
    x = graph.norm(graph.op("Gelu", graph.linear(graph.input("states", np.float32), dense)), norm)
    return graph.finish(graph.op("LogSoftmax", graph.linear(x, decoder)))


def _bert(graph: Graph, body: Any, config: Any, x: str) -> str:
    first, tables = FIRST_POSITION[config.model_type], body.embeddings
    places = tables.position_embeddings.weight[first : first + MAX_TOKENS]
    x = graph.op("Add", x, graph.op("Gather", places + tables.token_type_embeddings.weight[0], "positions"))
    x = graph.norm(x, tables.LayerNorm)
    for layer in body.encoder.layer:
        own, merging = layer.attention.self, layer.attention.output
        mixed = _attention(graph, config, graph.linear(x, own.query, own.key, own.value), "padding")
        if layer is body.encoder.layer[-1]:
            x, mixed = graph.op("Gather", x, "wanted"), graph.op("Gather", mixed, "wanted")
        x = graph.norm(graph.op("Add", x, graph.linear(mixed, merging.dense)), merging.LayerNorm)
        wide = graph.op("Gelu", graph.linear(x, layer.intermediate.dense))
        x = graph.norm(graph.op("Add", x, graph.linear(wide, layer.output.dense)), layer.output.LayerNorm)
    return x


def _modernbert(graph: Graph, body: Any, config: Any, x: str) -> str:
    x = graph.norm(x, body.embeddings.norm)
    turns = {kind: _turns(graph, body.rotary_emb, kind) for kind in dict.fromkeys(config.layer_types)}
    paddings = {"full_attention": "padding", "sliding_attention": _windowed(graph, config.sliding_window)}
    for layer, kind in zip(body.layers, config.layer_types, strict=True):
        packed = graph.linear(graph.norm(x, layer.attn_norm), layer.attn.Wqkv)
        mixed = _attention(graph, config, packed, paddings[kind], turns[kind])
        if layer is body.layers[-1]:
            x, mixed = graph.op("Gather", x, "wanted"), graph.op("Gather", mixed, "wanted")
        x = graph.op("Add", x, graph.linear(mixed, layer.attn.Wo))
        wide, half = graph.linear(graph.norm(x, layer.mlp_norm), layer.mlp.Wi), config.intermediate_size
        value, gate = (graph.op("Slice", wide, [start], [start + half], [1]) for start in (0, half))
        x = graph.op("Add", x, graph.linear(graph.op("Mul", graph.op("Gelu", value), gate), layer.mlp.Wo))
    return graph.norm(x, body.final_norm)


def _attention(graph: Graph, config: Any, packed: str, padding: str, turns: tuple[str, ...] = ()) -> str:
    """`packed` has each token's query, key and value. The grid is texts × heads × places × size."""
    size = config.hidden_size // config.num_attention_heads
    rows = graph.op("Reshape", packed, [-1, size])
    queries, keys, values = (graph.op("Gather", rows, part) for part in ("queries", "keys", "values"))
    if turns:
        queries, keys = (graph.op("RotaryEmbedding", grid, *turns) for grid in (queries, keys))
    scores = graph.op("Add", graph.op("FusedMatMul", queries, keys, transB=1, alpha=size**-0.5), padding)
    mixed = graph.op("Reshape", graph.op("MatMul", graph.op("Softmax", scores), values), [-1, size])
    return graph.op("Reshape", graph.op("Gather", mixed, "tokens"), [-1, config.hidden_size])


def _turns(graph: Graph, rotary: Any, kind: str) -> tuple[str, ...]:
    """The cosines and sines by which ModernBERT turns queries and keys, and the grid's positions."""
    angles = np.outer(np.arange(MAX_TOKENS, dtype=np.float32), getattr(rotary, f"{kind}_inv_freq").numpy())
    heads_first = graph.op("Gather", "queries", 0, axis=1)
    tokens = graph.op("Div", heads_first, 3 * rotary.config.num_attention_heads)
    positions = graph.op("Gather", "positions", tokens)
    return graph.op("Identity", np.cos(angles)), graph.op("Identity", np.sin(angles)), positions


def _windowed(graph: Graph, reach: int) -> str:
    """The padding, and also every place further off than `reach`."""
    places = np.arange(MAX_TOKENS)
    far = np.where(np.abs(places[:, None] - places) > reach, -1e9, 0).astype(np.float32)
    length = graph.op("Shape", "padding", start=3)
    square = graph.op("Slice", far, [0, 0], graph.op("Concat", length, length, axis=0))
    return graph.op("Add", "padding", square)
