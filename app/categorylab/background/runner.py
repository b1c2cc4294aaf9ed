"""The runner's process, which is tuned before it imports anything large."""

import signal
import sys

from categorylab.background.tuning import tune_process

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then stops us.
    tune_process()
    from categorylab.background.running import main

    main(quick="quick" in sys.argv)
