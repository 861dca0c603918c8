# Model-written. Something that is due. An ask is: question | reply in time | reply once it is over.
- thing: grant report
  days: [7, 180]
  says: "Our charity's grant report is due {when}."
  tip: Funders want outcomes, not activities.
  asks:
    - How do I pace the writing? | Draft one section at a time, and leave a day for checking the numbers. | If it isn't in, contact the funder today and ask for an extension.
    - Should I add photos? | Yes, add two or three with captions before you send it off. | If you sent it, offer the photos separately. If not, call the funder first.
- thing: poetry contest entry
  days: [3, 90]
  says: "Entries for a poetry contest close {when}."
  tip: Read a few of the past winners.
  asks:
    - Which of my poems should I send? | Send the one with the strongest ending, and follow the format rules. | Keep your best poem for another contest, or try a magazine.
    - Can I let it sit a bit and revise? | Yes, sleep on it once, then make your edits and enter. | Revise at your own pace, and look for a contest that is open.
- thing: rebate form
  days: [10, 120]
  says: "My new dishwasher has a $75 rebate if I mail the form {within}."
  tip: Keep the receipt and the barcode.
  asks:
    - What goes in the envelope? | Include the signed form, the barcode and a copy of the receipt. | Call the manufacturer and ask whether they will accept a late claim.
    - Can I count on that money? | Yes, just send the form off and keep a copy for yourself. | Don't count on it unless you mailed the form in time.
- thing: camp application
  days: [3, 100]
  says: "Summer camp applications for my twins have to be in {within}."
  tip: Popular weeks fill up first.
  asks:
    - Art camp or sports camp? | Let each child pick, and apply for both places today. | Ask both camps about a waiting list, or look for one with open places.
    - What paperwork do I need? | Gather their medical forms and an emergency contact, then apply online. | Phone the camp first to find out whether they take late applications.
- thing: expense claim
  days: [2, 60]
  says: "Finance needs my expense claim {within}."
  tip: Photograph every receipt.
  asks:
    - I lost a receipt. What now? | Attach the bank statement with a short note, and file the claim. | Ask finance whether they can make an exception before you hunt for it.
    - When will I be paid back? | File it now and you should see the money in the next pay run. | If you filed it, check your payslip. Otherwise, talk to finance right away.
- thing: lunch order
  days: [0.1, 2]
  says: "The caterer needs our team's lunch order {within}."
  tip: Ask about allergies first.
  asks:
    - Wraps or salads? | Get a mix of both, and add a couple of spare portions. | Call the caterer to see what's possible, or order from somewhere nearby.
    - Two people haven't replied. Do I wait? | Nudge them once, then choose something safe and send the order. | Don't wait. Ring the caterer now and ask if they can fit you in.
- thing: course withdrawal
  days: [2, 50]
  says: "I can drop my statistics course without penalty if I do it {within}."
  tip: Talk to the lecturer before you decide.
  asks:
    - I've decided to drop it. How? | Fill in the withdrawal form online and keep the confirmation. | See your academic advisor about a late withdrawal and what it would cost.
    - Will it show on my transcript? | No, it won't appear as long as you withdraw promptly. | It probably will now, so ask the registrar about your options.
- thing: parcel pickup
  days: [2, 21]
  says: "I have to collect a parcel from the depot {within} or it goes back."
  tip: You'll need the slip and some ID.
  asks:
    - Can my brother fetch it for me? | Yes, sign the slip and send him with a copy of your ID. | It has probably been sent back, so ask the sender to ship it again.
    - When is the depot least busy? | Go in the middle of the morning, when the line is shortest. | Check the tracking before you go, since the parcel may be gone.
- thing: insurance appeal
  days: [14, 180]
  says: "My flood claim was denied, and I must appeal {within}."
  tip: Get the reason for the denial in writing.
  asks:
    - What should my letter say? | Quote your policy, attach the evidence, and ask for a full review. | Explain the delay and request a late review, or consult a lawyer.
    - Is a second opinion worth getting? | Yes, hire an independent assessor and attach their report. | First find out whether the insurer will reopen the case at all.
- thing: lab report
  days: [0.15, 14]
  says: "My chemistry lab report is due {when} and I only have the data."
  tip: Begin with the results section.
  asks:
    - What's the fastest way to finish? | Make the graphs, explain each one, and write the introduction last. | Email your instructor now and ask if you can hand it in for partial credit.
    - Can I take a break first? | Take a short one, then come back and write the discussion. | If you haven't handed it in, speak to your teacher before anything else.
- thing: timesheet
  days: [0.1, 6]
  says: "Payroll closes {when} and my timesheet isn't done."
  tip: Your calendar will jog your memory.
  asks:
    - Where do I log overtime? | Put it on its own line and get your supervisor to approve it. | Contact payroll and ask for a correction in the next cycle.
    - Will I get paid as usual? | Yes, provided you fill it in and send it now. | Your pay may be delayed, so let payroll know what happened.
