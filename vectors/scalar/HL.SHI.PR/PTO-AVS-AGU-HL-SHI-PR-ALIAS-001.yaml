id: PTO-AVS-AGU-HL-SHI-PR-ALIAS-001
summary: HL.SHI.PR takes its operands from any register or queue, even one that it writes
instruction: HL.SHI.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x7e39ef78db67366a], u: [28, 29, 30, 0x962], memory: {0x95c: 71fd}}
    run: hl.shi.pr t#4, [u#4, -3], ->u
    expect: {u: [0x95c, 28, 29, 30], memory: {0x95c: 6a36}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x90a], u: [28, 29, 30, 0xcf7fa17854a0dda9], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x904: 1dd1}}
    run: hl.shi.pr u#4, [t#4, -3], ->t
    expect: {t: [0x904, 24, 25, 26], memory: {0x904: a9dd}}
  - name: U to U
    given: {u: [0x41c693fb61042603, 0x742], memory: {0x746: 87ae}}
    run: hl.shi.pr u#1, [u#2, 2], ->u
    expect: {u: [0x746, 0x41c693fb61042603, 0x742], memory: {0x746: 0326}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x9b8, x3: 0x1fde5d221159b17b, memory: {0x9d0: b7b5}}
    run: hl.shi.pr x3, [a0, 12], ->x3
    expect: {x3: 0x9d0, memory: {0x9d0: 7bb1}}
  - name: RegDst is SrcR
    given: {a0: 0xd3178a0b4edba4a6, x3: 0xab8, memory: {0xabe: 75c5}}
    run: hl.shi.pr a0, [x3, 3], ->x3
    expect: {x3: 0xabe, memory: {0xabe: a6a4}}
  - name: one register in every source
    given: {a0: -91, x3: 0x564, memory: {0x554: e3f0}}
    run: hl.shi.pr x3, [x3, -8], ->a0
    expect: {a0: 0x554, memory: {0x554: 6405}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x7c4, a1: -91, memory: {0x7e0: 5722}}
    run: hl.shi.pr zero, [a0, 14], ->a1
    expect: {a1: 0x7e0, memory: {0x7e0: 0000}}
  - name: SrcR is zero
    given: {a0: 0x715e0103ce1e3f2d, a1: -91, memory: {0x6b6: b901}}
    run: hl.shi.pr a0, [zero, 0x35b], ->a1
    expect: {a1: 0x6b6, memory: {0x6b6: 2d3f}}
  - name: RegDst is zero
    given: {a0: 0x6ba856c532ff32ff, a1: 0x88e, memory: {0x8a2: 9def}}
    run: hl.shi.pr a0, [a1, 10], ->zero
    expect: {memory: {0x8a2: ff32}}
  - name: discard codes
    given: {a0: 0x898f63cfdb0793fc, a1: 0x670, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x686: 3fe1}}
    run: |
      hl.shi.pr a0, [a1, 11], ->discard26
      hl.shi.pr a0, [a1, 11], ->discard25
      hl.shi.pr a0, [a1, 11], ->discard28
      hl.shi.pr a0, [a1, 11], ->discard27
      hl.shi.pr a0, [a1, 11], ->discard24
      hl.shi.pr a0, [a1, 11], ->discard29
    expect: {memory: {0x686: fc93}}
