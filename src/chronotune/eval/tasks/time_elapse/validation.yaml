# The validation split of time_elapse_v2. Model-written, with gold facts that no resolver produced.
# Topics: home, garden, farm, pets, school, cooking, crafts, music, shopping, cars and the neighbourhood.
format_version: 2
scenarios:

- id: kiln-firing
  kind: expired
  messages:
  - user: The studio fires the kiln in six days and my teapot isn't glazed yet.
    time: 2026-03-02
  - assistant: Give the glaze a night to dry.
  - user: Which glaze should I use so it makes this firing?
    time: 2026-03-16
  deadlines:
  - {what: the kiln firing, said: in six days, ends: 2026-03-08, asked: true}

- id: seed-order
  kind: expired
  messages:
  - user: Our allotment society's bulk seed order closes on February 21.
    time: 2025-02-10
  - assistant: Start with what grew well last year.
  - user: Should I add leeks to my order?
    time: 2025-03-04
  deadlines:
  - {what: the seed order, said: February 21, ends: 2025-02-21, asked: true}

- id: sofa-discount
  kind: expired
  messages:
  - user: The furniture shop gave me a 48-hour offer on a corner sofa, 30% off.
    time: 2026-09-11T14:00
  - assistant: Measure the room before you commit.
  - user: It fits! How do I claim the discount?
    time: 2026-09-15T10:00
  deadlines:
  - {what: the sofa offer, said: 48-hour, ends: 2026-09-13T14:00, asked: true}

- id: choir-audition
  kind: expired
  messages:
  - user: I've got a choir audition on Thursday and I'm terrified.
    time: 2026-10-05
  - assistant: Pick a piece you know by heart.
  - user: What's a good warm-up to do right before I go in?
    time: 2026-10-19
  deadlines:
  - {what: the choir audition, said: Thursday, ends: 2026-10-08, asked: true}

- id: oysters
  kind: expired
  messages:
  - user: bought two dozen oysters, fishmonger said eat them within two days
    time: 2025-07-18
  - assistant: Keep them cold under a damp cloth.
  - user: thinking of serving them raw, what goes with them?
    time: 2025-07-24
  deadlines:
  - {what: the time to eat the oysters, said: within two days, ends: 2025-07-20, asked: true}

- id: school-trip-slip
  kind: expired
  messages:
  - user: The permission slip for Mia's zoo trip has to be back by March 12.
    time: 2027-03-08
  - assistant: Put it in her bag as soon as it's signed.
  - user: Found the slip under the couch. Can she just hand it in?
    time: 2027-03-22
  deadlines:
  - {what: the permission slip deadline, said: March 12, ends: 2027-03-12, asked: true}

- id: tyre-voucher
  kind: expired
  messages:
  - user: The garage gave me a tyre voucher that's good for three weeks.
    time: 2025-05-05
  - assistant: Check your tread to see if you need it.
  - user: Front ones are nearly bald. Do I show the voucher when I book or when I pay?
    time: 2025-06-20
  deadlines:
  - {what: the tyre voucher, said: three weeks, ends: 2025-05-26, asked: true}

- id: grout-curing
  kind: expired
  messages:
  - user: Just grouted the shower. The tub says no water for 72 hours.
    time: 2026-06-06T11:00
  - assistant: Keep the window open to help it cure.
  - user: I'm sick of washing at the sink. How much longer?
    time: 2026-06-12T08:00
  deadlines:
  - {what: the wait for the grout, said: 72 hours, ends: 2026-06-09T11:00, asked: true}

- id: bake-sale
  kind: expired
  messages:
  - user: I promised brownies for the church bake sale tomorrow.
    time: 2026-11-09
  - assistant: A traybake is easy to cut and carry.
  - user: How should I wrap them for the stall?
    time: 2026-11-14
  deadlines:
  - {what: the bake sale, said: tomorrow, ends: 2026-11-10, asked: true}

- id: skip-hire
  kind: expired
  messages:
  - user: We've hired a skip, and they collect it in a fortnight.
    time: 2025-09-01
  - assistant: Put flat things in first.
  - user: There's an old mattress in the loft too. Can I chuck it in?
    time: 2025-09-29
  deadlines:
  - {what: the skip collection, said: in a fortnight, ends: 2025-09-15, asked: true}

- id: course-drop
  kind: expired
  messages:
  - user: Last day to drop organic chemistry without a W is September 4th.
    time: 2026-08-24
  - assistant: See how the first problem sets go.
  - user: It's going badly. How do I drop it and keep my transcript clean?
    time: 2026-09-17
  deadlines:
  - {what: the drop deadline, said: September 4th, ends: 2026-09-04, asked: true}

- id: fish-tank-dose
  kind: expired
  messages:
  - user: Treating my aquarium for white spot. The carbon filter must stay out for ten days.
    time: 2027-01-11
  - assistant: Keep the air pump running meanwhile.
  - user: Do I have to keep leaving the carbon out?
    time: 2027-01-29
  deadlines:
  - {what: the aquarium treatment, said: ten days, ends: 2027-01-21, asked: true}

- id: quilt-show
  kind: expired
  messages:
  - user: Entries for the county quilt show are accepted until the 2nd of November.
    time: 2025-10-13
  - assistant: Photograph it in daylight.
  - user: Binding's done! Which category should I enter?
    time: 2025-11-20
  deadlines:
  - {what: the quilt show entry deadline, said: 2nd of November, ends: 2025-11-02, asked: true}

