"""Events, results, the table and advice as sentences. No widgets."""
