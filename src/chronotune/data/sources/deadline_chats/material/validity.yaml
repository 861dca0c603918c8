# Model-written. Something that runs out. An ask has two parts: question | help once it is over.
- thing: spa voucher
  days: [14, 200]
  says: "I was given a spa voucher that's valid {span}."
  tip: Lucky you! Weekdays are quietest.
  asks:
    - Massage or facial? | Call the spa and ask if they will extend it before you book.
    - Can I give it to my mom? | She couldn't use it, so ask for a replacement or choose another gift.
- thing: museum pass
  days: [1, 10]
  says: "I bought a city museum pass, good {span}."
  tip: Start with the most expensive museums.
  asks:
    - Which museum should I see today? | You'll need a new ticket, so look for a museum with free entry.
    - Do I need to bring cash? | Yes, bring enough to pay for entry, or buy another pass.
- thing: fishing license
  days: [1, 180]
  says: "Picked up a temporary fishing license. It covers me {span}."
  tip: Carry it whenever you're on the water.
  asks:
    - I'm heading to the lake. What bait for trout? | Buy a new license before you cast, or you risk a fine.
    - What if a warden stops me? | You could be fined, so renew it online before you go.
- thing: reset link
  days: [0.08, 3]
  says: "I got a password reset link that works {span}."
  tip: Choose a long, unique passphrase.
  asks:
    - I've picked a password. What next? | Request a fresh link from the login page and use it straight away.
    - Can I open it on my tablet? | It won't work on any device, so ask for a new one.
- thing: fence permit
  days: [30, 200]
  says: "The council's permit for my fence is good {span}."
  tip: Confirm the property line first.
  asks:
    - I'm starting to dig. How deep do the posts go? | Stop and renew the permit with the council before you dig.
    - Should I hire a crew? | Apply for a new permit first, then line up the crew.
- thing: bike rental
  days: [0.1, 7]
  says: "I've rented a bike and it's mine {span}."
  tip: Check the brakes and take the lock.
  asks:
    - Where should I ride next? | Return the bike now, or call the shop to extend and avoid extra fees.
    - Will there be any extra charge? | Very likely, so phone the shop and explain the delay.
- thing: seat reservation
  days: [0.1, 5]
  says: "The box office is holding two opera seats for me {span}."
  tip: Check the view on the seating plan.
  asks:
    - My friend said yes. How do I pay? | Ring the box office and ask which seats are available now.
    - Can I tell her we're in row C? | Not yet, because the seats may have been sold to someone else.
- thing: mattress discount
  days: [1, 25]
  says: "A mattress I like is 40% off {span}."
  tip: Lie on it in the store if you can.
  asks:
    - What should I expect to pay? | Expect the full price, unless the store agrees to match the old deal.
    - I'm ready to buy. Any tips? | Check the current price, and consider waiting for the next promotion.
- thing: download link
  days: [0.2, 30]
  says: "The photographer sent a download link that stays live {span}."
  tip: Keep two copies of the files.
  asks:
    - How do I save the pictures? | Ask the photographer to send you a new link.
    - Can I forward it to my dad? | Send him your own copies, or get a fresh link for him.
- thing: file recovery option
  days: [7, 90]
  says: "I deleted a folder, but the drive lets me recover it {span}."
  tip: Good, so nothing is lost yet.
  asks:
    - I need one of those files after all. | Look for a backup or an emailed copy, and contact support quickly.
    - Is my old resume safe in there? | It has probably been erased, so search your other devices for a copy.
- thing: data plan
  days: [3, 60]
  says: "My prepaid data plan runs {span}."
  tip: Use wifi when you can.
  asks:
    - Why is my internet not working? | That's the likely cause, so top up or buy a new plan.
    - Can I use maps on my drive? | Top up before you set off, or download the maps over wifi.
- thing: telescope loan
  days: [2, 60]
  says: "My club has lent me a telescope {span}."
  tip: Let your eyes adjust to the dark.
  asks:
    - What should I look at tonight? | If you have it at home, take it back or ask to borrow it longer.
    - Can I take it to my cabin? | Get in touch with the club first, as someone may be waiting for it.
- thing: lottery claim period
  days: [30, 200]
  says: "I won $500 in the lottery! I can claim it {span}."
  tip: Sign the back of the ticket.
  asks:
    - Where do I cash the ticket? | Contact the lottery office, but be prepared for them to refuse it.
    - What should I spend it on? | If you never claimed it, the prize is probably lost, so don't spend it.
