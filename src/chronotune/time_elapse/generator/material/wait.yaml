# Model-written. Something to sit out. An ask is: question | reply in time | reply once it is over.
- thing: tank cycling period
  days: [10, 60]
  says: "My new aquarium has to cycle {span}."
  tip: Don't add any fish before that.
  asks:
    - I'm buying fish today. Which kind? | Hold off, because the water isn't safe for fish yet. | If the water tests clean, start with a few guppies.
    - How do I put the new shrimp in? | Don't add them yet, as the ammonia could kill them. | Go ahead. Float the bag for a while, then net them in.
- thing: curing time
  days: [14, 60]
  says: "I made soap, and the bars need to cure {span}."
  tip: Leave them unused and unwrapped until then.
  asks:
    - I'm wrapping the bars as gifts. Ideas? | Leave them on the rack for now, since they need air to harden. | Brown paper and twine look lovely, so wrap away.
    - I'm trying one in the shower tonight. | Please wait, because fresh soap can be harsh on your skin. | Enjoy it, and keep the bar on a dish that drains.
- thing: fermenting time
  days: [3, 40]
  says: "My sauerkraut needs to ferment {span}."
  tip: Keep the jar closed and out of the sun.
  asks:
    - I'm serving it for lunch. What goes with it? | It isn't ready, so leave the jar shut and serve coleslaw instead. | It's great with sausages, and the rest can go in the fridge.
    - Should I move the jar to the fridge? | Not yet, because the cold would stop it from souring. | Yes, taste it and chill it so that it doesn't get too sour.
- thing: lockout
  days: [0.08, 3]
  says: "Too many wrong PINs, so my account is locked {span}."
  tip: More attempts would only extend it.
  asks:
    - I remembered the PIN and I'm logging in. | Don't try yet, or you may be locked out for longer. | Go ahead and log in, then store the PIN somewhere safe.
    - How do I check my balance? | Phone the support line, since you can't sign in for now. | Just sign in as usual and open the account page.
- thing: driving ban
  days: [28, 200]
  says: "After my seizure I'm not allowed to drive {span}."
  tip: That's hard, but stick to buses and lifts.
  asks:
    - I'm driving to the coast. Best route? | You mustn't drive yet, so take the train or ask a friend. | If your doctor agrees, take the scenic road and stop for breaks.
    - Should I offer to do the school run? | Not while you're barred from driving. Offer to walk them instead. | Yes, once you have the all clear, begin with short trips.
- thing: donation break
  days: [40, 120]
  says: "I gave plasma and was told not to donate again {span}."
  tip: Your body needs that time to recover.
  asks:
    - There's a donor van outside. What should I eat first? | Skip this one, as it's too soon for you to donate again. | Have a good meal and plenty of water, then go ahead.
    - Can I sign up for tomorrow's drive? | No, they would turn you away, so book a later date. | Yes, you're eligible again, so pick a slot.
- thing: boil notice
  days: [0.3, 10]
  says: "Our town is under a boil-water notice {span}."
  tip: Don't drink from the tap until it lifts.
  asks:
    - I'm filling my bottle from the tap. Lemon or mint? | Stop, that water isn't safe. Boil it or use bottled water. | Check that the town gave the all clear, and try the mint.
    - Do I need more bottled water? | Yes, buy enough for drinking and for brushing your teeth. | Probably not, but run the taps for a few minutes first.
- thing: eye drop effect
  days: [0.12, 0.5]
  says: "The optician dilated my pupils. Things will be blurry {span}."
  tip: Avoid close work and bright light meanwhile.
  asks:
    - I'm getting out my embroidery. Which stitch for leaves? | Put it aside until you can see clearly, and rest your eyes. | Your sight should be clear again, so try a satin stitch.
    - Is it odd that I can't read small print? | No, that's expected, and it will wear off by itself. | That shouldn't last this long, so call the optician.
