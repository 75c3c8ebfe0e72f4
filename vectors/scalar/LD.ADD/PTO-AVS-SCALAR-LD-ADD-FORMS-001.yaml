id: PTO-AVS-SCALAR-LD-ADD-FORMS-001
summary: LD.ADD takes its operands from any register or queue, with any hints
instruction: LD.ADD
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x738], u: [28, 0x8e1465649ea5b457, 30, 31], memory: {0x738: 39730ab61c46a14a}}
    run: ld.add.aqf [t#4], u#2, ->u
    expect: {u: [0x4aa1461cb60a7339, 28, 0x8e1465649ea5b457, 30], memory: {0x738: 9027b05481abb5d8}}
  - name: U to T
    given: {t: [24, 25, 26, 0x1d5d1db39aceb665], u: [28, 0x6c0, 30, 31], memory: {0x6c0: 55c836f4f396b18f}}
    run: ld.add.rl [u#2], t#4, ->t
    expect: {t: [0x8fb196f3f436c855, 24, 25, 26], memory: {0x6c0: ba7e058fa7b40ead}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xf8ad63f7b86dd92b, s0: 0xa88, memory: {0xa88: 91b05fbe84cbf09b}}
    run: ld.add [s0], a0, ->s0
    expect: {s0: 0x9bf0cb84be5fb091, memory: {0xa88: bc89cd767c2f9e94}}
  - name: RegDst is SrcR
    given: {a0: 0xa40, s0: 0xee9179f86611a71b, memory: {0xa40: 7ac7d0646ebf6874}}
    run: ld.add.aq [a0], s0, ->s0
    expect: {s0: 0x7468bf6e64d0c77a, memory: {0xa40: 956ee2ca6639fa62}}
  - name: one register in every source
    given: {a0: -91, s0: 0x5e0, memory: {0x5e0: 0794a3c893241e4d}}
    run: ld.add.aq [s0], s0, ->a0
    expect: {a0: 0x4d1e2493c8a39407, memory: {0x5e0: e799}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0xaa0, a1: -91, memory: {0xaa0: be3d7d858a04a182}}
    run: ld.add.aqrl [a0], zero, ->a1
    expect: {a1: 0x82a1048a857d3dbe}
  - name: RegDst is zero
    given: {a0: 0x750, a1: 0x1051133f5b94c2cc, memory: {0x750: 2f683d9a22852232}}
    run: ld.add.aqrlf [a0], a1, ->zero
    expect: {memory: {0x750: fb2ad2f561987342}}
  - name: RegDst discards
    given: {a0: 0x950, a1: 0xa323f7608e6018d9, memory: {0x950: e6837e76acb7fb4e}}
    run: ld.add.aqrl [a0], a1, ->discard27
    expect: {memory: {0x950: bf9cde040daf1ff2}}