- thing: RSVP
  days: [2, 45]
  says: "I'm invited to a gala and need to RSVP {within}."
  tip: Check whether you can bring a guest.
  asks:
    - How do I word my acceptance? | Thank the host, confirm your name, and mention any dietary needs. | Apologize for the late reply and ask if there is room for you.
    - Should I rent a tuxedo? | Yes, send your reply and then reserve one in your size. | Make sure you are on the guest list before you spend any money.
- thing: tender bid
  days: [5, 90]
  says: "Bids for the city's cleaning contract close {when}. We want it."
  tip: Answer every scoring criterion in order.
  asks:
    - How low should we price? | Cover your costs with a modest margin, and compete on reliability. | If you didn't bid, watch for the next tender or offer to subcontract.
    - Who should review our draft? | Ask someone outside the team to read it, then upload it early. | Late bids are rarely accepted, so keep the draft for a future contract.
- thing: water bill
  days: [3, 40]
  says: "My water bill has to be paid {within}."
  tip: Automatic payments save the worry.
  asks:
    - Can I just mail a check? | You can, but paying online is quicker and gives you a receipt. | Pay online right away, and ask them to waive any late fee.
    - How much will I owe? | Just the amount printed on the bill, with nothing added. | Check your current balance, because a late fee may have been added.
- thing: raffle entry
  days: [0.1, 10]
  says: "The school raffle stops selling tickets {when}. The prize is a kayak."
  tip: Set a small budget and treat it as a donation.
  asks:
    - How many tickets should I get? | Five is plenty, and you can buy them at the school office. | Ticket sales are done, but you could donate to the school directly.
    - Can my neighbor enter too? | Sure, send them the link and they can buy their own tickets. | Not this time, so let them know when the next raffle opens.
- thing: dorm request
  days: [5, 150]
  says: "Dorm requests for next year are due {when}."
  tip: Think about noise and distance to class.
  asks:
    - Single room or shared? | Pick a single if you need quiet, and list shared as your backup. | Ask the housing office what is left, and look at rooms off campus.
    - How do I name a roommate? | Both of you should enter each other's names on the form. | Write to the housing office and request a room change.
- thing: yearbook photo
  days: [3, 70]
  says: "I have to upload my yearbook photo {within}."
  tip: Soft daylight flatters everyone.
  asks:
    - What background looks best? | Stand in front of a plain wall or some trees, and take several shots. | Ask the editor whether the pages have gone to print before you shoot.
    - Can I swap it for a better one? | Yes, upload the new picture and it will replace the old one. | Probably not, but it's worth a polite message to the editor.
- thing: patent renewal
  days: [30, 200]
  says: "The renewal fee for my patent is due {when}."
  tip: Decide whether the patent earns its keep.
  asks:
    - I want to keep it. What do I do? | Pay the fee on the patent office website and save the receipt. | Call a patent attorney today and ask about a grace period.
    - Can I license it to someone? | Yes, keep the fee paid and draw up a license agreement. | Confirm that the patent is in force before you sign anything.
- thing: visa photo upload
  days: [2, 30]
  says: "The consulate emailed. They need 2 new photos uploaded {within}."
  tip: Use a plain white wall.
  asks:
    - Can I take them on my phone? | Yes, stand by a window, hold the phone at eye level and upload the sharpest two. | Write to the consulate today and ask whether they can reopen the upload for you.
    - Do I wear my glasses? | Take them off to avoid glare, and keep your hair away from your eyes. | Ask if your file is still open before you bother with new photos.
- thing: film festival entry
  days: [10, 150]
  says: "I've shot a 12-minute short. Submissions for our local festival close {when}."
  tip: Sound matters more than picture.
  asks:
    - Is it worth redoing the color grade? | Give it one evening at most, then export the film and check it on another screen. | Polish it as much as you like and aim for a festival that is taking entries.
    - What should the synopsis say? | Name the hero, what she wants and what stands in her way, in two sentences. | Save the synopsis for another festival, or ask the organizers about a late slot.
- thing: apprenticeship application
  days: [5, 80]
  says: "There's an electrician apprenticeship I really want. Applications are open {span}."
  tip: Ask an old teacher for a reference.
  asks:
    - How long should my letter be? | Keep it to one page, and mention anything you have built or repaired yourself. | Ring them to ask about late applicants, and find out when the next intake is.
    - Should I visit the workshop first? | Good idea. Drop by, meet the foreman, and mention the visit when you apply. | You can visit to ask about future openings, but look at other firms as well.
- thing: peer review
  days: [5, 45]
  says: "I agreed to review a paper on soil bacteria."
  tip: "Journals like quick reports, and this one wants yours {within}."
  asks:
    - How detailed do I need to be? | Summarize the claim, list the major concerns, and leave typos for the end. | Apologize to the editor now and ask whether your report is still wanted.
    - Can I put it off until I've finished marking? | You can, but block out an afternoon so that it doesn't slip. | Don't delay any further. Tell the editor when you can deliver it.
- thing: fantasy lineup
  days: [0.1, 6]
  says: "My fantasy football lineup locks {when}, and two starters are injured."
  tip: Watch the injury reports.
  asks:
    - Who do I bench? | Bench anyone listed as doubtful and start the backup with the easier opponent. | The lineup is locked, so see how it scores and plan for the next round.
    - Is a trade a good idea? | Offer a spare receiver for a healthy runner, and send it soon. | A trade can't help this round, but it might help the following one.
