"""What the words of a report mean. docs/glossary.md gives the same sentences."""

VERDICTS = {
    "pass": "The reply is what the rule wants.",
    "fail": "The reply is wrong.",
    "observed": "Sound backends differ here, so the behaviour is named and not judged.",
    "inconclusive": "The replies could not settle it, which is no fault.",
    "unsupported": "The backend refuses or lacks what the case needs.",
    "error": "The network, the key or the quota failed, which is no fault.",
    "skipped": "The case was not run.",
}
WAYS = {
    "scripted": "A stand-in model wrote exactly the tokens that the case asks for. The letters in "
    "its prompt encode them.",
    "forced": "A grammar made the real model write the case's text. That changes the engine's "
    "path, so ordinary requests may behave otherwise.",
    "echoed": "A real model was asked to repeat the case's text.",
    "picked": "A real model wrote freely, and the stop was picked from what it wrote.",
    "prompted": "A real model answered the case's own prompt, with the stops and without.",
}
SOURCES = {
    "measured": "stopcheck sent the requests and judged the replies.",
    "seen in public recordings": "Other projects' recorded traffic shows it. It has no control, "
    "and stopcheck did not measure it.",
    "documented": "The provider's documentation promises it. Nothing was measured.",
}
BASICS = {
    "stop": "A string at which a request asks generation to end. APIs call it a stop sequence.",
    "match": "The place in the model's text where a stop occurs.",
    "finish reason": "The field of a reply that says why it ended, such as a stop or the limit.",
    "delta": "One piece of text in a streamed reply.",
    "held text": "Text that a stream keeps back, because it may be the start of a stop.",
    "terminator": "The last event that a protocol puts in a stream, such as [DONE].",
    "backend": "Whatever answers a request: an engine, a layer or a hosted API.",
    "engine": "A program that runs a model on your own machine, such as llama.cpp.",
    "layer": "A gateway or a client library, which stands between your code and a provider.",
    "hosted API": "A provider's own service, which needs a key.",
    "reference server": "stopcheck's own server, which handles stops correctly. A layer is "
    "measured in front of it, so its results say nothing of any provider.",
    "route": "One of the protocols that a backend speaks, or one way of calling a library.",
    "column": "The results of one backend, at one version, on one route.",
    "case": "One test: a text, the stops that are sent with it, and the reply that is wanted.",
    "cell": "One case in one column, either streamed or unstreamed.",
    "control": "The same request without stops. It shows what the model would have written.",
    "finding": "The short name of what is wrong with a reply, such as prefix-leaked.",
    "fault": "One cause of wrong replies, with its conditions, that the makers do not intend.",
    "baseline": "The verdicts that you have accepted for a column, known faults included. A later "
    "run is compared with it.",
    "flapping": "A change that comes back after it has gone.",
}
GLOSSARY = {
    "Basics": BASICS,
    "Verdicts": VERDICTS,
    "How the model's text is known": WAYS,
    "Where an answer comes from": SOURCES,
}
