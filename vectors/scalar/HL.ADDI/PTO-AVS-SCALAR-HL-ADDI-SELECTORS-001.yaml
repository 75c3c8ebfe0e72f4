id: PTO-AVS-SCALAR-HL-ADDI-SELECTORS-001
summary: HL.ADDI takes its sources from any register or queue, and sends its result to any
instruction: HL.ADDI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xf6d635c1db4aa55d], u: [28, 29, 30, 31]}
    run: hl.addi t#4, 0x4168ba, ->u
    expect: {u: [0xf6d635c1db8c0e17, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 0x55f21997c70958da, 31]}
    run: hl.addi u#3, 0x3b49be, ->t
    expect: {t: [0x55f21997c744a298, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x2516e8270974c26b}
    run: hl.addi s0, 0xb0b1db, ->s0
    expect: {s0: 0x2516e8270a257446}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.addi zero, 0x745770, ->a0
    expect: {a0: 0x745770}
  - name: RegDst is zero
    given: {a0: 0xbcbb4dc27f653113}
    run: hl.addi a0, 0xb5c205, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x7e38b92602abde10}
    run: hl.addi a0, 0x7c5a2b, ->discard28
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0xfdb1b3fd1381f3b6]}
    run: hl.addi t#1, 0x68d641, ->t; hl.addi t#1, 0x68d641, ->t
    expect: {t: [0xfdb1b3fd1453a038, 0xfdb1b3fd13eac9f7, 0xfdb1b3fd1381f3b6]}
