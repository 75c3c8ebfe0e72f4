id: PTO-AVS-AGU-HL-SDI-PR-ALIAS-001
summary: HL.SDI.PR takes its operands from any register or queue, even one that it writes
instruction: HL.SDI.PR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x632b209289cf7055, 26, 27], u: [28, 29, 30, 0x688], memory: {0x640: 5f53b2b59695a8a1}}
    run: hl.sdi.pr t#2, [u#4, -9], ->u
    expect: {u: [0x640, 28, 29, 30], memory: {0x640: 5570cf8992202b63}}
  - name: U to T
    given: {t: [24, 25, 0x7d8, 27], u: [28, 0xc6b1e7f7bbb14cd0, 30, 31], memory: {0x770: b11e344b34b53366}}
    run: hl.sdi.pr u#2, [t#3, -13], ->t
    expect: {t: [0x770, 24, 25, 0x7d8], memory: {0x770: d04cb1bbf7e7b1c6}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x828, s0: 0x10077e2ba47c99d7, memory: {0x830: fb88e148eaf1f410}}
    run: hl.sdi.pr s0, [a0, 1], ->s0
    expect: {s0: 0x830, memory: {0x830: d7997ca42b7e07}}
  - name: RegDst is SrcR
    given: {a0: 0x6bf4b6bb31c61a44, s0: 0x8c8, memory: {0x940: eb337b766225c744}}
    run: hl.sdi.pr a0, [s0, 15], ->s0
    expect: {s0: 0x940, memory: {0x940: 441ac631bbb6f46b}}
  - name: one register in every source
    given: {a0: -91, s0: 0xad8, memory: {0xad0: df9eb14cc8797de4}}
    run: hl.sdi.pr s0, [s0, -1], ->a0
    expect: {a0: 0xad0, memory: {0xad0: d80a000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x978, a1: -91, memory: {0x928: b5719da049ee37e0}}
    run: hl.sdi.pr zero, [a0, -10], ->a1
    expect: {a1: 0x928, memory: {0x928: 0000000000000000}}
  - name: SrcR is zero
    given: {a0: 0x7332e000d23017a2, a1: -91, memory: {0x6b0: bb7f447526758275}}
    run: hl.sdi.pr a0, [zero, 214], ->a1
    expect: {a1: 0x6b0, memory: {0x6b0: a21730d200e03273}}
  - name: RegDst is zero
    given: {a0: 0x5c069658cecb65c5, a1: 0x908, memory: {0x948: 9567ce156e480d08}}
    run: hl.sdi.pr a0, [a1, 8], ->zero
    expect: {memory: {0x948: c565cbce5896065c}}
  - name: RegDst discards
    given: {a0: 0x67884a05819fab2b, a1: 0x6d0, memory: {0x6e8: 0dccb1f887bb1a06}}
    run: hl.sdi.pr a0, [a1, 3], ->discard24
    expect: {memory: {0x6e8: 2bab9f81054a8867}}
