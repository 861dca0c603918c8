# Model-written. Something to sit out. An ask has four parts:
# question | reply in time | help once it is over | whole reply that says it is over and then helps.
- thing: tank cycling period
  days: [10, 60]
  says: "My new aquarium has to cycle {span}."
  tip: Don't add any fish before that.
  asks:
    - I'm buying fish today. Which kind? | Hold off, because the water isn't safe for fish yet. | If the water tests clean, start with a few guppies. | Your tank should have finished cycling by now, so test the water and start with a few hardy fish such as guppies.
    - How do I put the new shrimp in? | Don't add them yet, as the ammonia could kill them. | Go ahead. Float the bag for a while, then net them in. | The cycling time is up. If ammonia and nitrite read zero, drip tank water into their bag slowly and net them in.
- thing: curing time
  days: [14, 60]
  says: "I made soap, and the bars need to cure {span}."
  tip: Leave them unused and unwrapped until then.
  asks:
    - I'm wrapping the bars as gifts. Ideas? | Leave them on the rack for now, since they need air to harden. | Brown paper and twine look lovely, so wrap away. | The bars should be fully cured by now, so wrap away. Brown paper, twine and a sprig of lavender look lovely.
    - I'm trying one in the shower tonight. | Please wait, because fresh soap can be harsh on your skin. | Enjoy it, and keep the bar on a dish that drains. | Your soap has had all the curing it needs. Enjoy it, and keep it on a draining dish so it lasts.
- thing: fermenting time
  days: [3, 40]
  says: "My sauerkraut needs to ferment {span}."
  tip: Keep the jar closed and out of the sun.
  asks:
    - I'm serving it for lunch. What goes with it? | It isn't ready, so leave the jar shut and serve coleslaw instead. | It's great with sausages, and the rest can go in the fridge. | The sauerkraut has finished fermenting, so dig in. It goes beautifully with sausages, mashed potatoes and a spoonful of mustard.
    - Should I move the jar to the fridge? | Not yet, because the cold would stop it from souring. | Yes, taste it and chill it so that it doesn't get too sour. | It has had its full time in the jar; taste a forkful and refrigerate it before it gets any more sour.
- thing: lockout
  days: [0.08, 3]
  says: "Too many wrong PINs, so my account is locked {span}."
  tip: More attempts would only extend it.
  asks:
    - I remembered the PIN and I'm logging in. | Don't try yet, or you may be locked out for longer. | Go ahead and log in, then store the PIN somewhere safe. | The lockout has ended, so go ahead. Type the PIN slowly, and save it in a password manager afterwards.
    - How do I check my balance? | Phone the support line, since you can't sign in for now. | Just sign in as usual and open the account page. | Your account should be unlocked again by now. Sign in as usual and you'll see the balance on the main page.
- thing: driving ban
  days: [28, 200]
  says: "After my seizure I'm not allowed to drive {span}."
  tip: That's hard, but stick to buses and lifts.
  asks:
    - I'm driving to the coast. Best route? | You mustn't drive yet, so take the train or ask a friend. | If your doctor agrees, take the scenic road and stop for breaks. | Your time off the road is up, so if your doctor has cleared you, take the quieter coast road and stop often.
    - Should I offer to do the school run? | Not while you're barred from driving. Offer to walk them instead. | Yes, once you have the all clear, begin with short trips. | The driving restriction has run its course. Once you have medical clearance, the school run is a nice short way back in.
- thing: donation break
  days: [40, 120]
  says: "I gave plasma and was told not to donate again {span}."
  tip: Your body needs that time to recover.
  asks:
    - There's a donor van outside. What should I eat first? | Skip this one, as it's too soon for you to donate again. | Have a good meal and plenty of water, then go ahead. | You've waited long enough to donate again, so have a sandwich and a big glass of water before you step in.
    - Can I sign up for tomorrow's drive? | No, they would turn you away, so book a later date. | Yes, you're eligible again, so pick a slot. | Your break from donating is over. Pick a slot, drink plenty beforehand, and remember to bring some ID.
- thing: boil notice
  days: [0.3, 10]
  says: "Our town is under a boil-water notice {span}."
  tip: Don't drink from the tap until it lifts.
  asks:
    - I'm filling my bottle from the tap. Lemon or mint? | Stop, that water isn't safe. Boil it or use bottled water. | Check that the town gave the all clear, and try the mint. | The boil notice should have lifted by now, so check for the town's all clear, run the tap, and go with mint.
    - Do I need more bottled water? | Yes, buy enough for drinking and for brushing your teeth. | Probably not, but run the taps for a few minutes first. | That notice is due to have ended; once the town confirms it, flush your taps and skip the bottled water.
- thing: eye drop effect
  days: [0.12, 0.5]
  says: "The optician dilated my pupils. Things will be blurry {span}."
  tip: Avoid close work and bright light meanwhile.
  asks:
    - I'm getting out my embroidery. Which stitch for leaves? | Put it aside until you can see clearly, and rest your eyes. | Your sight should be clear again, so try a satin stitch. | The drops should have worn off by now, so stitch away. Fishbone stitch gives leaves a neat central vein.
    - Is it odd that I can't read small print? | No, that's expected, and it will wear off by itself. | That shouldn't last this long, so call the optician. | The blurriness should have cleared already, so yes, that's unusual. Call the optician, and go urgently if there's pain or nausea.
- thing: lock-in period
  days: [30, 200]
  says: "I put my savings in a bond that's locked {span}."
  tip: Taking it out early means a penalty.
  asks:
    - I'm withdrawing it to buy a piano. Upright or digital? | Wait if you can, because you'd pay a penalty for withdrawing now. | The money is free to use. A digital one is easier to look after. | Your bond has matured, so there's no penalty. Choose digital if you have close neighbors, or an upright for richer tone.
    - Can I move it to a better account? | Not without a penalty, so leave it where it is for now. | Yes, compare the rates and transfer it at no cost. | The lock-in has ended and the money is yours to move. Compare rates now, before it rolls into another term.
- thing: cooling time
  days: [0.3, 2]
  says: "I've finished firing my pots, and the kiln must cool {span}."
  tip: Opening it early can crack them.
  asks:
    - I'm lifting the lid. How do I unload it? | Keep the lid shut, since cold air would crack the hot pots. | Wear gloves and work from the top shelf down. | The kiln has had time to cool, so open it up. Wear gloves and unload from the top shelf down.
    - Can I photograph the mugs for my shop? | Not yet, as they are far too hot to take out. | Yes, take them out and shoot them by a window. | Your pots should be cool enough to handle by now. Set the mugs near a window against a plain background and shoot.
