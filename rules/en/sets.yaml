# Model-written. A word matches as written or by its lemma.
negation:
  [not, n't, never, cannot, no longer, hardly, scarcely, barely, far from, nobody, no one, nothing, none]
affirming:
  [
    not only,
    not just,
    not merely,
    not least,
    cannot but,
    can not but,
    can not help,
    no doubt,
    no less,
    no more than,
    no matter,
    nothing but,
    never before,
    as never,
    not to mention,
    no wonder,
    make no mistake,
    second to none,
    no question,
    must say,
    have to say,
    must admit,
  ]
absence: [no, without, gone, nonexistent]
existing: [be, have, exist, remain, occur]
causing:
  [
    cause,
    allow,
    let,
    permit,
    tolerate,
    bring,
    give,
    make,
    lead,
    become,
    mean,
    think,
    believe,
    seem,
    say,
    call,
    feel,
    look,
  ]
opposing:
  [
    crack down,
    clamp down,
    bear down on,
    do away with,
    get rid of,
    fight against,
    guard against,
    protect against,
    protect from,
  ]
remedying:
  [
    address,
    handle,
    deal,
    confront,
    attack,
    beat,
    clear,
    clean,
    catch,
    punish,
    prosecute,
    jail,
    expose,
    replace,
    lift,
    control,
    break,
    treat,
    close,
    arrest,
    convict,
    fill,
    mend,
    end,
  ]
providing:
  [
    get,
    receive,
    give,
    provide,
    offer,
    deliver,
    ensure,
    build,
    open,
    reopen,
    introduce,
    establish,
    launch,
    hire,
    recruit,
    win,
    keep,
    bring,
    return,
    save,
    fund,
    invest,
    maintain,
    preserve,
    install,
    extend,
    connect,
    restore,
  ]
measure:
  [
    level,
    number,
    amount,
    rate,
    share,
    size,
    volume,
    percentage,
    proportion,
    total,
    figure,
    pace,
    thousand,
    million,
    billion,
    hundred,
  ]
excess: [too, overly, excessively]

contrast: [but, yet, however]
concession: [although, though, despite, in spite of, notwithstanding, albeit, even if, while, whilst, whereas]
comparison: [than, compared with, compared to, unlike]
condition: [if, unless]
purpose: [to, so that, in order]

first-person: [i, we, my, our, me, us]
third-person: [it, they, them, its, their]
future: [will, shall, "'ll", wo]
pledging:
  [
    pledge,
    promise,
    commit,
    committed,
    intend,
    plan,
    aim,
    vow,
    guarantee,
    propose,
    support,
    favor,
    favour,
    determined,
    going,
    stand for,
    back,
    endorse,
    reaffirm,
    advocate,
    seek,
    pledged,
  ]
suffering: [lose, suffer, face, pay, regret, miss]
need:
  [
    must,
    should,
    ought,
    need,
    needed,
    demand,
    urge,
    have to,
    have got to,
    call for,
    call on,
    can not tolerate,
    can not allow,
    can not afford to,
    got to,
    gotta,
    deserve,
    it is time,
    it 's time,
    high time,
    insist,
    calling on,
    calling for,
  ]
wish: [could have, would have, might have, if only, wish]
priority: [priority, task, goal, mission, aim, commitment]
in-favour: [for]

saying: [say, tell, report, state, note, argue, claim, think, believe, know, write, add]
disowning: [supposedly, allegedly, ostensibly, so-called, supposed, on paper]
accepting: [understand, accept, share, recognise, recognize, embrace]
blaming: [blame, accuse, at fault, reproach]
still: [still, yet again]
reproach:
  [
    why,
    how long,
    how many more,
    how much longer,
    where,
    whatever happened,
    how can,
    how many times,
    how come,
    when will,
    what happened,
    who will,
    what kind of,
    what good,
  ]

preparation: [preparation, prepare, run-up, groundwork]
concerning: [include, apply, concern, extend, go for]
beginning: [begin, start, launch, commence]

separating: [";", but, yet, whereas]
never: [never, rarely, seldom]
upward: [up]
downward: [down]
moving: [go, come, bring, drive, push, keep, hold, put, be, shoot, creep]
in-respect-of: [in]
any-more: [no longer, anymore, any more, any longer]
at-last: [finally, at last, at long last]
measured: [price, cost, value]
furthering:
  [encourage, promote, foster, reward, support, help, guarantee, enable, subsidize, subsidise, protect]
belittling: [only, just, mere, merely, paltry]
enduring: [put up with]
combating: [fight, combat, tackle, eliminate, eradicate, prevent, overcome, defeat]
inviting:
  [
    let,
    look,
    see,
    remember,
    imagine,
    consider,
    vote,
    join,
    come,
    listen,
    thank,
    visit,
    call,
    please,
    ask,
    make no mistake,
  ]
irony:
  [
    what a surprise,
    lucky us,
    thanks a lot,
    thanks for nothing,
    so much for,
    bravo,
    vaunted,
    good luck,
    pull the other,
    who needs,
    how generous,
    how thoughtful,
    how kind,
    some recovery,
    apparently,
    nothing says,
  ]
knowing: [know, remember, want, propose, mind, doubt]
objecting: [reject, oppose, deplore, condemn, object]
pointing: [these, such]
instead: [instead of, in place of]
document: [law, bill, act, report, question, debate, committee, commission, hearing, survey]
about: [on, about]
level: [level]
