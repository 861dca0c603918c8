# Model-written scenarios on which the resolver's patterns were developed.
# Topics: work, software, study, sport, community, health, travel, money, law, government and family.
format_version: 2
scenarios:

- id: cfp-and-conference
  kind: several
  messages:
  - user: Talk proposals for the data conference close Feb 13, the conference itself is May 20.
    time: 2026-02-02
  - assistant: Lead with a real problem you solved.
  - user: Finally have an abstract. Anything I should tighten before I submit it?
    time: 2026-02-23
  deadlines:
  - {what: the talk proposal deadline, said: Feb 13, ends: 2026-02-13, asked: true}
  - {what: the conference, said: May 20, ends: 2026-05-20}

- id: ci-trial-and-launch
  kind: several
  messages:
  - user: We launch in three months. Just started a 14-day trial of a hosted CI service to see if it helps
    time: 2025-09-02
  - assistant: Time your slowest pipeline on it.
  - user: what else should I test while it's still free?
    time: 2025-09-25
  deadlines:
  - {what: the launch, said: in three months, ends: 2025-12-02}
  - {what: the CI trial, said: 14-day, ends: 2025-09-16, asked: true}

- id: half-marathon-early-bird
  kind: several
  messages:
  - user: Half marathon is April 18 and the early bird price is good through Sunday.
    time: 2027-01-05
  - assistant: Enter once you're sure of the date.
  - user: Talked my sister into it too. How do we both get the cheaper rate?
    time: 2027-01-19
  deadlines:
  - {what: the half marathon, said: April 18, ends: 2027-04-18}
  - {what: the early bird price, said: Sunday, ends: 2027-01-10, asked: true}

- id: self-review-and-offsite
  kind: several
  messages:
  - user: "Two things on my plate: self-assessment due to HR on Friday, and planning the team offsite for November 19."
    time: 2026-10-05
  - assistant: Do the shorter job first.
  - user: Back to the first one. How honest should I be about a project that flopped?
    time: 2026-10-15
  deadlines:
  - {what: the self-assessment deadline, said: Friday, ends: 2026-10-09, asked: true}
  - {what: the team offsite, said: November 19, ends: 2026-11-19}

- id: viva-and-bursary
  kind: several
  messages:
  - user: My viva's on 12 June. There's also a conference bursary I want, applications shut in ten days.
    time: 2025-03-04
  - assistant: Ask your supervisor for a reference early.
  - user: How much detail should I put in the budget bit of the application?
    time: 2025-03-24
  deadlines:
  - {what: the viva, said: 12 June, ends: 2025-06-12}
  - {what: the bursary application deadline, said: in ten days, ends: 2025-03-14, asked: true}

- id: tender-questions
  kind: several
  messages:
  - user: We're bidding on a cleaning contract. Clarification questions are accepted until June 9, final bids until July 10.
    time: 2026-06-02
  - assistant: Read the specification closely.
  - user: The spec is vague about windows. Can you word a question I can send the buyer?
    time: 2026-06-18
  deadlines:
  - {what: the deadline for clarification questions, said: June 9, ends: 2026-06-09, asked: true}
  - {what: the bid deadline, said: July 10, ends: 2026-07-10}

- id: roster-and-playoffs
  kind: several
  messages:
  - user: I captain a softball team. Rosters lock in a week, playoffs start September 25.
    time: 2027-08-02
  - assistant: Make sure you have enough subs.
  - user: A guy from work turns out to be a great pitcher. How do I add him?
    time: 2027-08-20
  deadlines:
  - {what: the roster lock, said: in a week, ends: 2027-08-09, asked: true}
  - {what: the start of the playoffs, said: September 25, ends: 2027-09-25}

- id: three-release-dates
  kind: several
  messages:
  - user: "For v4: translators take new strings until Nov 7, code freeze is Dec 1, and we ship Dec 16."
    time: 2025-11-03
  - assistant: Finish the UI text first.
  - user: I reworded two dialogs. What's the best way to get them into the translation batch?
    time: 2025-11-18
  deadlines:
  - {what: the cutoff for translation strings, said: Nov 7, ends: 2025-11-07, asked: true}
  - {what: the code freeze, said: Dec 1, ends: 2025-12-01}
  - {what: the release, said: Dec 16, ends: 2025-12-16}

- id: agm-nominations
  kind: several
  messages:
  - user: Our rowing club AGM is in six weeks and committee nominations have to be in by the 17th.
    time: 2026-04-07
  - assistant: Think about which role would suit you.
  - user: I've decided to put my name down for treasurer. What should I write on the form?
    time: 2026-04-28
  deadlines:
  - {what: the AGM, said: in six weeks, ends: 2026-05-19}
  - {what: the nomination deadline, said: the 17th, ends: 2026-04-17, asked: true}

- id: phone-screen-and-onsite
  kind: several
  messages:
  - user: Phone screen with a bank tomorrow, and an onsite at a robotics startup on February 5.
    time: 2026-01-12
  - assistant: Prepare a short story about your last project.
  - user: What do I wear to the startup one?
    time: 2026-01-26
  deadlines:
  - {what: the phone screen, said: tomorrow, ends: 2026-01-13}
  - {what: the onsite interview, said: February 5, ends: 2026-02-05, asked: true}

- id: cert-and-domain
  kind: several
  messages:
  - user: our TLS cert expires in 5 days and the domain is up for renewal on August 14
    time: 2025-05-06
  - assistant: Sort out the certificate first.
  - user: thinking of switching registrars before it renews, how long does a transfer take?
    time: 2025-06-03
  deadlines:
  - {what: the TLS certificate, said: in 5 days, ends: 2025-05-11}
  - {what: the domain renewal, said: August 14, ends: 2025-08-14, asked: true}

- id: problem-set-and-midterm
  kind: several
  messages:
  - user: Econ problem set is due Thursday and then the midterm's in four weeks.
    time: 2027-02-02
  - assistant: The problem set is good practice.
  - user: Can you make me a revision plan for the exam?
    time: 2027-02-16
  deadlines:
  - {what: the problem set deadline, said: Thursday, ends: 2027-02-04}
  - {what: the midterm, said: in four weeks, ends: 2027-03-02, asked: true}

- id: friendly-and-cup
  kind: several
  messages:
  - user: My under-12s have a friendly on Saturday and the cup tie on 8 November.
    time: 2025-10-07
  - assistant: Use the friendly to try new positions.
  - user: Should we practise penalties in case the big one ends level?
    time: 2025-10-22
  deadlines:
  - {what: the friendly, said: Saturday, ends: 2025-10-11}
  - {what: the cup tie, said: 8 November, ends: 2025-11-08, asked: true}

- id: trade-show-and-samples
  kind: several
  messages:
  - user: We exhibit at the packaging expo on April 22. Before that I've got a supplier visiting in three days.
    time: 2026-03-03
  - assistant: Have your questions for the supplier written down.
  - user: What's a cheap way to draw people to our booth?
    time: 2026-03-25
  deadlines:
  - {what: the packaging expo, said: April 22, ends: 2026-04-22, asked: true}
  - {what: the supplier visit, said: in three days, ends: 2026-03-06}

- id: litter-pick-and-grant
  kind: several
  messages:
  - user: Residents' group has a litter pick on May 8, and our playground grant application goes in by June 30.
    time: 2027-05-04
  - assistant: Photos of volunteers could help the application.
  - user: How do I show the funder there's local support?
    time: 2027-05-27
  deadlines:
  - {what: the litter pick, said: May 8, ends: 2027-05-08}
  - {what: the grant application deadline, said: June 30, ends: 2027-06-30, asked: true}

- id: two-coupons-cloud
  kind: several
  messages:
  - user: Got $300 of cloud credit that lasts 90 days, plus a GPU voucher that's only valid 7 days.
    time: 2026-08-04
  - assistant: Run the GPU jobs first.
  - user: Would a managed Postgres be a sensible use of the $300?
    time: 2026-09-01
  deadlines:
  - {what: the cloud credit, said: 90 days, ends: 2026-11-02, asked: true}
  - {what: the GPU voucher, said: 7 days, ends: 2026-08-11}

- id: handover-and-new-job
  kind: several
  messages:
  - user: Last day at my current job is July 18, and I start the new one September 1.
    time: 2025-07-08
  - assistant: Write good handover notes.
  - user: What should I ask my new manager in our first one-to-one?
    time: 2025-08-11
  deadlines:
  - {what: the last day at the current job, said: July 18, ends: 2025-07-18}
  - {what: the start of the new job, said: September 1, ends: 2025-09-01, asked: true}

- id: belt-grading-and-seminar
  kind: several
  messages:
  - user: "Judo is busy: guest seminar the day after tomorrow, brown belt grading December 12."
    time: 2026-11-02
  - assistant: Ask the guest coach about your weakest throw.
  - user: How hard should I train in the last few sessions before I grade?
    time: 2026-11-20
  deadlines:
  - {what: the guest seminar, said: the day after tomorrow, ends: 2026-11-04}
  - {what: the belt grading, said: December 12, ends: 2026-12-12, asked: true}

