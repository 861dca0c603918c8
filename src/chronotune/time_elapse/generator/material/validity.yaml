# Model-written. Something that runs out. An ask is: question | reply in time | reply once it is over.
- thing: spa voucher
  days: [14, 200]
  says: "I was given a spa voucher that's valid {span}."
  tip: Lucky you! Weekdays are quietest.
  asks:
    - Massage or facial? | Go for the massage, and mention the voucher when you book. | Call the spa and ask if they will extend it before you book.
    - Can I give it to my mom? | Yes, most vouchers can be transferred, so just hand it over. | She couldn't use it, so ask for a replacement or choose another gift.
- thing: museum pass
  days: [1, 10]
  says: "I bought a city museum pass, good {span}."
  tip: Start with the most expensive museums.
  asks:
    - Which museum should I see today? | See the art museum, and show your pass to skip the line. | You'll need a new ticket, so look for a museum with free entry.
    - Do I need to bring cash? | No, the pass covers your entry, so only bring some for snacks. | Yes, bring enough to pay for entry, or buy another pass.
- thing: fishing license
  days: [1, 180]
  says: "Picked up a temporary fishing license. It covers me {span}."
  tip: Carry it whenever you're on the water.
  asks:
    - I'm heading to the lake. What bait for trout? | Worms or small spinners work well in the early morning. | Buy a new license before you cast, or you risk a fine.
    - What if a warden stops me? | Show your license and your catch, and you'll be fine. | You could be fined, so renew it online before you go.
- thing: reset link
  days: [0.08, 3]
  says: "I got a password reset link that works {span}."
  tip: Choose a long, unique passphrase.
  asks:
    - I've picked a password. What next? | Open the link, type the new password twice, and save it. | Request a fresh link from the login page and use it straight away.
    - Can I open it on my tablet? | Yes, the link works on any device with your email. | It won't work on any device, so ask for a new one.
- thing: fence permit
  days: [30, 200]
  says: "The council's permit for my fence is good {span}."
  tip: Confirm the property line first.
  asks:
    - I'm starting to dig. How deep do the posts go? | Bury a third of each post, and set it in concrete. | Stop and renew the permit with the council before you dig.
    - Should I hire a crew? | Yes, get a couple of prices and show them the permit. | Apply for a new permit first, then line up the crew.
- thing: bike rental
  days: [0.1, 7]
  says: "I've rented a bike and it's mine {span}."
  tip: Check the brakes and take the lock.
  asks:
    - Where should I ride next? | Follow the canal path, which is flat and has nice views. | Return the bike now, or call the shop to extend and avoid extra fees.
    - Will there be any extra charge? | No, nothing extra as long as you bring it back on time. | Very likely, so phone the shop and explain the delay.
- thing: seat reservation
  days: [0.1, 5]
  says: "The box office is holding two opera seats for me {span}."
  tip: Check the view on the seating plan.
  asks:
    - My friend said yes. How do I pay? | Ring the box office with your booking number and pay by card. | Ring the box office and ask which seats are available now.
    - Can I tell her we're in row C? | Yes, those seats are being kept for you, so go and pay. | Not yet, because the seats may have been sold to someone else.
- thing: mattress discount
  days: [1, 25]
  says: "A mattress I like is 40% off {span}."
  tip: Lie on it in the store if you can.
  asks:
    - What should I expect to pay? | You'll get the discounted price, plus any delivery fee. | Expect the full price, unless the store agrees to match the old deal.
    - I'm ready to buy. Any tips? | Order it at the sale price and ask for free delivery. | Check the current price, and consider waiting for the next promotion.
- thing: download link
  days: [0.2, 30]
  says: "The photographer sent a download link that stays live {span}."
  tip: Keep two copies of the files.
  asks:
    - How do I save the pictures? | Click the link, download the whole folder, and unzip it. | Ask the photographer to send you a new link.
    - Can I forward it to my dad? | Sure, send it over and tell him to download them soon. | Send him your own copies, or get a fresh link for him.
- thing: file recovery option
  days: [7, 90]
  says: "I deleted a folder, but the drive lets me recover it {span}."
  tip: Good, so nothing is lost yet.
  asks:
    - I need one of those files after all. | Open the trash, select the file, and click restore. | Look for a backup or an emailed copy, and contact support quickly.
    - Is my old resume safe in there? | Yes, it's sitting in the trash and you can restore it. | It has probably been erased, so search your other devices for a copy.
- thing: data plan
  days: [3, 60]
  says: "My prepaid data plan runs {span}."
  tip: Use wifi when you can.
  asks:
    - Why is my internet not working? | Restart your phone and check that mobile data is switched on. | That's the likely cause, so top up or buy a new plan.
    - Can I use maps on my drive? | Yes, maps use very little data, so go right ahead. | Top up before you set off, or download the maps over wifi.