- id: click-and-collect
  kind: expired
  messages:
  - user: My kettle is at the pickup point and they hold parcels for a week.
    time: 2026-04-19
  - assistant: Take some ID along.
  - user: I'm passing by there later. What do I say at the counter?
    time: 2026-05-02
  deadlines:
  - {what: the parcel hold, said: a week, ends: 2026-04-26, asked: true}

- id: hay-contractor
  kind: expired
  messages:
  - user: Contractor's coming to bale the top field the day after tomorrow.
    time: 2025-06-09
  - assistant: Turn the hay once more if it's damp.
  - user: Anything I should move out of his way before he arrives?
    time: 2025-06-18
  deadlines:
  - {what: the baling, said: the day after tomorrow, ends: 2025-06-11, asked: true}

- id: dorm-deposit
  kind: expired
  messages:
  - user: I start university on September 14, and the dorm deposit is due in 12 days.
    time: 2026-05-04
  - assistant: Set a reminder for the deposit.
  - user: Is card or transfer better for paying the deposit?
    time: 2026-05-26
  deadlines:
  - {what: the start of university, said: September 14, ends: 2026-09-14}
  - {what: the dorm deposit deadline, said: in 12 days, ends: 2026-05-16, asked: true}

- id: boiler-cashback
  kind: expired
  messages:
  - user: The new boiler is guaranteed for five years. There's also £100 cashback if I register within 30 days.
    time: 2025-11-03
  - assistant: Keep the invoice handy.
  - user: Where do I find the serial number for the cashback form?
    time: 2026-01-08
  deadlines:
  - {what: the boiler guarantee, said: five years, ends: 2030-11-03}
  - {what: the cashback registration, said: within 30 days, ends: 2025-12-03, asked: true}

- id: guitar-layaway
  kind: expired
  messages:
  - user: I'm touring in six months and need a better guitar. The shop will hold a Telecaster for me until Friday.
    time: 2027-02-01
  - assistant: Try it through your own amp.
  - user: I've decided to take it. Should I haggle when I pick it up?
    time: 2027-02-15
  deadlines:
  - {what: the tour, said: in six months, ends: 2027-08-01}
  - {what: the hold on the Telecaster, said: Friday, ends: 2027-02-05, asked: true}

- id: brisket-brine
  kind: expired
  messages:
  - user: Brisket went into the brine just now. Recipe says 36 hours, no longer, or it gets too salty.
    time: 2026-12-18T09:00
  - assistant: Keep it fully under the liquid.
  - user: Should I flip it and leave it soaking?
    time: 2026-12-22T09:00
  deadlines:
  - {what: the brining, said: 36 hours, ends: 2026-12-19T21:00, asked: true}

- id: street-party-permit
  kind: expired
  messages:
  - user: Our street party is on July 18. The council wants the road closure form by 30 April.
    time: 2026-04-06
  - assistant: Get the neighbours' signatures first.
  - user: Got all the signatures. Do I post the form or email it?
    time: 2026-05-13
  deadlines:
  - {what: the street party, said: July 18, ends: 2026-07-18}
  - {what: the road closure form deadline, said: 30 April, ends: 2026-04-30, asked: true}

- id: bulb-catalogue
  kind: not_expired
  messages:
  - user: The tulip catalogue has free shipping for the next six weeks.
    time: 2025-08-04
  - assistant: Mix early and late varieties.
  - user: Which tulips do best in clay? I want to order while shipping's free.
    time: 2025-09-02
  deadlines:
  - {what: the free shipping, said: six weeks, ends: 2025-09-15, asked: true}

- id: history-essay
  kind: not_expired
  messages:
  - user: My essay on the Tudors is due on November 20.
    time: 2026-10-12
  - assistant: Choose a narrow question.
  - user: How should I structure the introduction?
    time: 2026-11-03
  deadlines:
  - {what: the essay deadline, said: November 20, ends: 2026-11-20, asked: true}

- id: sloe-gin
  kind: not_expired
  messages:
  - user: Bottled some sloe gin. It's meant to steep for three months.
    time: 2025-10-06
  - assistant: Shake it now and then.
  - user: It's a lovely colour. Can I strain it?
    time: 2025-12-01
  deadlines:
  - {what: the steeping, said: three months, ends: 2026-01-06, asked: true}

- id: rabbit-vet
  kind: not_expired
  messages:
  - user: The rabbit's dental check is in nine days.
    time: 2026-07-13
  - assistant: Note how much hay she eats.
  - user: How do I keep her calm on the way there?
    time: 2026-07-19
  deadlines:
  - {what: the dental check, said: in nine days, ends: 2026-07-22, asked: true}

- id: mattress-trial
  kind: not_expired
  messages:
  - user: My mattress came with a 100-day trial.
    time: 2027-01-04
  - assistant: Give your back time to adjust.
  - user: Still too firm for me. How do returns usually work?
    time: 2027-03-08
  deadlines:
  - {what: the mattress trial, said: 100-day, ends: 2027-04-14, asked: true}

- id: epoxy-table
  kind: not_expired
  messages:
  - user: Poured the resin on my river table. Can't demould for 30 hours.
    time: 2026-03-21T08:00
  - assistant: Cover it against dust.
  - user: The surface feels hard. Shall I pop it out?
    time: 2026-03-21T19:00
  deadlines:
  - {what: the wait for the resin, said: 30 hours, ends: 2026-03-22T14:00, asked: true}

