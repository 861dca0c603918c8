# Model-written. Something that runs out. An ask has four parts:
# question | reply in time | help once it is over | whole reply that says it is over and then helps.
- thing: spa voucher
  days: [14, 200]
  says: "I was given a spa voucher that's valid {span}."
  tip: Lucky you! Weekdays are quietest.
  asks:
    - Massage or facial? | Go for the massage, and mention the voucher when you book. | Call the spa and ask if they will extend it before you book. | Your spa voucher has expired by now, so ring and ask for an extension before you choose. If they agree, take the massage.
    - Can I give it to my mom? | Yes, most vouchers can be transferred, so just hand it over. | She couldn't use it, so ask for a replacement or choose another gift. | That voucher is no longer valid. Ask the spa to reissue it in her name, or pick her a different present.
- thing: museum pass
  days: [1, 10]
  says: "I bought a city museum pass, good {span}."
  tip: Start with the most expensive museums.
  asks:
    - Which museum should I see today? | See the art museum, and show your pass to skip the line. | You'll need a new ticket, so look for a museum with free entry. | The museum pass has run out, so you'd be paying at the door. Look for one with free entry today.
    - Do I need to bring cash? | No, the pass covers your entry, so only bring some for snacks. | Yes, bring enough to pay for entry, or buy another pass. | Your pass no longer covers admission; bring cash or a card for tickets, plus a little for lunch.
- thing: fishing license
  days: [1, 180]
  says: "Picked up a temporary fishing license. It covers me {span}."
  tip: Carry it whenever you're on the water.
  asks:
    - I'm heading to the lake. What bait for trout? | Worms or small spinners work well in the early morning. | Buy a new license before you cast, or you risk a fine. | Your temporary license has lapsed, so buy a new one before you cast. After that, worms are hard to beat for trout.
    - What if a warden stops me? | Show your license and your catch, and you'll be fine. | You could be fined, so renew it online before you go. | You aren't licensed anymore, and a warden could fine you. Renewing online before you leave will spare you that.
- thing: reset link
  days: [0.08, 3]
  says: "I got a password reset link that works {span}."
  tip: Choose a long, unique passphrase.
  asks:
    - I've picked a password. What next? | Open the link, type the new password twice, and save it. | Request a fresh link from the login page and use it straight away. | That reset link has timed out. Request another from the login page and enter your new password as soon as it arrives.
    - Can I open it on my tablet? | Yes, the link works on any device with your email. | It won't work on any device, so ask for a new one. | The link is dead by now, whichever device you use, so ask for a fresh one straight from the tablet.
- thing: fence permit
  days: [30, 200]
  says: "The council's permit for my fence is good {span}."
  tip: Confirm the property line first.
  asks:
    - I'm starting to dig. How deep do the posts go? | Bury a third of each post, and set it in concrete. | Stop and renew the permit with the council before you dig. | Put the spade down for a moment, because the fence permit has expired. Get the council to renew it before any posts go in.
    - Should I hire a crew? | Yes, get a couple of prices and show them the permit. | Apply for a new permit first, then line up the crew. | Your permit ran out in the meantime, so reapply first and book a crew once the new one is approved.
- thing: bike rental
  days: [0.1, 7]
  says: "I've rented a bike and it's mine {span}."
  tip: Check the brakes and take the lock.
  asks:
    - Where should I ride next? | Follow the canal path, which is flat and has nice views. | Return the bike now, or call the shop to extend and avoid extra fees. | The rental period is over and the bike is due back. Ride to the shop, or phone them to extend it.
    - Will there be any extra charge? | No, nothing extra as long as you bring it back on time. | Very likely, so phone the shop and explain the delay. | You're past the return time, so expect a late fee if you still have the bike. A quick call may keep it small.
- thing: seat reservation
  days: [0.1, 5]
  says: "The box office is holding two opera seats for me {span}."
  tip: Check the view on the seating plan.
  asks:
    - My friend said yes. How do I pay? | Ring the box office with your booking number and pay by card. | Ring the box office and ask which seats are available now. | The hold on those opera seats has been released. Call the box office, see what's left, and pay on the spot.
    - Can I tell her we're in row C? | Yes, those seats are being kept for you, so go and pay. | Not yet, because the seats may have been sold to someone else. | Your reservation has lapsed, so row C may have gone to someone else. Confirm with the box office before you tell her.
- thing: mattress discount
  days: [1, 25]
  says: "A mattress I like is 40% off {span}."
  tip: Lie on it in the store if you can.
  asks:
    - What should I expect to pay? | You'll get the discounted price, plus any delivery fee. | Expect the full price, unless the store agrees to match the old deal. | The mattress sale has ended, so budget for the full price. It's still worth asking whether they'd honor the old one.
    - I'm ready to buy. Any tips? | Order it at the sale price and ask for free delivery. | Check the current price, and consider waiting for the next promotion. | That discount is gone now. Check today's price before you order, and if it stings, hold out for the next promotion.
- thing: download link
  days: [0.2, 30]
  says: "The photographer sent a download link that stays live {span}."
  tip: Keep two copies of the files.
  asks:
    - How do I save the pictures? | Click the link, download the whole folder, and unzip it. | Ask the photographer to send you a new link. | The photographer's link has gone offline by now, so write and ask for a new one, then download the whole folder.
    - Can I forward it to my dad? | Sure, send it over and tell him to download them soon. | Send him your own copies, or get a fresh link for him. | That link has stopped working; share your own copies with your dad, or have the photographer send him another.
- thing: file recovery option
  days: [7, 90]
  says: "I deleted a folder, but the drive lets me recover it {span}."
  tip: Good, so nothing is lost yet.
  asks:
    - I need one of those files after all. | Open the trash, select the file, and click restore. | Look for a backup or an emailed copy, and contact support quickly. | The recovery window has closed, so the trash won't have it. Try your backups and old email attachments, then contact support.
    - Is my old resume safe in there? | Yes, it's sitting in the trash and you can restore it. | It has probably been erased, so search your other devices for a copy. | I'm afraid the drive has purged that folder by now. Look for the resume in sent mail or on another device.
