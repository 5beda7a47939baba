"""The Expert: it forecasts how a hole will end after each possible move."""
