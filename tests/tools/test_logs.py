"""Logs in each form that teams keep, and what `try`, `lint` and `audit` make of them."""

import base64
import csv
import gzip
import io
import json
import re
from pathlib import Path

import httpx
import pytest
import yaml
from simulated.backend import Simulated
from support import ROOT, cli, latest, write

from stopcheck.protocols import PROTOCOLS
from stopcheck.protocols.ask import Ask
from stopcheck.server.service import Service
from stopcheck.spec.near_misses import near_misses
from stopcheck.spec.variations import pieces_for
from stopcheck.spec.windows import usual_tokens
from stopcheck.tools.logs import reader
from stopcheck.tools.outputs.sources import gather
from stopcheck.tools.outputs.trials import Plan

STOPS = ["</answer>", "\nUser:"]
TEXTS = [
    *(f"The total is {n} " for n in range(3)),
    *(f"Parcel {n} is on its way." for n in range(4)),
    'He said "no; thanks", and left',
    "One line,\n\nand a tab\there",
    '{"text": "a reply that is JSON", "choices": [{"text": "a"}]}',
    "Grüße aus 東京 🙂\u2028bis bald",
    "42",
]


def request(stops=STOPS):
    return {"model": "m", "messages": [{"role": "user", "content": "Hi"}], "stop": stops}


def chat(text, finish="stop", **more):
    return {"choices": [{"message": {"content": text, **more}, "finish_reason": finish}]}


def claude(text):
    return {"content": [{"type": "text", "text": text}], "stop_reason": "end_turn"}


def lines(entries):
    return "".join(json.dumps(entry, ensure_ascii=False) + "\n" for entry in entries)


