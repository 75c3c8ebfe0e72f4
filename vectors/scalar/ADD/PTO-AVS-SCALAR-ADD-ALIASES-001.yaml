id: PTO-AVS-SCALAR-ADD-ALIASES-001
summary: ADD takes its sources from any register or queue, and sends its result to any
instruction: ADD
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x42d813f6434525ea], u: [28, 29, 30, 0x18a7d6d70eb2dd14]}
    run: add t#4, u#4.neg<<12, ->u
    expect: {u: [0xc56aa30b1573e5ea, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x3b2fb2b7bea1a373], u: [28, 29, 30, 0x6aa80e6724848591], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: add u#4, t#4.sw<<16, ->t
    expect: {t: [0x6aa7cd08c7f78591, 24, 25, 26]}
  - name: U to U
    given: {u: [0xf84271945dd8cd60, 0x55ad117f4379881c]}
    run: add u#1, u#2<<20, ->u
    expect: {u: [0x1036a92cdf98cd60, 0xf84271945dd8cd60, 0x55ad117f4379881c]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x67a9c44123473bf5, x3: 0xaef272bffec9913b}
    run: add x3, a0, ->x3
    expect: {x3: 0x169c37012210cd30}
  - name: RegDst is SrcR
    given: {a0: 0x8a642ce4e5881f67, x3: 0x200fd12cb231b5f8}
    run: add a0, x3.uw<<26, ->x3
    expect: {x3: 0x8d2cf3bcc5881f67}
  - name: one register in every source
    given: {a0: -91, x3: 0x96ead33064491159}
    run: add x3, x3<<2, ->a0
    expect: {a0: 0xf2961ff1f56d56bd}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x35f380afe6147e3e, a1: -91}
    run: add zero, a0.neg<<7, ->a1
    expect: {a1: 0x63fa80cf5c0e100}
  - name: SrcR is zero
    given: {a0: 0x519617acf3be0fe6, a1: -91}
    run: add a0, zero.uw<<27, ->a1
    expect: {a1: 0x519617acf3be0fe6}
  - name: RegDst is zero
    given: {a0: 0x83ff89407d2e6c1b, a1: 0xada90b0ed4fdbb28}
    run: add a0, a1.sw<<15, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xa2a6b67ed933c5bd, a1: 0xa84f00f792688015, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      add a0, a1<<2, ->discard27
      add a0, a1<<2, ->discard24
      add a0, a1<<2, ->discard29
      add a0, a1<<2, ->discard25
      add a0, a1<<2, ->discard28
      add a0, a1<<2, ->discard26
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0xd9caef6e2d106bdb, t: [0xdd210222d48eb73d]}
    run: add t#1, a0.neg<<20, ->t; add t#1, a0.neg<<20, ->t
    expect: {t: [0xef5b6015592eb73d, 0xe63e311c16deb73d, 0xdd210222d48eb73d]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x960f11621719cb4c, 30, 31]}
    run: add t#3, u#2.sw<<3, ->a0
  - name: SrcR finds no u#2
    given: {t: [0x64b6afe05cc170fb, 25, 26, 27], u: [28]}
    run: add t#1, u#2.neg<<15, ->a0
