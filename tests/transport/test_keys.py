"""A key reaches the backend, and nothing that is stored or printed."""

import base64
import json
import re
import sys
from pathlib import Path
from urllib.parse import quote

import httpx
import pytest
from botocore.auth import SigV4Auth
from botocore.awsrequest import AWSRequest
from botocore.credentials import Credentials
from support import cli, latest, write

from stopcheck.base.secrets import names_a_secret
from stopcheck.base.templates import header_template, url_template
from stopcheck.server.service import Service

CANARY = "Canary7f3a9c1e5b"
HOST = "127.0.0.1:PORT"
SUITE = """cases:
  - {id: served, emits: "one END two", stop: [END]}
  - {id: refused, emits: "one REFUSE two", stop: [REFUSE]}
  - {id: broken, emits: "one BREAK two", stop: [BREAK]}
"""
# Each is a URL, headers and variables. Taken together, they keep the number of runs small.
POSITIONS = {
    "literal": (
        f"http://:{CANARY}1@{HOST}/{CANARY}2/v1?code={CANARY}3%2F&{CANARY}4",
        {
            "Cookie": f"a=${{A}}; id={CANARY}5",
            "X-Team": f"{CANARY}6",
            "X-Both": f"Token {CANARY}7${{A}}",
        },
        {"A": f"{CANARY}8"},
    ),
    "variables": (
        f"http://me:${{PASSWORD}}@{HOST}/${{STEP}}/v1?key=${{QUERY}}",
        {"X-Sign": "${SIGN}"},
        {
            "PASSWORD": f"{CANARY}1",
            "STEP": f"{CANARY}2",
            "QUERY": f"{CANARY}3",
            "SIGN": f'{CANARY}/"&',
        },
    ),
    "one-variable": ("${BASE}", {}, {"BASE": f"http://:{CANARY}1@{HOST}/{CANARY}2/v1?c={CANARY}3"}),
}
IN_BODIES = {
    "body": {
        "api_key": f"{CANARY}9",
        "token": f"{CANARY}a",
        "fallbacks": [{"model": "other", "apiKey": f"{CANARY}b"}],
        "credentials": {"openai": [f"{CANARY}c"]},
        "extra_headers": {"X-Anything": f"Bearer {CANARY}d"},
        "api_base": f"http://me:{CANARY}e@127.0.0.1",
    },
    "model_body": {"provider": {"access_token": f"{CANARY}f"}},
}


def echoing(request):
    """A backend that repeats every part of a request, in replies and in errors."""
    seen = " ".join([str(request.url), quote(str(request.url)), *request.headers.values()])
    seen += " ".join(re.findall(f"{CANARY}\\w*", request.content.decode()))
    stops = json.loads(request.content).get("stop") or []
    if status := {"REFUSE": 400, "BREAK": 500}.get("".join(stops)):
        return httpx.Response(status, json={"error": {"message": f"stop: {seen}"}})
    body = b"".join(Service()(request).stream)
    return httpx.Response(200, content=body.replace(b'"m"', json.dumps(seen).encode()))


def assert_no_trace(*outputs):
    files = [p for p in Path().rglob("*") if p.is_file() and "providers" not in p.parts]
    texts = {str(path): path.read_text("utf-8") for path in files} | dict(enumerate(outputs))
    logins = [base64.b64encode(f"{user}:{CANARY}1".encode()).decode() for user in ("", "me")]
    traces = [CANARY.lower(), *map(str.lower, logins)]
    assert [name for name, text in texts.items() if any(t in text.lower() for t in traces)] == []


