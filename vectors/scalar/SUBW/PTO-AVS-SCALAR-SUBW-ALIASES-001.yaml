id: PTO-AVS-SCALAR-SUBW-ALIASES-001
summary: SUBW takes its sources from any register or queue, and sends its result to any
instruction: SUBW
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xfc0cabc41545d5d3], u: [28, 29, 30, 0x6edf424c903611c0]}
    run: subw t#4, u#4.uw<<22, ->u
    expect: {u: [0xffffffffa545d5d3, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xb43dc85d5483dd42], u: [28, 29, 30, 0xa868e6157d96186d], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: subw u#4, t#4.sw<<7, ->t
    expect: {t: [0x3ba7776d, 24, 25, 26]}
  - name: U to U
    given: {u: [0x5425d2df3e25bcf6, 0x8a3616f8e94d0d1f]}
    run: subw u#1, u#2.neg<<26, ->u
    expect: {u: [0xffffffffba25bcf6, 0x5425d2df3e25bcf6, 0x8a3616f8e94d0d1f]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x3a46f4e69fc06ee6, x3: 0xa4c70a4e5888d166}
    run: subw x3, a0.uw<<25, ->x3
    expect: {x3: 0xffffffff8c88d166}
  - name: RegDst is SrcR
    given: {a0: 0x6dd2eb109743e366, x3: 0xa0627e35d99b95ea}
    run: subw a0, x3.neg, ->x3
    expect: {x3: 0x70df7950}
  - name: one register in every source
    given: {a0: -91, x3: 0x1c7c7553a9ab3658}
    run: subw x3, x3<<23, ->a0
    expect: {a0: 0x7dab3658}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x20a38ddf0d1777ba, a1: -91}
    run: subw zero, a0.neg<<6, ->a1
    expect: {a1: 0x45ddee80}
  - name: SrcR is zero
    given: {a0: 0xc37d3985f5a8379f, a1: -91}
    run: subw a0, zero<<31, ->a1
    expect: {a1: 0xfffffffff5a8379f}
  - name: RegDst is zero
    given: {a0: 0x848516225ef2b62a, a1: 0x50e5359e41dfba04}
    run: subw a0, a1.neg<<13, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x8fa4374115685b25, a1: 0x9889ad24bfa58b6e, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      subw a0, a1.neg<<18, ->discard27
      subw a0, a1.neg<<18, ->discard26
      subw a0, a1.neg<<18, ->discard29
      subw a0, a1.neg<<18, ->discard28
      subw a0, a1.neg<<18, ->discard24
      subw a0, a1.neg<<18, ->discard25
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x6c4919e70a332502, t: [0x3c2aa34d933c59c8]}
    run: subw t#1, a0.neg<<13, ->t; subw t#1, a0.neg<<13, ->t
    expect: {t: [0x5c7cd9c8, 0xfffffffff7dc99c8, 0x3c2aa34d933c59c8]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x80fce8b6f7fc47f6, 30, 31]}
    run: subw t#3, u#2.neg<<3, ->a0
  - name: SrcR finds no u#1
    given: {t: [0x869ff2f22be460c7, 25, 26, 27]}
    run: subw t#1, u#1<<31, ->a0