- thing: promo code
  days: [0.15, 14]
  says: "I have a promo code for half-price pizza. It works {span}."
  tip: See if there's a minimum order.
  asks:
    - How many pizzas for six people? | Three large ones will do, but look for a new code before you order.
    - Where do I type it in? | It will be rejected, so check their app for current deals.
- thing: cloud credit
  days: [20, 200]
  says: "Our startup got free cloud credit that we can use {span}."
  tip: Set a billing alert anyway.
  asks:
    - Should we rent a big server for an experiment? | You'd pay the full rate, so check your bill and start small.
    - Is it fine to leave things running? | Shut down what you don't need, because you are being billed for it.
- thing: locker rental
  days: [0.15, 4]
  says: "My bags are in a station locker, paid up {span}."
  tip: Take a photo of the locker number.
  asks:
    - Can I go and see a movie first? | Go to the station first, since staff may have removed your bags.
    - How do I get my bags out? | Ask at the station desk, and expect to pay for the extra time.
- thing: ski pass
  days: [2, 120]
  says: "Got a ski pass that's valid {span}."
  tip: Mornings have the best snow.
  asks:
    - Which lift should I start on? | Start at the ticket office, because you'll need a new pass.
    - Is it worth going up for just an hour? | You would have to pay again, so wait until you have a full day.
- thing: eyeglass prescription
  days: [45, 200]
  says: "My eyeglass prescription is only good {span}."
  tip: Online shops are often cheaper.
  asks:
    - I found frames I love. How do I order? | Book a new eye test first, then order with the updated numbers.
    - Can I get sunglasses made too? | You can, but you'll need to see the optician again first.
- thing: rail pass
  days: [3, 90]
  says: "I activated my rail pass this morning. It's good {span}."
  tip: Reserve seats on the fast trains.
  asks:
    - Can I hop on a train to Vienna? | You will need to buy a regular ticket or a new pass.
    - Is a night train included? | You'd pay the full fare now, so compare it with the bus.
- thing: mortgage rate lock
  days: [20, 120]
  says: "The bank locked our mortgage rate at 5.1% {span}."
  tip: Avoid taking on new debt.
  asks:
    - Rates went up. Should we worry? | Ask the lender what an extension would cost, or get a fresh quote.
    - Can we budget on that payment? | Get an updated rate first, because the payment may be different.
- thing: guest wifi code
  days: [0.1, 7]
  says: "Reception gave me a wifi code that works {span}."
  tip: Take a photo of it.
  asks:
    - Can I use it on my tablet too? | Ask reception for a new code and use it on both devices.
    - I want to start a big download. | Get a fresh code from the desk first, or you won't connect.
- thing: gift card
  days: [20, 200]
  says: "My aunt sent a $50 bookshop gift card. The back says it expires {when}."
  tip: Keep it in your wallet.
  asks:
    - Should I get a cookbook with it? | Ask the shop if they can reissue it, or you'll be paying yourself.
    - Can I pass it on to my brother? | Check the balance with the shop first, so he isn't turned away.
- thing: opened pesto
  days: [3, 14]
  says: "I opened a jar of pesto. The label says to use it {within}."
  tip: Keep it in the fridge.
  asks:
    - Can I put it on pasta tonight? | Throw that jar out and open a new one to be safe.
    - Is it okay in my kid's sandwich? | Don't risk it. Use butter or cream cheese instead.
- thing: job offer
  days: [2, 21]
  says: "I got an offer from a design studio! It stands {span}."
  tip: Read the whole contract.
  asks:
    - Can I negotiate the salary? | Contact them right away to ask if the role is available.
    - I've decided to accept. What do I write? | Apologize for the delay and ask whether they would renew the offer.
- thing: access badge
  days: [1, 60]
  says: "I'm a contractor, and my building badge is active {span}."
  tip: Wear it where it can be seen.
  asks:
    - Can I go in early tomorrow? | Ask security to reactivate it, or the door won't open.
    - Will it open the server room? | It won't open anything until your manager has it renewed.
- thing: exhibition
  days: [7, 150]
  says: "There's a Hokusai exhibition in town. It runs {span}."
  tip: Mornings are quietest.
  asks:
    - Should I take my mother? | See what the museum is showing now, or get her the catalogue.
    - Is the audio guide any good? | Check if the guide is online, or if the show has moved elsewhere.
