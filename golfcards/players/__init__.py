"""Computer players, the coach and the simulator. Private."""

import os

# The matrices here are tiny, so BLAS threads only burn cores. NumPy reads these when it is first imported.
for _name in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_name, "1")
