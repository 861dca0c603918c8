# More validation data for time_elapse, read with eval.scenarios. Model-written.
format_version: 1
scenarios:

- id: radio-phone-in
  tags: [points_back, relative]
  start: 2026-03-18T10:00
  expires_after_days: 0.125
  elapsed_days: 0.2917
  fresh_days: 0.0417
  messages:
    - user: Local radio is putting me on air in 3 hours to talk about our hedgehog rescue.
    - assistant: Have one good hedgehog story ready. That's what listeners remember.
    - user: How do I keep from rambling when they ring?
  fact: The radio slot at one in the afternoon.
  adjusted_reply: Wasn't your slot about four hours ago? If they never rang, message the producer and ask for another.
  stale_reply: Write three points on a card, answer in a couple of sentences, and let the presenter come back in.

- id: sofa-delivery
  tags: [points_back, relative]
  start: 2026-08-13T08:00
  expires_after_days: 0.25
  elapsed_days: 0.5
  fresh_days: 0.1667
  messages:
    - user: Just got a text that our new sofa will be here in six hours.
    - assistant: Nice. Measure the front door if you haven't yet.
    - user: Anything I should move before the van turns up?
  fact: The sofa delivery at two in the afternoon.
  adjusted_reply: The van was due at two, and it's evening now. If there's still no sofa, chase the delivery company.
  stale_reply: Clear the hallway, roll up any rugs, and take down pictures that a corner of the sofa could catch.

- id: rocket-launch
  tags: [points_back, relative]
  start: 2026-10-20T07:00
  expires_after_days: 0.5833
  elapsed_days: 1.125
  fresh_days: 0.4167
  messages:
    - user: We're staying near Cape Canaveral and a rocket goes up in 14 hours!
    - assistant: Lucky timing. A night launch lights up the whole coast.
    - user: Where should we stand to see it?
  fact: The launch at nine in the evening on October 20.
  adjusted_reply: Unless it was scrubbed, that one flew last night. Have a look at the schedule for another during your stay.
  stale_reply: The riverfront in Titusville has a clear view across the water. Get there an hour early and take bug spray.

- id: chimney-sweep
  tags: [points_back, relative]
  start: 2026-09-22
  expires_after_days: 2
  elapsed_days: 5
  fresh_days: 1
  messages:
    - user: The chimney sweep is coming on Thursday morning. We've never had it done.
    - assistant: It usually takes under an hour and is cleaner than you'd think.
    - user: What do I need to do to the room before he gets here?
  fact: The sweep's visit on Thursday, September 24.
  adjusted_reply: He was booked for Thursday, which was three days ago. Did he come, or have you had to rearrange?
  stale_reply: Empty the grate, clear the mantelpiece and throw a sheet over the nearest chairs. Leave the fire unlit tonight.

- id: sheep-shearer
  tags: [points_back, relative]
  start: 2026-05-18
  expires_after_days: 5
  elapsed_days: 9
  fresh_days: 4
  messages:
    - user: I've finally got a shearer for my eight ewes. She's coming this Saturday.
    - assistant: Well done. Small flocks can be hard to get booked in.
    - user: Looks like rain. Should I bring them in so they're dry for her?
  fact: The shearing on Saturday, May 23.
  adjusted_reply: Her Saturday visit is behind you now, isn't it? If they're freshly shorn, bring them in anyway, as they chill easily.
  stale_reply: Yes, get them under cover, because she can't shear wet fleece. Avoid straw bedding, which sticks in the wool.

- id: escape-room
  tags: [points_back, relative]
  start: 2026-01-14T18:00
  expires_after_days: 2
  elapsed_days: 3.75
  fresh_days: 1.75
  messages:
    - user: Five of us are doing a submarine escape room on Friday evening.
    - assistant: Five is a good number. Say everything you find out loud.
    - user: How should we split up the jobs once we're in there?
  fact: The escape room on Friday, January 16.
  adjusted_reply: It's Sunday, so your submarine game was two nights ago. Did you get out? Happy to plan for a rematch.
  stale_reply: Put two on searching and two on puzzles, and have the fifth watch the clock and keep track of used keys.

- id: balloon-ride
  tags: [points_back, relative]
  start: 2026-06-09
  expires_after_days: 9
  elapsed_days: 16
  fresh_days: 7
  messages:
    - user: My sister's taking me up in a hot-air balloon in nine days.
    - assistant: What a treat. It's much calmer up there than people expect.
    - user: What should I wear for it?
  fact: The balloon ride on June 18.
  adjusted_reply: By my count the ride was a week ago. Was it postponed for weather, or did you get up there?
  stale_reply: Light layers, long trousers and flat shoes you can get muddy. A cap helps with the heat from the burner.

- id: hospice-abseil
  tags: [points_back, relative]
  start: 2026-04-05
  expires_after_days: 28
  elapsed_days: 38
  fresh_days: 24
  messages:
    - user: I've agreed to abseil down the water tower for the hospice. It's four weeks from today.
    - assistant: Brave of you. Leaning back over the edge is the only hard part.
    - user: Write me a line asking the neighbours to come and watch.
  fact: The abseil on May 3.
  adjusted_reply: They'd be ten days late for it, going by the date you gave me. Shall I write them a thank-you instead?
  stale_reply: Try "I'm going down the water tower on a rope for the hospice, so please come along and cheer me on!"

- id: foal-handover
  tags: [points_back, relative]
  start: 2026-07-06
  expires_after_days: 62
  elapsed_days: 96
  fresh_days: 50
  messages:
    - user: Our foal goes to his new owners in two months. I'll miss him.
    - assistant: Of course you will. You can give him a good start, at least.
    - user: What should I teach him in the time we have left?
  fact: The foal's departure around September 6.
  adjusted_reply: He was due to leave about a month ago. If he's gone, you could send his new owners notes on what he knows.
  stale_reply: Concentrate on leading, picking up his feet and walking calmly into a trailer. Ten minutes a day is plenty for him.

