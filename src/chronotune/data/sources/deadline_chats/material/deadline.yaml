# Model-written. Something that is due. An ask has two parts: question | help once it is over.
- thing: grant report
  days: [7, 180]
  says: "Our charity's grant report is due {when}."
  tip: Funders want outcomes, not activities.
  asks:
    - How do I pace the writing? | If it isn't in, contact the funder today and ask for an extension.
    - Should I add photos? | If you sent it, offer the photos separately. If not, call the funder first.
- thing: poetry contest entry
  days: [3, 90]
  says: "Entries for a poetry contest close {when}."
  tip: Read a few of the past winners.
  asks:
    - Which of my poems should I send? | Keep your best poem for another contest, or try a magazine.
    - Can I let it sit a bit and revise? | Revise at your own pace, and look for a contest that is open.
- thing: rebate form
  days: [10, 120]
  says: "My new dishwasher has a $75 rebate if I mail the form {within}."
  tip: Keep the receipt and the barcode.
  asks:
    - What goes in the envelope? | Call the manufacturer and ask whether they will accept a late claim.
    - Can I count on that money? | Don't count on it unless you mailed the form in time.
- thing: camp application
  days: [3, 100]
  says: "Summer camp applications for my twins have to be in {within}."
  tip: Popular weeks fill up first.
  asks:
    - Art camp or sports camp? | Ask both camps about a waiting list, or look for one with open places.
    - What paperwork do I need? | Phone the camp first to find out whether they take late applications.
- thing: expense claim
  days: [2, 60]
  says: "Finance needs my expense claim {within}."
  tip: Photograph every receipt.
  asks:
    - I lost a receipt. What now? | Ask finance whether they can make an exception before you hunt for it.
    - When will I be paid back? | If you filed it, check your payslip. Otherwise, talk to finance right away.
- thing: lunch order
  days: [0.1, 2]
  says: "The caterer needs our team's lunch order {within}."
  tip: Ask about allergies first.
  asks:
    - Wraps or salads? | Call the caterer to see what's possible, or order from somewhere nearby.
    - Two people haven't replied. Do I wait? | Don't wait. Ring the caterer now and ask if they can fit you in.
- thing: course withdrawal
  days: [2, 50]
  says: "I can drop my statistics course without penalty if I do it {within}."
  tip: Talk to the lecturer before you decide.
  asks:
    - I've decided to drop it. How? | See your academic advisor about a late withdrawal and what it would cost.
    - Will it show on my transcript? | It probably will now, so ask the registrar about your options.
- thing: parcel pickup
  days: [2, 21]
  says: "I have to collect a parcel from the depot {within} or it goes back."
  tip: You'll need the slip and some ID.
  asks:
    - Can my brother fetch it for me? | It has probably been sent back, so ask the sender to ship it again.
    - When is the depot least busy? | Check the tracking before you go, since the parcel may be gone.
- thing: insurance appeal
  days: [14, 180]
  says: "My flood claim was denied, and I must appeal {within}."
  tip: Get the reason for the denial in writing.
  asks:
    - What should my letter say? | Explain the delay and request a late review, or consult a lawyer.
    - Is a second opinion worth getting? | First find out whether the insurer will reopen the case at all.
- thing: lab report
  days: [0.15, 14]
  says: "My chemistry lab report is due {when} and I only have the data."
  tip: Begin with the results section.
  asks:
    - What's the fastest way to finish? | Email your instructor now and ask if you can hand it in for partial credit.
    - Can I take a break first? | If you haven't handed it in, speak to your teacher before anything else.
- thing: timesheet
  days: [0.1, 6]
  says: "Payroll closes {when} and my timesheet isn't done."
  tip: Your calendar will jog your memory.
  asks:
    - Where do I log overtime? | Contact payroll and ask for a correction in the next cycle.
    - Will I get paid as usual? | Your pay may be delayed, so let payroll know what happened.
- thing: RSVP
  days: [2, 45]
  says: "I'm invited to a gala and need to RSVP {within}."
  tip: Check whether you can bring a guest.
  asks:
    - How do I word my acceptance? | Apologize for the late reply and ask if there is room for you.
    - Should I rent a tuxedo? | Make sure you are on the guest list before you spend any money.
