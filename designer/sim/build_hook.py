"""The build hook that compiles the simulator at install. It is never imported by the app.

mypyc turns the source into C. The system's compiler builds that, or else the one in the ziglang
package, which is large and so is asked for only then. If neither can, the install still succeeds.
"""

import contextlib
import runpy
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_LIBRARY = "designer.sim._build.engine"
# Only where it has wheels: a dependency that cannot be met would stop the install.
_ZIG = (
    "ziglang>=0.14,<0.16; platform_machine in 'x86_64 AMD64 aarch64 arm64 ARM64' "
    "and sys_platform in 'linux darwin win32'"
)


class CompileSimulator(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        return [] if _has_compiler() or not _has_headers() else [_ZIG]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # By its path, since importing it would run the package that is being built.
        loader = runpy.run_path(str(Path(self.root, "designer", "sim", "loader.py")))
        build: Path = loader["BUILD"]
        if not loader["is_fresh"]():
            shutil.rmtree(build, ignore_errors=True)
            try:
                _compile(Path(self.root), list(loader["sources"]().values()), build)
            except (Exception, SystemExit) as error:  # mypyc exits when it fails
                self.app.display_warning(
                    f"The simulator is not compiled, and will be slow: {error}"
                )
                return
            (build / loader["FINGERPRINT"]).write_text(loader["fingerprint"]())
        if version != "editable":
            build_data.update(pure_python=False, infer_tag=True)
            build_data["artifacts"].append(build.relative_to(self.root).as_posix())


def _compile(root: Path, sources: list[Path], build: Path) -> None:
    from mypyc.build import mypycify

    with tempfile.TemporaryDirectory() as work, contextlib.chdir(work):
        shutil.copytree(root / "designer", "designer")
        paths = [path.relative_to(root).as_posix() for path in sources]
        options = ["--follow-imports=silent", "--ignore-missing-imports"]
        modules = mypycify([*options, *paths], opt_level="3", debug_level="0", group_name=_LIBRARY)
        made = _build_by_system(modules) if _has_compiler() else _build_by_zig(modules)
        build.mkdir()
        for name, path in made.items():
            # The shared library is imported from the build; the rest go by their full names.
            stem = name.rpartition(".")[2] if name.startswith(_LIBRARY) else name
            shutil.copy(path, build / (stem + EXTENSION_SUFFIXES[0]))


def _build_by_system(modules: list[Any]) -> dict[str, Path]:
    from setuptools import Distribution

    if sys.platform != "win32":  # so that one function of the simulator may be inlined in another
        for module in modules:
            module.extra_compile_args = [*module.extra_compile_args, "-fvisibility=hidden"]
    command: Any = Distribution({"ext_modules": modules}).get_command_obj("build_ext")
    command.ensure_finalized()
    command.parallel = True
    command.run()
    return {module.name: Path(command.get_ext_fullpath(module.name)) for module in modules}


def _build_by_zig(modules: list[Any]) -> dict[str, Path]:
    linking = {
        "win32": [f"-L{Path(sys.base_prefix, 'libs')}", f"-lpython3{sys.version_info.minor}"],
        "darwin": ["-undefined", "dynamic_lookup"],
    }.get(sys.platform, [])
    made = {}
    for module in modules:
        made[module.name] = Path(module.name + EXTENSION_SUFFIXES[0])
        includes = [f"-I{path}" for path in (sysconfig.get_path("include"), *module.include_dirs)]
        flags = [
            "-shared",
            "-fPIC",
            "-fwrapv",
            "-O3",
            "-fvisibility=hidden",
            "-DNDEBUG",
            "-s",
            "-w",
            *includes,
        ]
        files = [*module.sources, *linking, "-o", str(made[module.name])]
        subprocess.run([sys.executable, "-m", "ziglang", "cc", *flags, *files], check=True)
    return made


def _has_headers() -> bool:
    return Path(sysconfig.get_path("include"), "Python.h").is_file()


def _has_compiler() -> bool:
    """Tests for a C compiler by building the smallest module that needs Python's headers."""
    from setuptools import Extension

    with tempfile.TemporaryDirectory() as work, contextlib.chdir(work):
        Path("trial.c").write_text(
            "#include <Python.h>\nPyMODINIT_FUNC PyInit_trial(void) {return 0;}"
        )
        try:
            _build_by_system([Extension("trial", ["trial.c"])])
        except Exception:
            return False
    return True