- id: board-deck
  kind: rescheduled
  messages:
  - user: I'm presenting our numbers to the board on March 10.
    time: 2026-03-02
  - assistant: Keep it to a few slides.
  - user: Chair's travelling so it got bumped to the 31st.
    time: 2026-03-05
  - assistant: More time to polish.
  - user: Should I open with revenue or cash?
    time: 2026-03-19
  deadlines:
  - {what: the board presentation, said: March 10, ends: 2026-03-10, dropped: true}
  - {what: the board presentation, said: the 31st, ends: 2026-03-31, asked: true}

- id: db-cutover
  kind: rescheduled
  messages:
  - user: We cut over to the new database on Saturday.
    time: 2025-06-02
  - assistant: Rehearse the rollback.
  - user: Load test was a disaster. We're now aiming for July 12.
    time: 2025-06-05
  - assistant: Better to find out early.
  - user: What belongs in the runbook for the night?
    time: 2025-06-24
  deadlines:
  - {what: the database cutover, said: Saturday, ends: 2025-06-07, dropped: true}
  - {what: the database cutover, said: July 12, ends: 2025-07-12, asked: true}

- id: thesis-draft-grace
  kind: rescheduled
  messages:
  - user: Supervisor wants my methods chapter in a week.
    time: 2027-04-06
  - assistant: Start from your lab notes.
  - user: She's off sick and said not to bother sending anything before May 10, so that's the deadline now
    time: 2027-04-09
  - assistant: Use the time for the figures.
  - user: past or present tense for methods?
    time: 2027-04-26
  deadlines:
  - {what: the methods chapter deadline, said: in a week, ends: 2027-04-13, dropped: true}
  - {what: the methods chapter deadline, said: May 10, ends: 2027-05-10, asked: true}

- id: waterlogged-derby
  kind: rescheduled
  messages:
  - user: We play our local rivals on Sunday.
    time: 2026-01-06
  - assistant: Work on set pieces.
  - user: Pitch is under water. League's given us 8 February for it.
    time: 2026-01-09
  - assistant: Keep the squad ticking over.
  - user: They have a really quick winger. How do we deal with him?
    time: 2026-01-27
  deadlines:
  - {what: the match against the local rivals, said: Sunday, ends: 2026-01-11, dropped: true}
  - {what: the match against the local rivals, said: 8 February, ends: 2026-02-08, asked: true}

- id: cafe-opening
  kind: rescheduled
  messages:
  - user: My café opens September 20!
    time: 2025-09-08
  - assistant: Do a trial run with friends.
  - user: Well, so much for that. Espresso machine is stuck at the depot, we'll open in five weeks.
    time: 2025-09-15
  - assistant: Tell your followers soon.
  - user: Ideas for an opening day promotion?
    time: 2025-10-06
  deadlines:
  - {what: the café opening, said: September 20, ends: 2025-09-20, dropped: true}
  - {what: the café opening, said: in five weeks, ends: 2025-10-20, asked: true}

- id: repair-cafe-hall
  kind: rescheduled
  messages:
  - user: I'm organising a repair workshop at the community hall on Oct 16.
    time: 2027-10-04
  - assistant: Line up your volunteers.
  - user: Hall was double booked, they've offered Nov 13 and I took it.
    time: 2027-10-07
  - assistant: Update the posters.
  - user: Two electricians have signed up to help.
    time: 2027-10-12
  - assistant: That's a good start.
  - user: How should I run the queue on the day?
    time: 2027-10-29
  deadlines:
  - {what: the repair workshop, said: Oct 16, ends: 2027-10-16, dropped: true}
  - {what: the repair workshop, said: Nov 13, ends: 2027-11-13, asked: true}

- id: cloud-exam-rebooked
  kind: rescheduled
  messages:
  - user: Sitting my cloud architect exam in four days and I'm failing the mocks.
    time: 2026-07-06
  - assistant: Focus on your weakest domain.
  - user: Chickened out and rebooked for August 14.
    time: 2026-07-08
  - assistant: Sensible if you aren't ready.
  - user: Scoring 74% now. What should I focus on in the time left?
    time: 2026-07-29
  deadlines:
  - {what: the cloud architect exam, said: in four days, ends: 2026-07-10, dropped: true}
  - {what: the cloud architect exam, said: August 14, ends: 2026-08-14, asked: true}

- id: client-demo-earlier
  kind: rescheduled
  messages:
  - user: Demo for the logistics client is June 9.
    time: 2026-05-04
  - assistant: Script the main flow.
  - user: Their CTO is in town so they want it on the 13th instead. I said yes.
    time: 2026-05-07
  - assistant: Cut it to what already works.
  - user: Live demo or a recording, which is safer?
    time: 2026-05-22
  deadlines:
  - {what: the client demo, said: June 9, ends: 2026-06-09, dropped: true}
  - {what: the client demo, said: the 13th, ends: 2026-05-13, asked: true}

- id: api-sunset
  kind: rescheduled
  messages:
  - user: The vendor is switching off their v1 API on April 30.
    time: 2025-02-03
  - assistant: List the endpoints you call.
  - user: "New email from them: because of a security hole the shutdown has been pulled in to February 28."
    time: 2025-02-10
  - assistant: That makes it urgent.
  - user: Can I leave the nightly export on v1 a bit longer?
    time: 2025-03-12
  deadlines:
  - {what: the v1 API shutdown, said: April 30, ends: 2025-04-30, dropped: true}
  - {what: the v1 API shutdown, said: February 28, ends: 2025-02-28, asked: true}

- id: swim-gala-swap
  kind: rescheduled
  messages:
  - user: Club swimming gala is on 17 April, I'm doing the 200 free.
    time: 2027-03-01
  - assistant: Practise your pacing.
  - user: Pool's closing for repairs so they're squeezing it in on 13 March.
    time: 2027-03-04
  - assistant: Start easing off soon.
  - user: What should I eat the morning of the race?
    time: 2027-03-24
  deadlines:
  - {what: the swimming gala, said: 17 April, ends: 2027-04-17, dropped: true}
  - {what: the swimming gala, said: 13 March, ends: 2027-03-13, asked: true}

- id: coding-take-home
  kind: rescheduled
  messages:
  - user: Got a take-home coding task, due Thursday.
    time: 2026-09-08
  - assistant: Keep the scope small.
  - user: Asked the recruiter for more time and she said Monday is fine.
    time: 2026-09-09
  - assistant: Spend it on tests.
  - user: Should I add a README before I send it over?
    time: 2026-09-23
  deadlines:
  - {what: the take-home task deadline, said: Thursday, ends: 2026-09-10, dropped: true}
  - {what: the take-home task deadline, said: Monday, ends: 2026-09-14, asked: true}

- id: stocktake-wrong-date
  kind: rescheduled
  messages:
  - user: I'm running the warehouse stocktake on January 16.
    time: 2025-12-01
  - assistant: Label the bays first.
  - user: Scratch that, I was looking at the other site's calendar. Ours is December 12.
    time: 2025-12-02
  - assistant: Then start labelling now.
  - user: Should people count in pairs or alone?
    time: 2025-12-22
  deadlines:
  - {what: the stocktake, said: January 16, ends: 2026-01-16, dropped: true}
  - {what: the stocktake, said: December 12, ends: 2025-12-12, asked: true}

- id: seminar-slot-trade
  kind: rescheduled
  messages:
  - user: My seminar presentation is in six weeks.
    time: 2026-10-06
  - assistant: Pick the reading early.
  - user: Traded slots with a classmate as a favour, so I'm up on Friday.
    time: 2026-10-12
  - assistant: Stick to one argument.
  - user: What's a good discussion question to end on?
    time: 2026-10-27
  deadlines:
  - {what: the seminar presentation, said: in six weeks, ends: 2026-11-17, dropped: true}
  - {what: the seminar presentation, said: Friday, ends: 2026-10-16, asked: true}

- id: podcast-twice-moved
  kind: rescheduled
  messages:
  - user: I'm a guest on a small business podcast, we record June 10.
    time: 2027-06-07
  - assistant: Have two good stories ready.
  - user: Host has lost her voice, we're doing June 17.
    time: 2027-06-09
  - assistant: No harm done.
  - user: And it's moved again. June 22, final answer apparently.
    time: 2027-06-15
  - assistant: Third time lucky.
  - user: Do I need a proper mic for it?
    time: 2027-07-02
  deadlines:
  - {what: the podcast recording, said: June 10, ends: 2027-06-10, dropped: true}
  - {what: the podcast recording, said: June 17, ends: 2027-06-17, dropped: true}
  - {what: the podcast recording, said: June 22, ends: 2027-06-22, asked: true}

- id: investor-pitch-dropped
  kind: cancelled
  messages:
  - user: Pitching an angel investor on February 12.
    time: 2026-02-03
  - assistant: Lead with traction.
  - user: He's passed without even taking the meeting, so that's not happening.
    time: 2026-02-06
  - assistant: That stings. There will be others.
  - user: How do people usually find angels?
    time: 2026-02-24
  deadlines:
  - {what: the investor pitch, said: February 12, ends: 2026-02-12, dropped: true}

