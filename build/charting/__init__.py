"""The computations behind assets/charts."""
