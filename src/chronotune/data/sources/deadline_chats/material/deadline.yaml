# Model-written. Something that is due. An ask has four parts:
# question | reply in time | advice once it is over | whole reply once it is over, which says so itself.
- thing: grant report
  days: [7, 180]
  says: "Our charity's grant report is due {when}."
  tip: Funders want outcomes, not activities.
  asks:
    - How do I pace the writing? | Draft one section at a time, and leave a day for checking the numbers. | If it isn't in, contact the funder today and ask for an extension. | The report's due date has passed, so pacing is no longer the issue. If it's unsent, call the funder and agree on a new date.
    - Should I add photos? | Yes, add two or three with captions before you send it off. | If you sent it, offer the photos separately. If not, call the funder first. | Your funder was expecting the report already. If it went in, send photos as a follow-up; if not, submit it without them.
- thing: poetry contest entry
  days: [3, 90]
  says: "Entries for a poetry contest close {when}."
  tip: Read a few of the past winners.
  asks:
    - Which of my poems should I send? | Send the one with the strongest ending, and follow the format rules. | Keep your best poem for another contest, or try a magazine. | The contest has closed, so none of them can go in this round. Your strongest poem could go to a literary magazine instead.
    - Can I let it sit a bit and revise? | Yes, sleep on it once, then make your edits and enter. | Revise at your own pace, and look for a contest that is open. | Entries are no longer being accepted. Revise for as long as the poem needs, and then we can find another competition.
- thing: rebate form
  days: [10, 120]
  says: "My new dishwasher has a $75 rebate if I mail the form {within}."
  tip: Keep the receipt and the barcode.
  asks:
    - What goes in the envelope? | Include the signed form, the barcode and a copy of the receipt. | Call the manufacturer and ask whether they will accept a late claim. | The rebate's mail-by date has gone, so phone the manufacturer before spending a stamp. Some will honor a late form with the receipt.
    - Can I count on that money? | Yes, just send the form off and keep a copy for yourself. | Don't count on it unless you mailed the form in time. | The rebate period has ended; unless the form was already in the mail, leave that money out of your budget.
- thing: camp application
  days: [3, 100]
  says: "Summer camp applications for my twins have to be in {within}."
  tip: Popular weeks fill up first.
  asks:
    - Art camp or sports camp? | Let each child pick, and apply for both places today. | Ask both camps about a waiting list, or look for one with open places. | Camp applications have closed, so the choice may come down to space. Ask both whether they can put the twins on a waiting list.
    - What paperwork do I need? | Gather their medical forms and an emergency contact, then apply online. | Phone the camp first to find out whether they take late applications. | The camp has stopped taking applications. Call to check for cancellations before you go to the trouble of gathering medical forms.
- thing: expense claim
  days: [2, 60]
  says: "Finance needs my expense claim {within}."
  tip: Photograph every receipt.
  asks:
    - I lost a receipt. What now? | Attach the bank statement with a short note, and file the claim. | Ask finance whether they can make an exception before you hunt for it. | Finance's cutoff has already passed, so ask whether they'll still take the claim. Mention the missing receipt in the same message.
    - When will I be paid back? | File it now and you should see the money in the next pay run. | If you filed it, check your payslip. Otherwise, talk to finance right away. | The claim was due before now. If you filed it, look for the money on your payslip; otherwise ask finance for an exception.
- thing: lunch order
  days: [0.1, 2]
  says: "The caterer needs our team's lunch order {within}."
  tip: Ask about allergies first.
  asks:
    - Wraps or salads? | Get a mix of both, and add a couple of spare portions. | Call the caterer to see what's possible, or order from somewhere nearby. | The caterer's ordering time has run out. Ring and take whichever they can still make, or pick up sandwiches nearby.
    - Two people haven't replied. Do I wait? | Nudge them once, then choose something safe and send the order. | Don't wait. Ring the caterer now and ask if they can fit you in. | That order should have gone in already, so don't wait for them. Call the caterer and ask if two extra lunches are possible.
- thing: course withdrawal
  days: [2, 50]
  says: "I can drop my statistics course without penalty if I do it {within}."
  tip: Talk to the lecturer before you decide.
  asks:
    - I've decided to drop it. How? | Fill in the withdrawal form online and keep the confirmation. | See your academic advisor about a late withdrawal and what it would cost. | The penalty-free drop period is over, so the usual form may not work. Ask your advisor how to petition for a late withdrawal.
    - Will it show on my transcript? | No, it won't appear as long as you withdraw promptly. | It probably will now, so ask the registrar about your options. | The free withdrawal window has shut. Unless you dropped it in time, expect a mark on your transcript and ask the registrar which kind.
- thing: parcel pickup
  days: [2, 21]
  says: "I have to collect a parcel from the depot {within} or it goes back."
  tip: You'll need the slip and some ID.
  asks:
    - Can my brother fetch it for me? | Yes, sign the slip and send him with a copy of your ID. | It has probably been sent back, so ask the sender to ship it again. | The depot's holding period has ended, so your brother may find nothing there. Check the tracking, then ask the sender to resend it.
    - When is the depot least busy? | Go in the middle of the morning, when the line is shortest. | Check the tracking before you go, since the parcel may be gone. | Your collection time has run out and the parcel has probably gone back. Phone the depot before you make the trip.
- thing: insurance appeal
  days: [14, 180]
  says: "My flood claim was denied, and I must appeal {within}."
  tip: Get the reason for the denial in writing.
  asks:
    - What should my letter say? | Quote your policy, attach the evidence, and ask for a full review. | Explain the delay and request a late review, or consult a lawyer. | The appeal period has expired, so your letter must first explain the delay. Ask for a late review, and consider getting legal advice.
    - Is a second opinion worth getting? | Yes, hire an independent assessor and attach their report. | First find out whether the insurer will reopen the case at all. | Your time to appeal has lapsed. Unless you already filed, find out whether the insurer will reopen the claim before paying an assessor.
- thing: lab report
  days: [0.15, 14]
  says: "My chemistry lab report is due {when} and I only have the data."
  tip: Begin with the results section.
  asks:
    - What's the fastest way to finish? | Make the graphs, explain each one, and write the introduction last. | Email your instructor now and ask if you can hand it in for partial credit. | The lab report is already overdue. Message your instructor about late credit first, then finish the graphs and results.
    - Can I take a break first? | Take a short one, then come back and write the discussion. | If you haven't handed it in, speak to your teacher before anything else. | The hand-in time has passed, so rest if you've submitted. If you haven't, write to your teacher before stepping away.
