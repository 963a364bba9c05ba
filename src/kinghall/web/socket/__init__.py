"""A page's WebSocket. See docs/socket.md."""
