"""The procedures of the fifth edition, from SRD 5.1. It has no classes, only figures."""
