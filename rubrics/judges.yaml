# The examples ship with scores recorded from the embedded judge, so it stays the default
# even when TYPESAFE_API_KEY is set. docs/judges.md shows how to add others.
default: local
