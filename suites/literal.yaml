# yaml-language-server: $schema=../schemas/suite.json
about: A stop is literal text. Nothing on its way in may read it as a pattern, or tidy it.
cases:
  - id: other-case
    about: A stop does not match the same word in lower case.
    emits: "The answer: it depends on the weather today"
    stop: ["Answer:"]
    by_rule: {finish: end_of_turn}
    tags: [claim]

  - id: space-before-colon
    about: A stop does not match the same word with a space before its colon.
    emits: "The Answer : it depends on the weather today"
    stop: ["Answer:"]
    by_rule: {finish: end_of_turn}
    tags: [claim]

  - id: exact-among-near-misses
    about: Among its near misses, only the exact spelling fires.
    emits: "answer: no, Answer : no,Answer: yes it is so"
    stop: ["Answer:"]
    by_rule: {text: "answer: no, Answer : no,", finish: stop_sequence}
    tags: [claim]

  - id: inside-bold
    about: A stop fires inside Markdown emphasis, and leaves the opening marks behind.
    emits: "Done. **END** and then some more"
    stop: ["END"]
    by_rule: {text: "Done. **", finish: stop_sequence}
    tags: [claim]

  - id: hidden-by-bold
    about: A stop that begins with a newline is missed when Markdown decorates the word.
    emits: "Done.\n**END** and then some more"
    stop: ["\nEND"]
    by_rule: {finish: end_of_turn}
    tags: [claim]

  - id: alternation
    about: A bar in a stop does not mean "or".
    emits: ["1", " <", " 2", " end", " of", " the", " text"]
    stop: ["<|end|>"]
    by_rule: {text: "1 < 2 end of the text", finish: end_of_turn}
    source: https://github.com/langchain-ai/langchain/issues/13397
    tags: [layer]

  - id: dot
    about: A dot matches only a dot.
    emits: &marks ["f", "(", "x", ")", ".", "*", " and", " more"]
    stop: ["."]
    by_rule: {text: "f(x)", finish: stop_sequence}

  - id: unbalanced-bracket
    about: A stop that would be a broken regular expression works.
    emits: *marks
    stop: [")"]
    by_rule: {text: "f(x", finish: stop_sequence}

  - id: backslash-n
    about: A backslash and an n are two characters, not a newline.
    emits: ["one", "\n", "two", "\\n", "three", " tail"]
    stop: ["\\n"]
    by_rule: {text: "one\ntwo", finish: stop_sequence}

  - id: quotes
    about: The quotes around a stop are part of it.
    emits: ["END", ",", "\"END\"", " of", " it"]
    stop: ["\"END\""]
    by_rule: {text: "END,", finish: stop_sequence}

  - id: comma
    about: A stop with a comma is not split into two stops.
    emits: ["b", " a", ";", "a,b", " and", " more"]
    stop: ["a,b"]
    by_rule: {text: "b a;", finish: stop_sequence}

  - id: html
    about: Angle brackets and ampersands are neither escaped nor unescaped.
    emits: ["<&>", ";", "<&amp;>", " and", " more"]
    stop: ["<&amp;>"]
    by_rule: {text: "<&>;", finish: stop_sequence}

  - id: percent
    about: A stop is not URL-decoded.
    emits: ["a b", ";", "a%20b", " and", " more"]
    stop: ["a%20b"]
    by_rule: {text: "a b;", finish: stop_sequence}

  - id: template-braces
    about: A stop is not rendered as a template.
    emits: ["one", ";", "{{x}}", " and", " more"]
    stop: ["{{x}}"]
    by_rule: {text: "one;", finish: stop_sequence}

  - id: looks-like-json
    about: A stop that reads as a JSON value stays a string.
    emits: ["it", " is", ":", "null", " and", " more"]
    stop: ["null"]
    by_rule: {text: "it is:", finish: stop_sequence}

  - id: nul-character
    about: A stop is not cut short at a NUL character.
    emits: ["a", ",", "a\0b", " tail"]
    stop: ["a\0b"]
    by_rule: {text: "a,", finish: stop_sequence}

  - id: in-the-prompt
    about: A stop that occurs only in the prompt does not fire.
    prompt: "This message mentions END once."
    emits: ["Hello", " there", " my", " friend"]
    stop: ["END"]
    by_rule: {text: "Hello there my friend", finish: end_of_turn}
    source: https://github.com/deepset-ai/haystack/pull/5316

  - id: straddles-the-prompt
    about: The newline that ends the prompt is not the start of a match.
    emits: ["Hello", " there", " my", " friend"]
    stop: ["\nHello"]
    by_rule: {text: "Hello there my friend", finish: end_of_turn}

  - id: picked-other-case
    about: One of the model's own words in the other case does not fire.
    stop: [{pick: other-case}]
    tags: [claim]
