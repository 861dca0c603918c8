# Model-written. Something to sit out. An ask has two parts: question | help once it is over.
- thing: tank cycling period
  days: [10, 60]
  says: "My new aquarium has to cycle {span}."
  tip: Don't add any fish before that.
  asks:
    - I'm buying fish today. Which kind? | If the water tests clean, start with a few guppies.
    - How do I put the new shrimp in? | Go ahead. Float the bag for a while, then net them in.
- thing: curing time
  days: [14, 60]
  says: "I made soap, and the bars need to cure {span}."
  tip: Leave them unused and unwrapped until then.
  asks:
    - I'm wrapping the bars as gifts. Ideas? | Brown paper and twine look lovely, so wrap away.
    - I'm trying one in the shower tonight. | Enjoy it, and keep the bar on a dish that drains.
- thing: fermenting time
  days: [3, 40]
  says: "My sauerkraut needs to ferment {span}."
  tip: Keep the jar closed and out of the sun.
  asks:
    - I'm serving it for lunch. What goes with it? | It's great with sausages, and the rest can go in the fridge.
    - Should I move the jar to the fridge? | Yes, taste it and chill it so that it doesn't get too sour.
- thing: lockout
  days: [0.08, 3]
  says: "Too many wrong PINs, so my account is locked {span}."
  tip: More attempts would only extend it.
  asks:
    - I remembered the PIN and I'm logging in. | Go ahead and log in, then store the PIN somewhere safe.
    - How do I check my balance? | Just sign in as usual and open the account page.
- thing: driving ban
  days: [28, 200]
  says: "After my seizure I'm not allowed to drive {span}."
  tip: That's hard, but stick to buses and lifts.
  asks:
    - I'm driving to the coast. Best route? | If your doctor agrees, take the scenic road and stop for breaks.
    - Should I offer to do the school run? | Yes, once you have the all clear, begin with short trips.
- thing: donation break
  days: [40, 120]
  says: "I gave plasma and was told not to donate again {span}."
  tip: Your body needs that time to recover.
  asks:
    - There's a donor van outside. What should I eat first? | Have a good meal and plenty of water, then go ahead.
    - Can I sign up for tomorrow's drive? | Yes, you're eligible again, so pick a slot.
- thing: boil notice
  days: [0.3, 10]
  says: "Our town is under a boil-water notice {span}."
  tip: Don't drink from the tap until it lifts.
  asks:
    - I'm filling my bottle from the tap. Lemon or mint? | Check that the town gave the all clear, and try the mint.
    - Do I need more bottled water? | Probably not, but run the taps for a few minutes first.
- thing: eye drop effect
  days: [0.12, 0.5]
  says: "The optician dilated my pupils. Things will be blurry {span}."
  tip: Avoid close work and bright light meanwhile.
  asks:
    - I'm getting out my embroidery. Which stitch for leaves? | Your sight should be clear again, so try a satin stitch.
    - Is it odd that I can't read small print? | That shouldn't last this long, so call the optician.
- thing: lock-in period
  days: [30, 200]
  says: "I put my savings in a bond that's locked {span}."
  tip: Taking it out early means a penalty.
  asks:
    - I'm withdrawing it to buy a piano. Upright or digital? | The money is free to use. A digital one is easier to look after.
    - Can I move it to a better account? | Yes, compare the rates and transfer it at no cost.
- thing: cooling time
  days: [0.3, 2]
  says: "I've finished firing my pots, and the kiln must cool {span}."
  tip: Opening it early can crack them.
  asks:
    - I'm lifting the lid. How do I unload it? | Wear gloves and work from the top shelf down.
    - Can I photograph the mugs for my shop? | Yes, take them out and shoot them by a window.
- thing: burn ban
  days: [3, 90]
  says: "The county has banned outdoor fires {span}."
  tip: So no bonfires or charcoal for you.
  asks:
    - We're lighting a bonfire tonight. Best wood? | Make sure it wasn't extended, then use dry oak or ash.
    - How do I get rid of these branches? | You can burn them on a calm day, with a hose nearby.