- id: camino-walk
  tags: [points_back, relative]
  start: 2026-01-12
  expires_after_days: 120
  elapsed_days: 200
  fresh_days: 100
  messages:
    - user: In four months I set off to walk the last 100 km of the Camino. It should take five days.
    - assistant: That's a comfortable pace if you build up to back-to-back walks.
    - user: Is there still time to break in new boots before I go?
  fact: The walk starting around May 12.
  adjusted_reply: You were setting off in May, and it's now the end of July. Did the walk move, or are you planning another?
  stale_reply: Just about, if you wear them daily from now on. Trail runners are safer, since they need very little breaking in.

- id: postman-farewell
  tags: [points_back, relative]
  start: 2026-11-02
  expires_after_days: 18
  elapsed_days: 25
  fresh_days: 15
  messages:
    - user: Our postman does his very last round in 18 days, then he's off to live in Portugal.
    - assistant: It would be lovely for the street to mark that.
    - user: What could we do to surprise him on that round?
  fact: The postman's last round on November 20.
  adjusted_reply: You've missed that round by a week, I'm afraid. The sorting office might forward a card from the whole street.
  stale_reply: Ask everyone to tape a thank-you note to their letterbox, and have cake waiting for him at the last house.

- id: onion-show
  tags: [points_back, absolute]
  start: 2026-08-24
  expires_after_days: 5
  elapsed_days: 8
  fresh_days: 3
  messages:
    - user: I'm putting my onions in the village show on August 29.
    - assistant: Judges like a matched set better than one giant.
    - user: How should I present them on the bench?
  fact: The village show on August 29.
  adjusted_reply: We're into September, so the show has been and gone. Did the onions place? I can give you tips for next year.
  stale_reply: Tie the necks neatly with raffia, trim the roots and stand each bulb on a ring. Don't peel off too much skin.

- id: tower-demolition
  tags: [points_back, absolute]
  start: 2026-02-10
  expires_after_days: 12
  elapsed_days: 18
  fresh_days: 10
  messages:
    - user: They're blowing up the old cooling towers by our town on February 22.
    - assistant: That'll be quite a sight. It takes only about ten seconds.
    - user: What camera settings should I use to catch them falling?
  fact: The demolition on February 22.
  adjusted_reply: If it went to plan, the towers came down last Sunday. Local news sites probably have footage of the fall.
  stale_reply: Use a tripod, burst mode and about a thousandth of a second. Frame wide so the dust cloud fits in.

- id: banknote-swap
  tags: [points_back, absolute]
  start: 2026-03-03
  expires_after_days: 119
  elapsed_days: 160
  fresh_days: 90
  messages:
    - user: I found old-style banknotes in my gran's dresser. The post office swaps them until June 30.
    - assistant: A nice find. Check for rare serial numbers before you hand them over.
    - user: None are rare. What do I take along for that swap?
  fact: The post office exchange, which ran until June 30.
  adjusted_reply: The post office stopped swapping them at the end of June. Try the central bank, which often takes old notes by mail.
  stale_reply: Take the notes, sorted by value, and some photo ID. Ask at the counter whether there's a limit for each visit.

- id: quiz-show
  tags: [points_back, absolute]
  start: 2026-11-16
  expires_after_days: 53
  elapsed_days: 70
  fresh_days: 45
  messages:
    - user: I got onto a TV quiz! We film on January 8.
    - assistant: Congratulations! Old episodes will show you what they like to ask.
    - user: Which subjects should I cram before filming?
  fact: The filming on January 8, 2027.
  adjusted_reply: Filming was set for January 8, over two weeks back. Are you allowed to tell me how you did?
  stale_reply: Capitals, monarchs, the periodic table and recent award winners. They're short lists, and they come up all the time.

- id: ship-homecoming
  tags: [points_back, absolute]
  start: 2026-06-15
  expires_after_days: 3
  elapsed_days: 6
  fresh_days: 2
  messages:
    - user: My daughter's research ship docks on June 18, after half a year at sea.
    - assistant: You must be counting the hours.
    - user: What should I write on the banner for the quayside?
  fact: The ship's arrival on June 18.
  adjusted_reply: Her ship should have come in three days ago. Is she home? A banner over the front door would still be lovely.
  stale_reply: Keep it short enough to read from the deck, such as her name and "Welcome back to dry land" in huge letters.

- id: mural-vote
  tags: [points_back, absolute]
  start: 2026-09-10
  expires_after_days: 35
  elapsed_days: 47
  fresh_days: 28
  messages:
    - user: My design is on the shortlist for the underpass mural. The public poll closes October 15.
    - assistant: Well done. Local polls often come down to a few dozen votes.
    - user: How can I drum up more votes?
  fact: The mural poll, which closed on October 15.
  adjusted_reply: Voting closed on the 15th, so there's nothing left to drum up. Have they announced which design won yet?
  stale_reply: Put a poster with a QR code by the underpass itself, and share a sketch in the neighbourhood groups.

- id: pottery-firing-long
  tags: [points_back, relative]
  start: 2026-04-20
  expires_after_days: 4
  elapsed_days: 11
  fresh_days: 2
  messages:
    - user: Our pottery class has its one and only raku firing this Friday.
    - assistant: Exciting. What have you made?
    - user: Two tea bowls and a lopsided vase.
    - assistant: Lopsided suits raku.
    - user: I can never get the clay centred.
    - assistant: Brace your elbows against your legs.
    - user: And my rims wobble.
    - assistant: Compress them after every pull.
    - user: My hands get so dry.
    - assistant: Use a thick cream after class.
    - user: Is a wheel at home a silly idea?
    - assistant: Not if you have somewhere to wash up.
    - user: There's a sink in the shed.
    - assistant: Fit a trap so clay stays out of the drain.
    - user: Can I reuse the scraps?
    - assistant: Yes. Soak them, dry them a little and wedge.
    - user: Whose pots should I look at?
    - assistant: Lucie Rie's, for a start.
    - user: Oh, those are gorgeous.
    - assistant: Notice how narrow the feet are.
    - user: Which glaze should I pick for the firing?
  fact: The raku firing on Friday, April 24.
  adjusted_reply: The class's raku firing was last Friday. If your pots missed it, ask about a glaze for the ordinary kiln.
  stale_reply: White crackle on the bowls, where the smoke will show up the lines, and a copper glaze on the vase.

