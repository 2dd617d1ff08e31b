"""Telling errors apart, above all a spent balance from a limit that passes."""

import json

import pytest

from stopcheck.evidence.exchange import Exchange, Request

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
