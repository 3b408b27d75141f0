"""Python runs this before Pyodide's own imports."""

import gc

# Nearly all that start-up allocates stays alive, so collecting is wasted. chase_boot turns it back on.
gc.disable()
