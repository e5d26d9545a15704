"""Logs that are held in JSON, YAML, XML, a table or a web page. Nothing here knows a vendor's layout."""