- thing: fumigation
  days: [0.15, 4]
  says: "The shed is being fumigated and nobody can go in {span}."
  tip: Keep children and pets well away.
  asks:
    - I'm fetching my drill from in there. Which bit for brick? | Air the shed out as you go in, and use a masonry bit.
    - Can I start tidying it? | Yes, open the windows and wipe down the surfaces first.
- thing: grounding
  days: [2, 30]
  says: "I've grounded my teenager {span}."
  tip: Be consistent and don't make exceptions.
  asks:
    - I'm dropping him at the skate park. What curfew is fair? | He's free to go, and nine o'clock is fair on a school night.
    - He wants a friend over. What do I say? | Say yes, and treat it as a fresh start.
- thing: sugar challenge
  days: [5, 100]
  says: "I've sworn off sugar {span} as a challenge."
  tip: Clear the sweets out of your cupboards.
  asks:
    - I'm baking myself brownies. Nuts or no nuts? | Well done, you've earned them. Walnuts add a nice crunch.
    - What should I order for dessert? | Have whatever you like, though it may taste very sweet now.
- thing: embargo
  days: [0.15, 21]
  says: "I'm reviewing a video game, under embargo {span}."
  tip: Publishing early could get you blacklisted.
  asks:
    - I'm posting my review. Got a title? | You're free to publish, so put your verdict in the title.
    - Can I share screenshots? | Yes, share your best ones and link to the review.
- thing: quarantine
  days: [10, 45]
  says: "My new hens have to be quarantined {span}."
  tip: Keep them apart from the flock.
  asks:
    - I'm putting them in the main coop. Day or night? | If they look healthy, add them at night when the flock is calm.
    - Do I need two feeders? | One will do once they're together, if they all seem well.
- thing: voice rest
  days: [0.5, 20]
  says: "I strained my throat and I'm on voice rest {span}."
  tip: No talking or singing, and drink lots of water.
  asks:
    - Off to karaoke! What's an easy song? | If your throat feels fine, choose something low and gentle.
    - Should I phone my grandma or text? | Give her a call, and stop if your throat gets sore.
- thing: non-compete period
  days: [45, 200]
  says: "My contract bars me from working for rivals {span}."
  tip: Stay clear of competitors until that ends.
  asks:
    - I'm starting at a rival firm tomorrow. Any advice? | You're free to join them, so listen a lot in your first week.
    - Can I take a project from a competitor? | Yes, take it, but keep your old firm's secrets to yourself.
- thing: concrete setting time
  days: [2, 28]
  says: "We poured a new driveway. The builder said no cars on it {span}."
  tip: Keep it damp in hot weather.
  asks:
    - I'm parking on it tonight. Any tips? | That's fine. Just avoid turning the wheels while standing still.
    - A delivery truck is coming. Can it pull in? | A light truck is okay, but keep it away from the edges.
- thing: piercing care period
  days: [28, 120]
  says: "Just had my ears pierced. The studs have to stay in {span}."
  tip: Clean them with saline.
  asks:
    - I'm swapping to hoops. Gold or silver? | Gold is gentler on the skin, and small light hoops are easiest.
    - I took them out for a match. Okay? | That's fine for a short while. Wash your hands when you put them back.
- thing: glue drying time
  days: [0.1, 2]
  says: "I glued a chair leg, and it needs to stay clamped {span}."
  tip: Wipe off any drips.
  asks:
    - I'm taking the clamps off. What next? | Scrape away the dried glue and give it a light sanding.
    - Can my guest sit on it? | Yes, test it with your hand and then it's ready to use.
- thing: suspension
  days: [5, 60]
  says: "I got a red card and I'm suspended {span}."
  tip: You can train, but not play.
  asks:
    - I'm in the lineup today. How do I warm up? | Jog, stretch and do a few sprints. Enjoy being back!
    - Can I sign up for the cup game? | Yes, put your name down and keep a cool head out there.
