"""What a captain and a crew do about foul weather and shallow water."""
