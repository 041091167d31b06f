# The coach's sentences. {you} is the player who draws the line and {them} the
# opponent: "you" and "your opponent", or "Blue" and "Red". So that either fits,
# {you} never starts a sentence or takes a verb that would change with it.
coach.you: you
coach.them: your opponent
coach.blue: Blue
coach.red: Red
coach.lesson: "Lesson: {title}"

coach.piece.chain: "{count}-chain"
coach.piece.loop: "{count}-loop"
coach.piece.lasso: "{count}-box chain ending in a loop"

# What a line leads to, under best play by both sides.
coach.result.win: wins {mine}–{theirs}
coach.result.draw: draws {mine}–{theirs}
coach.result.loss: loses {mine}–{theirs}
coach.verdict.best: With best play it {after}.
coach.verdict.cost.one: "That costs 1 box: {better} {best}, and this line {after}."
coach.verdict.cost.other: "That costs {count} boxes: {better} {best}, and this line {after}."
coach.verdict.unnamed: the best line
coach.verdict.unproven: The solver has not seen to the end from here, so it cannot say whether that is best.

# What the structure alone shows.
coach.shape.takes.one: This takes a box.
coach.shape.takes.other: This takes {count} boxes.
coach.shape.safe: "This is a safe line: it gives no box a third side."
coach.shape.leaves.one: This leaves a box for {them} to take.
coach.shape.leaves.other: This leaves {count} boxes for {them} to take.
coach.shape.third-side.one: This gives a box away while there is still a safe line.
coach.shape.third-side.other: This gives {count} boxes away while there is still a safe line.
coach.shape.gives.one: No safe line is left, and this one gives a box away.
coach.shape.gives.other: No safe line is left, and this one gives {count} boxes away.

# Mistakes with boxes on offer.
coach.fault.missed-box.one: There was a box to take, and this line leaves it for {them}.
coach.fault.missed-box.other: There were {count} boxes to take, and this line leaves them for {them}.
coach.fault.took-all.two: Taking the last two boxes of the chain means moving again, with nothing better to do than open the {piece}. Leaving those two keeps control.
coach.fault.took-all.four: Taking the last four boxes means moving again, with nothing better to do than open the {piece}. Leaving those four keeps control.
coach.fault.kept-the-move.two: Taking these two boxes means moving again, which gives {them} {leaving} of the other {count}. A double-cross would pass that move to {them}, and those boxes to {you}.
coach.fault.kept-the-move.four: Taking these four boxes means moving again, which gives {them} {leaving} of the other {count}. Leaving all four would pass that move to {them}, and those boxes to {you}.
coach.fault.needless.two: This double-cross is not worth its two boxes. It brings {you} {leaving} of the other {count}, but taking the two and moving again would bring 2 + {share}.
coach.fault.needless.four: Leaving four is too high a price here. It brings {you} {leaving} of the other {count}, but taking the four and moving again would bring 4 + {share}.
coach.fault.left-open.two: This leaves the two boxes, but not with a double-cross, so {them} may now choose to take them or to hand them back.
coach.fault.left-open.four: This leaves the four boxes without splitting them into pairs, so {them} may now choose to take them or to hand them back.
coach.fault.left-too-many.two: This leaves {count} boxes for {them}. A double-cross needs only the last two, so take the others first.
coach.fault.left-too-many.four: This leaves {count} boxes for {them}. Keeping control needs only the last four, so take the others first.
coach.fault.wrong-order: The order matters. Take the other boxes on offer first, so that these are still there to leave.

# Mistakes in what to give away.
coach.fault.half-hearted: "This is a half-hearted handout: opened from the end, the 2-chain can be handed back with a double-cross. Opened in the middle, it cannot."
coach.fault.third-side.one: This third side gives a box away, when a safe line does better.
coach.fault.third-side.other: This third side gives {count} boxes away, when a safe line does better.
coach.fault.opened-with-safe-left: This opens the {piece} for {them} while there is still a safe line to draw.
coach.fault.opened-too-soon.one: This opens the {piece}, which lets {them} choose who moves next. There was still a single box to give instead.
coach.fault.opened-too-soon.other: This opens the {piece}, which lets {them} choose who moves next. There was still a short chain to give instead, with no such choice.
coach.fault.wrong-chain: This opens the {piece}, when the smaller {better} was the one to give.
coach.fault.loop-first: This opens the {piece}, but the {better} should go first. To keep control, {them} must leave four boxes of a loop, and only two of a chain.
coach.fault.opened-out-of-turn: This opens the {piece}, but the order matters. Here the {better} should go first, even though it is no smaller.
coach.fault.gave-more: This gives {count} boxes away, when {least} would have done.