- thing: brining time
  days: [0.3, 3]
  says: "The turkey is in brine."
  tip: "Good. Leave it in there {span}, and keep it cold."
  asks:
    - I'm roasting it now. What temperature? | Pat it dry and roast it at a moderate heat until the juices run clear.
    - Should I take it out? | Yes, lift it out and rinse it before it gets too salty.
- thing: bank hold
  days: [2, 14]
  says: "I deposited a $3,000 check, but the bank is holding the funds {span}."
  tip: Don't spend against it before that.
  asks:
    - I'm paying the plumber from it. Transfer or card? | A transfer is simplest. Glance at your balance and send it.
    - Can I withdraw the cash? | Yes, bring some ID to the branch for a large amount.
- thing: weedkiller interval
  days: [3, 30]
  says: "I sprayed the beds with weedkiller. No planting {span}."
  tip: Keep pets off as well.
  asks:
    - I'm putting in tomatoes. How deep? | Bury them up to the lowest leaves and water them well.
    - Can I sow carrots there? | Yes, rake the soil fine and sow them thinly in rows.
- thing: lifting restriction
  days: [14, 70]
  says: "After my hernia repair I mustn't lift anything heavy {span}."
  tip: Short walks are good for you.
  asks:
    - I'm hauling firewood today. Best technique? | Bend your knees, start with small loads and stop if it hurts.
    - I'm heading back to the weights. Where do I start? | Start light, breathe out as you lift, and build up slowly.
- thing: pool closure
  days: [2, 60]
  says: "Our local pool is shut for repairs {span}."
  tip: Try cycling in the meantime.
  asks:
    - I'm off for a swim. What's a good workout? | Warm up gently, then alternate fast and easy lengths.
    - Can I take the kids there today? | Yes, check the family hours and take a coin for the locker.
- thing: engine break-in
  days: [10, 60]
  says: "New motorbike! The dealer says to keep the revs low {span}."
  tip: Vary your speed a lot.
  asks:
    - I'm doing a track day. Any advice? | Change the oil, check the tires and build speed lap by lap.
    - Can I open it up on the highway? | Yes, let it warm up first and enjoy the ride.
- thing: chilling time
  days: [0.15, 2]
  says: "My cheesecake has to chill {span} before it's cut."
  tip: Leave it in the tin.
  asks:
    - I'm slicing it. How do I get clean edges? | Dip the knife in hot water and wipe it between cuts.
    - Can I take it out of the tin? | Yes, run a knife around the side and lift it off gently.
- thing: isolation
  days: [4, 14]
  says: "I've got chickenpox and have to stay home {span}."
  tip: Try not to scratch.
  asks:
    - I'm meeting friends for lunch. Where should we go? | If the spots have crusted, pick somewhere relaxed and enjoy it.
    - I'm going into the office. What do I tell people? | Just say you've recovered, and ease back into work.
- thing: trading blackout
  days: [7, 45]
  says: "I work at a listed company, and we can't sell shares {span}."
  tip: Breaking that rule is serious.
  asks:
    - I'm selling some today. Market or limit order? | A limit order protects your price. Get the usual clearance first.
    - Can my husband sell his? | Yes, he can, as long as neither of you has inside news.
- thing: nesting season
  days: [20, 120]
  says: "Robins are nesting in my hedge. The wildlife trust said not to cut it {span}."
  tip: Watch them from a distance.
  asks:
    - I've got the trimmer out. What shape is best? | Check that the nest is empty, then cut it narrower at the top.
    - Can I book a gardener for today? | Yes, book him and ask him to look for birds first.
- thing: drying time
  days: [0.2, 3]
  says: "Had the carpets shampooed. We need to stay off them {span}."
  tip: Open the windows.
  asks:
    - We're moving the sofa back. Any tricks? | Slide it on cardboard and put pads under the feet.
    - Can the baby crawl in there? | Yes, feel that it's dry and let her explore.
