"""The words for stopping and withdrawing."""

TEXTS = {
    "stop": "Stop",
    "stop_heading": "Do you want to stop?",
    "stop_explanation": "You can leave without giving a reason, but you cannot continue later. "
    "We can keep the answers that you have given so far, or delete them.",
    "stop_cancel": "Go back",
    "stop_and_keep": "Stop and keep my answers",
    "stop_and_delete": "Stop and delete my answers",
    "stopped": "You have stopped, and the answers that you gave are kept. Thank you for your time.",
    "withdraw": "Withdraw",
    "withdraw_heading": "Delete your answers?",
    "withdraw_explanation": "All your answers will be deleted. This cannot be undone. We keep "
    "only a record of any payment, and a code that shows that you have taken part.",
    "withdraw_confirm": "Delete my answers",
    "withdraw_by_contact": "To have your answers deleted, please contact the researchers.",
    "withdrawn": "Your answers have been deleted. Thank you for your time.",
}
