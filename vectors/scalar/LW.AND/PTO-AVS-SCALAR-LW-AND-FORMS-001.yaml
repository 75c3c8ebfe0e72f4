id: PTO-AVS-SCALAR-LW-AND-FORMS-001
summary: LW.AND takes its operands from any register or queue, with any hints
instruction: LW.AND
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x5bc, 26, 27], u: [28, 29, 0x3ee21a450460b7ed, 31], memory: {0x5bc: 1584b3dd}}
    run: lw.and.aq [t#2], u#3, ->u
    expect: {u: [0xffffffffddb38415, 28, 29, 0x3ee21a450460b7ed], memory: {0x5bc: 05842004}}
  - name: U to T
    given: {t: [24, 25, 26, 0x136127ade269df88], u: [28, 0x9d4, 30, 31], memory: {0x9d4: 74545d54}}
    run: lw.and.aqrl [u#2], t#4, ->t
    expect: {t: [0x545d5474, 24, 25, 26], memory: {0x9d4: 00544940}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xad4f7088c27e4d0, s0: 0x850, memory: {0x850: af990fee}}
    run: lw.and.aqrlf [s0], a0, ->s0
    expect: {s0: 0xffffffffee0f99af, memory: {0x850: 8080078c}}
  - name: RegDst is SrcR
    given: {a0: 0x848, s0: 0x5828011180434d05, memory: {0x848: fd13a668}}
    run: lw.and.aqrl [a0], s0, ->s0
    expect: {s0: 0x68a613fd, memory: {0x848: 05010200}}
  - name: one register in every source
    given: {a0: -91, s0: 0x47c, memory: {0x47c: 03a50630}}
    run: lw.and.rlf [s0], s0, ->a0
    expect: {a0: 0x3006a503, memory: {0x47c: 00040000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x540, a1: -91, memory: {0x540: e43b1917}}
    run: lw.and.aq [a0], zero, ->a1
    expect: {a1: 0x17193be4, memory: {0x540: 00000000}}
  - name: RegDst is zero
    given: {a0: 0x750, a1: 0x7ee07045221afdd8, memory: {0x750: 664b214e}}
    run: lw.and.rlf [a0], a1, ->zero
    expect: {memory: {0x750: 40490002}}
  - name: RegDst discards
    given: {a0: 0x7d0, a1: 0xb7f9199b125ef4b4, memory: {0x7d0: 2c1c628e}}
    run: lw.and [a0], a1, ->discard25
    expect: {memory: {0x7d0: 24144202}}
