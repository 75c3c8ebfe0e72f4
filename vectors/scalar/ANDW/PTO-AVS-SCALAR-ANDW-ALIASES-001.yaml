id: PTO-AVS-SCALAR-ANDW-ALIASES-001
summary: ANDW takes its sources from any register or queue, and sends its result to any
instruction: ANDW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xc61bf334fab5b265], u: [28, 0x522cc20369e370c4, 30, 31]}
    run: andw t#4, u#2<<18, ->u
    expect: {u: [0xffffffffc2100000, 28, 0x522cc20369e370c4, 30]}
  - name: U to T
    given: {t: [0xdf4f76eea184b9bb, 25, 26, 27], u: [28, 0x7ea0d675f9d1b7db, 30, 31]}
    run: andw u#2, t#1.uw<<2, ->t
    expect: {t: [0xffffffff8010a6c8, 0xdf4f76eea184b9bb, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xe65b63c2aba9eed5, s0: 0x6c0c4c309b20e065}
    run: andw s0, a0.uw<<22, ->s0
    expect: {s0: 0xffffffff91000000}
  - name: RegDst is SrcR
    given: {a0: 0x3da7ab246cbff8f8, s0: 0xf048202809b2ff9c}
    run: andw a0, s0<<4, ->s0
    expect: {s0: 0x82ff8c0}
  - name: one register in every source
    given: {a0: -91, s0: 0xd77d9a98c51e121f}
    run: andw s0, s0.sw<<2, ->a0
    expect: {a0: 0x418001c}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x72f080d938e02ca8, a1: -91}
    run: andw zero, a0.not<<11, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x1e1c4770f397aeac, a1: -91}
    run: andw a0, zero.not<<11, ->a1
    expect: {a1: 0xfffffffff397a800}
  - name: RegDst is zero
    given: {a0: 0x69243cebedad31ed, a1: 0x24013137bde1e284}
    run: andw a0, a1.not<<15, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xa13ef7ef5fcbcebc, a1: 0xea21b546d1051326}
    run: andw a0, a1.not<<27, ->discard25
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x4f2243086706bcbe, t: [0xb051daf4a743ad54]}
    run: andw t#1, a0.not<<29, ->t; andw t#1, a0.not<<29, ->t
    expect: {t: [0x20000000, 0x20000000, 0xb051daf4a743ad54]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x4e96ee80d04e321b, 30, 31]}
    run: andw t#4, u#2.not<<1, ->a0
  - name: SrcR finds no u#4
    given: {t: [0xa9daf2ad78498af2, 25, 26, 27], u: [28, 29, 30]}
    run: andw t#1, u#4.not<<19, ->a0
