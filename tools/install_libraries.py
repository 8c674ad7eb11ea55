"""Install Pango and harfbuzz-subset if they are missing and that needs no password."""

import os
import shutil
import subprocess
import sys

from printer.render.system_libraries import RECIPES, install_advice

# Asking WeasyPrint finds the libraries wherever it would, on any system.
PROBE = "from weasyprint.text import ffi; raise SystemExit(0 if ffi.harfbuzz_subset else 3)"


def missing_library():
    status = subprocess.run([sys.executable, "-c", PROBE], capture_output=True).returncode
    return {0: None, 3: "harfbuzz-subset"}.get(status, "Pango")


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
