id: PTO-AVS-SCALAR-LD-SMAX-FORMS-001
summary: LD.SMAX takes its operands from any register or queue, with any hints
instruction: LD.SMAX
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x6f0, 26, 27], u: [0x6f41de38913208c7, 29, 30, 31], memory: {0x6f0: a7f42fc8e4dcea6b}}
    run: ld.smax.aq [t#2], u#1, ->u
    expect: {u: [0x6beadce4c82ff4a7, 0x6f41de38913208c7, 29, 30], memory: {0x6f0: c708329138de416f}}
  - name: U to T
    given: {t: [24, 0x7e2a9da28e89c179, 26, 27], u: [28, 29, 0x448, 31], memory: {0x448: ab6bd9275a043051}}
    run: ld.smax.rlf [u#3], t#2, ->t
    expect: {t: [0x5130045a27d96bab, 24, 0x7e2a9da28e89c179, 26], memory: {0x448: 79c1898ea29d2a7e}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x4edf9b7c06848ce2, s0: 0x9c0, memory: {0x9c0: 4ba9ca76837d9f47}}
    run: ld.smax.aqrlf [s0], a0, ->s0
    expect: {s0: 0x479f7d8376caa94b, memory: {0x9c0: e28c84067c9bdf4e}}
  - name: RegDst is SrcR
    given: {a0: 0x720, s0: 0x6abb8ead61d79d00, memory: {0x720: 69f0135b3e8fae66}}
    run: ld.smax.aq [a0], s0, ->s0
    expect: {s0: 0x66ae8f3e5b13f069, memory: {0x720: 009dd761ad8ebb6a}}
  - name: one register in every source
    given: {a0: -91, s0: 0x918, memory: {0x918: 5425c433281e6e5a}}
    run: ld.smax.aq [s0], s0, ->a0
    expect: {a0: 0x5a6e1e2833c42554}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x988, a1: -91, memory: {0x988: 3523ee1c6cee7466}}
    run: ld.smax.rl [a0], zero, ->a1
    expect: {a1: 0x6674ee6c1cee2335}
  - name: RegDst is zero
    given: {a0: 0x840, a1: 0x78bcf1c1f0d48868, memory: {0x840: dbd6ed1bf9d3866e}}
    run: ld.smax.aqf [a0], a1, ->zero
    expect: {memory: {0x840: 6888d4f0c1f1bc78}}
  - name: RegDst discards
    given: {a0: 0x638, a1: 0x7ee67a6ba83a56b9, memory: {0x638: 0d4d70160534d07e}}
    run: ld.smax.rl [a0], a1, ->discard26
    expect: {memory: {0x638: b9563aa86b7ae6}}