# Mistakes in the fight for control.
coach.fault.lost-count: This line is safe, but it loses the fight for the count. Now {them} can make {you} open the first long chain or loop. Another safe line would have won control.
coach.fault.missed-sacrifice.one: This line is safe, but it loses the fight for the count, so {them} can get control. Sacrificing one box would have changed the count.
coach.fault.missed-sacrifice.other: This line is safe, but it loses the fight for the count, so {them} can get control. Sacrificing {count} boxes would have changed the count.
coach.fault.wrong-sacrifice: This sacrifice loses the fight for the count. Now {them} can make {you} open the first long chain or loop. A different sacrifice would have won control.
coach.fault.opens-first: After this line, best play gives {them} control of the endgame ({pieces}). Another line would have given control to {you}.
coach.fault.control-too-dear: After this line, best play gives {you} control of the endgame ({pieces}), but control is not worth its price here. It was better to let it go.

# Mistakes that leave control where it was.
coach.fault.open-now: This was the moment to sacrifice the {better}. Left alone it changes shape, and best play gives {them} control of the endgame ({pieces}).
coach.fault.let-it-grow: After this line, best play gives {them} control of an endgame ({pieces}). Another line would have kept every chain short.
coach.fault.nothing-grows: After this line, best play keeps every chain short. Another line would have given {you} control of an endgame ({better}).
coach.fault.short-only: Best play opens no long chain here, so the short chains decide it. The players take turns to give them away, and this line gets the worse of that trade.
coach.fault.short-trade: This loses out on the short chains. Before any long chain or loop is opened, best play now gives {mine} to {you} and {theirs} to {them}, when it could have been {betterMine} and {betterTheirs}.
coach.fault.richer-endgame: Best play gives {them} control, and this line makes it worth more. The endgame becomes {pieces}, when it could have been {better}. Keeping control costs two boxes a chain and four a loop.
coach.fault.poorer-endgame: Best play still gives {you} control, but this line makes it worth less. The endgame becomes {pieces}, when it could have been {better}. Keeping control costs two boxes a chain and four a loop.
coach.fault.other: Another line does better, for a reason that takes a search to see.

# Best lines.
coach.good.take.one: This takes a box, and nothing is gained by leaving it.
coach.good.take.other: This takes {count} boxes with one line.
coach.good.take-all.two: A double-cross would gain nothing here. It would bring {you} {leaving} of the other {count} boxes, and taking these two and moving again brings 2 + {share}.
coach.good.take-all.four: Leaving four would gain nothing here. It would bring {you} {leaving} of the other {count} boxes, and taking these four and moving again brings 4 + {share}.
coach.good.decline.two: "This is the double-cross: it leaves two boxes so that {them} must move next, which brings {you} {leaving} of the other {count}."
coach.good.decline.four: This leaves four boxes so that {them} must move next, which brings {you} {leaving} of the other {count}.
coach.good.safe: This safe line gives nothing away, and no line does better.
coach.good.quiet.one: "Of the {safe} safe lines, only this one ends {mine}–{theirs} for {you}. The next best ends {nextMine}–{nextTheirs}."
coach.good.quiet.other: "Of the {safe} safe lines, this is one of {count} that end {mine}–{theirs} for {you}. The next best ends {nextMine}–{nextTheirs}."
coach.good.wins-count: "This safe line wins the fight for the count: {you} can now get control."
coach.good.count-sacrifice.one: Sacrificing one box changes the count, so that {you} can get control. No safe line does that.
coach.good.count-sacrifice.other: Sacrificing {count} boxes changes the count, so that {you} can get control. No safe line does that.
coach.good.sacrifice.one: Giving one box away now does better than any safe line.
coach.good.sacrifice.other: Giving {count} boxes away now does better than any safe line.
coach.good.fair-sacrifice.one: Giving one box away here does as well as the best safe line.
coach.good.fair-sacrifice.other: Giving {count} boxes away here does as well as the best safe line.
coach.good.hard-hearted: "This is the hard-hearted handout: opened in the middle, the 2-chain cannot be handed back."
coach.good.gift-wins-count.one: No safe line is left. Giving this box wins the fight for the count, so that {you} can get control.
coach.good.gift-wins-count.other: No safe line is left. Giving these {count} boxes wins the fight for the count, so that {you} can get control.
coach.good.give-least.one: No safe line is left, and this gives away just one box.
coach.good.give-least.other: No safe line is left, and {count} boxes is the least that any line gives away.
coach.good.nothing-else.one: Only one box is left, and any line gives it away.
coach.good.nothing-else.other: This gives away the last {count} boxes, and no line saves any.
coach.good.open-loop: The {piece} is not the smallest gift, but none does better. To keep control, {them} must leave four of its boxes.
coach.good.open: The {piece} is not the smallest gift, but none does better.
coach.good.other: No line does better, for a reason that takes a search to see.