- thing: lock-in period
  days: [30, 200]
  says: "I put my savings in a bond that's locked {span}."
  tip: Taking it out early means a penalty.
  asks:
    - I'm withdrawing it to buy a piano. Upright or digital? | Wait if you can, because you'd pay a penalty for withdrawing now. | The money is free to use. A digital one is easier to look after.
    - Can I move it to a better account? | Not without a penalty, so leave it where it is for now. | Yes, compare the rates and transfer it at no cost.
- thing: cooling time
  days: [0.3, 2]
  says: "I've finished firing my pots, and the kiln must cool {span}."
  tip: Opening it early can crack them.
  asks:
    - I'm lifting the lid. How do I unload it? | Keep the lid shut, since cold air would crack the hot pots. | Wear gloves and work from the top shelf down.
    - Can I photograph the mugs for my shop? | Not yet, as they are far too hot to take out. | Yes, take them out and shoot them by a window.
- thing: burn ban
  days: [3, 90]
  says: "The county has banned outdoor fires {span}."
  tip: So no bonfires or charcoal for you.
  asks:
    - We're lighting a bonfire tonight. Best wood? | Don't light it, because fires are banned. Use lanterns instead. | Make sure it wasn't extended, then use dry oak or ash.
    - How do I get rid of these branches? | Take them to the green waste site, since you can't burn them. | You can burn them on a calm day, with a hose nearby.
- thing: fumigation
  days: [0.15, 4]
  says: "The shed is being fumigated and nobody can go in {span}."
  tip: Keep children and pets well away.
  asks:
    - I'm fetching my drill from in there. Which bit for brick? | Stay out, as the fumes are dangerous. Borrow a drill instead. | Air the shed out as you go in, and use a masonry bit.
    - Can I start tidying it? | No, leave the door sealed until the treatment is done. | Yes, open the windows and wipe down the surfaces first.
- thing: grounding
  days: [2, 30]
  says: "I've grounded my teenager {span}."
  tip: Be consistent and don't make exceptions.
  asks:
    - I'm dropping him at the skate park. What curfew is fair? | He's grounded, so letting him go would undo your own rule. | He's free to go, and nine o'clock is fair on a school night.
    - He wants a friend over. What do I say? | Say no kindly, and offer a day when he isn't grounded. | Say yes, and treat it as a fresh start.
- thing: sugar challenge
  days: [5, 100]
  says: "I've sworn off sugar {span} as a challenge."
  tip: Clear the sweets out of your cupboards.
  asks:
    - I'm baking myself brownies. Nuts or no nuts? | Brownies would break your challenge, so have some berries instead. | Well done, you've earned them. Walnuts add a nice crunch.
    - What should I order for dessert? | Choose the cheese plate or fresh fruit to stay on track. | Have whatever you like, though it may taste very sweet now.
- thing: embargo
  days: [0.15, 21]
  says: "I'm reviewing a video game, under embargo {span}."
  tip: Publishing early could get you blacklisted.
  asks:
    - I'm posting my review. Got a title? | Don't post it yet, or you'll break the embargo. Schedule it instead. | You're free to publish, so put your verdict in the title.
    - Can I share screenshots? | No, keep them private until you're allowed to publish. | Yes, share your best ones and link to the review.
- thing: quarantine
  days: [10, 45]
  says: "My new hens have to be quarantined {span}."
  tip: Keep them apart from the flock.
  asks:
    - I'm putting them in the main coop. Day or night? | Keep them separate for now, in case they carry a disease. | If they look healthy, add them at night when the flock is calm.
    - Do I need two feeders? | Yes, use separate ones so that nothing spreads between the birds. | One will do once they're together, if they all seem well.
- thing: voice rest
  days: [0.5, 20]
  says: "I strained my throat and I'm on voice rest {span}."
  tip: No talking or singing, and drink lots of water.
  asks:
    - Off to karaoke! What's an easy song? | Sit this one out, since singing could damage your voice. | If your throat feels fine, choose something low and gentle.
    - Should I phone my grandma or text? | Text her, and explain that you have to rest your voice. | Give her a call, and stop if your throat gets sore.