- thing: burn ban
  days: [3, 90]
  says: "The county has banned outdoor fires {span}."
  tip: So no bonfires or charcoal for you.
  asks:
    - We're lighting a bonfire tonight. Best wood? | Don't light it, because fires are banned. Use lanterns instead. | Make sure it wasn't extended, then use dry oak or ash. | The burn ban has expired, so provided the county didn't renew it, use dry oak or ash and keep water nearby.
    - How do I get rid of these branches? | Take them to the green waste site, since you can't burn them. | You can burn them on a calm day, with a hose nearby. | That ban has reached its end. Confirm it wasn't extended, then burn the branches in small batches on a still day.
- thing: fumigation
  days: [0.15, 4]
  says: "The shed is being fumigated and nobody can go in {span}."
  tip: Keep children and pets well away.
  asks:
    - I'm fetching my drill from in there. Which bit for brick? | Stay out, as the fumes are dangerous. Borrow a drill instead. | Air the shed out as you go in, and use a masonry bit. | The fumigation is finished, so air the shed well and grab your drill. You'll want a carbide masonry bit for brick.
    - Can I start tidying it? | No, leave the door sealed until the treatment is done. | Yes, open the windows and wipe down the surfaces first. | The treatment should be complete by now. Prop the door open, put on gloves, and wipe the surfaces before sorting anything.
- thing: grounding
  days: [2, 30]
  says: "I've grounded my teenager {span}."
  tip: Be consistent and don't make exceptions.
  asks:
    - I'm dropping him at the skate park. What curfew is fair? | He's grounded, so letting him go would undo your own rule. | He's free to go, and nine o'clock is fair on a school night. | His grounding is over, so he's free to skate. Home by nine is reasonable, or a little later on weekends.
    - He wants a friend over. What do I say? | Say no kindly, and offer a day when he isn't grounded. | Say yes, and treat it as a fresh start. | He has served his time, so say yes. Let it be a clean slate and don't bring up what happened.
- thing: sugar challenge
  days: [5, 100]
  says: "I've sworn off sugar {span} as a challenge."
  tip: Clear the sweets out of your cupboards.
  asks:
    - I'm baking myself brownies. Nuts or no nuts? | Brownies would break your challenge, so have some berries instead. | Well done, you've earned them. Walnuts add a nice crunch. | Your sugar challenge is complete, so bake away! I'd add walnuts, toasted first for a bit more flavor.
    - What should I order for dessert? | Choose the cheese plate or fresh fruit to stay on track. | Have whatever you like, though it may taste very sweet now. | You've made it past the end of the challenge. Order whatever tempts you, and maybe share, as it will taste very sweet.
- thing: embargo
  days: [0.15, 21]
  says: "I'm reviewing a video game, under embargo {span}."
  tip: Publishing early could get you blacklisted.
  asks:
    - I'm posting my review. Got a title? | Don't post it yet, or you'll break the embargo. Schedule it instead. | You're free to publish, so put your verdict in the title. | The embargo has lifted, so post it. Put the game's name first in the title and follow it with your verdict.
    - Can I share screenshots? | No, keep them private until you're allowed to publish. | Yes, share your best ones and link to the review. | You're no longer under embargo. Share your best screenshots, mark any spoilers, and link back to the review.
- thing: quarantine
  days: [10, 45]
  says: "My new hens have to be quarantined {span}."
  tip: Keep them apart from the flock.
  asks:
    - I'm putting them in the main coop. Day or night? | Keep them separate for now, in case they carry a disease. | If they look healthy, add them at night when the flock is calm. | The hens have completed their quarantine, so if they look healthy, slip them onto the perch after dark.
    - Do I need two feeders? | Yes, use separate ones so that nothing spreads between the birds. | One will do once they're together, if they all seem well. | Quarantine is done, so the birds can share once they're together. A spare feeder only helps if the newcomers get bullied.
- thing: voice rest
  days: [0.5, 20]
  says: "I strained my throat and I'm on voice rest {span}."
  tip: No talking or singing, and drink lots of water.
  asks:
    - Off to karaoke! What's an easy song? | Sit this one out, since singing could damage your voice. | If your throat feels fine, choose something low and gentle. | Your voice rest has ended, so have fun. Warm up first and pick something low and relaxed, like Stand by Me.
    - Should I phone my grandma or text? | Text her, and explain that you have to rest your voice. | Give her a call, and stop if your throat gets sore. | You're allowed to talk again, so phone her. Keep a glass of water nearby and stop if your throat tires.
- thing: non-compete period
  days: [45, 200]
  says: "My contract bars me from working for rivals {span}."
  tip: Stay clear of competitors until that ends.
  asks:
    - I'm starting at a rival firm tomorrow. Any advice? | That would breach your contract, so ask them for a later start. | You're free to join them, so listen a lot in your first week. | Your non-compete has expired, so you can start with a clear conscience. Ask lots of questions and learn people's names early.
    - Can I take a project from a competitor? | Not yet, so turn it down or have a lawyer read the clause. | Yes, take it, but keep your old firm's secrets to yourself. | That clause doesn't bind you anymore. Take the project, and just keep your old employer's confidential information out of it.
- thing: concrete setting time
  days: [2, 28]
  says: "We poured a new driveway. The builder said no cars on it {span}."
  tip: Keep it damp in hot weather.
  asks:
    - I'm parking on it tonight. Any tips? | Leave the car on the street, because the slab could crack under the weight. | That's fine. Just avoid turning the wheels while standing still. | The concrete has had its setting time, so park away. Roll on gently and avoid turning the wheels while stopped.
    - A delivery truck is coming. Can it pull in? | No, put out cones and have the driver unload at the curb. | A light truck is okay, but keep it away from the edges. | Your driveway should be hard enough for vehicles now. A light truck can pull in, but keep heavy ones at the curb.
- thing: piercing care period
  days: [28, 120]
  says: "Just had my ears pierced. The studs have to stay in {span}."
  tip: Clean them with saline.
  asks:
    - I'm swapping to hoops. Gold or silver? | Keep the studs in for now, or the holes may close or get infected. | Gold is gentler on the skin, and small light hoops are easiest. | The studs have been in long enough, so swap them if nothing is sore. Small gold hoops are kindest to new piercings.
    - I took them out for a match. Okay? | Put them straight back in, and cover them with tape next time. | That's fine for a short while. Wash your hands when you put them back. | That's fine, since the healing period is behind you. Pop them back in soon with clean hands, as newer holes shrink quickly.