- thing: timesheet
  days: [0.1, 6]
  says: "Payroll closes {when} and my timesheet isn't done."
  tip: Your calendar will jog your memory.
  asks:
    - Where do I log overtime? | Put it on its own line and get your supervisor to approve it. | Contact payroll and ask for a correction in the next cycle. | Payroll has already closed for that period. Send your overtime hours to your supervisor and ask for them to go on the next run.
    - Will I get paid as usual? | Yes, provided you fill it in and send it now. | Your pay may be delayed, so let payroll know what happened. | The timesheet cutoff has gone by, so your pay could be short. If you missed it, ask payroll about an off-cycle payment.
- thing: RSVP
  days: [2, 45]
  says: "I'm invited to a gala and need to RSVP {within}."
  tip: Check whether you can bring a guest.
  asks:
    - How do I word my acceptance? | Thank the host, confirm your name, and mention any dietary needs. | Apologize for the late reply and ask if there is room for you. | The reply date has passed, so open with a brief apology. Say you'd be delighted to come if there is still a seat.
    - Should I rent a tuxedo? | Yes, send your reply and then reserve one in your size. | Make sure you are on the guest list before you spend any money. | RSVPs for the gala have closed. If yours wasn't sent, check with the host before you put money down on a tuxedo.
- thing: tender bid
  days: [5, 90]
  says: "Bids for the city's cleaning contract close {when}. We want it."
  tip: Answer every scoring criterion in order.
  asks:
    - How low should we price? | Cover your costs with a modest margin, and compete on reliability. | If you didn't bid, watch for the next tender or offer to subcontract. | Bidding has closed, so the price can't be changed or submitted now. Look up the winning figure when the city publishes the award.
    - Who should review our draft? | Ask someone outside the team to read it, then upload it early. | Late bids are rarely accepted, so keep the draft for a future contract. | The city is no longer accepting bids; a review would only help with the next tender, so sign up for their procurement alerts.
- thing: water bill
  days: [3, 40]
  says: "My water bill has to be paid {within}."
  tip: Automatic payments save the worry.
  asks:
    - Can I just mail a check? | You can, but paying online is quicker and gives you a receipt. | Pay online right away, and ask them to waive any late fee. | That bill is now past due, so a mailed check is too slow. Pay online or by phone if it's still outstanding.
    - How much will I owe? | Just the amount printed on the bill, with nothing added. | Check your current balance, because a late fee may have been added. | The payment date has gone by. If you haven't paid, log in for the current balance, since a late charge may apply.
- thing: raffle entry
  days: [0.1, 10]
  says: "The school raffle stops selling tickets {when}. The prize is a kayak."
  tip: Set a small budget and treat it as a donation.
  asks:
    - How many tickets should I get? | Five is plenty, and you can buy them at the school office. | Ticket sales are done, but you could donate to the school directly. | Ticket sales have ended, so there are none left to buy. If you got some earlier, keep the stubs for the draw.
    - Can my neighbor enter too? | Sure, send them the link and they can buy their own tickets. | Not this time, so let them know when the next raffle opens. | The raffle has stopped selling, so your neighbor has missed this one. The school would probably still welcome a small donation.
- thing: dorm request
  days: [5, 150]
  says: "Dorm requests for next year are due {when}."
  tip: Think about noise and distance to class.
  asks:
    - Single room or shared? | Pick a single if you need quiet, and list shared as your backup. | Ask the housing office what is left, and look at rooms off campus. | Dorm requests have already closed. If you didn't submit one, ask housing which rooms remain and join the list for a single.
    - How do I name a roommate? | Both of you should enter each other's names on the form. | Write to the housing office and request a room change. | The request form is no longer open, so you and your roommate should email the housing office together about being paired.
- thing: yearbook photo
  days: [3, 70]
  says: "I have to upload my yearbook photo {within}."
  tip: Soft daylight flatters everyone.
  asks:
    - What background looks best? | Stand in front of a plain wall or some trees, and take several shots. | Ask the editor whether the pages have gone to print before you shoot. | Yearbook uploads have closed. Before you set up a shot, ask the editor whether one more picture can be squeezed in.
    - Can I swap it for a better one? | Yes, upload the new picture and it will replace the old one. | Probably not, but it's worth a polite message to the editor. | The photo cutoff has passed, so swapping it yourself won't work. Send the better picture to the editor and ask nicely.
- thing: patent renewal
  days: [30, 200]
  says: "The renewal fee for my patent is due {when}."
  tip: Decide whether the patent earns its keep.
  asks:
    - I want to keep it. What do I do? | Pay the fee on the patent office website and save the receipt. | Call a patent attorney today and ask about a grace period. | The renewal fee has already fallen due. Many offices allow late payment with a surcharge, so contact yours or a patent attorney urgently.
    - Can I license it to someone? | Yes, keep the fee paid and draw up a license agreement. | Confirm that the patent is in force before you sign anything. | Your renewal date has gone by, so check the register first. You can only license the patent if it's still in force.
- thing: visa photo upload
  days: [2, 30]
  says: "The consulate emailed. They need 2 new photos uploaded {within}."
  tip: Use a plain white wall.
  asks:
    - Can I take them on my phone? | Yes, stand by a window, hold the phone at eye level and upload the sharpest two. | Write to the consulate today and ask whether they can reopen the upload for you. | The consulate's upload window has closed. Email them with your case number and ask if they will still accept the photos.
    - Do I wear my glasses? | Take them off to avoid glare, and keep your hair away from your eyes. | Ask if your file is still open before you bother with new photos. | Those photos were due already; confirm that your application is still active, and ask for the photo rules when you write.
- thing: film festival entry
  days: [10, 150]
  says: "I've shot a 12-minute short. Submissions for our local festival close {when}."
  tip: Sound matters more than picture.
  asks:
    - Is it worth redoing the color grade? | Give it one evening at most, then export the film and check it on another screen. | Polish it as much as you like and aim for a festival that is taking entries. | The festival has closed submissions, so a new grade won't reach this jury. Redo it if you like, for the next festival.
    - What should the synopsis say? | Name the hero, what she wants and what stands in her way, in two sentences. | Save the synopsis for another festival, or ask the organizers about a late slot. | Submissions have already ended. A two-sentence synopsis will still serve you elsewhere, so let's look for festivals with open calls.