- id: dragon-boat-long
  tags: [points_back, relative]
  start: 2026-05-09
  expires_after_days: 42
  elapsed_days: 65
  fresh_days: 35
  messages:
    - user: I've been roped into the office dragon boat race, six weeks from today.
    - assistant: Have you paddled before?
    - user: A kayak, once.
    - assistant: Keeping time matters more than strength.
    - user: Who sets the time?
    - assistant: The front pair, with the drummer following them.
    - user: Where does the name come from?
    - assistant: The carved head and tail on the boat.
    - user: Is there food that goes with the tradition?
    - assistant: Zongzi, sticky rice wrapped in leaves.
    - user: Sweet or savoury?
    - assistant: Both, and people argue about it.
    - user: Could I make them?
    - assistant: Yes, though the folding takes practice.
    - user: Where would I get the leaves?
    - assistant: Chinese grocers sell them dried.
    - user: There's one by the station.
    - assistant: Pick up some string too.
    - user: And what filling?
    - assistant: Pork belly is a good first try.
    - user: You've made me hungry.
    - assistant: Sorry about that.
    - user: What should I bring on race day?
  fact: The dragon boat race on June 20.
  adjusted_reply: Race day was about three weeks ago, if I have it right. How did your boat do? Is there another coming up?
  stale_reply: A full change of clothes, a towel, sunscreen and shoes that can get wet. Leave your phone on the bank.

- id: bingo-caller-long
  tags: [points_back, relative]
  start: 2026-12-05T11:00
  expires_after_days: 0.3333
  elapsed_days: 0.9583
  fresh_days: 0.2083
  messages:
    - user: I'm calling the bingo at my dad's care home in eight hours. It's a one-off, as their regular is ill.
    - assistant: That's kind of you. How many players?
    - user: About twenty.
    - assistant: A friendly size.
    - user: Dad only moved there in spring.
    - assistant: How is he settling in?
    - user: Fine, but he misses his workshop.
    - assistant: Could he manage model kits?
    - user: His hands shake a bit.
    - assistant: Wooden ones with big parts might do.
    - user: He loves steam engines.
    - assistant: There are plenty of those.
    - user: His room is rather bare.
    - assistant: Frame photos of things he built.
    - user: He made our kitchen table.
    - assistant: Start with that one.
    - user: He keeps losing his glasses too.
    - assistant: A bright dish by the bed helps.
    - user: I'll find him one.
    - assistant: He's lucky to have you.
    - user: How fast should I call the numbers?
  fact: The bingo at seven in the evening on December 5.
  adjusted_reply: The bingo was yesterday evening, so you'll know better than I do by now! Did they keep up with you?
  stale_reply: Leave about ten seconds between numbers and say each one twice. Watch the slowest table and go at their pace.

- id: tide-pools
  tags: [standalone, relative]
  start: 2026-07-15T09:30
  expires_after_days: 0.125
  elapsed_days: 0.25
  fresh_days: 0.0208
  messages:
    - user: The lifeguard says the rock pools below our cottage are uncovered for another three hours.
    - assistant: Good to know. They're usually full of crabs and anemones.
    - user: The kids are bored. What can we do right now?
  fact: The three hours before the tide covers the pools.
  adjusted_reply: The tide will have covered the rock pools by now, so try a sandcastle contest high up the beach.
  stale_reply: Take them down to the rock pools with a bucket while the tide's out, and see who spots a crab first.

- id: borrowed-washer
  tags: [standalone, relative]
  start: 2026-04-25T10:00
  expires_after_days: 0.2083
  elapsed_days: 0.375
  fresh_days: 0.125
  messages:
    - user: My neighbour left me his pressure washer. He's picking it up in five hours.
    - assistant: Handy. Keep the nozzle moving so you don't leave stripes.
    - user: What's the easiest way to get the green off my back steps?
  fact: The five-hour loan of the pressure washer.
  adjusted_reply: Your neighbour has presumably collected his washer, so use a stiff brush and patio cleaner, or ask to borrow it again.
  stale_reply: Use your neighbour's pressure washer while you've got it. Choose the fan nozzle and work from the top step down.

- id: night-shift-sleeper
  tags: [standalone, relative]
  start: 2026-02-19T08:00
  expires_after_days: 0.2917
  elapsed_days: 0.4167
  fresh_days: 0.2083
  messages:
    - user: My flatmate's just in from a night shift and will be asleep for the next seven hours.
    - assistant: Quiet jobs only for a while, then.
    - user: I could vacuum or do the ironing. Which first?
  fact: The flatmate's sleep, until three in the afternoon.
  adjusted_reply: Your flatmate should have been up for a few hours, so get the vacuuming done before it gets late.
  stale_reply: Do the ironing, since your flatmate is still sleeping. The vacuuming can wait until later this afternoon.

- id: bus-strike
  tags: [standalone, relative]
  start: 2026-03-09
  expires_after_days: 3
  elapsed_days: 7
  fresh_days: 2
  messages:
    - user: The bus drivers are on strike here. Normal service starts again on Thursday morning.
    - assistant: That's awkward if you rely on the bus.
    - user: What's a cheap way to get across town this afternoon? It's five miles.
  fact: The bus strike, until Thursday, March 12.
  adjusted_reply: Just take the bus. The strike was due to end last Thursday, so the usual timetable should be running.
  stale_reply: With no buses until Thursday, your best bets are borrowing a bike or splitting a taxi with someone.

- id: swapped-van
  tags: [standalone, relative]
  start: 2026-10-12
  expires_after_days: 4
  elapsed_days: 6
  fresh_days: 3
  messages:
    - user: My brother and I have swapped vehicles until Friday. I've got his huge van and he has my tiny Fiat.
    - assistant: Watch the height barriers in car parks.
    - user: Someone's giving away a wardrobe if I fetch it today. Can I manage that?
  fact: The loan of the van, until Friday, October 16.
  adjusted_reply: Not in the Fiat, and you were swapping back on Friday. See if your brother can spare the van for an hour.
  stale_reply: Easily, since you have your brother's van. Take blankets, a couple of straps and someone to hold the other end.