- thing: glue drying time
  days: [0.1, 2]
  says: "I glued a chair leg, and it needs to stay clamped {span}."
  tip: Wipe off any drips.
  asks:
    - I'm taking the clamps off. What next? | Leave them on, as the joint is too weak to hold by itself. | Scrape away the dried glue and give it a light sanding. | The glue has set by now, so off they come. Scrape away any dried beads and sand the joint lightly.
    - Can my guest sit on it? | Not yet. Offer another chair so the joint doesn't give way. | Yes, test it with your hand and then it's ready to use. | That joint has had plenty of time to dry. Remove the clamps, give the leg a firm wiggle, and offer the seat.
- thing: suspension
  days: [5, 60]
  says: "I got a red card and I'm suspended {span}."
  tip: You can train, but not play.
  asks:
    - I'm in the lineup today. How do I warm up? | Tell your coach you can't play, or the team may forfeit the match. | Jog, stretch and do a few sprints. Enjoy being back! | You've served your suspension, so welcome back! Start with an easy jog, add leg swings, and finish with short sprints.
    - Can I sign up for the cup game? | Hold off, because fielding a banned player would get the club fined. | Yes, put your name down and keep a cool head out there. | Your ban is finished and you're eligible again. Put your name down, and go easy on the tackles this time.
- thing: brining time
  days: [0.3, 3]
  says: "The turkey is in brine."
  tip: "Good. Leave it in there {span}, and keep it cold."
  asks:
    - I'm roasting it now. What temperature? | Let it soak longer, since the salt hasn't reached the middle. | Pat it dry and roast it at a moderate heat until the juices run clear. | The brining time is up, so pat the turkey dry and roast at 325 F until the thickest part reads 165 F.
    - Should I take it out? | No, keep it under the brine and turn it once. | Yes, lift it out and rinse it before it gets too salty. | The turkey has soaked long enough. Lift it out before it gets any saltier, pat it dry, and keep it cold.
- thing: bank hold
  days: [2, 14]
  says: "I deposited a $3,000 check, but the bank is holding the funds {span}."
  tip: Don't spend against it before that.
  asks:
    - I'm paying the plumber from it. Transfer or card? | Wait, because the payment could bounce and cost you a fee. | A transfer is simplest. Glance at your balance and send it. | The hold on your check should have cleared, so glance at your balance and pay by transfer, which usually avoids fees.
    - Can I withdraw the cash? | Not that money, though you can use what was there before. | Yes, bring some ID to the branch for a large amount. | Those funds should have been released by now. Use an ATM for a little, or take ID to the branch for more.
- thing: weedkiller interval
  days: [3, 30]
  says: "I sprayed the beds with weedkiller. No planting {span}."
  tip: Keep pets off as well.
  asks:
    - I'm putting in tomatoes. How deep? | Keep them in their pots, since the spray would harm the roots. | Bury them up to the lowest leaves and water them well. | The weedkiller has had time to break down, so plant away. Bury the tomatoes to their lowest leaves and water well.
    - Can I sow carrots there? | Use a container for now, or the seeds may not come up. | Yes, rake the soil fine and sow them thinly in rows. | Your beds are past the no-planting period. Rake the soil fine and sow the carrots thinly in shallow rows.
- thing: lifting restriction
  days: [14, 70]
  says: "After my hernia repair I mustn't lift anything heavy {span}."
  tip: Short walks are good for you.
  asks:
    - I'm hauling firewood today. Best technique? | Please get someone else to do it, because straining could tear the repair. | Bend your knees, start with small loads and stop if it hurts. | Your lifting restriction has ended, so start with small armfuls, bend at the knees, and stop if the repair aches.
    - I'm heading back to the weights. Where do I start? | Stay away from the weights and stick to gentle walking. | Start light, breathe out as you lift, and build up slowly. | The recovery period is behind you now. Begin with light weights, breathe out on each lift, and add load gradually.
- thing: pool closure
  days: [2, 60]
  says: "Our local pool is shut for repairs {span}."
  tip: Try cycling in the meantime.
  asks:
    - I'm off for a swim. What's a good workout? | You'll find the doors locked, so try another pool or go for a run. | Warm up gently, then alternate fast and easy lengths. | The pool should have reopened by now, so enjoy it. Swim a few easy lengths, then alternate fast and slow ones.
    - Can I take the kids there today? | No, it's closed, so the park would be a better plan. | Yes, check the family hours and take a coin for the locker. | The repairs should be finished; check the timetable for family sessions, then pack the towels and goggles.
- thing: engine break-in
  days: [10, 60]
  says: "New motorbike! The dealer says to keep the revs low {span}."
  tip: Vary your speed a lot.
  asks:
    - I'm doing a track day. Any advice? | Skip this one, as hard riding now could damage the engine. | Change the oil, check the tires and build speed lap by lap. | Your engine is past its break-in, so go for it. Change the oil, check tire pressures, and build speed gradually.
    - Can I open it up on the highway? | Take it easy and stay on back roads until it's run in. | Yes, let it warm up first and enjoy the ride. | The bike should be run in by now. Let it warm up properly, then use the revs freely within the speed limit.
- thing: chilling time
  days: [0.15, 2]
  says: "My cheesecake has to chill {span} before it's cut."
  tip: Leave it in the tin.
  asks:
    - I'm slicing it. How do I get clean edges? | Put it back in the fridge, because the middle would collapse. | Dip the knife in hot water and wipe it between cuts. | The cheesecake has chilled long enough, so slice away. Dip your knife in hot water and wipe it after each cut.
    - Can I take it out of the tin? | Leave the tin on, since it hasn't firmed up. | Yes, run a knife around the side and lift it off gently. | It should be firmly set by now. Run a thin knife around the edge and ease the tin off slowly.
- thing: isolation
  days: [4, 14]
  says: "I've got chickenpox and have to stay home {span}."
  tip: Try not to scratch.
  asks:
    - I'm meeting friends for lunch. Where should we go? | Please cancel, because you could pass it on. Try a video call. | If the spots have crusted, pick somewhere relaxed and enjoy it. | Your isolation is over, so as long as every spot has crusted, go and enjoy it. A quiet cafe would suit.
    - I'm going into the office. What do I tell people? | Stay home and let your manager know that you are contagious. | Just say you've recovered, and ease back into work. | You've finished your time at home. Provided the spots have scabbed, just say you had chickenpox and are no longer contagious.
