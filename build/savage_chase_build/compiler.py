"""The half of bytecode.py that runs inside Pyodide."""

import gc
import py_compile
from pathlib import Path
from zipfile import ZipFile


def compile_archive(sources: str, target: str, optimize: int) -> None:
    gc.enable()  # The module's own standard library starts with it off.
    source_file, bytecode_file = Path("/tmp/source.py"), Path("/tmp/source.pyc")
    with ZipFile(sources) as plain, ZipFile(target, "w") as compiled:
        for name in plain.namelist():
            if not name.endswith(".py"):
                compiled.writestr(name, plain.read(name))
                continue
            source_file.write_bytes(plain.read(name))
            py_compile.compile(
                str(source_file),
                str(bytecode_file),
                dfile=name,
                doraise=True,
                optimize=optimize,
                invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,  # No timestamp.
            )
            compiled.write(bytecode_file, name + "c")