- thing: tender bid
  days: [5, 90]
  says: "Bids for the city's cleaning contract close {when}. We want it."
  tip: Answer every scoring criterion in order.
  asks:
    - How low should we price? | If you didn't bid, watch for the next tender or offer to subcontract.
    - Who should review our draft? | Late bids are rarely accepted, so keep the draft for a future contract.
- thing: water bill
  days: [3, 40]
  says: "My water bill has to be paid {within}."
  tip: Automatic payments save the worry.
  asks:
    - Can I just mail a check? | Pay online right away, and ask them to waive any late fee.
    - How much will I owe? | Check your current balance, because a late fee may have been added.
- thing: raffle entry
  days: [0.1, 10]
  says: "The school raffle stops selling tickets {when}. The prize is a kayak."
  tip: Set a small budget and treat it as a donation.
  asks:
    - How many tickets should I get? | Ticket sales are done, but you could donate to the school directly.
    - Can my neighbor enter too? | Not this time, so let them know when the next raffle opens.
- thing: dorm request
  days: [5, 150]
  says: "Dorm requests for next year are due {when}."
  tip: Think about noise and distance to class.
  asks:
    - Single room or shared? | Ask the housing office what is left, and look at rooms off campus.
    - How do I name a roommate? | Write to the housing office and request a room change.
- thing: yearbook photo
  days: [3, 70]
  says: "I have to upload my yearbook photo {within}."
  tip: Soft daylight flatters everyone.
  asks:
    - What background looks best? | Ask the editor whether the pages have gone to print before you shoot.
    - Can I swap it for a better one? | Probably not, but it's worth a polite message to the editor.
- thing: patent renewal
  days: [30, 200]
  says: "The renewal fee for my patent is due {when}."
  tip: Decide whether the patent earns its keep.
  asks:
    - I want to keep it. What do I do? | Call a patent attorney today and ask about a grace period.
    - Can I license it to someone? | Confirm that the patent is in force before you sign anything.
- thing: visa photo upload
  days: [2, 30]
  says: "The consulate emailed. They need 2 new photos uploaded {within}."
  tip: Use a plain white wall.
  asks:
    - Can I take them on my phone? | Write to the consulate today and ask whether they can reopen the upload for you.
    - Do I wear my glasses? | Ask if your file is still open before you bother with new photos.
- thing: film festival entry
  days: [10, 150]
  says: "I've shot a 12-minute short. Submissions for our local festival close {when}."
  tip: Sound matters more than picture.
  asks:
    - Is it worth redoing the color grade? | Polish it as much as you like and aim for a festival that is taking entries.
    - What should the synopsis say? | Save the synopsis for another festival, or ask the organizers about a late slot.
- thing: apprenticeship application
  days: [5, 80]
  says: "There's an electrician apprenticeship I really want. Applications are open {span}."
  tip: Ask an old teacher for a reference.
  asks:
    - How long should my letter be? | Ring them to ask about late applicants, and find out when the next intake is.
    - Should I visit the workshop first? | You can visit to ask about future openings, but look at other firms as well.
- thing: peer review
  days: [5, 45]
  says: "I agreed to review a paper on soil bacteria."
  tip: "Journals like quick reports, and this one wants yours {within}."
  asks:
    - How detailed do I need to be? | Apologize to the editor now and ask whether your report is still wanted.
    - Can I put it off until I've finished marking? | Don't delay any further. Tell the editor when you can deliver it.
- thing: fantasy lineup
  days: [0.1, 6]
  says: "My fantasy football lineup locks {when}, and two starters are injured."
  tip: Watch the injury reports.
  asks:
    - Who do I bench? | The lineup is locked, so see how it scores and plan for the next round.
    - Is a trade a good idea? | A trade can't help this round, but it might help the following one.
- thing: wholesale order
  days: [1, 30]
  says: "I run a toy shop. The supplier takes holiday orders {span}."
  tip: Check what sold best last year.
  asks:
    - How many puzzles should I get? | Call your rep about leftover stock, or try a second supplier.
    - Can I add wooden trains? | You would need a separate order, so ask what they can do for you.
- thing: rent payment
  days: [1, 20]
  says: "My landlord says the $900 rent has to reach him {within}."
  tip: A bank transfer leaves a record.
  asks:
    - Could I send it in two halves? | If it is unpaid, send all you can today and ask about late charges.
    - Is a check okay? | Use an instant transfer if you haven't paid, and message him to explain.
