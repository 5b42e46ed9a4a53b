"""An offline dictionary that defines words in context and finds words by meaning."""

import os

# Unless told before it is imported, ONNX Runtime stores a device id and uploads usage reports.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
