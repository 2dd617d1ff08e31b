"""A user's program, written against the first release's stopcheck.client."""

import asyncio

from stopcheck.client import Ending, StopFilter, classify_finish, strip_stop

DELTAS = ["Glad to help.", "\nCust", "omer", ": Thanks"]


async def deltas():
    for delta in DELTAS:
        yield delta


async def filtered():
    return [text async for text in StopFilter(stops="\nCustomer:").astream(chunks=deltas())]


by_hand = StopFilter(["END", "\nCustomer:"])
print([by_hand.feed(chunk=delta) for delta in DELTAS], repr(by_hand.matched))
unfinished = StopFilter(iter(["END"]))
print([unfinished.feed("the EN"), unfinished.flush()], unfinished.matched)
print(list(StopFilter("\nCustomer:").stream(chunks=DELTAS)), asyncio.run(filtered()))
print(repr(strip_stop(text="a END b", stops=["END"])))
endings: list[Ending] = [
    classify_finish("cohere-v2", "STOP_SEQUENCE"),
    classify_finish(protocol="mistral", reason="model_length"),
    classify_finish("gemini", "STOP", has_tool_calls=True),
    classify_finish("anthropic", None),
]
print(endings)
try:
    StopFilter([""])
except ValueError:
    print("an empty stop is refused")