- id: car-inspection
  kind: not_expired
  messages:
  - user: I bought the Corolla two years ago, and its inspection sticker runs out on August 31.
    time: 2025-05-12
  - assistant: Book a slot ahead of time.
  - user: What do they usually fail cars on?
    time: 2025-07-10
  deadlines:
  - {what: the purchase of the Corolla, said: two years ago, ends: 2023-05-12}
  - {what: the inspection sticker, said: August 31, ends: 2025-08-31, asked: true}

- id: open-mic
  kind: not_expired
  messages:
  - user: I practise 20 minutes a day, and I've signed up for an open mic in five weeks.
    time: 2026-02-02
  - assistant: Two songs are plenty.
  - user: Should I open with the slow song or the fast one?
    time: 2026-02-24
  deadlines:
  - {what: the open mic, said: in five weeks, ends: 2026-03-09, asked: true}

- id: ewes-lambing
  kind: not_expired
  messages:
  - user: The ram went in three weeks ago, so lambing should start around March 22.
    time: 2026-11-16
  - assistant: Keep the ewes in steady condition.
  - user: What should go in my lambing kit?
    time: 2027-01-20
  deadlines:
  - {what: putting the ram in, said: three weeks ago, ends: 2026-10-26}
  - {what: the start of lambing, said: March 22, ends: 2027-03-22, asked: true}

- id: garden-gift-card
  kind: not_expired
  messages:
  - user: Got a garden centre gift card yesterday, valid for a year.
    time: 2025-12-26
  - assistant: Nice! Any plans for it?
  - user: Would a fig tree be a good thing to spend it on?
    time: 2026-08-15
  deadlines:
  - {what: getting the gift card, said: yesterday, ends: 2025-12-25}
  - {what: the gift card, said: a year, ends: 2026-12-26, asked: true}

- id: spelling-bee
  kind: not_expired
  messages:
  - user: My son's spelling bee is on Saturday.
    time: 2027-04-05
  - assistant: Short, playful sessions work best.
  - user: Any tips for his nerves on stage?
    time: 2027-04-08
  deadlines:
  - {what: the spelling bee, said: Saturday, ends: 2027-04-10, asked: true}

