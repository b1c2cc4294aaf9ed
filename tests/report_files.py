"""Building a classification report, and reading what it holds."""

import html
import io
import re
from xml.etree import ElementTree

import pandas as pd

from categorylab.reports.classification import build_report
from categorylab.reports.options import AnalysisOptions


def build(design, dataset, progress=lambda share, step: None, **options):
    return build_report(design, dataset, AnalysisOptions(**{"runs": 200} | options), progress)


def table(files, name):
    return pd.read_csv(io.BytesIO(files[f"{name}.csv"]))


def words(svg):
    return " ".join(" ".join(ElementTree.fromstring(svg).itertext()).split())


def prose(files, name="report.html"):
    """The page as a reader sees it."""
    body = files[name].decode().partition("<body>")[2]
    spaced = re.sub(r"</t[dh]>", " ", body)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", "", spaced)).split())