- thing: movie rental
  days: [1, 30]
  says: "I rented a film online and can watch it {span}."
  tip: Download it if your internet is slow.
  asks:
    - Shall I put it on tonight? | You'll have to rent it again or pick something else.
    - Can I watch it on the TV? | It won't be in your library, so pay for another rental first.
- thing: travel insurance
  days: [5, 120]
  says: "I'm backpacking, and my travel insurance covers me {span}."
  tip: Save the emergency number.
  asks:
    - I'm going rafting. Am I covered? | Buy a new policy before you get in the raft.
    - My camera got stolen. What do I do? | Report it to the police, but a theft after the end date isn't covered.
- thing: price match
  days: [5, 60]
  says: "The store will refund the difference on my $600 sofa if the price drops {within}."
  tip: Check their site now and then.
  asks:
    - It's $80 cheaper now! What do I do? | You can ask for a goodwill credit, but they may say no.
    - Should I keep checking the price? | You can stop checking and just enjoy the sofa.
- thing: temporary plates
  days: [10, 90]
  says: "Bought a used van. The paper plates are legal {span}."
  tip: Send off the registration soon.
  asks:
    - Can I drive it to the coast? | Get permanent plates or an extension first, or you could be fined.
    - Is it okay to park on the street? | Keep it off the road until it is properly registered.
- thing: pop-up bakery
  days: [1, 30]
  says: "A pop-up bakery opened on my corner. They're there {span}."
  tip: Go early, before they sell out.
  asks:
    - What should I order? | Look them up online to see where they are baking next.
    - Could they make a cake for me? | Message them, or try a permanent bakery nearby.
- thing: free storage
  days: [14, 120]
  says: "The depot is keeping my furniture for free {span}."
  tip: Make a list of what's in there.
  asks:
    - Is there any rush to collect it? | Call the depot, because you are probably being charged by now.
    - Can I add a few boxes? | Ask about the monthly rate before you bring more.
- thing: referral letter
  days: [25, 180]
  says: "My doctor wrote me a physio referral."
  tip: "Those don't last forever. Yours can be used {span}."
  asks:
    - How do I book a session? | Ask your doctor for a new referral before you call the clinic.
    - Can I choose any clinic? | Yes, but you will need an up-to-date letter first.
- thing: double points promotion
  days: [0.2, 20]
  says: "My supermarket is giving double points {span}."
  tip: Scan your card every time.
  asks:
    - Should I do a big shop? | Just buy what you need, since you'll earn the normal rate.
    - Does fuel count? | Fuel earns the usual points now, so go wherever is cheapest.
- thing: bus transfer
  days: [0.08, 0.25]
  says: "The driver handed me a transfer slip and said I can ride on it {span}."
  tip: Keep it somewhere easy to reach.
  asks:
    - Done with my errands. What's the cheapest way home? | Pay a new bus fare, or walk if it's close.
    - Does it work on the tram? | Buy a fresh ticket at the stop before you board.
- thing: festival wristband
  days: [1, 6]
  says: "Just collected my jazz festival wristband! It gets me into every venue {span}."
  tip: Don't take it off, or it won't count.
  asks:
    - Where can I hear some live music tonight? | Check the local club listings and expect a cover charge.
    - It's itchy. I'm cutting it off. | Snip away, and keep it as a souvenir.
- thing: carton of milk
  days: [3, 14]
  says: "Bought far too much milk. According to the carton it goes off {when}."
  tip: Store it at the back of the fridge.
  asks:
    - How do I make rice pudding? | Buy fresh milk first, then simmer the rice in it with sugar.
    - Shall I give the rest to my neighbor? | Pour it away rather than passing it on.
- thing: bottle of sunscreen
  days: [30, 200]
  says: "Found some sunscreen in the cupboard, and the stamp says it expires {when}."
  tip: Keep it out of hot cars.
  asks:
    - What should I pack for the beach? | Pack a hat, towels, water and a new bottle.
    - How much do I put on my face? | Replace it first, then use two fingers' worth.
- thing: pair of contact lenses
  days: [7, 30]
  says: "I opened a new pair of contacts today. I can wear this pair {span}."
  tip: Use fresh solution every night.
  asks:
    - They feel a bit dry. What helps? | Throw them away and open a fresh pair.
    - Glasses or contacts for tennis? | Contacts are better, but put in a new pair.