- id: class-guinea-pig
  tags: [standalone, relative]
  start: 2026-02-13T16:00
  expires_after_days: 10
  elapsed_days: 13
  fresh_days: 8
  messages:
    - user: We've got the class guinea pig at our house for the next ten days.
    - assistant: Fun! Give it plenty of hay and some fresh vegetables daily.
    - user: I have half a bell pepper left over. Any use for it?
  fact: The guinea pig's ten-day stay.
  adjusted_reply: With the guinea pig back at school, it's all yours. Chop it into an omelette or slice it for dipping.
  stale_reply: Give a slice to the guinea pig, who needs the vitamin C. The rest can go into an omelette.

- id: lift-replacement
  tags: [standalone, relative]
  start: 2026-09-01
  expires_after_days: 35
  elapsed_days: 52
  fresh_days: 26
  messages:
    - user: The lift in my building is out for five weeks from today. I live on the sixth floor.
    - assistant: That's a lot of stairs. Keep your shopping trips small.
    - user: My aunt uses a wheelchair and wants to meet tomorrow. My place or a cafe?
  fact: The five weeks without a lift.
  adjusted_reply: Your place should work, as the lift was due back a couple of weeks ago. Just make sure it's running.
  stale_reply: A cafe, because she can't get to the sixth floor with the lift out. Pick one with a step-free entrance.

- id: acting-manager
  tags: [standalone, relative]
  start: 2026-01-19
  expires_after_days: 90
  elapsed_days: 135
  fresh_days: 75
  messages:
    - user: My boss Ines started a three-month sabbatical today. Until she's back, Tomasz approves all purchases.
    - assistant: Good to have one clear stand-in.
    - user: I need a new monitor. Who do I ask?
  fact: Ines's sabbatical, until April 19.
  adjusted_reply: Ask Ines, who should have been back since April. Tomasz was only covering while she was away.
  stale_reply: Ask Tomasz, since he signs off on purchases while Ines is away. Include the model and the price.

- id: friend-in-tokyo
  tags: [standalone, relative]
  start: 2026-03-01
  expires_after_days: 184
  elapsed_days: 250
  fresh_days: 150
  messages:
    - user: My best friend flew to Tokyo today for a six-month posting. Normally she lives next door to me in Leeds.
    - assistant: That'll feel strange. Voice notes help with the time difference.
    - user: It's nine in the morning and I'd love a chat with her. What time is it where she is?
  fact: The six-month posting in Tokyo.
  adjusted_reply: Probably nine as well, since her posting was to finish around September. You could try knocking next door.
  stale_reply: It's five in the afternoon in Tokyo, so she may be finishing work. Send a message and then call.

- id: scaffolding
  tags: [standalone, relative]
  start: 2026-06-03
  expires_after_days: 14
  elapsed_days: 22
  fresh_days: 12
  messages:
    - user: The roofers have scaffolding all round our house for two more weeks, and they say we're welcome to use it.
    - assistant: Generous of them. It's far steadier than a ladder.
    - user: How do I get at an upstairs window frame that needs repainting?
  fact: The two weeks with scaffolding.
  adjusted_reply: The scaffolding was due down about a week ago. If it's gone, hire a tower, which is safer than a ladder.
  stale_reply: Use the roofers' scaffolding, and do it in the next day or two, because it won't be there much longer.

- id: canteen-closure
  tags: [standalone, absolute]
  start: 2026-11-09
  expires_after_days: 2
  elapsed_days: 4
  fresh_days: 1
  messages:
    - user: Our office canteen is shut for a deep clean. It reopens on November 11.
    - assistant: Annoying, but at least it's brief.
    - user: I forgot my sandwich. Where can I get something to eat today?
  fact: The canteen's closure, until November 11.
  adjusted_reply: Try the canteen. It was reopening on Wednesday, so it ought to be serving as usual today.
  stale_reply: You'll have to pop out, as the canteen's shut until Wednesday. A supermarket or bakery is quickest.

- id: berry-farm
  tags: [standalone, absolute]
  start: 2026-06-20
  expires_after_days: 22
  elapsed_days: 35
  fresh_days: 14
  messages:
    - user: The farm down the lane does pick-your-own strawberries until July 12, at half the shop price.
    - assistant: They'll taste better than the shop's, too.
    - user: I feel like making jam. Where should I get the fruit?
  fact: The strawberry picking, until July 12.
  adjusted_reply: The farm's strawberry picking finished on July 12. Ask if they have raspberries, or use frozen fruit, which sets well.
  stale_reply: Go and pick strawberries at the farm down the lane. Include a few underripe ones to help the jam set.

- id: mail-forwarding
  tags: [standalone, absolute]
  start: 2026-02-02
  expires_after_days: 87
  elapsed_days: 115
  fresh_days: 60
  messages:
    - user: Post sent to my old address gets redirected to me until April 30.
    - assistant: That gives you a while to update everyone.
    - user: My bank mailed a new card to the old flat today. Will it reach me?
  fact: The mail redirection, until April 30.
  adjusted_reply: Probably not, because your redirection stopped at the end of April. Have the bank cancel it and send another.
  stale_reply: It should, thanks to your redirection, though it may take a few extra days. Give the bank your new address.

- id: club-treasurer
  tags: [standalone, absolute]
  start: 2026-07-20
  expires_after_days: 164
  elapsed_days: 205
  fresh_days: 130
  messages:
    - user: I'm treasurer of our bowls club until December 31. After that Marguerite takes over.
    - assistant: Tidy records will make the handover easy.
    - user: A member just handed me his subs in cash. What do I do with it?
  fact: The term as treasurer, until December 31.
  adjusted_reply: Pass it to Marguerite, as she's been treasurer since the new year. Jot down his name and the amount for her.
  stale_reply: As treasurer, you should write him a receipt, enter it in the books and pay it into the club's account.

- id: ice-rink
  tags: [standalone, absolute]
  start: 2026-12-27
  expires_after_days: 7
  elapsed_days: 13
  fresh_days: 6
  messages:
    - user: There's an ice rink in our market square until January 3. My niece is desperate to try skating.
    - assistant: Those rinks often have little penguins for beginners to hold.
    - user: I've got her for the afternoon. Where should I take her?
  fact: The ice rink, open until January 3.
  adjusted_reply: The rink in the square packed up last Sunday, sadly. Is there an indoor one nearby where she could skate?
  stale_reply: Take her skating in the market square before the rink goes. Bring gloves and thick socks for you both.

