"""A model's int8 copy: made once from its torch weights, kept in the cache, and run by ONNX Runtime.

Plain dynamic int8 ruins the rankings, since a few channels are far larger than the rest. So before rounding,
channels trade scale with the weights, blocks of 32 are rotated by a Hadamard matrix, and each token gets a
scale of its own. A text's result does not depend on what it is batched with. A new copy is compared with its
model on ten sample sentences, and dropped for torch if their states' mean cosine is under .99.

ONNX Runtime is a second runtime because torch's quantised tensors are deprecated, its other int8 kernels were
slower on short batches, and importing it with transformers would double the time of a launch. Other designs,
GPUs, inner layers and the studies use `torch_engine`. Neither engine computes a padding token.
"""

import os

# Unless it finds this when it is imported, ONNX Runtime reports its use to its makers.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
