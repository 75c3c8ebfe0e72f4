id: PTO-AVS-SCALAR-SUBI-ALIASES-001
summary: "SUBI: routing, own queue, aliasing, nowhere, missing entries"
instruction: SUBI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x66514fd276b631d7], u: [28, 29, 30, 31]}
    run: subi t#4, 0x82b, ->u
    expect: {u: [0x66514fd276b629ac, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x18efe745392b429d]}
    run: subi u#4, 0xe16, ->t
    expect: {t: [0x18efe745392b3487, 24, 25, 26]}
  - name: U to U
    given: {u: [0xaebf5632af04a3e]}
    run: subi u#1, 0x503, ->u
    expect: {u: [0xaebf5632af0453b, 0xaebf5632af04a3e]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xc8f63d5fa15a61ac]}
    run: "(subi t#1, 0x80c, ->t)*2"
    expect: {t: [0xc8f63d5fa15a5194, 0xc8f63d5fa15a59a0, 0xc8f63d5fa15a61ac]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xce2e5d79eec68fa7]}
    run: subi t#4, 0x29c, ->t
    expect: {t: [0xce2e5d79eec68d0b, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x666629eb89384e5a]}
    run: "(subi u#1, 0xa31, ->u)*2"
    expect: {u: [0x666629eb893839f8, 0x666629eb89384429, 0x666629eb89384e5a]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xdb8548880de6a688]}
    run: subi u#4, 0x8ed, ->u
    expect: {u: [0xdb8548880de69d9b, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x5dbaf69d2f73bc7c}
    run: subi x3, 0x30b, ->x3
    expect: {x3: 0x5dbaf69d2f73b971}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: subi zero, 0x5e9, ->a0
    expect: {a0: 0xfffffffffffffa17}
  - name: RegDst is zero
    given: {a0: 0x998a4230b751203b}
    run: subi a0, 0xb3f, ->zero
  - name: discard codes
    given: {a0: 0x5f7d47d143d70fd7, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      subi a0, 0xd10, ->discard25
      subi a0, 0xd10, ->discard24
      subi a0, 0xd10, ->discard29
      subi a0, 0xd10, ->discard27
      subi a0, 0xd10, ->discard28
      subi a0, 0xd10, ->discard26
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x78deb03859669d9e, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: subi t#1, 0x7fe, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: subi t#2, 0x7fe, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: subi t#3, 0x7fe, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: subi t#4, 0x7fe, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: subi u#1, 0x7fe, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: subi u#2, 0x7fe, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: subi u#3, 0x7fe, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: subi u#4, 0x7fe, ->a1
