"""Python runs this before Pyodide's own imports. The build adds it to the standard library."""

import gc
import sys
from zipimport import zipimporter


class BytecodeImporter(zipimporter):
    """zipimport loads each module twice, once just to learn its file's name. Our archives hold only `.pyc` files."""

    def get_filename(self, fullname: str) -> str:
        ending = "/__init__.pyc" if self.is_package(fullname) else ".pyc"
        return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"


sys.path_hooks.insert(0, BytecodeImporter)
sys.path_importer_cache.clear()

# Nearly all that start-up allocates stays alive, so collecting is wasted. chase_boot turns it back on.
gc.disable()