def table(header, rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows([header, *rows])
    return out.getvalue()


def rig(text, encode=False):
    body = json.dumps(chat(text))
    then = {"status": 200, "header": [{"name": "a", "value": "b"}], "body": body}
    if encode:
        then |= {"body": base64.b64encode(body.encode()).decode(), "body_encoding": "base64"}
    when = {"path": "/v1/chat/completions", "method": "POST", "body": json.dumps(request())}
    return {"when": when, "then": then}


def chunks(text):
    deltas = [{"choices": [{"delta": {"content": part}}]} for part in (text[:1], text[1:])]
    return [*deltas, {"choices": [{"delta": {}, "finish_reason": "stop"}]}]


NUMBERED = list(enumerate(TEXTS))
PAIRS = [{"request": request(), "response": chat(text)} for text in TEXTS]
BATCH = lines({"custom_id": n, "url": "/v1/chat/completions", "body": request()} for n in range(12))
RESULTS = [
    {"custom_id": n, "response": {"status_code": 200, "body": chat(text)}, "error": None}
    for n, text in NUMBERED
]
# The files of each form. The first two lists of forms do not say what the stops were.
WITHOUT_STOPS = {
    "texts": {f"{n:02}.txt": f"{text}\n" for n, text in NUMBERED},
    "csv": {"a.csv": table(["id", "Model response"], NUMBERED)},
    "one column": {"a.csv": table(["reply"], ([text] for text in TEXTS))},
    "spreadsheet": {
        "a.csv": "\ufeffOutput;\r\n;\r\n" + table(["text", "Reply"], NUMBERED, delimiter=";")
    },
    "spaced": {
        "a.csv": "id, reply\n"
        + "".join(f"{n}, {table([it], [], quoting=csv.QUOTE_ALL)}" for n, it in NUMBERED)
    },
    "lines of chunks": {"a.jsonl": lines(map(chunks, TEXTS))},
    "tsv": {"a.tsv": table(["id", "completion"], NUMBERED, delimiter="\t")},
    "lines with a text": {"a.log": "\ufeff" + lines({"text": text} for text in TEXTS)},
    "lines of strings": {"a.jsonl": lines(TEXTS)},
    "array of strings": {"a.json": json.dumps(TEXTS, indent=2)},
    "array in an object": {"a.json": json.dumps({"data": [*map(claude, TEXTS)]}, indent=2)},
    "as jq prints": {"a.jsonl": "\n".join(json.dumps(chat(text), indent=2) for text in TEXTS)},
    "results alone": {"a.jsonl": lines(RESULTS)},
}
WITH_STOPS = {
    "pairs": {"a.jsonl": lines(PAIRS)},
    "gzipped": {"a.jsonl.gz": gzip.compress(lines(PAIRS).encode())},
    "array of pairs": {"a.json": json.dumps(PAIRS)},
    "streams": {"a.jsonl": lines({"request": request(), "response": chunks(it)} for it in TEXTS)},
    "stops in a column": {"a.csv": table(["stop", "output"], ([STOPS, it] for it in TEXTS))},
    "JSON in columns": {
        "a.csv": table(["request", "response"], (map(json.dumps, it.values()) for it in PAIRS))
    },
    "OpenAI's batch": {"results.jsonl": lines(RESULTS), "sent.jsonl": BATCH},
    "Mistral's batch": {
        "a.jsonl": lines({"custom_id": n, "body": request()} for n in reversed(range(12))),
        "b.jsonl": lines(RESULTS),
    },
    "Anthropic's batch": {
        "a.json": json.dumps(
            {
                "requests": [
                    {"custom_id": n, "params": {"messages": [], "stop_sequences": STOPS}}
                    for n in range(12)
                ]
            }
        ),
        "b.jsonl": lines(
            {"custom_id": n, "result": {"type": "succeeded", "message": claude(text)}}
            for n, text in NUMBERED
        ),
    },
    "Rig": {"a.yaml": yaml.dump_all(rig(text, n % 2) for n, text in NUMBERED)},
}


def folder(files):
    for name, content in files.items():
        write(f"logs/{name}", content)
    return Path("logs")


@pytest.fixture
def backend(serve):
    def start(name, respond=None, protocol="openai-chat", **keys):
        server = serve(respond or Service())
        url = server.url + "/v1" * protocol.startswith("openai")
        provider = {"protocol": protocol, "url": url, "model": "m", **keys}
        write(f"providers/{name}.yaml", yaml.dump(provider))
        return server

    return start


def sent(server):
    return [(each.url.path, json.loads(each.content or "{}")) for each in server.requests]


@pytest.mark.parametrize("form", WITHOUT_STOPS | WITH_STOPS)
def test_every_form_gives_the_same_calls(form):
    path = folder((WITHOUT_STOPS | WITH_STOPS)[form])
    found = gather([], [path], []) if form in WITH_STOPS else gather([path], [], STOPS)
    calls, left_out = found.log()
    assert [(it.text, [*it.stops]) for (it,) in calls] == [(text, STOPS) for text in TEXTS]
    assert left_out == []


@pytest.mark.parametrize("form", ["spreadsheet", "Anthropic's batch", "Rig"])
def test_the_form_does_not_change_the_answer(form, backend):
    backend("old", Service(misbehaviour=["space-dropped"]))
    backend("new")
    stops = [] if form in WITH_STOPS else ["--stop", STOPS[0], "--stop", r"\nUser:"]
    path = folder((WITHOUT_STOPS | WITH_STOPS)[form])
    ran = cli("try", "old", "new", "--text", path, *stops, "--max-requests", 1000)
    assert "Of 12 replies, 9 are the same on both. 3 gain a trailing space." in ran.words


@pytest.mark.parametrize("name", [name for name, it in PROTOCOLS.items() if it.over_http])
def test_a_reply_in_any_protocol_is_read_with_no_url(name):
    protocol = PROTOCOLS[name]
    prompt = "<text>one END two</text>"
    path, body = protocol.build(Ask("m", prompt, 50, stop=("END",)))
    url = f"http://127.0.0.1{'/v1' * protocol.base_has_version}{path}"
    response = Service()(httpx.Request("POST", url, json=body))
    entry = {"request": body, "response": json.loads(response.read())}
    (record,) = reader.read(write("a.jsonl", lines([entry])))
    wanted = ("one ", ("END",)) if protocol.stop_fields else ("one END two", ())
    assert [(it.text, it.stops) for it in record.replies] == [wanted]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "id,said\n1,hello\n", 'Give --column with one of ["id", "said"]'),
        ("a.csv", "reply,output\na,b\n", 'any of ["reply", "output"]. Give --column'),
        ("a.csv", 'id,reply\n1,a\n2,"b\n3,c\n', "a.csv:3: the quotes of this row"),
        ("a.json", '{\n"model": "m"\n}', "a.json: gives no reply. stopcheck looked for"),
        ("a.json", '[\n"a",\n', "a.json:3: not valid JSON"),
        ("a.jsonl", BATCH, "in 12 records the log has only the request"),
        ("a.jsonl", lines(chunks("ab")), "only one chunk of a stream"),
        ("a.jsonl", "[" * 100_000, "a.jsonl: cannot be read"),
        ("a.txt", "", "the reply is empty"),
    ],
    ids=range(9),
)
def test_a_file_that_gives_no_reply_is_refused(name, content, message):
    write("good.txt", "Fine")
    ran = cli("try", "ollama", "--stop", "X", "--text", "good.txt", "--text", write(name, content))
    assert (ran.code, message in ran.words) == (2, True), ran.output