- thing: apprenticeship application
  days: [5, 80]
  says: "There's an electrician apprenticeship I really want. Applications are open {span}."
  tip: Ask an old teacher for a reference.
  asks:
    - How long should my letter be? | Keep it to one page, and mention anything you have built or repaired yourself. | Ring them to ask about late applicants, and find out when the next intake is. | Applications for that apprenticeship have closed. Phone the company about the next intake, and keep a one-page letter ready for other firms.
    - Should I visit the workshop first? | Good idea. Drop by, meet the foreman, and mention the visit when you apply. | You can visit to ask about future openings, but look at other firms as well. | That hiring round has ended, so a visit won't help with it. You could still drop in and ask about future places.
- thing: peer review
  days: [5, 45]
  says: "I agreed to review a paper on soil bacteria."
  tip: "Journals like quick reports, and this one wants yours {within}."
  asks:
    - How detailed do I need to be? | Summarize the claim, list the major concerns, and leave typos for the end. | Apologize to the editor now and ask whether your report is still wanted. | Your review is overdue now, so check that the editor still needs it. If so, send the major concerns and skip the small stuff.
    - Can I put it off until I've finished marking? | You can, but block out an afternoon so that it doesn't slip. | Don't delay any further. Tell the editor when you can deliver it. | The journal's date has already slipped by. Write to the editor with a realistic delivery date, or offer to step aside.
- thing: fantasy lineup
  days: [0.1, 6]
  says: "My fantasy football lineup locks {when}, and two starters are injured."
  tip: Watch the injury reports.
  asks:
    - Who do I bench? | Bench anyone listed as doubtful and start the backup with the easier opponent. | The lineup is locked, so see how it scores and plan for the next round. | Your lineup has already locked, so nobody can be benched. Check the waiver wire for healthy replacements before the next round.
    - Is a trade a good idea? | Offer a spare receiver for a healthy runner, and send it soon. | A trade can't help this round, but it might help the following one. | Lineups are frozen for that round; any trade would count for later games, so see how your injured starters are recovering first.
- thing: wholesale order
  days: [1, 30]
  says: "I run a toy shop. The supplier takes holiday orders {span}."
  tip: Check what sold best last year.
  asks:
    - How many puzzles should I get? | Order about a fifth more than you sold last season, with a mix of sizes. | Call your rep about leftover stock, or try a second supplier. | The supplier has closed its holiday order book. Ask what puzzles are left in the warehouse, and try another wholesaler for the rest.
    - Can I add wooden trains? | Sure, add a small batch to the order and see how customers respond. | You would need a separate order, so ask what they can do for you. | Holiday ordering has finished, so the trains can't simply be added. Your rep may be able to sell you some from regular stock.
- thing: rent payment
  days: [1, 20]
  says: "My landlord says the $900 rent has to reach him {within}."
  tip: A bank transfer leaves a record.
  asks:
    - Could I send it in two halves? | Ask him first, and get his agreement in writing before you split it. | If it is unpaid, send all you can today and ask about late charges. | The rent is already due in full, so splitting it needs his agreement. Call him, explain, and pay what you can right away.
    - Is a check okay? | A check works if you hand it over in person and get a receipt. | Use an instant transfer if you haven't paid, and message him to explain. | Your landlord's date has passed. If he hasn't been paid, skip the check, transfer the money and let him know it's coming.
- thing: seed order
  days: [4, 70]
  says: "Our allotment group buys seeds in bulk. My list is due {when}."
  tip: Pick things that you like to eat.
  asks:
    - Beans or peas? | Put both on the list, since they crop at different times and feed the soil. | Buy a packet yourself, or ask whether anyone in the group has spares. | The group's seed order has already closed, so you'd be buying on your own. A packet of each costs very little.
    - Who do I give the list to? | Hand it to the secretary along with your share of the money. | Ask the secretary if anything can be added to the group's order. | Lists were due in already. Try the secretary in case the order hasn't been sent, or swap spare seeds with other plot holders.
- thing: translation job
  days: [0.2, 25]
  says: "A client sent 40 pages of Spanish manuals. I promised the translation {within}."
  tip: Build a glossary as you go.
  asks:
    - Can I take a day off? | Work out your pages per day first, and rest only if you are ahead. | If you delivered it, enjoy the break. If not, tell the client at once. | The delivery date you promised has passed. Take the day if the manuals are sent; otherwise update your client first.
    - What order should I work in? | Do the technical chapters while you are fresh and save the index for last. | Send whatever is finished and agree on a new date for the rest. | That translation should already be with the client. If it isn't, send the finished chapters and ask which remaining ones matter most.
- thing: award nomination
  days: [6, 100]
  says: "I'd love to nominate my nurse for a hospital award. The form closes {when}."
  tip: A specific story beats praise.
  asks:
    - What should I write about her? | Describe one night when she made a difference, and say how it felt. | Write her a thank-you letter instead, and nominate her in the next round. | Nominations have closed for this round, but your story still matters. Put it in a letter to her and copy her manager.
    - Can my family sign too? | Yes, add their names at the bottom, or have each of them send a form. | They could sign a card for the ward, since the form can't be sent. | The award form has shut, so no more names can go on it. A card from the whole family would mean a lot.
- thing: school trip form
  days: [1, 21]
  says: "Got a note in my daughter's bag. The zoo trip slip must be returned {within}."
  tip: Put it by the front door.
  asks:
    - Do I send cash with it? | Yes, seal the exact amount in an envelope with her name on it. | Phone her teacher and ask whether there is room for her anyway. | The slip was due back already, so check with her teacher before sending money. There may still be a seat on the bus.
    - Can I volunteer as a helper? | Tick the helper box on the slip and add your phone number. | Call the school office to see if they are short of adults. | The school has finished collecting the slips. Ring the office to offer your help, since trips are often short of adults.
- thing: stock option exercise
  days: [20, 120]
  says: "I left my company and have to exercise my options {within}."
  tip: Find out the strike price and the tax.
  asks:
    - Should I buy all of them? | Buy only what you could afford to lose, and talk to an accountant first. | Ask the company whether any extension applies, as unused options are usually forfeited. | Your exercise window has closed, and unused options normally lapse. Ask the company whether any extension applies before you set money aside.
    - How do I start the process? | Log in to the equity portal, choose the number of shares and wire the money. | Contact the plan administrator to learn whether anything can be done. | The time to exercise has run out, so the portal probably won't let you. Write to the plan administrator and ask where you stand.