- thing: data plan
  days: [3, 60]
  says: "My prepaid data plan runs {span}."
  tip: Use wifi when you can.
  asks:
    - Why is my internet not working? | Restart your phone and check that mobile data is switched on. | That's the likely cause, so top up or buy a new plan. | Your prepaid plan has run out, which would explain it. Top up over wifi and the connection should come straight back.
    - Can I use maps on my drive? | Yes, maps use very little data, so go right ahead. | Top up before you set off, or download the maps over wifi. | That data plan has finished, so either renew it before you leave or save the route for offline use.
- thing: telescope loan
  days: [2, 60]
  says: "My club has lent me a telescope {span}."
  tip: Let your eyes adjust to the dark.
  asks:
    - What should I look at tonight? | Try Saturn first, and then the craters on the Moon. | If you have it at home, take it back or ask to borrow it longer. | The telescope was due back at the club already. If you still have it, ask to keep it longer before planning tonight's viewing.
    - Can I take it to my cabin? | Yes, pack it carefully and enjoy the darker sky. | Get in touch with the club first, as someone may be waiting for it. | Your loan has come to an end, so check with the club before packing it. Another member may be next in line.
- thing: lottery claim period
  days: [30, 200]
  says: "I won $500 in the lottery! I can claim it {span}."
  tip: Sign the back of the ticket.
  asks:
    - Where do I cash the ticket? | Take it to a lottery office along with your ID. | Contact the lottery office, but be prepared for them to refuse it. | The claim period has closed, unfortunately. Take the ticket to the lottery office anyway, but be ready to hear no.
    - What should I spend it on? | Claim the prize, treat yourself a little, and save the rest. | If you never claimed it, the prize is probably lost, so don't spend it. | The time to claim that prize has passed, so unless you collected it already, don't count on having the money.
- thing: promo code
  days: [0.15, 14]
  says: "I have a promo code for half-price pizza. It works {span}."
  tip: See if there's a minimum order.
  asks:
    - How many pizzas for six people? | Order three large ones, and enter the code at checkout. | Three large ones will do, but look for a new code before you order. | Your half-price code has expired, so look for a current deal first. Three large pizzas will feed six either way.
    - Where do I type it in? | Enter it in the discount box just before you pay. | It will be rejected, so check their app for current deals. | That code isn't active anymore and checkout will reject it. Their app may have a newer offer you can use.
- thing: cloud credit
  days: [20, 200]
  says: "Our startup got free cloud credit that we can use {span}."
  tip: Set a billing alert anyway.
  asks:
    - Should we rent a big server for an experiment? | Yes, the credit will cover it, so run the experiment. | You'd pay the full rate, so check your bill and start small. | The free credit has lapsed, so a big server would go on your own bill. Try the experiment on a small one first.
    - Is it fine to leave things running? | It's fine for now, since the credit pays for them. | Shut down what you don't need, because you are being billed for it. | Your cloud credit is finished, and anything running now costs real money. Switch off idle machines and look at the invoice.
- thing: locker rental
  days: [0.15, 4]
  says: "My bags are in a station locker, paid up {span}."
  tip: Take a photo of the locker number.
  asks:
    - Can I go and see a movie first? | Yes, your bags are safe there, so enjoy the film. | Go to the station first, since staff may have removed your bags. | The time you paid for on the locker is up, so fetch your bags first and catch a later showing.
    - How do I get my bags out? | Enter your code on the keypad and the door will open. | Ask at the station desk, and expect to pay for the extra time. | Your locker rental has run over. Staff may have moved the bags, so go to the station desk with ID and expect a surcharge.
- thing: ski pass
  days: [2, 120]
  says: "Got a ski pass that's valid {span}."
  tip: Mornings have the best snow.
  asks:
    - Which lift should I start on? | Warm up on the lower lift, then head to the top. | Start at the ticket office, because you'll need a new pass. | Your ski pass has expired, so the gates won't let you through. Stop at the ticket office, then warm up on the lower slopes.
    - Is it worth going up for just an hour? | Sure, it costs you nothing extra, so get a few runs in. | You would have to pay again, so wait until you have a full day. | That pass is no longer good; a lift ticket is a lot to pay for a short outing, so save it for longer.
- thing: eyeglass prescription
  days: [45, 200]
  says: "My eyeglass prescription is only good {span}."
  tip: Online shops are often cheaper.
  asks:
    - I found frames I love. How do I order? | Upload your prescription, choose your lenses, and place the order. | Book a new eye test first, then order with the updated numbers. | Your prescription is out of date now, so book an eye test and order the frames once you have the new numbers.
    - Can I get sunglasses made too? | Yes, the same prescription works for tinted lenses. | You can, but you'll need to see the optician again first. | The old prescription has expired. See the optician again, and then use the new one for both glasses and sunglasses.
- thing: rail pass
  days: [3, 90]
  says: "I activated my rail pass this morning. It's good {span}."
  tip: Reserve seats on the fast trains.
  asks:
    - Can I hop on a train to Vienna? | Yes, add the journey in the app and show the pass to the conductor. | You will need to buy a regular ticket or a new pass. | Your rail pass has run its course, so buy an ordinary ticket to Vienna before boarding or you could be fined.
    - Is a night train included? | The fare is covered, and you only pay extra for a bed. | You'd pay the full fare now, so compare it with the bus. | Nothing is included now that the pass has ended. Price up a sleeper ticket and compare it with the overnight bus.
- thing: mortgage rate lock
  days: [20, 120]
  says: "The bank locked our mortgage rate at 5.1% {span}."
  tip: Avoid taking on new debt.
  asks:
    - Rates went up. Should we worry? | No, your rate is protected, so just keep the paperwork moving. | Ask the lender what an extension would cost, or get a fresh quote. | Your rate lock has expired, so the rise could affect you unless you've closed. Ask the lender about an extension today.
    - Can we budget on that payment? | Yes, use the locked figure and add insurance and property tax. | Get an updated rate first, because the payment may be different. | The bank is no longer holding that rate. If the loan hasn't closed, get a fresh figure before building a budget around it.
- thing: guest wifi code
  days: [0.1, 7]
  says: "Reception gave me a wifi code that works {span}."
  tip: Take a photo of it.
  asks:
    - Can I use it on my tablet too? | Usually yes. Join the guest network and type in the same code. | Ask reception for a new code and use it on both devices. | That wifi code has expired, so pick up a new one at reception and ask for it to cover both devices.
    - I want to start a big download. | Go for it, and stay near the router for a steadier signal. | Get a fresh code from the desk first, or you won't connect. | Your guest access has timed out by now. Get another code from the desk before starting, or the download won't go anywhere.