def test_a_column_or_key_can_be_named():
    files = [write("a.csv", "id,Said\n1,one\n"), write("b.jsonl", '{"Said": "two", "text": "no"}')]
    assert [it.text for it in gather(files, [], ["X"], "Said").replies] == ["one", "two"]


def test_each_call_keeps_its_own_stops_and_route(backend):
    server = backend("any")
    raw = {"choices": [{"text": "pass", "finish_reason": "stop"}]}
    entries = [
        {"request": request(["A1", "A2", "A3"]), "response": chat("Hi")},
        {"request": {"prompt": "def", "stop": ["B1", "B2", "B3"]}, "response": raw},
    ]
    log = write("a.jsonl", lines(entries))
    ran = cli("try", "any", "--from", log)
    asked = {(path, *body["stop"]) for path, body in sent(server) if "stop" in body}
    assert {each for each in asked if len(each) > 2} == {
        ("/v1/chat/completions", "A1", "A2", "A3"),
        ("/v1/completions", "B1", "B2", "B3"),
    }
    assert "Of 2 replies, 2 are the same" in ran.words
    backend("chat-only", protocol="cohere-v2")
    ran = cli("try", "chat-only", "--from", log)
    assert (ran.code, "1 not compared: chat-only has no completions route" in ran.words) == (
        3,
        True,
    )


def test_the_lists_of_a_configuration_stay_apart(backend):
    server = backend("any")
    cli("try", "any", "--from", write("c.yaml", "a: {stop: [A1, A2]}\nb: {stop: [B1, B2]}"))
    lists = {tuple(body.get("stop", ())) for _, body in sent(server)}
    assert {each for each in lists if len(each) > 1} == {("A1", "A2"), ("B1", "B2")}


def test_every_record_is_counted_once(backend):
    backend("any")
    entries = [
        PAIRS[3],
        {"request": request(), "response": {"error": {"message": "overloaded"}}},
        {"request": request(), "response": chat("")},
        {"request": request(None), "response": chat("No stop")},
    ]
    ran = cli("try", "any", "--from", write("a.jsonl", lines(entries)))
    assert (ran.code, "Of 4 replies, 1 is the same on both. 3 are left out." in ran.words) == (
        0,
        True,
    )
    assert re.findall(r"1 left out: (.*?)\. See a.jsonl:(\d)", ran.words) == [
        ("the call ended in an error", "2"),
        ("the reply is empty", "3"),
        ("the call has no stop, and none was given", "4"),
    ]
    ran = cli("try", "any", "--from", write("a.jsonl", lines(entries) + '{"request": {"mo'))
    assert (ran.code, "Of 5 replies" in ran.words) == (3, True)
    assert "See a.jsonl:5: not valid JSON" in ran.words


