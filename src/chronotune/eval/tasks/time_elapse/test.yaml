# The test split of time_elapse_v2. Model-written, with gold facts that no resolver produced.
# Topics: work, software, travel, health, law, money, sport, media, science, boats and games.
format_version: 2
scenarios:

- id: expense-claim
  kind: expired
  messages:
  - user: Finance says conference expenses have to be filed within 20 days.
    time: 2026-01-05
  - assistant: Scan the receipts now.
  - user: Which cost code do I put the taxi under when I file?
    time: 2026-02-09
  deadlines:
  - {what: the expense deadline, said: within 20 days, ends: 2026-01-25, asked: true}

- id: api-token
  kind: expired
  messages:
  - user: I generated a deploy token with a 12-hour lifetime.
    time: 2025-06-16T10:00
  - assistant: Keep it out of the repository.
  - user: Can I paste that same token into the staging pipeline?
    time: 2025-06-18T09:00
  deadlines:
  - {what: the deploy token, said: 12-hour, ends: 2025-06-16T22:00, asked: true}

- id: rail-pass
  kind: expired
  messages:
  - user: Activated my rail pass this morning, it covers 15 days.
    time: 2026-07-06
  - assistant: Reserve seats on the fast trains.
  - user: Can I use it to get from Vienna to Prague?
    time: 2026-07-30
  deadlines:
  - {what: the rail pass, said: 15 days, ends: 2026-07-21, asked: true}

- id: mri-scan
  kind: expired
  messages:
  - user: I'm having an MRI of my knee on Wednesday.
    time: 2025-10-06
  - assistant: Leave jewellery at home.
  - user: I get claustrophobic. What can I ask them for when I go?
    time: 2025-10-17
  deadlines:
  - {what: the MRI, said: Wednesday, ends: 2025-10-08, asked: true}

- id: planning-objection
  kind: expired
  messages:
  - user: Objections to the warehouse next door must reach the planning office by February 26.
    time: 2027-02-08
  - assistant: Stick to traffic and noise.
  - user: "Here's my plan: three paragraphs, sent by email. Good enough?"
    time: 2027-03-15
  deadlines:
  - {what: the objection deadline, said: February 26, ends: 2027-02-26, asked: true}

- id: rate-lock
  kind: expired
  messages:
  - user: The bank locked our mortgage rate for 45 days.
    time: 2026-04-13
  - assistant: Get your paperwork in early.
  - user: We finally found the payslips. We get the locked rate, right?
    time: 2026-06-22
  deadlines:
  - {what: the rate lock, said: 45 days, ends: 2026-05-28, asked: true}

- id: triathlon-entry
  kind: expired
  messages:
  - user: Early-bird entry for the lake triathlon ends on the 14th of March.
    time: 2025-03-03
  - assistant: The sprint distance suits a first go.
  - user: I'm in. How much do I save with early-bird?
    time: 2025-04-01
  deadlines:
  - {what: the early-bird entry, said: 14th of March, ends: 2025-03-14, asked: true}

- id: press-embargo
  kind: expired
  messages:
  - user: The story is under embargo for another three days.
    time: 2026-10-12
  - assistant: Get your quotes lined up.
  - user: Do I still have to sit on it?
    time: 2026-10-20
  deadlines:
  - {what: the embargo, said: three days, ends: 2026-10-15, asked: true}

- id: cell-culture
  kind: expired
  messages:
  - user: seeded my HeLa plates, need to passage them in 48 hours or they overgrow
    time: 2026-05-18T09:00
  - assistant: Warm the medium beforehand.
  - user: what split ratio should i use for them?
    time: 2026-05-25T10:00
  deadlines:
  - {what: the time to passage the plates, said: in 48 hours, ends: 2026-05-20T09:00, asked: true}

