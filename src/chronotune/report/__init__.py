"""The only renderer of results: tables for the terminal, Markdown, HTML, CSV and LaTeX, and charts."""
