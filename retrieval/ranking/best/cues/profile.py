"""The cue of a sherd or a drawn profile: how well it fits part of each pot's."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from retrieval.arrays import Pool
from retrieval.pottery.descriptors import AXISLESS, PICTURED, SCANNED, SKETCHED, is_edged_sherd
from retrieval.pottery.fitting import OF_DRAWING, OF_SCAN, STAGES, Fits, fitted, posed
from retrieval.pottery.overlay import Overlay, overlay
from retrieval.pottery.profile import Facts, Profile, spaces_of
from retrieval.ranking.best.cues.contract import CueScores
from retrieval.ranking.contract import AnyProbe, Collection, ProfileFit, Question, Reading, ScanProbe

PROFILE = "profile"  # the key of a sketch's reading
SHORTLIST = 1500  # a bound on work
# Chosen on all the drawings: the misfit under which a drawing is taken for a profile, and the share of a
# drawing, about the rim, that is fitted a second time, since forms are told apart chiefly by their rims.
PLAUSIBLE, RIM = 7.0, 0.4
PLAUSIBLE_BODY = 8.0  # the same, for a sherd with no rim. Chosen on half the forms and of PSB train
OF_RIM = OF_DRAWING._replace(distance=0.025, tilt=0.2, stretch=0.2, radius=0.5)
STRAIGHT = {SKETCHED: 0.15, PICTURED: 0.07}  # breadth by length. Set by hand
AT_RIM = 0.04  # set by hand: a sherd whose top lies this near the vessel's, by the vessel's size, has a rim


@dataclass(frozen=True)
class Vessels:
    """Every profile that some exhibits have."""

    table: np.ndarray
    facts: np.ndarray
    owners: np.ndarray

    @classmethod
    def of(cls, pool: Pool) -> Self | None:
        held = [[pool[space] for space in spaces_of(source)] for source in (SCANNED, PICTURED)]
        parts = [(table.values, facts.values, facts.owners) for table, facts in held if len(facts.values)]
        return cls(*map(np.concatenate, zip(*parts, strict=True))) if parts else None

    def least(self, misfits: np.ndarray, exhibits: int) -> np.ndarray:
        """(exhibits,) each one's best; inf without a profile."""
        least = np.full(exhibits, np.inf, np.float32)
        np.minimum.at(least, self.owners, misfits)
        return least


@dataclass(frozen=True)
class ProfileQuery:
    readings: list[Profile]
    source: str
    is_edged_sherd: bool

    @classmethod
    def of(cls, question: Question, collection: Collection) -> Self | None:
        """Whole pots are left to the other cues, and so is a sketch that was said to be something else."""
        if question.region or not question.weights.get("form", 1):
            return None
        arrays = question.evidence
        if question.example is not None and all(key.startswith("text-") for key in arrays):
            example = collection.fetch([question.example])
            arrays = {
                space: example[space].values for each in (SCANNED, PICTURED) for space in spaces_of(each)
            }
        wanted = {
            SCANNED: lambda facts: not facts.whole,
            PICTURED: lambda facts: facts.walled,
            SKETCHED: lambda _: question.subject in ("", PROFILE),
        }
        for source, is_wanted in wanted.items():
            stored = zip(*(arrays.get(space, ()) for space in spaces_of(source)), strict=True)
            if readings := [each for row in stored if is_wanted((each := Profile.stored(*row)).facts)]:
                return cls(readings, source, is_edged_sherd(arrays))
        return None

    @property
    def may_be_blade(self) -> bool:
        """A straight band fits many a rim, but is more often a blade or a flute."""
        points = self.readings[0].points
        length, breadth = np.linalg.svd(points - points.mean(axis=0), compute_uv=False)
        return bool(breadth < STRAIGHT[self.source] * length)

    def fits(self, vessels: Vessels, roughly: bool = False) -> Fits:
        stages = STAGES[:1] if roughly else STAGES
        if self.source == SCANNED:
            return fitted(self.readings, vessels.table, vessels.facts, OF_SCAN, stages)
        fits = fitted(self.readings, vessels.table, vessels.facts, OF_DRAWING, stages)
        if roughly:
            return fits
        rims = fitted([each.about_rim(RIM) for each in self.readings], vessels.table, vessels.facts, OF_RIM)
        return replace(fits, misfits=np.sqrt(fits.misfits * rims.misfits))

    def rough_misfits(self, pool: Pool) -> np.ndarray:
        vessels = Vessels.of(pool)
        assert vessels
        return vessels.least(self.fits(vessels, roughly=True).misfits, len(pool))