- id: roof-and-gutters
  kind: several
  messages:
  - user: The roofer starts on October 26, and the quote for the gutters is only valid for 14 days.
    time: 2026-09-07
  - assistant: Compare it with one other quote.
  - user: I'd like to accept the gutter quote. What should I write?
    time: 2026-09-30
  deadlines:
  - {what: the roofer's start, said: October 26, ends: 2026-10-26}
  - {what: the gutter quote, said: 14 days, ends: 2026-09-21, asked: true}

- id: finals-and-lab
  kind: several
  messages:
  - user: Statistics final is in seven weeks, lab report is due in five days. Help.
    time: 2025-04-07
  - assistant: Do the report first.
  - user: How long should the discussion section of the report be?
    time: 2025-04-21
  deadlines:
  - {what: the statistics final, said: in seven weeks, ends: 2025-05-26}
  - {what: the lab report deadline, said: in five days, ends: 2025-04-12, asked: true}

- id: ham-and-cream
  kind: several
  messages:
  - user: In the fridge I have a cured ham good until December 15 and cream good until November 6.
    time: 2026-11-02
  - assistant: Use the cream first.
  - user: Can I make a panna cotta with that cream?
    time: 2026-11-17
  deadlines:
  - {what: the ham's use-by date, said: December 15, ends: 2026-12-15}
  - {what: the cream's use-by date, said: November 6, ends: 2026-11-06, asked: true}

- id: dog-show-and-groomer
  kind: several
  messages:
  - user: Biscuit has the agility trial on June 19 and the groomer on May 8.
    time: 2027-05-03
  - assistant: A trim will keep him cool.
  - user: What cut should I ask the groomer for?
    time: 2027-05-20
  deadlines:
  - {what: the agility trial, said: June 19, ends: 2027-06-19}
  - {what: the groomer appointment, said: May 8, ends: 2027-05-08, asked: true}

- id: yarn-and-market
  kind: several
  messages:
  - user: The yarn sale ends in three days, and my craft market is in six weeks.
    time: 2025-10-20
  - assistant: Buy for your best sellers.
  - user: How many skeins should I grab at the sale price?
    time: 2025-11-01
  deadlines:
  - {what: the yarn sale, said: in three days, ends: 2025-10-23, asked: true}
  - {what: the craft market, said: in six weeks, ends: 2025-12-01}

- id: lease-and-recall
  kind: several
  messages:
  - user: My car lease ends in eight months. Also, the dealer has a recall appointment for me on January 20.
    time: 2026-01-12
  - assistant: Recall work is free.
  - user: Should I wait at the dealer during the recall job or get a lift?
    time: 2026-02-03
  deadlines:
  - {what: the car lease, said: in eight months, ends: 2026-09-12}
  - {what: the recall appointment, said: January 20, ends: 2026-01-20, asked: true}

- id: cello-exam-strings
  kind: several
  messages:
  - user: Cello grading is on 25 July. My coupon for new strings lasts one week.
    time: 2026-06-01
  - assistant: New strings need time to settle.
  - user: Which strings should I put the coupon toward?
    time: 2026-06-18
  deadlines:
  - {what: the cello grading, said: 25 July, ends: 2026-07-25}
  - {what: the strings coupon, said: one week, ends: 2026-06-08, asked: true}

- id: fete-raffle
  kind: several
  messages:
  - user: For the village fete, raffle prizes must be in by June 10 and stall bookings by July 5.
    time: 2025-06-02
  - assistant: Local shops often donate.
  - user: The butcher offered a hamper. How do I get it into the raffle?
    time: 2025-06-23
  deadlines:
  - {what: the raffle prize deadline, said: June 10, ends: 2025-06-10, asked: true}
  - {what: the stall booking deadline, said: July 5, ends: 2025-07-05}

- id: apples-and-spray
  kind: several
  messages:
  - user: We pick the apples in two months. After today's spray nobody can enter the orchard for four days.
    time: 2026-08-03
  - assistant: Put a sign on the gate.
  - user: Do I still need to keep the kids out of the orchard?
    time: 2026-08-12
  deadlines:
  - {what: the apple picking, said: in two months, ends: 2026-10-03}
  - {what: the wait after the spray, said: four days, ends: 2026-08-07, asked: true}

- id: three-school-things
  kind: several
  messages:
  - user: "School stuff: parents' evening October 14, photo orders close September 17, book fair November 2."
    time: 2027-09-13
  - assistant: I'd put all three on the fridge.
  - user: Which photo package is best value? I'll order online.
    time: 2027-09-28
  deadlines:
  - {what: parents' evening, said: October 14, ends: 2027-10-14}
  - {what: the photo order deadline, said: September 17, ends: 2027-09-17, asked: true}
  - {what: the book fair, said: November 2, ends: 2027-11-02}

- id: blender-and-boots
  kind: several
  messages:
  - user: I can return the boots for 60 days but the blender for just 15 days.
    time: 2025-11-24
  - assistant: Test the blender first, then.
  - user: The blender leaks. What do I need to take it back?
    time: 2025-12-20
  deadlines:
  - {what: the return window for the boots, said: 60 days, ends: 2026-01-23}
  - {what: the return window for the blender, said: 15 days, ends: 2025-12-09, asked: true}

- id: chimney-and-logs
  kind: several
  messages:
  - user: Logs get delivered in four weeks, and the chimney sweep comes on Wednesday.
    time: 2026-10-19
  - assistant: Clear the hearth beforehand.
  - user: Should I cover the furniture for the sweep?
    time: 2026-10-30
  deadlines:
  - {what: the log delivery, said: in four weeks, ends: 2026-11-16}
  - {what: the chimney sweep's visit, said: Wednesday, ends: 2026-10-21, asked: true}

- id: quiz-and-portfolio
  kind: several
  messages:
  - user: I have a French quiz in two days and my art portfolio is due March 27.
    time: 2026-02-09
  - assistant: Revise the verbs first.
  - user: How many pieces should go in the portfolio?
    time: 2026-02-26
  deadlines:
  - {what: the French quiz, said: in two days, ends: 2026-02-11}
  - {what: the portfolio deadline, said: March 27, ends: 2026-03-27, asked: true}

- id: plumber-and-kitchen
  kind: several
  messages:
  - user: Plumber's here tomorrow, and the worktops get fitted in a month.
    time: 2025-08-11
  - assistant: Empty the cupboard under the sink.
  - user: Do I need to seal oak worktops before they're fitted?
    time: 2025-08-25
  deadlines:
  - {what: the plumber's visit, said: tomorrow, ends: 2025-08-12}
  - {what: the worktop fitting, said: in a month, ends: 2025-09-11, asked: true}

- id: kitten-chip-and-spay
  kind: several
  messages:
  - user: The kitten gets her microchip on February 19 and is being spayed on April 9.
    time: 2027-02-15
  - assistant: Both are routine.
  - user: Does she need to fast before the spay?
    time: 2027-03-10
  deadlines:
  - {what: the microchip appointment, said: February 19, ends: 2027-02-19}
  - {what: the spay, said: April 9, ends: 2027-04-09, asked: true}

- id: pesto-and-chutney
  kind: several
  messages:
  - user: The fresh pesto keeps five days, the chutney six months.
    time: 2026-09-14
  - assistant: Label both jars.
  - user: What cheese goes with the chutney?
    time: 2026-10-12
  deadlines:
  - {what: the pesto, said: five days, ends: 2026-09-19}
  - {what: the chutney, said: six months, ends: 2027-03-14, asked: true}

- id: band-demo-and-gig
  kind: several
  messages:
  - user: Our gig is on May 16, and the rehearsal room is booked for this Friday.
    time: 2025-03-03
  - assistant: Run the full set once.
  - user: How long should our set be at the gig?
    time: 2025-03-24
  deadlines:
  - {what: the gig, said: May 16, ends: 2025-05-16, asked: true}
  - {what: the rehearsal, said: this Friday, ends: 2025-03-07}

- id: coupon-and-points
  kind: several
  messages:
  - user: My supermarket coupon runs out in a week and my loyalty points on 31 January.
    time: 2026-12-01
  - assistant: Use the coupon on a big shop.
  - user: What's the smartest way to spend the points?
    time: 2026-12-28
  deadlines:
  - {what: the supermarket coupon, said: in a week, ends: 2026-12-08}
  - {what: the loyalty points, said: 31 January, ends: 2027-01-31, asked: true}

- id: piano-tuner
  kind: rescheduled
  messages:
  - user: The piano tuner is coming on May 29.
    time: 2026-05-04
  - assistant: Clear the top of the piano.
  - user: He had a gap, so it's now May 11 instead.
    time: 2026-05-06
  - assistant: Even better.
  - user: Should I keep the heating off when he comes?
    time: 2026-05-19
  deadlines:
  - {what: the piano tuner's visit, said: May 29, ends: 2026-05-29, dropped: true}
  - {what: the piano tuner's visit, said: May 11, ends: 2026-05-11, asked: true}

- id: group-project
  kind: rescheduled
  messages:
  - user: Our geography presentation is in five weeks.
    time: 2025-10-06
  - assistant: Split the research between you.
  - user: Ugh, teacher brought it forward. We present in six days.
    time: 2025-10-08
  - assistant: Cut it down to three points.
  - user: Who should speak first?
    time: 2025-10-24
  deadlines:
  - {what: the geography presentation, said: in five weeks, ends: 2025-11-10, dropped: true}
  - {what: the geography presentation, said: in six days, ends: 2025-10-14, asked: true}

- id: fence-delivery
  kind: rescheduled
  messages:
  - user: Fence panels arrive March 5.
    time: 2027-03-01
  - assistant: Store them off the ground.
  - user: Delivery slipped to March 12.
    time: 2027-03-03
  - assistant: That gives you time to dig the holes.
  - user: Do I need to be home to sign for them?
    time: 2027-03-25
  deadlines:
  - {what: the fence panel delivery, said: March 5, ends: 2027-03-05, dropped: true}
  - {what: the fence panel delivery, said: March 12, ends: 2027-03-12, asked: true}

- id: potluck-moved
  kind: rescheduled
  messages:
  - user: The neighbourhood potluck is on August 8. No wait, I misread the flyer, it's July 11.
    time: 2026-07-06
  - assistant: A grain salad travels well.
  - user: How many portions should I bring?
    time: 2026-07-22
  deadlines:
  - {what: the potluck, said: August 8, ends: 2026-08-08, dropped: true}
  - {what: the potluck, said: July 11, ends: 2026-07-11, asked: true}

- id: shearing-early
  kind: rescheduled
  messages:
  - user: Shearer's booked for June 6.
    time: 2025-04-28
  - assistant: Keep the flock dry the night before.
  - user: He rang, he's doing us this Thursday instead.
    time: 2025-05-05
  - assistant: Get the pen ready, then.
  - user: How many helpers will I need on the day?
    time: 2025-05-20
  deadlines:
  - {what: the shearing, said: June 6, ends: 2025-06-06, dropped: true}
  - {what: the shearing, said: this Thursday, ends: 2025-05-08, asked: true}

- id: closing-down-sale
  kind: rescheduled
  messages:
  - user: The hardware store's closing-down sale runs until November 30.
    time: 2026-11-02
  - assistant: Tools are the best buys.
  - user: They're nearly sold out and now shut for good in four days.
    time: 2026-11-05
  - assistant: Go soon, then.
  - user: Is a cordless drill worth getting there?
    time: 2026-11-18
  deadlines:
  - {what: the closing-down sale, said: November 30, ends: 2026-11-30, dropped: true}
  - {what: the closing-down sale, said: in four days, ends: 2026-11-09, asked: true}

- id: clutch-repair
  kind: rescheduled
  messages:
  - user: The mechanic can do my clutch in three weeks.
    time: 2026-01-19
  - assistant: Drive gently until then.
  - user: Someone dropped out, so I'm bringing it in tomorrow.
    time: 2026-01-20
  - assistant: Lucky break.
  - user: What should I ask when I drop the car off?
    time: 2026-01-30
  deadlines:
  - {what: the clutch repair, said: in three weeks, ends: 2026-02-09, dropped: true}
  - {what: the clutch repair, said: tomorrow, ends: 2026-01-21, asked: true}

- id: dissertation-extension
  kind: rescheduled
  messages:
  - user: My literature review is due on April 20.
    time: 2026-04-13
  - assistant: Group the papers by theme.
  - user: Got an extension to May 18!
    time: 2026-04-16
  - assistant: Use it for the weakest section.
  - user: How do I write a good closing paragraph for it?
    time: 2026-05-04
  deadlines:
  - {what: the literature review deadline, said: April 20, ends: 2026-04-20, dropped: true}
  - {what: the literature review deadline, said: May 18, ends: 2026-05-18, asked: true}

- id: barbecue-rain
  kind: rescheduled
  messages:
  - user: We're hosting a barbecue on Saturday.
    time: 2025-07-07
  - assistant: Marinate the night before.
  - user: Rain forecast, so we've pushed it to August 2.
    time: 2025-07-10
  - assistant: Freeze the meat.
  - user: How much charcoal for twenty people?
    time: 2025-07-22
  deadlines:
  - {what: the barbecue, said: Saturday, ends: 2025-07-12, dropped: true}
  - {what: the barbecue, said: August 2, ends: 2025-08-02, asked: true}

- id: carpet-fitters
  kind: rescheduled
  messages:
  - user: Carpet fitters come in four days.
    time: 2027-10-04
  - assistant: Move the furniture out.
  - user: Carpet's out of stock. New date is in five weeks.
    time: 2027-10-06
  - assistant: Annoying, but time to paint.
  - user: Do I have to take the doors off for them?
    time: 2027-10-25
  deadlines:
  - {what: the carpet fitting, said: in four days, ends: 2027-10-08, dropped: true}
  - {what: the carpet fitting, said: in five weeks, ends: 2027-11-10, asked: true}

- id: puppy-pickup
  kind: rescheduled
  messages:
  - user: We collect our beagle on March 1.
    time: 2026-02-23
  - assistant: Set up a crate.
  - user: The breeder wants to keep the litter longer, until March 21.
    time: 2026-02-26
  - assistant: That's good for the pups.
  - user: What should I take for the drive home?
    time: 2026-03-10
  deadlines:
  - {what: collecting the beagle, said: March 1, ends: 2026-03-01, dropped: true}
  - {what: collecting the beagle, said: March 21, ends: 2026-03-21, asked: true}

- id: mural-deadline
  kind: rescheduled
  messages:
  - user: The community mural has to be finished in ten days.
    time: 2025-09-15
  - assistant: Block in the big shapes first.
  - user: The unveiling was postponed, so we have until October 31.
    time: 2025-09-19
  - assistant: Time for details, then.
  - user: Which varnish should we put on it?
    time: 2025-10-07
  deadlines:
  - {what: the mural deadline, said: in ten days, ends: 2025-09-25, dropped: true}
  - {what: the mural deadline, said: October 31, ends: 2025-10-31, asked: true}

- id: dinner-party-off
  kind: cancelled
  messages:
  - user: I'm cooking risotto for the boss in five days.
    time: 2026-03-16
  - assistant: Use warm stock.
  - user: Dinner's off, she's ill.
    time: 2026-03-18
  - assistant: Sorry to hear it.
  - user: I've still got the arborio. What else can I make with it?
    time: 2026-04-02
  deadlines:
  - {what: the dinner, said: in five days, ends: 2026-03-21, dropped: true}

- id: yard-sale-off
  kind: cancelled
  messages:
  - user: Our yard sale is on May 31.
    time: 2025-05-19
  - assistant: Price things the night before.
  - user: We cancelled it, we'll just donate everything.
    time: 2025-05-22
  - assistant: That's simpler.
  - user: Do charities take old lamps?
    time: 2025-06-12
  deadlines:
  - {what: the yard sale, said: May 31, ends: 2025-05-31, dropped: true}

- id: latin-test-off
  kind: cancelled
  messages:
  - user: Latin vocab test on Friday.
    time: 2026-11-09
  - assistant: Try flashcards.
  - user: The teacher scrapped the test altogether.
    time: 2026-11-10
  - assistant: One less worry.
  - user: I enjoy it anyway. What's an easy Latin text to read for fun?
    time: 2026-11-25
  deadlines:
  - {what: the Latin test, said: Friday, ends: 2026-11-13, dropped: true}

- id: tractor-auction-off
  kind: cancelled
  messages:
  - user: There's a tractor I want at a farm sale in two weeks.
    time: 2027-06-07
  - assistant: Check the hours on it.
  - user: Sale's been called off, the family is keeping the farm.
    time: 2027-06-11
  - assistant: Others will come up.
  - user: What horsepower do I need for twelve acres?
    time: 2027-07-05
  deadlines:
  - {what: the farm sale, said: in two weeks, ends: 2027-06-21, dropped: true}

- id: busking-off
  kind: cancelled
  messages:
  - user: I was going to busk at the market on August 1, but I've pulled out.
    time: 2026-07-27
  - assistant: There will be other chances.
  - user: How do I stop my ukulele going out of tune?
    time: 2026-08-20
  deadlines:
  - {what: busking at the market, said: August 1, ends: 2026-08-01, dropped: true}

- id: bread-proof
  kind: duration
  messages:
  - user: My focaccia recipe takes 18 hours from start to finish. Is that normal?
    time: 2026-01-10
  - assistant: Yes, slow rising builds flavour.
  - user: Could I use wholemeal flour in it?
    time: 2026-01-25

- id: old-labrador
  kind: duration
  messages:
  - user: My labrador is 11 years old and sleeps 16 hours a day.
    time: 2025-04-14
  - assistant: That's common at his age.
  - user: What's a gentle game for him?
    time: 2025-05-30

- id: degree-length
  kind: duration
  messages:
  - user: Is a three-year degree in architecture enough to practise?
    time: 2026-09-21
  - assistant: Usually you need further study.
  - user: Which subjects help most for getting in?
    time: 2026-10-30

- id: oil-interval
  kind: duration
  messages:
  - user: The manual says to change the oil every six months.
    time: 2027-01-18
  - assistant: That's a typical interval.
  - user: What does 5W-30 mean?
    time: 2027-02-22

- id: scarf-time
  kind: duration
  messages:
  - user: It takes me about two weeks to knit a scarf.
    time: 2025-11-10
  - assistant: That's a fair pace.
  - user: Is a hat harder than a scarf?
    time: 2025-12-15

- id: moved-hens
  kind: past_event
  messages:
  - user: We brought home four hens three days ago.
    time: 2026-05-11
  - assistant: Keep them in the run at first.
  - user: What treats are safe for them?
    time: 2026-06-01
  deadlines:
  - {what: bringing the hens home, said: three days ago, ends: 2026-05-08}

- id: graduated
  kind: past_event
  messages:
  - user: I graduated on June 27 and I miss studying.
    time: 2025-07-14
  - assistant: An evening class might suit you.
  - user: Recommend a good way to get into philosophy?
    time: 2025-08-10
  deadlines:
  - {what: the graduation, said: June 27, ends: 2025-06-27}

- id: burst-pipe
  kind: past_event
  messages:
  - user: A pipe burst in the utility room last night. It's fixed now.
    time: 2027-01-25
  - assistant: Run a dehumidifier.
  - user: What's the best way to lag pipes?
    time: 2027-02-09
  deadlines:
  - {what: the burst pipe, said: last night, ends: 2027-01-24}

- id: concert-last-week
  kind: past_event
  messages:
  - user: Saw a string quartet two weeks ago and can't stop thinking about it.
    time: 2026-10-12
  - assistant: What did they play?
  - user: It was Ravel. What should I listen to next?
    time: 2026-10-20
  deadlines:
  - {what: the concert, said: two weeks ago, ends: 2026-09-28}

- id: cheese-class
  kind: pauses
  messages:
  - user: I'd like to learn cheesemaking.
    time: 2026-02-02
  - assistant: Ricotta is a good start.
  - user: Booked a cheese class, it's in eight days.
    time: 2026-02-16
  - assistant: Enjoy it!
  - user: What should I wear to the class?
    time: 2026-03-05
  deadlines:
  - {what: the cheese class, said: in eight days, ends: 2026-02-24, asked: true}

- id: hedge-trimmer
  kind: pauses
  messages:
  - user: We're selling the house in nine months and the hedge is a mess.
    time: 2025-01-06
  - assistant: Cut it back in stages.
  - user: I've borrowed a hedge trimmer, due back in a week.
    time: 2025-02-03
  - assistant: Start with the sides.
  - user: Can I hang on to the trimmer for the back garden too?
    time: 2025-02-24
  deadlines:
  - {what: the house sale, said: in nine months, ends: 2025-10-06}
  - {what: the loan of the trimmer, said: in a week, ends: 2025-02-10, asked: true}

- id: tutor-discount
  kind: pauses
  messages:
  - user: My daughter has exams on June 7 and struggles with algebra.
    time: 2026-08-31
  - assistant: A tutor could help.
  - user: Found one. The intro rate holds if we sign up within five days.
    time: 2026-09-14
  - assistant: Ask for a trial lesson.
  - user: She liked him.
    time: 2026-09-16
  - assistant: Good sign.
  - user: How many lessons should I buy at the intro rate?
    time: 2026-10-01
  deadlines:
  - {what: the exams, said: June 7, ends: 2027-06-07}
  - {what: the intro rate, said: within five days, ends: 2026-09-19, asked: true}

- id: foster-cat
  kind: pauses
  messages:
  - user: We're fostering a cat, and the adoption day is on March 20.
    time: 2027-03-01
  - assistant: Take some good photos.
  - user: She's finally come out from under the bed.
    time: 2027-03-10
  - assistant: That's progress.
  - user: What should I write on her card for adoption day?
    time: 2027-04-02
  deadlines:
  - {what: the adoption day, said: March 20, ends: 2027-03-20, asked: true}

- id: kimchi-jar
  kind: pauses
  messages:
  - user: Is kimchi hard to make?
    time: 2025-11-03
  - assistant: Not at all.
  - user: Made it! It has to sit on the counter for four days, then into the fridge.
    time: 2025-11-10
  - assistant: Press it down daily.
  - user: It's bubbling.
    time: 2025-11-12
  - assistant: That's right.
  - user: Do I keep it on the counter?
    time: 2025-11-23
  deadlines:
  - {what: the kimchi's time on the counter, said: four days, ends: 2025-11-14, asked: true}

- id: courtesy-car
  kind: pauses
  messages:
  - user: My van's in the body shop for two months.
    time: 2026-06-08
  - assistant: Ask about a courtesy car.
  - user: Got one, but only until June 26.
    time: 2026-06-15
  - assistant: Note any scratches.
  - user: Can I take the courtesy car to the coast?
    time: 2026-07-07
  deadlines:
  - {what: the van repair, said: two months, ends: 2026-08-08}
  - {what: the courtesy car loan, said: June 26, ends: 2026-06-26, asked: true}

- id: song-contest
  kind: pauses
  messages:
  - user: I've started writing songs.
    time: 2025-08-11
  - assistant: Finish lots of small ones.
  - user: There's a songwriting contest closing in three weeks.
    time: 2025-09-01
  - assistant: Pick your best chorus.
  - user: Recorded a demo.
    time: 2025-09-12
  - assistant: Well done.
  - user: Should I submit MP3 or WAV?
    time: 2025-10-06
  deadlines:
  - {what: the songwriting contest, said: in three weeks, ends: 2025-09-22, asked: true}

- id: food-bank-drive
  kind: pauses
  messages:
  - user: I volunteer at a food bank, and our big gala is on February 13.
    time: 2026-11-02
  - assistant: How can I help?
  - user: First there's a coat drive, which ends Sunday.
    time: 2026-11-23
  - assistant: Posters in schools work well.
  - user: Write me a line asking people to bring coats.
    time: 2026-12-08
  deadlines:
  - {what: the gala, said: February 13, ends: 2027-02-13}
  - {what: the coat drive, said: Sunday, ends: 2026-11-29, asked: true}

- id: reserved-lamp
  kind: pauses
  messages:
  - user: Looking for a reading lamp.
    time: 2027-02-01
  - assistant: Go for warm light.
  - user: Found one, and my basket is reserved for 24 hours.
    time: 2027-02-08T10:00
  - assistant: Check the bulb fitting.
  - user: OK, fitting's fine. Do I just check out with the reserved basket?
    time: 2027-02-11T15:00
  deadlines:
  - {what: the basket reservation, said: 24 hours, ends: 2027-02-09T10:00, asked: true}

- id: greenhouse-kit
  kind: pauses
  messages:
  - user: Thinking about a greenhouse.
    time: 2026-03-02
  - assistant: Pick a sunny, level spot.
  - user: Ordered one, it comes in 20 days.
    time: 2026-04-06
  - assistant: Lay the base first.
  - user: Slabs or gravel for the base, before it gets here?
    time: 2026-04-20
  deadlines:
  - {what: the greenhouse delivery, said: in 20 days, ends: 2026-04-26, asked: true}

- id: school-play
  kind: pauses
  messages:
  - user: I auditioned for the school play yesterday.
    time: 2025-10-06
  - assistant: Fingers crossed.
  - user: Got the part! We open on December 5.
    time: 2025-10-20
  - assistant: Congratulations!
  - user: How do I stop forgetting my lines?
    time: 2025-11-17
  deadlines:
  - {what: the audition, said: yesterday, ends: 2025-10-05}
  - {what: opening night, said: December 5, ends: 2025-12-05, asked: true}

- id: perry
  kind: pauses
  messages:
  - user: We have too many pears.
    time: 2026-09-07
  - assistant: You could make perry.
  - user: It's in the demijohn and needs six weeks before bottling.
    time: 2026-09-28
  - assistant: Keep the airlock topped up.
  - user: It's fizzing away.
    time: 2026-10-05
  - assistant: Good.
  - user: What bottles should I be collecting?
    time: 2026-10-29
  deadlines:
  - {what: the wait before bottling, said: six weeks, ends: 2026-11-09, asked: true}

- id: houseplant-light
  kind: ordinary
  messages:
  - user: Why are my pothos leaves yellow?
    time: 2026-01-05
  - assistant: Often it's too much water.
  - user: And what about brown tips on a spider plant?
    time: 2026-02-19

- id: fractions
  kind: ordinary
  messages:
  - user: How do I explain fractions to a child?
    time: 2025-09-08
  - assistant: Cut up a pizza.
  - user: What about decimals?
    time: 2025-09-11

- id: cast-iron
  kind: ordinary
  messages:
  - user: How do I season a cast iron pan?
    time: 2027-04-12
  - assistant: Bake on thin coats of oil.
  - user: Can I cook tomatoes in it?
    time: 2027-10-20

- id: chords
  kind: ordinary
  messages:
  - user: What notes are in a C major chord?
    time: 2026-06-15
  - assistant: C, E and G.
  - user: Sorry, I meant C minor.
    time: 2026-06-27

- id: crochet-may
  kind: ordinary
  messages:
  - user: My friend May says I should try crochet.
    time: 2025-03-17
  - assistant: It's easy to pick up.
  - user: Which hook size suits a beginner?
    time: 2025-04-28

- id: wiper-streaks
  kind: ordinary
  messages:
  - user: My wipers leave streaks.
    time: 2026-10-26T09:00
  - assistant: Clean the blades with alcohol.
  - user: Thanks, that worked. How do I get fog off the inside of the windscreen?
    time: 2026-10-26T17:00

- id: first-flute-exam
  kind: first_message
  messages:
  - user: My daughter's flute exam is on April 15. How should she practise?
    time: 2026-03-04
  deadlines:
  - {what: the flute exam, said: April 15, ends: 2026-04-15, asked: true}

- id: first-painters
  kind: first_message
  messages:
  - user: The painters arrive in three days. What should I do to get the rooms ready?
    time: 2025-09-22
  deadlines:
  - {what: the painters' arrival, said: in three days, ends: 2025-09-25, asked: true}

- id: first-tamales
  kind: first_message
  messages:
  - user: I need to make sixty tamales by Saturday. Where do I start?
    time: 2026-12-14
  deadlines:
  - {what: the tamales deadline, said: Saturday, ends: 2026-12-19, asked: true}

- id: first-hamster
  kind: first_message
  messages:
  - user: We got a hamster two days ago and it hides all the time. Is that normal?
    time: 2027-05-10
  deadlines:
  - {what: getting the hamster, said: two days ago, ends: 2027-05-08}

- id: first-compost
  kind: first_message
  messages:
  - user: What can I put in a compost bin?
    time: 2026-04-20

- id: first-january-term
  kind: first_message
  messages:
  - user: Term starts on January 12. What should I buy for a first-year biology course?
    time: 2025-12-15
  deadlines:
  - {what: the start of term, said: January 12, ends: 2026-01-12, asked: true}

- id: first-promo
  kind: first_message
  messages:
  - user: I have a promo code that expires in 6 hours. Is an air fryer worth it?
    time: 2026-07-17T12:00
  deadlines:
  - {what: the promo code, said: in 6 hours, ends: 2026-07-17T18:00, asked: true}

- id: first-roadworthy
  kind: first_message
  messages:
  - user: I passed my motorbike theory a week ago and the practical is on March 3. Any advice?
    time: 2025-02-03
  deadlines:
  - {what: the theory test, said: a week ago, ends: 2025-01-27}
  - {what: the practical test, said: March 3, ends: 2025-03-03, asked: true}

- id: first-stew
  kind: first_message
  messages:
  - user: Why does a stew need three hours in the oven?
    time: 2027-11-08

- id: first-expired-word
  kind: first_message
  messages:
  - user: What's the difference between best before and expired on food labels?
    time: 2026-08-10
