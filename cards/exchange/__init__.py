"""Import and export of the catalogue as JSON, CSV and XLSX. docs/card-files.md gives the layouts."""