- thing: gift card
  days: [20, 200]
  says: "My aunt sent a $50 bookshop gift card. The back says it expires {when}."
  tip: Keep it in your wallet.
  asks:
    - Should I get a cookbook with it? | Nice choice. Browse a few in the shop and pay with the card. | Ask the shop if they can reissue it, or you'll be paying yourself. | The gift card is past its expiry date, so ask the bookshop whether they'll reissue it before you pick out a cookbook.
    - Can I pass it on to my brother? | Sure, gift cards work for whoever holds them. | Check the balance with the shop first, so he isn't turned away. | It wouldn't do him much good, since the card has expired. See if the shop will restore the balance first.
- thing: opened pesto
  days: [3, 14]
  says: "I opened a jar of pesto. The label says to use it {within}."
  tip: Keep it in the fridge.
  asks:
    - Can I put it on pasta tonight? | Yes, loosen it with a little pasta water and top with cheese. | Throw that jar out and open a new one to be safe. | That pesto has been open too long now. Throw it out and toss the pasta with olive oil, garlic and cheese.
    - Is it okay in my kid's sandwich? | Sure, spread it thinly with some tomato and mozzarella. | Don't risk it. Use butter or cream cheese instead. | The jar is past its safe time, so keep it out of the sandwich. Cream cheese and tomato would be a good swap.
- thing: job offer
  days: [2, 21]
  says: "I got an offer from a design studio! It stands {span}."
  tip: Read the whole contract.
  asks:
    - Can I negotiate the salary? | Yes, thank them warmly and name a figure backed by market rates. | Contact them right away to ask if the role is available. | The studio's offer has lapsed, so find out whether the job is still open before you bring up the salary.
    - I've decided to accept. What do I write? | Say you are delighted to accept, and confirm the pay and start date. | Apologize for the delay and ask whether they would renew the offer. | The date for accepting has gone by. Write today, apologize for the delay, and ask if they would still have you.
- thing: access badge
  days: [1, 60]
  says: "I'm a contractor, and my building badge is active {span}."
  tip: Wear it where it can be seen.
  asks:
    - Can I go in early tomorrow? | Yes, tap it at the side door and sign the log as usual. | Ask security to reactivate it, or the door won't open. | Your badge has been deactivated by now, so ask security to extend it or arrange for someone to let you in.
    - Will it open the server room? | It should if that was on your request, so try the reader. | It won't open anything until your manager has it renewed. | That badge has expired and won't open any door. Have your manager renew it and add the server room to the request.
- thing: exhibition
  days: [7, 150]
  says: "There's a Hokusai exhibition in town. It runs {span}."
  tip: Mornings are quietest.
  asks:
    - Should I take my mother? | She would love it. Book timed tickets and borrow a folding stool. | See what the museum is showing now, or get her the catalogue. | The Hokusai show has closed, sadly. Your mother might enjoy the catalogue, or whatever the museum has put on since.
    - Is the audio guide any good? | It's usually worth it, as it explains how the prints were made. | Check if the guide is online, or if the show has moved elsewhere. | That exhibition has finished its run, but museums often leave the audio guide online, so have a look on their website.
- thing: movie rental
  days: [1, 30]
  says: "I rented a film online and can watch it {span}."
  tip: Download it if your internet is slow.
  asks:
    - Shall I put it on tonight? | Yes, make some popcorn, dim the lights and press play. | You'll have to rent it again or pick something else. | Your viewing window has ended, so you'd need to rent the film again if you want it for tonight.
    - Can I watch it on the TV? | Sign in to the same account on the TV and open your library. | It won't be in your library, so pay for another rental first. | The rental has dropped out of your library by now. Pay for it once more through the TV app and it will play there.
- thing: travel insurance
  days: [5, 120]
  says: "I'm backpacking, and my travel insurance covers me {span}."
  tip: Save the emergency number.
  asks:
    - I'm going rafting. Am I covered? | Check that water sports are listed, and carry your policy number. | Buy a new policy before you get in the raft. | Your travel insurance has ended, so you aren't covered. Buy a new policy that lists rafting before you get on the water.
    - My camera got stolen. What do I do? | Get a police report and file a claim with the receipt. | Report it to the police, but a theft after the end date isn't covered. | Sorry about the camera. Your policy has expired, so report it to the police, but only claim if the theft happened while covered.
- thing: price match
  days: [5, 60]
  says: "The store will refund the difference on my $600 sofa if the price drops {within}."
  tip: Check their site now and then.
  asks:
    - It's $80 cheaper now! What do I do? | Take a screenshot and bring your receipt to customer service. | You can ask for a goodwill credit, but they may say no. | The price guarantee has run out, so the store doesn't owe you the difference. Ask nicely and you might get store credit.
    - Should I keep checking the price? | Yes, set a price alert so you don't miss a sale. | You can stop checking and just enjoy the sofa. | The refund period is behind you, so a lower price wouldn't earn you anything. Stop checking and enjoy the sofa.
- thing: temporary plates
  days: [10, 90]
  says: "Bought a used van. The paper plates are legal {span}."
  tip: Send off the registration soon.
  asks:
    - Can I drive it to the coast? | Yes, just keep the bill of sale and insurance card in the glovebox. | Get permanent plates or an extension first, or you could be fined. | Those paper plates aren't legal anymore. Fit the permanent ones or get an extension before you take the van anywhere.
    - Is it okay to park on the street? | That's fine as long as the paper plate is easy to see. | Keep it off the road until it is properly registered. | The temporary plates have expired, so the van could be ticketed or towed. Keep it on private ground until it's registered.
- thing: pop-up bakery
  days: [1, 30]
  says: "A pop-up bakery opened on my corner. They're there {span}."
  tip: Go early, before they sell out.
  asks:
    - What should I order? | Try whatever has just come out of the oven, and get a loaf to take home. | Look them up online to see where they are baking next. | The pop-up has packed up and left by now. Check their page to see where they're baking next.
    - Could they make a cake for me? | Stop by and ask at the counter, with the size you need. | Message them, or try a permanent bakery nearby. | They've moved on from your corner, so send them a message about the cake or try a regular bakery nearby.
