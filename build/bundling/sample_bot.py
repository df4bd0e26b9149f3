"""The plug-in that a build is tried with. It uses modules that the game itself does not."""

import csv
import heapq
import statistics
import sys
import tomllib
import urllib.request
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import numpy as np

from game.api import Action, SeatView

NAME = "Zoé"
USES = (csv, heapq, statistics, tomllib, urllib.request, ElementTree, np.random, np.fft, np.linalg)


def decide(view: SeatView, rng: Random) -> Action:
    sys.stdout.write("A plug-in may print.\n")
    Path(__file__).with_suffix(".played").touch()
    return Action.call()
