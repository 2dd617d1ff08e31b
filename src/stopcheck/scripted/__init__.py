"""The scripted model: a tiny Llama that emits whichever tokens its prompt lists."""
