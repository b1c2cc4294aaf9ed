"""Small files to import."""

from pathlib import Path

from categorylab.datasets.bundle import open_file
from categorylab.datasets.given_file import GivenFile
from categorylab.studies import files

RELEASED = Path(__file__).parent / "released/0001"
DESIGN = files.load("amoeba-structure")
BLOCKS = "participant,structure,dimensions,block,accuracy\n7,all,4,1,0.55\n7,all,4,2,1\n"
TRIALS = """\
participant,structure,dimensions,trial,correct,points,feature_2,Age,notes
Zoë,all,4,1,1,5,1,31.0,tired
Zoë,all,4,2,0,,0,,
007,single,4,1,1,12,1,,
"""


def given(text, name="data.csv"):
    return open_file(GivenFile(name, text.encode()))