- thing: seed order
  days: [4, 70]
  says: "Our allotment group buys seeds in bulk. My list is due {when}."
  tip: Pick things that you like to eat.
  asks:
    - Beans or peas? | Buy a packet yourself, or ask whether anyone in the group has spares.
    - Who do I give the list to? | Ask the secretary if anything can be added to the group's order.
- thing: translation job
  days: [0.2, 25]
  says: "A client sent 40 pages of Spanish manuals. I promised the translation {within}."
  tip: Build a glossary as you go.
  asks:
    - Can I take a day off? | If you delivered it, enjoy the break. If not, tell the client at once.
    - What order should I work in? | Send whatever is finished and agree on a new date for the rest.
- thing: award nomination
  days: [6, 100]
  says: "I'd love to nominate my nurse for a hospital award. The form closes {when}."
  tip: A specific story beats praise.
  asks:
    - What should I write about her? | Write her a thank-you letter instead, and nominate her in the next round.
    - Can my family sign too? | They could sign a card for the ward, since the form can't be sent.
- thing: school trip form
  days: [1, 21]
  says: "Got a note in my daughter's bag. The zoo trip slip must be returned {within}."
  tip: Put it by the front door.
  asks:
    - Do I send cash with it? | Phone her teacher and ask whether there is room for her anyway.
    - Can I volunteer as a helper? | Call the school office to see if they are short of adults.
- thing: stock option exercise
  days: [20, 120]
  says: "I left my company and have to exercise my options {within}."
  tip: Find out the strike price and the tax.
  asks:
    - Should I buy all of them? | Ask the company whether any extension applies, as unused options are usually forfeited.
    - How do I start the process? | Contact the plan administrator to learn whether anything can be done.
- thing: print order
  days: [0.2, 12]
  says: "The print shop needs the final menu file {within}."
  tip: Export a PDF with bleed.
  asks:
    - Can I change the font? | Call the shop and ask if it has gone to press before changing anything.
    - Matte or glossy? | Ask the printer for a new slot, and choose the paper then.
- thing: census form
  days: [7, 60]
  says: "A census letter came. We have to respond online {within}."
  tip: Keep the access code safe.
  asks:
    - Do I count my lodger? | Call the census helpline, as they may send someone to collect your answers.
    - How long does it take? | If you haven't replied, contact the office to avoid a penalty.
- thing: game jam entry
  days: [0.3, 10]
  says: "I'm in a game jam with a friend. Uploads close {when}."
  tip: Keep the scope tiny.
  asks:
    - Should we add a boss fight? | Add it to a post-jam version and share that with the other teams.
    - Do we need music? | You can add music for your own release, though the judges won't hear it.
- thing: team registration
  days: [5, 90]
  says: "We want to join the softball league. Rosters are accepted {span}."
  tip: You'll need at least 10 players.
  asks:
    - We only have eight. What now? | Ask the league about a waiting list, or join existing teams as substitutes.
    - What's a good team name? | Keep the name for next season, unless the league will take a late team.
- thing: meter reading
  days: [0.2, 14]
  says: "The gas company texted. If I don't send a meter reading {within}, they'll estimate the bill."
  tip: Take a photo of the dial.
  asks:
    - Do I include the red numbers? | Send the black digits anyway and ask for a corrected bill.
    - I think I'll just let them guess. | They probably have, so compare the bill with your meter.
- thing: reference letter
  days: [2, 75]
  says: "A former intern asked me for a reference, and the portal needs it {within}."
  tip: Ask her which projects to highlight.
  asks:
    - How do I make it stand out? | Ask the office whether they'll take it by email.
    - Should I show it to her first? | Tell her first whether it went in.
- thing: newsletter column
  days: [1, 30]
  says: "I write the gardening bit for the village newsletter. Copy goes to the editor {when}."
  tip: Three hundred words is plenty.
  asks:
    - Slugs or compost? | Offer one for the following issue.
    - Mine runs to nine hundred words. | Split it into a series for future issues.
- thing: set of report cards
  days: [1, 35]
  says: "Twenty-eight report cards to write, and the office wants them {within}."
  tip: Do them in small batches.
  asks:
    - How do I say a child talks too much? | If they're in, raise it with her parents directly.
    - Can I reuse last year's comments? | Ask the office how soon they need any that are missing.
- thing: shift swap request
  days: [0.1, 5]
  says: "If I want to swap my night shift, the ward manager needs the request {within}."
  tip: Find someone willing first.
  asks:
    - Priya said yes. What now? | Ask the manager in person for an exception.
    - Do I have to give a reason? | You'll need a good one for a late request.