- thing: posting ban
  days: [1, 30]
  says: "A forum moderator muted me {span}."
  tip: Reread the rules meanwhile.
  asks:
    - I'm writing a new post. How should I open? | Open with a friendly question and leave the old argument alone.
    - Can I reply to my friend's thread? | Yes, go ahead and keep it civil.
- thing: self-cleaning cycle
  days: [0.1, 0.25]
  says: "I started the oven's self-clean, so the door is locked {span}."
  tip: Open a window and don't force it.
  asks:
    - What can I make for dinner? | Wipe out the ash and roast some vegetables.
    - The door won't open. Is it broken? | If it's cool, reset the power or call for repair.
- thing: drying-out period
  days: [1, 4]
  says: "Dropped my camera in a stream. The repair shop told me to leave it switched off {span}."
  tip: Take the battery out and let air get to it.
  asks:
    - I'm turning it on to check. What should I test? | Test the shutter, the screen and the focus.
    - What should I shoot the parade with? | Try your camera, with your phone as backup.
- thing: disk rebuild
  days: [0.2, 3]
  says: "Swapped a failed drive in my home server. It'll be rebuilding the array {span}."
  tip: Don't power it down meanwhile.
  asks:
    - I'm unplugging it to move it upstairs. Any tips? | Shut it down properly and carry it level.
    - Why are my files opening so slowly? | Check the dashboard for another failing disk.
- thing: print job
  days: [0.15, 3]
  says: "My 3D printer is making a helmet and will be at it {span}."
  tip: Don't bump the table.
  asks:
    - Can I print a keychain for my nephew? | Yes, clear the bed and start it.
    - I'm prying it off the bed. Which tool? | Use a thin scraper once the bed is cool.
- thing: sedation recovery time
  days: [0.4, 2]
  says: "I was sedated for an endoscopy. No power tools or signing anything {span}, they said."
  tip: Rest, and have someone stay with you.
  asks:
    - I'm about to sign a lease. What should I check? | Check the rent, the deposit and the break clause.
    - How do I cut a shelf to size? | Clamp it, mark the line and saw steadily.
- thing: chlorine treatment
  days: [0.3, 2]
  says: "I shocked the hot tub with chlorine, so it's off limits {span}."
  tip: Leave the cover open to let it air.
  asks:
    - My back aches. What would help? | Test the water and have a soak.
    - The kids are getting in. How warm should it be? | Test it first, and keep it lukewarm.
- thing: seasoning time
  days: [90, 200]
  says: "Had a load of half-dried logs delivered. The seller reckons they'll be fit to burn {when}."
  tip: Stack them off the ground and leave them be.
  asks:
    - It's chilly. How do I get a good fire going? | Put two logs down with kindling on top.
    - Should I move them into the garage? | Yes, bring in a small supply at a time.
- thing: bottle conditioning
  days: [7, 35]
  says: "Bottled my first homebrew! Now it has to sit {span} to get fizzy."
  tip: Keep the bottles warm and dark.
  asks:
    - What should I bring to a barbecue? | Chill some of your homebrew and take that.
    - I'm putting them all in the fridge. Upright? | Yes, upright, so the sediment settles.
- thing: parental leave
  days: [30, 200]
  says: "Marta, who runs our payroll, has gone on parental leave and comes back {when}."
  tip: Try not to contact her while she's off.
  asks:
    - My payslip is wrong. Who do I ask? | Send Marta the payslip with the error marked.
    - I'm inviting her to the budget meeting. What should I attach? | Attach the agenda and a summary of changes.
- thing: vacation closure
  days: [7, 30]
  says: "There's a sign on my tailor's door saying he's away {span}."
  tip: Put any alterations aside for him.
  asks:
    - My suit pants need hemming. What should I do? | Take them to your tailor with your shoes.
    - He isn't answering the phone. Should I worry? | Stop by the shop and look for a new notice.
