# Model-written scenarios, by a model that had not seen the resolver. No pattern was fitted to them.
# Topics: arts, media, games, outdoors, science, trades, hospitality, religion, charity and transport.
format_version: 2
scenarios:

- id: print-fair-framer
  kind: several
  messages:
  - user: "Two things on my plate: the framer needs my linocuts by March 11, and the print fair itself is April 25."
    time: 2026-03-02
  - assistant: Sign and number them before they go behind glass.
  - user: Finally picked the six. Do I take them over to him flat or rolled?
    time: 2026-03-19
  deadlines:
  - {what: the framer's deadline, said: March 11, ends: 2026-03-11, asked: true}
  - {what: the print fair, said: April 25, ends: 2026-04-25}

- id: battle-pass-xp
  kind: several
  messages:
  - user: season ends in 7 weeks and theres a double xp event on for the next 4 days. im only tier 12 lol
    time: 2025-10-06
  - assistant: Save your weekly challenges for the event.
  - user: which mode should i grind to get the most out of double xp
    time: 2025-10-17
  deadlines:
  - {what: the end of the season, said: in 7 weeks, ends: 2025-11-24}
  - {what: the double XP event, said: the next 4 days, ends: 2025-10-10, asked: true}

- id: telescope-proposal
  kind: several
  messages:
  - user: Telescope time proposals close 12 February. I also owe a referee report, but that's not until 19 March.
    time: 2027-02-01
  - assistant: Start with the science case and leave the report for later.
  - user: Could you help me tighten the technical justification before I submit for the observing time?
    time: 2027-02-22
  deadlines:
  - {what: the telescope proposal deadline, said: 12 February, ends: 2027-02-12, asked: true}
  - {what: the referee report, said: 19 March, ends: 2027-03-19}

- id: scaffold-and-handover
  kind: several
  messages:
  - user: Handover on the Mill Lane job is in ten weeks but I've only got the scaffold for 12 days
    time: 2026-06-01
  - assistant: Get all the high work done first.
  - user: Spotted some bad pointing on the gable. Worth sending a lad up while we've still got it?
    time: 2026-06-22
  deadlines:
  - {what: the handover, said: in ten weeks, ends: 2026-08-10}
  - {what: the scaffold hire, said: 12 days, ends: 2026-06-13, asked: true}

- id: inn-critic-wedding
  kind: several
  messages:
  - user: Busy spell at the inn. A food writer is booked in for Thursday, then we've a wedding for 90 on 21 June.
    time: 2025-05-05
  - assistant: Keep the menu to dishes the kitchen knows well.
  - user: Should I go over and introduce myself when she sits down, or leave her to eat?
    time: 2025-05-15
  deadlines:
  - {what: the food writer's visit, said: Thursday, ends: 2025-05-08, asked: true}
  - {what: the wedding, said: 21 June, ends: 2025-06-21}

- id: gurdwara-rota
  kind: several
  messages:
  - user: At our gurdwara I'm running the langar kitchen this Sunday, and I've said I'll give a talk to the youth group on October 24.
    time: 2026-09-07
  - assistant: For the kitchen, give each volunteer one job.
  - user: How much dal should I order for my kitchen shift? Expecting about 300.
    time: 2026-09-22
  deadlines:
  - {what: the langar shift, said: this Sunday, ends: 2026-09-13, asked: true}
  - {what: the youth group talk, said: October 24, ends: 2026-10-24}

- id: match-funding
  kind: several
  messages:
  - user: A donor is matching every gift for the next ten days. Our appeal as a whole stays open till Dec 31.
    time: 2025-11-03
  - assistant: Lead with the match, since it gives people a reason to act.
  - user: Can you draft a post telling people their money will be doubled?
    time: 2025-11-21
  deadlines:
  - {what: the donor's match, said: the next ten days, ends: 2025-11-13, asked: true}
  - {what: the appeal, said: Dec 31, ends: 2025-12-31}

- id: rail-three-dates
  kind: several
  messages:
  - user: "Trying to keep track: railcard runs out July 9, the sleeper seat sale finishes April 14, and I travel up to Inverness on June 3."
    time: 2027-04-05
  - assistant: The sale is the one to deal with first.
  - user: ok payday. what's the best way to get one of those cheap sleeper fares
    time: 2027-04-26
  deadlines:
  - {what: the railcard, said: July 9, ends: 2027-07-09}
  - {what: the sleeper sale, said: April 14, ends: 2027-04-14, asked: true}
  - {what: the trip to Inverness, said: June 3, ends: 2027-06-03}

- id: canyon-lottery
  kind: several
  messages:
  - user: The permit lottery for the river closes in 5 days, and my swiftwater course is in two months.
    time: 2026-01-12
  - assistant: List several launch dates to improve your odds.
  - user: Do I have a better shot entering as a group of 4 or 8?
    time: 2026-01-27
  deadlines:
  - {what: the permit lottery, said: in 5 days, ends: 2026-01-17, asked: true}
  - {what: the swiftwater course, said: in two months, ends: 2026-03-12}

- id: podcast-guest-live
  kind: several
  messages:
  - user: We record with a historian on Wednesday and then our first ever live show is June 27. Bit overwhelmed.
    time: 2026-05-04
  - assistant: Send her your questions, then turn to the show.
  - user: How do we get the audience involved without it being cringe?
    time: 2026-05-20
  deadlines:
  - {what: the recording, said: Wednesday, ends: 2026-05-06}
  - {what: the live show, said: June 27, ends: 2026-06-27, asked: true}

- id: chess-blitz-open
  kind: several
  messages:
  - user: Club blitz night is tomorrow, and I've entered the county open in six weeks.
    time: 2025-08-04
  - assistant: Treat the blitz as practice for your openings.
  - user: For the big one, is it a mistake to switch to the Caro-Kann now?
    time: 2025-08-21
  deadlines:
  - {what: the blitz night, said: tomorrow, ends: 2025-08-05}
  - {what: the county open, said: in six weeks, ends: 2025-09-15, asked: true}

- id: poster-and-abstract
  kind: several
  messages:
  - user: Poster is due at the printers Oct 9, and the fellowship application has to be in Nov 30.
    time: 2026-10-05
  - assistant: Finish the poster's figures first and reuse them.
  - user: Who makes a better second referee, my old supervisor or a collaborator abroad?
    time: 2026-10-28
  deadlines:
  - {what: the poster deadline, said: Oct 9, ends: 2026-10-09}
  - {what: the fellowship deadline, said: Nov 30, ends: 2026-11-30, asked: true}

- id: welding-test-gas
  kind: several
  messages:
  - user: Got my pipe welding test on 20 April. The free trial of the practice booth only lasts a week, mind.
    time: 2027-03-01
  - assistant: Spend the booth time on your weakest position.
  - user: What do examiners look for on the root pass?
    time: 2027-03-23
  deadlines:
  - {what: the welding test, said: 20 April, ends: 2027-04-20, asked: true}
  - {what: the booth trial, said: a week, ends: 2027-03-08}

- id: cafe-menu-licence
  kind: several
  messages:
  - user: Coffee machine gets serviced in three days, and our pavement seating licence is up for renewal on 1 May.
    time: 2025-03-03
  - assistant: Have your water filter details ready for the engineer.
  - user: Can I ask for two more tables when I renew?
    time: 2025-03-26
  deadlines:
  - {what: the machine service, said: in three days, ends: 2025-03-06}
  - {what: the licence renewal, said: 1 May, ends: 2025-05-01, asked: true}

- id: sermon-and-retreat
  kind: several
  messages:
  - user: I'm preaching this Sunday and leading the parish retreat on March 21st. Haven't started either.
    time: 2026-02-02
  - assistant: One theme could serve for both.
  - user: How long should the periods of silence be for people who've never done a retreat?
    time: 2026-02-18
  deadlines:
  - {what: the sermon, said: this Sunday, ends: 2026-02-08}
  - {what: the parish retreat, said: March 21st, ends: 2026-03-21, asked: true}

- id: abseil-bucket
  kind: several
  messages:
  - user: Doing a bucket collection for the hospice on Saturday, then the sponsored abseil in eight weeks (!!)
    time: 2027-05-03
  - assistant: Bring a card reader as well as the bucket.
  - user: I'm not great with heights. How do I make myself step over the edge?
    time: 2027-05-25
  deadlines:
  - {what: the bucket collection, said: Saturday, ends: 2027-05-08}
  - {what: the abseil, said: in eight weeks, ends: 2027-06-28, asked: true}

- id: ferry-and-locker
  kind: several
  messages:
  - user: My station bike locker is paid up for another 9 days, and the ferry voucher they gave me is valid to 30 September.
    time: 2026-07-06
  - assistant: Note both in your calendar.
  - user: Thinking Arran for the voucher. Doable as a day trip?
    time: 2026-08-03
  deadlines:
  - {what: the bike locker, said: another 9 days, ends: 2026-07-15}
  - {what: the ferry voucher, said: 30 September, ends: 2026-09-30, asked: true}

- id: birding-walk-count
  kind: several
  messages:
  - user: I'm leading a dawn chorus walk on May 9, and my binoculars go in for repair in two days.
    time: 2026-04-06
  - assistant: Ask the shop if they lend out a spare pair.
  - user: Which three songs would you teach a group of beginners first?
    time: 2026-04-24
  deadlines:
  - {what: the dawn chorus walk, said: May 9, ends: 2026-05-09, asked: true}
  - {what: the binocular repair, said: in two days, ends: 2026-04-08}

- id: gallery-opening-flood
  kind: rescheduled
  messages:
  - user: My first solo show opens April 17!
    time: 2026-04-06
  - assistant: Congratulations! Plan the hang early.
  - user: The gallery's had a leak. They're now saying May 22.
    time: 2026-04-10
  - assistant: Frustrating, but it gives you more time.
  - user: Am I expected to make a speech at the opening?
    time: 2026-04-29
  deadlines:
  - {what: the opening, said: April 17, ends: 2026-04-17, dropped: true}
  - {what: the opening, said: May 22, ends: 2026-05-22, asked: true}

- id: dnd-finale
  kind: rescheduled
  messages:
  - user: running the last session of our campaign on Friday, two years in the making
    time: 2025-09-01
  - assistant: Give each character a moment of their own.
  - user: our cleric has a work thing and nobody else is free till Sept 27 so that's the new plan
    time: 2025-09-04
  - assistant: More time to prepare the villain, then.
  - user: should the dragon have a second phase or is that too much
    time: 2025-09-16
  deadlines:
  - {what: the final session, said: Friday, ends: 2025-09-05, dropped: true}
  - {what: the final session, said: Sept 27, ends: 2025-09-27, asked: true}

- id: balloon-launch
  kind: rescheduled
  messages:
  - user: We send the weather balloon up in four days.
    time: 2027-06-07
  - assistant: Run a landing prediction the night before.
  - user: No helium to be had anywhere. Scratch what I said, we're going in five weeks.
    time: 2027-06-09
  - assistant: Use the time to cold-test the payload.
  - user: Lithium or alkaline batteries for the tracker?
    time: 2027-06-28
  deadlines:
  - {what: the balloon launch, said: in four days, ends: 2027-06-11, dropped: true}
  - {what: the balloon launch, said: in five weeks, ends: 2027-07-14, asked: true}

- id: first-fix-inspection
  kind: rescheduled
  messages:
  - user: Building inspector's coming out on 12 August to look at my joists.
    time: 2026-08-03
  - assistant: Leave the hangers and notches visible.
  - user: Office rang, he's on leave. Earliest they could give me was 2 September so I took it.
    time: 2026-08-07
  - assistant: Hold off on boarding over, then.
  - user: What paperwork will he want to see?
    time: 2026-08-20
  deadlines:
  - {what: the inspection, said: 12 August, ends: 2026-08-12, dropped: true}
  - {what: the inspection, said: 2 September, ends: 2026-09-02, asked: true}

- id: radio-interview-bumped
  kind: rescheduled
  messages:
  - user: Local radio wants to interview me about my novel tomorrow.
    time: 2025-02-03
  - assistant: Have a two-sentence summary ready.
  - user: Got bumped for a flooding story. Producer's put me down for Feb 25 instead.
    time: 2025-02-04
  - assistant: That happens a lot in live radio.
  - user: If they ask me to read a bit, how long should it be?
    time: 2025-02-14
  deadlines:
  - {what: the interview, said: tomorrow, ends: 2025-02-04, dropped: true}
  - {what: the interview, said: Feb 25, ends: 2025-02-25, asked: true}

- id: baptism-godmother
  kind: rescheduled
  messages:
  - user: Our son's being baptised on October 18.
    time: 2026-10-05
  - assistant: Lovely. Is there anything you need to plan?
  - user: His godmother can't fly in then, so Father Okoye is letting us do November 22.
    time: 2026-10-08
  - assistant: I'm glad she can be there.
  - user: Do we bring the candle ourselves or does the church supply it?
    time: 2026-11-02
  deadlines:
  - {what: the baptism, said: October 18, ends: 2026-10-18, dropped: true}
  - {what: the baptism, said: November 22, ends: 2026-11-22, asked: true}

- id: grant-portal
  kind: rescheduled
  messages:
  - user: Our homeless shelter's grant bid has to be in within two weeks.
    time: 2027-01-04
  - assistant: Start with the budget and outcomes.
  - user: Their portal's been crashing so everyone's been given till 15 Feb. Phew.
    time: 2027-01-13
  - assistant: Good, ask someone to read it over.
  - user: Is it OK to put staff salaries in as a project cost?
    time: 2027-01-29
  deadlines:
  - {what: the grant deadline, said: within two weeks, ends: 2027-01-18, dropped: true}
  - {what: the grant deadline, said: 15 Feb, ends: 2027-02-15, asked: true}

- id: bus-test-swap
  kind: rescheduled
  messages:
  - user: PCV driving test is June 10 and my reversing is shocking
    time: 2025-06-02
  - assistant: Pick reference points in your mirrors and go slowly.
  - user: Instructor says I'm not ready. We've swapped it for a slot on July 15
    time: 2025-06-05
  - assistant: That gives you a good run of practice.
  - user: what do they ask in the show me tell me bit
    time: 2025-06-27
  deadlines:
  - {what: the driving test, said: June 10, ends: 2025-06-10, dropped: true}
  - {what: the driving test, said: July 15, ends: 2025-07-15, asked: true}

- id: summit-window
  kind: rescheduled
  messages:
  - user: We're going for the summit of Mount Baker on July 11.
    time: 2026-06-01
  - assistant: Practise crevasse rescue as a team.
  - user: Guide doesn't like how fast the snow's melting and wants us up there June 20 instead. We all said yes.
    time: 2026-06-08
  - assistant: Get your gear together soon, then.
  - user: How much water should I carry on summit day?
    time: 2026-06-30
  deadlines:
  - {what: the summit attempt, said: July 11, ends: 2026-07-11, dropped: true}
  - {what: the summit attempt, said: June 20, ends: 2026-06-20, asked: true}

- id: doc-rough-cut
  kind: rescheduled
  messages:
  - user: I owe the commissioner a rough cut in six weeks.
    time: 2025-10-06
  - assistant: Do a paper edit first.
  - user: Well, that's gone out the window. They've got a gap in the schedule and need it in 8 days.
    time: 2025-10-09
  - assistant: Focus on structure and leave the polish.
  - user: Can I leave temp music in the version I send her?
    time: 2025-10-28
  deadlines:
  - {what: the rough cut deadline, said: in six weeks, ends: 2025-11-17, dropped: true}
  - {what: the rough cut deadline, said: in 8 days, ends: 2025-10-17, asked: true}

- id: hotel-soft-launch
  kind: rescheduled
  messages:
  - user: Soft launch for the hotel's rooftop bar is March 12.
    time: 2027-03-01
  - assistant: Keep the drinks list short.
  - user: Furniture's stuck at the port, so make that March 26.
    time: 2027-03-08
  - assistant: Use the time for staff training.
  - user: How many bartenders should I put on for launch night?
    time: 2027-04-09
  deadlines:
  - {what: the soft launch, said: March 12, ends: 2027-03-12, dropped: true}
  - {what: the soft launch, said: March 26, ends: 2027-03-26, asked: true}

- id: beamtime-trade
  kind: rescheduled
  messages:
  - user: Our synchrotron beamtime is on 3 March.
    time: 2026-01-12
  - assistant: Prepare spare samples.
  - user: I traded with another group, who weren't ready. We have their shift on 29 January and they get ours.
    time: 2026-01-19
  - assistant: That's soon, so do the safety forms first.
  - user: In what order should I run the samples when we get there?
    time: 2026-02-11
  deadlines:
  - {what: the beamtime, said: 3 March, ends: 2026-03-03, dropped: true}
  - {what: the beamtime, said: 29 January, ends: 2026-01-29, asked: true}

- id: fun-run-route
  kind: rescheduled
  messages:
  - user: I'm marshalling at the lifeboat fun run on Saturday.
    time: 2025-04-07
  - assistant: Wear layers, as you'll be standing still.
  - user: Storm warning. They're holding it over until 26 April.
    time: 2025-04-10
  - assistant: Sensible of them.
  - user: What do I do if a runner collapses near my post?
    time: 2025-05-07
  deadlines:
  - {what: the fun run, said: Saturday, ends: 2025-04-12, dropped: true}
  - {what: the fun run, said: 26 April, ends: 2025-04-26, asked: true}

- id: crane-lift
  kind: rescheduled
  messages:
  - user: Crane's booked for the roof trusses on Nov 27th.
    time: 2026-11-02
  - assistant: Make sure the wall plates are fixed by then.
  - user: Brickies finished early for once so I've pulled the crane in to this Friday
    time: 2026-11-09
  - assistant: Check the ground where it'll stand.
  - user: How many blokes do I need up top for the lift?
    time: 2026-11-19
  deadlines:
  - {what: the crane lift, said: Nov 27th, ends: 2026-11-27, dropped: true}
  - {what: the crane lift, said: this Friday, ends: 2026-11-13, asked: true}

- id: smash-bracket
  kind: rescheduled
  messages:
  - user: entered my first smash tournament, it's on aug 28
    time: 2027-08-02
  - assistant: Practise against people rather than the CPU.
  - user: venue got double booked, TO says its aug 14 now
    time: 2027-08-04
  - assistant: Less time, so stick to one character.
  - user: do i need to bring my own controller
    time: 2027-08-23
  deadlines:
  - {what: the tournament, said: aug 28, ends: 2027-08-28, dropped: true}
  - {what: the tournament, said: aug 14, ends: 2027-08-14, asked: true}

- id: mosque-open-day
  kind: rescheduled
  messages:
  - user: I'm guiding visitors at our mosque's open day on 20 September.
    time: 2025-09-01
  - assistant: Leave plenty of time for questions.
  - user: It clashed with the town carnival, so the committee has settled on 4 October.
    time: 2025-09-08
  - assistant: You should get more visitors that way.
  - user: What should I say to people at the door about shoes and headscarves?
    time: 2025-10-16
  deadlines:
  - {what: the open day, said: 20 September, ends: 2025-09-20, dropped: true}
  - {what: the open day, said: 4 October, ends: 2025-10-04, asked: true}

- id: panto-folded
  kind: cancelled
  messages:
  - user: I'm painting the backdrops for a panto that opens December 4.
    time: 2026-11-02
  - assistant: Work big and keep the colours bold.
  - user: The company's folded, so there won't be a show after all.
    time: 2026-11-10
  - assistant: I'm sorry, after all that work.
  - user: How do I store painted canvas so it doesn't crack?
    time: 2026-12-15
  deadlines:
  - {what: the panto, said: December 4, ends: 2026-12-04, dropped: true}

- id: kayak-trip-binned
  kind: cancelled
  messages:
  - user: Sea kayaking round the island in nine days, can't wait
    time: 2025-07-07
  - assistant: Check the tides for each headland.
  - user: Done my shoulder in. Trip's not happening.
    time: 2025-07-11
  - assistant: That's bad luck. Rest it.
  - user: Any good books about sea journeys?
    time: 2025-07-30
  deadlines:
  - {what: the kayak trip, said: in nine days, ends: 2025-07-16, dropped: true}

- id: magazine-spiked
  kind: cancelled
  messages:
  - user: I have 2,000 words on urban foxes due to a magazine on Feb 15.
    time: 2027-02-01
  - assistant: Open with a scene.
  - user: New editor came in and spiked it. They don't want it any more.
    time: 2027-02-05
  - assistant: Check whether you're owed a kill fee.
  - user: How do I pitch the same idea somewhere else?
    time: 2027-02-26
  deadlines:
  - {what: the article deadline, said: Feb 15, ends: 2027-02-15, dropped: true}

- id: coach-party
  kind: cancelled
  messages:
  - user: We've a coach party of 48 coming to the tearoom on Thursday.
    time: 2026-05-04
  - assistant: A set menu will keep things moving.
  - user: Tour company just emailed, not enough bookings so they aren't coming.
    time: 2026-05-05
  - assistant: What a nuisance. Freeze what you can.
  - user: What's a fair deposit policy for big groups?
    time: 2026-05-21
  deadlines:
  - {what: the coach party, said: Thursday, ends: 2026-05-07, dropped: true}

- id: game-jam-bail
  kind: cancelled
  messages:
  - user: doing a game jam in two weeks with some friends
    time: 2025-01-06
  - assistant: Agree on an engine beforehand.
  - user: everyone bailed so forget the jam
    time: 2025-01-12
  - assistant: You can still build something at your own pace.
  - user: godot or unity for a little 2d platformer?
    time: 2025-02-02
  deadlines:
  - {what: the game jam, said: in two weeks, ends: 2025-01-20, dropped: true}

- id: field-season-funding
  kind: cancelled
  messages:
  - user: We leave for the glacier survey on April 14.
    time: 2026-03-02
  - assistant: Test the radar before you ship it.
  - user: The funding fell through. No expedition.
    time: 2026-03-17
  - assistant: I'm sorry. Satellite data may fill some of the gap.
  - user: Where can I download Sentinel-1 scenes?
    time: 2026-04-28
  deadlines:
  - {what: the glacier survey, said: April 14, ends: 2026-04-14, dropped: true}

- id: staircase-job-lost
  kind: cancelled
  messages:
  - user: Fitting an oak staircase for a client on 20 September.
    time: 2027-09-06
  - assistant: Let the timber acclimatise on site.
  - user: They've decided to sell the house and don't want it doing now.
    time: 2027-09-09
  - assistant: I hope your deposit covers the timber.
  - user: What could I make out of a stack of 32mm oak treads?
    time: 2027-10-05
  deadlines:
  - {what: the staircase fitting, said: 20 September, ends: 2027-09-20, dropped: true}

- id: pilgrimage-withdrawn
  kind: cancelled
  messages:
  - user: Our parish walks to Walsingham on May 10 and I've put my name down.
    time: 2025-04-07
  - assistant: Break your boots in first.
  - user: Only three of us signed up, so the vicar has knocked it on the head.
    time: 2025-04-22
  - assistant: That's a shame.
  - user: How did Walsingham become a place of pilgrimage in the first place?
    time: 2025-05-26
  deadlines:
  - {what: the pilgrimage, said: May 10, ends: 2025-05-10, dropped: true}

- id: quiz-fundraiser
  kind: cancelled
  messages:
  - user: Hosting a quiz night for the animal rescue in 12 days.
    time: 2026-09-07
  - assistant: Six rounds is about right.
  - user: We sold nine tickets. Refunded everyone and pulled the plug.
    time: 2026-09-14
  - assistant: Disappointing, but probably the right call.
  - user: What are some lower effort ways for a small charity to raise money?
    time: 2026-10-02
  deadlines:
  - {what: the quiz night, said: in 12 days, ends: 2026-09-19, dropped: true}

- id: rail-strike-averted
  kind: cancelled
  messages:
  - user: There's a train strike on Wednesday and I need to get into Leeds.
    time: 2026-02-02
  - assistant: Look at coaches, or share a lift.
  - user: Union got a deal, strike's off!
    time: 2026-02-03
  - assistant: Good news.
  - user: Is a flexi season ticket worth it if I go in twice a week?
    time: 2026-02-17
  deadlines:
  - {what: the train strike, said: Wednesday, ends: 2026-02-04, dropped: true}

- id: life-drawing-refund
  kind: cancelled
  messages:
  - user: I had a place on a life drawing weekend starting May 15 but the tutor's moved abroad and they gave us our money back.
    time: 2027-05-03
  - assistant: That's a pity. You can practise from photos.
  - user: Why do my hands always come out too small?
    time: 2027-06-01
  deadlines:
  - {what: the life drawing weekend, said: May 15, ends: 2027-05-15, dropped: true}

- id: steam-gala
  kind: cancelled
  messages:
  - user: Taking Dad to the steam railway gala on 23 August.
    time: 2025-08-04
  - assistant: Book seats if he can't stand for long.
  - user: Fire risk is too high, they've abandoned it for this year.
    time: 2025-08-13
  - assistant: What a shame for you both.
  - user: What's a good model railway starter set for a man in his eighties?
    time: 2025-09-08
  deadlines:
  - {what: the steam gala, said: 23 August, ends: 2025-08-23, dropped: true}

- id: residency-call
  kind: expired
  messages:
  - user: Found a ceramics residency in Denmark. Applications are open till January 31.
    time: 2026-01-12
  - assistant: They'll want strong photos and a clear proposal.
  - user: Got my photos back. How personal should the artist statement be for the Denmark thing?
    time: 2026-02-12
  deadlines:
  - {what: the residency deadline, said: January 31, ends: 2026-01-31, asked: true}

- id: film-rental
  kind: expired
  messages:
  - user: Just hit play on a rental of Stalker, apparently I get 48 hours to finish it
    time: 2025-11-07T20:00
  - assistant: It's slow, so settle in.
  - user: I fell asleep halfway. Remind me what the Room is before I put the rest on?
    time: 2025-11-12T21:00
  deadlines:
  - {what: the film rental, said: 48 hours, ends: 2025-11-09T20:00, asked: true}

- id: free-weekend-beta
  kind: expired
  messages:
  - user: got into the closed beta!! servers are up for 5 days
    time: 2027-03-01
  - assistant: Try a few classes while you can.
  - user: finally have a free evening, which class should i roll first
    time: 2027-03-13
  deadlines:
  - {what: the closed beta, said: 5 days, ends: 2027-03-06, asked: true}

- id: fishing-licence
  kind: expired
  messages:
  - user: Bought a 10-day fishing license this morning for the lake by our cabin.
    time: 2026-07-06
  - assistant: Dawn and dusk are your best bet.
  - user: Heading out again at sunrise. Is showing the license on my phone enough if a warden asks?
    time: 2026-07-25
  deadlines:
  - {what: the fishing license, said: 10-day, ends: 2026-07-16, asked: true}

- id: comet-viewing
  kind: expired
  messages:
  - user: The observatory is doing public comet viewings through October 26.
    time: 2025-10-13
  - assistant: Dress warmly and let your eyes adjust.
  - user: I'd like to take my niece along to one of those. Is six too young?
    time: 2025-11-09
  deadlines:
  - {what: the comet viewings, said: October 26, ends: 2025-10-26, asked: true}

- id: copper-quote
  kind: expired
  messages:
  - user: Merchant's quoted me a cracking price on copper pipe but he'll only honour it for 7 days.
    time: 2026-04-06
  - assistant: Work out what your next jobs need.
  - user: Right, 60 lengths. Write me a quick text ordering at that price.
    time: 2026-04-23
  deadlines:
  - {what: the copper quote, said: 7 days, ends: 2026-04-13, asked: true}

- id: banquet-numbers
  kind: expired
  messages:
  - user: I'm front of house at a golf club. The captain's dinner is on Friday and I've never done silver service.
    time: 2027-06-07
  - assistant: Practise with a spoon and fork at home.
  - user: Which side do I serve from? Don't want to mess up in front of the captain.
    time: 2027-06-17
  deadlines:
  - {what: the captain's dinner, said: Friday, ends: 2027-06-11, asked: true}

- id: torah-reading
  kind: expired
  messages:
  - user: I've been asked to chant from the Torah at my nephew's bar mitzvah in three weeks. Very rusty.
    time: 2026-08-03
  - assistant: Learn a few verses at a time with a recording.
  - user: Any tricks for keeping my place in the scroll when I'm up there?
    time: 2026-09-08
  deadlines:
  - {what: the bar mitzvah, said: in three weeks, ends: 2026-08-24, asked: true}

- id: shoebox-appeal
  kind: expired
  messages:
  - user: Last drop-off for the shoebox appeal is 17th November. Doing one for a girl aged 5-9.
    time: 2025-11-03
  - assistant: Include something to wear, to play with and for school.
  - user: Box is packed. Do I tape it shut before I hand it in?
    time: 2025-12-02
  deadlines:
  - {what: the shoebox drop-off, said: 17th November, ends: 2025-11-17, asked: true}

- id: delay-repay
  kind: expired
  messages:
  - user: My train was over an hour late today. Guard said I have 28 days to claim.
    time: 2026-10-05
  - assistant: Keep your ticket and note the times.
  - user: Just found that ticket in my coat. What do I put on the form?
    time: 2026-11-19
  deadlines:
  - {what: the compensation claim, said: 28 days, ends: 2026-11-02, asked: true}

- id: hokusai-exhibition
  kind: expired
  messages:
  - user: The Hokusai exhibition near me is on for another fortnight.
    time: 2027-04-05
  - assistant: Weekday mornings tend to be quiet.
  - user: Going to go on my day off. Which prints should I make sure I see?
    time: 2027-05-04
  deadlines:
  - {what: the exhibition, said: another fortnight, ends: 2027-04-19, asked: true}

- id: gel-incubation
  kind: expired
  messages:
  - user: Plates just went in the incubator, protocol says to pull them after 18 hours.
    time: 2026-02-10T16:00
  - assistant: Keep them upside down.
  - user: How much longer do they need in there?
    time: 2026-02-13T09:30
  deadlines:
  - {what: the incubation, said: 18 hours, ends: 2026-02-11T10:00, asked: true}

- id: boardgame-kickstarter
  kind: expired
  messages:
  - user: There's a board game on Kickstarter I'm eyeing, 11 days left on the campaign.
    time: 2025-05-05
  - assistant: Read the rulebook before you pledge.
  - user: Rules look good. Back it at base level or go deluxe?
    time: 2025-05-28
  deadlines:
  - {what: the campaign, said: 11 days, ends: 2025-05-16, asked: true}

- id: press-embargo
  kind: expired
  messages:
  - user: I've written up the study but it's under embargo until Thursday.
    time: 2026-09-07
  - assistant: Line up an outside comment meanwhile.
  - user: A colleague wants to tweet about it. Do I need to tell him to hold off?
    time: 2026-09-15
  deadlines:
  - {what: the embargo, said: Thursday, ends: 2026-09-10, asked: true}

- id: hut-booking-hold
  kind: expired
  messages:
  - user: The alpine hut is holding two bunks for us if we pay the deposit by Jan 20. The trek's not till August 9.
    time: 2027-01-11
  - assistant: Huts fill early, so it's worth paying.
  - user: My partner's finally said yes. How do I send the deposit to a Swiss account?
    time: 2027-02-03
  deadlines:
  - {what: the hut deposit deadline, said: Jan 20, ends: 2027-01-20, asked: true}
  - {what: the trek, said: August 9, ends: 2027-08-09}

- id: bridge-diversion
  kind: expired
  messages:
  - user: They've shut the swing bridge for three weeks so my delivery round takes forever.
    time: 2025-06-02
  - assistant: Try grouping your drops by riverbank.
  - user: Back from leave and planning my route. Should I still go the long way round?
    time: 2025-07-14
  deadlines:
  - {what: the bridge closure, said: three weeks, ends: 2025-06-23, asked: true}

- id: poetry-prize
  kind: not_expired
  messages:
  - user: Poetry prize I want to enter closes 30 April.
    time: 2026-03-02
  - assistant: Choose poems that stand alone well.
  - user: Should I send the sestina or something shorter?
    time: 2026-04-08
  deadlines:
  - {what: the poetry prize deadline, said: 30 April, ends: 2026-04-30, asked: true}

- id: oil-varnish
  kind: not_expired
  messages:
  - user: Finished a big oil painting today. Been told to wait six months before varnishing.
    time: 2025-02-03
  - assistant: Keep it somewhere dry and free of dust.
  - user: Feels bone dry to me. Can I go ahead?
    time: 2025-05-19
  deadlines:
  - {what: the wait before varnishing, said: six months, ends: 2025-08-03, asked: true}

- id: screed-drying
  kind: not_expired
  messages:
  - user: Screed went down today, supplier says 40 days before we tile.
    time: 2027-07-05
  - assistant: Keep the rooms ventilated.
  - user: Customer's nagging. Can I make a start on it?
    time: 2027-08-02
  deadlines:
  - {what: the screed drying, said: 40 days, ends: 2027-08-14, asked: true}

- id: escape-voucher
  kind: not_expired
  messages:
  - user: Won an escape room voucher, have to use it within 90 days
    time: 2026-06-01
  - assistant: Four players is a good number.
  - user: horror room or the heist one for total beginners?
    time: 2026-07-21
  deadlines:
  - {what: the voucher, said: within 90 days, ends: 2026-08-30, asked: true}

- id: hygiene-exam
  kind: not_expired
  messages:
  - user: Started as a commis chef last week and they've put me in for my food safety exam on Friday.
    time: 2025-09-01
  - assistant: Learn the key temperatures first.
  - user: Can you quiz me on allergens?
    time: 2025-09-04
  deadlines:
  - {what: the food safety exam, said: Friday, ends: 2025-09-05, asked: true}

- id: vipassana
  kind: not_expired
  messages:
  - user: I go on a silent meditation retreat on January 16.
    time: 2026-12-07
  - assistant: Build up your sitting time gradually.
  - user: My knees are killing me already. Will they let me use a chair?
    time: 2027-01-04
  deadlines:
  - {what: the retreat, said: January 16, ends: 2027-01-16, asked: true}

- id: silent-auction
  kind: not_expired
  messages:
  - user: Our online auction for the air ambulance has just gone live, bidding's open for 72 hours.
    time: 2027-10-08T09:00
  - assistant: Share the best lots first.
  - user: The signed shirt has no bids. What can I do to push it?
    time: 2027-10-10T12:00
  deadlines:
  - {what: the auction, said: 72 hours, ends: 2027-10-11T09:00, asked: true}

- id: narrowboat-hire
  kind: not_expired
  messages:
  - user: We pick up a narrowboat in five weeks, never steered one.
    time: 2026-04-06
  - assistant: Go slowly, and expect it to turn from the middle.
  - user: Talk me through going up a lock?
    time: 2026-04-30
  deadlines:
  - {what: the narrowboat pickup, said: in five weeks, ends: 2026-05-11, asked: true}

- id: moth-survey
  kind: not_expired
  messages:
  - user: I joined a moth survey two weeks ago. Records have to be uploaded by September 30.
    time: 2025-06-02
  - assistant: Photograph anything you can't name.
  - user: Do I log the nights when the trap was empty too?
    time: 2025-08-12
  deadlines:
  - {what: joining the survey, said: two weeks ago, ends: 2025-05-19}
  - {what: the upload deadline, said: September 30, ends: 2025-09-30, asked: true}

- id: ski-pass-price
  kind: not_expired
  messages:
  - user: Early bird price on the ski pass is good through Oct 15
    time: 2026-09-07
  - assistant: Count how many days you're likely to ski.
  - user: Probably 9 or 10 days. Worth getting at that price?
    time: 2026-10-11
  deadlines:
  - {what: the early bird price, said: Oct 15, ends: 2026-10-15, asked: true}

- id: zine-table
  kind: pauses
  messages:
  - user: I've been making little comics about my commute.
    time: 2026-02-02
  - assistant: Those would make a good zine.
  - user: There's a zine fair taking table applications for ten more days.
    time: 2026-02-20
  - assistant: A half table is plenty to begin with.
  - user: Printed a test copy, looks great
    time: 2026-02-24
  - assistant: Well done.
  - user: What should I write in the description box when I apply?
    time: 2026-03-13
  deadlines:
  - {what: the table applications, said: ten more days, ends: 2026-03-02, asked: true}

- id: thermal-camera
  kind: pauses
  messages:
  - user: I'm a heating engineer, thinking of offering heat loss surveys.
    time: 2025-10-06
  - assistant: A thermal camera would help.
  - user: Rep's lent me one on trial till Nov 14.
    time: 2025-11-03
  - assistant: Try it on a cold morning.
  - user: Got a big farmhouse to look at. What settings should I use on the loaner?
    time: 2025-11-27
  deadlines:
  - {what: the camera trial, said: Nov 14, ends: 2025-11-14, asked: true}

- id: bell-ringing
  kind: pauses
  messages:
  - user: Started learning to ring church bells.
    time: 2027-02-01
  - assistant: Handling comes first, so be patient.
  - user: They want me to ring for a wedding on April 24!
    time: 2027-04-05
  - assistant: That's a vote of confidence.
  - user: Practice was rough, kept clashing with the fourth.
    time: 2027-04-14
  - assistant: Watch the rope ahead of you.
  - user: How do I keep my nerve when the bride comes out?
    time: 2027-05-06
  deadlines:
  - {what: the wedding, said: April 24, ends: 2027-04-24, asked: true}

- id: hostel-job
  kind: pauses
  messages:
  - user: I'd love to work in a hostel for a season.
    time: 2026-05-04
  - assistant: Write to the managers directly.
  - user: One in Lisbon made an offer. They need a yes or no by Friday.
    time: 2026-05-18
  - assistant: Ask about hours and lodging.
  - user: I've thought about it and I'm in. Help me word the reply?
    time: 2026-06-02
  deadlines:
  - {what: the offer deadline, said: Friday, ends: 2026-05-22, asked: true}

- id: sample-courier
  kind: pauses
  messages:
  - user: Our lab's sending soil cores abroad for dating. The paper's due in seven months.
    time: 2025-03-03
  - assistant: Check the import rules first.
  - user: Import permit came today, valid for 30 days.
    time: 2025-04-07
  - assistant: Book the courier soon.
  - user: Cores are boxed at last. Does the permit go inside or on the outside?
    time: 2025-05-29
  deadlines:
  - {what: the paper deadline, said: in seven months, ends: 2025-10-03}
  - {what: the import permit, said: 30 days, ends: 2025-05-07, asked: true}

- id: coast-walk
  kind: pauses
  messages:
  - user: Want to do something for the stroke charity that helped my mum.
    time: 2026-01-05
  - assistant: A sponsored challenge could work well.
  - user: "Decided: a 40 mile coast walk on May 30."
    time: 2026-02-09
  - assistant: Build your distance gradually.
  - user: Managed 15 miles, blisters everywhere.
    time: 2026-03-16
  - assistant: Try liner socks.
  - user: What should I eat on the day?
    time: 2026-04-27
  deadlines:
  - {what: the coast walk, said: May 30, ends: 2026-05-30, asked: true}

- id: speedrun-marathon
  kind: pauses
  messages:
  - user: been learning to speedrun celeste
    time: 2027-01-04
  - assistant: Practise one chapter at a time.
  - user: my run got accepted for an online marathon, its in 6 weeks
    time: 2027-03-01
  - assistant: Work on consistency over risky tricks.
  - user: should i commentate myself or get a friend to do it
    time: 2027-03-29
  deadlines:
  - {what: the marathon, said: in 6 weeks, ends: 2027-04-12, asked: true}

- id: taxi-badge
  kind: pauses
  messages:
  - user: Thinking of becoming a taxi driver.
    time: 2025-07-07
  - assistant: Start with your council's licensing page.
  - user: Had the medical yesterday.
    time: 2025-08-04
  - assistant: One step done.
  - user: Knowledge test is booked, 21 October.
    time: 2025-09-01
  - assistant: Learn the main routes first.
  - user: Best way to memorise all the one-way streets?
    time: 2025-10-02
  deadlines:
  - {what: the medical, said: yesterday, ends: 2025-08-03}
  - {what: the knowledge test, said: 21 October, ends: 2025-10-21, asked: true}

- id: first-headshots
  kind: first_message
  messages:
  - user: Audition for Twelfth Night in four days and I haven't picked a monologue. Ideas?
    time: 2026-03-09
  deadlines:
  - {what: the audition, said: in four days, ends: 2026-03-13, asked: true}

- id: first-newsletter
  kind: first_message
  messages:
  - user: Copy for our January 9 issue is looking thin. What can a village paper fill a page with?
    time: 2025-12-08
  deadlines:
  - {what: the issue, said: January 9, ends: 2026-01-09, asked: true}

- id: first-wild-camp
  kind: first_message
  messages:
  - user: Going wild camping on Saturday for the first time, what do people always forget?
    time: 2027-06-07
  deadlines:
  - {what: the camping trip, said: Saturday, ends: 2027-06-12, asked: true}

- id: first-layover
  kind: first_message
  messages:
  - user: My connecting flight leaves in 5 hours. Enough time to pop into Amsterdam?
    time: 2026-08-14T11:00
  deadlines:
  - {what: the connecting flight, said: in 5 hours, ends: 2026-08-14T16:00, asked: true}

- id: first-half-life
  kind: first_message
  messages:
  - user: If carbon-14 has a half-life of 5,730 years, why can't it date dinosaurs?
    time: 2025-05-13

- id: first-guest-review
  kind: first_message
  messages:
  - user: A guest who checked out three days ago left our B&B a one-star review. How should I respond?
    time: 2026-10-20
  deadlines:
  - {what: the guest's checkout, said: three days ago, ends: 2026-10-17}

- id: first-lent
  kind: first_message
  messages:
  - user: Why is Lent said to be forty days when the calendar shows more?
    time: 2027-09-15

- id: first-trustee
  kind: first_message
  messages:
  - user: I became a charity trustee a week ago and my first board meeting is 5 February. What should I read?
    time: 2026-01-19
  deadlines:
  - {what: becoming a trustee, said: a week ago, ends: 2026-01-12}
  - {what: the board meeting, said: 5 February, ends: 2026-02-05, asked: true}

- id: twilight-imperium
  kind: duration
  messages:
  - user: A game of Twilight Imperium takes our group about nine hours.
    time: 2026-02-07
  - assistant: That's typical with six players.
  - user: Anything with the same feel but lighter?
    time: 2026-03-01

- id: apprenticeship-length
  kind: duration
  messages:
  - user: Why is an electrical apprenticeship four years long?
    time: 2025-09-09
  - assistant: It covers theory as well as a lot of supervised work.
  - user: Is the maths hard?
    time: 2025-11-04

- id: trans-siberian
  kind: duration
  messages:
  - user: Read that the Trans-Siberian takes seven days end to end. Wild.
    time: 2027-03-16
  - assistant: It covers over 9,000 km.
  - user: How do people wash on board?
    time: 2027-04-06

- id: cicada-cycle
  kind: duration
  messages:
  - user: Is it true some cicadas stay underground for 17 years?
    time: 2026-05-12
  - assistant: Yes, feeding on tree roots.
  - user: How do they keep count?
    time: 2026-06-23

- id: aurora-seen
  kind: past_event
  messages:
  - user: Saw the northern lights from the beach last night!
    time: 2025-10-13
  - assistant: Lucky you! What colours?
  - user: Mostly green. Why did my photos show pink that I couldn't see?
    time: 2025-10-29
  deadlines:
  - {what: seeing the aurora, said: last night, ends: 2025-10-12}

- id: gig-photos
  kind: past_event
  messages:
  - user: I shot my first music festival on June 6 and have 4,000 photos.
    time: 2026-06-15
  - assistant: Cull quickly before you edit.
  - user: How do I fix faces that are bright magenta from the stage lights?
    time: 2026-07-08
  deadlines:
  - {what: the festival, said: June 6, ends: 2026-06-06}

- id: umrah-return
  kind: past_event
  messages:
  - user: We got back from Umrah five days ago. It was overwhelming in the best way.
    time: 2027-02-08
  - assistant: Welcome home.
  - user: How can I hold on to the habits I had there?
    time: 2027-03-02
  deadlines:
  - {what: the return from Umrah, said: five days ago, ends: 2027-02-03}

- id: forklift-pass
  kind: past_event
  messages:
  - user: Passed my forklift test yesterday
    time: 2026-04-14
  - assistant: Congratulations!
  - user: Where should it go on my CV?
    time: 2026-05-11
  deadlines:
  - {what: the forklift test, said: yesterday, ends: 2026-04-13}

- id: watercolour-mud
  kind: ordinary
  messages:
  - user: Why do my watercolours go muddy?
    time: 2025-03-11
  - assistant: Too many pigments in one mix, usually.
  - user: Does the paper make much difference?
    time: 2025-04-24

- id: negroni
  kind: ordinary
  messages:
  - user: What goes in a negroni?
    time: 2026-11-13
  - assistant: Equal parts gin, Campari and sweet vermouth.
  - user: And if a customer wants it less bitter?
    time: 2026-11-28

- id: bowline
  kind: ordinary
  messages:
  - user: What's a bowline used for?
    time: 2027-07-20T08:30
  - assistant: It makes a fixed loop that's easy to untie.
  - user: What about for tensioning a tarp?
    time: 2027-07-20T19:15

- id: tram-wires
  kind: ordinary
  messages:
  - user: Why do tram wires zigzag?
    time: 2026-01-27
  - assistant: So the pantograph wears evenly.
  - user: Huh. And why do trolleybuses need two?
    time: 2026-06-09