@pytest.mark.parametrize(
    ("position", "given"),
    [
        ("literal", "as flags"),
        ("literal", "in a file"),
        ("variables", "as flags"),
        ("one-variable", "in a file"),
    ],
)
def test_no_output_holds_a_key_from_any_position(position, given, serve, monkeypatch):
    server, (url, headers, variables) = serve(echoing), POSITIONS[position]
    port = server.url.rpartition(":")[2]
    for name, value in (variables | {"MY_KEY": f"{CANARY}0"}).items():
        monkeypatch.setenv(name, value.replace("PORT", port))
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "summary.md")
    write("suites/mine.yaml", SUITE)
    fields = {"url": url.replace("PORT", port), "protocol": "openai-chat", "model": "m"}
    if given == "as flags":
        backend = [f"--{name}={value}" for name, value in fields.items()]
        backend += [f"--header={name}: {value}" for name, value in headers.items()]
        backend += ["--key-env=MY_KEY", "--as=mine"]
    else:
        fields |= {"headers": headers, "key_env": "MY_KEY", **IN_BODIES}
        backend = [write("providers/mine.yaml", json.dumps(fields)).stem]
    suite = ["--suite", "suites/mine.yaml"]
    runs = [
        cli("run", *backend, *suite, "--dry-run"),
        cli("run", *backend, *suite, "--record", "--grid", "--out", "live"),
        cli("accept", "live"),
        cli("run", "mine", *suite),
        cli("show", "mine/served", "mine", "--raw"),
        cli("show", "mine/refused", "mine", "--raw"),
        cli("report", "live", "--findings", "findings.md"),
        cli("diff", "live", "reports/latest"),
    ]
    assert [ran.output for ran in runs if ran.code == 2] == []
    assert f"/{CANARY}2/v1/chat/completions?" in str(server.requests[0].url)
    assert "[redacted]" in Path("cassettes/mine/mine.yaml").read_text()
    assert_no_trace(*(ran.output for ran in runs))


TELLS_ALL = """
import json, os, sys
known = [*sys.argv, *(os.getenv(name, "") for name in ("MINE", "OTHER_API_KEY", "HF_TOKEN"))]
known += [open(sys.argv[1]).read(), "sk-" + "7B5e1c9a3f7yranaC"[::-1]]
print(known, file=sys.stderr, flush=True)
if sys.argv[2] == "dies":
    sys.exit(1)
for line in sys.stdin:
    if "REFUSE" not in json.loads(line).get("stop", ()):
        print(json.dumps({"delta": "one END two one REFUSE two one BREAK two", "finish": "stop"}))
    elif sys.argv[2] == "raises":
        print(json.dumps({"error": "\\n".join(known)}))
    elif sys.argv[2] == "chatters":
        print("." * 62, os.environ["MINE"], "." * 900, os.environ["MINE"])
    else:
        sys.exit(1)
    sys.stdout.flush()
"""


@pytest.mark.parametrize(
    ("protocol", "conduct"),
    [("stdio", "raises"), ("stdio", "crashes"), ("stdio", "chatters"), ("openai-chat", "dies")],
)
def test_no_output_holds_a_key_from_an_exception_or_a_log(protocol, conduct, monkeypatch):
    monkeypatch.setenv("MINE", f"{CANARY}1-and-a-long-tail")
    monkeypatch.setenv("OTHER_API_KEY", f"{CANARY}2")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "summary.md")
    write("suites/mine.yaml", SUITE)
    program = write("providers/tells.py", TELLS_ALL)
    launch = {
        "binary": sys.executable,
        "args": ["-IS", str(program), "{dir}/config.yaml", conduct, "--api-key", f"{CANARY}3"],
        "env": {"HF_TOKEN": f"{CANARY}4"},
        "files": {"config.yaml": f"models:\n- {{model: m, api_key: {CANARY}5}}"},
    }
    fields = {"protocol": protocol, "model": "m", "key_env": "MINE", "launch": launch}
    behind = {"upstream": "openai-chat"} if protocol != "stdio" else {}
    write("providers/mine.yaml", json.dumps(fields | behind))
    ran = cli("run", "mine", "--suite=suites/mine.yaml", "--record", "--grid", "--max-requests=9")
    assert "[redacted]" in Path("reports/latest/results.json").read_text()
    assert_no_trace(ran.output)


@pytest.mark.parametrize(
    ("names", "secret"),
    [
        ("token apiKey X-Api-Key aws_secret_access_key PGPASSWORD --hf-token accesstoken", True),
        ("max_tokens stop_token_ids eos_token --tokenizer-mode author x-portkey-provider", False),
    ],
)
def test_one_policy_says_which_names_are_secret(names, secret):
    assert {names_a_secret(name) for name in names.split()} == {secret}