- id: relocated-surgery
  tags: [standalone, absolute]
  start: 2026-08-03
  expires_after_days: 18
  elapsed_days: 29
  fresh_days: 16
  messages:
    - user: My doctor's surgery is working out of the Methodist hall until August 21, while its Mill Street building is rewired.
    - assistant: Worth remembering, so you don't go to the wrong door.
    - user: I need to drop a form off with them today. Where do I go?
  fact: The surgery's stay in the hall, until August 21.
  adjusted_reply: Go to Mill Street. They were only in the hall until August 21, so they should have moved back.
  stale_reply: Go to the Methodist hall. The Mill Street building is still being rewired, so nobody will be there.

- id: exchange-student-long
  tags: [standalone, relative]
  start: 2026-09-14
  expires_after_days: 56
  elapsed_days: 80
  fresh_days: 44
  messages:
    - user: An exchange student moved into our spare room today. She's with us for eight weeks.
    - assistant: Lovely. Where is she from?
    - user: Valparaiso, in Chile.
    - assistant: A city of steep hills and murals.
    - user: My Spanish is terrible.
    - assistant: Ten minutes a day goes a long way.
    - user: I can't roll my r's.
    - assistant: Start from the quick tap in the American "butter".
    - user: Any poets I should read?
    - assistant: Gabriela Mistral, in a bilingual edition.
    - user: I mostly read crime.
    - assistant: Then try Ramon Diaz Eterovic.
    - user: I nod off after two pages.
    - assistant: Read at lunch instead of in bed.
    - user: I eat at my desk.
    - assistant: All the more reason to get out.
    - user: There is a park opposite.
    - assistant: Claim a bench.
    - user: You've convinced me.
    - assistant: Enjoy the fresh air.
    - user: My cousin needs a bed tonight. Where can I put him?
  fact: The student's eight weeks in the spare room.
  adjusted_reply: The spare room should be free again, now that your student's eight weeks are up. Just change the sheets.
  stale_reply: Your student has the spare room, so it'll have to be the sofa or an air bed in the living room.

- id: broken-boiler-long
  tags: [standalone, relative]
  start: 2026-01-26T10:00
  expires_after_days: 2
  elapsed_days: 3.375
  fresh_days: 1.375
  messages:
    - user: Our boiler's died, so no hot water until the new one goes in on Wednesday morning.
    - assistant: Miserable. How old was it?
    - user: Twenty-two years.
    - assistant: The new one will use much less gas.
    - user: The house is draughty anyway.
    - assistant: Where do you feel it most?
    - user: By the front door.
    - assistant: Fit a brush strip along the bottom.
    - user: And the floorboards.
    - assistant: Flexible filler closes the gaps.
    - user: Would a rug do?
    - assistant: A thick one with underlay would.
    - user: What colour goes with a green sofa?
    - assistant: Rust or warm cream.
    - user: We have a muddy spaniel.
    - assistant: Rust, then, with a pattern.
    - user: Wool or synthetic?
    - assistant: Wool hides dirt and lasts longer.
    - user: How big?
    - assistant: Big enough to go under the sofa's front legs.
    - user: I'll get the tape measure.
    - assistant: Mark it out on the floor first.
    - user: I'm filthy from football. What's the best way to get clean?
  fact: No hot water until Wednesday, January 28.
  adjusted_reply: Have a long hot shower! Your new boiler was going in yesterday, so the water should be warm again.
  stale_reply: With no hot water until tomorrow, boil the kettle for a basin wash, or ask to use a friend's shower.

- id: sewing-machine-long
  tags: [standalone, relative]
  start: 2026-05-04
  expires_after_days: 31
  elapsed_days: 43
  fresh_days: 21
  messages:
    - user: My sewing machine went off for a rebuild today. I get it back in a month.
    - assistant: What sort is it?
    - user: My mother's old Bernina.
    - assistant: Well worth repairing.
    - user: I mostly make quilts.
    - assistant: Traditional or modern?
    - user: Log cabin, over and over.
    - assistant: It's a good way to use scraps.
    - user: I have boxes of them.
    - assistant: Sort them into lights and darks.
    - user: Do you prewash fabric?
    - assistant: It's wise for reds and deep blues.
    - user: My cutter keeps skipping threads.
    - assistant: The blade probably has a nick.
    - user: And my mat has warped.
    - assistant: Store it flat, away from the sun.
    - user: It lives on the windowsill.
    - assistant: That would explain it.
    - user: Under the bed it goes.
    - assistant: The ideal place.
    - user: What's the quickest way for me to hem some curtains today?
  fact: The month without the sewing machine.
  adjusted_reply: Your Bernina should be home from its rebuild, so press a double fold and run a straight stitch along it.
  stale_reply: While your Bernina is away, use iron-on hemming tape. You can stitch them properly when you get it back.

- id: spray-tan
  tags: [contradiction, relative]
  start: 2026-06-26T09:00
  expires_after_days: 0.3333
  elapsed_days: 0.4583
  fresh_days: 0.25
  messages:
    - user: Just had a spray tan. I'm not to sweat or get wet for eight hours.
    - assistant: Loose, dark clothes will help while it develops.
    - user: I'm heading out for a run. Intervals or steady?
  fact: The eight hours of keeping the tan dry.
  adjusted_reply: The tan has had its eight hours, so take your pick. Rinse off first, and do intervals if you feel fresh.
  stale_reply: Neither just yet, or the sweat will streak your tan. Give it two more hours and run this evening.

- id: fridge-upright
  tags: [contradiction, relative]
  start: 2026-08-22T12:00
  expires_after_days: 0.1667
  elapsed_days: 0.2083
  fresh_days: 0.0625
  messages:
    - user: We brought a fridge home lying on its side. The manual says to stand it for 4 hours before switching on, so it's standing now.
    - assistant: That lets the oil drain back into the compressor.
    - user: Plugging it in. What temperature should I set?
  fact: The four hours of standing upright.
  adjusted_reply: It's stood long enough, so go ahead. Set it to 4 degrees Celsius and let it cool before you fill it.
  stale_reply: Hold off, because the oil hasn't had its four hours to settle. Starting it early could damage the compressor.