# Why the next best safe line does worse. These follow coach.good.quiet and coach.idea.quiet.
coach.rival.lost-count: That one loses the fight for the count, so {them} can make {you} open the first long chain or loop.
coach.rival.opens-first: That one gives {them} control of the endgame ({pieces}).
coach.rival.control-too-dear: That one gives {you} control of the endgame ({pieces}), but at too high a price.
coach.rival.let-it-grow: That one lets the chains grow, and gives {them} control of an endgame ({pieces}).
coach.rival.nothing-grows: That one lets {them} keep every chain short, when {you} could have had control of an endgame ({better}).
coach.rival.short-only: No long chain is opened either way, and that one gives {them} more of the short ones.
coach.rival.short-trade: That one loses out on the short chains, which bring {mine} to {you} and {theirs} to {them} instead of {betterMine} and {betterTheirs}.
coach.rival.richer-endgame: "That one gives {them} a richer endgame to control: {pieces} instead of {better}."
coach.rival.poorer-endgame: "That one leaves {you} a poorer endgame to control: {pieces} instead of {better}."

# A hint: the idea, the region, the line.
coach.idea.take: There is a box to take.
coach.idea.choose.two: Two boxes are on offer. Before you take them, ask who would have to move next, and what that would cost.
coach.idea.choose.four: Four boxes are on offer. Before you take them, ask who would have to move next, and what that would cost.
coach.idea.safe: "Look for a safe line: one that gives no box a third side."
coach.idea.quiet.one: "Not every safe line will do. Of the {safe}, only one ends {mine}–{theirs} for {you}. The next best ends {nextMine}–{nextTheirs}."
coach.idea.quiet.other: "Not every safe line will do. Of the {safe}, only {count} end {mine}–{theirs} for {you}. The next best ends {nextMine}–{nextTheirs}."
coach.idea.wins-count: Not every safe line gets you control. Count the long chains, and find one that does.
coach.idea.ranking: The best ends {mine}–{theirs} for {you}, and the next best {nextMine}–{nextTheirs}.
coach.idea.count-sacrifice: No safe line gets you control. Could a small sacrifice change the count?
coach.idea.sacrifice: A safe line is not the best here. Think about what you could give away now.
coach.idea.hard-hearted: Give something away so that it cannot be handed back.
coach.idea.gift-wins-count: You must give something away. See which chains each gift would join, and count the long ones.
coach.idea.give-least: No safe line is left. Count what each line would give away.
coach.idea.nothing-else: Whatever you draw gives the rest away.
coach.idea.open: The smallest gift is not the best here. Ask what each one would leave behind.
coach.idea.other: No rule of thumb finds this one. Work each line through.
coach.idea.guess.take: The solver cannot see to the end yet, but there is a box to take.
coach.idea.guess.safe: The solver cannot see to the end yet. Look for a safe line, one that gives no box a third side.
coach.idea.guess.give: The solver cannot see to the end yet. Hard would give something away here.
coach.hint.region: Look at the marked boxes.
coach.hint.line: Draw {line}.
coach.hint.guess: Hard would draw {line}, though that is not proven best.

# Who has control.
coach.control.count: "Long chains {chains} + double-crosses {crosses} + turn bonus {bonus} = {total} for {you}. That is odd, so {you} gets control."
coach.control.nimstring: The count is not settled yet, but by Nimstring {you} can get control.
coach.control.set-up: By Nimstring, {you} can get control.
coach.control.offer: The choice to take all or decline is with {you}, and so is control.
coach.control.unsettled: The count is not settled yet.
coach.control.nothing: No long chain or loop is left to control.

# Stepping through a game, in the review and on the analysis board.
coach.step.label: Step through the game
coach.step.first: Go to the start
coach.step.back: One move back
coach.step.forward: One move on
coach.step.last: Go to the end
coach.step.start: Start
coach.step.place: Move {move} of {moves}
coach.move: "Move {move}: {name} drew {line}."
coach.final.win: "{name} wins {winner}–{loser}"
coach.final.draw: it is a draw, {winner}–{loser}
coach.bad-link: This link cannot be used ({cause}).
coach.keep-searching: Keep searching
