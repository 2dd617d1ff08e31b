"""What a worker with no weights needs in order to write what the scripted model would."""

import json
from pathlib import Path


class Scripts:
    """Reads a script from a prompt's token ids, by the codes.json beside the model."""

    def __init__(self, folder):
        facts = json.loads((Path(folder) / "codes.json").read_bytes())
        self._ids = {tuple(code): token for token, code in enumerate(facts["codes"])}
        self._digits = {token: digit for digit, token in enumerate(facts["digit_ids"])}
        self._slots = facts["slots"]
        self._suffix = facts["suffix_tokens"]
        self._size = self._slots * len(facts["codes"][0])
        self.end_of_turn = facts["end_of_turn"]

    def tokens(self, prompt):
        """The script's token ids, the last of which ends the turn."""
        written = prompt[-self._size - self._suffix : -self._suffix]
        digits = [self._digits[token] for token in written]
        ids = [self._ids[tuple(digits[slot :: self._slots])] for slot in range(self._slots)]
        return ids[: ids.index(self.end_of_turn) + 1]
