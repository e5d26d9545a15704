"""Put every `raise` of a release through the tool."""
