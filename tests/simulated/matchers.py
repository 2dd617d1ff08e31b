"""Three sound stop matchers, each built another way. simulated/mutants.py spoils them.

Each takes the model's tokens as bytes, the stops and the limit, and returns the deltas, the finish
reason and the number of tokens that were generated.
"""

import codecs


def searching(tokens, stops, limit):
    """Searches the text that is not yet sent, and holds back what could begin a stop."""
    decoder = codecs.getincrementaldecoder("utf-8")("replace")
    deltas, pending, count = [], "", 0
    for token in tokens:
        if count >= limit:
            break
        count += 1
        pending += decoder.decode(token)
        starts = [pending.find(stop) for stop in stops if stop in pending]
        if starts:
            return [*deltas, pending[: min(starts)]], "stop_sequence", count
        held = 0
        for stop in stops:
            for size in range(1, len(stop)):
                if pending.endswith(stop[:size]):
                    held = max(held, size)
        safe = len(pending) - held
        deltas.append(pending[:safe])
        pending = pending[safe:]
    deltas.append(pending)
    return deltas, "length" if count >= limit else "end_of_turn", count


def windowed(tokens, stops, limit):
    """Works on bytes, and always keeps back one byte less than the longest stop."""
    decoder = codecs.getincrementaldecoder("utf-8")("replace")
    patterns = [stop.encode() for stop in stops]
    window = max(map(len, patterns), default=1) - 1
    deltas, written, sent = [], b"", 0
    allowed = tokens[:limit]
    for count, token in enumerate(allowed, 1):
        since = max(len(written) - window, 0)
        written += token
        first = -1
        for pattern in patterns:
            at = written.find(pattern, since)
            if at >= 0 and (first < 0 or at < first):
                first = at
        if first >= 0:
            deltas.append(decoder.decode(written[sent:first]))
            return deltas, "stop_sequence", count
        if len(written) - window > sent:
            deltas.append(decoder.decode(written[sent : len(written) - window]))
            sent = len(written) - window
    deltas.append(decoder.decode(written[sent:]))
    return deltas, "end_of_turn" if len(tokens) < limit else "length", len(allowed)


def automaton(tokens, stops, limit):
    """Follows each stop character by character, as Knuth, Morris and Pratt do."""

    def advance(stop, table, state, character):
        while state > 0 and stop[state] != character:
            state = table[state - 1]
        return state + 1 if stop[state] == character else state

    tables = []
    for stop in stops:
        table, state = [0], 0
        for character in stop[1:]:
            state = advance(stop, table, state, character)
            table.append(state)
        tables.append(table)
    decoder = codecs.getincrementaldecoder("utf-8")("replace")
    deltas, text, sent, states, count = [], "", 0, [0] * len(stops), 0
    while count < min(len(tokens), limit):
        count += 1
        for character in decoder.decode(tokens[count - 1]):
            text += character
            ended = 0
            for number, stop in enumerate(stops):
                states[number] = advance(stop, tables[number], states[number], character)
                if states[number] == len(stop):
                    ended = max(ended, len(stop))
            if ended:
                deltas.append(text[sent : len(text) - ended])
                return deltas, "stop_sequence", count
        safe = len(text) - max(states, default=0)
        deltas.append(text[sent:safe])
        sent = safe
    deltas.append(text[sent:])
    return deltas, "length" if count == limit else "end_of_turn", count


SOUND = (searching, windowed, automaton)
