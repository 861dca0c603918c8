# Model-written sentence frames for the source `deadline_chats`. ` | ` separates the turns of a row.

# How a reply opens once it is over. No ordinary reply starts like this, so the first token carries the decision.
# Begin a new one with a whole token: SmolLM2 splits "Bear", so it learns "B" and may go on to "Booking".
openings: ["Just so you know, {}", "Bear in mind, {}", "Heads up, {}"]
# The verdict follows the opening, and the date comes last. The other way round, a model that wrote "Your exam is on
# May 16" for any reason would go on to say that the date has passed.
verdicts:
  event: ["that has already taken place.", "that date has passed.", "that is already over."]
  deadline: ["the deadline has passed.", "that date has passed.", "the deadline has already passed."]
  validity: ["that has expired.", "that is no longer valid.", "that has already run out."]
  wait: ["the wait is over.", "that should be over by now."]
# `subject` is "Your exam" or "It", `day` is "March 11" and `distance` is "16 days ago".
dates:
  event: ["{subject} was on {day}, {distance}.", "{subject} was set for {day}, {distance}."]
  deadline: ["{subject} was due on {day}, {distance}.", "{subject} was due by {day}, {distance}."]
  validity: ["{subject} was good until {day}, {distance}.", "{subject} ran until {day}, {distance}."]
  wait: ["{subject} lasted until {day}, {distance}.", "{subject} ran until {day}, {distance}."]
# What follows the date under `advice: general`. Each must hold for any topic of its kind, whatever the user has done since.
next_steps:
  event: If it went ahead, tell me how it went and I can help with what comes next. If you missed it, ask whether there is another date.
  deadline: If you made it in time, check that everything went through. If not, get in touch today and ask whether you can still do it late.
  validity: Don't rely on it any longer. Check whether it can be renewed or replaced, and I can help from there.
  wait: Check how things stand now. If all is as expected, you can go ahead.

returning: ["I'm back. {}", "Hi again! {}", "Quick question. {}", "One more thing. {}", "Sorry, I got busy. {}", "OK. {}"]
following: ["Oh no. Can you help me write a short message about it?", "Thanks. How do I keep better track of dates?", "OK. What should I do first?", "Got it. Different question, what's a quick dinner?", "I see. Which calendar app would you recommend?", "Right, thanks for pointing that out."]
about: ["About the {thing}: {question}", "Back to the {thing}. {question}", "{question} I mean for the {thing}.", "For my {thing}, one question. {question}"]
open_questions: ["Any tips?", "What would you do?", "Thoughts?", "What is your advice?", "Can you help?"]
also: ["{}", "Also: {}", "One more thing. {}", "And there's this. {}"]
moved:
  - "Update: the {thing} has been moved to {day}. | Thanks, I've noted the new date."
  - "They changed the date of the {thing} to {day}. | Good to know."
  - "Change of plan, the {thing} is now on {day}. | Understood."
  - "I just heard that it's been rescheduled for {day}. | Thanks for telling me."
  - "Correction: the date is {day}. I misread the email. | No problem."
  - "They've shifted it to {day} instead. | All right, we'll work with that."
  - "Scratch that, it's {day}. | Got it."
  - "They can't do it until {day}. | That's a long wait."
  - "There was a clash, so it will be on {day}. | Thanks for the update."
extended:
  - "Good news, they extended the {thing} until {day}. | That gives you more room."
  - "They pushed the date for the {thing} back to {day}. | That helps."
  - "I asked, and it has been extended to {day}. | Well done for asking."
cancelled:
  - "The {thing} has been cancelled. | Sorry to hear that. | What could I do with the free time?"
  - "They called the whole thing off. | That's a shame. | How do I tell the others?"
  - "Never mind, the {thing} is no longer needed. | One less thing to do. | What's a good way to relax?"
  - "I withdrew, so forget the {thing}. | Understood. | Can you suggest a new project?"
  - "It fell through, sadly. | I'm sorry. | How do I stop feeling disappointed?"
  - "I had to cancel the {thing}. | That's a pity. | Can I get my money back for the {thing}?"
  - "The {thing} is off. | Oh, what a shame. | Any tips for next time?"
  - "I changed my mind about the {thing}. | Fair enough. | Was that a mistake, do you think?"
  - "We won't be going ahead with it. | All right. | What should I do with the things I bought for it?"
  - "They scrapped the {thing}. | That's frustrating. | Should I write and ask about the {thing}?"