- thing: print order
  days: [0.2, 12]
  says: "The print shop needs the final menu file {within}."
  tip: Export a PDF with bleed.
  asks:
    - Can I change the font? | Yes, swap it now, then proofread once more and send the new file. | Call the shop and ask if it has gone to press before changing anything. | The printer's cutoff has passed, so the menus may already be printed. Call before touching the font, and ask what a change would cost.
    - Matte or glossy? | Matte is easier to read under restaurant lights and hides fingerprints. | Ask the printer for a new slot, and choose the paper then. | Your file was due at the shop already. If they have it, ask which paper they used; if not, book another print slot.
- thing: census form
  days: [7, 60]
  says: "A census letter came. We have to respond online {within}."
  tip: Keep the access code safe.
  asks:
    - Do I count my lodger? | Yes, include everyone who usually sleeps at your address. | Call the census helpline, as they may send someone to collect your answers. | The online response period has ended. Call the census helpline to give your answers, and mention your lodger when you do.
    - How long does it take? | About ten minutes, so make a cup of tea and get it done. | If you haven't replied, contact the office to avoid a penalty. | The census reply date is behind us, so the website may be shut. If you haven't responded, ask the office how to catch up.
- thing: game jam entry
  days: [0.3, 10]
  says: "I'm in a game jam with a friend. Uploads close {when}."
  tip: Keep the scope tiny.
  asks:
    - Should we add a boss fight? | Only if the core loop works. Fix the bugs and make a title screen first. | Add it to a post-jam version and share that with the other teams. | The jam has ended and uploads are locked. A boss fight would make a great centerpiece for an expanded version, though.
    - Do we need music? | A simple loop adds a lot, so grab a free track and credit it. | You can add music for your own release, though the judges won't hear it. | Uploads have already closed, so music won't affect the judging. Add some once voting finishes, and use players' comments to set the mood.
- thing: team registration
  days: [5, 90]
  says: "We want to join the softball league. Rosters are accepted {span}."
  tip: You'll need at least 10 players.
  asks:
    - We only have eight. What now? | Ask around at work and post on the league's board for free agents. | Ask the league about a waiting list, or join existing teams as substitutes. | The league has stopped accepting rosters. Ask whether any teams need extra players, since your eight could fill those gaps.
    - What's a good team name? | Pick something short and silly, write it on the roster and send it in. | Keep the name for next season, unless the league will take a late team. | Registration is over for this season, so the name can wait. Ask the league to call you if a team drops out.
- thing: meter reading
  days: [0.2, 14]
  says: "The gas company texted. If I don't send a meter reading {within}, they'll estimate the bill."
  tip: Take a photo of the dial.
  asks:
    - Do I include the red numbers? | No, enter only the black digits from left to right, including any zeros at the start, and ignore the rest. | Send the black digits anyway and ask for a corrected bill. | The reading was due already, so expect an estimated bill. Send the black digits anyway and ask them to recalculate it.
    - I think I'll just let them guess. | Estimates often run high, so it's worth sending the real figure through their app and paying only for what you used. | They probably have, so compare the bill with your meter. | That cutoff has passed, so they've probably guessed already. Compare the bill with your meter and challenge it if it's high.
- thing: reference letter
  days: [2, 75]
  says: "A former intern asked me for a reference, and the portal needs it {within}."
  tip: Ask her which projects to highlight.
  asks:
    - How do I make it stand out? | Describe one problem she solved without being asked, and say how she compares with other interns you have supervised. | Ask the office whether they'll take it by email. | The portal's closing date has passed. If your letter isn't in, email the office, take the blame, and ask them to add it.
    - Should I show it to her first? | You needn't, since confidential letters carry more weight, but do check the dates and job title with her. | Tell her first whether it went in. | The reference should have been submitted by now, so what she needs to know is whether it went. Tell her either way.
- thing: newsletter column
  days: [1, 30]
  says: "I write the gardening bit for the village newsletter. Copy goes to the editor {when}."
  tip: Three hundred words is plenty.
  asks:
    - Slugs or compost? | Go with slugs, since everyone has a grievance, and finish by inviting readers to send in their own remedies. | Offer one for the following issue. | Copy for that issue has closed, so pick one for the next edition. Let the editor know if you missed this one.
    - Mine runs to nine hundred words. | Cut it to your three best tips, drop the introduction, and keep the remainder for a later column. | Split it into a series for future issues. | The editor's cutoff has gone by; turn the long piece into a three-part series and offer it for coming issues.
- thing: set of report cards
  days: [1, 35]
  says: "Twenty-eight report cards to write, and the office wants them {within}."
  tip: Do them in small batches.
  asks:
    - How do I say a child talks too much? | Write that she shares ideas eagerly and is learning to give classmates a turn, then suggest one concrete goal. | If they're in, raise it with her parents directly. | The report cards were due at the office already. If hers has gone in, mention the chatting to her parents in person.
    - Can I reuse last year's comments? | Borrow the structure, but give each child one specific detail, and check every name and pronoun carefully. | Ask the office how soon they need any that are missing. | The office's date has passed, so tell them how many are outstanding and ask when they print before deciding on shortcuts.
- thing: shift swap request
  days: [0.1, 5]
  says: "If I want to swap my night shift, the ward manager needs the request {within}."
  tip: Find someone willing first.
  asks:
    - Priya said yes. What now? | Fill in the swap form with both names and both shifts, have Priya sign it, and get the manager's approval. | Ask the manager in person for an exception. | Swap requests have already closed, so speak to the manager directly. Until it's approved, assume the night shift is still yours.
    - Do I have to give a reason? | A brief mention of a personal commitment is normally enough, as managers mostly care that the shift is covered. | You'll need a good one for a late request. | The time for routine requests has run out. A late one will need a real reason, so explain honestly and name your cover.
- thing: meal kit selection
  days: [0.1, 6]
  says: "My meal kit app lets me change the next box {span}, and right now it's all fish."
  tip: Pick one quick recipe for busy nights.
  asks:
    - How do I swap the dishes? | Open the upcoming delivery, remove the fish meals, add the ones you prefer, and make sure you press save. | That box is fixed, so edit the following one. | That box has locked, so the fish is probably coming. Freeze what you don't want and update your preferences for future deliveries.
    - Can I skip the box altogether? | Yes, choose skip on the delivery calendar and look for a confirmation email, so you know you won't be charged. | It's likely been charged, so ask support. | The editing period has ended and you've likely been charged. Ask support for a credit, and skip later boxes in the calendar.