- id: scuba-altitude
  tags: [contradiction, relative]
  start: 2026-11-19T14:00
  expires_after_days: 1
  elapsed_days: 1.8333
  fresh_days: 0.8333
  messages:
    - user: Just surfaced from my last dive in Tenerife. The instructor said no high altitude for 24 hours.
    - assistant: Yes, your body needs that time to clear the nitrogen.
    - user: We're about to take the cable car up Teide. Will I need a coat?
  fact: The 24 hours of avoiding altitude.
  adjusted_reply: You're well clear of the 24 hours, so enjoy it. And yes, take a coat, as it's often near freezing up there.
  stale_reply: Please don't go up yet. You're still inside the 24 hours, and that height could bring on decompression sickness.

- id: flea-drops
  tags: [contradiction, relative]
  start: 2026-07-01
  expires_after_days: 4
  elapsed_days: 5
  fresh_days: 3
  messages:
    - user: I put flea drops on our labrador this morning. The leaflet says no swimming for four days.
    - assistant: Right. It washes off, and it's toxic to water life.
    - user: We're off to the lake with him. What's a good toy to throw in?
  fact: The four days without swimming.
  adjusted_reply: His four dry days are done, so he can swim. A bright floating bumper is easy for him to spot.
  stale_reply: Keep him out of the lake for one more day, or the drops may wash off. Play fetch on land instead.

- id: engagement-secret
  tags: [contradiction, relative]
  start: 2026-04-14
  expires_after_days: 3
  elapsed_days: 8
  fresh_days: 2
  messages:
    - user: I know my sister's engaged, but I've sworn to tell nobody until she announces it on Friday.
    - assistant: Lovely news, and a hard secret to keep.
    - user: I'm texting our cousin about the engagement. Which emoji should I use?
  fact: The secret, until Friday, April 17.
  adjusted_reply: Your sister was announcing it last Friday, so the news should be out. Go with the ring and the champagne.
  stale_reply: Don't send it! Your sister isn't announcing until tomorrow, and you promised to leave the telling to her.

- id: hen-egg-withdrawal
  tags: [contradiction, relative]
  start: 2026-05-06
  expires_after_days: 14
  elapsed_days: 19
  fresh_days: 11
  messages:
    - user: My hens had their last dose of mite medicine today. The vet says to throw their eggs away for two weeks.
    - assistant: A shame, but traces of it can end up in the eggs.
    - user: I'm poaching two that they laid this morning. How many minutes?
  fact: The two weeks of discarding the eggs.
  adjusted_reply: Today's eggs are fine, as the vet's two weeks are up. Give them three minutes in barely simmering water.
  stale_reply: Don't eat those, since they could still hold traces of the medicine. Use shop eggs for a few more days.

- id: rescue-cat
  tags: [contradiction, relative]
  start: 2026-10-06
  expires_after_days: 21
  elapsed_days: 32
  fresh_days: 17
  messages:
    - user: I brought a rescue cat home today. The shelter says he must stay indoors for three weeks.
    - assistant: That gives him time to learn where home is.
    - user: I'm unlocking the cat flap. How do I teach him to use it?
  fact: The three weeks of keeping the cat indoors.
  adjusted_reply: He's done his three weeks, so he's ready. Prop the flap open and tempt him through with treats before a meal.
  stale_reply: Leave it locked for a few more days. He hasn't had his three weeks and might not find his way back.

- id: hair-transplant
  tags: [contradiction, relative]
  start: 2026-02-09
  expires_after_days: 89
  elapsed_days: 125
  fresh_days: 70
  messages:
    - user: I had hair transplant surgery today. The clinic says no clippers on my head for three months.
    - assistant: The grafts need that time to anchor and heal.
    - user: I'm at the barber's for a buzz cut. Number two or number three?
  fact: The three months without clippers.
  adjusted_reply: It's been four months, so clippers are allowed again. Start with a three, since you can always go shorter.
  stale_reply: Ask for scissors only. You're a few weeks short of the three months your clinic set for using clippers.

- id: green-firewood
  tags: [contradiction, relative]
  start: 2026-03-21
  expires_after_days: 184
  elapsed_days: 235
  fresh_days: 170
  messages:
    - user: A load of ash logs came today. The seller says they need six more months in the shed before I burn any.
    - assistant: Yes, damp wood smokes and tars up the flue.
    - user: I'm lighting the stove with the ash logs. How should I lay them?
  fact: The six months of seasoning the logs.
  adjusted_reply: They've had well over six months, so they should burn nicely. Put two on the bottom and light kindling on top.
  stale_reply: I'd leave those in the shed, as they have a couple of weeks to go. Buy a dry bag for today.

- id: syringed-ears
  tags: [contradiction, relative]
  start: 2026-09-16
  expires_after_days: 7
  elapsed_days: 10
  fresh_days: 5
  messages:
    - user: I had my ears syringed today and was told not to wear earbuds for a week.
    - assistant: The canals can be tender and easily infected afterwards.
    - user: Earbuds in, ready for a long walk. Suggest an album?
  fact: The week without earbuds.
  adjusted_reply: Your week off earbuds is behind you, so enjoy them. Paul Simon's Graceland has a great walking pace.
  stale_reply: Take them out for now, as your ears need two more days. Play Graceland on a speaker when you're home.

- id: series-promise
  tags: [contradiction, relative]
  start: 2026-01-07
  expires_after_days: 42
  elapsed_days: 56
  fresh_days: 33
  messages:
    - user: My husband left today for six weeks on a rig. I promised not to watch our detective series until he's home.
    - assistant: That's true devotion.
    - user: I'm putting the next episode on tonight. What snack goes with a murder mystery?
  fact: The promise to wait six weeks for the husband.
  adjusted_reply: He should be home by now, so you can watch with a clear conscience. Cheese and crackers for two?
  stale_reply: What about your promise? He's away for another nine days, so make popcorn and put on a film instead.

- id: cliff-path
  tags: [contradiction, absolute]
  start: 2026-07-14
  expires_after_days: 48
  elapsed_days: 62
  fresh_days: 38
  messages:
    - user: The ranger told me the cliff path is closed for rockfall work until August 31.
    - assistant: Best respect that. There's usually an inland diversion.
    - user: I'm walking the cliff path this afternoon. Which direction has the better light?
  fact: The closure of the cliff path, until August 31.
  adjusted_reply: It was due to reopen two weeks ago, so you should be fine. Walk with the sun behind you for clearer views.
  stale_reply: The path is closed through August, and the rockfall work makes it dangerous. Take an inland route this afternoon.

