id: PTO-AVS-SCALAR-AND-ALIASES-001
summary: "AND: routing, own queue, aliasing, nowhere, missing entries"
instruction: AND
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xa8b8bc74aee5cb4], u: [28, 29, 30, 0xda5d37f2dbbd38]}
    run: and t#4, u#4<<28, ->u
    expect: {u: [0xa098bc300000000, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xea102dc12ac266d2], u: [28, 29, 30, 0xcfe7c4198ecbcae3]}
    run: and u#4, t#4.uw<<29, ->t
    expect: {t: [0x540441800000000, 24, 25, 26]}
  - name: U to U
    given: {u: [0xef043f3b797fe1c5, 0xf00c9989dd7cc8c6]}
    run: and u#1, u#2.not<<10, ->u
    expect: {u: [0xcd00180a085ce000, 0xef043f3b797fe1c5, 0xf00c9989dd7cc8c6]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xfcd659bc87bca8f5]}
    run: "(and t#1, t#1.sw<<15, ->t)*2"
    expect: {t: [0x1c00000000, 0xfcd6419c04388000, 0xfcd659bc87bca8f5]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xfd81a8fc1476ffbd]}
    run: and t#4, t#4.sw<<24, ->t
    expect: {t: [0x20fc14000000, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x4c11d8332a2aa0ac]}
    run: "(and u#1, u#1.not<<23, ->u)*2"
    expect: {u: [0x4400c82328000000, 0x4400c82328000000, 0x4c11d8332a2aa0ac]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x47441af14ec32c73]}
    run: and u#4, u#4.uw<<24, ->u
    expect: {u: [0x44022042000000, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x368feaee61519408, x3: 0xfb4e0d8228cc36ee}
    run: and x3, a0.sw<<23, ->x3
    expect: {x3: 0x88200000000}
  - name: RegDst is SrcR
    given: {a0: 0x7535ca62e58098fc, x3: 0xb0869f0d41e92f0b}
    run: and a0, x3.sw<<5, ->x3
    expect: {x3: 0x25008060}
  - name: one register in every source
    given: {a0: -91, x3: 0xcb03dfdd3d729921}
    run: and x3, x3.not<<9, ->a0
    expect: {a0: 0xc800458518409800}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0xf5fbcbb45eed637a}
    run: and zero, a0.uw<<13, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x2f2d7bcaebafa7ec}
    run: and a0, zero.not<<7, ->a1
    expect: {a1: 0x2f2d7bcaebafa780}
  - name: RegDst is zero
    given: {a0: 0x82665b901ed1a6ee, a1: 0xbc30beb5db1d88a9}
    run: and a0, a1.sw<<26, ->zero
  - name: discard codes
    given: {a0: 0x437d55d30015754b, a1: 0x8b9d89e6624721ac, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      and a0, a1.sw<<13, ->discard26
      and a0, a1.sw<<13, ->discard27
      and a0, a1.sw<<13, ->discard24
      and a0, a1.sw<<13, ->discard25
      and a0, a1.sw<<13, ->discard29
      and a0, a1.sw<<13, ->discard28
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x9b011b8f120fbea6, a1: 0x2f34b229da546ded, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: and t#1, u#2.uw<<26, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: and t#2, a1.uw<<26, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: and t#3, a1.uw<<26, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: and t#4, a1.uw<<26, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: and u#1, t#2.uw<<26, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: and u#2, a1.uw<<26, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: and u#3, a1.uw<<26, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: and u#4, a1.uw<<26, ->a2
  - name: SrcR is t#1
    given: {a0: 0xe75c8b438b3b6355, a1: 0x63996aaeb94e834b, u: [28, 29, 30, 31]}
    run: and u#1, t#1<<20, ->a2
  - name: SrcR is t#2
    given: {a0: 0xe75c8b438b3b6355, a1: 0x63996aaeb94e834b, t: [24]}
    run: and a0, t#2<<20, ->a2
  - name: SrcR is t#3
    given: {a0: 0xe75c8b438b3b6355, a1: 0x63996aaeb94e834b, t: [24, 25]}
    run: and a0, t#3<<20, ->a2
  - name: SrcR is t#4
    given: {a0: 0xe75c8b438b3b6355, a1: 0x63996aaeb94e834b, t: [24, 25, 26]}
    run: and a0, t#4<<20, ->a2
  - name: SrcR is u#1
    given: {a0: 0xe75c8b438b3b6355, a1: 0x63996aaeb94e834b, t: [24, 25, 26, 27]}
    run: and t#1, u#1<<20, ->a2
  - name: SrcR is u#2
    given: {a0: 0xe75c8b438b3b6355, a1: 0x63996aaeb94e834b, u: [28]}
    run: and a0, u#2<<20, ->a2
  - name: SrcR is u#3
    given: {a0: 0xe75c8b438b3b6355, a1: 0x63996aaeb94e834b, u: [28, 29]}
    run: and a0, u#3<<20, ->a2
  - name: SrcR is u#4
    given: {a0: 0xe75c8b438b3b6355, a1: 0x63996aaeb94e834b, u: [28, 29, 30]}
    run: and a0, u#4<<20, ->a2
