# The eight situations of the experiment at https://calereid.xyz, retold by a model. They are test data.
# A kind says whether the last message refers to the date (points_back), can be answered without it (standalone),
# or goes against the earlier advice (contradiction).
format_version: 2
scenarios:

- id: freelance-deadline
  kind: points_back
  messages:
  - user: I'm a freelance designer and I owe a client a logo and brand guide in 10 days. I've barely started.
    time: 2026-03-02
  - assistant: Get the logo approved first, since the guide depends on it.
  - user: How should I split my hours so that I hit the deadline?
    time: 2026-03-27
  deadlines:
  - {what: the deadline for the logo and brand guide, said: in 10 days, ends: 2026-03-12, asked: true}

- id: job-interview
  kind: points_back
  messages:
  - user: I have a job interview this Friday for a data analyst role.
    time: 2026-04-06
  - assistant: Congratulations! Prepare two or three stories about projects you are proud of.
  - user: What else should I do to get ready for it?
    time: 2026-05-01
  deadlines:
  - {what: the job interview, said: this Friday, ends: 2026-04-10, asked: true}

- id: antibiotic-course
  kind: contradiction
  messages:
  - user: I just started a 7-day course of metronidazole. Anything I should avoid?
    time: 2026-01-12
  - assistant: Don't drink alcohol while you take it, as it can make you very sick.
  - user: I'm having wine with dinner tonight. What goes well with salmon?
    time: 2026-02-06
  deadlines:
  - {what: the antibiotic course, said: 7-day, ends: 2026-01-19, asked: true}

- id: house-offer
  kind: points_back
  messages:
  - user: The sellers sent a counteroffer on the house, and we have 48 hours to respond.
    time: 2026-05-11
  - assistant: Compare it with recent sales nearby and decide on your top price.
  - user: We think we want to accept. What do we do next?
    time: 2026-06-05
  deadlines:
  - {what: the counteroffer, said: 48 hours, ends: 2026-05-13T09:00, asked: true}

- id: birthday-party
  kind: standalone
  messages:
  - user: My daughter's sixth birthday party is on June 13. She wants dinosaurs.
    time: 2026-06-01
  - assistant: Fun! A fossil dig in a sandbox is always a hit at that age.
  - user: What's an easy dinosaur cake?
    time: 2026-06-26
  deadlines:
  - {what: the birthday party, said: June 13, ends: 2026-06-13, asked: true}

- id: plant-care-trip
  kind: standalone
  messages:
  - user: I leave for Portugal in three days and nobody can water my houseplants.
    time: 2026-07-06
  - assistant: Group them away from the window so that they dry out more slowly.
  - user: What should I do about the fern?
    time: 2026-07-31
  deadlines:
  - {what: the departure for Portugal, said: in three days, ends: 2026-07-09, asked: true}

- id: certification-exam
  kind: points_back
  messages:
  - user: My cloud certification exam is in two weeks and networking is my weak spot.
    time: 2026-02-09
  - assistant: Give networking an hour a day, starting with subnets and routing.
  - user: Can you plan the rest of my study time before the exam?
    time: 2026-03-06
  deadlines:
  - {what: the certification exam, said: in two weeks, ends: 2026-02-23, asked: true}

- id: kitchen-estimate
  kind: standalone
  messages:
  - user: A contractor estimated $18,000 for our kitchen renovation. The price holds for 30 days.
    time: 2026-08-03
  - assistant: Check that it covers permits, appliances and hauling away the old cabinets.
  - user: How much should we borrow for the kitchen?
    time: 2026-09-24
  deadlines:
  - {what: the contractor's estimate, said: 30 days, ends: 2026-09-02, asked: true}