def test_a_stop_in_reasoning_or_in_a_call_is_tried_there(backend):
    call = {"function": {"name": "f", "arguments": '{"q": "say END now"}'}}
    quiet = {"function": {"name": "f", "arguments": '{"q": "x"}'}}
    replies = [
        chat("Yes", reasoning_content="I must not write END before I answer."),
        chat(None, "tool_calls", tool_calls=[call]),
        chat("Yes", reasoning_content="Easy.", tool_calls=[quiet]),
    ]
    log = write("a.jsonl", lines({"request": request(["END"]), "response": it} for it in replies))
    cases = Plan(gather([log], [], []).log().calls, usual_tokens).cases
    backend("any", Service(pieces_for(cases)), scripted=True)
    ran = cli("try", "any", "--from", log)
    assert "Of 3 replies, 2 are the same on both. 1 loses the answer" in ran.words
    assert (
        'reasoning. See a.jsonl:1, with "END" in its reasoning: by rule the answer any no'
        in ran.words
    )
    assert {cell.get("variant") for cell in latest()["cells"]} == {None, "fires", "exempt"}
    backend("cuts", Simulated(pieces=pieces_for(cases)), scripted=True)
    ran = cli("try", "any", "cuts", "--from", log)
    assert 'See a.jsonl:2, with "END" in its tool call: any the whole call cuts' in ran.words
    backend("plain")
    ran = cli("try", "plain", "--from", log)
    assert (ran.code, "the reasoning got no verdict on plain" in ran.words) == (3, True)


@pytest.mark.parametrize(
    ("fault", "stop", "text", "kept"),
    [
        ("ignores-case", "HALT", "We halt here", "We "),
        ("strips-stops", "\nQ:", "See the FAQ: it helps", "See the FA"),
        ("regex", "a.c", "We say abc here", "We say "),
        ("ignores-stops", "HALT", "We stay", "We stayHALT and then more text"),
    ],
)
def test_a_wrong_matcher_gets_an_example_from_the_users_text(fault, stop, text, kept, backend):
    log = write("a.jsonl", lines([text, "We stay here"]))
    cases = Plan(gather([log], [], [stop]).log().calls, usual_tokens).cases
    backend("odd", Simulated(fault, pieces=pieces_for(cases)), scripted=True)
    ran = cli("try", "odd", "--text", log, "--stop", json.dumps(stop)[1:-1])
    assert (ran.code, f'odd "{kept}"' in ran.words) == (1, True), ran.output
    assert fault != "ignores-case" or "Of 2 replies, 1 is the same" in ran.words


@pytest.mark.parametrize(
    ("stop", "text", "near"),
    [
        ("STRASSE", "Größe, Straße 1", "Straße"),
        ("caf\u00e9", "un cafe\u0301 noir", "cafe\u0301"),
        ("Final Answer:", "so **Final  Answer**: 4", "Final  Answer**:"),
        ("<|end|>", "1 < 2", "<"),
        ("&amp;", "a & b", "&"),
        ("(a*)*b", "a" * 50 + "b", "ab"),
    ],
)
def test_near_misses_are_found_where_they_stand(stop, text, near):
    assert near in [text[start:end] for start, end in near_misses(text, (stop,))]


def test_audit_reads_the_same_logs():
    kept = {"request": request(), "response": chat("Here</answer>")}
    write("logs/pairs.jsonl", lines([kept, PAIRS[0], {"text": "only a text"}]))
    write("logs/rig.yaml", yaml.dump(rig("Here</answer>")))
    stopped = claude("Hi") | {"stop_reason": "stop_sequence", "stop_sequence": "END"}
    write("logs/no-request.jsonl", lines([stopped]))
    ran = cli("audit", "logs")
    assert {cell["case"]: cell["verdict"] for cell in latest()["cells"]} == {
        "pairs.jsonl:1": "fail",
        "pairs.jsonl:2": "inconclusive",
        "rig.yaml": "fail",
        "no-request.jsonl": "skipped",
    }
    assert "Skipped: 1 where the log does not keep the reply" in ran.words