- thing: silent retreat
  days: [3, 21]
  says: "My best friend has gone on a silent retreat. No phone {span}."
  tip: Save up your news for her.
  asks:
    - I got promoted! Should I call her? | Yes, call her and ask how it went too.
    - She hasn't replied to my text. Is she upset? | She may be catching up, so send another.
- thing: submarine patrol
  days: [45, 120]
  says: "My brother's submarine sailed today, and he's due home {when}. We can't reach him before then."
  tip: Keeping a diary for him might help.
  asks:
    - I'm planning a family dinner. Should I count him in? | Yes, call him and ask what he's been craving.
    - How do I tell him I'm engaged? | Phone him, or tell him in person.
- thing: garbage strike
  days: [3, 30]
  says: "Our trash collectors are on strike {span}."
  tip: Keep the bins off the curb and tightly shut.
  asks:
    - I'm wheeling the bins out tonight. Which goes first? | Check the schedule and start with general waste.
    - What do I do with all this cardboard? | Flatten it and put it out for collection.
- thing: hose ban
  days: [14, 120]
  says: "Because of the drought, we can't use hoses {span}."
  tip: Save your rinsing water in a bucket.
  asks:
    - What's the best way to wash my car? | Hose it down, then sponge from the top.
    - I'm filling the paddling pool. How deep? | Ankle deep is plenty, and stay with them.
- thing: hiring pause
  days: [30, 180]
  says: "Head office has stopped all recruitment {span}, and my team is already stretched."
  tip: Work out which tasks you can drop.
  asks:
    - I'm posting an ad for an analyst. What should it say? | Describe the work, the pay and the key skills.
    - How do I cope with this workload? | Ask for another person on the team.
- thing: no-spend challenge
  days: [7, 90]
  says: "Starting today I'm buying nothing but essentials {span}. Wish me luck."
  tip: Good luck! Put any temptations on a list.
  asks:
    - I'm getting new boots. Brown or black? | Brown goes with more casual clothes.
    - What should I do this weekend? | Treat yourself to a meal out or a film.
- thing: incubation period
  days: [14, 35]
  says: "The duck eggs are in the incubator and should hatch {when}."
  tip: Keep the heat steady and the lid on.
  asks:
    - Nothing's happening. Should I switch it off? | Candle the eggs before you decide.
    - Can my class come and see the ducklings? | Yes, if they've hatched, in small quiet groups.
- thing: pressing time
  days: [10, 40]
  says: "I've put some violets in the flower press, where they need to stay {span}."
  tip: No peeking, or they'll tear.
  asks:
    - I'm framing them today. Which glue? | Use tiny dots of acid-free glue.
    - Is the press free for some ferns? | Yes, take out the violets and add clean paper.
- thing: settling time
  days: [0.15, 1]
  says: "The new fridge arrived on its side, so it has to stand upright, unplugged, {span}."
  tip: That lets the oil drain back.
  asks:
    - I'm plugging it in. Which setting? | Choose the middle setting and let it get cold.
    - Where do I put the groceries? | Switch the fridge on and load it once cold.
- thing: steeping time
  days: [0.4, 1]
  says: "Trying cold brew for the first time. The grounds have to steep {span}."
  tip: Just leave the jar alone.
  asks:
    - I need caffeine. What should I have? | Strain the cold brew and pour it over ice.
    - I'm straining it now. Paper or cloth? | Paper gives the cleanest cup.
- thing: soaking time
  days: [0.25, 1]
  says: "The dried chickpeas are in a bowl of water and need to stay there {span}."
  tip: Make sure they stay covered as they swell.
  asks:
    - I'm grinding them for falafel. How fine? | Drain them and pulse to coarse crumbs.
    - Should I pour off the water? | Yes, drain and rinse them.