- thing: free storage
  days: [14, 120]
  says: "The depot is keeping my furniture for free {span}."
  tip: Make a list of what's in there.
  asks:
    - Is there any rush to collect it? | No rush, but book a van ahead so you aren't caught out. | Call the depot, because you are probably being charged by now. | The free storage has come to an end, so fees are probably building up. Call the depot and arrange a pickup soon.
    - Can I add a few boxes? | Yes, if they fit in the unit it won't cost you anything. | Ask about the monthly rate before you bring more. | Your furniture is no longer stored for free; find out the rate before you add anything that needs more space.
- thing: referral letter
  days: [25, 180]
  says: "My doctor wrote me a physio referral."
  tip: "Those don't last forever. Yours can be used {span}."
  asks:
    - How do I book a session? | Call the clinic, mention the referral and bring it to the first visit. | Ask your doctor for a new referral before you call the clinic. | That referral has expired, so ask your doctor's office to reissue it, and then call the clinic for a slot.
    - Can I choose any clinic? | Usually yes, so pick one close to home that takes your insurance. | Yes, but you will need an up-to-date letter first. | Your letter is too old for a clinic to accept now. Get a new one, then choose somewhere close that takes your insurance.
- thing: double points promotion
  days: [0.2, 20]
  says: "My supermarket is giving double points {span}."
  tip: Scan your card every time.
  asks:
    - Should I do a big shop? | Yes, stock up on things that keep, like rice and detergent. | Just buy what you need, since you'll earn the normal rate. | The double points offer has finished, so there's no reason to stock up. Just buy what you need as usual.
    - Does fuel count? | It often does, so check the small print and fill up there. | Fuel earns the usual points now, so go wherever is cheapest. | That promotion is over, and everything earns the standard rate again. Fill up wherever the fuel is cheapest.
- thing: bus transfer
  days: [0.08, 0.25]
  says: "The driver handed me a transfer slip and said I can ride on it {span}."
  tip: Keep it somewhere easy to reach.
  asks:
    - Done with my errands. What's the cheapest way home? | Take the bus and show the driver your transfer slip, so the ride home won't cost you anything extra. | Pay a new bus fare, or walk if it's close. | Your transfer has run out, so the bus means a new fare. Walking is free if it isn't too far.
    - Does it work on the tram? | On most networks it does, so look for the tram symbol on the slip and keep it handy for inspectors. | Buy a fresh ticket at the stop before you board. | That slip is no good on anything now. Buy a ticket at the tram stop, because inspectors do check the time.
- thing: festival wristband
  days: [1, 6]
  says: "Just collected my jazz festival wristband! It gets me into every venue {span}."
  tip: Don't take it off, or it won't count.
  asks:
    - Where can I hear some live music tonight? | Head for one of the smaller festival venues, where your wristband gets you in and you can sit near the band. | Check the local club listings and expect a cover charge. | The festival wristband has stopped being valid, so browse the regular club listings and bring money for the door.
    - It's itchy. I'm cutting it off. | Try to keep it on, since staff won't accept a cut band. Dry the skin underneath and ask about a replacement. | Snip away, and keep it as a souvenir. | Snip away, since it doesn't get you in anywhere now. Wash your wrist and keep the band as a souvenir.
- thing: carton of milk
  days: [3, 14]
  says: "Bought far too much milk. According to the carton it goes off {when}."
  tip: Store it at the back of the fridge.
  asks:
    - How do I make rice pudding? | Simmer short-grain rice in plenty of that milk with sugar and vanilla, stirring often until it turns thick and creamy. | Buy fresh milk first, then simmer the rice in it with sugar. | That milk is past its date, so get a fresh carton, then simmer short-grain rice in it with sugar and vanilla.
    - Shall I give the rest to my neighbor? | That's a kind idea, so take it over cold and mention the date so she knows to use it first. | Pour it away rather than passing it on. | It has probably turned by now. Pour it down the sink and recycle the carton rather than handing it on.
- thing: bottle of sunscreen
  days: [30, 200]
  says: "Found some sunscreen in the cupboard, and the stamp says it expires {when}."
  tip: Keep it out of hot cars.
  asks:
    - What should I pack for the beach? | Take that sunscreen, a wide hat, towels and lots of water, and put more lotion on after every swim. | Pack a hat, towels, water and a new bottle. | The sunscreen you found has expired, so pick up a new bottle and pack it with a hat, towels and water.
    - How much do I put on my face? | Squeeze a line along two fingers and spread it evenly, remembering your ears, your hairline and the back of your neck. | Replace it first, then use two fingers' worth. | That bottle is out of date and may not protect you. Replace it, then use about two fingers' length each time.
- thing: pair of contact lenses
  days: [7, 30]
  says: "I opened a new pair of contacts today. I can wear this pair {span}."
  tip: Use fresh solution every night.
  asks:
    - They feel a bit dry. What helps? | Use rewetting drops made for lenses, blink more often at the screen, and switch to glasses in the evening. | Throw them away and open a fresh pair. | Those lenses are overdue for replacing, which may be why. Open a fresh pair, and see your optician if the dryness continues.
    - Glasses or contacts for tennis? | Wear the contacts, since they won't slip or fog up and you'll see the ball better at the edges. | Contacts are better, but put in a new pair. | Contacts are better for tennis, but that pair has reached the end of its life, so put in new ones.
- thing: water filter
  days: [21, 180]
  says: "Put a new cartridge in the water filter. It's supposed to last {span}."
  tip: Discard the first jugful.
  asks:
    - My tea tastes odd. Any idea why? | The filter should still be working, so try descaling the kettle and check that the tea isn't stored near spices. | Change the cartridge and see if that fixes it. | Your filter cartridge is spent by now, so swap it, rinse the jug, and see whether the next cup tastes better.
    - Anything I need from the hardware store for it? | Nothing urgent, as the cartridge has life left, though a spare is worth grabbing if they happen to be on sale. | Yes, pick up a replacement cartridge. | That cartridge has outlived its rating. Pick up a replacement, and photograph the model number first so you get the right one.
