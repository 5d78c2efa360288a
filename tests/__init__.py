"""The tests, which mirror the source tree."""

import os
import sys

# Dozens of tests start a process, each of which would otherwise compile the whole bot again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
