"""Learns from the examples while a wheel is built, so that an installation's first check is as quick as any other."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_LEARN = "import sys; sys.path.insert(0, 'src'); from casefacts.casework.upkeep.preparing import learn_all; learn_all()"


class Learning(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.cache = Path(tempfile.mkdtemp())
        if version == "editable":  # A checkout's examples change, so it learns into the user's cache.
            return
        environment = os.environ | {"XDG_CACHE_HOME": str(self.cache)}
        subprocess.run([sys.executable, "-B", "-c", _LEARN], cwd=self.root, env=environment, check=True)
        for path in self.cache.glob("casefacts/*.npz"):
            build_data["force_include"][str(path)] = f"casefacts/bundled/learned/{path.name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self.cache)
