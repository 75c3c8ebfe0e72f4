id: PTO-AVS-ARCH-TEMPORARY-QUEUE-VALIDITY-001
summary: "ADD: own queue, missing entries"
instruction: ADD
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x4e5d9179dc787514]}
    run: "(add t#1, t#1.uw<<27, ->t)*2"
    expect: {t: [0x592518cb1c787514, 0x554155227c787514, 0x4e5d9179dc787514]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xb6afea48027945c5]}
    run: add t#4, t#4<<21, ->t
    expect: {t: [0xffb03970bb1945c5, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xc70568d291c985d5]}
    run: "(add u#1, u#1<<3, ->u)*2"
    expect: {u: [0xf8b62aa020c35865, 0xff30af672015b47d, 0xc70568d291c985d5]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x79258e5c9b79184f, a1: 0x1200377c06b9411, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: add t#1, u#2.neg<<10, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: add u#1, t#2.neg<<10, ->a2
  - name: SrcR is t#1
    given: {a0: 0xb036691e09677848, a1: 0x6956bb8dbd6fb151, u: [28, 29, 30, 31]}
    run: add u#1, t#1.neg<<30, ->a2
  - name: SrcR is u#1
    given: {a0: 0xb036691e09677848, a1: 0x6956bb8dbd6fb151, t: [24, 25, 26, 27]}
    run: add t#1, u#1.neg<<30, ->a2
