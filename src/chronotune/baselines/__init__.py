"""RoBERTa and TemporalBART. A trained one's folder holds ordinary weights and a `baseline.json`."""