- thing: jersey order
  days: [2, 40]
  says: "The cycling club is getting custom jerseys made. Sizes have to be in {within}."
  tip: Race cuts run small.
  asks:
    - I'm between medium and large. | Go for the large, and compare the maker's chest measurement with a jersey that you already find comfortable. | Ask whether the club ordered spares in either size. | The club has already closed the order. Ask the kit secretary about spares, and try on a clubmate's to settle your size.
    - Can I get my name on it? | Most makers will add it for a small fee, so write it on the form exactly as you want it printed. | A local printer could add it afterwards. | Orders have gone to the maker by now, so ask a local print shop about adding your name once the jersey arrives.
- thing: budget proposal
  days: [7, 120]
  says: "Every department head has to submit next year's budget {within}. It's my first time."
  tip: Start from what you actually spent.
  asks:
    - How do I justify another hire? | Show the work that is going undone, what that costs the company, and how the new role would pay for itself. | Ask finance about a mid-year request. | Budget submissions have closed. If the role wasn't in yours, gather workload figures and ask finance about a mid-year request.
    - I'm going to pad everything by a third. | Use honest figures with one clearly labelled contingency line, because obvious padding invites cuts across your whole budget. | The numbers should be in, so prepare to defend them. | Your figures were due already, so padding isn't an option now. Be ready to explain each line when finance reviews them.
- thing: staff survey
  days: [1, 28]
  says: "HR's anonymous survey is open {span}, and I have opinions."
  tip: Pair each complaint with a suggestion.
  asks:
    - Could they work out it's me? | Possibly in a small team, so leave out unique incidents and favorite phrases, and skip the optional demographic questions. | If you answered, ask HR how results are grouped. | The survey has closed. If you responded and feel uneasy, ask HR whether comments are passed to managers word for word.
    - How do I say we have too many meetings? | Estimate the hours they take, name what gets delayed, and propose a trial of one meeting-free day each week. | Raise it with your manager instead. | HR is no longer collecting responses, so bring it up with your manager and suggest dropping one recurring meeting as a trial.
- thing: obituary text
  days: [0.15, 4]
  says: "My aunt passed away, and the newspaper needs the notice {within} for the edition we wanted."
  tip: I'm sorry. Simple words are enough.
  asks:
    - What needs to be in it? | Give her full name, age, close family and the service details, with one line about something she loved. | Ask the paper about the next edition or an online notice. | That edition has already closed, I'm afraid. The paper can usually post a notice online and print it in the next one.
    - My cousin wants to change the wording. | Agree on one version together, read the names aloud to check them, and have just one person send it. | Call the paper, as it may have been printed. | The paper's cutoff has passed, so the printed wording is probably fixed. Ask whether the online version can carry your cousin's change.
- thing: gift exchange parcel
  days: [3, 35]
  says: "I joined an online gift exchange and must post something to a stranger {within}. She likes owls."
  tip: Stay near the suggested budget.
  asks:
    - Would a mug survive the mail? | Yes, if you wrap it in bubble wrap, fill the inside, and box it with padding on every side. | Pack it well, and tell the organizer it's late. | The mailing date has gone by, so let the organizer know if yours is late. Then double-box the mug and send it tracked.
    - I might knit her something instead. | Choose something small, like an owl keyring or a cup cozy, and tuck in a card with washing instructions. | Send something ready-made first, if nothing has gone yet. | Gifts should already be in the post. If yours isn't, send something ready-made with an apology and let the knitting follow.
- thing: quilt square
  days: [7, 150]
  says: "Our guild is making a charity quilt, and Dorothy is collecting everyone's squares {when}."
  tip: Prewash your fabric.
  asks:
    - Mine came out half an inch too small. | Sew a narrow border around it in a matching fabric, press it flat, and trim it to the exact size. | Ask Dorothy whether she can still use it. | Dorothy has already gathered the squares, so ask whether the top is sewn together. If it is, yours could become a matching cushion.
    - Which pattern is easy for a beginner? | A nine-patch is forgiving, with only straight seams, and it looks striking in two strongly contrasting colors. | Practice a nine-patch for the guild's next quilt. | The collection is over for this quilt. Offer to help with the binding, and practice a nine-patch for the next project.
- thing: prize crossword
  days: [1, 12]
  says: "I'm three clues short on the prize crossword. They accept solutions {span}."
  tip: Look for hidden anagrams.
  asks:
    - Should I send it with guesses? | Yes, fill the gaps with words that fit the crossing letters, since a blank square can never win. | Entries are closed, so check the published answers. | The paper has stopped accepting solutions, so compare your guesses with the published answers and see how those clues worked.
    - Is it okay to ask a forum? | Ask for a gentle hint rather than the answer, as most forums frown on spoiling a live prize puzzle. | Ask freely, as the competition has closed. | That competition has closed, so ask away. Solvers are happy to explain clues in full once no prize is at stake.
- thing: planning objection
  days: [7, 56]
  says: "Someone wants to build a car wash behind our garden. The council takes comments {span}."
  tip: Stick to noise, traffic and drainage.
  asks:
    - I'll mostly write about my house price. | Planners usually can't consider property values, so describe the noise, queuing cars and runoff, and cite the local plan. | Ask the case officer if late comments are read. | The consultation has ended. Ask the case officer whether a late letter would be read, and focus on noise rather than house prices.
    - Should the neighbors write separately? | Yes, individual letters in their own words count for more than copies, and each should quote the application number. | They could contact the ward councillor instead. | Public comments have already closed, so your neighbors may do better contacting the ward councillor and asking to speak at the committee.
- thing: customs declaration
  days: [0.3, 20]
  says: "A crate of our tiles is sitting at the port, and the broker needs the paperwork {within}."
  tip: Make the invoice match the packing list.
  asks:
    - I don't know the tariff code. | Look up ceramic tiles in the official tariff, note the material and finish, and have your broker confirm the code. | Call the broker, as storage fees may be building. | The paperwork was due already, so storage charges may be mounting. Phone the broker and settle the code during that call.
    - Will there be any extra fees? | With complete documents, expect only the duty, import tax and the broker's usual charge, so ask for an itemized quote. | Possibly, if it was late. Ask for a current total. | Your broker's date has passed. If the documents weren't sent, expect port storage fees and ask for an up-to-date total.
- thing: incident report
  days: [0.1, 3]
  says: "A forklift clipped a rack on my shift. Nobody was hurt, but I have to file a report {within}."
  tip: Write down only what you saw.
  asks:
    - Should I say whose fault it was? | Leave out blame and describe the sequence, the location, the damage and what you did to make the area safe. | If it isn't filed, tell your supervisor and stick to facts. | The reporting limit has already passed. If you haven't filed, tell your supervisor now and submit a factual account explaining the delay.
    - It was so minor that I may not bother. | File it anyway, because a bent upright can fail under load and the report is what triggers an inspection. | It's late, but file it so the rack gets inspected. | That report is overdue now, but it still matters. Send it late and make sure someone inspects the rack before it's loaded.