- id: hackathon-no-sponsor
  kind: cancelled
  messages:
  - user: Our team's entering a hackathon in ten days.
    time: 2025-04-08
  - assistant: Agree on a stack beforehand.
  - user: The sponsor walked and the organisers pulled the plug.
    time: 2025-04-11
  - assistant: You could build the idea anyway.
  - user: We're doing it as a side project. Flask or FastAPI?
    time: 2025-04-29
  deadlines:
  - {what: the hackathon, said: in ten days, ends: 2025-04-18, dropped: true}

- id: triathlon-withdrawn
  kind: cancelled
  messages:
  - user: First triathlon on June 27!
    time: 2027-06-08
  - assistant: Practise your transitions.
  - user: I've withdrawn, work is just too mad.
    time: 2027-06-16
  - assistant: Fair enough.
  - user: I'd like to keep swimming for fitness. What's a decent 30 minute session?
    time: 2027-07-12
  deadlines:
  - {what: the triathlon, said: June 27, ends: 2027-06-27, dropped: true}

- id: oral-exam-waived
  kind: cancelled
  messages:
  - user: I have a Spanish oral on the 15th.
    time: 2026-05-05
  - assistant: Talk aloud every day.
  - user: Turns out I'm exempt because of my placement score, don't have to sit it at all
    time: 2026-05-08
  - assistant: Nice surprise.
  - user: any good Spanish podcasts for intermediate level?
    time: 2026-05-26
  deadlines:
  - {what: the Spanish oral, said: the 15th, ends: 2026-05-15, dropped: true}

- id: weekly-report-axed
  kind: cancelled
  messages:
  - user: Boss wants a competitor report by Friday.
    time: 2025-10-06
  - assistant: Limit it to three rivals.
  - user: Never mind, she says they don't need it any more.
    time: 2025-10-07
  - assistant: Keep your notes.
  - user: For my own curiosity, how do you estimate a private company's revenue?
    time: 2025-10-21
  deadlines:
  - {what: the competitor report deadline, said: Friday, ends: 2025-10-10, dropped: true}

- id: fun-run-no-marshals
  kind: cancelled
  messages:
  - user: I'm marshalling at the charity fun run on 20 September.
    time: 2026-09-07
  - assistant: Bring a waterproof.
  - user: Not enough sign-ups, they've binned it for this year.
    time: 2026-09-14
  - assistant: What a pity.
  - user: What other volunteering is good for someone who likes being outdoors?
    time: 2026-10-02
  deadlines:
  - {what: the charity fun run, said: 20 September, ends: 2026-09-20, dropped: true}

- id: crm-migration-shelved
  kind: cancelled
  messages:
  - user: We're moving to a new CRM in three weeks.
    time: 2027-01-11
  - assistant: Clean the data first.
  - user: Finance killed the project. We're staying on the old system.
    time: 2027-01-19
  - assistant: The clean-up is still worthwhile.
  - user: What's the easiest way to find duplicate contacts?
    time: 2027-02-15
  deadlines:
  - {what: the CRM migration, said: in three weeks, ends: 2027-02-01, dropped: true}

- id: book-club-folded
  kind: cancelled
  messages:
  - user: I'm leading the library book club on August 19, we're doing Middlemarch.
    time: 2025-08-05
  - assistant: Prepare a few open questions.
  - user: Only one person replied so I told the library to forget it.
    time: 2025-08-12
  - assistant: Sorry, that's deflating.
  - user: Still reading it though. Why does Dorothea marry Casaubon?
    time: 2025-09-03
  deadlines:
  - {what: the book club meeting, said: August 19, ends: 2025-08-19, dropped: true}

- id: tennis-walkover
  kind: cancelled
  messages:
  - user: Ladder match tomorrow against a lefty.
    time: 2026-06-09
  - assistant: Expect the serve to swing the other way.
  - user: He's conceded, so no match. I get the points.
    time: 2026-06-09T18:00
  - assistant: An easy win.
  - user: How do I get more kick on my second serve?
    time: 2026-06-22
  deadlines:
  - {what: the ladder match, said: tomorrow, ends: 2026-06-10, dropped: true}

- id: excel-training-off
  kind: cancelled
  messages:
  - user: I was meant to run a spreadsheet workshop for the sales team on Sept 16 but it's been canned.
    time: 2027-09-07
  - assistant: You could share the material another way.
  - user: Could you explain XLOOKUP in two sentences for our wiki?
    time: 2027-09-28
  deadlines:
  - {what: the spreadsheet workshop, said: Sept 16, ends: 2027-09-16, dropped: true}

- id: job-offer-window
  kind: expired
  messages:
  - user: Got an offer from the agency! They want an answer within five days.
    time: 2026-04-07
  - assistant: Congratulations. Look at the whole package.
  - user: Can you draft a note asking for 5k more before I say yes?
    time: 2026-04-21
  deadlines:
  - {what: the deadline to answer the offer, said: within five days, ends: 2026-04-12, asked: true}

- id: presigned-link
  kind: expired
  messages:
  - user: Client sent a download link for the dataset, says it works for 12 hours.
    time: 2025-07-15T11:00
  - assistant: Grab it soon.
  - user: What's the curl command to pull it straight onto the server?
    time: 2025-07-17T09:30
  deadlines:
  - {what: the download link, said: 12 hours, ends: 2025-07-15T23:00, asked: true}

- id: scholarship-essay
  kind: expired
  messages:
  - user: The engineering scholarship closes January 29.
    time: 2027-01-12
  - assistant: Start with the personal statement.
  - user: Is 650 words too long for my statement? Want to send it off.
    time: 2027-02-11
  deadlines:
  - {what: the scholarship deadline, said: January 29, ends: 2027-01-29, asked: true}

- id: expense-cutoff
  kind: expired
  messages:
  - user: Accounts says Q1 expenses must be filed by the end of the month or they won't be paid.
    time: 2026-03-17
  - assistant: Gather the receipts now.
  - user: Which category do I file a client lunch from February under?
    time: 2026-04-14
  deadlines:
  - {what: the expenses deadline, said: the end of the month, ends: 2026-03-31, asked: true}

- id: match-ban
  kind: expired
  messages:
  - user: Got sent off and the league has banned me for three weeks.
    time: 2025-09-15
  - assistant: You can still train.
  - user: Coach is asking who's available. Do I tell him I'm still suspended?
    time: 2025-10-20
  deadlines:
  - {what: the ban, said: three weeks, ends: 2025-10-06, asked: true}

- id: deploy-freeze
  kind: expired
  messages:
  - user: we're in a deploy freeze until Jan 4
    time: 2026-12-14
  - assistant: A good time for docs and tests.
  - user: got a small fix ready, do I have to sit on it because of the freeze?
    time: 2027-01-13
  deadlines:
  - {what: the deploy freeze, said: Jan 4, ends: 2027-01-04, asked: true}

- id: crowdfunder-hut
  kind: expired
  messages:
  - user: The crowdfunder for our scout hut has 9 days to go and we're at 70%.
    time: 2027-04-06
  - assistant: Post an update with photos.
  - user: Write me a last push post asking people to pledge.
    time: 2027-04-23
  deadlines:
  - {what: the crowdfunder, said: 9 days to go, ends: 2027-04-15, asked: true}

- id: open-book-quiz
  kind: expired
  messages:
  - user: The online marketing quiz is open till midnight tonight.
    time: 2025-11-11
  - assistant: Skim the slides first.
  - user: ok about to start it, what are the 4 Ps again
    time: 2025-11-14
  deadlines:
  - {what: the online quiz, said: tonight, ends: 2025-11-11, asked: true}

- id: networking-breakfast
  kind: expired
  messages:
  - user: Going to a chamber of commerce breakfast on Tuesday next week, never been to one.
    time: 2026-08-06
  - assistant: Have a one-line introduction ready.
  - user: Is it worth printing business cards to take?
    time: 2026-08-24
  deadlines:
  - {what: the chamber of commerce breakfast, said: Tuesday next week, ends: 2026-08-11, asked: true}

- id: climbing-intro-pass
  kind: expired
  messages:
  - user: The climbing gym gave me an intro pass, unlimited sessions for a fortnight.
    time: 2027-02-08
  - assistant: Rest a day between visits.
  - user: Want to go tonight on my pass. Should I try bouldering or ropes?
    time: 2027-03-08
  deadlines:
  - {what: the intro pass, said: a fortnight, ends: 2027-02-22, asked: true}

- id: probation-review
  kind: not_expired
  messages:
  - user: Started a new job today. Probation lasts six months.
    time: 2026-01-05
  - assistant: Agree on goals with your manager.
  - user: How should I prepare for the review at the end of it?
    time: 2026-04-20
  deadlines:
  - {what: the probation, said: six months, ends: 2026-07-05, asked: true}

