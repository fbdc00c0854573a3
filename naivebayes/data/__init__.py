"""Getting data in: rows and cells, files, words, and the bundled data sets."""