- thing: non-compete period
  days: [45, 200]
  says: "My contract bars me from working for rivals {span}."
  tip: Stay clear of competitors until that ends.
  asks:
    - I'm starting at a rival firm tomorrow. Any advice? | That would breach your contract, so ask them for a later start. | You're free to join them, so listen a lot in your first week.
    - Can I take a project from a competitor? | Not yet, so turn it down or have a lawyer read the clause. | Yes, take it, but keep your old firm's secrets to yourself.
- thing: concrete setting time
  days: [2, 28]
  says: "We poured a new driveway. The builder said no cars on it {span}."
  tip: Keep it damp in hot weather.
  asks:
    - I'm parking on it tonight. Any tips? | Leave the car on the street, because the slab could crack under the weight. | That's fine. Just avoid turning the wheels while standing still.
    - A delivery truck is coming. Can it pull in? | No, put out cones and have the driver unload at the curb. | A light truck is okay, but keep it away from the edges.
- thing: piercing care period
  days: [28, 120]
  says: "Just had my ears pierced. The studs have to stay in {span}."
  tip: Clean them with saline.
  asks:
    - I'm swapping to hoops. Gold or silver? | Keep the studs in for now, or the holes may close or get infected. | Gold is gentler on the skin, and small light hoops are easiest.
    - I took them out for a match. Okay? | Put them straight back in, and cover them with tape next time. | That's fine for a short while. Wash your hands when you put them back.
- thing: glue drying time
  days: [0.1, 2]
  says: "I glued a chair leg, and it needs to stay clamped {span}."
  tip: Wipe off any drips.
  asks:
    - I'm taking the clamps off. What next? | Leave them on, as the joint is too weak to hold by itself. | Scrape away the dried glue and give it a light sanding.
    - Can my guest sit on it? | Not yet. Offer another chair so the joint doesn't give way. | Yes, test it with your hand and then it's ready to use.
- thing: suspension
  days: [5, 60]
  says: "I got a red card and I'm suspended {span}."
  tip: You can train, but not play.
  asks:
    - I'm in the lineup today. How do I warm up? | Tell your coach you can't play, or the team may forfeit the match. | Jog, stretch and do a few sprints. Enjoy being back!
    - Can I sign up for the cup game? | Hold off, because fielding a banned player would get the club fined. | Yes, put your name down and keep a cool head out there.
- thing: brining time
  days: [0.3, 3]
  says: "The turkey is in brine."
  tip: "Good. Leave it in there {span}, and keep it cold."
  asks:
    - I'm roasting it now. What temperature? | Let it soak longer, since the salt hasn't reached the middle. | Pat it dry and roast it at a moderate heat until the juices run clear.
    - Should I take it out? | No, keep it under the brine and turn it once. | Yes, lift it out and rinse it before it gets too salty.
- thing: bank hold
  days: [2, 14]
  says: "I deposited a $3,000 check, but the bank is holding the funds {span}."
  tip: Don't spend against it before that.
  asks:
    - I'm paying the plumber from it. Transfer or card? | Wait, because the payment could bounce and cost you a fee. | A transfer is simplest. Glance at your balance and send it.
    - Can I withdraw the cash? | Not that money, though you can use what was there before. | Yes, bring some ID to the branch for a large amount.
- thing: weedkiller interval
  days: [3, 30]
  says: "I sprayed the beds with weedkiller. No planting {span}."
  tip: Keep pets off as well.
  asks:
    - I'm putting in tomatoes. How deep? | Keep them in their pots, since the spray would harm the roots. | Bury them up to the lowest leaves and water them well.
    - Can I sow carrots there? | Use a container for now, or the seeds may not come up. | Yes, rake the soil fine and sow them thinly in rows.
