id: PTO-AVS-SCALAR-SUB-ALIASES-001
summary: SUB takes its sources from any register or queue, and sends its result to any
instruction: SUB
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x950a5a21cf1138f2], u: [28, 29, 30, 0xa211d1f45a34931a]}
    run: sub t#4, u#4<<9, ->u
    expect: {u: [0x7166716d65eb04f2, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x2203ab63bba52996], u: [28, 29, 30, 0x268a08a295af0920], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: sub u#4, t#4.uw<<25, ->t
    expect: {t: [0x2512be4f69af0920, 24, 25, 26]}
  - name: U to U
    given: {u: [0xdfae52a201e60fcc, 0xde34308350cabf6b]}
    run: sub u#1, u#2.uw<<3, ->u
    expect: {u: [0xdfae529f7b901474, 0xdfae52a201e60fcc, 0xde34308350cabf6b]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x8f5239e3a66f8879, x3: 0xd3654657e9225ad2}
    run: sub x3, a0.sw<<29, ->x3
    expect: {x3: 0xde975548c9225ad2}
  - name: RegDst is SrcR
    given: {a0: 0x90ae2f3d9f625fe3, x3: 0xfd7c44700fa897d8}
    run: sub a0, x3<<23, ->x3
    expect: {x3: 0x58a65af1b3625fe3}
  - name: one register in every source
    given: {a0: -91, x3: 0x8106c851d0a6ef43}
    run: sub x3, x3.neg<<14, ->a0
    expect: {a0: 0x331b3c7b8c77af43}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x4cdf116290907499, a1: -91}
    run: sub zero, a0.neg<<30, ->a1
    expect: {a1: 0xa4241d2640000000}
  - name: SrcR is zero
    given: {a0: 0xfeb94e850646d397, a1: -91}
    run: sub a0, zero<<12, ->a1
    expect: {a1: 0xfeb94e850646d397}
  - name: RegDst is zero
    given: {a0: 0x4a1d4f8132817353, a1: 0x33e340c762e6cb1c}
    run: sub a0, a1<<19, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x713a9c1ee5562766, a1: 0x8cf5f2dfe17a8593, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      sub a0, a1.neg<<27, ->discard27
      sub a0, a1.neg<<27, ->discard25
      sub a0, a1.neg<<27, ->discard29
      sub a0, a1.neg<<27, ->discard28
      sub a0, a1.neg<<27, ->discard26
      sub a0, a1.neg<<27, ->discard24
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0xad346d45652f15a4, t: [0xb0c40a6512eb3296]}
    run: sub t#1, a0<<9, ->t; sub t#1, a0<<9, ->t
    expect: {t: [0xdf0ef4d05694a296, 0x47e97f9ab4bfea96, 0xb0c40a6512eb3296]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x515c2f70fd5c714d, 30, 31]}
    run: sub t#2, u#2.neg<<14, ->a0
  - name: SrcR finds no u#2
    given: {t: [0x24816c5ab92ffe20, 25, 26, 27], u: [28]}
    run: sub t#1, u#2.neg<<14, ->a0