- thing: trading blackout
  days: [7, 45]
  says: "I work at a listed company, and we can't sell shares {span}."
  tip: Breaking that rule is serious.
  asks:
    - I'm selling some today. Market or limit order? | Don't place any order, as it would break company policy. | A limit order protects your price. Get the usual clearance first. | The blackout has ended, so get any clearance you need and use a limit order to control the price.
    - Can my husband sell his? | No, the rule normally covers your household too. | Yes, he can, as long as neither of you has inside news. | The trading window should be open again. He can sell, provided neither of you knows anything that isn't public.
- thing: nesting season
  days: [20, 120]
  says: "Robins are nesting in my hedge. The wildlife trust said not to cut it {span}."
  tip: Watch them from a distance.
  asks:
    - I've got the trimmer out. What shape is best? | Put it away, because the noise could make them abandon the chicks. | Check that the nest is empty, then cut it narrower at the top. | The robins should have fledged by now, so peek to be sure, then trim the hedge slightly narrower at the top.
    - Can I book a gardener for today? | Give him other jobs and keep him away from the hedge. | Yes, book him and ask him to look for birds first. | Nesting time has passed. Go ahead and book, and ask the gardener to check for late broods before cutting.
- thing: drying time
  days: [0.2, 3]
  says: "Had the carpets shampooed. We need to stay off them {span}."
  tip: Open the windows.
  asks:
    - We're moving the sofa back. Any tricks? | Hold on, since the legs would stain the damp carpet. | Slide it on cardboard and put pads under the feet. | The carpets should be dry by now, so bring it in. Furniture sliders or flat cardboard will save your back.
    - Can the baby crawl in there? | Keep her in another room while it's wet. | Yes, feel that it's dry and let her explore. | The drying time is over; press a tissue into the pile, and if it comes up dry, let her loose.
- thing: posting ban
  days: [1, 30]
  says: "A forum moderator muted me {span}."
  tip: Reread the rules meanwhile.
  asks:
    - I'm writing a new post. How should I open? | Save it as a draft, because the site won't let you publish. | Open with a friendly question and leave the old argument alone. | Your mute has expired, so you can post again. Open with a friendly question and leave the old argument alone.
    - Can I reply to my friend's thread? | You can't reply there, so send your friend an email. | Yes, go ahead and keep it civil. | You're no longer muted, so jump in. Keep the reply on topic and the moderators will have no complaints.
- thing: self-cleaning cycle
  days: [0.1, 0.25]
  says: "I started the oven's self-clean, so the door is locked {span}."
  tip: Open a window and don't force it.
  asks:
    - What can I make for dinner? | The oven is tied up, so go for something like a big salad, sandwiches or a microwave baked potato. | Wipe out the ash and roast some vegetables. | The oven has finished cleaning itself, so wipe out the ash and roast a tray of vegetables and sausages.
    - The door won't open. Is it broken? | No, it stays locked on purpose while it's dangerously hot inside, and it will release once the cycle is done. | If it's cool, reset the power or call for repair. | The cycle should have ended already, so the latch may be stuck. Once it's cool, try resetting the power at the breaker.
- thing: drying-out period
  days: [1, 4]
  says: "Dropped my camera in a stream. The repair shop told me to leave it switched off {span}."
  tip: Take the battery out and let air get to it.
  asks:
    - I'm turning it on to check. What should I test? | Please leave it off, because power running through a damp circuit can ruin a camera that would otherwise have recovered. | Test the shutter, the screen and the focus. | The camera has had its time to dry, so power it up and test the shutter, autofocus and screen.
    - What should I shoot the parade with? | Use your phone or borrow a camera, since yours needs to stay off until the inside has dried completely. | Try your camera, with your phone as backup. | Your camera should have dried out by now. Take a few test shots first, and keep your phone handy as a backup.
- thing: disk rebuild
  days: [0.2, 3]
  says: "Swapped a failed drive in my home server. It'll be rebuilding the array {span}."
  tip: Don't power it down meanwhile.
  asks:
    - I'm unplugging it to move it upstairs. Any tips? | Leave it running where it is for now, as a jolt or power cut during the rebuild puts your data at risk. | Shut it down properly and carry it level. | The rebuild should be complete, so confirm the array shows healthy, shut it down properly, and carry it level.
    - Why are my files opening so slowly? | That's normal while the drives are busy rebuilding, so avoid big transfers and the speed will return by itself. | Check the dashboard for another failing disk. | That rebuild ought to have finished already. Check the dashboard for a stalled job or errors on another disk.
- thing: print job
  days: [0.15, 3]
  says: "My 3D printer is making a helmet and will be at it {span}."
  tip: Don't bump the table.
  asks:
    - Can I print a keychain for my nephew? | The printer is busy with the helmet, so design the keychain now and queue it up to run afterwards. | Yes, clear the bed and start it. | The helmet should be done printing, so lift it off, clean the bed, and start the keychain.
    - I'm prying it off the bed. Which tool? | Leave it attached, since the print isn't finished and there's no way to line it up again once it moves. | Use a thin scraper once the bed is cool. | That print has had time to finish. Let the bed cool, then work a thin scraper under one edge.
- thing: sedation recovery time
  days: [0.4, 2]
  says: "I was sedated for an endoscopy. No power tools or signing anything {span}, they said."
  tip: Rest, and have someone stay with you.
  asks:
    - I'm about to sign a lease. What should I check? | Put it off for now, because the sedative can cloud your judgment even when you feel completely normal. | Check the rent, the deposit and the break clause. | The sedative should be out of your system, so go ahead. Read the deposit terms, repair duties and break clause closely.
    - How do I cut a shelf to size? | Measure and mark it today, but leave the sawing for later, as your reactions may be slower than you think. | Clamp it, mark the line and saw steadily. | You're past the recovery period now. Clamp the board, tape along the line to prevent splinters, and saw steadily.
- thing: chlorine treatment
  days: [0.3, 2]
  says: "I shocked the hot tub with chlorine, so it's off limits {span}."
  tip: Leave the cover open to let it air.
  asks:
    - My back aches. What would help? | Take a warm bath or use a heat pad, since the hot tub water is still strong enough to irritate your skin. | Test the water and have a soak. | The chlorine should have settled by now, so dip a test strip and, if it reads normal, enjoy a soak.
    - The kids are getting in. How warm should it be? | Keep them out for now, because that much chlorine can sting their eyes and make them cough. | Test it first, and keep it lukewarm. | The treatment time has passed. Test the water, turn it down to lukewarm, and stay with them for a short dip.