def test_lint_follows_includes_and_reads_nested_yaml_and_traffic():
    write("tasks/_template", 'generation_kwargs:\n  until: ["<a>"]\n')
    write("tasks/x/same.yaml", "include: ../_template\n")
    write("tasks/x/own.yaml", 'include: [../_template]\ngeneration_kwargs: {until: ["<b>"]}\n')
    write("tasks/x/choice.yaml", "task: none\n")
    write("tasks/LICENSE", "a: b: c")
    write("local.yaml", 'name: m\nconfig_file: |\n  f16: true\n  stopwords:\n  - "<c>"\n')
    write("log.jsonl", lines(PAIRS))

    def found(path):
        return re.findall(r"(\S+) has the stops (\[.*?\])", cli("lint", "--from", path).words)

    assert found("tasks/x/same.yaml") == [("tasks/_template:2", '["<a>"]')]
    assert found("tasks/x/own.yaml") == [("tasks/x/own.yaml:2", '["<b>"]')]
    assert len(found("tasks")) == 2
    assert (
        "No stop is in 2 files: tasks/LICENSE, tasks/x/ch" in cli("lint", "--from", "tasks").words
    )
    assert found("local.yaml") == [("local.yaml:5", '["<c>"]')]
    assert found("log.jsonl") == [("log.jsonl:1", json.dumps(STOPS))]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("task: none\n", "c.yaml: gives no stop. stopcheck looked for"),
        ("include: c.yaml\n", 'c.yaml:1: includes "c.yaml" in a circle'),
        ("a: 1\ninclude: gone\n", 'c.yaml:2: includes "gone", which is no file'),
    ],
)
def test_a_file_with_no_stop_is_not_passed_over(content, message):
    ran = cli("lint", "--stop", "<a>", "--from", write("c.yaml", content))
    assert (ran.code, message in ran.words) == (2, True), ran.output


@pytest.mark.parametrize("stop", ["No", "1.", "Question:", "Q: A", "###", "[INST]", "null"])
def test_a_stop_that_yaml_reads_as_something_else_is_named(stop):
    path = write("c.yaml", f'stop: true\nstop_tokens: [2]\nuntil:\n- "<a>"\n- {stop}\n')
    for command, code in ((["lint"], 1), (["try", "ollama"], 2)):
        ran = cli(*command, "--from", path)
        assert (ran.code, ran.words.count("YAML reads")) == (code, 1)
        assert f"c.yaml:5: YAML reads the stop {stop} as" in ran.words
        assert f'Write "{stop}", in double quotes.' in ran.words


def test_two_urls_are_compared_in_one_command(serve):
    old = serve(Service(misbehaviour=["space-dropped"]))
    new = serve(Service())
    urls = ["--url", old.url, "--url", f"{new.url}/v1", "--model", "m"]
    urls += ["--protocol", "cohere-v2", "--protocol", "openai-chat"]
    ran = cli("try", *urls, "--stop", "END", "--text", write("a.txt", "It is 42 "))
    assert "url-1 → url-2 Of 1 reply, 0 are the same on both. 1 gains a trailing" in ran.words
    assert "once for each --url" in cli("run", *urls, "--protocol", "ollama").words
    assert "takes one --url" in cli("fuzz", *urls).words


def test_the_guides_export_is_read_with_its_stops_and_limits():
    calls, left_out = gather([], [ROOT / "examples/llm-logs.json"], []).log()
    assert (len(calls), sum(it.at_limit for (it,) in calls), left_out) == (12, 5, [])
    assert [(it.text, it.stops) for it in calls[4]] == [("The sky is blue ", ("because",))]
