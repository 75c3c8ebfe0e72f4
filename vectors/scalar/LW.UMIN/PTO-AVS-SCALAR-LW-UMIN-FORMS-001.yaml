id: PTO-AVS-SCALAR-LW-UMIN-FORMS-001
summary: LW.UMIN takes its operands from any register or queue, with any hints
instruction: LW.UMIN
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x8e4, 26, 27], u: [28, 29, 30, 0x64654388], memory: {0x8e4: af646571}}
    run: lw.umin.aqf [t#2], u#4, ->u
    expect: {u: [0x716564af, 28, 29, 30], memory: {0x8e4: 88436564}}
  - name: U to T
    given: {t: [24, 0x5fc5eb32, 26, 27], u: [28, 29, 0x698, 31], memory: {0x698: fd31c774}}
    run: lw.umin.rlf [u#3], t#2, ->t
    expect: {t: [0x74c731fd, 24, 0x5fc5eb32, 26], memory: {0x698: 32ebc55f}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x5805ecff, s0: 0x634, memory: {0x634: 18cf3772}}
    run: lw.umin.aqf [s0], a0, ->s0
    expect: {s0: 0x7237cf18, memory: {0x634: ffec0558}}
  - name: RegDst is SrcR
    given: {a0: 0x704, s0: 0x6b0f8f08, memory: {0x704: 58c35872}}
    run: lw.umin.aq [a0], s0, ->s0
    expect: {s0: 0x7258c358, memory: {0x704: 088f0f6b}}
  - name: one register in every source
    given: {a0: -91, s0: 0x790, memory: {0x790: d90e0d65}}
    run: lw.umin [s0], s0, ->a0
    expect: {a0: 0x650d0ed9, memory: {0x790: 90070000}}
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
  - name: RegDst discards
    given: {a0: 0x704, a1: 0x580523de, memory: {0x704: 9f68df66}}
    run: lw.umin.aqrl [a0], a1, ->discard29
    expect: {memory: {0x704: de230558}}
