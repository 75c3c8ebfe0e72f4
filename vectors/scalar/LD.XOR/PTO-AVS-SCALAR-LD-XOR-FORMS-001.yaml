id: PTO-AVS-SCALAR-LD-XOR-FORMS-001
summary: LD.XOR takes its operands from any register or queue, with any hints
instruction: LD.XOR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x678], u: [0x44498de4a5ffe104, 29, 30, 31], memory: {0x678: c1f7a6fdc75e40a9}}
    run: ld.xor.aqrlf [t#4], u#1, ->u
    expect: {u: [0xa9405ec7fda6f7c1, 0x44498de4a5ffe104, 29, 30], memory: {0x678: c516595823d309ed}}
  - name: U to T
    given: {t: [24, 25, 0xdd4c25ddf5a2572, 27], u: [28, 29, 30, 0x808], memory: {0x808: 32395f69ffd064bd}}
    run: ld.xor.aq [u#4], t#3, ->t
    expect: {t: [0xbd64d0ff695f3932, 24, 25, 0xdd4c25ddf5a2572], memory: {0x808: 401c05b6a212b0b0}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x9d3e3db367b54074, s0: 0x6f0, memory: {0x6f0: 96d1928630928d88}}
    run: ld.xor.aq [s0], a0, ->s0
    expect: {s0: 0x888d92308692d196, memory: {0x6f0: e29127e183afb315}}
  - name: RegDst is SrcR
    given: {a0: 0x480, s0: 0x3550b91ea87e1b3a, memory: {0x480: 7d73f3a7369428a7}}
    run: ld.xor.f [a0], s0, ->s0
    expect: {s0: 0xa7289436a7f3737d, memory: {0x480: 47688d0f282d7892}}
  - name: one register in every source
    given: {a0: -91, s0: 0x538, memory: {0x538: dea21f4f32a3fe85}}
    run: ld.xor [s0], s0, ->a0
    expect: {a0: 0x85fea3324f1fa2de, memory: {0x538: e6a7}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x8b8, a1: -91, memory: {0x8b8: 1e7fefcb7f7b721a}}
    run: ld.xor.aqf [a0], zero, ->a1
    expect: {a1: 0x1a727b7fcbef7f1e}
  - name: RegDst is zero
    given: {a0: 0x690, a1: 0x30b4e87480674735, memory: {0x690: b16f6107f73eebe0}}
    run: ld.xor.aq [a0], a1, ->zero
    expect: {memory: {0x690: 8428068783d65fd0}}
  - name: RegDst discards
    given: {a0: 0x500, a1: 0x7dfa6b80c279312f, memory: {0x500: e7c655573860e7a1}}
    run: ld.xor.aqrlf [a0], a1, ->discard26
    expect: {memory: {0x500: c8f72c95b80b1ddc}}
