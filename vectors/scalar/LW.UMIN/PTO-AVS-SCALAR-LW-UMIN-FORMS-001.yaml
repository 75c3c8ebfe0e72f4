id: PTO-AVS-SCALAR-LW-UMIN-FORMS-001
summary: LW.UMIN takes its operands from any register or queue, with any hints
instruction: LW.UMIN
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x63c], u: [28, 29, 30, 0x4c2d2fee], memory: {0x63c: d095347c}}
    run: lw.umin.aqf [t#4], u#4, ->u
    expect: {u: [0x7c3495d0, 28, 29, 30], memory: {0x63c: ee2f2d4c}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x6a2f9d96], u: [28, 29, 30, 0x838], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x838: fd31c774}}
    run: lw.umin.aqf [u#4], t#4, ->t
    expect: {t: [0x74c731fd, 24, 25, 26], memory: {0x838: 969d2f6a}}
  - name: U to U
    given: {u: [0xa84, 0x5805ecff], memory: {0xa84: e7eb407d}}
    run: lw.umin.rl [u#1], u#2, ->u
    expect: {u: [0x7d40ebe7, 0xa84, 0x5805ecff], memory: {0xa84: ffec0558}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x77da1eab, x3: 0x598, memory: {0x598: c979c97a}}
    run: lw.umin.aqrl [x3], a0, ->x3
    expect: {x3: 0x7ac979c9, memory: {0x598: ab1eda77}}
  - name: RegDst is SrcR
    given: {a0: 0x444, x3: 0x6442bd16, memory: {0x444: d90e0d65}}
    run: lw.umin.aq [a0], x3, ->x3
    expect: {x3: 0x650d0ed9, memory: {0x444: 16bd4264}}
  - name: one register in every source
    given: {a0: -91, x3: 0x8dc, memory: {0x8dc: 67c3a956}}
    run: lw.umin.aq [x3], x3, ->a0
    expect: {a0: 0x56a9c367, memory: {0x8dc: dc080000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x930, a1: -91, memory: {0x930: 209e3461}}
    run: lw.umin [a0], zero, ->a1
    expect: {a1: 0x61349e20, memory: {0x930: 00000000}}
  - name: RegDst is zero
    given: {a0: 0xad0, a1: 0x713bdce8, memory: {0xad0: 4bacb779}}
    run: lw.umin.rlf [a0], a1, ->zero
    expect: {memory: {0xad0: e8dc3b71}}
  - name: discard codes
    given: {a0: 0xac4, a1: 0x6083eb9b, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xac4: 796a4763}}
    run: |
      lw.umin.aqrlf [a0], a1, ->discard29
      lw.umin.aqrlf [a0], a1, ->discard28
      lw.umin.aqrlf [a0], a1, ->discard24
      lw.umin.aqrlf [a0], a1, ->discard25
      lw.umin.aqrlf [a0], a1, ->discard26
      lw.umin.aqrlf [a0], a1, ->discard27
    expect: {memory: {0xac4: 9beb8360}}