- thing: water filter
  days: [21, 180]
  says: "Put a new cartridge in the water filter. It's supposed to last {span}."
  tip: Discard the first jugful.
  asks:
    - My tea tastes odd. Any idea why? | Change the cartridge and see if that fixes it.
    - Anything I need from the hardware store for it? | Yes, pick up a replacement cartridge.
- thing: dumpster rental
  days: [2, 21]
  says: "We're clearing out the attic, so there's a dumpster in the driveway {span}."
  tip: Put flat things in first.
  asks:
    - How do I get rid of an old wardrobe? | Book a bulky pickup or drive it to the dump.
    - I told my neighbor he can toss his junk in too. | Let him know he'll need to make other plans.
- thing: meeting room booking
  days: [0.1, 0.4]
  says: "I grabbed the big conference room, and it's booked under my name {span}."
  tip: Make use of the whiteboard.
  asks:
    - Someone's knocking and says the room is theirs. | Apologize, gather your things and let them have it.
    - Where should I take a private call? | Find a phone booth or book another room.
- thing: mail forwarding service
  days: [30, 200]
  says: "The post office will redirect letters from my old address {span}."
  tip: Update each sender as their mail arrives.
  asks:
    - My new bank card is going to the old place. Problem? | Ask the bank to cancel it and send another.
    - Do I need to tell my great-aunt where I live? | Yes, write soon, or her letters will go astray.
- thing: classified ad
  days: [7, 60]
  says: "I listed my canoe for sale. The ad stays up {span}."
  tip: Good photos make all the difference.
  asks:
    - Why is nobody messaging me? | Post it again so that buyers can see it.
    - How do I lower the price? | Create a new listing at the lower price.
- thing: coworking pass
  days: [1, 60]
  says: "A client gave me a coworking pass, so {span} I have a real desk."
  tip: Get there early for a window seat.
  asks:
    - The neighbors are drilling. Where can I work? | Try a quiet cafe, or pay for a day desk.
    - Can I use their printer? | Ask about visitor prices, or use a copy shop.
- thing: cherry season
  days: [10, 45]
  says: "The orchard down the road has pick-your-own cherries {span}."
  tip: Leave the stalks on and they keep longer.
  asks:
    - What's a fun outing with a five-year-old? | Try a petting farm or a picnic instead.
    - How many do I need for jam? | Buy about four pounds of frozen ones.
- thing: outdoor skating season
  days: [14, 90]
  says: "They've put an ice rink in the town square. It gets dismantled {when}."
  tip: Thick socks help with rental skates.
  asks:
    - I'm taking my niece skating. What should she wear? | Find an indoor rink, and bring gloves and layers.
    - When is it least crowded? | Look up quiet sessions at an indoor arena.
- thing: busking permit
  days: [7, 180]
  says: "Good news, the city says I can play accordion in the market {span}."
  tip: Keep the permit in your case.
  asks:
    - Where's the best spot to set up? | Renew the permit before you choose a pitch.
    - An official is asking me to stop. What do I say? | Pack up politely and ask how to reapply.
- thing: deposit check
  days: [60, 180]
  says: "My old landlord finally mailed my deposit. The check is void unless I cash it {within}."
  tip: Don't let it get buried in a drawer.
  asks:
    - Can I pay it in with my phone? | Ask the landlord to write you a new one.
    - Just found it in my coat! What now? | Contact the landlord and have it reissued.
- thing: student card
  days: [30, 200]
  says: "I've finished my degree, but my student card doesn't expire right away. It's valid {span}."
  tip: Make the most of the discounts.
  asks:
    - How can I get cheap theater tickets? | Try matinees, previews or standing tickets.
    - Will it get me into the campus darkroom? | Ask whether they offer access for alumni.
- thing: batch of wallpaper paste
  days: [0.3, 7]
  says: "I mixed a whole bucket of wallpaper paste. The packet says it stays usable {span}."
  tip: Keep a lid on it.
  asks:
    - Starting on the second wall. Any tips? | Mix fresh paste, then mark a plumb line.
    - A seam is lifting. How do I fix it? | Use seam adhesive or a little new paste.
