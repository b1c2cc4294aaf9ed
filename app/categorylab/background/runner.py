"""The runner's process, which is tuned before it imports anything large."""

import sys

from categorylab.background.tuning import tune_process

if __name__ == "__main__":
    tune_process()
    from categorylab.background.running import main

    main(quick="quick" in sys.argv)