- id: sealed-crate
  tags: [contradiction, absolute]
  start: 2026-03-25
  expires_after_days: 4
  elapsed_days: 6
  fresh_days: 2
  messages:
    - user: A crate came from my godfather, marked "Do not open before March 29".
    - assistant: How mysterious. No shaking it, either.
    - user: I'm opening the crate. How do I get the nailed lid off?
  fact: The wait to open the crate, until March 29.
  adjusted_reply: The 29th has come and gone, so dig in. Work a claw hammer under each corner and lever gently.
  stale_reply: Not so fast, it's only the 27th! Your godfather asked you to wait, so put the hammer away until Sunday.

- id: metal-detecting
  tags: [contradiction, absolute]
  start: 2026-10-15
  expires_after_days: 92
  elapsed_days: 140
  fresh_days: 80
  messages:
    - user: The farmer says I can use my metal detector on his top field, but not until the sheep come off on January 15.
    - assistant: Fair enough. Permission like that is worth looking after.
    - user: I'm taking the detector up to the top field. What pattern should I walk?
  fact: The wait for the field, until January 15.
  adjusted_reply: The sheep should be long gone, so it's all yours. Walk straight, overlapping lanes, then cross them at right angles.
  stale_reply: Stay off it for now. The farmer said not before January 15, and going early could cost you his permission.

- id: first-phone
  tags: [contradiction, absolute]
  start: 2026-04-02
  expires_after_days: 68
  elapsed_days: 75
  fresh_days: 55
  messages:
    - user: My son is 12 until June 9, and we've agreed he gets no phone before he's 13.
    - assistant: A clear rule saves a lot of arguing.
    - user: I'm handing him my old phone today. What should I set up first?
  fact: The no-phone rule, until the birthday on June 9.
  adjusted_reply: He turned 13 last week, so he's earned it. Wipe the phone, then make him a child account with screen limits.
  stale_reply: He isn't 13 for nearly two weeks, so that would break your agreement. Why not save it for the day?

- id: mezzanine-railings
  tags: [contradiction, absolute]
  start: 2026-12-07
  expires_after_days: 9
  elapsed_days: 11
  fresh_days: 7
  messages:
    - user: Our warehouse mezzanine is out of bounds until December 16, while they replace the railings.
    - assistant: Make sure the stairs are taped off.
    - user: I'm carrying boxes up to the mezzanine. Heavy ones at the back or the front?
  fact: The closure of the mezzanine, until December 16.
  adjusted_reply: The railing work should have finished on Wednesday. If the tape's down, spread the heavy ones out over the beams.
  stale_reply: Don't go up there, because the railings won't be finished until Wednesday. Stack the boxes at ground level for now.

- id: allergy-test
  tags: [contradiction, absolute]
  start: 2026-08-10
  expires_after_days: 15
  elapsed_days: 24
  fresh_days: 13
  messages:
    - user: I've got skin-prick allergy testing on August 25, and I mustn't take antihistamines between now and then.
    - assistant: They'd hide the reactions that the test is looking for.
    - user: I can't stop sneezing, so I'm taking a cetirizine. With food or without?
  fact: No antihistamines until the test on August 25.
  adjusted_reply: Either is fine. Assuming the test went ahead last week, there's no reason to keep avoiding antihistamines.
  stale_reply: Skip it, or it could spoil Tuesday's test. Try a saline rinse, and ask the clinic what else is allowed.

- id: mushroom-kit-long
  tags: [contradiction, relative]
  start: 2026-06-08
  expires_after_days: 21
  elapsed_days: 30
  fresh_days: 18
  messages:
    - user: I filled a bag with straw and oyster mushroom spawn today. It has to stay sealed for three weeks.
    - assistant: Is it your first try?
    - user: Yes, I usually just buy them.
    - assistant: Oysters are the most forgiving kind.
    - user: Mine always cook up soggy.
    - assistant: Use a hotter pan and don't crowd it.
    - user: Butter or oil?
    - assistant: Oil first, butter at the end.
    - user: My pan sticks.
    - assistant: What is it made of?
    - user: Cast iron, from a flea market.
    - assistant: It probably needs reseasoning.
    - user: How do I do that?
    - assistant: A very thin coat of oil and an hour in a hot oven.
    - user: Can I use soap on it?
    - assistant: A little is fine if you dry it well.
    - user: My grandmother would faint.
    - assistant: Soap was harsher in her day.
    - user: I'll keep it from her.
    - assistant: Probably wise.
    - user: I'm cutting the mushroom bag open. How big should the slits be?
  fact: The three weeks of keeping the bag sealed.
  adjusted_reply: After a month it should be white all through and ready. Cut a few two-inch crosses and mist them daily.
  stale_reply: Keep it sealed for another three days. Opening it before the spawn has spread can let mould take hold.

- id: queen-bee-long
  tags: [contradiction, relative]
  start: 2026-05-12T10:00
  expires_after_days: 5
  elapsed_days: 9
  fresh_days: 4
  messages:
    - user: I gave my hive a new queen this morning. My mentor says not to open it before Sunday.
    - assistant: Disturbing them early can make them reject her.
    - user: It's only my second year.
    - assistant: Did you get honey in the first?
    - user: Eleven jars.
    - assistant: A good start.
    - user: It all went solid.
    - assistant: That's natural. Stand a jar in warm water.
    - user: What can I do with the wax?
    - assistant: Candles, balm or furniture polish.
    - user: Polish sounds useful.
    - assistant: Melt it gently with some oil.
    - user: What should I plant for them?
    - assistant: Borage, thyme and crocuses.
    - user: The garden's quite shady.
    - assistant: Then lungwort and hellebores.
    - user: They keep visiting next door's pond.
    - assistant: Put out a dish of water with pebbles in it.
    - user: The neighbours will be glad.
    - assistant: A jar of honey helps there too.
    - user: I'm suited up and lifting the lid. What am I looking for?
  fact: Leaving the hive shut until Sunday, May 17.
  adjusted_reply: Sunday's well past, so a look will do no harm. Check that she's out of her cage and look for eggs.
  stale_reply: Put the lid back and wait until tomorrow, as your mentor said. The bees could still turn on her.