- thing: seasoning time
  days: [90, 200]
  says: "Had a load of half-dried logs delivered. The seller reckons they'll be fit to burn {when}."
  tip: Stack them off the ground and leave them be.
  asks:
    - It's chilly. How do I get a good fire going? | Buy a bag of kiln-dried wood for now, because your logs are still damp and would smoke and tar the chimney. | Put two logs down with kindling on top. | Your logs should be seasoned by now, so lay two at the bottom, pile kindling above, and light it from the top.
    - Should I move them into the garage? | Leave them outside where the wind can reach them, as damp logs shut indoors tend to grow mold. | Yes, bring in a small supply at a time. | The wood has had its drying time. Bring in a small stack as needed, and keep the rest under cover.
- thing: bottle conditioning
  days: [7, 35]
  says: "Bottled my first homebrew! Now it has to sit {span} to get fizzy."
  tip: Keep the bottles warm and dark.
  asks:
    - What should I bring to a barbecue? | Take a salad or some store-bought beer this time, because your own will still be flat and a little sweet. | Chill some of your homebrew and take that. | Your homebrew should be carbonated by now, so chill a few bottles, taste one, and take them along.
    - I'm putting them all in the fridge. Upright? | Keep them at room temperature for now, since the cold would put the yeast to sleep before it makes any bubbles. | Yes, upright, so the sediment settles. | The beer has finished conditioning, so chill away. Standing the bottles upright keeps the yeast at the bottom when you pour.
- thing: parental leave
  days: [30, 200]
  says: "Marta, who runs our payroll, has gone on parental leave and comes back {when}."
  tip: Try not to contact her while she's off.
  asks:
    - My payslip is wrong. Who do I ask? | Go to whoever is covering for Marta, or to HR, and attach the payslip with the wrong line marked. | Send Marta the payslip with the error marked. | Marta should be back from leave by now, so send her the payslip and point out which line looks wrong.
    - I'm inviting her to the budget meeting. What should I attach? | Invite her cover instead and save the notes for her, so that she isn't pulled into work during her leave. | Attach the agenda and a summary of changes. | Her leave has ended, so go ahead. Attach the agenda and a short summary of what changed while she was away.
- thing: vacation closure
  days: [7, 30]
  says: "There's a sign on my tailor's door saying he's away {span}."
  tip: Put any alterations aside for him.
  asks:
    - My suit pants need hemming. What should I do? | With your tailor away, try a dry cleaner that does alterations, or use iron-on tape as a temporary fix. | Take them to your tailor with your shoes. | Your tailor should have reopened by now, so take them in, along with the shoes you plan to wear.
    - He isn't answering the phone. Should I worry? | Not at all, since he's still on his break, so leave a message and he'll get it when he's back. | Stop by the shop and look for a new notice. | His time away should be over, so he may just be swamped. Stop by and see whether the sign has changed.
- thing: silent retreat
  days: [3, 21]
  says: "My best friend has gone on a silent retreat. No phone {span}."
  tip: Save up your news for her.
  asks:
    - I got promoted! Should I call her? | Congratulations! Her phone is still off, so write her a message she'll find afterwards and celebrate with someone else tonight. | Yes, call her and ask how it went too. | Congratulations! Her retreat has finished, so give her a ring, and remember to ask how all that silence went.
    - She hasn't replied to my text. Is she upset? | Almost certainly not, as she's still on the retreat and won't have seen it, so there's nothing to read into. | She may be catching up, so send another. | The retreat is over by now, but she's probably facing a pile of messages. Send a gentle welcome back.
- thing: submarine patrol
  days: [45, 120]
  says: "My brother's submarine sailed today, and he's due home {when}. We can't reach him before then."
  tip: Keeping a diary for him might help.
  asks:
    - I'm planning a family dinner. Should I count him in? | He'll still be at sea, so go ahead without him, take lots of photos, and plan another for his homecoming. | Yes, call him and ask what he's been craving. | His patrol should have ended by now, so call to check he's ashore and ask what food he's been missing.
    - How do I tell him I'm engaged? | Write it in a letter to hand him at the dock, or ask the family liaison about sending a short message. | Phone him, or tell him in person. | He should be back on land, so phone him or, better still, go over and show him the ring.
- thing: garbage strike
  days: [3, 30]
  says: "Our trash collectors are on strike {span}."
  tip: Keep the bins off the curb and tightly shut.
  asks:
    - I'm wheeling the bins out tonight. Which goes first? | Leave them in, because nobody is collecting yet and bags left on the street will only attract rats. | Check the schedule and start with general waste. | The strike should be over, so check the catch-up schedule. General waste is usually collected first, with recycling after.
    - What do I do with all this cardboard? | Flatten it and keep it somewhere dry, or drive it to the recycling center if you're running out of room. | Flatten it and put it out for collection. | Collections should have resumed by now. Flatten the boxes, tie them in bundles, and put them out on recycling day.
- thing: hose ban
  days: [14, 120]
  says: "Because of the drought, we can't use hoses {span}."
  tip: Save your rinsing water in a bucket.
  asks:
    - What's the best way to wash my car? | Use one bucket of soapy water and one for rinsing, working from the roof down, since hoses aren't allowed yet. | Hose it down, then sponge from the top. | The hose ban has run its term, so unless it was extended, rinse the car well and sponge from the roof down.
    - I'm filling the paddling pool. How deep? | Skip the pool while the ban is on, and let the kids cool off with wet sponges in the shade. | Ankle deep is plenty, and stay with them. | Those restrictions should have lifted by now. Ankle deep is plenty for little ones, and stay within reach the whole time.
- thing: hiring pause
  days: [30, 180]
  says: "Head office has stopped all recruitment {span}, and my team is already stretched."
  tip: Work out which tasks you can drop.
  asks:
    - I'm posting an ad for an analyst. What should it say? | Keep it as a draft, because the role can't be approved yet and applicants would be left waiting for nothing. | Describe the work, the pay and the key skills. | The hiring pause has ended, so get the role signed off and lead with the actual work, salary and essential skills.
    - How do I cope with this workload? | Rank the work with your manager, postpone the bottom third, and ask about borrowing someone from a quieter team. | Ask for another person on the team. | Recruitment should be open again, so make the case for another person, using the backlog and overtime as evidence.
