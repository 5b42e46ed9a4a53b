"""The exported model at run time. Nothing here imports torch."""