- thing: compliance training
  days: [2, 90]
  says: "IT keeps nagging me to finish the data protection modules {within} or lose my login."
  tip: Do one module at a sitting.
  asks:
    - Can I do them on my phone? | Most courses work on a phone, but take the final quiz on a computer so your completion is saved properly. | Check that your login works, and call IT if not. | The completion date has gone by, so your login may be suspended. Ask IT to reopen the course before you try any device.
    - What happens if I fail the quiz? | You can normally retake it, so note the questions you missed and reread those sections before trying again. | Ask your manager for an extension first. | Your training was due before now. If you haven't passed, ask your manager for an extension and check how many attempts remain.
- thing: card dispute
  days: [14, 120]
  says: "I paid for a desk that never came. My bank says I can dispute the charge {span}."
  tip: Save your messages to the seller.
  asks:
    - The seller says to be patient. | File the dispute regardless, since you can withdraw it if the desk turns up and promises won't protect your money. | Ask the bank for an exception, and demand a refund. | The bank's dispute window has closed, so stop waiting. Demand a refund in writing, and ask the bank whether it makes exceptions.
    - What evidence do they want? | Send the order confirmation, the promised delivery date, any tracking page, and your unanswered requests for a refund. | Check first that they will still open a case. | The time to dispute that charge has expired. Keep your order emails, since a consumer protection office may still take up the complaint.
- thing: membership dues payment
  days: [5, 100]
  says: "My rowing club dues have to be paid {within} if I want to keep my rack space."
  tip: Put your name in the payment reference.
  asks:
    - Can I pay in installments? | Many clubs allow it, so ask the treasurer for a plan and get confirmation that it holds your rack. | Ask the treasurer whether your rack is still yours. | Dues were payable before now, so your rack may be at risk. Call the treasurer and offer a first installment straight away.
    - I'm thinking of buying a new boat. | Secure the rack by paying your dues, then measure it and check the club's length limit as you shop. | Confirm that you have a rack before you buy. | The dues date has passed. Unless you paid, confirm that you still have a rack before buying a boat to put on it.
- thing: time capsule letter
  days: [7, 200]
  says: "The library seals its time capsule {when}, and anyone can drop off a letter for it."
  tip: Everyday details age best.
  asks:
    - What should I write about? | Describe an ordinary day, with what you ate, what things cost and what you hope will have changed. | Write it anyway and keep it for your family. | The capsule has already been sealed, but you could start your own. Describe an ordinary day and store it with the family papers.
    - Can I put in a memory stick? | Print the contents on acid-free paper instead, since the stick may be unreadable when the capsule is opened. | Nothing more can go in, so try the local archive. | Nothing more can go in, as the library has closed the capsule. Its local history archive might welcome your files instead.
- thing: cookbook recipe
  days: [5, 90]
  says: "Our church is compiling a cookbook and wants recipes {within}. I'd like to send Grandma's dumplings."
  tip: Measure as you cook them.
  asks:
    - She never used measurements. | Make a batch by feel, weighing each ingredient before and after, then have a friend cook from your notes. | Work them out for the family, and ask about a reprint. | The cookbook has stopped taking recipes, but it's still worth weighing out a batch for your family and any second edition.
    - Can I include a story about her? | Yes, add three or four sentences above the ingredients, about when she made them and who fought over the last one. | Ask the compiler whether the pages are final. | Submissions have already ended; ask the compiler whether the layout is final, since a short story might fit in at proof stage.
- thing: food drive donation
  days: [0.2, 21]
  says: "There's a food drive bin in our lobby {span}, and I keep forgetting about it."
  tip: Put a bag by your keys.
  asks:
    - What's most useful to give? | Canned fish, peanut butter, rice and cooking oil are always wanted, and cans with pull tabs are especially handy. | Take your cans straight to the food bank. | The lobby drive has ended, so take your donation straight to the food bank. Their website should list what they're short of.
    - I'll drop off some fresh bread. | Choose something shelf-stable like crackers or oats, because bread can get crushed or go moldy in the bin. | The bin has gone, so try a community fridge. | That bin should have been collected by now. A community fridge or shelter kitchen would be glad of the bread.
- thing: leave request
  days: [3, 80]
  says: "At my depot, summer leave gets shared out among whoever applies {within}."
  tip: List a second choice.
  asks:
    - How do I improve my chances? | Avoid the school holidays if you can, coordinate with the people who cover you, and offer flexible dates. | Ask which weeks are left, or arrange a trade. | The leave round has closed, so ask your supervisor which weeks remain. A colleague might also be willing to trade.
    - I'm going to book the cottage first. | Get the leave approved before paying, or choose a cottage with a fully refundable deposit in case you're turned down. | Check what leave you've been given before you pay. | Requests were due already, so check the leave calendar before paying for anything. If you didn't apply, your week may be taken.
- thing: soil sample
  days: [2, 45]
  says: "The county is testing garden soil for free, as long as samples reach them {within}."
  tip: Mix scoops from several spots.
  asks:
    - How deep do I dig? | Go about six inches down with a clean trowel, remove roots and stones, and let the soil air dry. | The free round is over, so ask about paid tests. | The free testing round has finished. Ask the county what a regular test costs, and follow their kit's digging instructions.
    - Can I send one from the front yard too? | Ask if there's a limit per household, then bag it separately and label each sample with where it came from. | You'd probably have to pay for it now. | The county is no longer taking free samples, so a second one would cost you. Test wherever you grow food first.
- thing: mooring application
  days: [20, 220]
  says: "The harbor office hands out next season's moorings to people who apply {within}. I have a 22-foot sloop."
  tip: Have your insurance certificate handy.
  asks:
    - Inner basin or outer buoys? | Choose the inner basin for shelter and easy access, unless your keel needs more water than it has at low tide. | Ask what's left, and join the waiting list. | Mooring applications have closed, so you may not get a choice. Join the waiting list and ask nearby boatyards about space.
    - Do I count the bowsprit in the length? | Yes, give the overall length including the bowsprit and outboard, so they assign a space that really fits. | If you gave a shorter figure, tell the harbor office. | The harbor's application period is over. If you applied without counting the bowsprit, send a correction before they fix the berths.
