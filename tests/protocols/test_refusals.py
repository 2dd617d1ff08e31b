"""Telling errors apart, above all a spent balance from a limit that passes."""

import itertools
import json

import httpx
import pytest
from support import at, cli, latest

from stopcheck.evidence.exchange import Exchange, Request
from stopcheck.server.service import Service

OVER_QUOTA = "You exceeded your current quota, please check your plan and billing details."


def error(message, **fields):
    return {"error": {"message": message, **fields}}


def google(*quotas):
    details = [{"violations": [{"quotaId": quota} for quota in quotas]}, {"retryDelay": "48s"}]
    said = f"{OVER_QUOTA} Please retry in 48.9s." if quotas else OVER_QUOTA
    return error(said, code=429, status="RESOURCE_EXHAUSTED", details=details)


def routed(upstream):
    return error("Provider returned error", code=429, metadata={"raw": json.dumps(upstream)})


SPENT = {
    "openai": error(OVER_QUOTA, type="insufficient_quota", code="insufficient_quota"),
    "openai, by code alone": error("No.", code="credit_balance_exhausted"),
    "openai's spend limit": error("No.", code="project_spend_limit_exceeded"),
    "openai, through a gateway": error(f"RateLimitError: OpenAIException - {OVER_QUOTA}"),
    "anthropic's balance": error("Your credit balance is too low", type="invalid_request_error"),
    "anthropic's limit": error("You have reached your specified API usage limits."),
    "anthropic's billing": {"type": "error", **error("No.", type="billing_error")},
    "cohere's trial": {"id": "1", "message": "A Trial key is limited to 1000 API calls / month."},
    "cohere's month for one model": {
        "message": "You are past the per-month request limit for this model, please wait and "
        "try again later."
    },
    "openrouter": error("This request requires more credits, or fewer max_tokens.", code=402),
    "behind openrouter": routed(error("No.", type="insufficient_quota")),
    "together": error("No.", type="credit_limit"),
    "gemini's day": google("RequestsPerMinutePerProject", "RequestsPerDayPerProject-FreeTier"),
    "hugging face": {"error": "You have depleted your monthly included credits."},
    "bedrock": {"message": "Too many tokens per day, please wait before trying again."},
    "a gateway's budget": error("Budget has been exceeded! Current cost: 11, Max budget: 10"),
    "a model named like a minute": error("Insufficient credits for mistralai/Ministral-3"),
    "flat": {"object": "error", "message": "Insufficient Balance"},
}
PASSING = {
    "openai": error("Limit 3 per min (RPM). Add a payment method.", code="rate_limit_exceeded"),
    "a day that rolls": error("Limit on tokens per day (TPD). Try again in 1.2s.", code=429),
    "anthropic": error("Your rate limit is 50 requests per minute.", type="rate_limit_error"),
    "cohere's trial": {"message": "A Trial key is limited to 20 API calls / minute.", "code": 429},
    "mistral": {"object": "error", "message": "Rate limit exceeded", "type": "rate_limited"},
    "gemini's minute": google("GenerateContentInputTokensPerModelPerMinute"),
    "gemini, with no details": google(),
    "gemini, behind openrouter": routed(google("RequestsPerMinute")),
    "azure": error("Retry after 6 seconds. See aka.ms/oai/quotaincrease for quota.", code="429"),
}


def causes(document, statuses):
    """Its cause under each status, and inside a 200, whole and in a stream."""
    text = json.dumps(document)
    begun = 'data: {"choices": [{"delta": {"content": "a"}}]}\n\n'
    forms = [(status, False, text) for status in (*statuses, 200)]
    forms += [(200, True, f"{begun}{name}data: {text}\n\n") for name in ("", "event: error\n")]
    forms += [(200, True, text), (statuses[0], True, f"data: {text}\n\n")]
    request = Request("", {}, "")
    return {
        Exchange("openai-chat", stream, request, status, {}, body.encode()).trouble.cause
        for status, stream, body in forms
    }


@pytest.mark.parametrize("name", SPENT)
def test_a_spent_balance_is_known_under_any_status(name):
    assert causes(SPENT[name], (400, 401, 403, 429, 500)) == {"spent"}


@pytest.mark.parametrize("name", PASSING)
def test_a_passing_limit_is_not_spent_though_it_speaks_of_quota(name):
    assert causes(PASSING[name], (429,)) == {"quota"}


@pytest.mark.parametrize(
    ("status", "body", "cause"),
    [
        (402, "<html>No.</html>", "spent"),
        (403, '{"Message": "The security token included in the request is expired"}', "key"),
        (403, '{"Message": "Authentication failed: make sure your API Key is valid."}', "key"),
        (400, '{"message": "The provided model identifier is invalid."}', "model"),
        (404, '{"message": "This model version has reached the end of its life."}', "model"),
        (400, json.dumps(error("Unavailable.", code="model_not_available")), "model"),
        (400, json.dumps(error("Unsupported model parameter: 'stop'")), "refused"),
        (400, json.dumps(error("stop: the limit is 4 sequences per request")), "refused"),
        (400, json.dumps(error("The thinking budget is exceeded.")), "refused"),
        (403, json.dumps(error("This API requires a quota project.")), "forbidden"),
        (422, '{"detail": [{"msg": "Too many stops", "input": "credit balance"}]}', "refused"),
    ],
)
def test_other_refusals_keep_their_cause(status, body, cause):
    exchange = Exchange("bedrock", False, Request("", {}, ""), status, {}, body.encode())
    assert exchange.trouble.cause == cause


def run_against(server, protocol):
    return cli("run", *at(server, protocol, scripted=False), "--record", "-k", "never-comes")


@pytest.mark.parametrize(
    ("status", "kind", "headers"),
    [(429, "rate_limited", {"x-ratelimit-limit-req-minute": "0"}), (403, "tier_not_allowed", {})],
)
def test_a_model_outside_the_plan_ends_the_run_at_once(status, kind, headers, serve):
    body = {"object": "error", "message": "No.", "type": kind}
    server = serve(lambda request: httpx.Response(status, headers=headers, json=body))
    ran = run_against(server, "mistral")
    assert (ran.code, len(server.requests)) == (2, 1)
    assert "Your plan does not include the model m." in ran.words


def test_a_limit_that_is_only_used_up_passes():
    headers = {"x-ratelimit-limit-req-minute": "60", "x-ratelimit-remaining-req-minute": "0"}
    exchange = Exchange("mistral", False, Request("", {}, ""), 429, headers, b"Rate limit exceeded")
    assert exchange.trouble.cause == "quota"


def test_a_generation_that_fails_now_and_then_is_tried_again_and_refuses_no_stop(serve):
    failures = itertools.cycle([True, True, False])
    body = {"error_type": "NO_VALID_RESPONSE_GENERATED", "message": "Try updating messages"}

    def respond(request):
        if b"stop_sequences" in request.content and next(failures):
            return httpx.Response(422, json=body)
        return Service()(request)

    ran = run_against(serve(respond), "cohere-v2")
    assert (ran.code, {cell["verdict"] for cell in latest()["cells"]}) == (0, {"pass"})
