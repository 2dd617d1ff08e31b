"""What make.py does under a release, and the tests do again under today's code."""

import hashlib
import random


def pool(always=(), sometimes=()):
    """Two replicas of the reference server, of which one has the misbehaviours in `sometimes`."""
    from stopcheck.server.service import Service  # make.py also runs under releases without it

    replicas = [Service((), None, misbehaviour=names) for names in (always, [*always, *sometimes])]
    chance = random.Random(0)
    return lambda request: chance.choice(replicas)(request)


def causes_of(results, column):
    """From results.json. A cause may have hundreds of cells, so their keys become a digest."""
    described = [
        {
            "findings": cause["findings"],
            "when": cause["when"],
            "blame": cause["blame"],
            "cells": len(cause["cells"]),
            "digest": hashlib.sha256("\n".join(sorted(cause["cells"])).encode()).hexdigest()[:12],
        }
        for cause in results["causes"]
        if cause["column"] == column
    ]
    return sorted(described, key=lambda cause: (cause["findings"], cause["when"], cause["digest"]))
