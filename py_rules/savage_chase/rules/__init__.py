"""The rules. Intents go in, and events or a refusal come out."""