- thing: meal kit selection
  days: [0.1, 6]
  says: "My meal kit app lets me change the next box {span}, and right now it's all fish."
  tip: Pick one quick recipe for busy nights.
  asks:
    - How do I swap the dishes? | That box is fixed, so edit the following one.
    - Can I skip the box altogether? | It's likely been charged, so ask support.
- thing: jersey order
  days: [2, 40]
  says: "The cycling club is getting custom jerseys made. Sizes have to be in {within}."
  tip: Race cuts run small.
  asks:
    - I'm between medium and large. | Ask whether the club ordered spares in either size.
    - Can I get my name on it? | A local printer could add it afterwards.
- thing: budget proposal
  days: [7, 120]
  says: "Every department head has to submit next year's budget {within}. It's my first time."
  tip: Start from what you actually spent.
  asks:
    - How do I justify another hire? | Ask finance about a mid-year request.
    - I'm going to pad everything by a third. | The numbers should be in, so prepare to defend them.
- thing: staff survey
  days: [1, 28]
  says: "HR's anonymous survey is open {span}, and I have opinions."
  tip: Pair each complaint with a suggestion.
  asks:
    - Could they work out it's me? | If you answered, ask HR how results are grouped.
    - How do I say we have too many meetings? | Raise it with your manager instead.
- thing: obituary text
  days: [0.15, 4]
  says: "My aunt passed away, and the newspaper needs the notice {within} for the edition we wanted."
  tip: I'm sorry. Simple words are enough.
  asks:
    - What needs to be in it? | Ask the paper about the next edition or an online notice.
    - My cousin wants to change the wording. | Call the paper, as it may have been printed.
- thing: gift exchange parcel
  days: [3, 35]
  says: "I joined an online gift exchange and must post something to a stranger {within}. She likes owls."
  tip: Stay near the suggested budget.
  asks:
    - Would a mug survive the mail? | Pack it well, and tell the organizer it's late.
    - I might knit her something instead. | Send something ready-made first, if nothing has gone yet.
- thing: quilt square
  days: [7, 150]
  says: "Our guild is making a charity quilt, and Dorothy is collecting everyone's squares {when}."
  tip: Prewash your fabric.
  asks:
    - Mine came out half an inch too small. | Ask Dorothy whether she can still use it.
    - Which pattern is easy for a beginner? | Practice a nine-patch for the guild's next quilt.
- thing: prize crossword
  days: [1, 12]
  says: "I'm three clues short on the prize crossword. They accept solutions {span}."
  tip: Look for hidden anagrams.
  asks:
    - Should I send it with guesses? | Entries are closed, so check the published answers.
    - Is it okay to ask a forum? | Ask freely, as the competition has closed.
- thing: planning objection
  days: [7, 56]
  says: "Someone wants to build a car wash behind our garden. The council takes comments {span}."
  tip: Stick to noise, traffic and drainage.
  asks:
    - I'll mostly write about my house price. | Ask the case officer if late comments are read.
    - Should the neighbors write separately? | They could contact the ward councillor instead.
- thing: customs declaration
  days: [0.3, 20]
  says: "A crate of our tiles is sitting at the port, and the broker needs the paperwork {within}."
  tip: Make the invoice match the packing list.
  asks:
    - I don't know the tariff code. | Call the broker, as storage fees may be building.
    - Will there be any extra fees? | Possibly, if it was late. Ask for a current total.
- thing: incident report
  days: [0.1, 3]
  says: "A forklift clipped a rack on my shift. Nobody was hurt, but I have to file a report {within}."
  tip: Write down only what you saw.
  asks:
    - Should I say whose fault it was? | If it isn't filed, tell your supervisor and stick to facts.
    - It was so minor that I may not bother. | It's late, but file it so the rack gets inspected.
- thing: compliance training
  days: [2, 90]
  says: "IT keeps nagging me to finish the data protection modules {within} or lose my login."
  tip: Do one module at a sitting.
  asks:
    - Can I do them on my phone? | Check that your login works, and call IT if not.
    - What happens if I fail the quiz? | Ask your manager for an extension first.
- thing: card dispute
  days: [14, 120]
  says: "I paid for a desk that never came. My bank says I can dispute the charge {span}."
  tip: Save your messages to the seller.
  asks:
    - The seller says to be patient. | Ask the bank for an exception, and demand a refund.
    - What evidence do they want? | Check first that they will still open a case.
