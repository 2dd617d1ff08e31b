"""mistral.rs, in this process. Usage: python mistral_rs.py MODEL_FOLDER"""

import sys

from json_lines import serve
from mistralrs import ChatCompletionRequest, ModelDType, Runner, Which

runner = Runner(Which.Plain(sys.argv[1], dtype=ModelDType.F32), token_source="none")


def answer(request, write):
    stop = request.get("stop")
    reply = runner.send_chat_completion_request(
        ChatCompletionRequest(
            model="default",
            messages=request["messages"],
            max_tokens=request["max_tokens"],
            stop_seqs=[stop] if isinstance(stop, str) else stop,
            stream=request["stream"],
            temperature=0,
        )
    )
    if not request["stream"]:
        write(reply.choices[0].message.content)
        return reply.choices[0].finish_reason
    finish = None
    for chunk in reply:
        write(chunk.choices[0].delta.content)
        finish = chunk.choices[0].finish_reason or finish
    return finish


serve(answer)
