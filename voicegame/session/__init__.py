"""The loop that joins input, dialogue, storage and output, and all that sets it up."""