- id: api-token
  kind: not_expired
  messages:
  - user: Made an access token that's valid for 60 days.
    time: 2025-08-05
  - assistant: Keep it out of the repo.
  - user: How do I pass it to a GitHub Action?
    time: 2025-09-16
  deadlines:
  - {what: the access token, said: 60 days, ends: 2025-10-04, asked: true}

- id: capstone-poster
  kind: not_expired
  messages:
  - user: Capstone poster session is on April 23rd.
    time: 2027-03-02
  - assistant: Let the figures tell the story.
  - user: What font size is readable from two metres?
    time: 2027-04-13
  deadlines:
  - {what: the poster session, said: April 23rd, ends: 2027-04-23, asked: true}

- id: century-ride
  kind: not_expired
  messages:
  - user: Doing my first 100 mile ride in eight weeks.
    time: 2026-05-10
  - assistant: Build up your long ride gradually.
  - user: How much should I eat per hour on the day?
    time: 2026-06-18
  deadlines:
  - {what: the 100 mile ride, said: in eight weeks, ends: 2026-07-05, asked: true}

- id: newsletter-copy
  kind: not_expired
  messages:
  - user: Copy for the parish newsletter is due Friday.
    time: 2025-12-01
  - assistant: Keep the items short.
  - user: Can you give me a headline for my piece on the new bus shelter?
    time: 2025-12-03
  deadlines:
  - {what: the newsletter copy deadline, said: Friday, ends: 2025-12-05, asked: true}

- id: reindex-job
  kind: not_expired
  messages:
  - user: Kicked off the reindex, it'll be running for 20 hours.
    time: 2026-10-13T08:00
  - assistant: Watch the disk space.
  - user: Is it safe to restart the box?
    time: 2026-10-13T16:30
  deadlines:
  - {what: the reindex, said: 20 hours, ends: 2026-10-14T04:00, asked: true}

- id: logo-revisions
  kind: pauses
  messages:
  - user: I need a logo for my bookkeeping business.
    time: 2026-02-02
  - assistant: Collect a few examples you like.
  - user: Designer sent the draft. Revisions are free for the next 7 days.
    time: 2026-02-17
  - assistant: Check it at small sizes.
  - user: My partner likes it.
    time: 2026-02-19
  - assistant: Good sign.
  - user: I want the blue darker. How do I ask for that as a free revision?
    time: 2026-03-06
  deadlines:
  - {what: the free revision period, said: next 7 days, ends: 2026-02-24, asked: true}

- id: referee-course
  kind: pauses
  messages:
  - user: How do I become a basketball referee?
    time: 2025-03-03
  - assistant: Your local association runs courses.
  - user: Signed up, the assessment is on April 12.
    time: 2025-03-24
  - assistant: Learn the signals well.
  - user: Signals are coming along.
    time: 2025-04-02
  - assistant: Keep at it.
  - user: What will the assessor be looking for?
    time: 2025-04-28
  deadlines:
  - {what: the referee assessment, said: April 12, ends: 2025-04-12, asked: true}

- id: paper-rebuttal
  kind: pauses
  messages:
  - user: Submitted my first paper yesterday.
    time: 2027-05-03
  - assistant: Well done.
  - user: Reviews are in. We get one week to post a rebuttal.
    time: 2027-07-06
  - assistant: Answer the main objections first.
  - user: How polite do I need to be to reviewer 2 in our response?
    time: 2027-07-22
  deadlines:
  - {what: the paper submission, said: yesterday, ends: 2027-05-02}
  - {what: the rebuttal period, said: one week, ends: 2027-07-13, asked: true}

- id: beta-signups
  kind: pauses
  messages:
  - user: My app goes public on October 15.
    time: 2026-07-06
  - assistant: Try a beta first.
  - user: Beta signups are open, closing them in two weeks.
    time: 2026-08-03
  - assistant: Ask people what phone they use.
  - user: Write a tweet telling people to sign up for the beta.
    time: 2026-08-26
  deadlines:
  - {what: the public launch, said: October 15, ends: 2026-10-15}
  - {what: the beta signup period, said: in two weeks, ends: 2026-08-17, asked: true}

- id: mentoring-talk
  kind: pauses
  messages:
  - user: I'd like to get better at public speaking.
    time: 2025-09-02
  - assistant: Start with small audiences.
  - user: Volunteered to speak at the youth centre's careers night, it's in a month.
    time: 2025-10-07
  - assistant: Tell your own story.
  - user: Got a rough outline.
    time: 2025-10-16
  - assistant: Good progress.
  - user: How do I keep teenagers from zoning out?
    time: 2025-10-29
  deadlines:
  - {what: the careers night, said: in a month, ends: 2025-11-07, asked: true}

- id: wholesale-order
  kind: pauses
  messages:
  - user: Thinking of selling my candles wholesale.
    time: 2027-08-03
  - assistant: Work out your margins first.
  - user: A shop ordered 200! Delivery by 29 October.
    time: 2027-09-07
  - assistant: Make them in batches.
  - user: 80 done.
    time: 2027-09-24
  - assistant: On track.
  - user: How should I box them for the delivery?
    time: 2027-10-14
  deadlines:
  - {what: the wholesale delivery deadline, said: 29 October, ends: 2027-10-29, asked: true}

- id: first-sprint-demo
  kind: first_message
  messages:
  - user: Sprint review is on Thursday and half the stories aren't done. How do I present that?
    time: 2026-06-09
  deadlines:
  - {what: the sprint review, said: Thursday, ends: 2026-06-11, asked: true}

- id: first-gre
  kind: first_message
  messages:
  - user: Taking the GRE on January 24, how should I split my study time?
    time: 2025-11-18
  deadlines:
  - {what: the GRE, said: January 24, ends: 2026-01-24, asked: true}

- id: first-promoted
  kind: first_message
  messages:
  - user: I got promoted three weeks ago and now manage my old teammates. Tips?
    time: 2027-03-16
  deadlines:
  - {what: the promotion, said: three weeks ago, ends: 2027-02-23}

- id: first-cache-expiry
  kind: first_message
  messages:
  - user: How do I make a Redis key expire after 24 hours?
    time: 2026-09-15

- id: first-five-a-side
  kind: first_message
  messages:
  - user: five-a-side in 3 hours and I haven't eaten, what should I have
    time: 2025-05-13T15:00
  deadlines:
  - {what: the five-a-side game, said: in 3 hours, ends: 2025-05-13T18:00, asked: true}

- id: first-minutes
  kind: first_message
  messages:
  - user: I have to send out the residents' meeting minutes by tomorrow. Is there a simple template?
    time: 2027-11-02
  deadlines:
  - {what: the deadline for the minutes, said: tomorrow, ends: 2027-11-03, asked: true}

- id: sprint-length
  kind: duration
  messages:
  - user: My team works in two-week sprints. Is that typical?
    time: 2026-03-10
  - assistant: Yes, it's the most common length.
  - user: Who's supposed to run the retro?
    time: 2026-04-21

- id: slow-build
  kind: duration
  messages:
  - user: A clean build of our app takes 40 minutes.
    time: 2025-06-10
  - assistant: Caching dependencies should help.
  - user: What's the difference between ccache and sccache?
    time: 2025-06-27

- id: coached-for-years
  kind: duration
  messages:
  - user: I've coached netball for twelve years and my drills feel stale.
    time: 2027-01-19
  - assistant: Try more small-sided games.
  - user: Got a fun one for passing?
    time: 2027-03-02

- id: net-thirty
  kind: duration
  messages:
  - user: Is 30 days a normal payment term for a freelancer to offer?
    time: 2026-11-03
  - assistant: Yes, though many ask for less.
  - user: What else should go on an invoice template?
    time: 2026-12-16

- id: outage-postmortem
  kind: past_event
  messages:
  - user: We had a big outage yesterday, a bad config push.
    time: 2026-01-21
  - assistant: Write down the timeline.
  - user: How do other teams validate config before deploying?
    time: 2026-02-09
  deadlines:
  - {what: the outage, said: yesterday, ends: 2026-01-20}

- id: won-the-league
  kind: past_event
  messages:
  - user: We won the darts league last Friday!
    time: 2025-05-14
  - assistant: Congratulations!
  - user: How can I get more consistent on doubles?
    time: 2025-06-04
  deadlines:
  - {what: the darts league win, said: last Friday, ends: 2025-05-09}

- id: passed-accounting
  kind: past_event
  messages:
  - user: Passed my last accounting exam on July 8.
    time: 2027-07-20
  - assistant: That's a big milestone.
  - user: How should I list the qualification on my CV?
    time: 2027-08-17
  deadlines:
  - {what: the accounting exam, said: July 8, ends: 2027-07-08}

- id: rebase-or-merge
  kind: ordinary
  messages:
  - user: What's the difference between rebase and merge?
    time: 2026-04-14
  - assistant: Rebase rewrites your commits onto a new base, and merge joins two histories.
  - user: And what does cherry-pick do?
    time: 2026-06-02