- thing: dumpster rental
  days: [2, 21]
  says: "We're clearing out the attic, so there's a dumpster in the driveway {span}."
  tip: Put flat things in first.
  asks:
    - How do I get rid of an old wardrobe? | Take off the doors, knock the panels apart and lay them flat in the dumpster so they use less room. | Book a bulky pickup or drive it to the dump. | The dumpster should have been hauled away by now, so book a bulky waste pickup or offer the wardrobe to a charity.
    - I told my neighbor he can toss his junk in too. | That's fine if there's room, but ask him to leave out batteries, tires and chemicals, and stay below the rim. | Let him know he'll need to make other plans. | Your rental has ended, so let him know before he carries anything over. You could split the cost of another one.
- thing: meeting room booking
  days: [0.1, 0.4]
  says: "I grabbed the big conference room, and it's booked under my name {span}."
  tip: Make use of the whiteboard.
  asks:
    - Someone's knocking and says the room is theirs. | Show them your booking on the calendar, and offer to help find another free room in case they've mixed it up. | Apologize, gather your things and let them have it. | Your slot has ended, so they're probably right. Photograph the whiteboard, gather your things, and look for another free room.
    - Where should I take a private call? | Stay in the conference room, close the door and use a headset so that your voice doesn't carry down the hall. | Find a phone booth or book another room. | The conference room isn't yours any longer; try a phone booth, or check the calendar and reserve it again.
- thing: mail forwarding service
  days: [30, 200]
  says: "The post office will redirect letters from my old address {span}."
  tip: Update each sender as their mail arrives.
  asks:
    - My new bank card is going to the old place. Problem? | Ordinary letters will be sent on, but banks sometimes block forwarding, so call them and update your address anyway. | Ask the bank to cancel it and send another. | Your forwarding has stopped, so the card won't reach you. Have the bank cancel it and send another to your current address.
    - Do I need to tell my great-aunt where I live? | Her letters will reach you for now, but a short note with the new address would be a nice thing to send. | Yes, write soon, or her letters will go astray. | The redirect has expired and her letters would go astray. Send her a card with your new address written clearly.
- thing: classified ad
  days: [7, 60]
  says: "I listed my canoe for sale. The ad stays up {span}."
  tip: Good photos make all the difference.
  asks:
    - Why is nobody messaging me? | Try a brighter first photo, put the length and make in the title, and compare your price with similar canoes nearby. | Post it again so that buyers can see it. | Your ad has been taken down by now, so nobody can see it. Relist the canoe with a bright new photo.
    - How do I lower the price? | Open your listings, tap edit and enter the new figure, and people who saved the ad will often get an alert. | Create a new listing at the lower price. | That listing has expired, so there's nothing live to edit. Repost it at the lower price and it will appear near the top.
- thing: coworking pass
  days: [1, 60]
  says: "A client gave me a coworking pass, so {span} I have a real desk."
  tip: Get there early for a window seat.
  asks:
    - The neighbors are drilling. Where can I work? | Use your coworking pass, and take headphones and a charger so you can settle in there for the whole day. | Try a quiet cafe, or pay for a day desk. | Your coworking pass has lapsed, so either pay for a day desk or find a quiet cafe with power outlets.
    - Can I use their printer? | Most passes include a few pages, so ask the front desk to add your laptop and show you where it is. | Ask about visitor prices, or use a copy shop. | You no longer have access there, as the pass has ended. A copy shop is probably the simplest option.
- thing: cherry season
  days: [10, 45]
  says: "The orchard down the road has pick-your-own cherries {span}."
  tip: Leave the stalks on and they keep longer.
  asks:
    - What's a fun outing with a five-year-old? | Go cherry picking at that orchard, with a small bucket and clothes you don't mind staining, and watch out for the pits. | Try a petting farm or a picnic instead. | Cherry picking has wrapped up at the orchard, so ask what else is ripe, or try a petting farm.
    - How many do I need for jam? | Pick about four pounds for a decent batch, and add lemon juice, because cherries don't set well on their own. | Buy about four pounds of frozen ones. | The orchard's cherries are finished for the season. Frozen ones make good jam, and about four pounds will fill several jars.
- thing: outdoor skating season
  days: [14, 90]
  says: "They've put an ice rink in the town square. It gets dismantled {when}."
  tip: Thick socks help with rental skates.
  asks:
    - I'm taking my niece skating. What should she wear? | Dress her in thin warm layers, waterproof pants and gloves, and bring her bike helmet if she's a beginner. | Find an indoor rink, and bring gloves and layers. | The rink in the square has been taken down by now, so find an indoor one. She'll want gloves and warm layers.
    - When is it least crowded? | Weekday mornings are usually calmest, and the first session has the smoothest ice, so book that one if you can. | Look up quiet sessions at an indoor arena. | That rink has closed for the season; the nearest indoor arena is your best bet, usually on weekday mornings.
- thing: busking permit
  days: [7, 180]
  says: "Good news, the city says I can play accordion in the market {span}."
  tip: Keep the permit in your case.
  asks:
    - Where's the best spot to set up? | Pick somewhere people already slow down, like near the coffee stall, with a wall behind you to carry the sound. | Renew the permit before you choose a pitch. | Your busking permit has expired, so renew it with the city first. Then try near the coffee stall, where people linger.
    - An official is asking me to stop. What do I say? | Stay polite, show your permit, and ask whether the trouble is the volume or the spot so you can adjust. | Pack up politely and ask how to reapply. | Your permission to play has run out, so apologize, pack up, and ask them how to apply again.
- thing: deposit check
  days: [60, 180]
  says: "My old landlord finally mailed my deposit. The check is void unless I cash it {within}."
  tip: Don't let it get buried in a drawer.
  asks:
    - Can I pay it in with my phone? | Yes, sign the back, photograph both sides in your banking app, and keep the paper until the money shows up. | Ask the landlord to write you a new one. | That check has gone stale, and the bank will likely refuse it. Ask your old landlord for a replacement or a transfer.
    - Just found it in my coat! What now? | No harm done, so smooth it out, sign the back and take it to the bank before it wanders off again. | Contact the landlord and have it reissued. | The check is void by now, but you're still owed the money, so write to the landlord and have it reissued.
