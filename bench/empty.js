// Imported by the cold-start benchmark, to show what Node itself charges for an import.
