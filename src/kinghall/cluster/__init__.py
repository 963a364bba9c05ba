"""One hall on many machines. See docs/hosts/cluster.md."""