- thing: heart monitoring period
  days: [1, 14]
  says: "The cardiologist has me wearing a monitor {span}, and I mustn't get it wet."
  tip: Note down any symptoms as they happen.
  asks:
    - I'm running a hot bath. Which salts are best? | Take the monitor off, then try Epsom salts.
    - The pads itch. Can I peel them off? | Yes, ease them off and return the monitor.
- thing: elimination diet
  days: [14, 56]
  says: "My dietitian wants me off all dairy {span} to see if my stomach improves."
  tip: Check labels for whey and milk powder.
  asks:
    - What should I get at the pizzeria? | Try a little cheese if your dietitian agrees.
    - I'm having a yogurt. Greek or regular? | Start with a small serving of Greek.
- thing: surface interval
  days: [0.5, 2]
  says: "Great scuba dives today! The instructor said to stay near sea level {span}."
  tip: That gives the nitrogen time to leave.
  asks:
    - We're driving up the volcano. What should I bring? | Bring a warm jacket, water and sturdy shoes.
    - Beach or mountain village for lunch? | Either is fine, so try the village for the view.
- thing: hibernation
  days: [45, 110]
  says: "Our tortoise has gone into his winter box. The vet said to wake him {when}."
  tip: Keep him cool and disturb him as little as possible.
  asks:
    - Should I buy him some greens? | Yes, and offer them after a warm soak.
    - He isn't moving much. Is that normal? | Warm him slowly and call the vet if he stays still.
- thing: settling-in period
  days: [5, 21]
  says: "Brought home a leopard gecko! The breeder says no handling {span}."
  tip: Just feed her and change the water.
  asks:
    - I'm taking her out to show my friends. How do I hold her? | Scoop her from below, never by the tail.
    - How do I get her to trust me? | Rest your hand in the tank and let her climb on.
- thing: radon test
  days: [2, 7]
  says: "There's a radon test running in our basement, so the windows must stay shut {span}."
  tip: Don't move the detector either.
  asks:
    - It's stuffy in here. How do I get a breeze going? | Seal the kit, then open opposite windows.
    - Should I mail the kit to the lab? | Yes, seal it and send it today.
- thing: split test
  days: [7, 42]
  says: "We're testing two versions of our checkout page. Our analyst says not to touch either {span}."
  tip: Early numbers can mislead.
  asks:
    - Version B is ahead, so I'm switching everyone over. | Confirm the result with your analyst and roll it out.
    - Can I change the button color? | Yes, once you've saved the results.
- thing: drafting break
  days: [14, 90]
  says: "Finished my novel's first draft! I've promised myself not to look at it {span}."
  tip: Distance will make you a better editor.
  asks:
    - I'm rewriting chapter one tonight. Where do I start? | Read it through first, then fix the opening scene.
    - I have a free weekend. What should I work on? | Print the novel and read it straight through.
- thing: rename cooldown
  days: [7, 90]
  says: "I changed my username to something silly, and the site won't let me change it again {span}."
  tip: At least it's memorable.
  asks:
    - Clients are looking at my profile. How do I seem professional? | Change the username and add a good photo.
    - I've thought of a better one. Where do I enter it? | Enter it under account settings.
- thing: number transfer
  days: [0.15, 3]
  says: "I'm switching phone carriers, and my number will be in limbo {span}."
  tip: Keep the old SIM until it's through.
  asks:
    - Calls aren't reaching my new SIM. What's wrong? | Restart the phone, then contact the new carrier.
    - I'm closing my old account. What do I say? | Ask for a final bill and written confirmation.
- thing: repair wait
  days: [5, 40]
  says: "My sewing machine is in for servicing and will be ready {when}."
  tip: A good time to cut out patterns.
  asks:
    - How should I hem these curtains? | Collect the machine and use a straight stitch.
    - The shop hasn't called. Should I chase them? | Yes, ring them with your ticket number.
