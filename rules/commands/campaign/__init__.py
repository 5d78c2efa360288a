"""What lasts between fights: the library, the purse, prizes, notes and exports."""
