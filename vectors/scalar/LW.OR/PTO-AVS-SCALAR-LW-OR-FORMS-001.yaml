id: PTO-AVS-SCALAR-LW-OR-FORMS-001
summary: LW.OR takes its operands from any register or queue, with any hints
instruction: LW.OR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x77c], u: [28, 29, 30, 0x8ca3b43804519caf], memory: {0x77c: feec28e3}}
    run: lw.or.aqrlf [t#4], u#4, ->u
    expect: {u: [0xffffffffe328ecfe, 28, 29, 30], memory: {0x77c: fffc79e7}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x6caa87d1709cbfd9], u: [28, 29, 30, 0xa18], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xa18: 6e9c916f}}
    run: lw.or.rl [u#4], t#4, ->t
    expect: {t: [0x6f919c6e, 24, 25, 26], memory: {0xa18: ffbf9d7f}}
  - name: U to U
    given: {u: [0x740, 0x7ee29042e32f8c67], memory: {0x740: 6ee076f8}}
    run: lw.or.rlf [u#1], u#2, ->u
    expect: {u: [0xfffffffff876e06e, 0x740, 0x7ee29042e32f8c67], memory: {0x740: 6fec7ffb}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x11b56efb9d228157, x3: 0xafc, memory: {0xafc: c9632df4}}
    run: lw.or.aqrlf [x3], a0, ->x3
    expect: {x3: 0xfffffffff42d63c9, memory: {0xafc: dfe32ffd}}
  - name: RegDst is SrcR
    given: {a0: 0x634, x3: 0xba10a49a5989f07a, memory: {0x634: 37056f7c}}
    run: lw.or.rl [a0], x3, ->x3
    expect: {x3: 0x7c6f0537, memory: {0x634: 7ff5ef7d}}
  - name: one register in every source
    given: {a0: -91, x3: 0x714, memory: {0x714: 7a633441}}
    run: lw.or.aqf [x3], x3, ->a0
    expect: {a0: 0x4134637a, memory: {0x714: 7e67}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x994, a1: -91, memory: {0x994: 7348e347}}
    run: lw.or.aqrlf [a0], zero, ->a1
    expect: {a1: 0x47e34873}
  - name: RegDst is zero
    given: {a0: 0x618, a1: 0x9a5b8a6dab537db, memory: {0x618: f812b854}}
    run: lw.or.f [a0], a1, ->zero
    expect: {memory: {0x618: fb37bdde}}
  - name: discard codes
    given: {a0: 0x5d4, a1: 0x7b9645c435b56f8f, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x5d4: 250a2d34}}
    run: |
      lw.or [a0], a1, ->discard28
      lw.or [a0], a1, ->discard27
      lw.or [a0], a1, ->discard25
      lw.or [a0], a1, ->discard24
      lw.or [a0], a1, ->discard29
      lw.or [a0], a1, ->discard26
    expect: {memory: {0x5d4: af6fbd35}}
