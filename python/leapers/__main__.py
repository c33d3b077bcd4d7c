"""The ``leapers`` command, which is the Rust one."""

import signal
import sys

from leapers import _native


def main() -> int:
    """Run the command line, and return its exit status."""
    # Python's handler would hold Ctrl-C back until the command had finished.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.main(sys.argv)


if __name__ == "__main__":
    sys.exit(main())