- thing: telescope loan
  days: [2, 60]
  says: "My club has lent me a telescope {span}."
  tip: Let your eyes adjust to the dark.
  asks:
    - What should I look at tonight? | Try Saturn first, and then the craters on the Moon. | If you have it at home, take it back or ask to borrow it longer.
    - Can I take it to my cabin? | Yes, pack it carefully and enjoy the darker sky. | Get in touch with the club first, as someone may be waiting for it.
- thing: lottery claim period
  days: [30, 200]
  says: "I won $500 in the lottery! I can claim it {span}."
  tip: Sign the back of the ticket.
  asks:
    - Where do I cash the ticket? | Take it to a lottery office along with your ID. | Contact the lottery office, but be prepared for them to refuse it.
    - What should I spend it on? | Claim the prize, treat yourself a little, and save the rest. | If you never claimed it, the prize is probably lost, so don't spend it.
- thing: promo code
  days: [0.15, 14]
  says: "I have a promo code for half-price pizza. It works {span}."
  tip: See if there's a minimum order.
  asks:
    - How many pizzas for six people? | Order three large ones, and enter the code at checkout. | Three large ones will do, but look for a new code before you order.
    - Where do I type it in? | Enter it in the discount box just before you pay. | It will be rejected, so check their app for current deals.
- thing: cloud credit
  days: [20, 200]
  says: "Our startup got free cloud credit that we can use {span}."
  tip: Set a billing alert anyway.
  asks:
    - Should we rent a big server for an experiment? | Yes, the credit will cover it, so run the experiment. | You'd pay the full rate, so check your bill and start small.
    - Is it fine to leave things running? | It's fine for now, since the credit pays for them. | Shut down what you don't need, because you are being billed for it.
- thing: locker rental
  days: [0.15, 4]
  says: "My bags are in a station locker, paid up {span}."
  tip: Take a photo of the locker number.
  asks:
    - Can I go and see a movie first? | Yes, your bags are safe there, so enjoy the film. | Go to the station first, since staff may have removed your bags.
    - How do I get my bags out? | Enter your code on the keypad and the door will open. | Ask at the station desk, and expect to pay for the extra time.
- thing: ski pass
  days: [2, 120]
  says: "Got a ski pass that's valid {span}."
  tip: Mornings have the best snow.
  asks:
    - Which lift should I start on? | Warm up on the lower lift, then head to the top. | Start at the ticket office, because you'll need a new pass.
    - Is it worth going up for just an hour? | Sure, it costs you nothing extra, so get a few runs in. | You would have to pay again, so wait until you have a full day.
- thing: eyeglass prescription
  days: [45, 200]
  says: "My eyeglass prescription is only good {span}."
  tip: Online shops are often cheaper.
  asks:
    - I found frames I love. How do I order? | Upload your prescription, choose your lenses, and place the order. | Book a new eye test first, then order with the updated numbers.
    - Can I get sunglasses made too? | Yes, the same prescription works for tinted lenses. | You can, but you'll need to see the optician again first.
- thing: rail pass
  days: [3, 90]
  says: "I activated my rail pass this morning. It's good {span}."
  tip: Reserve seats on the fast trains.
  asks:
    - Can I hop on a train to Vienna? | Yes, add the journey in the app and show the pass to the conductor. | You will need to buy a regular ticket or a new pass.
    - Is a night train included? | The fare is covered, and you only pay extra for a bed. | You'd pay the full fare now, so compare it with the bus.
- thing: mortgage rate lock
  days: [20, 120]
  says: "The bank locked our mortgage rate at 5.1% {span}."
  tip: Avoid taking on new debt.
  asks:
    - Rates went up. Should we worry? | No, your rate is protected, so just keep the paperwork moving. | Ask the lender what an extension would cost, or get a fresh quote.
    - Can we budget on that payment? | Yes, use the locked figure and add insurance and property tax. | Get an updated rate first, because the payment may be different.
- thing: guest wifi code
  days: [0.1, 7]
  says: "Reception gave me a wifi code that works {span}."
  tip: Take a photo of it.
  asks:
    - Can I use it on my tablet too? | Usually yes. Join the guest network and type in the same code. | Ask reception for a new code and use it on both devices.
    - I want to start a big download. | Go for it, and stay near the router for a steadier signal. | Get a fresh code from the desk first, or you won't connect.
- thing: gift card
  days: [20, 200]
  says: "My aunt sent a $50 bookshop gift card. The back says it expires {when}."
  tip: Keep it in your wallet.
  asks:
    - Should I get a cookbook with it? | Nice choice. Browse a few in the shop and pay with the card. | Ask the shop if they can reissue it, or you'll be paying yourself.
    - Can I pass it on to my brother? | Sure, gift cards work for whoever holds them. | Check the balance with the shop first, so he isn't turned away.
