"""A model's int8 copy: made once from its torch weights, kept in the cache, and run by ONNX Runtime."""

import os

# Unless it finds this when it is imported, ONNX Runtime reports its use to its makers.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