- thing: membership dues payment
  days: [5, 100]
  says: "My rowing club dues have to be paid {within} if I want to keep my rack space."
  tip: Put your name in the payment reference.
  asks:
    - Can I pay in installments? | Ask the treasurer whether your rack is still yours.
    - I'm thinking of buying a new boat. | Confirm that you have a rack before you buy.
- thing: time capsule letter
  days: [7, 200]
  says: "The library seals its time capsule {when}, and anyone can drop off a letter for it."
  tip: Everyday details age best.
  asks:
    - What should I write about? | Write it anyway and keep it for your family.
    - Can I put in a memory stick? | Nothing more can go in, so try the local archive.
- thing: cookbook recipe
  days: [5, 90]
  says: "Our church is compiling a cookbook and wants recipes {within}. I'd like to send Grandma's dumplings."
  tip: Measure as you cook them.
  asks:
    - She never used measurements. | Work them out for the family, and ask about a reprint.
    - Can I include a story about her? | Ask the compiler whether the pages are final.
- thing: food drive donation
  days: [0.2, 21]
  says: "There's a food drive bin in our lobby {span}, and I keep forgetting about it."
  tip: Put a bag by your keys.
  asks:
    - What's most useful to give? | Take your cans straight to the food bank.
    - I'll drop off some fresh bread. | The bin has gone, so try a community fridge.
- thing: leave request
  days: [3, 80]
  says: "At my depot, summer leave gets shared out among whoever applies {within}."
  tip: List a second choice.
  asks:
    - How do I improve my chances? | Ask which weeks are left, or arrange a trade.
    - I'm going to book the cottage first. | Check what leave you've been given before you pay.
- thing: soil sample
  days: [2, 45]
  says: "The county is testing garden soil for free, as long as samples reach them {within}."
  tip: Mix scoops from several spots.
  asks:
    - How deep do I dig? | The free round is over, so ask about paid tests.
    - Can I send one from the front yard too? | You'd probably have to pay for it now.
- thing: mooring application
  days: [20, 220]
  says: "The harbor office hands out next season's moorings to people who apply {within}. I have a 22-foot sloop."
  tip: Have your insurance certificate handy.
  asks:
    - Inner basin or outer buoys? | Ask what's left, and join the waiting list.
    - Do I count the bowsprit in the length? | If you gave a shorter figure, tell the harbor office.
- thing: name suggestion
  days: [1, 30]
  says: "The city is letting residents name the new snowplow! You can send ideas {span}."
  tip: Puns tend to win.
  asks:
    - Is Plowy McPlowface too obvious? | Ideas are closed, so look for the shortlist.
    - Can my kids each send one? | They've missed this one, but they could name your shovel.
- thing: settlement claim
  days: [20, 180]
  says: "A postcard says I'm part of a data breach settlement and can claim {span}."
  tip: Check that the website is the official one.
  asks:
    - Cash or credit monitoring? | If you didn't claim, freeze your credit for free.
    - I've lost the code on the card. | Ask the administrator if late claims are considered.
- thing: school choice form
  days: [10, 160]
  says: "We have to rank three primary schools for our son {within}, and we keep going in circles."
  tip: Think about the daily journey.
  asks:
    - We'll list just our favorite. | If you didn't apply, call admissions about a late form.
    - How much do test scores matter? | Choices are in, so look at how waiting lists work.
- thing: set of minutes
  days: [0.2, 14]
  says: "I took notes at the tenants' committee, and the chair wants the minutes {within}."
  tip: Record decisions, not the whole debate.
  asks:
    - Do I include the argument about bins? | Keep it to a line, and send them with an apology.
    - I can't read my own handwriting. | Send what you have, with the gaps marked.
- thing: turkey order
  days: [2, 50]
  says: "Our butcher is taking turkey orders {span}. There'll be nine of us."
  tip: Measure your oven.
  asks:
    - What size should I ask for? | Ask about cancellations, or buy a frozen one.
    - Could I switch to a goose? | It may be too late, so call and ask.
- thing: sponsor logo
  days: [0.15, 20]
  says: "My plumbing firm sponsors the under-tens, and they need our logo {within} to get it on the shirts."
  tip: Send a vector file.
  asks:
    - I only have a blurry screenshot. | Ask the coach if the shirts have been printed.
    - Should I add our phone number? | Put the number on their website instead.