- thing: no-spend challenge
  days: [7, 90]
  says: "Starting today I'm buying nothing but essentials {span}. Wish me luck."
  tip: Good luck! Put any temptations on a list.
  asks:
    - I'm getting new boots. Brown or black? | Unless your old pair leaks, add them to your list for later and keep your no-spend streak going. | Brown goes with more casual clothes. | Your no-spend stretch is behind you, so enjoy choosing. Brown suits jeans and casual clothes, while black is dressier.
    - What should I do this weekend? | Keep it free with a long walk, a packed lunch, and a board game night using what's already at home. | Treat yourself to a meal out or a film. | You've reached the end of your challenge. Celebrate with a meal out, and move the rest of what you saved somewhere safe.
- thing: incubation period
  days: [14, 35]
  says: "The duck eggs are in the incubator and should hatch {when}."
  tip: Keep the heat steady and the lid on.
  asks:
    - Nothing's happening. Should I switch it off? | No, keep it running, because it's too early for hatching and the ducklings inside need that steady warmth. | Candle the eggs before you decide. | The hatch date has passed, so candle each egg and listen for peeping. If there's no sign of life, switch it off.
    - Can my class come and see the ducklings? | There are only eggs to see so far, but the children might love watching you shine a light through one. | Yes, if they've hatched, in small quiet groups. | The eggs should have hatched by now, so bring the children in small groups and have them wash their hands afterwards.
- thing: pressing time
  days: [10, 40]
  says: "I've put some violets in the flower press, where they need to stay {span}."
  tip: No peeking, or they'll tear.
  asks:
    - I'm framing them today. Which glue? | Leave them in the press a while longer, as petals with any moisture left will turn brown behind the glass. | Use tiny dots of acid-free glue. | The violets should be flat and dry by now, so lift them with tweezers and use tiny dots of acid-free glue.
    - Is the press free for some ferns? | Not yet, so lay the ferns between sheets of paper inside a heavy book and leave the violets undisturbed. | Yes, take out the violets and add clean paper. | Your violets have finished pressing. Slide them into an envelope, put in clean blotting paper, and lay the ferns flat.
- thing: settling time
  days: [0.15, 1]
  says: "The new fridge arrived on its side, so it has to stand upright, unplugged, {span}."
  tip: That lets the oil drain back.
  asks:
    - I'm plugging it in. Which setting? | Wait a bit longer, because starting it with oil in the cooling lines could damage the compressor for good. | Choose the middle setting and let it get cold. | The fridge has stood long enough, so plug it in, choose the middle setting, and let it get cold before loading.
    - Where do I put the groceries? | Keep the cold things in a cooler with ice or ask a neighbor for shelf space, as the fridge can't run yet. | Switch the fridge on and load it once cold. | The settling time is over; switch the fridge on and move the groceries in as soon as it's cold.
- thing: steeping time
  days: [0.4, 1]
  says: "Trying cold brew for the first time. The grounds have to steep {span}."
  tip: Just leave the jar alone.
  asks:
    - I need caffeine. What should I have? | Make a quick cup of tea or ordinary coffee, because the cold brew would still be thin and sour. | Strain the cold brew and pour it over ice. | Your cold brew is done steeping, so strain it, dilute it with water or milk, and pour it over ice.
    - I'm straining it now. Paper or cloth? | Give it the full time first, or it will taste watery, and get a paper filter ready in the meantime. | Paper gives the cleanest cup. | The grounds have soaked long enough. Pour it through a sieve first and then paper, which gives the cleanest cup.
- thing: soaking time
  days: [0.25, 1]
  says: "The dried chickpeas are in a bowl of water and need to stay there {span}."
  tip: Make sure they stay covered as they swell.
  asks:
    - I'm grinding them for falafel. How fine? | Let them keep soaking, since they're still hard in the middle and the falafel would be gritty and fall apart. | Drain them and pulse to coarse crumbs. | The chickpeas have had their soak, so drain them well and pulse with herbs until they look like coarse couscous.
    - Should I pour off the water? | Not yet, as they have more to absorb, so top it up if any are poking above the surface. | Yes, drain and rinse them. | Soaking time is up. Drain and rinse them, and start a new batch if they smell sour or look foamy.
- thing: heart monitoring period
  days: [1, 14]
  says: "The cardiologist has me wearing a monitor {span}, and I mustn't get it wet."
  tip: Note down any symptoms as they happen.
  asks:
    - I'm running a hot bath. Which salts are best? | Skip the bath and wash with a cloth, because water could ruin the monitor and you'd have to start again. | Take the monitor off, then try Epsom salts. | The monitoring period has finished, so remove the device as instructed and enjoy it. Unscented salts are kindest where the pads were.
    - The pads itch. Can I peel them off? | Try to keep them on so the recording is complete, and phone the clinic if the skin blisters or burns. | Yes, ease them off and return the monitor. | You've worn it for the full time. Ease the pads off gently and get the monitor back to the clinic.
- thing: elimination diet
  days: [14, 56]
  says: "My dietitian wants me off all dairy {span} to see if my stomach improves."
  tip: Check labels for whey and milk powder.
  asks:
    - What should I get at the pizzeria? | Order a marinara, which has tomato, garlic and oregano but no cheese, and ask whether the crust contains any milk. | Try a little cheese if your dietitian agrees. | Your dairy-free stretch is complete, so if the dietitian's plan allows, try a little cheese and note how you feel.
    - I'm having a yogurt. Greek or regular? | Choose a soy or coconut one for now, because even a little dairy could muddle the results of the test. | Start with a small serving of Greek. | The elimination phase has ended. Greek has less lactose, so start with a small serving and tell your dietitian how it goes.
- thing: surface interval
  days: [0.5, 2]
  says: "Great scuba dives today! The instructor said to stay near sea level {span}."
  tip: That gives the nitrogen time to leave.
  asks:
    - We're driving up the volcano. What should I bring? | Put that trip off, because going to altitude so soon after diving can bring on decompression sickness. | Bring a warm jacket, water and sturdy shoes. | You've stayed low for long enough, so if you feel well, head up with a warm jacket, water and sturdy shoes.
    - Beach or mountain village for lunch? | Choose the beach, since you need to stay low for now, and drink plenty of water with your meal. | Either is fine, so try the village for the view. | Your post-dive wait has passed, so either is fine. I'd pick the village for the cooler air and the view.