- id: offside-rule
  kind: ordinary
  messages:
  - user: Can you be offside from a throw-in?
    time: 2025-10-14
  - assistant: No, you can't.
  - user: what about from a goal kick
    time: 2025-10-19

- id: citing-sources
  kind: ordinary
  messages:
  - user: How do I cite a website in APA?
    time: 2027-02-09
  - assistant: Give the author, date, title, site name and URL.
  - user: What if there's no author?
    time: 2027-05-18

- id: wedding-rsvp
  kind: several
  messages:
  - user: My cousin's getting married on July 11, RSVPs by April 24.
    time: 2026-04-07
  - assistant: Check the travel before you reply.
  - user: We can make it! What's a nice line to put on the reply card?
    time: 2026-05-11
  deadlines:
  - {what: the wedding, said: July 11, ends: 2026-07-11}
  - {what: the RSVP deadline, said: April 24, ends: 2026-04-24, asked: true}

- id: fare-hold-lisbon
  kind: several
  messages:
  - user: Flying to Lisbon on October 9, hopefully. The airline's holding the fare for 72 hours.
    time: 2025-08-05T10:00
  - assistant: Confirm your time off first.
  - user: Leave approved. How do I pay for the fare they held?
    time: 2025-08-12T18:00
  deadlines:
  - {what: the flight to Lisbon, said: October 9, ends: 2025-10-09}
  - {what: the fare hold, said: 72 hours, ends: 2025-08-08T10:00, asked: true}

- id: bloods-and-consultant
  kind: several
  messages:
  - user: Fasting blood test on Wednesday, then I see the consultant on 16 March.
    time: 2027-02-01
  - assistant: Drink water as usual.
  - user: Am I allowed black coffee before they take the blood?
    time: 2027-02-15
  deadlines:
  - {what: the blood test, said: Wednesday, ends: 2027-02-03, asked: true}
  - {what: the consultant appointment, said: 16 March, ends: 2027-03-16}

- id: parking-fine-discount
  kind: several
  messages:
  - user: Got a parking ticket today. It's half price if I pay within 14 days, and I have 28 days to challenge it.
    time: 2026-09-08
  - assistant: Decide whether you have grounds.
  - user: Can't be bothered fighting it. How do I pay the lower amount?
    time: 2026-09-29
  deadlines:
  - {what: the half-price period, said: within 14 days, ends: 2026-09-22, asked: true}
  - {what: the time to challenge the ticket, said: 28 days, ends: 2026-10-06}

- id: register-and-vote
  kind: several
  messages:
  - user: The election is November 4 and registration here closes Oct 6. I just moved.
    time: 2025-09-16
  - assistant: You'll need proof of your new address.
  - user: Got a utility bill in my name now. How do I sign up for this election?
    time: 2025-10-17
  deadlines:
  - {what: the election, said: November 4, ends: 2025-11-04}
  - {what: the voter registration deadline, said: Oct 6, ends: 2025-10-06, asked: true}

- id: card-bonus-and-apr
  kind: several
  messages:
  - user: "New credit card: 0% interest for 18 months, and a $200 bonus if I spend $1,000 within 60 days."
    time: 2026-01-13
  - assistant: Only spend what you would anyway.
  - user: I'm at $850. Would groceries count towards the last bit?
    time: 2026-04-02
  deadlines:
  - {what: the 0% interest period, said: 18 months, ends: 2027-07-13}
  - {what: the bonus spending window, said: within 60 days, ends: 2026-03-14, asked: true}