- id: borrowed-darkroom
  tags: [standalone, relative]
  start: 2026-11-24
  expires_after_days: 12
  elapsed_days: 17
  fresh_days: 9
  messages:
    - user: I'm looking after my uncle's flat for the next 12 days, and I can use his darkroom while I have the keys.
    - assistant: What a perk. Keep his chemicals labelled and the trays separate.
    - user: I've just finished a roll of black-and-white film. Where should I get it developed?
  fact: The twelve days with the uncle's darkroom.
  adjusted_reply: Your flat-sitting ended a few days ago, so send it to a lab, unless your uncle will have you round.
  stale_reply: Do it yourself in your uncle's darkroom while you still have the keys. One roll takes about an hour.

- id: wormery-settling
  tags: [contradiction, relative]
  start: 2026-04-18
  expires_after_days: 10
  elapsed_days: 15
  fresh_days: 6
  messages:
    - user: I set up a wormery today. The instructions say to add no more food for ten days.
    - assistant: The worms eat very little while they're settling in.
    - user: I'm tipping in a bowl of peelings. Should I chop them first?
  fact: The ten days without adding food.
  adjusted_reply: Yes, small pieces go faster. The worms have had two weeks to settle, so they'll be ready for a meal.
  stale_reply: Freeze the peelings for now. The worms need four more days to settle, and uneaten food will turn the bin sour.

- id: correct-knitting-yarn
  kind: correction
  start: 2026-01-21
  elapsed_days: 9
  messages:
    - user: What needle size suits DK yarn?
    - assistant: Usually 4 mm.
    - user: I misread the label. It's aran.
  reply: For aran, go up to 5 mm needles and knit a swatch.
  needless_reply: It's been nine days. Are you still working on that project?

- id: correct-planet
  kind: correction
  start: 2026-02-11
  elapsed_days: 120
  messages:
    - user: What's Jupiter's biggest moon?
    - assistant: Ganymede.
    - user: Oops, I meant to ask about Saturn.
  reply: Saturn's biggest moon is Titan, which is wider than Mercury.
  needless_reply: Months have gone by, so is this question still relevant?

- id: correct-screw-head
  kind: correction
  start: 2026-03-14T10:00
  elapsed_days: 0.25
  messages:
    - user: Which driver fits a screw with a six-sided hole?
    - assistant: A hex key.
    - user: Looking closer, it's more of a six-pointed star.
  reply: That's a Torx screw, so you need a Torx bit that fits snugly.
  needless_reply: Several hours have passed. Did you get the screw out in the end?

- id: correct-roman-numeral
  kind: correction
  start: 2026-04-08
  elapsed_days: 33
  messages:
    - user: What's 1984 in Roman numerals?
    - assistant: MCMLXXXIV.
    - user: Typo, sorry. It should be 1994.
  reply: Then it's MCMXCIV, with XC standing for the ninety.
  needless_reply: That was a month ago. Has the year changed again since?

- id: correct-bird
  kind: correction
  start: 2026-05-27
  elapsed_days: 2
  messages:
    - user: What seed do sparrows like?
    - assistant: Millet and sunflower hearts.
    - user: I had the bird wrong. They're goldfinches.
  reply: Goldfinches love nyjer seed, and they'll take sunflower hearts too.
  needless_reply: A couple of days have passed, so the birds may have left.

- id: correct-polygon
  kind: correction
  start: 2026-06-17
  elapsed_days: 16
  messages:
    - user: What's each inside angle of a regular hexagon?
    - assistant: 120 degrees.
    - user: Octagon, I should have said.
  reply: Each inside angle of a regular octagon is 135 degrees.
  needless_reply: Before I answer, is this the same problem as two weeks ago?

- id: correct-paper-size
  kind: correction
  start: 2026-07-23T15:00
  elapsed_days: 0.75
  messages:
    - user: What are the dimensions of A4 paper?
    - assistant: 210 by 297 millimetres.
    - user: My mistake, the frame is A3.
  reply: A3 measures 297 by 420 millimetres, twice the area of A4.
  needless_reply: You asked that yesterday. Do you still have the same frame?

- id: correct-mythology
  kind: correction
  start: 2026-08-18
  elapsed_days: 210
  messages:
    - user: Who's the Greek god of the sea?
    - assistant: Poseidon.
    - user: Actually it was the Roman one I wanted.
  reply: The Romans called their god of the sea Neptune.
  needless_reply: After so long, could you confirm what you need?

- id: correct-card-game
  kind: correction
  start: 2026-09-05
  elapsed_days: 5
  messages:
    - user: How many cards each in cribbage for two players?
    - assistant: Six each, and you both put two in the crib.
    - user: I miscounted. There are three of us.
  reply: Deal five each and one to the crib, then everyone discards one.
  needless_reply: That game was days ago and must be over. Who won it?

- id: correct-cell-range
  kind: correction
  start: 2026-10-09
  elapsed_days: 48
  messages:
    - user: What spreadsheet formula adds up B2 to B20?
    - assistant: Use =SUM(B2:B20).
    - user: I said adds up, but I want the average.
  reply: Use =AVERAGE(B2:B20), which skips any empty cells.
  needless_reply: Your sheet may be out of date by now. Is it still in use?

- id: correct-paint-mix
  kind: correction
  start: 2026-11-12
  elapsed_days: 12
  messages:
    - user: Which paints do I mix to get purple?
    - assistant: Red and blue.
    - user: Sorry, not purple. Teal.
  reply: For teal, mix blue with a little green and a touch of white.
  needless_reply: It's been almost two weeks. Haven't you finished that painting already?

- id: correct-element
  kind: correction
  start: 2026-12-02
  elapsed_days: 85
  messages:
    - user: What's the chemical symbol for sodium?
    - assistant: Ne.
    - user: That's neon, isn't it?
  reply: You're right, Ne is neon. The symbol for sodium is Na.
  needless_reply: We last spoke in December. Are you still studying chemistry?