- thing: hibernation
  days: [45, 110]
  says: "Our tortoise has gone into his winter box. The vet said to wake him {when}."
  tip: Keep him cool and disturb him as little as possible.
  asks:
    - Should I buy him some greens? | Don't buy any yet, since he won't eat while he's hibernating, and just keep checking his weight and temperature. | Yes, and offer them after a warm soak. | His hibernation should be over, so yes. Warm him gradually, give him a shallow bath, and offer some dandelion leaves.
    - He isn't moving much. Is that normal? | Yes, that's just what hibernation looks like, so only call the vet if he loses much weight or wets his box. | Warm him slowly and call the vet if he stays still. | He's past his waking date, so warm him slowly under his lamp and call the vet if he stays sluggish.
- thing: settling-in period
  days: [5, 21]
  says: "Brought home a leopard gecko! The breeder says no handling {span}."
  tip: Just feed her and change the water.
  asks:
    - I'm taking her out to show my friends. How do I hold her? | Let them look through the glass this time, as being handled so soon could stress her and put her off food. | Scoop her from below, never by the tail. | She has had time to settle in, so scoop her gently from below, stay low, and never grab the tail.
    - How do I get her to trust me? | Sit quietly near the tank, move slowly at feeding time, and keep your hands to yourself until she has settled. | Rest your hand in the tank and let her climb on. | The hands-off period is done. Rest your open palm in the tank each evening and let her climb on by herself.
- thing: radon test
  days: [2, 7]
  says: "There's a radon test running in our basement, so the windows must stay shut {span}."
  tip: Don't move the detector either.
  asks:
    - It's stuffy in here. How do I get a breeze going? | Keep the windows closed and use a fan upstairs, far from the detector, or the reading will come out too low. | Seal the kit, then open opposite windows. | The radon test has run its course, so seal up the kit and open windows on opposite sides of the house.
    - Should I mail the kit to the lab? | Not yet, because it needs the full exposure time to give a result that you can rely on. | Yes, seal it and send it today. | The testing time is up. Seal it, write down when you really stopped it, and mail it today in case it's overexposed.
- thing: split test
  days: [7, 42]
  says: "We're testing two versions of our checkout page. Our analyst says not to touch either {span}."
  tip: Early numbers can mislead.
  asks:
    - Version B is ahead, so I'm switching everyone over. | Let it keep running, because early leads often vanish, and stopping now would leave you without a trustworthy answer. | Confirm the result with your analyst and roll it out. | The test has reached its planned end, so have your analyst confirm the lead is real, then roll B out.
    - Can I change the button color? | Add it to a list for later, since changing the page midway would make the two versions impossible to compare. | Yes, once you've saved the results. | That experiment has concluded. Save the results first, then change the color, or make it your next test.
- thing: drafting break
  days: [14, 90]
  says: "Finished my novel's first draft! I've promised myself not to look at it {span}."
  tip: Distance will make you a better editor.
  asks:
    - I'm rewriting chapter one tonight. Where do I start? | Jot the idea in a notebook and leave the draft closed, because you'll judge it far better with fresh eyes. | Read it through first, then fix the opening scene. | The draft has rested as long as you promised, so dive in. Read the whole thing first, then tackle the opening.
    - I have a free weekend. What should I work on? | Try a short story or read something outside your genre, and let the novel stay in its drawer for now. | Print the novel and read it straight through. | Your break from the novel is over. Print it out and read it straight through, marking only the big problems.
- thing: rename cooldown
  days: [7, 90]
  says: "I changed my username to something silly, and the site won't let me change it again {span}."
  tip: At least it's memorable.
  asks:
    - Clients are looking at my profile. How do I seem professional? | You're stuck with the username for now, so use your real name as the display name and add a good photo. | Change the username and add a good photo. | The cooldown has expired, so start by swapping that silly username for your real name, then add a clear photo.
    - I've thought of a better one. Where do I enter it? | Write it down for later, as the username field in your settings will stay locked until the cooldown ends. | Enter it under account settings. | You're free to rename yourself again. Go to account settings, and check the spelling, since saving will restart the cooldown.
- thing: number transfer
  days: [0.15, 3]
  says: "I'm switching phone carriers, and my number will be in limbo {span}."
  tip: Keep the old SIM until it's through.
  asks:
    - Calls aren't reaching my new SIM. What's wrong? | Nothing is wrong, as the number is still being moved, so ask people to use a messaging app for now. | Restart the phone, then contact the new carrier. | The transfer should have gone through already, so restart your phone and contact the new carrier if calls still fail.
    - I'm closing my old account. What do I say? | Don't close it yet, because canceling before the transfer completes could make you lose your number altogether. | Ask for a final bill and written confirmation. | Your number should have moved across by now. Make a test call, then ask the old carrier for a final bill.
- thing: repair wait
  days: [5, 40]
  says: "My sewing machine is in for servicing and will be ready {when}."
  tip: A good time to cut out patterns.
  asks:
    - How should I hem these curtains? | With the machine away, pin and press a double fold, then sew it by hand with a simple slip stitch. | Collect the machine and use a straight stitch. | Your machine should be ready by now, so pick it up, press a double fold, and run a straight stitch along it.
    - The shop hasn't called. Should I chase them? | There's no need yet, since they're still within the time they gave you, but keep your ticket somewhere handy. | Yes, ring them with your ticket number. | The date they gave you has come and gone, so ring with your ticket number and ask what's holding it up.
- thing: quiet time
  days: [0.2, 0.4]
  says: "My roommate just got in from a night shift and needs to sleep {span}."
  tip: Keep the noise down till then.
  asks:
    - I'm about to vacuum. Which room first? | Save the vacuuming for when she's up, and do the quiet jobs now, like dusting and folding laundry. | Start with the farthest room and work back. | Your roommate should have had her sleep by now, so start in the farthest room and work toward the door.
    - How should I practice guitar? | Play unplugged or through headphones, and work on chord changes with the strings muted so you don't wake her. | Plug in and play along with a metronome. | Quiet time is over, so check she's up, plug in, and run through your pieces with a metronome.
- thing: colonization period
  days: [10, 35]
  says: "My mushroom kit has to sit sealed in a dark cupboard {span}."
  tip: White fuzz is a good sign.
  asks:
    - I'm cutting the bag open. How big a hole? | Keep it sealed for now, because mold can easily take over before the mycelium has spread through the block. | Cut a small cross and mist it daily. | The block should be fully colonized, so cut a small cross in the front and mist it morning and evening.
    - Should it go on the windowsill? | Leave it in the cupboard, where the steady warmth and darkness help it spread before it tries to fruit. | Yes, somewhere bright but out of direct sun. | Its time in the dark is finished. Move it somewhere bright but out of direct sun, and keep it humid.
