"""What the shedding games share: counting ranks, naming cards, planning a hand, and hints."""