- thing: pension option form
  days: [21, 200]
  says: "My old employer is winding up its pension plan. Unless I choose an option {within}, they pick for me."
  tip: Compare the fees carefully.
  asks:
    - I'm tempted to take the cash. | Ask the administrator what was done with your money.
    - Can I move it to my current plan? | Find out where it went, then request a transfer.
- thing: food diary
  days: [3, 21]
  says: "My dietitian wants a food diary emailed to her {within}, so she can draw up my plan."
  tip: Write things down as you eat them.
  asks:
    - I'll leave out the cookies. | Send her an honest version, with a note that it's late.
    - Do I need to weigh everything? | Send what you have and ask if she needs more.
- thing: staff rota
  days: [0.1, 7]
  says: "I promised the waiters I'd post the rota {within}, and everyone wants the same evening off."
  tip: Fill the busiest shifts first.
  asks:
    - What's a fair way to decide? | If it isn't up, post it now and apologize.
    - Paper or a group chat? | Use the chat, since it's already late.
- thing: transfer request
  days: [4, 60]
  says: "There's a spot in our Lisbon office, and internal candidates can put their names forward {span}."
  tip: Talk to someone on that team.
  asks:
    - Should I tell my manager first? | Tell her you'd like the next opening.
    - My Portuguese is terrible. Does it matter? | Take lessons, so you're ready for another opening.
- thing: drought aid application
  days: [14, 180]
  says: "We lost most of our hay this year. The farm agency accepts drought aid claims {span}."
  tip: Keep your feed receipts.
  asks:
    - How do I prove the loss? | Ask the agency about late filing first.
    - Does rented land count? | Ask whether a filed claim can be amended.
- thing: engraving text
  days: [0.15, 10]
  says: "We're giving our retiring coach a plaque, and the engraver needs the wording {within}."
  tip: Fewer words look better.
  asks:
    - Is a joke a bad idea? | Put the joke in the card instead.
    - I think I misspelled his surname. | Call at once, as it may have been cut.
- thing: textbook buyback form
  days: [1, 18]
  says: "The campus store is buying back textbooks {span}, and I have a whole stack."
  tip: Check their prices online first.
  asks:
    - Will they take one with highlighting? | Try an online buyer instead.
    - I'll haul them all over there now. | Save the trip, and list them online.
- thing: discussion post
  days: [0.1, 7]
  says: "My online ethics course wants 250 words on the forum {within}. My mind is blank."
  tip: Pick one sentence you disagree with.
  asks:
    - How should I structure it? | Ask the tutor if a late post earns credit.
    - Can I just agree with someone else? | Check whether the thread is still open.
- thing: lost property claim
  days: [5, 90]
  says: "The bus company found my violin case! They'll hold it {span} before it goes to charity."
  tip: Bring proof that it's yours.
  asks:
    - What counts as proof? | Call and ask which charity it went to.
    - Could they mail it to me? | Find out first whether they still have it.
- thing: hedge notice reply
  days: [7, 45]
  says: "The council says my hedge blocks the pavement. I must cut it back and confirm {within}, or they'll do it and bill me."
  tip: Take before and after photos.
  asks:
    - How far back do I have to go? | Call the council before they send a crew.
    - I'm inclined to ignore it. | They may have booked the work, so check.
- thing: song request list
  days: [0.1, 12]
  says: "The DJ for our school prom is taking requests {span}, and I'm collecting them for my class."
  tip: Ask for clean versions.
  asks:
    - We have ninety songs. Too many? | Make the rest into a class playlist.
    - Can we ban a song? | Have a quiet word with the DJ in person.
- thing: family history chapter
  days: [30, 240]
  says: "My cousin is assembling a family history book and sends it to the binder {when}. I owe her our branch."
  tip: Talk to the oldest relatives first.
  asks:
    - Two uncles tell the same story differently. | Ask your cousin about adding a loose insert.
    - How should I scan the old photos? | Scan them for a shared family album instead.
- thing: bird count checklist
  days: [1, 25]
  says: "I tallied the birds in my yard for the national count. Results can be entered {span}."
  tip: Report the most you saw at one time.
  asks:
    - I only saw two pigeons. Is it worth sending? | Log them with a year-round recording project instead.
    - What about one I couldn't identify? | Ask a birding group, just for your own interest.