- thing: wholesale order
  days: [1, 30]
  says: "I run a toy shop. The supplier takes holiday orders {span}."
  tip: Check what sold best last year.
  asks:
    - How many puzzles should I get? | Order about a fifth more than you sold last season, with a mix of sizes. | Call your rep about leftover stock, or try a second supplier.
    - Can I add wooden trains? | Sure, add a small batch to the order and see how customers respond. | You would need a separate order, so ask what they can do for you.
- thing: rent payment
  days: [1, 20]
  says: "My landlord says the $900 rent has to reach him {within}."
  tip: A bank transfer leaves a record.
  asks:
    - Could I send it in two halves? | Ask him first, and get his agreement in writing before you split it. | If it is unpaid, send all you can today and ask about late charges.
    - Is a check okay? | A check works if you hand it over in person and get a receipt. | Use an instant transfer if you haven't paid, and message him to explain.
- thing: seed order
  days: [4, 70]
  says: "Our allotment group buys seeds in bulk. My list is due {when}."
  tip: Pick things that you like to eat.
  asks:
    - Beans or peas? | Put both on the list, since they crop at different times and feed the soil. | Buy a packet yourself, or ask whether anyone in the group has spares.
    - Who do I give the list to? | Hand it to the secretary along with your share of the money. | Ask the secretary if anything can be added to the group's order.
- thing: translation job
  days: [0.2, 25]
  says: "A client sent 40 pages of Spanish manuals. I promised the translation {within}."
  tip: Build a glossary as you go.
  asks:
    - Can I take a day off? | Work out your pages per day first, and rest only if you are ahead. | If you delivered it, enjoy the break. If not, tell the client at once.
    - What order should I work in? | Do the technical chapters while you are fresh and save the index for last. | Send whatever is finished and agree on a new date for the rest.
- thing: award nomination
  days: [6, 100]
  says: "I'd love to nominate my nurse for a hospital award. The form closes {when}."
  tip: A specific story beats praise.
  asks:
    - What should I write about her? | Describe one night when she made a difference, and say how it felt. | Write her a thank-you letter instead, and nominate her in the next round.
    - Can my family sign too? | Yes, add their names at the bottom, or have each of them send a form. | They could sign a card for the ward, since the form can't be sent.
- thing: school trip form
  days: [1, 21]
  says: "Got a note in my daughter's bag. The zoo trip slip must be returned {within}."
  tip: Put it by the front door.
  asks:
    - Do I send cash with it? | Yes, seal the exact amount in an envelope with her name on it. | Phone her teacher and ask whether there is room for her anyway.
    - Can I volunteer as a helper? | Tick the helper box on the slip and add your phone number. | Call the school office to see if they are short of adults.
- thing: stock option exercise
  days: [20, 120]
  says: "I left my company and have to exercise my options {within}."
  tip: Find out the strike price and the tax.
  asks:
    - Should I buy all of them? | Buy only what you could afford to lose, and talk to an accountant first. | Ask the company whether any extension applies, as unused options are usually forfeited.
    - How do I start the process? | Log in to the equity portal, choose the number of shares and wire the money. | Contact the plan administrator to learn whether anything can be done.
- thing: print order
  days: [0.2, 12]
  says: "The print shop needs the final menu file {within}."
  tip: Export a PDF with bleed.
  asks:
    - Can I change the font? | Yes, swap it now, then proofread once more and send the new file. | Call the shop and ask if it has gone to press before changing anything.
    - Matte or glossy? | Matte is easier to read under restaurant lights and hides fingerprints. | Ask the printer for a new slot, and choose the paper then.
- thing: census form
  days: [7, 60]
  says: "A census letter came. We have to respond online {within}."
  tip: Keep the access code safe.
  asks:
    - Do I count my lodger? | Yes, include everyone who usually sleeps at your address. | Call the census helpline, as they may send someone to collect your answers.
    - How long does it take? | About ten minutes, so make a cup of tea and get it done. | If you haven't replied, contact the office to avoid a penalty.
- thing: game jam entry
  days: [0.3, 10]
  says: "I'm in a game jam with a friend. Uploads close {when}."
  tip: Keep the scope tiny.
  asks:
    - Should we add a boss fight? | Only if the core loop works. Fix the bugs and make a title screen first. | Add it to a post-jam version and share that with the other teams.
    - Do we need music? | A simple loop adds a lot, so grab a free track and credit it. | You can add music for your own release, though the judges won't hear it.
- thing: team registration
  days: [5, 90]
  says: "We want to join the softball league. Rosters are accepted {span}."
  tip: You'll need at least 10 players.
  asks:
    - We only have eight. What now? | Ask around at work and post on the league's board for free agents. | Ask the league about a waiting list, or join existing teams as substitutes.
    - What's a good team name? | Pick something short and silly, write it on the roster and send it in. | Keep the name for next season, unless the league will take a late team.
