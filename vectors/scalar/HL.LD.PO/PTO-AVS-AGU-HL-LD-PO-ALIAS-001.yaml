id: PTO-AVS-AGU-HL-LD-PO-ALIAS-001
summary: HL.LD.PO takes its operands from any register or queue, even one that it writes
instruction: HL.LD.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x668], u: [28, 29, 30, 13], memory: {0x668: bbb80bd746f1bb82}}
    run: hl.ld.po [t#4, u#4], ->u, t
    expect: {t: [0x675, 24, 25, 26], u: [0x82bbf146d70bb8bb, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, -10], u: [28, 29, 30, 0x908], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x908: 1969607e3992a44c}}
    run: hl.ld.po [u#4, t#4], ->t, u
    expect: {t: [0x4ca492397e606919, 24, 25, 26], u: [0x8fe, 28, 29, 30]}
  - name: U to U
    given: {u: [0xab8, -5], memory: {0xab8: cf2a82ab4783d7b6}}
    run: hl.ld.po [u#1, u#2], ->u, u
    expect: {u: [0xab3, 0xb6d78347ab822acf, 0xab8, -5]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 3, a1: -91, x3: 0x7f0, memory: {0x7f0: e96da43bbf641de8}}
    run: hl.ld.po [x3, a0], ->x3, a1
    expect: {a1: 0x7f3, x3: 0xe81d64bf3ba46de9}
  - name: RegDst1 is SrcR
    given: {a0: 0x588, a1: -91, x3: -12, memory: {0x588: 2db7dc4718df544c}}
    run: hl.ld.po [a0, x3], ->a1, x3
    expect: {a1: 0x4c54df1847dcb72d, x3: 0x57c}
  - name: RegDst1 is SrcL
    given: {a0: -1, a1: -91, x3: 0x800, memory: {0x800: a1ebf32da19f8608}}
    run: hl.ld.po [x3, a0], ->a1, x3
    expect: {a1: 0x8869fa12df3eba1, x3: 0x7ff}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x528, memory: {0x528: e07168cb70c0d1f3}}
    run: hl.ld.po [x3, x3], ->a0, a1
    expect: {a0: 0xf3d1c070cb6871e0, a1: 0xa50}
  - name: both results to one register
    given: {a0: 0x910, a1: 12, x3: -91, memory: {0x910: d741040bac3e1add}}
    run: hl.ld.po [a0, a1], ->x3, x3
    expect: {x3: 0x91c}
  - name: both results to one queue
    given: {a0: 0x808, a1: -13, memory: {0x808: 393451058ad2e9ad}}
    run: hl.ld.po [a0, a1], ->t, t
    expect: {t: [0x7fb, 0xade9d28a05513439]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x688, a1: -91, a2: -91, memory: {0x688: 473532be7ed18e09}}
    run: hl.ld.po [a0, zero], ->a1, a2
    expect: {a1: 0x98ed17ebe323547, a2: 0x688}
  - name: RegDst0 is zero
    given: {a0: 0x828, a1: 1, a2: -91, memory: {0x828: b52547f3b27a1d55}}
    run: hl.ld.po [a0, a1], ->zero, a2
    expect: {a2: 0x829}
  - name: RegDst1 is zero
    given: {a0: 0x690, a1: 8, a2: -91, memory: {0x690: 43c90d1674fd59}}
    run: hl.ld.po [a0, a1], ->a2, zero
    expect: {a2: 0x59fd74160dc943}
  - name: discard codes
    given: {a0: 0xac8, a1: 4, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xac8: 53abde2ed54bb9c5}}
    run: |
      hl.ld.po [a0, a1], ->discard27, discard25
      hl.ld.po [a0, a1], ->discard29, discard24
      hl.ld.po [a0, a1], ->discard28, discard26
    expect: {}
