"""What is right: cases, the reference rule, findings and questions."""
