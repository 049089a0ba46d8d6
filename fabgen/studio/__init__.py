"""The local web page. The browser holds the project, and sends it whole with each request."""
