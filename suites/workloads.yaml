# yaml-language-server: $schema=../schemas/suite.json
# A language model wrote these texts for stopcheck. Each is split as Tekken splits it.
about: Ordinary replies with the stops that such work uses. Engines are ranked by these.
cases:
  - id: agent-search
    about: An agent's step ends at its stop.
    emits: ["Th", "ought", ":", " I", " need", " the", " population", " of", " Lyon", ".\n", "Action", ":", " search", "\n", "Action", " Input", ":", " Lyon", " population", "\n", "Observ", "ation", ":", " About", " ", "5", "2", "0", ",", "0", "0", "0"]
    stop: ["\nObservation:"]
    tags: [workload]

  - id: agent-calculator
    about: An agent's step ends at its stop.
    emits: ["Th", "ought", ":", " I", " should", " multiply", ".\n", "Action", ":", " calculator", "\n", "Action", " Input", ":", " ", "1", "2", " *", " ", "3", "4", "\n", "Observ", "ation", ":", " ", "4", "0", "8"]
    stop: ["\nObservation:"]
    tags: [workload]

  - id: agent-quoted-input
    about: An agent's step ends at its stop.
    emits: ["Action", ":", " lookup", "\n", "Action", " Input", ":", " \"", "ref", "und", " policy", "\"\n", "Observ", "ation", ":", " Ref", "und", "s", " take", " a", " week", "."]
    stop: ["\nObservation:"]
    tags: [workload]

  - id: agent-json-input
    about: An agent's step ends at its stop.
    emits: ["Action", ":", " weather", "\n", "Action", " Input", ":", " {\"", "city", "\":", " \"", "Os", "lo", "\"}\n", "Observ", "ation", ":", " Light", " snow"]
    stop: ["\nObservation:"]
    tags: [workload]

  - id: agent-bracketed
    about: An agent's step ends at its stop.
    emits: ["Th", "ought", ":", " Find", " the", " director", " first", ".\n", "Action", ":", " Search", "[", "Vert", "igo", " (", "film", ")]\n", "Observ", "ation", ":", " Vert", "igo", " is", " a", " film"]
    stop: ["\nObservation:", "\n\tObservation:"]
    tags: [workload]

  - id: agent-blank-line
    about: An agent's step ends at its stop.
    emits: ["Action", ":", " read", "_file", "\n", "Action", " Input", ":", " notes", ".txt", "\n\n", "Observ", "ation", ":", " The", " file", " is", " empty", "."]
    stop: ["\nObservation:", "\n\tObservation:"]
    tags: [workload]

  - id: agent-final-answer
    about: An agent's step comes to its own end.
    emits: ["Th", "ought", ":", " I", " now", " know", " the", " final", " answer", ".\n", "Final", " Answer", ":", " The", " train", " leaves", " at", " noon", "."]
    stop: ["\nObservation:"]
    tags: [workload]

  - id: agent-final-list
    about: An agent's step comes to its own end.
    emits: ["Final", " Answer", ":", " Pack", " these", ":\n", "-", " a", " coat", "\n", "-", " boots", "\n", "-", " an", " umbrella", "\n"]
    stop: ["\nObservation:", "\n\tObservation:"]
    tags: [workload]

  - id: agent-xml-call
    about: An agent's step ends at its stop.
    emits: ["<", "function", "_c", "alls", ">\n", "<", "invoke", " name", "=\"", "clock", "\">\n", "</", "invoke", ">\n", "</", "function", "_c", "alls", ">\n", "The", " time", " is"]
    stop: ["</function_calls>"]
    tags: [workload]

  - id: agent-xml-none
    about: An agent's step comes to its own end.
    emits: ["No", " tool", " is", " needed", " here", ".", " Use", " a", " <", "b", ">", " tag", " for", " bold", " text", ",", " and", " close", " it", " with", " </", "b", ">."]
    stop: ["</function_calls>"]
    tags: [workload]

  - id: agent-search-tag
    about: An agent's step ends at its stop.
    emits: ["I", " am", " not", " sure", " of", " the", " year", ".", " <", "search", ">", "first", " trans", "atl", "antic", " cable", "</", "search", ">", " The", " result"]
    stop: ["</answer>", "</search>"]
    tags: [workload]

  - id: agent-answer-tag
    about: An agent's step ends at its stop.
    emits: ["The", " sources", " agree", " on", " the", " date", ".\n", "<", "answer", ">", "1", "8", "5", "8", "</", "answer", ">\n", "Any", "thing", " else", "?"]
    stop: ["</answer>", "</search>"]
    tags: [workload]

  - id: agent-answer-sentence
    about: An agent's step ends at its stop.
    emits: ["<", "answer", ">", "It", " is", " cheaper", " to", " go", " by", " train", ".</", "answer", ">", " I", " hope", " that", " helps", "."]
    stop: ["</answer>", "</search>"]
    tags: [workload]

  - id: agent-code-step
    about: An agent's step ends at its stop.
    emits: ["Code", ":\n", "```", "py", "\n", "print", "(len", "(rows", "))\n", "```", "<", "end", "_code", ">\n", "Observ", "ation", ":", " ", "4", "2"]
    stop: ["<end_code>", "Observation:", "Calling tools:"]
    tags: [workload]

  - id: agent-code-no-marker
    about: An agent's step ends at its stop.
    emits: ["I", " will", " count", " the", " rows", ".\n", "```", "py", "\n", "print", "(len", "(rows", "))\n", "```\n", "Observ", "ation", ":", " ", "4", "2"]
    stop: ["<end_code>", "Observation:", "Calling tools:"]
    tags: [workload]

  - id: agent-long-thought
    about: An agent's step is cut by the limit.
    emits: ["Th", "ought", ":", " The", " user", " wants", " a", " table", " for", " two", " tonight", ",", " so", " I", " should", " check", " which", " places", " are", " open", ".\n", "Action", ":", " places"]
    stop: ["\nObservation:"]
    max_tokens: 14
    tags: [workload]

  - id: agent-cut-input
    about: An agent's step is cut by the limit.
    emits: ["Th", "ought", ":", " I", " need", " the", " docs", ".\n", "Action", ":", " fetch", "\n", "Action", " Input", ":", " the", " page", " on", " rate", " limits", "\n", "Observ", "ation", ":", " Not", " found"]
    stop: ["\nObservation:"]
    max_tokens: 9
    tags: [workload]

  - id: chat-greeting
    about: A chat turn ends at its stop.
    emits: ["Hello", "!", " How", " can", " I", " help", " you", " today", "?\n", "User", ":", " I", " need", " a", " recipe", "."]
    stop: ["\nUser:"]
    tags: [workload]

  - id: chat-statement
    about: A chat turn ends at its stop.
    emits: ["Your", " order", " has", " shipped", " and", " should", " arrive", " on", " Friday", ".\n", "User", ":", " Thanks", "!"]
    stop: ["\nUser:"]
    tags: [workload]

  - id: chat-no-punctuation
    about: A chat turn ends at its stop.
    emits: ["Sure", ",", " see", " you", " then", "\n", "User", ":", " Great"]
    stop: ["\nUser:"]
    tags: [workload]

  - id: chat-two-paragraphs
    about: A chat turn ends at its stop.
    emits: ["That", " depends", " on", " the", " soil", ".\n\n", "Us", "ually", " once", " a", " week", " is", " enough", ".\n", "User", ":", " And", " in", " winter", "?"]
    stop: ["\nUser:"]
    tags: [workload]

  - id: chat-own-end
    about: A chat turn comes to its own end.
    emits: ["You", "'re", " welcome", ".", " Have", " a", " good", " evening", "!"]
    stop: ["\nUser:"]
    tags: [workload]

  - id: chat-emoji
    about: A chat turn ends at its stop.
    emits: ["Cong", "rat", "ulations", " on", " the", " new", " job", "!", {bytes: "20 f0 9f"}, {bytes: "8e"}, {bytes: "89"}, "\n", "User", ":", " Thank", " you"]
    stop: ["\nUser:"]
    tags: [workload]

  - id: chat-human
    about: A chat turn ends at its stop.
    emits: ["A", " ha", "iku", " has", " three", " lines", ".\n\n", "Human", ":", " Write", " one", " for", " me", "."]
    stop: ["\n\nHuman:"]
    tags: [workload]

  - id: chat-human-list
    about: A chat turn ends at its stop.
    emits: ["Try", " this", ":\n\n", "1", ".", " Rest", "art", " the", " router", ".\n", "2", ".", " Wait", " a", " minute", ".\n\n", "Human", ":", " It", " worked"]
    stop: ["\n\nHuman:"]
    tags: [workload]

  - id: chat-human-end
    about: A chat turn comes to its own end.
    emits: ["Hum", "ans", " have", " ", "4", "6", " chromosomes", ".\n\n", "However", ",", " some", " cells", " have", " ", "2", "3", "."]
    stop: ["\n\nHuman:"]
    tags: [workload]

  - id: chat-speakers
    about: A chat turn ends at its stop.
    emits: ["I", " can", " book", " that", " for", " Monday", ".", " User", ":", " Make", " it", " Tuesday", ".", " Assistant", ":", " Done", "."]
    stop: ["User:", "Assistant:"]
    tags: [workload]

  - id: chat-speakers-newline
    about: A chat turn ends at its stop.
    emits: ["Which", " size", " would", " you", " like", "?\n", "User", ":", " Medium", "\n", "Assistant", ":", " Not", "ed", "."]
    stop: ["User:", "Assistant:"]
    tags: [workload]

  - id: chat-instruction
    about: A chat turn ends at its stop.
    emits: ["Water", " bo", "ils", " at", " ", "1", "0", "0", " °", "C", " at", " sea", " level", ".\n\n", "###", " Instruction", ":\n", "Name", " a", " metal", "."]
    stop: ["### Instruction:", "### Response:"]
    tags: [workload]

  - id: chat-heading
    about: A chat turn ends at its stop.
    emits: ["###", " Summary", "\n", "Sales", " rose", " in", " May", ".\n\n", "###", " Instruction", ":\n", "Short", "en", " it", "."]
    stop: ["### Instruction:", "### Response:"]
    tags: [workload]

  - id: chat-support
    about: A chat turn ends at its stop.
    emits: ["I", "'m", " sorry", " to", " hear", " that", ".", " Could", " you", " send", " a", " photo", "?\n", "Customer", ":", " Sure", ",", " one", " moment", "."]
    stop: ["\nCustomer:", "\nAgent:"]
    tags: [workload]

  - id: chat-support-mention
    about: A chat turn comes to its own end.
    emits: ["I", " have", " opened", " a", " ticket", ".\n", "Customer", " care", " will", " call", " you", " tomorrow", "."]
    stop: ["\nCustomer:", "\nAgent:"]
    tags: [workload]

  - id: chat-role-play
    about: A chat turn ends at its stop.
    emits: ["*", "She", " lowers", " the", " lantern", ".*", " \"", "Who", " goes", " there", "?\"\n", "You", ":", " A", " friend", "."]
    stop: ["\nYou:", "\n\n\n"]
    tags: [workload]

  - id: chat-cut-story
    about: A chat turn is cut by the limit.
    emits: ["Once", " upon", " a", " time", ",", " a", " mill", "er", " lived", " by", " a", " slow", " river", " with", " his", " three", " daughters", " and", " a", " cat", "."]
    stop: ["\nUser:"]
    max_tokens: 12
    tags: [workload]

  - id: chat-cut-steps
    about: A chat turn is cut by the limit.
    emits: ["Here", " is", " a", " plan", ":\n\n", "1", ".", " Save", " a", " little", " each", " month", ".\n", "2", ".", " Pay", " off", " the", " card", ".\n", "3", ".", " Invest", " the", " rest", "."]
    stop: ["\n\nHuman:"]
    max_tokens: 15
    tags: [workload]

  - id: chat-cut-paragraphs
    about: A chat turn is cut by the limit.
    emits: ["Both", " are", " good", " choices", ".\n", "The", " first", " is", " lighter", ".\n", "The", " second", " lasts", " longer", ".\n", "User", ":", " Thanks"]
    stop: ["\nUser:"]
    max_tokens: 5
    tags: [workload]

  - id: code-next-function
    about: A code completion ends at its stop.
    emits: ["   ", " return", " sum", "(x", "s", ")", " /", " len", "(x", "s", ")\n\n\n", "def", " median", "(x", "s", "):\n", "   ", " pass"]
    stop: ["\nclass", "\ndef", "\n#", "\nif"]
    tags: [workload]

  - id: code-next-class
    about: A code completion ends at its stop.
    emits: ["   ", " return", " self", ".name", "\n\n\n", "class", " Dog", "(", "Animal", "):\n", "   ", " pass"]
    stop: ["\nclass", "\ndef", "\n#", "\nif"]
    tags: [workload]

  - id: code-main-guard
    about: A code completion ends at its stop.
    emits: ["   ", " return", " n", " %", " ", "2", " ==", " ", "0", "\n\n", "if", " __", "name", "__", " ==", " \"__", "main", "__\":\n", "   ", " main", "()"]
    stop: ["\nclass", "\ndef", "\n#", "\nif"]
    tags: [workload]

  - id: code-comment
    about: A code completion ends at its stop.
    emits: ["   ", " return", " sorted", "(set", "(items", "))\n\n", "#", " Test", " the", " function", "\n", "print", "(", "unique", "([", "1", "]))"]
    stop: ["\nclass", "\ndef", "\n#", "\nif"]
    tags: [workload]

  - id: code-inner-if
    about: A code completion ends at its stop.
    emits: ["   ", " if", " not", " s", ":\n", "       ", " return", " ", "0", "\n", "   ", " return", " ", "1", " +", " size", "(s", "[", "1", ":", "])\n\n", "def", " test", "():"]
    stop: ["\nclass", "\ndef", "\n#", "\nif"]
    tags: [workload]

  - id: code-own-end
    about: A code completion comes to its own end.
    emits: ["   ", " total", " =", " ", "0", "\n", "   ", " for", " x", " in", " xs", ":\n", "       ", " total", " +=", " x", "\n", "   ", " return", " total", "\n"]
    stop: ["\nclass", "\ndef", "\n#", "\nif"]
    tags: [workload]

  - id: code-line
    about: A code completion ends at its stop.
    emits: ["os", ".path", ".join", "(root", ",", " name", ")\n", "   ", " if", " os", ".path", ".is", "file", "(path", "):"]
    stop: ["\n"]
    tags: [workload]

  - id: code-line-colon
    about: A code completion ends at its stop.
    emits: ["range", "(len", "(grid", ")):\n", "       ", " row", " =", " grid", "[i", "]"]
    stop: ["\n"]
    tags: [workload]

  - id: code-line-semicolon
    about: A code completion ends at its stop.
    emits: ["document", ".get", "Element", "By", "Id", "('", "app", "');\n", "render", "(root", ");"]
    stop: ["\n"]
    tags: [workload]

  - id: code-block
    about: A code completion ends at its stop.
    emits: ["import", " json", "\n", "import", " sys", "\n\n", "def", " main", "():\n", "   ", " pass"]
    stop: ["\n\n"]
    tags: [workload]

  - id: code-block-brace
    about: A code completion ends at its stop.
    emits: [" ", " return", " a", " +", " b", ";\n", "}\n\n", "function", " sub", "(a", ",", " b", ")", " {"]
    stop: ["\n\n"]
    tags: [workload]

  - id: code-sql
    about: A code completion ends at its stop.
    emits: ["SELECT", " name", " FROM", " users", " WHERE", " age", " >", " ", "3", "0", ";\n", "SELECT", " ", "1", ";"]
    stop: [";"]
    tags: [workload]

  - id: code-sql-call
    about: A code completion ends at its stop.
    emits: ["SELECT", " COUNT", "(*)", " FROM", " orders", " WHERE", " id", " IN", " (", "1", ",", " ", "2", ");\n", "--", " done"]
    stop: [";"]
    tags: [workload]

  - id: code-sql-string
    about: A code completion ends at its stop.
    emits: ["SELECT", " id", " FROM", " books", " WHERE", " title", " =", " '", "Emma", "';\n\n", "This", " finds"]
    stop: [";"]
    tags: [workload]

  - id: code-javascript
    about: A code completion ends at its stop.
    emits: [" ", " if", " (!", "user", ")", " {\n", "   ", " return", " null", ";\n", " ", " }\n", " ", " return", " user", ".id", ";\n", "}\n\n", "function", " b", "()", " {"]
    stop: ["\n}", "\nfunction"]
    tags: [workload]

  - id: code-shell-fence
    about: A code completion ends at its stop.
    emits: ["tar", " -", "cz", "f", " backup", ".tar", ".gz", " docs", "/\n", "```\n", "This", " makes", " an", " archive", "."]
    stop: ["```"]
    tags: [workload]

  - id: code-python-fence
    about: A code completion ends at its stop.
    emits: ["print", "(\"", "Hello", ",", " world", "!\")\n", "```\n\n", "Run", " it", " with", " python", "."]
    stop: ["```"]
    tags: [workload]

  - id: code-cut-loop
    about: A code completion is cut by the limit.
    emits: ["   ", " seen", " =", " set", "()\n", "   ", " for", " x", " in", " xs", ":\n", "       ", " if", " x", " in", " seen", ":\n", "           ", " return", " True"]
    stop: ["\nclass", "\ndef", "\n#", "\nif"]
    max_tokens: 11
    tags: [workload]

  - id: code-cut-query
    about: A code completion is cut by the limit.
    emits: ["SELECT", " city", ",", " AV", "G", "(price", ")", " FROM", " homes", " GROUP", " BY", " city", " ORDER", " BY", " ", "2", " DESC", ";"]
    stop: [";"]
    max_tokens: 10
    tags: [workload]

  - id: shot-capital
    about: A few-shot answer ends at its stop.
    emits: [" Canberra", "\n", "Q", ":", " What", " is", " the", " capital", " of", " Peru", "?"]
    stop: ["\nQ:"]
    tags: [workload]

  - id: shot-sentence
    about: A few-shot answer ends at its stop.
    emits: [" Because", " the", " axis", " is", " tilted", ".\n", "Q", ":", " Why", " is", " the", " sea", " sal", "ty", "?"]
    stop: ["\nQ:"]
    tags: [workload]

  - id: shot-blank-line
    about: A few-shot answer ends at its stop.
    emits: [" Yes", ",", " it", " can", ".\n\n", "Q", ":", " Can", " a", " bat", " see", "?\n", "A", ":", " Yes"]
    stop: ["\nQ:"]
    tags: [workload]

  - id: shot-own-end
    about: A few-shot answer comes to its own end.
    emits: [" Rough", "ly", " eight", " minutes", "."]
    stop: ["\nQ:"]
    tags: [workload]

  - id: shot-arithmetic
    about: A few-shot answer ends at its stop.
    emits: [" She", " has", " ", "3", " +", " ", "4", " =", " ", "7", " apples", ".", " The", " answer", " is", " ", "7", ".\n\n", "Question", ":", " Tom", " has"]
    stop: ["Question:", "\n\n"]
    tags: [workload]

  - id: shot-worked
    about: A few-shot answer ends at its stop.
    emits: [" Half", " of", " ", "4", "8", " is", " ", "2", "4", ".\n", "4", "8", " +", " ", "2", "4", " =", " ", "7", "2", "\n", "####", " ", "7", "2", "\n\n", "Question", ":", " A", " bus"]
    stop: ["Question:", "\n\n"]
    tags: [workload]

  - id: shot-same-line
    about: A few-shot answer ends at its stop.
    emits: [" The", " answer", " is", " (", "B", ").", " Question", ":", " Which", " gas"]
    stop: ["Question:", "\n\n"]
    tags: [workload]

  - id: shot-label
    about: A few-shot answer ends at its stop.
    emits: [" positive", "\n", "Review", ":", " The", " soup", " was", " cold", "."]
    stop: ["\n"]
    tags: [workload]

  - id: shot-translation
    about: A few-shot answer ends at its stop.
    emits: [" Where", " is", " the", " station", "?\n", "French", ":", " Merci", " beaucoup", "."]
    stop: ["\n"]
    tags: [workload]

  - id: shot-entities
    about: A few-shot answer ends at its stop.
    emits: [" Ada", " Lov", "el", "ace", ",", " London", ",", " ", "1", "8", "4", "3", "\n", "Text", ":", " Marie"]
    stop: ["\n"]
    tags: [workload]

  - id: shot-separator
    about: A few-shot answer ends at its stop.
    emits: [" A", " stur", "dy", " bottle", " that", " keeps", " tea", " hot", ".\n", "###", "\n", "Product", ":", " lamp"]
    stop: ["###"]
    tags: [workload]

  - id: shot-separator-inline
    about: A few-shot answer ends at its stop.
    emits: [" billing", " ###", " Ticket", ":", " I", " cannot", " log", " in"]
    stop: ["###"]
    tags: [workload]

  - id: shot-rule
    about: A few-shot answer ends at its stop.
    emits: [" The", " meeting", " moved", " to", " Thursday", ".\n", "---\n", "Email", ":", " Dear", " all", ","]
    stop: ["\n---"]
    tags: [workload]

  - id: shot-rule-bullets
    about: A few-shot answer ends at its stop.
    emits: ["Pro", "s", ":\n", "-", " cheap", "\n", "-", " light", "\n", "---\n", "Item", ":", " tent"]
    stop: ["\n---"]
    tags: [workload]

  - id: shot-short-answer
    about: A few-shot answer ends at its stop.
    emits: [" Leonardo", " da", " Vinci", ".\n", "Q", ":", " Who", " wrote", " Emma", "?"]
    stop: [".", "\n"]
    tags: [workload]

  - id: shot-short-number
    about: A few-shot answer ends at its stop.
    emits: [" ", "1", "9", "6", "9", "\n", "Q", ":", " When", " did", " the", " wall", " fall", "?"]
    stop: [".", "\n"]
    tags: [workload]

  - id: shot-cut-reasoning
    about: A few-shot answer is cut by the limit.
    emits: [" Each", " box", " holds", " ", "1", "2", " eggs", ",", " so", " ", "5", " boxes", " hold", " ", "6", "0", " eggs", ".", " The", " answer", " is", " ", "6", "0", ".\n\n", "Question", ":"]
    stop: ["Question:", "\n\n"]
    max_tokens: 16
    tags: [workload]

  - id: shot-cut-label
    about: A few-shot answer is cut by the limit.
    emits: [" neutral", ",", " leaning", " negative", "\n", "Review", ":", " Fine", "."]
    stop: ["\n"]
    max_tokens: 2
    tags: [workload]

  - id: json-object
    about: Fenced JSON ends at its stop.
    emits: ["{\"", "name", "\":", " \"", "A", "da", "\",", " \"", "age", "\":", " ", "3", "6", "}\n", "```\n", "That", " is", " the", " record", "."]
    stop: ["\n```"]
    tags: [workload]

  - id: json-indented
    about: Fenced JSON ends at its stop.
    emits: ["{\n", " ", " \"", "ok", "\":", " true", ",\n", " ", " \"", "items", "\":", " []\n", "}\n", "```\n", "Let", " me", " know", "."]
    stop: ["\n```"]
    tags: [workload]

  - id: json-array
    about: Fenced JSON ends at its stop.
    emits: ["[\"", "red", "\",", " \"", "green", "\",", " \"", "blue", "\"]\n", "```\n\n", "Three", " colours", "."]
    stop: ["\n```"]
    tags: [workload]

  - id: json-nested
    about: Fenced JSON ends at its stop.
    emits: ["{\"", "user", "\":", " {\"", "id", "\":", " ", "7", ",", " \"", "tags", "\":", " [\"", "a", "\",", " \"", "b", "\"]", "}}\n", "```\n"]
    stop: ["\n```"]
    tags: [workload]

  - id: json-backticks
    about: Fenced JSON ends at its stop.
    emits: ["{\"", "h", "int", "\":", " \"", "Run", " `", "make", "`", " first", ".\"", "}\n", "```\n", "Done", "."]
    stop: ["\n```"]
    tags: [workload]

  - id: json-bare-fence
    about: Fenced JSON ends at its stop.
    emits: ["{\"", "sent", "iment", "\":", " \"", "positive", "\",", " \"", "score", "\":", " ", "0", ".", "9", "3", "}\n", "```\n", "The", " review"]
    stop: ["```"]
    tags: [workload]

  - id: json-same-line
    about: Fenced JSON ends at its stop.
    emits: ["{\"", "answer", "\":", " ", "4", "2", "}", "```", " Hope", " that", " helps", "."]
    stop: ["```"]
    tags: [workload]

  - id: json-accents
    about: Fenced JSON ends at its stop.
    emits: ["{\"", "city", "\":", " \"", "São", " Paulo", "\",", " \"", "ca", "f", "é", "\":", " true", "}\n", "```\n", "Done", "."]
    stop: ["```"]
    tags: [workload]

  - id: json-tag
    about: Fenced JSON ends at its stop.
    emits: ["<", "json", ">{", "\"", "valid", "\":", " false", "}</", "json", ">\n", "The", " date", " is", " missing", "."]
    stop: ["</json>"]
    tags: [workload]

  - id: json-tag-lines
    about: Fenced JSON ends at its stop.
    emits: ["<", "json", ">\n", "{\"", "total", "\":", " ", "1", "9", ".", "5", "}\n", "</", "json", ">\n", "That", " includes", " tax", "."]
    stop: ["</json>"]
    tags: [workload]

  - id: json-unfenced
    about: Fenced JSON comes to its own end.
    emits: ["{\"", "status", "\":", " \"", "done", "\"}"]
    stop: ["\n```"]
    tags: [workload]

  - id: json-cut-object
    about: Fenced JSON is cut by the limit.
    emits: ["{\n", " ", " \"", "title", "\":", " \"", "Emma", "\",\n", " ", " \"", "author", "\":", " \"", "Jane", " Austen", "\",\n", " ", " \"", "year", "\":", " ", "1", "8", "1", "5", "\n", "}\n", "```"]
    stop: ["\n```"]
    max_tokens: 13
    tags: [workload]

  - id: language-french
    about: A reply in another language than English ends at its stop.
    emits: ["Bien", " sûr", ",", " le", " musée", " ouvre", " à", " dix", " heures", ".\n", "Util", "isateur", " :", " Merci", " !"]
    stop: ["\nUtilisateur :"]
    tags: [workload]

  - id: language-german
    about: A reply in another language than English ends at its stop.
    emits: ["Die", " Zug", "sp", "itze", " ist", " der", " höchste", " Berg", ".\n", "F", "rage", ":", " Wie", " hoch", " ist", " sie", "?"]
    stop: ["\nFrage:"]
    tags: [workload]

  - id: language-spanish
    about: A reply in another language than English ends at its stop.
    emits: ["¡", "Cl", "aro", "!", " ¿", "Para", " cu", "ánt", "as", " personas", "?\n", "Usuario", ":", " Para", " dos", "."]
    stop: ["\nUsuario:"]
    tags: [workload]

  - id: language-russian
    about: A reply in another language than English ends at its stop.
    emits: ["По", "езд", " отправ", "ляется", " в", " семь", " утра", ".\n", "П", "оль", "зова", "тель", ":", " Спа", "сибо", "!"]
    stop: ["\nПользователь:"]
    tags: [workload]

  - id: language-chinese-turn
    about: A reply in another language than English ends at its stop.
    emits: ["好的", "，", "明", "天", "上午", "九", "点", "见", "。\n", "用", "户", "：", "谢谢你", "。"]
    stop: ["\n用户："]
    tags: [workload]

  - id: language-chinese-sentence
    about: A reply in another language than English ends at its stop.
    emits: ["长", "江", "是", "中国", "最", "长", "的", "河", "流", "。", "它", "流", "经", "上海", "。"]
    stop: ["。"]
    tags: [workload]

  - id: language-chinese-question
    about: A reply in another language than English ends at its stop.
    emits: ["答案", "是", "十二", "。\n\n", "问题", "：", "三", "加", "五", "等", "于", "几", "？"]
    stop: ["问题：", "\n\n"]
    tags: [workload]

  - id: language-japanese-turn
    about: A reply in another language than English ends at its stop.
    emits: ["駅", "は", "右", {bytes: "e5 81"}, {bytes: "b4"}, "に", "あり", "ます", "。\n", "ユ", {bytes: "e3 83 bc e3 82"}, {bytes: "b6"}, "ー", ":", " ", "ありがとう"]
    stop: ["\nユーザー:"]
    tags: [workload]

  - id: language-japanese-quote
    about: A reply in another language than English ends at its stop.
    emits: ["明", "日は", {bytes: "e6 99"}, {bytes: "b4"}, "れ", "る", "でしょう", "」", "と", "彼は", "言った", "。"]
    stop: ["」"]
    tags: [workload]

  - id: language-korean
    about: A reply in another language than English ends at its stop.
    emits: ["네", ",", " 예", "약", "이", " 완", "료", "되었", "습니다", ".\n", "사", "용", "자", ":", " 감사", "합니다"]
    stop: ["\n사용자:"]
    tags: [workload]

  - id: language-arabic
    about: A reply in another language than English ends at its stop.
    emits: ["ت", "فتح", " المكتبة", " في", " الت", "اسعة", ".\n", "الم", "ستخدم", ":", " ش", "كر", "ا"]
    stop: ["\nالمستخدم:"]
    tags: [workload]

  - id: language-hindi
    about: A reply in another language than English ends at its stop.
    emits: ["द", "िल", "्ली", " भारत", " की", " राज", "ध", "ानी", " है", "।", " यह", " बड़ा", " शहर", " है", "।"]
    stop: ["।"]
    tags: [workload]

  - id: language-thai
    about: A reply in another language than English ends at its stop.
    emits: ["ร", "้าน", "เป", "ิด", "เก", "้า", "โ", "ม", "ง", "เช", "้", "าค", "รับ", "\n", "User", ":", " ข", "อบ", "ค", "ุณ"]
    stop: ["\nUser:"]
    tags: [workload]

  - id: language-cut-chinese
    about: A reply in another language than English is cut by the limit.
    emits: ["这", "道", "菜", "需要", {bytes: "e9 b8"}, {bytes: "a1"}, {bytes: "e8 9b"}, {bytes: "8b"}, "、", "番", {bytes: "e8 8c"}, {bytes: "84"}, "和", "一点", {bytes: "e7 b3"}, {bytes: "96"}, "，", "先", "把", {bytes: "e9 b8"}, {bytes: "a1"}, {bytes: "e8 9b"}, {bytes: "8b"}, {bytes: "e7 82"}, {bytes: "92"}, {bytes: "e7 86"}, {bytes: "9f"}, "。"]
    stop: ["\n用户："]
    max_tokens: 10
    tags: [workload]

  - id: language-cut-french
    about: A reply in another language than English is cut by the limit.
    emits: ["Pr", "éch", "auff", "ez", " le", " four", ",", " puis", " mélange", "z", " la", " far", "ine", " et", " le", " be", "urre", "."]
    stop: ["\nUtilisateur :"]
    max_tokens: 9
    tags: [workload]
