"""Open Hand History, the JSON format that trackers share."""