- thing: opened pesto
  days: [3, 14]
  says: "I opened a jar of pesto. The label says to use it {within}."
  tip: Keep it in the fridge.
  asks:
    - Can I put it on pasta tonight? | Yes, loosen it with a little pasta water and top with cheese. | Throw that jar out and open a new one to be safe.
    - Is it okay in my kid's sandwich? | Sure, spread it thinly with some tomato and mozzarella. | Don't risk it. Use butter or cream cheese instead.
- thing: job offer
  days: [2, 21]
  says: "I got an offer from a design studio! It stands {span}."
  tip: Read the whole contract.
  asks:
    - Can I negotiate the salary? | Yes, thank them warmly and name a figure backed by market rates. | Contact them right away to ask if the role is available.
    - I've decided to accept. What do I write? | Say you are delighted to accept, and confirm the pay and start date. | Apologize for the delay and ask whether they would renew the offer.
- thing: access badge
  days: [1, 60]
  says: "I'm a contractor, and my building badge is active {span}."
  tip: Wear it where it can be seen.
  asks:
    - Can I go in early tomorrow? | Yes, tap it at the side door and sign the log as usual. | Ask security to reactivate it, or the door won't open.
    - Will it open the server room? | It should if that was on your request, so try the reader. | It won't open anything until your manager has it renewed.
- thing: exhibition
  days: [7, 150]
  says: "There's a Hokusai exhibition in town. It runs {span}."
  tip: Mornings are quietest.
  asks:
    - Should I take my mother? | She would love it. Book timed tickets and borrow a folding stool. | See what the museum is showing now, or get her the catalogue.
    - Is the audio guide any good? | It's usually worth it, as it explains how the prints were made. | Check if the guide is online, or if the show has moved elsewhere.
- thing: movie rental
  days: [1, 30]
  says: "I rented a film online and can watch it {span}."
  tip: Download it if your internet is slow.
  asks:
    - Shall I put it on tonight? | Yes, make some popcorn, dim the lights and press play. | You'll have to rent it again or pick something else.
    - Can I watch it on the TV? | Sign in to the same account on the TV and open your library. | It won't be in your library, so pay for another rental first.
- thing: travel insurance
  days: [5, 120]
  says: "I'm backpacking, and my travel insurance covers me {span}."
  tip: Save the emergency number.
  asks:
    - I'm going rafting. Am I covered? | Check that water sports are listed, and carry your policy number. | Buy a new policy before you get in the raft.
    - My camera got stolen. What do I do? | Get a police report and file a claim with the receipt. | Report it to the police, but a theft after the end date isn't covered.
- thing: price match
  days: [5, 60]
  says: "The store will refund the difference on my $600 sofa if the price drops {within}."
  tip: Check their site now and then.
  asks:
    - It's $80 cheaper now! What do I do? | Take a screenshot and bring your receipt to customer service. | You can ask for a goodwill credit, but they may say no.
    - Should I keep checking the price? | Yes, set a price alert so you don't miss a sale. | You can stop checking and just enjoy the sofa.
- thing: temporary plates
  days: [10, 90]
  says: "Bought a used van. The paper plates are legal {span}."
  tip: Send off the registration soon.
  asks:
    - Can I drive it to the coast? | Yes, just keep the bill of sale and insurance card in the glovebox. | Get permanent plates or an extension first, or you could be fined.
    - Is it okay to park on the street? | That's fine as long as the paper plate is easy to see. | Keep it off the road until it is properly registered.
- thing: pop-up bakery
  days: [1, 30]
  says: "A pop-up bakery opened on my corner. They're there {span}."
  tip: Go early, before they sell out.
  asks:
    - What should I order? | Try whatever has just come out of the oven, and get a loaf to take home. | Look them up online to see where they are baking next.
    - Could they make a cake for me? | Stop by and ask at the counter, with the size you need. | Message them, or try a permanent bakery nearby.
- thing: free storage
  days: [14, 120]
  says: "The depot is keeping my furniture for free {span}."
  tip: Make a list of what's in there.
  asks:
    - Is there any rush to collect it? | No rush, but book a van ahead so you aren't caught out. | Call the depot, because you are probably being charged by now.
    - Can I add a few boxes? | Yes, if they fit in the unit it won't cost you anything. | Ask about the monthly rate before you bring more.
- thing: referral letter
  days: [25, 180]
  says: "My doctor wrote me a physio referral."
  tip: "Those don't last forever. Yours can be used {span}."
  asks:
    - How do I book a session? | Call the clinic, mention the referral and bring it to the first visit. | Ask your doctor for a new referral before you call the clinic.
    - Can I choose any clinic? | Usually yes, so pick one close to home that takes your insurance. | Yes, but you will need an up-to-date letter first.
- thing: double points promotion
  days: [0.2, 20]
  says: "My supermarket is giving double points {span}."
  tip: Scan your card every time.
  asks:
    - Should I do a big shop? | Yes, stock up on things that keep, like rice and detergent. | Just buy what you need, since you'll earn the normal rate.
    - Does fuel count? | It often does, so check the small print and fill up there. | Fuel earns the usual points now, so go wherever is cheapest.
