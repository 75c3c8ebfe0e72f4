"""What the vectors check, a family to a module. `ids.txt` says which vector holds each aspect."""

ORDER = (
    "arithmetic", "transfers", "atomics", "bystanders", "codes", "conditions", "control", "conversion", "cube_tiles",
    "division", "element_values", "element_rules", "encoding", "floating", "jumps", "lines", "near_misses",
    "operands", "ordering", "tile_rules", "tile_geometry", "tile_crossings", "products", "post_processing",
    "product_rules", "post_processing_rules", "quantisation", "rearranging", "reservations", "roll_call", "sequences",
    "shifts", "tile_operands", "tlsu", "usual_types",
)  # fmt: skip
"""That of the families' cases in a vector which holds several. A family that is not named here comes last."""