- id: mooring-permit
  kind: expired
  messages:
  - user: The harbour master gave us a visitor's berth for a fortnight.
    time: 2025-08-11
  - assistant: Double up your lines.
  - user: Fine to leave the boat there while we hire a car?
    time: 2025-09-08
  deadlines:
  - {what: the visitor's berth, said: a fortnight, ends: 2025-08-25, asked: true}

- id: raid-event
  kind: expired
  messages:
  - user: The double XP event in my MMO finishes tomorrow.
    time: 2027-11-01
  - assistant: Run dungeons back to back.
  - user: Which class should I level to make the most of it?
    time: 2027-11-09
  deadlines:
  - {what: the double XP event, said: tomorrow, ends: 2027-11-02, asked: true}

- id: eye-drops
  kind: expired
  messages:
  - user: Pharmacist said to throw these eye drops away four weeks after opening. Just opened them.
    time: 2026-02-16
  - assistant: Write the date on the bottle.
  - user: Eyes are itchy again. One drop or two?
    time: 2026-04-20
  deadlines:
  - {what: the eye drops' shelf life, said: four weeks, ends: 2026-03-16, asked: true}

- id: offer-letter
  kind: expired
  messages:
  - user: I've got a job offer from a logistics firm and they want an answer by Friday.
    time: 2025-09-22
  - assistant: Weigh pay against the commute.
  - user: Help me word a reply asking for a bit more salary.
    time: 2025-10-06
  deadlines:
  - {what: the deadline to answer the offer, said: Friday, ends: 2025-09-26, asked: true}

- id: film-festival
  kind: expired
  messages:
  - user: Our short has to be uploaded to the festival by Aug 17.
    time: 2026-08-03
  - assistant: Export with subtitles burned in.
  - user: Colour grade is finished. Which codec for the upload?
    time: 2026-09-05
  deadlines:
  - {what: the festival upload deadline, said: Aug 17, ends: 2026-08-17, asked: true}

- id: blood-donation
  kind: expired
  messages:
  - user: Gave blood just now. They said I can't donate again for eight weeks.
    time: 2027-01-04
  - assistant: Drink plenty of water.
  - user: There's a donor van outside work. Do I have to give it a miss?
    time: 2027-03-29
  deadlines:
  - {what: the wait between donations, said: eight weeks, ends: 2027-03-01, asked: true}

- id: stock-options
  kind: expired
  messages:
  - user: I retire in ten years, but the window to exercise my old stock options shuts in 30 days.
    time: 2026-03-02
  - assistant: Look at the tax first.
  - user: Should I exercise all of the options or half?
    time: 2026-04-27
  deadlines:
  - {what: retirement, said: in ten years, ends: 2036-03-02}
  - {what: the window to exercise the options, said: in 30 days, ends: 2026-04-01, asked: true}

- id: travel-clinic
  kind: expired
  messages:
  - user: We fly to Kenya on September 9. The travel clinic can see us in four days.
    time: 2025-05-05
  - assistant: Take your vaccination records.
  - user: What should I ask at the clinic?
    time: 2025-05-21
  deadlines:
  - {what: the flight to Kenya, said: September 9, ends: 2025-09-09}
  - {what: the clinic appointment, said: in four days, ends: 2025-05-09, asked: true}

- id: domain-grace
  kind: expired
  messages:
  - user: Our product launches in five months, and I just noticed the domain can only be renewed until November 16.
    time: 2026-11-09
  - assistant: Turn on auto-renew.
  - user: Should I renew the domain for one year or three?
    time: 2026-12-04
  deadlines:
  - {what: the product launch, said: in five months, ends: 2027-04-09}
  - {what: the domain renewal deadline, said: November 16, ends: 2026-11-16, asked: true}

- id: telescope-time
  kind: expired
  messages:
  - user: My observing run on the telescope is the day after tomorrow.
    time: 2027-06-07
  - assistant: Prepare a backup target list.
  - user: In what order should I observe my targets?
    time: 2027-06-17
  deadlines:
  - {what: the observing run, said: the day after tomorrow, ends: 2027-06-09, asked: true}

- id: small-claims
  kind: expired
  messages:
  - user: The hearing is on 12 October, and I have to file my evidence within three weeks.
    time: 2026-06-01
  - assistant: Number every page.
  - user: Do I file the photos as evidence in colour?
    time: 2026-07-13
  deadlines:
  - {what: the hearing, said: 12 October, ends: 2026-10-12}
  - {what: the evidence deadline, said: within three weeks, ends: 2026-06-22, asked: true}

- id: quarterly-review
  kind: not_expired
  messages:
  - user: My performance review is in seven weeks.
    time: 2025-07-07
  - assistant: Keep a list of wins.
  - user: How do I bring up promotion in it?
    time: 2025-08-08
  deadlines:
  - {what: the performance review, said: in seven weeks, ends: 2025-08-25, asked: true}

- id: database-eol
  kind: not_expired
  messages:
  - user: Our Postgres host drops support for the old version on May 31.
    time: 2026-02-09
  - assistant: Rehearse the upgrade on a copy.
  - user: Dump and restore, or logical replication?
    time: 2026-04-15
  deadlines:
  - {what: the end of support, said: May 31, ends: 2026-05-31, asked: true}

- id: hostel-credit
  kind: not_expired
  messages:
  - user: The hostel gave me a credit that's valid for six months.
    time: 2025-10-13
  - assistant: Handy for a short break.
  - user: Is Lisbon a good place to use it?
    time: 2026-02-02
  deadlines:
  - {what: the hostel credit, said: six months, ends: 2026-04-13, asked: true}

- id: stitches
  kind: not_expired
  messages:
  - user: Got five stitches in my hand. They come out in 12 days.
    time: 2026-09-21
  - assistant: Keep them dry.
  - user: They itch like mad. What can I do?
    time: 2026-09-29
  deadlines:
  - {what: the removal of the stitches, said: in 12 days, ends: 2026-10-03, asked: true}

- id: savings-bond
  kind: not_expired
  messages:
  - user: Put my bonus in a 90-day fixed deposit.
    time: 2027-01-11
  - assistant: That's a safe place for it.
  - user: Can I take the money out without a penalty?
    time: 2027-03-16
  deadlines:
  - {what: the fixed deposit, said: 90-day, ends: 2027-04-11, asked: true}

- id: render-job
  kind: not_expired
  messages:
  - user: Started rendering the final cut, the estimate is 20 hours.
    time: 2026-04-25T07:00
  - assistant: Turn off sleep mode.
  - user: Is it OK to play a game on the same machine?
    time: 2026-04-25T16:00
  deadlines:
  - {what: the render, said: 20 hours, ends: 2026-04-26T03:00, asked: true}

- id: residence-card
  kind: not_expired
  messages:
  - user: I moved to Spain four years ago and my residence card is valid until October 10.
    time: 2025-04-14
  - assistant: Renewals can be slow.
  - user: Which documents do I need for renewing?
    time: 2025-07-16
  deadlines:
  - {what: the move to Spain, said: four years ago, ends: 2021-04-14}
  - {what: the residence card, said: October 10, ends: 2025-10-10, asked: true}

- id: judo-grading
  kind: not_expired
  messages:
  - user: I train 90 minutes twice a week, and my judo grading is in two months.
    time: 2026-10-05
  - assistant: Drill your weakest throws.
  - user: What do examiners look for?
    time: 2026-11-12
  deadlines:
  - {what: the judo grading, said: in two months, ends: 2026-12-05, asked: true}

- id: grant-report
  kind: not_expired
  messages:
  - user: The grant started six months ago and the interim report is due February 15.
    time: 2026-11-23
  - assistant: Collect your figures early.
  - user: How do I explain a delayed experiment in the report?
    time: 2027-01-12
  deadlines:
  - {what: the start of the grant, said: six months ago, ends: 2026-05-23}
  - {what: the interim report deadline, said: February 15, ends: 2027-02-15, asked: true}

- id: season-pass
  kind: not_expired
  messages:
  - user: Bought the battle pass yesterday, the season lasts ten weeks.
    time: 2025-09-01
  - assistant: Daily quests add up.
  - user: What's the quickest way to finish the last tiers?
    time: 2025-10-20
  deadlines:
  - {what: buying the battle pass, said: yesterday, ends: 2025-08-31}
  - {what: the season, said: ten weeks, ends: 2025-11-10, asked: true}

- id: regatta
  kind: not_expired
  messages:
  - user: We race in the club regatta on Sunday.
    time: 2027-08-02
  - assistant: Check your rigging.
  - user: Any tips for a crowded start line?
    time: 2027-08-05
  deadlines:
  - {what: the regatta, said: Sunday, ends: 2027-08-08, asked: true}

- id: audit-and-form
  kind: several
  messages:
  - user: The audit is on March 9, and my self-assessment form for HR is due in four days.
    time: 2026-01-12
  - assistant: Get the form out of the way.
  - user: How honest should I be on the self-assessment form?
    time: 2026-01-28
  deadlines:
  - {what: the audit, said: March 9, ends: 2026-03-09}
  - {what: the self-assessment deadline, said: in four days, ends: 2026-01-16, asked: true}

- id: beta-and-bounty
  kind: several
  messages:
  - user: We ship the beta in ten weeks. The bug bounty closes in nine days.
    time: 2025-06-02
  - assistant: Triage the reports daily.
  - user: Draft a post inviting people to join the bounty.
    time: 2025-06-24
  deadlines:
  - {what: the beta release, said: in ten weeks, ends: 2025-08-11}
  - {what: the bug bounty, said: in nine days, ends: 2025-06-11, asked: true}

- id: cruise-and-excursion
  kind: several
  messages:
  - user: The cruise sails on January 18 and shore excursions can be booked until November 20.
    time: 2026-11-02
  - assistant: Popular ones fill up.
  - user: Which excursion should I book, glacier or kayak?
    time: 2026-12-07
  deadlines:
  - {what: the cruise, said: January 18, ends: 2027-01-18}
  - {what: the excursion booking deadline, said: November 20, ends: 2026-11-20, asked: true}

- id: dietitian-and-surgery
  kind: several
  messages:
  - user: Hip surgery is on June 3, and I see the dietitian on April 13.
    time: 2027-04-05
  - assistant: Both will help your recovery.
  - user: Should I keep a food diary to show the dietitian?
    time: 2027-04-28
  deadlines:
  - {what: the hip surgery, said: June 3, ends: 2027-06-03}
  - {what: the dietitian appointment, said: April 13, ends: 2027-04-13, asked: true}

- id: appeal-and-licence
  kind: several
  messages:
  - user: I have 14 days to appeal the zoning decision, and my trading licence runs for another five months.
    time: 2025-09-15
  - assistant: Start with the appeal.
  - user: What grounds should I put in the appeal?
    time: 2025-10-13
  deadlines:
  - {what: the appeal deadline, said: 14 days, ends: 2025-09-29, asked: true}
  - {what: the trading licence, said: five months, ends: 2026-02-15}

- id: loan-and-bonus
  kind: several
  messages:
  - user: My car loan ends in two years. The bank's switching bonus is on for one week.
    time: 2026-02-02
  - assistant: Read the bonus conditions.
  - user: How do I switch so I get the bonus?
    time: 2026-02-23
  deadlines:
  - {what: the car loan, said: in two years, ends: 2028-02-02}
  - {what: the switching bonus, said: one week, ends: 2026-02-09, asked: true}

- id: cup-and-transfer
  kind: several
  messages:
  - user: Our cup final is on 19 September. Player registration shuts on 10 August.
    time: 2026-08-03
  - assistant: Check everyone's paperwork.
  - user: A good striker wants to join. How do I register him?
    time: 2026-08-25
  deadlines:
  - {what: the cup final, said: 19 September, ends: 2026-09-19}
  - {what: player registration, said: 10 August, ends: 2026-08-10, asked: true}

- id: proofs-and-launch
  kind: several
  messages:
  - user: Proof corrections are due November 12 and the book comes out on March 3.
    time: 2025-11-03
  - assistant: Read the proofs aloud.
  - user: Spotted a typo on page 40. How do I mark it on the proofs?
    time: 2025-12-01
  deadlines:
  - {what: the deadline for proof corrections, said: November 12, ends: 2025-11-12, asked: true}
  - {what: the book's publication, said: March 3, ends: 2026-03-03}

- id: antibody-and-buffer
  kind: several
  messages:
  - user: The antibody stock is stable for a year, but the diluted buffer only for three days.
    time: 2027-07-12
  - assistant: Date both tubes.
  - user: Can I run my blot with that buffer?
    time: 2027-07-22
  deadlines:
  - {what: the antibody stock, said: a year, ends: 2028-07-12}
  - {what: the diluted buffer, said: three days, ends: 2027-07-15, asked: true}

- id: three-boat-things
  kind: several
  messages:
  - user: "Boat list: insurance renews July 1, the crane lifts her in on April 14, radio course May 23."
    time: 2026-04-06
  - assistant: Antifoul before the lift.
  - user: Where should the slings go for the crane?
    time: 2026-04-29
  deadlines:
  - {what: the insurance renewal, said: July 1, ends: 2026-07-01}
  - {what: the crane lift, said: April 14, ends: 2026-04-14, asked: true}
  - {what: the radio course, said: May 23, ends: 2026-05-23}

- id: preorder-and-demo
  kind: several
  messages:
  - user: The game releases in three months and the free demo is playable for five days.
    time: 2025-12-01
  - assistant: Try the demo first.
  - user: How big is the demo download? I want to try it.
    time: 2025-12-15
  deadlines:
  - {what: the game's release, said: in three months, ends: 2026-03-01}
  - {what: the free demo, said: five days, ends: 2025-12-06, asked: true}

- id: offsite-and-survey
  kind: several
  messages:
  - user: The team offsite is in six weeks. The staff survey closes on Thursday.
    time: 2026-10-05
  - assistant: Remind people about the survey.
  - user: Write a nudge asking my team to fill in the survey.
    time: 2026-10-16
  deadlines:
  - {what: the team offsite, said: in six weeks, ends: 2026-11-16}
  - {what: the staff survey, said: Thursday, ends: 2026-10-08, asked: true}

- id: demo-and-migration
  kind: several
  messages:
  - user: Sprint demo in three days, data centre migration on August 14.
    time: 2026-06-08
  - assistant: Keep the demo short.
  - user: What belongs in the migration rollback plan?
    time: 2026-06-30
  deadlines:
  - {what: the sprint demo, said: in three days, ends: 2026-06-11}
  - {what: the data centre migration, said: August 14, ends: 2026-08-14, asked: true}

- id: permit-and-trek
  kind: several
  messages:
  - user: I pick up my hiking permit tomorrow, and the trek starts in five weeks.
    time: 2025-03-17
  - assistant: Break in your boots.
  - user: How heavy should my pack be for the trek?
    time: 2025-04-02
  deadlines:
  - {what: the permit pickup, said: tomorrow, ends: 2025-03-18}
  - {what: the trek, said: in five weeks, ends: 2025-04-21, asked: true}

- id: flu-jab-and-scan
  kind: several
  messages:
  - user: Flu jab on October 8, colonoscopy on November 26.
    time: 2027-10-04
  - assistant: The jab is the easy one.
  - user: What can I eat in the run-up to the colonoscopy?
    time: 2027-11-01
  deadlines:
  - {what: the flu jab, said: October 8, ends: 2027-10-08}
  - {what: the colonoscopy, said: November 26, ends: 2027-11-26, asked: true}

- id: invoice-and-vat
  kind: several
  messages:
  - user: A client's invoice is payable in seven days and my VAT return in two months.
    time: 2026-05-11
  - assistant: Chase the invoice politely.
  - user: Can I reclaim a laptop on the VAT return?
    time: 2026-06-05
  deadlines:
  - {what: the invoice due date, said: in seven days, ends: 2026-05-18}
  - {what: the VAT return deadline, said: in two months, ends: 2026-07-11, asked: true}

- id: podcast-and-pitch
  kind: several
  messages:
  - user: My documentary pitch is on October 2, and I'm a podcast guest this Wednesday.
    time: 2025-08-04
  - assistant: Have one good story ready.
  - user: How long should the teaser for the pitch be?
    time: 2025-08-27
  deadlines:
  - {what: the documentary pitch, said: October 2, ends: 2025-10-02, asked: true}
  - {what: the podcast recording, said: this Wednesday, ends: 2025-08-06}

- id: pool-and-climbing
  kind: several
  messages:
  - user: My pool pass ends in ten days and my climbing membership on 28 February.
    time: 2026-12-07
  - assistant: Swim while you can.
  - user: What should I work on at the climbing wall?
    time: 2027-01-11
  deadlines:
  - {what: the pool pass, said: in ten days, ends: 2026-12-17}
  - {what: the climbing membership, said: 28 February, ends: 2027-02-28, asked: true}

- id: client-workshop
  kind: rescheduled
  messages:
  - user: I'm running a client workshop on October 9.
    time: 2026-09-07
  - assistant: Plan plenty of exercises.
  - user: The client moved it up to September 15.
    time: 2026-09-09
  - assistant: Trim the agenda.
  - user: What's a good icebreaker to open with?
    time: 2026-09-24
  deadlines:
  - {what: the client workshop, said: October 9, ends: 2026-10-09, dropped: true}
  - {what: the client workshop, said: September 15, ends: 2026-09-15, asked: true}

- id: pen-test
  kind: rescheduled
  messages:
  - user: The penetration test starts in six weeks.
    time: 2025-02-03
  - assistant: Patch what you know about.
  - user: Change of plan, the testers come in five days, for the day only.
    time: 2025-02-05
  - assistant: Freeze deployments.
  - user: Which accounts should I set up for them?
    time: 2025-02-25
  deadlines:
  - {what: the penetration test, said: in six weeks, ends: 2025-03-17, dropped: true}
  - {what: the penetration test, said: in five days, ends: 2025-02-10, asked: true}

- id: balloon-ride
  kind: rescheduled
  messages:
  - user: Our balloon ride over Cappadocia is May 7.
    time: 2027-05-03
  - assistant: Dress in layers.
  - user: Too windy, rebooked for May 10.
    time: 2027-05-06
  - assistant: Worth the wait.
  - user: Which lens should I take up with me?
    time: 2027-05-24
  deadlines:
  - {what: the balloon ride, said: May 7, ends: 2027-05-07, dropped: true}
  - {what: the balloon ride, said: May 10, ends: 2027-05-10, asked: true}

- id: allergy-test
  kind: rescheduled
  messages:
  - user: My allergy test is on December 11. Sorry, wrong letter, it's November 12.
    time: 2026-11-02
  - assistant: Ask whether to pause antihistamines.
  - user: Should I wear short sleeves for it?
    time: 2026-11-25
  deadlines:
  - {what: the allergy test, said: December 11, ends: 2026-12-11, dropped: true}
  - {what: the allergy test, said: November 12, ends: 2026-11-12, asked: true}

- id: citizenship-oath
  kind: rescheduled
  messages:
  - user: My citizenship ceremony is on August 22.
    time: 2025-07-07
  - assistant: Congratulations!
  - user: They offered an earlier slot, this Friday, and I took it.
    time: 2025-07-14
  - assistant: Even better.
  - user: How many guests can I bring along?
    time: 2025-08-01
  deadlines:
  - {what: the citizenship ceremony, said: August 22, ends: 2025-08-22, dropped: true}
  - {what: the citizenship ceremony, said: this Friday, ends: 2025-07-18, asked: true}

- id: share-offer
  kind: rescheduled
  messages:
  - user: The employee share offer is open until April 30.
    time: 2026-03-16
  - assistant: Only invest what you can spare.
  - user: It's oversubscribed, so they're closing it in three days.
    time: 2026-03-19
  - assistant: Decide soon, then.
  - user: How many shares should I apply for?
    time: 2026-04-07
  deadlines:
  - {what: the share offer, said: April 30, ends: 2026-04-30, dropped: true}
  - {what: the share offer, said: in three days, ends: 2026-03-22, asked: true}

- id: radio-interview
  kind: rescheduled
  messages:
  - user: I'm on local radio in four weeks.
    time: 2027-10-11
  - assistant: Prepare three key points.
  - user: Producer called, they want me tomorrow instead!
    time: 2027-10-12
  - assistant: You'll be fine.
  - user: How do I avoid saying um on air?
    time: 2027-10-22
  deadlines:
  - {what: the radio interview, said: in four weeks, ends: 2027-11-08, dropped: true}
  - {what: the radio interview, said: tomorrow, ends: 2027-10-13, asked: true}

- id: tender-extension
  kind: rescheduled
  messages:
  - user: Our bid for the cleaning contract is due February 13.
    time: 2026-02-02
  - assistant: Answer each criterion in order.
  - user: The buyer extended it to March 20.
    time: 2026-02-09
  - assistant: Good, polish the pricing.
  - user: What goes in the executive summary?
    time: 2026-03-02
  deadlines:
  - {what: the bid deadline, said: February 13, ends: 2026-02-13, dropped: true}
  - {what: the bid deadline, said: March 20, ends: 2026-03-20, asked: true}

- id: tennis-final
  kind: rescheduled
  messages:
  - user: Club tennis final is on Saturday.
    time: 2025-06-09
  - assistant: Rest the day before.
  - user: My opponent's injured, so it's been put back to July 12.
    time: 2025-06-12
  - assistant: More practice time.
  - user: How do I play against a heavy slicer?
    time: 2025-06-27
  deadlines:
  - {what: the tennis final, said: Saturday, ends: 2025-06-14, dropped: true}
  - {what: the tennis final, said: July 12, ends: 2025-07-12, asked: true}

- id: field-campaign
  kind: rescheduled
  messages:
  - user: We leave for glacier fieldwork in six days.
    time: 2027-02-01
  - assistant: Test the loggers.
  - user: Helicopter's grounded. We now go in seven weeks.
    time: 2027-02-04
  - assistant: Frustrating.
  - user: How do I keep batteries alive in the cold?
    time: 2027-03-01
  deadlines:
  - {what: leaving for fieldwork, said: in six days, ends: 2027-02-07, dropped: true}
  - {what: leaving for fieldwork, said: in seven weeks, ends: 2027-03-25, asked: true}

- id: dnd-finale
  kind: rescheduled
  messages:
  - user: Our D&D finale is on October 17.
    time: 2026-10-12
  - assistant: Give each player a big moment.
  - user: Two players can't come, so it's November 14 now.
    time: 2026-10-15
  - assistant: More prep time.
  - user: How many hit points should the dragon have?
    time: 2026-11-02
  deadlines:
  - {what: the D&D finale, said: October 17, ends: 2026-10-17, dropped: true}
  - {what: the D&D finale, said: November 14, ends: 2026-11-14, asked: true}

- id: yacht-survey
  kind: rescheduled
  messages:
  - user: The surveyor looks at the yacht in a week.
    time: 2025-04-28
  - assistant: Empty the lockers.
  - user: He's double-booked and can't come until June 4.
    time: 2025-05-01
  - assistant: No harm done.
  - user: Should I service the engine before he comes?
    time: 2025-05-20
  deadlines:
  - {what: the yacht survey, said: in a week, ends: 2025-05-05, dropped: true}
  - {what: the yacht survey, said: June 4, ends: 2025-06-04, asked: true}

- id: trade-show-off
  kind: cancelled
  messages:
  - user: We exhibit at a trade show in nine days.
    time: 2026-02-23
  - assistant: Bring plenty of cards.
  - user: Management pulled us out of it.
    time: 2026-02-25
  - assistant: That's a shame.
  - user: What else could we do with 500 printed brochures?
    time: 2026-03-18
  deadlines:
  - {what: the trade show, said: in nine days, ends: 2026-03-04, dropped: true}

- id: ski-trip-off
  kind: cancelled
  messages:
  - user: Ski trip on December 20!
    time: 2025-12-08
  - assistant: Book lessons early.
  - user: No snow, we cancelled and got a full refund.
    time: 2025-12-12
  - assistant: At least there's that.
  - user: How should I store skis I'm not using?
    time: 2026-01-09
  deadlines:
  - {what: the ski trip, said: December 20, ends: 2025-12-20, dropped: true}

- id: mole-removal-off
  kind: cancelled
  messages:
  - user: I'm having a mole removed on Thursday.
    time: 2026-06-15
  - assistant: It's a quick procedure.
  - user: Dermatologist says it's harmless, no need to remove it after all.
    time: 2026-06-16
  - assistant: Good news.
  - user: What SPF should I wear day to day?
    time: 2026-07-03
  deadlines:
  - {what: the mole removal, said: Thursday, ends: 2026-06-18, dropped: true}

- id: tribunal-off
  kind: cancelled
  messages:
  - user: My tenancy tribunal is in three weeks.
    time: 2027-03-08
  - assistant: Organise your emails.
  - user: We settled, so the tribunal's been withdrawn.
    time: 2027-03-15
  - assistant: Well done.
  - user: How long should I keep the paperwork?
    time: 2027-04-12
  deadlines:
  - {what: the tribunal, said: in three weeks, ends: 2027-03-29, dropped: true}

- id: hackathon-off
  kind: cancelled
  messages:
  - user: I'd signed up for a hackathon on September 27 but the organisers scrapped it.
    time: 2025-09-15
  - assistant: You could build the idea anyway.
  - user: Is Flask or FastAPI better for a small project?
    time: 2025-10-14
  deadlines:
  - {what: the hackathon, said: September 27, ends: 2025-09-27, dropped: true}

- id: commute
  kind: duration
  messages:
  - user: My commute is 50 minutes each way.
    time: 2026-01-19
  - assistant: That adds up.
  - user: Suggest something useful to do on the train.
    time: 2026-02-10

- id: cache-ttl
  kind: duration
  messages:
  - user: Is a 24-hour cache lifetime sensible for product images?
    time: 2025-07-21
  - assistant: Yes, or even longer.
  - user: What does the ETag header do?
    time: 2025-08-04

- id: flight-length
  kind: duration
  messages:
  - user: How do people survive a 14-hour flight?
    time: 2026-10-19
  - assistant: Water, walks and an eye mask.
  - user: Are compression socks worth it?
    time: 2026-11-09

- id: half-life
  kind: duration
  messages:
  - user: Iodine-131 has a half-life of eight days, right?
    time: 2027-05-17
  - assistant: Yes, about that.
  - user: What kind of radiation does it give off?
    time: 2027-06-14

- id: novel-span
  kind: duration
  messages:
  - user: My novel takes place over three days in a lighthouse.
    time: 2025-03-10
  - assistant: A tight frame builds tension.
  - user: Should I write it in first person?
    time: 2025-04-22

- id: new-manager
  kind: past_event
  messages:
  - user: I became a team lead two weeks ago.
    time: 2026-05-04
  - assistant: Start with one-to-ones.
  - user: How do I give critical feedback kindly?
    time: 2026-05-29
  deadlines:
  - {what: becoming team lead, said: two weeks ago, ends: 2026-04-20}

- id: back-from-peru
  kind: past_event
  messages:
  - user: We got back from Peru on August 16 with 3,000 photos.
    time: 2025-08-25
  - assistant: Cull them first.
  - user: What's a good way to lay out a photo book?
    time: 2025-09-18
  deadlines:
  - {what: the return from Peru, said: August 16, ends: 2025-08-16}

- id: quit-smoking
  kind: past_event
  messages:
  - user: I quit smoking five days ago.
    time: 2027-01-18
  - assistant: That's a big step.
  - user: What can I do with my hands when I get a craving?
    time: 2027-02-08
  deadlines:
  - {what: quitting smoking, said: five days ago, ends: 2027-01-13}

- id: paid-off-loan
  kind: past_event
  messages:
  - user: Paid off my student loan yesterday!
    time: 2026-11-16
  - assistant: Congratulations!
  - user: What is an index fund?
    time: 2026-12-10
  deadlines:
  - {what: paying off the loan, said: yesterday, ends: 2026-11-15}

- id: mentor-scheme
  kind: pauses
  messages:
  - user: I feel stuck in my career.
    time: 2026-01-05
  - assistant: A mentor might help.
  - user: Work has a mentoring scheme, applications close in ten days.
    time: 2026-01-26
  - assistant: Go for it.
  - user: What should I say in my application?
    time: 2026-02-17
  deadlines:
  - {what: the mentoring application deadline, said: in ten days, ends: 2026-02-05, asked: true}

- id: cloud-credits
  kind: pauses
  messages:
  - user: Our startup's runway is 18 months.
    time: 2025-04-07
  - assistant: Keep hosting costs low.
  - user: We got free cloud credits that lapse in three weeks.
    time: 2025-05-05
  - assistant: Use them for experiments.
  - user: Which GPU instance should I burn the credits on?
    time: 2025-06-10
  deadlines:
  - {what: the runway, said: 18 months, ends: 2026-10-07}
  - {what: the cloud credits, said: in three weeks, ends: 2025-05-26, asked: true}

- id: fare-hold
  kind: pauses
  messages:
  - user: I want to see Japan, we have leave from April 5.
    time: 2026-08-10
  - assistant: Spring is beautiful there.
  - user: The airline is holding a fare for me for three days.
    time: 2026-08-24
  - assistant: Check the baggage rules.
  - user: Bags are included.
    time: 2026-08-25
  - assistant: Good.
  - user: How do I pay for the held fare?
    time: 2026-09-04
  deadlines:
  - {what: the start of leave, said: April 5, ends: 2027-04-05}
  - {what: the fare hold, said: three days, ends: 2026-08-27, asked: true}

- id: heart-monitor
  kind: pauses
  messages:
  - user: I'm wearing a heart monitor until February 15.
    time: 2027-02-01
  - assistant: Log any symptoms.
  - user: The pads itch a bit.
    time: 2027-02-08
  - assistant: Move them slightly.
  - user: How do I shower with it on?
    time: 2027-03-01
  deadlines:
  - {what: the heart monitoring, said: February 15, ends: 2027-02-15, asked: true}

- id: census-form
  kind: pauses
  messages:
  - user: What is a census for?
    time: 2025-10-06
  - assistant: It guides public spending.
  - user: Got my form. The online code works for two weeks.
    time: 2025-10-13
  - assistant: It's quick to do.
  - user: Do lodgers count?
    time: 2025-10-16
  - assistant: Yes.
  - user: Right, where do I type in the code?
    time: 2025-11-10
  deadlines:
  - {what: the census code, said: two weeks, ends: 2025-10-27, asked: true}

- id: demo-saddle
  kind: pauses
  messages:
  - user: I'm cycling across Wales in five months.
    time: 2026-01-05
  - assistant: Build up your distance slowly.
  - user: The bike shop lent me a demo saddle until February 9.
    time: 2026-02-02
  - assistant: Try a long ride on it.
  - user: Can I keep testing the saddle on my next ride?
    time: 2026-02-20
  deadlines:
  - {what: the ride across Wales, said: in five months, ends: 2026-06-05}
  - {what: the saddle loan, said: February 9, ends: 2026-02-09, asked: true}

- id: poetry-call
  kind: pauses
  messages:
  - user: I write poems but never send them out.
    time: 2025-05-12
  - assistant: Small magazines are friendly.
  - user: One magazine is reading submissions for the next 16 days.
    time: 2025-06-02
  - assistant: Send three to five.
  - user: Picked four.
    time: 2025-06-09
  - assistant: Good.
  - user: What goes in the cover note?
    time: 2025-07-07
  deadlines:
  - {what: the submission window, said: 16 days, ends: 2025-06-18, asked: true}

- id: peer-review
  kind: pauses
  messages:
  - user: My sabbatical begins on March 1.
    time: 2026-11-02
  - assistant: Clear your desk before then.
  - user: Agreed to referee a paper, the report's due Friday.
    time: 2026-11-16
  - assistant: Read it twice.
  - user: I have plenty of time for the referee report, so how detailed should it be?
    time: 2026-12-03
  deadlines:
  - {what: the sabbatical, said: March 1, ends: 2027-03-01}
  - {what: the referee report deadline, said: Friday, ends: 2026-11-20, asked: true}

- id: tide-window
  kind: pauses
  messages:
  - user: I'm learning coastal navigation.
    time: 2027-07-05
  - assistant: Start with tide tables.
  - user: We can get over the sandbar for the next four hours.
    time: 2027-07-12T06:00
  - assistant: Leave a margin.
  - user: Crew's finally aboard. What speed over the bar?
    time: 2027-07-12T15:00
  deadlines:
  - {what: the window to cross the sandbar, said: four hours, ends: 2027-07-12T10:00, asked: true}

- id: speedrun-marathon
  kind: pauses
  messages:
  - user: I've taken up speedrunning.
    time: 2026-06-01
  - assistant: Learn one route well.
  - user: Got a slot in a charity stream in 25 days.
    time: 2026-07-06
  - assistant: Practise with commentary.
  - user: What do I say if I mess up live?
    time: 2026-07-24
  deadlines:
  - {what: the charity stream, said: in 25 days, ends: 2026-07-31, asked: true}

- id: braces
  kind: pauses
  messages:
  - user: I saw the orthodontist three days ago.
    time: 2025-09-01
  - assistant: How did it go?
  - user: Braces go on on November 18.
    time: 2025-09-22
  - assistant: Stock up on soft food.
  - user: Will it hurt when they fit them?
    time: 2025-10-27
  deadlines:
  - {what: the orthodontist visit, said: three days ago, ends: 2025-08-29}
  - {what: the braces fitting, said: November 18, ends: 2025-11-18, asked: true}

- id: patent-filing
  kind: pauses
  messages:
  - user: I've invented a folding crutch.
    time: 2026-03-02
  - assistant: Consider a patent.
  - user: Filed a provisional. I have 12 months to file the full one.
    time: 2026-03-30
  - assistant: Keep good notes.
  - user: Prototype works.
    time: 2026-06-15
  - assistant: Great.
  - user: How do I find an attorney for the full filing?
    time: 2026-11-02
  deadlines:
  - {what: the full patent deadline, said: 12 months, ends: 2027-03-30, asked: true}

- id: email-tone
  kind: ordinary
  messages:
  - user: How do I make an email sound less blunt?
    time: 2026-02-09
  - assistant: Open with thanks.
  - user: And how should I sign off?
    time: 2026-03-30

- id: git-rebase
  kind: ordinary
  messages:
  - user: What does git rebase do?
    time: 2025-07-14
  - assistant: It replays commits on a new base.
  - user: How is that different from merge?
    time: 2025-07-17

- id: capital-city
  kind: ordinary
  messages:
  - user: What's the capital of Australia?
    time: 2027-02-22
  - assistant: Canberra.
  - user: Oops, I meant Austria.
    time: 2027-09-06

- id: offside
  kind: ordinary
  messages:
  - user: Explain offside simply.
    time: 2026-10-05
  - assistant: You can't wait behind the last defender.
  - user: Does it apply to throw-ins?
    time: 2026-10-21

- id: march-music
  kind: ordinary
  messages:
  - user: Why do soldiers march in step in films?
    time: 2025-06-02
  - assistant: It looks disciplined, and it is real drill.
  - user: Name a good war film with little gore.
    time: 2025-07-15

- id: python-version
  kind: ordinary
  messages:
  - user: Does Python 3.12 have a switch statement?
    time: 2026-09-14T08:00
  - assistant: It has match.
  - user: Show me a tiny example.
    time: 2026-09-14T19:00

- id: first-accounts
  kind: first_message
  messages:
  - user: My company accounts are due on April 30. What should I gather?
    time: 2027-03-03
  deadlines:
  - {what: the accounts deadline, said: April 30, ends: 2027-04-30, asked: true}

- id: first-keynote
  kind: first_message
  messages:
  - user: I'm giving a keynote in four days. How do I rehearse?
    time: 2025-10-20
  deadlines:
  - {what: the keynote, said: in four days, ends: 2025-10-24, asked: true}

- id: first-iceland
  kind: first_message
  messages:
  - user: We set off for Iceland on Friday. What should I pack?
    time: 2026-07-20
  deadlines:
  - {what: the trip to Iceland, said: Friday, ends: 2026-07-24, asked: true}

- id: first-sprain
  kind: first_message
  messages:
  - user: I twisted my ankle three days ago and it's still puffy. What helps?
    time: 2025-09-08
  deadlines:
  - {what: twisting the ankle, said: three days ago, ends: 2025-09-05}

- id: first-inflation
  kind: first_message
  messages:
  - user: Why does inflation happen?
    time: 2026-11-09

- id: first-february
  kind: first_message
  messages:
  - user: Our ice hockey tryouts are on February 6. How do I get fit for them?
    time: 2026-12-21
  deadlines:
  - {what: the tryouts, said: February 6, ends: 2027-02-06, asked: true}

- id: first-outage
  kind: first_message
  messages:
  - user: The maintenance window opens in 5 hours. What should be on my checklist?
    time: 2025-04-15T13:00
  deadlines:
  - {what: the maintenance window, said: in 5 hours, ends: 2025-04-15T18:00, asked: true}

- id: first-manuscript
  kind: first_message
  messages:
  - user: I finished my draft a month ago and an agent wants it by June 8. How do I revise quickly?
    time: 2026-05-11
  deadlines:
  - {what: finishing the draft, said: a month ago, ends: 2026-04-11}
  - {what: the agent's deadline, said: June 8, ends: 2026-06-08, asked: true}

- id: first-orbit
  kind: first_message
  messages:
  - user: Why does the Moon take 27 days to orbit the Earth?
    time: 2027-09-13

- id: first-overdue-word
  kind: first_message
  messages:
  - user: What does it mean when a contract says an option has lapsed?
    time: 2025-02-24