- thing: bottle of formula
  days: [0.15, 1]
  says: "I made up a bottle of formula and put it in the fridge. The nurse said to use it {within}."
  tip: Keep it at the back, where it's coldest.
  asks:
    - She's hungry. How do I warm it? | Pour it away and make a fresh one.
    - What should I tell the babysitter? | Show her how to mix a new bottle.
- thing: hand warmer
  days: [0.2, 0.6]
  says: "Just shook one of those disposable hand warmers to life. It should give off heat {span}."
  tip: Keep it inside a glove or pocket.
  asks:
    - It feels cool. Is it faulty? | It isn't faulty, so just open another.
    - My son's fingers are freezing. What can I do? | Get him indoors or open a new warmer.
- thing: cooler ice
  days: [0.3, 4]
  says: "The cooler's packed for our road trip, and the ice ought to hold {span}."
  tip: Open the lid as little as possible.
  asks:
    - Is the potato salad okay to eat? | Throw it out unless you've added more ice.
    - We're stopping for gas. Need anything? | Buy ice, and discard any food that got warm.
- thing: power of attorney
  days: [20, 200]
  says: "While Dad's abroad I can sign things for him. The power of attorney ends {when}."
  tip: Keep a record of everything you sign.
  asks:
    - I'm selling his car for him. What do I bring? | Have him sign, or get a new authorization.
    - Can I talk to his bank? | He'll have to contact them himself or renew it.
- thing: music license
  days: [30, 200]
  says: "We licensed a song for our shop's radio ad. We're allowed to use it {span}."
  tip: File the agreement somewhere safe.
  asks:
    - The station has a cheap slot. Shall we run the ad again? | Renew the song or replace it first.
    - The composer's agent emailed a complaint. What do I reply? | Pull the ad and ask about renewing.
- thing: scaffolding rental
  days: [7, 70]
  says: "The roofers left their scaffolding up and said we can use it {span}."
  tip: A good chance to do any high jobs.
  asks:
    - What's the best way to clean the gutters? | Use a telescopic tool or hire someone.
    - I've promised the antenna guy he won't need ladders. | Tell him to bring his own ladders.
- thing: allergy pen
  days: [30, 200]
  says: "Checked my adrenaline pen for bee stings, and it's in date {span}."
  tip: Store it at room temperature.
  asks:
    - I'm going hiking. What should I carry? | Get a replacement pen before you go.
    - I'm at the pharmacy. Do I need anything? | Yes, ask for a new pen while you're there.
- thing: hummingbird nectar
  days: [2, 7]
  says: "Filled the hummingbird feeder this morning. I read the syrup stays fresh {span}."
  tip: Hang it in the shade.
  asks:
    - The birds aren't visiting. What can I do? | Wash the feeder and refill it.
    - Should I just top it up? | Empty and clean it rather than topping up.
- thing: courtesy car loan
  days: [2, 21]
  says: "The body shop gave me a courtesy car. I've got it {span}."
  tip: Photograph any scratches now.
  asks:
    - How should I get to my sister's place upstate? | Use your own car if it's ready, or go by train.
    - Can my partner drive it? | Neither of you should until the shop extends it.
- thing: in-game event
  days: [2, 30]
  says: "My farming game has a harvest event on {span}, with a special golden tractor to win."
  tip: The daily quests add up fast.
  asks:
    - What's the quickest way to earn tokens? | See whether a new event has started.
    - My friend just started. Can she get the tractor? | She'll have to hope for a rerun.
- thing: story post
  days: [0.25, 1]
  says: "I posted a clip of my pottery to my story, where it's visible {span}."
  tip: Add a caption for people watching on mute.
  asks:
    - How can my uncle see it? | Send him the clip directly.
    - There's a typo! Should I delete it? | There's no need, so just fix it if you repost.
- thing: low tide
  days: [0.08, 0.2]
  says: "The tide's out, and the lifeguard says the rock pools are reachable {span}."
  tip: Wear shoes with a good grip.
  asks:
    - We're walking out there now. What should we look for? | Stay on the beach and check the tide table.
    - I left my bucket on the rocks. Shall I fetch it? | Leave it, as it isn't worth the risk.
- thing: happy hour
  days: [0.08, 0.2]
  says: "Tapas are two for one at the place next door {span}."
  tip: Their small plates are good for sharing.
  asks:
    - Four of us are going over. How much should we order? | Order around eight plates at the normal price.
    - Where can I eat cheaply right now? | Try a noodle bar or a sandwich shop.