- thing: name suggestion
  days: [1, 30]
  says: "The city is letting residents name the new snowplow! You can send ideas {span}."
  tip: Puns tend to win.
  asks:
    - Is Plowy McPlowface too obvious? | Lots of people will send that, so try a pun on a local street, team or celebrity to stand out. | Ideas are closed, so look for the shortlist. | The city has finished collecting names, so look for the shortlist and see whether someone else sent that one in.
    - Can my kids each send one? | Check the form for an age rule, and if there is one, enter their ideas under your own name. | They've missed this one, but they could name your shovel. | Suggestions aren't being taken any more. The kids could watch for the winning name, and christen your snow shovel in the meantime.
- thing: settlement claim
  days: [20, 180]
  says: "A postcard says I'm part of a data breach settlement and can claim {span}."
  tip: Check that the website is the official one.
  asks:
    - Cash or credit monitoring? | Take the cash if you already have monitoring, and freeze your credit yourself, which is free either way. | If you didn't claim, freeze your credit for free. | The claim period has ended, so that choice is probably gone. You can still freeze your credit for free with each bureau.
    - I've lost the code on the card. | Contact the settlement administrator through the official site, and they can look up your code from your name and address. | Ask the administrator if late claims are considered. | Claims have already closed. Before chasing the code, ask the administrator whether the court is allowing any late ones.
- thing: school choice form
  days: [10, 160]
  says: "We have to rank three primary schools for our son {within}, and we keep going in circles."
  tip: Think about the daily journey.
  asks:
    - We'll list just our favorite. | Use all three choices, including one you're likely to get, or he could be assigned somewhere far away. | If you didn't apply, call admissions about a late form. | The ranking period has closed. If your form wasn't sent, call admissions about a late application and list all three schools.
    - How much do test scores matter? | They mostly reflect the intake, so give more weight to pupil progress, staff turnover and how the classrooms feel. | Choices are in, so look at how waiting lists work. | Your choices were due already, so comparing scores won't change them. Read up on waiting lists in case the offer disappoints you.
- thing: set of minutes
  days: [0.2, 14]
  says: "I took notes at the tenants' committee, and the chair wants the minutes {within}."
  tip: Record decisions, not the whole debate.
  asks:
    - Do I include the argument about bins? | Note that bin storage was discussed, record what was agreed and who will act, and leave out the remarks. | Keep it to a line, and send them with an apology. | The chair was expecting the minutes already. If they're unsent, give the bins one neutral line and send them with an apology.
    - I can't read my own handwriting. | Type up what you can, mark the gaps, and ask someone else who attended to help fill them. | Send what you have, with the gaps marked. | Those minutes are overdue now, so send the chair a draft with the gaps marked and let the committee fill them in.
- thing: turkey order
  days: [2, 50]
  says: "Our butcher is taking turkey orders {span}. There'll be nine of us."
  tip: Measure your oven.
  asks:
    - What size should I ask for? | A bird of twelve to fourteen pounds will feed nine comfortably and leave enough for sandwiches afterwards. | Ask about cancellations, or buy a frozen one. | The butcher's order book has closed. Ask about cancellations, or look for a frozen bird of around thirteen pounds at the supermarket.
    - Could I switch to a goose? | Ask the butcher, but bear in mind that a goose feeds only about six, so you'd want a ham too. | It may be too late, so call and ask. | Ordering has already finished, so a switch depends on what's spare. Ring the butcher, and try a farm shop if he can't help.
- thing: sponsor logo
  days: [0.15, 20]
  says: "My plumbing firm sponsors the under-tens, and they need our logo {within} to get it on the shirts."
  tip: Send a vector file.
  asks:
    - I only have a blurry screenshot. | Ask whoever lettered your van for the original artwork, or have a sign shop redraw it as a vector. | Ask the coach if the shirts have been printed. | The artwork cutoff has passed, so ask the coach whether the shirts are printed. A pitch-side banner could be a good fallback.
    - Should I add our phone number? | Keep just the name and logo in bold shapes, since small digits are unreadable on a running child. | Put the number on their website instead. | The shirt design should be final by now. Ask the club to put your number on its website and fixture list instead.
- thing: pension option form
  days: [21, 200]
  says: "My old employer is winding up its pension plan. Unless I choose an option {within}, they pick for me."
  tip: Compare the fees carefully.
  asks:
    - I'm tempted to take the cash. | Find out the tax and any penalty first, since a direct transfer to another plan usually leaves you with much more. | Ask the administrator what was done with your money. | The election period has expired, so the default may have been applied. Ask the administrator where your money is and what you can change.
    - Can I move it to my current plan? | Usually yes. Get the receiving details from your current provider and tick the direct transfer option on the form. | Find out where it went, then request a transfer. | That form was due back already. Find out which provider now holds the money, because you can usually still transfer it onward.
- thing: food diary
  days: [3, 21]
  says: "My dietitian wants a food diary emailed to her {within}, so she can draw up my plan."
  tip: Write things down as you eat them.
  asks:
    - I'll leave out the cookies. | Put them in, because she isn't there to judge and can only build a workable plan from what you really eat. | Send her an honest version, with a note that it's late. | The diary should be with her by now. If it isn't, or you left things out, send an honest version with a note.
    - Do I need to weigh everything? | Household measures like cups, slices and handfuls are fine, and a quick photo of each plate helps a lot. | Send what you have and ask if she needs more. | Her date for the diary has gone by, so send whatever you've recorded and ask whether she needs anything more precise.
- thing: staff rota
  days: [0.1, 7]
  says: "I promised the waiters I'd post the rota {within}, and everyone wants the same evening off."
  tip: Fill the busiest shifts first.
  asks:
    - What's a fair way to decide? | Give it to whoever worked the last unpopular shift, keep a written tally, and explain the rule to everyone. | If it isn't up, post it now and apologize. | The rota should have gone up already. If it hasn't, draw names for that evening, post it, and apologize for the delay.
    - Paper or a group chat? | Pin one copy in the kitchen and send a photo to the chat, asking each person to confirm their shifts. | Use the chat, since it's already late. | The time you promised has passed, so use the group chat for speed and phone whoever is on the earliest shift.