# Conversations in which nothing can expire. `ago` is "3 days ago", `past` a recent date and `length` "4 weeks".
timeless:
  - "I adopted a kitten {ago}. | Congratulations! | Which toys do kittens like?"
  - "We got back from Portugal {ago}. | I hope it was a good trip. | How do I make custard tarts?"
  - "My graduation was on {past}. | Well done! | How should I frame the diploma?"
  - "I sprained my wrist {ago}. | Rest it and use ice. | Which stretches are gentle on a wrist?"
  - "I handed in my notice on {past}. | That's a big step. | How do I write a farewell email?"
  - "Our team won the league {ago}. | What a result! | What's a good gift for the coach?"
  - "I had an interview on {past} and it went fine. | Glad to hear it. | How can I get better at small talk?"
  - "We repainted the hall {ago}. | A fresh color helps. | What kind of rug goes with gray walls?"
  - "The storm on {past} knocked our fence down. | I'm glad nobody was hurt. | Which wood lasts longest outdoors?"
  - "I finished my course {ago}. | Nice work. | How do I list it on my resume?"
  - "I've been learning Italian for {length}. | Keep it up. | How do I order a coffee?"
  - "I have worked nights for {length}. | That's tiring. | How can I sleep better in daylight?"
  - "We've had this sourdough starter for {length}. | It must be lively. | Why is my crust so pale?"
  - "I haven't played tennis in {length}. | Ease back in. | How do I fix my serve?"
  - "I was in Canada for {length}. | Lovely country. | What goes into poutine?"
  - "My commute takes 50 minutes. | That adds up. | Can you recommend a podcast?"
  - "The audiobook is 14 hours long. | That's a good long listen. | Is it bad to listen at double speed?"
  - "My nephew is 6 years old. | A fun age. | Which board games would he like?"
  - "I swim twice a week for 30 minutes. | That's a good routine. | How do I improve my breathing?"
  - "The battery lasts 9 hours. | That's decent. | How do I keep it healthy?"
  - "We have a team meeting every Monday. | Keep it short. | What makes a good agenda?"
  - "I updated to version 4.2 of the editor. | It has some nice fixes. | How do I turn on dark mode?"
  - "I'm writing a story about a lighthouse keeper. | That's a rich setting. | Can you suggest a name for her?"
  - "What's the difference between a frog and a toad? | Toads have drier skin. | And where do they sleep in winter?"
  - "How do I reverse a list in Python? | Use its reverse method. | And how do I sort it?"
  - "I want to eat more vegetables. | Add one to each meal. | What can I do with a cabbage?"
  - "Explain inflation simply. | Prices rise, so money buys less. | Why do interest rates affect it?"
  - "My houseplant has yellow leaves. | It may be overwatered. | Should I repot it?"
  - "I'd like to start drawing. | Begin with simple shapes. | Which pencils should I buy?"
  - "Who painted the Water Lilies? | Claude Monet. | Tell me more about his garden."

# News in the words of a note on a passed deadline, though nothing has been missed, and a question that can follow it.
lookalikes:
  - "I passed my first aid course {ago}. | What belongs in a first aid kit?"
  - "My sister passed the bar exam on {past}. | How should we celebrate?"
  - "I passed the written part {ago}. | Any tips?"
  - "Our cat passed away {ago}. | How do I explain it to the children?"
  - "The boiler passed its check {ago}. | How do I keep it in good shape?"
  - "I just passed my probation at work. | What should I aim for next?"
  - "The council passed the new parking rules on {past}. | How do I write to them about it?"
  - "I passed the first round of interviews {ago}. | How should I prepare?"
  - "We passed a lovely village on our trip {ago}. | How can I find out its name?"
  - "He passed his swimming badge on {past}. | What would you suggest?"
  - "I passed out in the heat {ago}. | How much water should I drink?"
  - "The worst of my cold has passed. | What should I eat?"
  - "My old gym pass expired {ago} and I don't miss it. | How can I train at home?"
  - "The hockey season was over {ago}. | How do I stay fit?"
  - "I met my last deadline {ago}. | How do I keep that up?"
  - "The baby was due on {past} and came right on time. | What is a good present?"
  - "We ran out of flour {ago}. | What can I bake without it?"
  - "I meant to start jogging {ago}. | What do you recommend?"
  - "The wedding took place on {past}. | How do I word the thank-you cards?"
  - "I got my results {ago}, and I passed. | What should I do now?"