- thing: composting time
  days: [60, 200]
  says: "I've closed up the full compost bin. It should be usable {when}."
  tip: Leave it to rot and start a second pile.
  asks:
    - What should I feed my roses? | Buy a bag of rose feed or rotted manure for now, as your own compost is still too raw to use. | Spread your compost around them. | Your compost should have matured by now, so spread a thick layer around the roses, keeping it off the stems.
    - I'm emptying the bin today. Do I sieve it? | Close it back up, since half-rotted scraps would attract pests and take nitrogen from the soil as they break down. | Yes, and put the lumps in the next pile. | It has had long enough to rot down. Sieve it for pots, and toss any lumps onto the next pile.
- thing: ripening time
  days: [2, 8]
  says: "These avocados are like rocks. The grocer said they'll be ripe {when}."
  tip: Leave them on the counter, uncut.
  asks:
    - I'm making guacamole. What goes in it? | Your avocados will still be too hard to mash, so make a tomato salsa today and save the guacamole for later. | Mash them with lime, onion, cilantro and salt. | The avocados should have softened by now, so cut away any brown bits and mash with lime, onion, cilantro and salt.
    - Should they go in the fridge? | Not yet, because the cold stalls ripening, but a paper bag with a banana in it will speed things up. | Yes, chill any that you aren't eating today. | They've had time to ripen; refrigerate any you won't eat today, and discard those that have gone mushy.
- thing: lambing season
  days: [21, 70]
  says: "The farmer has asked us to keep dogs out of the top field {span} while the ewes are lambing."
  tip: The lane makes a decent detour.
  asks:
    - Where should I walk the dog today? | Stick to the lane or the woods, since even a friendly dog can frighten ewes that are about to give birth. | Take the top field, with the dog on a lead. | Lambing should be finished, so the top field is an option again. Keep the dog on a lead around any sheep.
    - I'm leading a dog walk across there. Any tips? | Plan another route, as a group of dogs could scatter the flock and separate newborn lambs from their mothers. | Use leads, stay on the path and shut the gates. | The period the farmer asked for has passed. Let him know you're coming, keep everyone on leads, and shut the gates.
- thing: safety course
  days: [5, 42]
  says: "I joined a makerspace, but I can't use the lathe alone until my course ends {when}."
  tip: Get all the supervised practice you can.
  asks:
    - I'm going in by myself to turn a bowl. Which wood? | Wait for a supervised session, because you aren't signed off yet and a loose bowl blank can really hurt you. | Try cherry or maple, and wear a face shield. | Your course has finished, so provided you were signed off, try a small cherry blank and wear a face shield.
    - Can I book an evening slot? | Only one with an instructor present for now, so look for the supervised sessions on the booking calendar. | Yes, once your sign-off shows on your account. | The training should be behind you now. Check that your sign-off shows on your account and book whichever evening suits.
- thing: inventory count
  days: [0.15, 3]
  says: "We're counting stock, and nothing can leave the storeroom {span}."
  tip: Put a sign on the door.
  asks:
    - The front shelves are empty. How should I refill them? | Spread out what's already on the shop floor for now, since moving boxes would throw off the count. | Bring out the oldest stock first and log it. | The count should be wrapped up, so bring out the oldest stock first and log whatever you move.
    - A customer wants a lamp from the back. What do I say? | Take her details and offer to deliver it or hold it for her as soon as the count is finished. | Say yes and go and fetch it. | Stocktaking is over and the storeroom is open again. Tell her yes, fetch the lamp, and ring it up normally.
- thing: creditor claim period
  days: [60, 180]
  says: "I'm the executor of my aunt's estate. The lawyer says not to pay out to anyone {span}, in case debts turn up."
  tip: Keep the money in a separate account.
  asks:
    - I'm sending my cousins their shares. Check or transfer? | Hold the money for now, because you could be personally liable if a creditor appears after it has been shared out. | Use transfers, once any debts are settled. | The period for creditors has closed, so once debts and taxes are settled, send transfers and get signed receipts.
    - My cousin keeps asking about the money. What do I tell him? | Explain that the law requires a wait for creditors, and give him the date so he knows you aren't stalling. | Tell him you're preparing the final accounts. | The legal wait has elapsed. Tell him you're finalizing the accounts with the lawyer and that payment is the next step.
- thing: algae warning
  days: [5, 45]
  says: "Signs went up at the reservoir about toxic algae. Everyone has to keep out of the water {span}."
  tip: That goes for dogs too.
  asks:
    - I'm taking my paddleboard there. What should I wear? | Go to a different lake, because even splashes from a toxic bloom can cause rashes and stomach trouble. | Check the signs are gone, and wear a life vest. | The algae warning should have expired, so check the signs are down, then wear quick-drying clothes and a life vest.
    - How can we cool off today? | Stay away from the reservoir and try a public pool, a splash pad or a shady picnic with cold drinks. | Try the reservoir if it's been declared safe. | That advisory was due to end already. If the latest notice is clear and there's no scum, the reservoir would be lovely.
- thing: blocking time
  days: [0.5, 3]
  says: "Finished knitting a shawl! It's damp and pinned out on the spare bed {span}."
  tip: Leave the pins in so it keeps its shape.
  asks:
    - What should I wear over my dress tonight? | Take a cardigan or a jacket, as the shawl is still damp and would lose its shape if you unpinned it. | Unpin the shawl and wear that. | Your shawl should be dry by now, so take out the pins and give it its first evening out.
    - A friend needs the spare bed. What do I do? | Offer her the sofa, or slide the shawl onto the floor with its mats, keeping all the pins in place. | Unpin the shawl and make up the bed. | The blocking is done. Fold the shawl away, count every pin back into the box, and make up the bed.
- thing: sea crossing
  days: [21, 70]
  says: "I ordered a handmade dining table from overseas. It's on a container ship that docks {when}."
  tip: Hang on to your old table until then.
  asks:
    - I'm giving away the old table today. How do I move it? | Keep it a while longer if you can, since the new one is still at sea and you'd have nowhere to eat. | If the new one has come, unscrew the legs first. | The ship should have docked by now, so confirm the new table's delivery, then unscrew the old one's legs to carry it.
    - The tracking hasn't changed. Is that bad? | No, tracking rarely updates in the middle of the ocean, so expect the next scan when the ship reaches port. | Ask the shipper whether it's held at customs. | The arrival date has gone by, so it's worth asking. Contact the shipper and check whether customs needs anything from you.