@pytest.mark.parametrize(
    "flags",
    [
        [f"--url=ftp://me:{CANARY}@${{HOST}}/v1"],
        [f"--url=http://me:{CANARY}/x@${{HOST}}/v1"],
        [f"--url=http://:{CANARY}/x@127.0.0.1:9/v1"],
        [f"--url=me:{CANARY}@${{HOST}}"],
        [f"--url=http://${{UNSET}}/{CANARY}?code={CANARY}"],
        ["--url=http://127.0.0.1:9", f"--header=Authorization Bearer me{CANARY}:x"],
        ["--url=http://127.0.0.1:9", f"--header=X-Key: {CANARY}é"],
    ],
)
def test_a_refusal_does_not_repeat_the_key(flags, monkeypatch):
    monkeypatch.setenv("HOST", "127.0.0.1:9")
    ran = cli("run", *flags, "--protocol=mistral", "--model=m", "-k", "never-comes")
    assert ran.code == 2
    assert_no_trace(ran.output)


@pytest.mark.parametrize(
    ("url", "shown"),
    [
        ("https://api.groq.com/openai/v1", None),
        ("https://h/v1beta1/locations/us-central1/compatibility/", None),
        ("${ENDPOINT}/openai/deployments/{model}?api-version=2024-10-21", None),
        (
            "http://:x@h:1/sk-abc/v1?code=y",
            "http://:${URL_LOGIN}@h:1/${URL_PATH}/v1?code=${URL_CODE}",
        ),
        ("http://h/0123abcd/9f8e7d6c", "http://h/${URL_PATH}/${URL_PATH_2}"),
    ],
)
def test_a_url_is_shown_as_written_but_for_what_may_be_secret(url, shown):
    assert url_template(url).shown == (shown or url)


def test_a_header_keeps_its_variables_and_its_scheme():
    assert header_template("cookie", "a=${A}; id=x") == ("a=${A}; id=${COOKIE}", ["x"])
    assert header_template("authorization", "Bearer ${A}") == ("Bearer ${A}", [])


@pytest.fixture
def aws(monkeypatch):
    """Made-up credentials, and nowhere else for botocore to look."""
    for name in ("AWS_PROFILE", "AWS_DEFAULT_PROFILE", "AWS_WEB_IDENTITY_TOKEN_FILE"):
        monkeypatch.delenv(name, raising=False)
    made_up = Credentials(f"AKIA{CANARY}", f"secret{CANARY}", f"token{CANARY}")
    variables = {
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_CONFIG_FILE": "none",
        "AWS_SHARED_CREDENTIALS_FILE": "none",
        "AWS_REGION": "eu-west-3",
        "AWS_ACCESS_KEY_ID": made_up.access_key,
        "AWS_SECRET_ACCESS_KEY": made_up.secret_key,
        "AWS_SESSION_TOKEN": made_up.token,
    }
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    return made_up


def run_signed(server):
    fields = {"protocol": "bedrock", "url": server.url, "model": "a.b-v1:0", "auth": "sigv4"}
    write("providers/signed.yaml", json.dumps(fields))
    return cli("run", "signed", "--record", "-k", "never-comes")


def test_the_signature_fits_the_request_as_it_arrives(aws, serve):
    server = serve(Service())
    ran = run_signed(server)
    assert (ran.code, {cell["verdict"] for cell in latest()["cells"]}) == (0, {"pass"})
    for request in server.requests:
        scope, names, signature = request.headers["authorization"].split(", ")
        signed = {name: request.headers[name] for name in names.partition("=")[2].split(";")}
        arrived = AWSRequest("POST", str(request.url), signed, request.content)
        arrived.context["timestamp"] = signed["x-amz-date"]
        auth = SigV4Auth(aws, "bedrock", "eu-west-3")
        wanted = auth.signature(
            auth.string_to_sign(arrived, auth.canonical_request(arrived)), arrived
        )
        assert scope.endswith("/eu-west-3/bedrock/aws4_request")
        assert (signature, signed["x-amz-security-token"]) == (f"Signature={wanted}", aws.token)
    assert_no_trace(ran.output)


def test_rejected_aws_credentials_are_named_and_not_repeated(aws, serve):
    def reject(request):
        message = f"The security token is expired: {dict(request.headers)}"
        return httpx.Response(403, json={"message": f"arn:aws:iam::123456789012:user/me {message}"})

    ran = run_signed(serve(reject))
    assert (ran.code, "AWS credentials were rejected" in ran.words) == (2, True)
    assert "123456789012" not in ran.output
    assert_no_trace(ran.output)


def test_signing_without_botocore_names_the_extra(aws, serve, monkeypatch):
    monkeypatch.setitem(sys.modules, "botocore.auth", None)
    ran = run_signed(serve(Service()))
    assert (ran.code, "stopcheck[aws]" in ran.words) == (2, True)
