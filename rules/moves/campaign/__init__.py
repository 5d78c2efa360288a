"""What happens between fights: time passes, prizes are taken, and a party moves on."""