@dataclass(frozen=True)
class Fitting:
    query: ProfileQuery
    vessels: Vessels
    ids: np.ndarray  # of the exhibits that `Vessels.owners` counts

    @cached_property
    def fits(self) -> Fits:
        return self.query.fits(self.vessels)

    def overlay(self, exhibit: int) -> Overlay | None:
        if not len(rows := np.flatnonzero(self.ids[self.vessels.owners] == exhibit)):
            return None
        row = rows[self.fits.misfits[rows].argmin()]
        vessel = Profile.stored(self.vessels.table[row], self.vessels.facts[row])
        return overlay(vessel, posed(self.query.readings[self.fits.readings[row]], self.fits.poses[row]))

    def described(self) -> ProfileFit:
        """Which way up a sherd goes, and so whether its level edge is a rim or a foot, is by its best fit."""
        if self.query.source != SCANNED:
            return ProfileFit("drawing", self.overlay)
        best = self.fits.misfits.argmin()
        sherd = self.query.readings[self.fits.readings[best]]
        at_rim = posed(sherd, self.fits.poses[best]).points[:, 1].max() > -AT_RIM
        upright = sherd.facts.upright or Facts(*self.vessels.facts[best]).upright
        return ProfileFit("sherd", self.overlay, sherd.measures(bool(sherd.facts.rim and at_rim and upright)))


class ProfileCue:
    def probes(self, question: Question, collection: Collection) -> Sequence[AnyProbe]:
        if not (query := ProfileQuery.of(question, collection)):
            return []
        spaces = [spaces_of(source)[1] for source in (SCANNED, PICTURED)]
        return [ScanProbe(spaces, query.rough_misfits, SHORTLIST)]

    def score(self, question: Question, candidates: Pool, collection: Collection) -> CueScores | None:
        nothing = CueScores(np.full(len(candidates), np.nan), weight=0)
        if len(question.evidence.get(AXISLESS, ())):
            return replace(nothing, profile=ProfileFit("axisless"))
        if not (query := ProfileQuery.of(question, collection)):
            return None
        others = candidates.take(np.flatnonzero(candidates.ids != question.example))
        if not (vessels := Vessels.of(others)):
            alone = ProfileFit("sherd", measures=query.readings[0].measures(False))
            return replace(nothing, profile=alone) if query.is_edged_sherd else None
        fitting, chosen = Fitting(query, vessels, others.ids), question.subject == PROFILE
        misfits = fitting.fits.misfits
        offered = [Reading(PROFILE, "", 1.0)] if query.source == SKETCHED else []
        if query.source == SCANNED and not query.is_edged_sherd and misfits.min() > PLAUSIBLE_BODY:
            return None
        if query.source != SCANNED and not chosen:
            # Many things have the outline of some pot, but few have its inner surface too.
            walled = query.readings[0].facts.walled * Facts(*vessels.facts.T).walled > 0
            if misfits.min() > PLAUSIBLE:
                return None
            if misfits[walled].min(initial=np.inf) > PLAUSIBLE or query.may_be_blade:
                return replace(nothing, readings=[each._replace(probability=0) for each in offered])
        scores = np.full(len(candidates), -np.log(misfits.max()) - 1, np.float32)
        least = vessels.least(misfits, len(others))
        scores[candidates.positions(others.ids[least < np.inf])] = -np.log(least[least < np.inf] + 1e-3)
        return CueScores(scores, readings=offered, profile=fitting.described())