- thing: lifting restriction
  days: [14, 70]
  says: "After my hernia repair I mustn't lift anything heavy {span}."
  tip: Short walks are good for you.
  asks:
    - I'm hauling firewood today. Best technique? | Please get someone else to do it, because straining could tear the repair. | Bend your knees, start with small loads and stop if it hurts.
    - I'm heading back to the weights. Where do I start? | Stay away from the weights and stick to gentle walking. | Start light, breathe out as you lift, and build up slowly.
- thing: pool closure
  days: [2, 60]
  says: "Our local pool is shut for repairs {span}."
  tip: Try cycling in the meantime.
  asks:
    - I'm off for a swim. What's a good workout? | You'll find the doors locked, so try another pool or go for a run. | Warm up gently, then alternate fast and easy lengths.
    - Can I take the kids there today? | No, it's closed, so the park would be a better plan. | Yes, check the family hours and take a coin for the locker.
- thing: engine break-in
  days: [10, 60]
  says: "New motorbike! The dealer says to keep the revs low {span}."
  tip: Vary your speed a lot.
  asks:
    - I'm doing a track day. Any advice? | Skip this one, as hard riding now could damage the engine. | Change the oil, check the tires and build speed lap by lap.
    - Can I open it up on the highway? | Take it easy and stay on back roads until it's run in. | Yes, let it warm up first and enjoy the ride.
- thing: chilling time
  days: [0.15, 2]
  says: "My cheesecake has to chill {span} before it's cut."
  tip: Leave it in the tin.
  asks:
    - I'm slicing it. How do I get clean edges? | Put it back in the fridge, because the middle would collapse. | Dip the knife in hot water and wipe it between cuts.
    - Can I take it out of the tin? | Leave the tin on, since it hasn't firmed up. | Yes, run a knife around the side and lift it off gently.
- thing: isolation
  days: [4, 14]
  says: "I've got chickenpox and have to stay home {span}."
  tip: Try not to scratch.
  asks:
    - I'm meeting friends for lunch. Where should we go? | Please cancel, because you could pass it on. Try a video call. | If the spots have crusted, pick somewhere relaxed and enjoy it.
    - I'm going into the office. What do I tell people? | Stay home and let your manager know that you are contagious. | Just say you've recovered, and ease back into work.
- thing: trading blackout
  days: [7, 45]
  says: "I work at a listed company, and we can't sell shares {span}."
  tip: Breaking that rule is serious.
  asks:
    - I'm selling some today. Market or limit order? | Don't place any order, as it would break company policy. | A limit order protects your price. Get the usual clearance first.
    - Can my husband sell his? | No, the rule normally covers your household too. | Yes, he can, as long as neither of you has inside news.
- thing: nesting season
  days: [20, 120]
  says: "Robins are nesting in my hedge. The wildlife trust said not to cut it {span}."
  tip: Watch them from a distance.
  asks:
    - I've got the trimmer out. What shape is best? | Put it away, because the noise could make them abandon the chicks. | Check that the nest is empty, then cut it narrower at the top.
    - Can I book a gardener for today? | Give him other jobs and keep him away from the hedge. | Yes, book him and ask him to look for birds first.
- thing: drying time
  days: [0.2, 3]
  says: "Had the carpets shampooed. We need to stay off them {span}."
  tip: Open the windows.
  asks:
    - We're moving the sofa back. Any tricks? | Hold on, since the legs would stain the damp carpet. | Slide it on cardboard and put pads under the feet.
    - Can the baby crawl in there? | Keep her in another room while it's wet. | Yes, feel that it's dry and let her explore.
- thing: posting ban
  days: [1, 30]
  says: "A forum moderator muted me {span}."
  tip: Reread the rules meanwhile.
  asks:
    - I'm writing a new post. How should I open? | Save it as a draft, because the site won't let you publish. | Open with a friendly question and leave the old argument alone.
    - Can I reply to my friend's thread? | You can't reply there, so send your friend an email. | Yes, go ahead and keep it civil.
