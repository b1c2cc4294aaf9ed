"""What a command or a runner sets before it imports the libraries."""

import atexit
import gc
import os


def tune_process() -> None:
    # Our matrices are small, and the models spread over the cores by themselves. OpenBLAS's threads
    # would only spin: after each product, and on being loaded by NumPy and again by SciPy.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Importing makes many objects and no garbage, so searching them often, or at exit, is wasted.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
