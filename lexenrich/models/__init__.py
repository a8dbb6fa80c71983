"""Language models. No other package imports torch, transformers or ONNX Runtime."""