- thing: transfer request
  days: [4, 60]
  says: "There's a spot in our Lisbon office, and internal candidates can put their names forward {span}."
  tip: Talk to someone on that team.
  asks:
    - Should I tell my manager first? | Yes, let her hear it from you, present it as growth, and offer a plan for handing over your work. | Tell her you'd like the next opening. | The internal posting has closed. If you didn't apply, tell your manager you're interested in Lisbon so you hear about future openings.
    - My Portuguese is terrible. Does it matter? | Ask which language the team works in, state your level honestly, and mention any lessons you have started. | Take lessons, so you're ready for another opening. | Names are no longer being taken for that spot, but starting lessons would strengthen your case whenever Lisbon hires again.
- thing: drought aid application
  days: [14, 180]
  says: "We lost most of our hay this year. The farm agency accepts drought aid claims {span}."
  tip: Keep your feed receipts.
  asks:
    - How do I prove the loss? | Bring your yield records from earlier years, dated photos of the fields, and invoices for the feed you had to buy. | Ask the agency about late filing first. | The aid program has closed to new claims. Ask the county office about a late-filing waiver, and take your yield records along.
    - Does rented land count? | It often does if you carry the risk on the crop, so include the lease and list those fields separately. | Ask whether a filed claim can be amended. | The filing period is over, so rented fields could only be added by amendment. Call the agency, and ask about emergency loans too.
- thing: engraving text
  days: [0.15, 10]
  says: "We're giving our retiring coach a plaque, and the engraver needs the wording {within}."
  tip: Fewer words look better.
  asks:
    - Is a joke a bad idea? | One of his own catchphrases would be perfect, placed under his name and years, with the thanks kept sincere. | Put the joke in the card instead. | The wording was due with the engraver already, so put the joke in the card, where everyone can add their own.
    - I think I misspelled his surname. | Check it against something he has signed, send the engraver the correction in writing, and ask to see a proof. | Call at once, as it may have been cut. | The engraver's cutoff has passed and the plate may be cut. Phone right away; replacing just the plate is usually inexpensive.
- thing: textbook buyback form
  days: [1, 18]
  says: "The campus store is buying back textbooks {span}, and I have a whole stack."
  tip: Check their prices online first.
  asks:
    - Will they take one with highlighting? | Light highlighting is usually fine, provided the binding is sound and no pages are missing or water damaged. | Try an online buyer instead. | The buyback has ended, so try an online reseller or next term's students. Just mention the highlighting in your listing.
    - I'll haul them all over there now. | Take your student ID and any discs or inserts, and scan the barcodes first so you only carry the ones they want. | Save the trip, and list them online. | Save yourself the trip, because the store has finished buying books. Scan the barcodes on a resale site and compare offers.
- thing: discussion post
  days: [0.1, 7]
  says: "My online ethics course wants 250 words on the forum {within}. My mind is blank."
  tip: Pick one sentence you disagree with.
  asks:
    - How should I structure it? | State your view, support it with one quotation and one example, and end with a question for your classmates. | Ask the tutor if a late post earns credit. | The forum post is past due. Ask your tutor whether a late one earns partial credit, and keep it to one clear argument.
    - Can I just agree with someone else? | You can, as long as you add something, such as a new example or a case where their argument struggles. | Check whether the thread is still open. | That thread's due time has passed, so check whether it's locked. Replies to classmates sometimes earn marks separately and may still count.
- thing: lost property claim
  days: [5, 90]
  says: "The bus company found my violin case! They'll hold it {span} before it goes to charity."
  tip: Bring proof that it's yours.
  asks:
    - What counts as proof? | A photo of you with it, a receipt, or a description of what's in the pockets should do, along with ID. | Call and ask which charity it went to. | Their holding period has run out. If you haven't collected it, ring and ask which charity received it, and have a photo ready.
    - Could they mail it to me? | Many will if you pay for a courier, so quote your reference number and ask for insured, padded shipping. | Find out first whether they still have it. | The claim date has gone by, so first ask whether they still have the case. If they do, offer to collect it immediately.
- thing: hedge notice reply
  days: [7, 45]
  says: "The council says my hedge blocks the pavement. I must cut it back and confirm {within}, or they'll do it and bill me."
  tip: Take before and after photos.
  asks:
    - How far back do I have to go? | Cut to your boundary line so the full pavement is clear, with enough headroom for a tall person to pass. | Call the council before they send a crew. | The council's time limit has expired. If the hedge is untouched, call them before a crew comes and offer to cut it yourself.
    - I'm inclined to ignore it. | Their contractor will cost far more than a hired trimmer, so do the job and email them a photo. | They may have booked the work, so check. | That notice has already run out, so ignoring it could mean a bill. Ask whether the work has been ordered and can be stopped.
- thing: song request list
  days: [0.1, 12]
  says: "The DJ for our school prom is taking requests {span}, and I'm collecting them for my class."
  tip: Ask for clean versions.
  asks:
    - We have ninety songs. Too many? | Hold a quick vote, send the top twenty, and mark five that people would be sad not to hear. | Make the rest into a class playlist. | The DJ has stopped taking requests, so turn the ninety into a shared class playlist for getting ready or the afterparty.
    - Can we ban a song? | Yes, add a short do-not-play section at the bottom, since most DJs find that as helpful as the requests. | Have a quiet word with the DJ in person. | The request list has already closed; a polite word with the DJ in person is your best chance of keeping it off.
- thing: family history chapter
  days: [30, 240]
  says: "My cousin is assembling a family history book and sends it to the binder {when}. I owe her our branch."
  tip: Talk to the oldest relatives first.
  asks:
    - Two uncles tell the same story differently. | Include both versions with their names attached, since the disagreement is part of the charm and neither will feel overruled. | Ask your cousin about adding a loose insert. | The book should have gone to the binder already. Write up both versions anyway, and ask your cousin about a loose insert.
    - How should I scan the old photos? | Use a flatbed scanner at 600 dpi, copy any writing on the back, and name each file after the people shown. | Scan them for a shared family album instead. | Your cousin's binding date has passed, so new scans would miss the book. They'd still make a wonderful online album for the family.
- thing: bird count checklist
  days: [1, 25]
  says: "I tallied the birds in my yard for the national count. Results can be entered {span}."
  tip: Report the most you saw at one time.
  asks:
    - I only saw two pigeons. Is it worth sending? | Yes, low counts are just as useful to researchers, because they show where birds are missing as well as thriving. | Log them with a year-round recording project instead. | The count has stopped accepting results, but a year-round recording app will happily take your pigeons and anything else you spot.
    - What about one I couldn't identify? | Compare its size, beak and markings with the online guide, and leave it off if you're still unsure. | Ask a birding group, just for your own interest. | Data entry has closed, so that one is just for your own curiosity. Describe it to a local birding group and they'll probably know.
