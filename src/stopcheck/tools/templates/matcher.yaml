# yaml-language-server: $schema=../schemas/provider.json
# Measure it: stopcheck run my-matcher --live
about: Your own stop matcher, with no model.
protocol: stdio
scripted: true  # each request has the tokens that the model would write
model: scripted
launch:
  binary: python3  # or your own program, in any language
  args: [my_matcher.py]