- thing: sublet
  days: [21, 180]
  says: "I'm subletting a painter's studio across town. It's mine {span}."
  tip: Get the arrangement in writing.
  asks:
    - I'm having big canvases delivered there. Any advice? | Change the delivery address unless you've extended.
    - The owner wants her keys back. Can she do that? | Yes, clear out your things and hand them over.
- thing: internship
  days: [21, 120]
  says: "We have a brilliant intern, Priya, with us {span}."
  tip: Give her something real to own.
  asks:
    - Who should tidy up our customer spreadsheet? | Give it to a regular team member.
    - How should I thank her? | Email her a note and offer a reference.
- thing: overtime bonus
  days: [3, 45]
  says: "The warehouse is swamped, so {span} they're paying double for extra shifts."
  tip: Keep your own log of the hours.
  asks:
    - Should I take an extra shift tomorrow? | Only if it's worth it at the usual rate.
    - I'm hiring a sitter so I can work late. Worth it? | Redo the sums with your normal pay.
- thing: background check
  days: [45, 200]
  says: "I volunteer with a youth club. My background check lapses {when}."
  tip: Renewals can be slow, so apply early.
  asks:
    - They need a helper for the zoo trip. Should I offer? | Only if you've had the check renewed.
    - Another club wants a copy. Can I send it? | Ask them to start a new one for you.
- thing: tulip display
  days: [7, 35]
  says: "The gardener at the park told me the tulips will be in bloom {span}."
  tip: They look best in early light.
  asks:
    - Where should I take family photos? | Try the park's trees or a pretty street.
    - I'm going to paint them. Which colors do I pack? | Work from photos, or paint something else there.
- thing: scale calibration
  days: [30, 200]
  says: "The technician calibrated our deli scale, and the sticker is good {span}."
  tip: Don't move it around the counter.
  asks:
    - A customer says it weighs heavy. What do I tell him? | Reweigh on another scale and book the technician.
    - Can we start selling cheese by weight? | Have the scale recalibrated first.
- thing: lecture replay
  days: [3, 45]
  says: "I missed the geology lecture, but the recording is online {span}."
  tip: Take notes as if you were there.
  asks:
    - How do I catch up on plate tectonics? | Borrow notes and read the textbook chapter.
    - The video won't load. What's wrong? | Ask the lecturer to reopen it.
- thing: mooring permit
  days: [2, 60]
  says: "We've tied up at the visitor berth, and the harbormaster says we can stay {span}."
  tip: Leave slack in the lines for the tide.
  asks:
    - We're leaving the boat to go inland. Anything to do first? | Arrange an extension with the harbormaster first.
    - Another skipper says we're in his spot. | Radio the office and get ready to move.
- thing: film developer
  days: [7, 90]
  says: "Mixed up a liter of film developer. Once mixed, it has to be used {within}."
  tip: Squeeze the air out of the bottle.
  asks:
    - I'm developing my holiday rolls tonight. Any tips? | Mix a new batch before you risk those rolls.
    - My negatives came out thin. Why? | Replace the developer and run a test strip.
- thing: door code
  days: [1, 21]
  says: "I set up a temporary door code for the decorator. It stops working {when}."
  tip: That's safer than hiding a key.
  asks:
    - He's coming while I'm out. Do I need to do anything? | Yes, create a new code and text it to him.
    - Could he still get in? | No, but you can check the log to be sure.
- thing: security footage
  days: [3, 60]
  says: "Someone dented my car outside the bank today. The manager says they only keep camera footage {span}."
  tip: Ask them in writing to save it.
  asks:
    - My insurer wants evidence. What can I send? | Send photos and any witness details.
    - Is it worth going to the police? | Yes, but don't count on there being video.
- thing: bleach solution
  days: [0.3, 1]
  says: "I made up the diluted bleach spray for our daycare. It only stays effective {span}."
  tip: Label it and keep it out of reach.
  asks:
    - How do I sanitize the toy blocks? | Mix a fresh bottle, then wash and spray them.
    - Can the next shift use the same bottle? | No, have them make a new one.
- thing: guest chef menu
  days: [3, 45]
  says: "A Peruvian chef has taken over the kitchen at our local bistro {span}."
  tip: Book ahead, as word gets around.
  asks:
    - Where can I try ceviche? | Search for a Peruvian restaurant nearby.
    - Will there be anything for a vegetarian? | Check the bistro's regular menu.
