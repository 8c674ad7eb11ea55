"""Install Pango and harfbuzz-subset if they are missing and that needs no password.

Where plutoprint loads, printing needs neither, so nothing is installed unless --pango is given.
"""

import os
import shutil
import subprocess
import sys

from printer.render.engines.weasy_libraries import RECIPES, install_advice

# Loading the engine finds the libraries wherever printing would, on any system.
PROBE = """
import printer.render.engines.weasy
from weasyprint.text import ffi
raise SystemExit(0 if ffi.harfbuzz_subset else 3)
"""


def status_of(program):
    return subprocess.run([sys.executable, "-c", program], capture_output=True).returncode


def missing_library():
    return {0: None, 3: "harfbuzz-subset"}.get(status_of(PROBE), "Pango")


def root_prefix():
    """What to put before a command that needs root, or None if that is not allowed."""
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        return []
    sudo = ["sudo", "-n"]
    if shutil.which("sudo") and not subprocess.run([*sudo, "true"], capture_output=True).returncode:
        return sudo
    return None


def install():
    for recipe in RECIPES:
        command = recipe.command.split()
        # pacman would also match Arch, where the MSYS2 package does not exist.
        if command[0] == "pacman" or not shutil.which(command[0]):
            continue
        prefix = root_prefix() if recipe.needs_root else []
        if prefix is None:
            return
        print("Running:", *prefix, *command, flush=True)
        if command[0] == "apt-get":
            subprocess.run([*prefix, "apt-get", "update", "-qq"])
        subprocess.run([*prefix, *command], stdout=subprocess.DEVNULL)
        return


def main():
    if "--pango" not in sys.argv and status_of("import plutoprint") == 0:
        return 0
    if not missing_library():
        return 0
    install()
    library = missing_library()
    if not library:
        return 0
    print(f"{library} is missing. Install it with:\n{install_advice()}", file=sys.stderr)
    if library == "Pango":
        return 1
    print("Carrying on without it, which is slower.", file=sys.stderr)
    return 0


if __name__ == "__main__":
    sys.exit(main())