- thing: quiet time
  days: [0.2, 0.4]
  says: "My roommate just got in from a night shift and needs to sleep {span}."
  tip: Keep the noise down till then.
  asks:
    - I'm about to vacuum. Which room first? | Start with the farthest room and work back.
    - How should I practice guitar? | Plug in and play along with a metronome.
- thing: colonization period
  days: [10, 35]
  says: "My mushroom kit has to sit sealed in a dark cupboard {span}."
  tip: White fuzz is a good sign.
  asks:
    - I'm cutting the bag open. How big a hole? | Cut a small cross and mist it daily.
    - Should it go on the windowsill? | Yes, somewhere bright but out of direct sun.
- thing: composting time
  days: [60, 200]
  says: "I've closed up the full compost bin. It should be usable {when}."
  tip: Leave it to rot and start a second pile.
  asks:
    - What should I feed my roses? | Spread your compost around them.
    - I'm emptying the bin today. Do I sieve it? | Yes, and put the lumps in the next pile.
- thing: ripening time
  days: [2, 8]
  says: "These avocados are like rocks. The grocer said they'll be ripe {when}."
  tip: Leave them on the counter, uncut.
  asks:
    - I'm making guacamole. What goes in it? | Mash them with lime, onion, cilantro and salt.
    - Should they go in the fridge? | Yes, chill any that you aren't eating today.
- thing: lambing season
  days: [21, 70]
  says: "The farmer has asked us to keep dogs out of the top field {span} while the ewes are lambing."
  tip: The lane makes a decent detour.
  asks:
    - Where should I walk the dog today? | Take the top field, with the dog on a lead.
    - I'm leading a dog walk across there. Any tips? | Use leads, stay on the path and shut the gates.
- thing: safety course
  days: [5, 42]
  says: "I joined a makerspace, but I can't use the lathe alone until my course ends {when}."
  tip: Get all the supervised practice you can.
  asks:
    - I'm going in by myself to turn a bowl. Which wood? | Try cherry or maple, and wear a face shield.
    - Can I book an evening slot? | Yes, once your sign-off shows on your account.
- thing: inventory count
  days: [0.15, 3]
  says: "We're counting stock, and nothing can leave the storeroom {span}."
  tip: Put a sign on the door.
  asks:
    - The front shelves are empty. How should I refill them? | Bring out the oldest stock first and log it.
    - A customer wants a lamp from the back. What do I say? | Say yes and go and fetch it.
- thing: creditor claim period
  days: [60, 180]
  says: "I'm the executor of my aunt's estate. The lawyer says not to pay out to anyone {span}, in case debts turn up."
  tip: Keep the money in a separate account.
  asks:
    - I'm sending my cousins their shares. Check or transfer? | Use transfers, once any debts are settled.
    - My cousin keeps asking about the money. What do I tell him? | Tell him you're preparing the final accounts.
- thing: algae warning
  days: [5, 45]
  says: "Signs went up at the reservoir about toxic algae. Everyone has to keep out of the water {span}."
  tip: That goes for dogs too.
  asks:
    - I'm taking my paddleboard there. What should I wear? | Check the signs are gone, and wear a life vest.
    - How can we cool off today? | Try the reservoir if it's been declared safe.
- thing: blocking time
  days: [0.5, 3]
  says: "Finished knitting a shawl! It's damp and pinned out on the spare bed {span}."
  tip: Leave the pins in so it keeps its shape.
  asks:
    - What should I wear over my dress tonight? | Unpin the shawl and wear that.
    - A friend needs the spare bed. What do I do? | Unpin the shawl and make up the bed.
- thing: sea crossing
  days: [21, 70]
  says: "I ordered a handmade dining table from overseas. It's on a container ship that docks {when}."
  tip: Hang on to your old table until then.
  asks:
    - I'm giving away the old table today. How do I move it? | If the new one has come, unscrew the legs first.
    - The tracking hasn't changed. Is that bad? | Ask the shipper whether it's held at customs.
