# yaml-language-server: $schema=../../schemas/provider.json
title: Portkey's open gateway, to Cohere
about: Portkey's open gateway, before the reference server as Cohere.
family: portkey
protocol: openai-chat
upstream: cohere-v2
url: http://127.0.0.1:8787/v1
model: command-r7b-12-2024
tags: [layer, gateway]
headers:
  x-portkey-provider: cohere
  x-portkey-custom-host: "{upstream}"
launch:
  install: npm install @portkey-ai/gateway @hono/node-server@1.13.8
  package:
    registry: npm
    name: "@portkey-ai/gateway"
    # With a current one, streams from Mistral fail: https://github.com/Portkey-AI/gateway/issues/1389
    also: ["@hono/node-server@1.13.8"]
  binary: gateway
  args: ["--port={port}", --headless]
  # The gateway has no option for its address, and would listen on every interface.
  env:
    NODE_OPTIONS: --require "{dir}/loopback.cjs"
  files:
    loopback.cjs: |
      const { prototype } = require("node:net").Server, { listen } = prototype;
      prototype.listen = function (port, ...rest) {
        return listen.call(this, port, "127.0.0.1", ...rest.filter((arg) => typeof arg === "function"));
      };
newest: 1.15.2
known:
  strict-finishes:
    findings: [wrong-finish]
    when: [upstream-error]
    title: A reply that Cohere or Mistral ends with an error or a timeout has the finish_reason stop
    nearest: endings/tag-start-then-end
    workaround: >-
      Send the header x-portkey-strict-open-ai-compliance: false. Every finish_reason is then the
      provider's own word, such as Cohere's COMPLETE.
    shown_by: portkey-own-reasons
    intended: >-
      src/providers/utils.ts gives only OpenAI's reasons, unless the header
      x-portkey-strict-open-ai-compliance is false
