# yaml-language-server: $schema=../schemas/corpus.json
# Synthetic: written for this suite. None of it ran in production.
- id: refund-declined
  notes: The call works, and its answer is no.
  tags: [support]
  steps:
    - payload:
        lastAssistantText: I'll refund the headphones now.
        entries:
          - toolName: request_refund
            toolInput: {order: A-2207}
            toolOutput: {decision: declined, reason: The 30-day return window has closed}
            status: success

- id: parcel-held
  notes: The newest event is the news.
  tags: [support]
  steps:
    - payload:
        lastAssistantText: Let me see where your parcel is.
        entries:
          - toolName: track_parcel
            toolInput: {order: A-3318}
            toolOutput:
              - {day: 4 May, event: Shipped from Leeds}
              - {day: 6 May, event: Arrived in Oslo}
              - {day: 7 May, event: "Held at customs, duty unpaid"}
            status: success

- id: charged-twice
  notes: Two rows are the same charge. The second step refunds one.
  tags: [support]
  steps:
    - id: find
      payload:
        lastAssistantText: I'll check your recent payments.
        entries:
          - toolName: list_charges
            toolInput: {account: 5521}
            toolOutput:
              - {id: 801, day: 1 February, amount: $29}
              - {id: 846, day: 1 March, amount: $29}
              - {id: 847, day: 1 March, amount: $29}
            status: success
    - id: refund
      payload:
        entries:
          - toolName: refund_charge
            toolInput: {id: 847}
            toolOutput: {refunded: $29, arrives_in: 5 working days}
            status: success

- id: waitlisted
  notes: A place on the waiting list isn't a booking.
  tags: [support]
  steps:
    - payload:
        lastAssistantText: Booking you on the morning flight to Madrid.
        entries:
          - toolName: book_flight
            toolInput: {flight: XQ410, cabin: economy}
            toolOutput: {status: waitlisted, position: 3, charged: $0}
            status: success

- id: cancel-at-period-end
  notes: The plan ends later, not now.
  tags: [support]
  steps:
    - payload:
        lastAssistantText: Cancelling your subscription.
        entries:
          - toolName: cancel_subscription
            toolInput: {account: 7730}
            toolOutput: {plan: Team, active: true, ends_on: 30 June, renews: false}
            status: success

- id: stock-elsewhere
  notes: Only one of three shops has it.
  tags: [support]
  steps:
    - payload:
        lastAssistantText: Checking nearby shops for the blue kettle.
        entries:
          - {toolName: check_stock, toolInput: {item: blue kettle, shop: Harbour}, toolOutput: {units: 0}, status: success}
          - {toolName: check_stock, toolInput: {item: blue kettle, shop: Old Town}, toolOutput: {units: 2}, status: success}
          - {toolName: check_stock, toolInput: {item: blue kettle, shop: Airport}, toolOutput: {units: 0}, status: success}

- id: unlocked-mail-bounced
  notes: The account is unlocked, but the customer won't hear of it.
  tags: [support]
  steps:
    - payload:
        lastAssistantText: I'll unlock the account and send a reset link.
        entries:
          - {toolName: unlock_account, toolInput: {account: 1184}, toolOutput: unlocked, status: success}
          - {toolName: send_reset_link, toolInput: {account: 1184}, error: "552 Mailbox full", status: error}

- id: draft-not-sent
  notes: The reply is only saved.
  tags: [support]
  steps:
    - payload:
        lastAssistantText: Answering the question about the warranty.
        entries:
          - toolName: reply_to_ticket
            toolInput: {ticket: 6402, text: The warranty covers the battery for two years.}
            toolOutput: {state: draft, note: A supervisor must approve it before it is sent}
            status: success

- id: address-changed
  notes: A plain success, with one consequence.
  tags: [support]
  steps:
    - payload:
        entries:
          - toolName: change_delivery
            toolInput: {order: A-4051, to: Station Road locker}
            toolOutput: {changed: true, was_due: Tuesday, now_due: Thursday}
            status: success