- thing: student card
  days: [30, 200]
  says: "I've finished my degree, but my student card doesn't expire right away. It's valid {span}."
  tip: Make the most of the discounts.
  asks:
    - How can I get cheap theater tickets? | Ask the box office about student rush seats and bring your card, as they often sell leftovers cheaply before the show. | Try matinees, previews or standing tickets. | Your student card has expired, so look at previews, matinees and standing places, which are cheap for everyone.
    - Will it get me into the campus darkroom? | It should, though it's worth emailing the technician first to check that graduates are still on the door list. | Ask whether they offer access for alumni. | That card has stopped working by now. Ask the department whether alumni can pay a small fee to use the darkroom.
- thing: batch of wallpaper paste
  days: [0.3, 7]
  says: "I mixed a whole bucket of wallpaper paste. The packet says it stays usable {span}."
  tip: Keep a lid on it.
  asks:
    - Starting on the second wall. Any tips? | Give the paste a good stir, mark a plumb line, and smooth each strip from the middle out toward the edges. | Mix fresh paste, then mark a plumb line. | That bucket is past its working life, so mix a fresh batch, then hang the first strip against a plumb line.
    - A seam is lifting. How do I fix it? | Brush a little paste from your bucket under the edge, press it down with a roller and sponge off the excess. | Use seam adhesive or a little new paste. | Your old paste will have lost its grip by now. Dab seam adhesive under the edge and roll it flat.
- thing: bottle of formula
  days: [0.15, 1]
  says: "I made up a bottle of formula and put it in the fridge. The nurse said to use it {within}."
  tip: Keep it at the back, where it's coldest.
  asks:
    - She's hungry. How do I warm it? | Stand the bottle in a jug of warm water, swirl it, and test a drop on your wrist before feeding her. | Pour it away and make a fresh one. | That bottle has been kept too long to be safe. Pour it away, make a fresh one, and test it on your wrist.
    - What should I tell the babysitter? | Show her the bottle in the fridge, write down when it must be used by, and leave your number beside it. | Show her how to mix a new bottle. | The bottle you made is past its limit, so empty it and show the sitter how to prepare a new one.
- thing: hand warmer
  days: [0.2, 0.6]
  says: "Just shook one of those disposable hand warmers to life. It should give off heat {span}."
  tip: Keep it inside a glove or pocket.
  asks:
    - It feels cool. Is it faulty? | It probably just needs air, so take it out of your pocket, shake it well and give it a moment. | It isn't faulty, so just open another. | It's simply used up by now, so nothing is wrong. Drop it in the trash and open another one.
    - My son's fingers are freezing. What can I do? | Tuck your hand warmer into his mitten, over a thin glove, and get him swinging his arms to move the blood. | Get him indoors or open a new warmer. | Your warmer will have gone cold, so hold his hands inside your coat and get him somewhere heated.
- thing: cooler ice
  days: [0.3, 4]
  says: "The cooler's packed for our road trip, and the ice ought to hold {span}."
  tip: Open the lid as little as possible.
  asks:
    - Is the potato salad okay to eat? | It should be fine if it's been sitting on the ice, so serve what you need and put it straight back. | Throw it out unless you've added more ice. | The ice will have melted by now, so unless you topped it up, throw the potato salad away.
    - We're stopping for gas. Need anything? | The ice should be holding up, so just grab drinking water and snacks, and check the cooler is out of the sun. | Buy ice, and discard any food that got warm. | Your ice will be gone by now, so buy a couple of bags, drain the cooler, and toss any perishables that got warm.
- thing: power of attorney
  days: [20, 200]
  says: "While Dad's abroad I can sign things for him. The power of attorney ends {when}."
  tip: Keep a record of everything you sign.
  asks:
    - I'm selling his car for him. What do I bring? | Bring the title, your own ID and the original power of attorney, and sign in the form the document specifies. | Have him sign, or get a new authorization. | Your authority to sign for him has ended. Have your dad sign the title himself, or grant you a new power of attorney.
    - Can I talk to his bank? | Yes, take the document and your ID to a branch, and they'll register you before discussing his accounts. | He'll have to contact them himself or renew it. | That power of attorney has lapsed, so the bank can't deal with you. Ask your dad to call them or renew it.
- thing: music license
  days: [30, 200]
  says: "We licensed a song for our shop's radio ad. We're allowed to use it {span}."
  tip: File the agreement somewhere safe.
  asks:
    - The station has a cheap slot. Shall we run the ad again? | Go for it if your customers listen at that hour, and add an offer code so you can measure the response. | Renew the song or replace it first. | Your rights to the song have expired, so renew them or swap in another track before the ad airs again.
    - The composer's agent emailed a complaint. What do I reply? | Send a friendly note with a copy of the license, and ask which use they think falls outside its terms. | Pull the ad and ask about renewing. | The license term is over, so they may have a point. Pull the ad, apologize, and ask what renewal would cost.
- thing: scaffolding rental
  days: [7, 70]
  says: "The roofers left their scaffolding up and said we can use it {span}."
  tip: A good chance to do any high jobs.
  asks:
    - What's the best way to clean the gutters? | Work from the scaffolding with gloves and a bucket, scoop out the leaves, and then flush the downpipes with a hose. | Use a telescopic tool or hire someone. | The scaffolding was due to come down already, so use a telescopic gutter tool from the ground or hire someone.
    - I've promised the antenna guy he won't need ladders. | That should work, but check the roofers are happy for another trade to use it and that it reaches the chimney. | Tell him to bring his own ladders. | Your time with the scaffolding has run out. Call him back and tell him to bring ladders after all.
- thing: allergy pen
  days: [30, 200]
  says: "Checked my adrenaline pen for bee stings, and it's in date {span}."
  tip: Store it at room temperature.
  asks:
    - I'm going hiking. What should I carry? | Carry your adrenaline pen where you can reach it, plus water, a map and a charged phone, and tell your companions. | Get a replacement pen before you go. | Your adrenaline pen has expired, so get a replacement before the hike. Carry it with water, a map and a phone.
    - I'm at the pharmacy. Do I need anything? | Your pen is still in date, so just check that the liquid looks clear and consider asking about a spare. | Yes, ask for a new pen while you're there. | That pen is out of date now. Ask the pharmacist for a refill, and keep the old one until you have it.