- id: mum-visit-and-reunion
  kind: several
  messages:
  - user: Mum lands on the 12th and the big family reunion is August 7. Lots to organise.
    time: 2027-06-08
  - assistant: Start with the spare room.
  - user: Should I park at the airport to meet her or use the pickup lane?
    time: 2027-06-24
  deadlines:
  - {what: Mum's arrival, said: the 12th, ends: 2027-06-12, asked: true}
  - {what: the family reunion, said: August 7, ends: 2027-08-07}

- id: small-claims-evidence
  kind: several
  messages:
  - user: Small claims hearing is 20 May. The order says witness statements must be filed in three weeks.
    time: 2025-03-04
  - assistant: Set out events in date order.
  - user: My neighbour's agreed to write one. How do I file it?
    time: 2025-04-10
  deadlines:
  - {what: the hearing, said: 20 May, ends: 2025-05-20}
  - {what: the witness statement deadline, said: in three weeks, ends: 2025-03-25, asked: true}

- id: cruise-three-dates
  kind: several
  messages:
  - user: "Cruise admin: drinks package is on sale until Sunday, balance due Nov 20, we sail January 30."
    time: 2026-10-06
  - assistant: Work out how much you'd really drink.
  - user: Did the math and it's worth it at the sale price. Do I add it in the app?
    time: 2026-10-21
  deadlines:
  - {what: the drinks package sale, said: Sunday, ends: 2026-10-11, asked: true}
  - {what: the balance payment, said: Nov 20, ends: 2026-11-20}
  - {what: the sailing, said: January 30, ends: 2027-01-30}

- id: dentist-and-knee
  kind: several
  messages:
  - user: Having a filling tomorrow, and my knee op is on March 19.
    time: 2026-02-03
  - assistant: Tell the dentist about the operation.
  - user: What should I set up at home for when I'm on crutches?
    time: 2026-02-25
  deadlines:
  - {what: the filling, said: tomorrow, ends: 2026-02-04}
  - {what: the knee operation, said: March 19, ends: 2026-03-19, asked: true}

- id: jabs-and-kenya
  kind: several
  messages:
  - user: We're off to Kenya in ten weeks. Travel clinic is on Friday.
    time: 2025-05-06
  - assistant: Take your vaccination records.
  - user: What colours are best to pack for a safari?
    time: 2025-06-10
  deadlines:
  - {what: the trip to Kenya, said: in ten weeks, ends: 2025-07-15, asked: true}
  - {what: the travel clinic appointment, said: Friday, ends: 2025-05-09}

- id: rent-and-tax-return
  kind: several
  messages:
  - user: Stressed. Car insurance is due in four days and my tax return by April 15.
    time: 2027-01-26
  - assistant: Deal with the insurance first.
  - user: OK, which documents do I need to gather for the return?
    time: 2027-03-02
  deadlines:
  - {what: the car insurance payment, said: in four days, ends: 2027-01-30}
  - {what: the tax return deadline, said: April 15, ends: 2027-04-15, asked: true}

- id: biometrics-and-interview
  kind: several
  messages:
  - user: For my citizenship I've got fingerprints on June 11 and the interview on August 25.
    time: 2026-06-02
  - assistant: Keep both letters safe.
  - user: What kind of questions will the officer ask me?
    time: 2026-07-14
  deadlines:
  - {what: the fingerprint appointment, said: June 11, ends: 2026-06-11}
  - {what: the citizenship interview, said: August 25, ends: 2026-08-25, asked: true}

- id: two-birthdays
  kind: several
  messages:
  - user: Dad turns 70 on December 14 and my niece turns 5 on Saturday. No presents for either yet.
    time: 2025-11-04
  - assistant: Start with your niece.
  - user: He loves trains and old maps. Any ideas?
    time: 2025-11-21
  deadlines:
  - {what: Dad's birthday, said: December 14, ends: 2025-12-14, asked: true}
  - {what: the niece's birthday, said: Saturday, ends: 2025-11-08}

- id: rate-lock-and-survey
  kind: several
  messages:
  - user: Our mortgage rate is locked for 45 days and the home inspection is in two days.
    time: 2027-04-06
  - assistant: Attend the inspection if you can.
  - user: Rates went up. Does that affect the one we locked?
    time: 2027-04-27
  deadlines:
  - {what: the rate lock, said: 45 days, ends: 2027-05-21, asked: true}
  - {what: the home inspection, said: in two days, ends: 2027-04-08}

- id: drops-and-swimming
  kind: several
  messages:
  - user: After my eye surgery it's antibiotic drops for 7 days and no swimming for six weeks.
    time: 2026-08-04
  - assistant: Follow the clinic's sheet closely.
  - user: It's so hot. Can I get in the pool?
    time: 2026-08-24
  deadlines:
  - {what: the course of drops, said: 7 days, ends: 2026-08-11}
  - {what: the wait before swimming, said: six weeks, ends: 2026-09-15, asked: true}

- id: shower-and-due-date
  kind: several
  messages:
  - user: My sister's baby shower is Feb 15 and she's due April 8th.
    time: 2025-02-04
  - assistant: A practical gift always helps.
  - user: She wants me in the delivery room. How can I be useful?
    time: 2025-03-11
  deadlines:
  - {what: the baby shower, said: Feb 15, ends: 2025-02-15}
  - {what: the due date, said: April 8th, ends: 2025-04-08, asked: true}

- id: will-and-mediation
  kind: several
  messages:
  - user: Signing my will on Thursday, and mediation with my ex is in five weeks.
    time: 2027-09-07
  - assistant: Take ID to the signing.
  - user: How do I stay calm when we're in the room together?
    time: 2027-09-28
  deadlines:
  - {what: the will signing, said: Thursday, ends: 2027-09-09}
  - {what: the mediation, said: in five weeks, ends: 2027-10-12, asked: true}

- id: mri-scanner-down
  kind: rescheduled
  messages:
  - user: I've got an MRI on Friday and I'm claustrophobic.
    time: 2026-03-03
  - assistant: Tell the staff when you arrive.
  - user: Hospital phoned, scanner's broken. They've put me down for 2 April.
    time: 2026-03-05
  - assistant: The wait is frustrating.
  - user: Can I listen to my own music in there?
    time: 2026-03-20
  deadlines:
  - {what: the MRI, said: Friday, ends: 2026-03-06, dropped: true}
  - {what: the MRI, said: 2 April, ends: 2026-04-02, asked: true}

- id: jury-deferral
  kind: rescheduled
  messages:
  - user: I've been summoned for jury duty on June 23.
    time: 2025-06-03
  - assistant: Let your employer know.
  - user: They approved my deferral, I report September 8.
    time: 2025-06-10
  - assistant: Keep the letter.
  - user: Can I bring a laptop for the waiting around?
    time: 2025-07-22
  deadlines:
  - {what: the jury duty, said: June 23, ends: 2025-06-23, dropped: true}
  - {what: the jury duty, said: September 8, ends: 2025-09-08, asked: true}

- id: rome-strike
  kind: rescheduled
  messages:
  - user: Off to Rome in six days!
    time: 2027-05-04
  - assistant: Book the big sights ahead.
  - user: Air traffic strike, ugh. Changed everything over and we now fly June 14.
    time: 2027-05-07
  - assistant: Remember any timed tickets.
  - user: Best way in from Fiumicino?
    time: 2027-05-25
  deadlines:
  - {what: the flight to Rome, said: in six days, ends: 2027-05-10, dropped: true}
  - {what: the flight to Rome, said: June 14, ends: 2027-06-14, asked: true}

- id: house-closing-slip
  kind: rescheduled
  messages:
  - user: We close on the house July 17.
    time: 2026-07-07
  - assistant: Avoid any new credit until then.
  - user: Title problem. Lawyer says the 17th is out and everyone has agreed on August 12.
    time: 2026-07-14
  - assistant: Tell your lender and movers.
  - user: What do I need to bring to the signing?
    time: 2026-07-30
  deadlines:
  - {what: the house closing, said: July 17, ends: 2026-07-17, dropped: true}
  - {what: the house closing, said: August 12, ends: 2026-08-12, asked: true}

- id: christening-chickenpox
  kind: rescheduled
  messages:
  - user: I'm godmother at a christening on Sunday.
    time: 2025-10-07
  - assistant: How lovely.
  - user: Baby's brother has chickenpox so they're holding off till 16 November.
    time: 2025-10-10
  - assistant: Poor thing.
  - user: Am I expected to say anything during the service?
    time: 2025-10-30
  deadlines:
  - {what: the christening, said: Sunday, ends: 2025-10-12, dropped: true}
  - {what: the christening, said: 16 November, ends: 2025-11-16, asked: true}

- id: tax-office-more-time
  kind: rescheduled
  messages:
  - user: The tax office wants my receipts within ten days.
    time: 2027-03-02
  - assistant: Ask if you need longer.
  - user: Rang them and the woman was lovely, I've got six weeks from today.
    time: 2027-03-08
  - assistant: Get that in writing.
  - user: Are bank statements OK where I've lost the receipt?
    time: 2027-03-31
  deadlines:
  - {what: the deadline for the receipts, said: within ten days, ends: 2027-03-12, dropped: true}
  - {what: the deadline for the receipts, said: six weeks from today, ends: 2027-04-19, asked: true}

- id: stadium-show-new-date
  kind: rescheduled
  messages:
  - user: Taking my daughter to her first concert on Nov 14.
    time: 2026-11-03
  - assistant: Bring ear defenders.
  - user: Singer's ill. Tickets carry over to Feb 6.
    time: 2026-11-11
  - assistant: At least they're still valid.
  - user: How early should we get there?
    time: 2026-12-08
  deadlines:
  - {what: the concert, said: Nov 14, ends: 2026-11-14, dropped: true}
  - {what: the concert, said: Feb 6, ends: 2027-02-06, asked: true}

- id: hernia-slot
  kind: rescheduled
  messages:
  - user: My hernia repair is on June 17.
    time: 2025-04-08
  - assistant: Avoid heavy lifting meanwhile.
  - user: They had a cancellation and can fit me in on the 24th, I grabbed it.
    time: 2025-04-14
  - assistant: Arrange a lift home.
  - user: What should I pack for the hospital?
    time: 2025-05-07
  deadlines:
  - {what: the hernia repair, said: June 17, ends: 2025-06-17, dropped: true}
  - {what: the hernia repair, said: the 24th, ends: 2025-04-24, asked: true}

- id: consulate-earlier
  kind: rescheduled
  messages:
  - user: Earliest consulate appointment I could get is March 24.
    time: 2026-01-06
  - assistant: Keep checking for openings.
  - user: Refreshing paid off, swapped it for this Thursday!
    time: 2026-01-12
  - assistant: Get your photos done.
  - user: Do they want originals or are copies enough?
    time: 2026-01-28
  deadlines:
  - {what: the consulate appointment, said: March 24, ends: 2026-03-24, dropped: true}
  - {what: the consulate appointment, said: this Thursday, ends: 2026-01-15, asked: true}

- id: tribunal-adjourned
  kind: rescheduled
  messages:
  - user: My tenancy hearing is October 12.
    time: 2027-10-05
  - assistant: Put your photos in order.
  - user: Landlord asked for an adjournment and got it. Relisted for October 26.
    time: 2027-10-08
  - assistant: Use the time to prepare.
  - user: How do I address the judge?
    time: 2027-11-09
  deadlines:
  - {what: the tenancy hearing, said: October 12, ends: 2027-10-12, dropped: true}
  - {what: the tenancy hearing, said: October 26, ends: 2027-10-26, asked: true}

- id: in-laws-early
  kind: rescheduled
  messages:
  - user: The in-laws are coming for dinner on December 20.
    time: 2025-11-25
  - assistant: Plan something you can make ahead.
  - user: Change of plan, they're away then, so it's going to be December 6.
    time: 2025-11-28
  - assistant: Keep the menu simple.
  - user: Would lasagne be too casual for them?
    time: 2025-12-15
  deadlines:
  - {what: the dinner with the in-laws, said: December 20, ends: 2025-12-20, dropped: true}
  - {what: the dinner with the in-laws, said: December 6, ends: 2025-12-06, asked: true}

- id: savings-offer-cut
  kind: rescheduled
  messages:
  - user: My bank's 5% fixed saver is open to applications until the end of June.
    time: 2026-05-05
  - assistant: Check the withdrawal rules.
  - user: They've cut it short, too much demand. Last day is Friday.
    time: 2026-05-12
  - assistant: Decide soon, then.
  - user: How much of my savings should I put in when I open it?
    time: 2026-05-27
  deadlines:
  - {what: the fixed saver offer, said: the end of June, ends: 2026-06-30, dropped: true}
  - {what: the fixed saver offer, said: Friday, ends: 2026-05-15, asked: true}

- id: ferry-storm
  kind: rescheduled
  messages:
  - user: Our ferry to the islands is tomorrow.
    time: 2027-08-03
  - assistant: Get to the port early.
  - user: Gale warning, they've transferred us onto Saturday's sailing.
    time: 2027-08-03T19:00
  - assistant: Let your hotel know.
  - user: Where's the best place to sit if I get seasick?
    time: 2027-08-18
  deadlines:
  - {what: the ferry crossing, said: tomorrow, ends: 2027-08-04, dropped: true}
  - {what: the ferry crossing, said: Saturday, ends: 2027-08-07, asked: true}

- id: surprise-party-shift
  kind: rescheduled
  messages:
  - user: Throwing my wife a surprise 40th on October 24.
    time: 2026-09-08
  - assistant: Recruit a friend as a decoy.
  - user: Her best friend can't do that weekend, so let's make it September 26.
    time: 2026-09-11
  - assistant: Get the invitations out.
  - user: How do I get her to the venue without her guessing?
    time: 2026-10-07
  deadlines:
  - {what: the surprise party, said: October 24, ends: 2026-10-24, dropped: true}
  - {what: the surprise party, said: September 26, ends: 2026-09-26, asked: true}

- id: wisdom-tooth-stays
  kind: cancelled
  messages:
  - user: Getting a wisdom tooth out on February 24.
    time: 2026-02-10
  - assistant: Stock up on soft food.
  - user: Second dentist says it can stay, so I'm not going through with it.
    time: 2026-02-17
  - assistant: That's a relief.
  - user: How do I clean properly right at the back?
    time: 2026-03-10
  deadlines:
  - {what: the tooth extraction, said: February 24, ends: 2026-02-24, dropped: true}

- id: case-settled
  kind: cancelled
  messages:
  - user: I'm in court with my old builder in three weeks.
    time: 2025-09-09
  - assistant: Organise your invoices.
  - user: We settled! He paid up and the hearing's been vacated.
    time: 2025-09-19
  - assistant: Good result.
  - user: What should I put in the contract with the next builder?
    time: 2025-10-14
  deadlines:
  - {what: the court hearing, said: in three weeks, ends: 2025-09-30, dropped: true}

- id: ski-trip-refund
  kind: cancelled
  messages:
  - user: Ski trip on Jan 23, can't wait.
    time: 2027-01-05
  - assistant: Start on some squats.
  - user: No snow. We took the refund and we're staying home.
    time: 2027-01-14
  - assistant: A shame.
  - user: What's a sensible place to park the £1,400 we got back?
    time: 2027-02-08
  deadlines:
  - {what: the ski trip, said: Jan 23, ends: 2027-01-23, dropped: true}

- id: engagement-over
  kind: cancelled
  messages:
  - user: I'm giving a toast at my brother's wedding on June 6.
    time: 2026-05-12
  - assistant: Keep it short and warm.
  - user: They've split up. There isn't going to be a wedding.
    time: 2026-05-21
  - assistant: I'm sorry, that's hard on everyone.
  - user: How do I support him without hovering?
    time: 2026-06-17
  deadlines:
  - {what: the wedding, said: June 6, ends: 2026-06-06, dropped: true}

- id: fine-withdrawn
  kind: cancelled
  messages:
  - user: I have to pay a bus lane fine by the 22nd.
    time: 2025-07-08
  - assistant: You can appeal if the signs were unclear.
  - user: Council admitted it wasn't my car and tore it up. Nothing to pay.
    time: 2025-07-15
  - assistant: Good.
  - user: How can I tell if someone's cloned my number plate?
    time: 2025-08-05
  deadlines:
  - {what: the deadline for the fine, said: the 22nd, ends: 2025-07-22, dropped: true}

- id: adviser-meeting-dropped
  kind: cancelled
  messages:
  - user: Seeing a financial adviser on Thursday.
    time: 2027-04-12
  - assistant: Ask how they charge.
  - user: Saw the fees and told them no thanks. I'll do it myself.
    time: 2027-04-13
  - assistant: That's workable with simple finances.
  - user: What's the difference between an index fund and an ETF?
    time: 2027-04-30
  deadlines:
  - {what: the meeting with the adviser, said: Thursday, ends: 2027-04-15, dropped: true}

- id: grandkids-not-coming
  kind: cancelled
  messages:
  - user: The grandchildren arrive in nine days.
    time: 2026-07-14
  - assistant: Plan a few rainy-day activities.
  - user: It's fallen through, their dad can't get the time off.
    time: 2026-07-20
  - assistant: That's disappointing.
  - user: What games can I play with a six year old over video call?
    time: 2026-08-06
  deadlines:
  - {what: the grandchildren's visit, said: in nine days, ends: 2026-07-23, dropped: true}

- id: festival-bust
  kind: cancelled
  messages:
  - user: Got tickets for a folk festival on 5 July.
    time: 2025-06-10
  - assistant: Test your tent first.
  - user: The promoter's gone bust, whole thing's dead. Card company has already refunded me.
    time: 2025-06-20
  - assistant: At least you got the money back.
  - user: Recommend some folk albums to cheer me up?
    time: 2025-07-18
  deadlines:
  - {what: the folk festival, said: 5 July, ends: 2025-07-05, dropped: true}

- id: benefit-interview-unneeded
  kind: cancelled
  messages:
  - user: The pension office wants me in for an interview on November 16.
    time: 2027-11-02
  - assistant: Take your employment records.
  - user: Letter came saying they have all they need and I no longer have to attend.
    time: 2027-11-09
  - assistant: One less errand.
  - user: Is a state pension taxable, generally?
    time: 2027-11-29
  deadlines:
  - {what: the pension office interview, said: November 16, ends: 2027-11-16, dropped: true}

- id: layover-gone
  kind: cancelled
  messages:
  - user: I'd planned a weekend in Prague starting October 16 but I've decided against it, money's tight.
    time: 2026-10-06
  - assistant: It will still be there later.
  - user: What's a simple way to start a travel fund?
    time: 2026-10-28
  deadlines:
  - {what: the weekend in Prague, said: October 16, ends: 2026-10-16, dropped: true}

- id: antibiotic-suspension
  kind: expired
  messages:
  - user: Pharmacist mixed my son's antibiotic today and said the bottle is only good for 10 days.
    time: 2026-01-13
  - assistant: Store it as the label says.
  - user: His ear hurts again and there's some left. Can I give it to him?
    time: 2026-02-09
  deadlines:
  - {what: the antibiotic's shelf life, said: 10 days, ends: 2026-01-23, asked: true}

- id: tourist-stamp
  kind: expired
  messages:
  - user: Just landed in Thailand, they stamped me in for 60 days.
    time: 2025-10-07
  - assistant: Enjoy it, and note the date.
  - user: Thinking of heading up to Chiang Mai for a bit. Do I need to do anything about my stamp?
    time: 2025-12-15
  deadlines:
  - {what: the permitted stay, said: 60 days, ends: 2025-12-06, asked: true}

- id: open-enrolment
  kind: expired
  messages:
  - user: Health plan open enrollment at my job ends November 13.
    time: 2026-10-27
  - assistant: Compare total yearly costs.
  - user: I'm going with the high deductible one. How do I switch?
    time: 2026-12-01
  deadlines:
  - {what: the open enrollment, said: November 13, ends: 2026-11-13, asked: true}

- id: cooling-off-loan
  kind: expired
  messages:
  - user: Signed a loan agreement today, there's a two-week cooling-off period.
    time: 2027-03-09
  - assistant: Read it through again.
  - user: Changed my mind. Can you write the email to back out?
    time: 2027-04-05
  deadlines:
  - {what: the cooling-off period, said: two-week, ends: 2027-03-23, asked: true}

- id: planning-objection
  kind: expired
  messages:
  - user: The council's taking comments on the flats next door until 27 May.
    time: 2025-05-06
  - assistant: Stick to planning grounds.
  - user: Is loss of light a good point to put in my objection?
    time: 2025-06-12
  deadlines:
  - {what: the comment period, said: 27 May, ends: 2025-05-27, asked: true}

- id: no-driving-sedation
  kind: expired
  messages:
  - user: Home from my endoscopy. Not allowed to drive for 24 hours because of the sedation.
    time: 2026-06-16T13:00
  - assistant: Take it easy.
  - user: Feel totally fine. Do I still need someone to drive me to the shops?
    time: 2026-06-19T08:00
  deadlines:
  - {what: the wait before driving, said: 24 hours, ends: 2026-06-17T13:00, asked: true}

- id: anniversary-dinner
  kind: expired
  messages:
  - user: It's our tenth anniversary on Saturday and I've booked nothing.
    time: 2027-07-06
  - assistant: Try somewhere that means something to you both.
  - user: Would a picnic be a good way to spend the day?
    time: 2027-07-19
  deadlines:
  - {what: the anniversary, said: Saturday, ends: 2027-07-10, asked: true}

- id: airline-credit
  kind: expired
  messages:
  - user: Airline gave me a $250 credit, have to use it within six months.
    time: 2025-02-11
  - assistant: Set a reminder.
  - user: Where do I enter the credit when I book Denver?
    time: 2025-09-23
  deadlines:
  - {what: the airline credit, said: within six months, ends: 2025-08-11, asked: true}

- id: eulogy-uncle
  kind: expired
  messages:
  - user: My uncle's funeral is the day after tomorrow and I'm doing a reading.
    time: 2026-11-10
  - assistant: I'm sorry for your loss. Print it in large type.
  - user: How do I get through it without crying?
    time: 2026-11-23
  deadlines:
  - {what: the funeral, said: the day after tomorrow, ends: 2026-11-12, asked: true}

- id: ticket-presale
  kind: expired
  messages:
  - user: I've got a presale code for the comedy tour, works till Thursday night.
    time: 2027-09-14
  - assistant: Set up your account beforehand.
  - user: Stalls or circle? About to use my code.
    time: 2027-09-22
  deadlines:
  - {what: the presale code, said: Thursday, ends: 2027-09-16, asked: true}

- id: passport-valid
  kind: not_expired
  messages:
  - user: My passport runs out on 30 September.
    time: 2026-02-10
  - assistant: Some countries want several months left on it.
  - user: Can I renew it online?
    time: 2026-05-19
  deadlines:
  - {what: the passport, said: 30 September, ends: 2026-09-30, asked: true}

- id: wrist-cast
  kind: not_expired
  messages:
  - user: Broke my wrist, cast stays on for six weeks.
    time: 2025-11-04
  - assistant: Keep it raised.
  - user: It itches like mad. What can I do?
    time: 2025-12-02
  deadlines:
  - {what: the time in the cast, said: six weeks, ends: 2025-12-16, asked: true}

- id: fixed-deposit
  kind: not_expired
  messages:
  - user: Put 5k in a one-year CD today.
    time: 2027-01-12
  - assistant: Note when it matures.
  - user: Can I take it out without a penalty?
    time: 2027-09-21
  deadlines:
  - {what: the CD term, said: one-year, ends: 2028-01-12, asked: true}

- id: appeal-window
  kind: not_expired
  messages:
  - user: My disability claim was denied today. The letter gives me 60 days to appeal.
    time: 2026-08-11
  - assistant: Ask for a copy of your file.
  - user: What should my doctor's letter cover for the appeal?
    time: 2026-09-22
  deadlines:
  - {what: the appeal window, said: 60 days, ends: 2026-10-10, asked: true}

- id: graduation-lunch
  kind: not_expired
  messages:
  - user: Hosting a lunch for my son's graduation on Sunday, June 15.
    time: 2025-05-20
  - assistant: A buffet is easiest.
  - user: How much potato salad for 25?
    time: 2025-06-11
  deadlines:
  - {what: the graduation lunch, said: "Sunday, June 15", ends: 2025-06-15, asked: true}

- id: left-luggage
  kind: not_expired
  messages:
  - user: Left my bags in a station locker, paid for 48 hours.
    time: 2027-06-15T09:30
  - assistant: Keep the code safe.
  - user: Have I got time for a museum before I fetch them?
    time: 2027-06-16T14:00
  deadlines:
  - {what: the locker rental, said: 48 hours, ends: 2027-06-17T09:30, asked: true}

- id: physio-referral
  kind: pauses
  messages:
  - user: My shoulder's been bothering me.
    time: 2026-03-03
  - assistant: It's worth having it looked at.
  - user: GP gave me a physio referral, I have to book within 30 days or it lapses.
    time: 2026-03-17
  - assistant: Call soon.
  - user: Shoulder's a bit better with heat.
    time: 2026-03-26
  - assistant: Good to hear.
  - user: It's back. What do I say when I ring to use the referral?
    time: 2026-05-05
  deadlines:
  - {what: the physio referral, said: within 30 days, ends: 2026-04-16, asked: true}

- id: hotel-free-cancel
  kind: pauses
  messages:
  - user: We're going to Tokyo on September 12.
    time: 2025-04-08
  - assistant: Pick a hotel near a station.
  - user: Booked one, free cancellation until June 1.
    time: 2025-05-06
  - assistant: Keep an eye on prices.
  - user: Found a nicer place. How do I drop the first one without paying?
    time: 2025-06-24
  deadlines:
  - {what: the trip to Tokyo, said: September 12, ends: 2025-09-12}
  - {what: the free cancellation period, said: June 1, ends: 2025-06-01, asked: true}

- id: insurance-settlement
  kind: pauses
  messages:
  - user: Someone rear-ended me yesterday.
    time: 2027-02-02
  - assistant: Photograph the damage.
  - user: Their insurer's offered 3,200. Offer stands for 21 days.
    time: 2027-03-09
  - assistant: Compare it with repair quotes.
  - user: Quotes came in around 3,000.
    time: 2027-03-15
  - assistant: Then it looks fair.
  - user: How do I word my acceptance?
    time: 2027-04-13
  deadlines:
  - {what: the accident, said: yesterday, ends: 2027-02-01}
  - {what: the settlement offer, said: 21 days, ends: 2027-03-30, asked: true}

- id: care-home-room
  kind: pauses
  messages:
  - user: We're starting to look at care homes for Gran.
    time: 2026-09-08
  - assistant: Visit at mealtimes.
  - user: Found a lovely one. They'll keep the room for her till Monday.
    time: 2026-10-06
  - assistant: Ask for the fees in writing.
  - user: Family's finally agreed. What do I say to take the room?
    time: 2026-10-22
  deadlines:
  - {what: the hold on the room, said: Monday, ends: 2026-10-12, asked: true}

- id: driving-licence-test
  kind: pauses
  messages:
  - user: I need to swap my foreign licence for a local one.
    time: 2025-07-08
  - assistant: You may have to take a road test.
  - user: Yep. It's booked, seven weeks from now.
    time: 2025-08-05
  - assistant: A lesson or two would help.
  - user: Had a lesson, went OK.
    time: 2025-08-26
  - assistant: Good.
  - user: What do examiners fail experienced drivers for?
    time: 2025-09-12
  deadlines:
  - {what: the road test, said: seven weeks from now, ends: 2025-09-23, asked: true}

- id: charity-ball-outfit
  kind: pauses
  messages:
  - user: What does black tie optional mean?
    time: 2027-10-05
  - assistant: A tuxedo or a dark suit will do.
  - user: Decided to go. The ball's on 4 December.
    time: 2027-10-19
  - assistant: Hire early if you need to.
  - user: Can I get away with brown shoes?
    time: 2027-11-18
  deadlines:
  - {what: the ball, said: 4 December, ends: 2027-12-04, asked: true}

- id: first-colonoscopy
  kind: first_message
  messages:
  - user: Colonoscopy in five days. What should I stop eating?
    time: 2026-04-14
  deadlines:
  - {what: the colonoscopy, said: in five days, ends: 2026-04-19, asked: true}

- id: first-iceland
  kind: first_message
  messages:
  - user: We fly to Iceland on February 2, what do I pack for a toddler?
    time: 2025-12-09
  deadlines:
  - {what: the flight to Iceland, said: February 2, ends: 2026-02-02, asked: true}

- id: first-inheritance
  kind: first_message
  messages:
  - user: My aunt died two months ago and left me some shares. Where do I start?
    time: 2027-05-11
  deadlines:
  - {what: the aunt's death, said: two months ago, ends: 2027-03-11}

- id: first-limitation
  kind: first_message
  messages:
  - user: What does it mean when a statute of limitations has run out?
    time: 2026-07-21

- id: first-census-form
  kind: first_message
  messages:
  - user: The census form has to be back by Friday. Do I count my son who's away at college?
    time: 2025-09-09
  deadlines:
  - {what: the census form deadline, said: Friday, ends: 2025-09-12, asked: true}

- id: first-card-payment
  kind: first_message
  messages:
  - user: Card payment is due tomorrow and I can only cover half. What's least bad?
    time: 2027-08-10
  deadlines:
  - {what: the card payment, said: tomorrow, ends: 2027-08-11, asked: true}

- id: long-haul
  kind: duration
  messages:
  - user: Is a 14-hour flight bearable in economy?
    time: 2026-01-20
  - assistant: With an aisle seat and some walking, yes.
  - user: Do neck pillows actually help?
    time: 2026-02-17

- id: mortgage-terms
  kind: duration
  messages:
  - user: In general, is a 15-year mortgage better than a 30-year one?
    time: 2025-03-11
  - assistant: It costs less overall but more each month.
  - user: What does escrow mean?
    time: 2025-05-06

- id: sleep-hours
  kind: duration
  messages:
  - user: I only sleep about six hours a night.
    time: 2027-04-20
  - assistant: Most adults do better on a little more.
  - user: Does magnesium do anything?
    time: 2027-05-13

- id: senate-term
  kind: duration
  messages:
  - user: Why do US senators serve for six years?
    time: 2026-10-13
  - assistant: It was meant to make the chamber steadier.
  - user: How does the filibuster work?
    time: 2026-12-02

- id: back-from-peru
  kind: past_event
  messages:
  - user: Got back from Peru four days ago and I miss the food.
    time: 2026-06-16
  - assistant: Lomo saltado is easy at home.
  - user: What can I use instead of aji amarillo?
    time: 2026-07-07
  deadlines:
  - {what: the return from Peru, said: four days ago, ends: 2026-06-12}

- id: loan-paid-off
  kind: past_event
  messages:
  - user: Made my final student loan payment on August 1!
    time: 2025-08-12
  - assistant: Congratulations!
  - user: How big should an emergency fund be?
    time: 2025-09-16
  deadlines:
  - {what: the final loan payment, said: August 1, ends: 2025-08-01}

- id: became-uncle
  kind: past_event
  messages:
  - user: My sister had twins last night.
    time: 2027-02-17
  - assistant: Wonderful news!
  - user: What's a helpful thing to bring when I visit?
    time: 2027-03-16
  deadlines:
  - {what: the birth of the twins, said: last night, ends: 2027-02-16}

- id: ibuprofen-paracetamol
  kind: ordinary
  messages:
  - user: What's the difference between ibuprofen and paracetamol?
    time: 2026-05-12
  - assistant: Both ease pain, but ibuprofen also reduces inflammation.
  - user: Is acetaminophen the same as one of those?
    time: 2026-06-30

- id: second-cousins
  kind: ordinary
  messages:
  - user: What's a second cousin?
    time: 2025-11-11
  - assistant: Someone who shares great-grandparents with you.
  - user: and once removed means what
    time: 2025-11-16

- id: tipping-abroad
  kind: ordinary
  messages:
  - user: Do people tip in Japan?
    time: 2027-03-09
  - assistant: Generally not.
  - user: How about South Korea?
    time: 2027-08-24
