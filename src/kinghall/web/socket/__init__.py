"""A page's WebSocket. See docs/developers/socket.md."""