- thing: hummingbird nectar
  days: [2, 7]
  says: "Filled the hummingbird feeder this morning. I read the syrup stays fresh {span}."
  tip: Hang it in the shade.
  asks:
    - The birds aren't visiting. What can I do? | Give them time to find it, tie a red ribbon nearby, and move it away from busy doors and windows. | Wash the feeder and refill it. | The nectar has likely spoiled by now, so scrub the feeder with hot water and refill it with a fresh batch.
    - Should I just top it up? | A small top-up is fine, using one part white sugar to four parts water, with no dye or honey. | Empty and clean it rather than topping up. | That syrup is too old to keep; empty it out, wash every port, and start again with new sugar water.
- thing: courtesy car loan
  days: [2, 21]
  says: "The body shop gave me a courtesy car. I've got it {span}."
  tip: Photograph any scratches now.
  asks:
    - How should I get to my sister's place upstate? | Take the courtesy car, after checking the agreement for a mileage limit, and refill the tank before returning it. | Use your own car if it's ready, or go by train. | The courtesy car was due back already, so take your own if it's repaired, or look at trains.
    - Can my partner drive it? | Only if the shop adds them to the insurance, which usually takes a quick call and a copy of their license. | Neither of you should until the shop extends it. | That loan has ended, so neither of you may be insured. If you still have the car, phone the shop before driving.
- thing: in-game event
  days: [2, 30]
  says: "My farming game has a harvest event on {span}, with a special golden tractor to win."
  tip: The daily quests add up fast.
  asks:
    - What's the quickest way to earn tokens? | Finish the daily quests first, then plant the fastest crops and collect them whenever you have a spare moment. | See whether a new event has started. | The harvest event has wrapped up, so those tokens can't be earned anymore. Check whether leftovers convert into regular coins.
    - My friend just started. Can she get the tractor? | She may manage it if she plays daily, so add her as a neighbor and send her any spare supplies. | She'll have to hope for a rerun. | That event is over, and the tractor went with it. Games often rerun rewards, so she should watch the announcements.
- thing: story post
  days: [0.25, 1]
  says: "I posted a clip of my pottery to my story, where it's visible {span}."
  tip: Add a caption for people watching on mute.
  asks:
    - How can my uncle see it? | Tell him to tap your profile picture, and accept his follow request first if your account is private. | Send him the clip directly. | The story has disappeared by now, so send him the clip directly or add it to your highlights from the archive.
    - There's a typo! Should I delete it? | If it changes the meaning, delete it and repost, but otherwise leave it, since most people won't even notice. | There's no need, so just fix it if you repost. | No need, because that story has already vanished. Just correct the caption if you decide to share it again.
- thing: low tide
  days: [0.08, 0.2]
  says: "The tide's out, and the lifeguard says the rock pools are reachable {span}."
  tip: Wear shoes with a good grip.
  asks:
    - We're walking out there now. What should we look for? | Look under ledges for crabs and anemones, put every stone back as you found it, and keep watching the water. | Stay on the beach and check the tide table. | The safe window has passed, so please stay off the rocks. Ask the lifeguard when they'll next be reachable.
    - I left my bucket on the rocks. Shall I fetch it? | Yes, go now while the way is clear, and step on bare rock rather than the slippery green weed. | Leave it, as it isn't worth the risk. | That low tide is over, and the water could cut you off. Leave the bucket and ask the lifeguard about lost property.
- thing: happy hour
  days: [0.08, 0.2]
  says: "Tapas are two for one at the place next door {span}."
  tip: Their small plates are good for sharing.
  asks:
    - Four of us are going over. How much should we order? | Get about ten plates between you, and order the pricier ones in pairs to make the most of the offer. | Order around eight plates at the normal price. | The two-for-one deal has finished, so start with about eight plates at full price and add more if you're hungry.
    - Where can I eat cheaply right now? | Pop next door while the tapas are two for one, and choose filling things like tortilla and fried potatoes. | Try a noodle bar or a sandwich shop. | Happy hour next door is over; a noodle bar or sandwich shop will be easier on your wallet now.
- thing: sublet
  days: [21, 180]
  says: "I'm subletting a painter's studio across town. It's mine {span}."
  tip: Get the arrangement in writing.
  asks:
    - I'm having big canvases delivered there. Any advice? | Measure the door and stairs first, put your name on the buzzer, and ask the driver to phone ahead. | Change the delivery address unless you've extended. | Your sublet has ended, so unless you extended it, redirect the delivery before the canvases land on someone else's doorstep.
    - The owner wants her keys back. Can she do that? | Not before the agreed date, normally, so remind her of your arrangement and offer to let her in if she needs something. | Yes, clear out your things and hand them over. | The term you agreed is up, so yes. Clear out your things, photograph the room, and hand the keys over.
- thing: internship
  days: [21, 120]
  says: "We have a brilliant intern, Priya, with us {span}."
  tip: Give her something real to own.
  asks:
    - Who should tidy up our customer spreadsheet? | Priya could take that on, so explain how the data gets used and check her first few rows together. | Give it to a regular team member. | Priya's internship has finished by now, so give the spreadsheet to someone on the team or hire a temp.
    - How should I thank her? | Tell her in person what she's done well, plan a team lunch, and offer to write a reference before she leaves. | Email her a note and offer a reference. | Her placement has already ended, so send a warm note to her personal email and offer to be a reference.
- thing: overtime bonus
  days: [3, 45]
  says: "The warehouse is swamped, so {span} they're paying double for extra shifts."
  tip: Keep your own log of the hours.
  asks:
    - Should I take an extra shift tomorrow? | If you're rested enough, take it, because double pay adds up quickly and it won't be on offer forever. | Only if it's worth it at the usual rate. | The double pay has stopped, so only take the shift if it's worth it to you at the usual overtime rate.
    - I'm hiring a sitter so I can work late. Worth it? | It probably is at double pay, but subtract the sitter's fee and your tax to see what you'd really keep. | Redo the sums with your normal pay. | That bonus period is over. Work it out again with your normal rate, as the sitter might eat most of it.
- thing: background check
  days: [45, 200]
  says: "I volunteer with a youth club. My background check lapses {when}."
  tip: Renewals can be slow, so apply early.
  asks:
    - They need a helper for the zoo trip. Should I offer? | Yes, they'll be glad of you, and it helps to ask beforehand which children will be in your group. | Only if you've had the check renewed. | Your clearance has lapsed, so unless you've renewed it, tell the organizer and reapply before supervising any children.
    - Another club wants a copy. Can I send it? | Yes, send a clear scan, though some clubs insist on running their own check, so ask about their policy. | Ask them to start a new one for you. | That check is no longer current, so they won't accept it. Ask the new club to start a fresh one.
