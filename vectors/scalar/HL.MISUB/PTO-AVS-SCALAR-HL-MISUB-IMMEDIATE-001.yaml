id: PTO-AVS-SCALAR-HL-MISUB-IMMEDIATE-001
summary: HL.MISUB at the limits of its factor
instruction: HL.MISUB
origin: avs fill, with the model's results
run: hl.misub a0, a1, 1, ->a2
cases:
- rule: SrcR alone is multiplied by the unsigned immediate, and the result wraps
  given: {a2: -91}
  cases:
  - name: times 0
    given: {a0: 0x155e80f70fcffe40, a1: 0x182a98fa7e0ad780}
    run: hl.misub a0, a1, 0, ->a2
    expect: {a2: 0x155e80f70fcffe40}
  - name: times 1
    given: {a0: 0xe6f5699f655119eb, a1: 0x91ea3d9ab3720e05}
    expect: {a2: 0x550b2c04b1df0be6}
  - name: times the top bit
    given: {a0: 0xaaa76a0cce887982, a1: 0xa54a06f710c52b6d}
    run: hl.misub a0, a1, 0x40000, ->a2
    expect: {a2: 0x8ecb26f820d47982}
  - name: times the largest
    given: {a0: 0x76c7e8f76dc1db49, a1: 0x437f0af60719cfbd}
    run: hl.misub a0, a1, 0x7ffff, ->a2
    expect: {a2: 0x6296bb1ef6f3ab06}
  - name: 0 and 0
    expect: {a2: 0}
  - name: 0 and -1
    given: {a1: -1}
    expect: {a2: 1}
  - name: "-1 and 0"
    given: {a0: -1}
    expect: {a2: -1}
  - name: "-1 and -1"
    given: {a0: -1, a1: -1}
    expect: {a2: 0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xd0ab9c3a3a4cd9f3], u: [28, 29, 30, 0x185ba86a65be7949]}
    run: hl.misub t#4, u#4, 0x4b18b, ->u
    expect: {u: [0x95cc032264e18650, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xc61925d6b3ed3284], u: [28, 29, 30, 0xe4cfaf85b02f60e], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.misub u#4, t#4, 0x3005b, ->t
    expect: {t: [0x31d86bdece260122, 24, 25, 26]}
  - name: U to U
    given: {u: [0xb1457a0bd437fe6f, 0x14a8088cfce23ad4]}
    run: hl.misub u#1, u#2, 0x294a4, ->u
    expect: {u: [0x3f9483c2939fbe9f, 0xb1457a0bd437fe6f, 0x14a8088cfce23ad4]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x9d441d058a7080b9, x3: 0x8568cf0c4d73cb1c}
    run: hl.misub x3, a0, 0x637d8, ->x3
    expect: {x3: 0x8392e2fe4e897004}
  - name: RegDst is SrcR
    given: {a0: 0x66e4f6c99b4fc39, x3: 0xe4be8b86bed8b15d}
    run: hl.misub a0, x3, 0x72e9a, ->x3
    expect: {x3: 0x5e0cf22601f09447}
  - name: one register in every source
    given: {a0: -91, x3: 0xe699cb9d138e768e}
    run: hl.misub x3, x3, 0x626, ->a0
    expect: {a0: 0x10ffe3d6d5a1897a}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x1ecb6e0403a50e48, a1: -91}
    run: hl.misub zero, a0, 0x6cbf, ->a1
    expect: {a1: 0x33cf3977a5d3f848}
  - name: SrcR is zero
    given: {a0: 0xe126f216867dadee, a1: -91}
    run: hl.misub a0, zero, 0x68cec, ->a1
    expect: {a1: 0xe126f216867dadee}
  - name: RegDst is zero
    given: {a0: 0x59fb66eee17c163, a1: 0xd04811864be3b2f4}
    run: hl.misub a0, a1, 0x31e68, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x4020d31d953234e3, a1: 0xeea7046366a30dbf, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.misub a0, a1, 0xc6f8, ->discard28
      hl.misub a0, a1, 0xc6f8, ->discard24
      hl.misub a0, a1, 0xc6f8, ->discard26
      hl.misub a0, a1, 0xc6f8, ->discard27
      hl.misub a0, a1, 0xc6f8, ->discard25
      hl.misub a0, a1, 0xc6f8, ->discard29
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x6b5cc7ef66b8a3b5, t: [0x102da40005b1b9b3]}
    run: hl.misub t#1, a0, 0x16289, ->t; hl.misub t#1, a0, 0x16289, ->t
    expect: {t: [0x8ded8dad6f51edf9, 0x4f0d98d6ba81d3d6, 0x102da40005b1b9b3]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0xa9aa7cc32e7ff80f, 30, 31]}
    run: hl.misub t#1, u#2, 0x8299, ->a0
  - name: SrcR finds no u#3
    given: {t: [0x21db0ede7fee3f4c, 25, 26, 27], u: [28, 29]}
    run: hl.misub t#1, u#3, 0x730e3, ->a0