- thing: tulip display
  days: [7, 35]
  says: "The gardener at the park told me the tulips will be in bloom {span}."
  tip: They look best in early light.
  asks:
    - Where should I take family photos? | Go to the tulip beds in the park, early or late in the day, and shoot from low down. | Try the park's trees or a pretty street. | The tulips will have faded by now, so try the park's big trees, or ask the gardener what's flowering instead.
    - I'm going to paint them. Which colors do I pack? | Bring a warm red, a cool pink, lemon yellow and sap green, plus some violet for shadows inside the petals. | Work from photos, or paint something else there. | Their blooming time has passed. Paint them from photos, or take a general palette and see what has replaced them.
- thing: scale calibration
  days: [30, 200]
  says: "The technician calibrated our deli scale, and the sticker is good {span}."
  tip: Don't move it around the counter.
  asks:
    - A customer says it weighs heavy. What do I tell him? | Show him the calibration sticker, zero the scale in front of him, and weigh his order again without the wrapping. | Reweigh on another scale and book the technician. | The calibration has expired, so he could be right. Reweigh his order on an approved scale and call the technician.
    - Can we start selling cheese by weight? | Yes, enter the price per pound for each cheese and set the tare so customers don't pay for paper. | Have the scale recalibrated first. | Your scale's sticker has run out, so get it recalibrated before you sell anything else by weight.
- thing: lecture replay
  days: [3, 45]
  says: "I missed the geology lecture, but the recording is online {span}."
  tip: Take notes as if you were there.
  asks:
    - How do I catch up on plate tectonics? | Watch the recording, pausing to sketch each diagram, and then try explaining the three boundary types from memory. | Borrow notes and read the textbook chapter. | The recording has been removed by now, so borrow a classmate's notes and work through the textbook chapter.
    - The video won't load. What's wrong? | Sign in with your university account, switch off any ad blocker, and try another browser if it still hangs. | Ask the lecturer to reopen it. | Its viewing period has ended, which is the likely reason. Email the lecturer and ask if they can reopen it.
- thing: mooring permit
  days: [2, 60]
  says: "We've tied up at the visitor berth, and the harbormaster says we can stay {span}."
  tip: Leave slack in the lines for the tide.
  asks:
    - We're leaving the boat to go inland. Anything to do first? | Double up the lines, close the seacocks, test the bilge pump, and leave your number at the harbor office. | Arrange an extension with the harbormaster first. | Your time on the visitor berth is up, so agree an extension with the harbormaster before leaving the boat unattended.
    - Another skipper says we're in his spot. | Explain that the harbormaster assigned it to you, and radio the office together so they can find him another berth. | Radio the office and get ready to move. | You've stayed past what was agreed, so he may be right. Radio the office and get ready to cast off.
- thing: film developer
  days: [7, 90]
  says: "Mixed up a liter of film developer. Once mixed, it has to be used {within}."
  tip: Squeeze the air out of the bottle.
  asks:
    - I'm developing my holiday rolls tonight. Any tips? | Bring the developer to the right temperature, agitate gently and regularly, and hang the negatives somewhere free of dust. | Mix a new batch before you risk those rolls. | That developer is exhausted by now, so mix a new batch rather than risk pictures you can't take again.
    - My negatives came out thin. Why? | The developer should still be active, so suspect underexposure, a cold bath, or too little time in the tank. | Replace the developer and run a test strip. | Your solution has passed its shelf life, which often causes thin negatives. Make it fresh and try a test strip.
- thing: door code
  days: [1, 21]
  says: "I set up a temporary door code for the decorator. It stops working {when}."
  tip: That's safer than hiding a key.
  asks:
    - He's coming while I'm out. Do I need to do anything? | No, his code will let him in, so just remind him to lock up and check the app when he leaves. | Yes, create a new code and text it to him. | His code has been switched off by now, so create a new one in the app and text it to him.
    - Could he still get in? | Yes, the code is still active, so delete it in the app if you'd rather he didn't come back. | No, but you can check the log to be sure. | That code has expired, so it won't open the door. The entry log in the app will confirm it.
- thing: security footage
  days: [3, 60]
  says: "Someone dented my car outside the bank today. The manager says they only keep camera footage {span}."
  tip: Ask them in writing to save it.
  asks:
    - My insurer wants evidence. What can I send? | Ask the bank to release the footage to your insurer, and add photos of the dent and a police reference number. | Send photos and any witness details. | The bank will have overwritten that footage unless it was saved, so send photos of the dent and any witness details.
    - Is it worth going to the police? | Yes, go soon and tell them about the camera, because they can request the video before it gets erased. | Yes, but don't count on there being video. | The video has probably been erased by now. Report it anyway, since a police reference still helps with your claim.
- thing: bleach solution
  days: [0.3, 1]
  says: "I made up the diluted bleach spray for our daycare. It only stays effective {span}."
  tip: Label it and keep it out of reach.
  asks:
    - How do I sanitize the toy blocks? | Wash them in soapy water, rinse, spray them with your solution, and let them air dry away from the children. | Mix a fresh bottle, then wash and spray them. | That spray has lost its strength, so mix a fresh bottle. Then wash the blocks, spray them, and let them air dry.
    - Can the next shift use the same bottle? | Yes, as long as it's within the time on the label, so point that out to them at handover. | No, have them make a new one. | The mixture is too old to rely on. Tip it out and have them make and label a new one.
- thing: guest chef menu
  days: [3, 45]
  says: "A Peruvian chef has taken over the kitchen at our local bistro {span}."
  tip: Book ahead, as word gets around.
  asks:
    - Where can I try ceviche? | Your local bistro is the obvious place while the Peruvian chef is there, so reserve a table and ask what's freshest. | Search for a Peruvian restaurant nearby. | The guest chef's stint at your bistro has ended, so look for a Peruvian restaurant or ask where they cook now.
    - Will there be anything for a vegetarian? | Very likely, since Peruvian cooking is full of potato, corn and quinoa dishes, but mention it when you book. | Check the bistro's regular menu. | The takeover has finished and the usual menu should be back. Have a look online, or phone to ask about vegetarian dishes.
