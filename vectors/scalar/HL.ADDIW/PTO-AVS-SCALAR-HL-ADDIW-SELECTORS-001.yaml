id: PTO-AVS-SCALAR-HL-ADDIW-SELECTORS-001
summary: HL.ADDIW takes its sources from any register or queue, and sends its result to any
instruction: HL.ADDIW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0xab7378fc0206a4a1, 26, 27], u: [28, 29, 30, 31]}
    run: hl.addiw t#2, 0x3a4417, ->u
    expect: {u: [0x240e8b8, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 0xa66f890857aca70d, 31]}
    run: hl.addiw u#3, 0x923d23, ->t
    expect: {t: [0x583ee430, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0xcda9fa4ad4d8be8c}
    run: hl.addiw s0, 0xf63dfe, ->s0
    expect: {s0: 0xffffffffd5cefc8a}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.addiw zero, 0xb76d, ->a0
    expect: {a0: 0xb76d}
  - name: RegDst is zero
    given: {a0: 0xdc7de131fbdd1a53}
    run: hl.addiw a0, 0xe0a041, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x1c11596af3c22b3f}
    run: hl.addiw a0, 0x22361, ->discard25
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x450da25c15db263a]}
    run: hl.addiw t#1, 0x35aea3, ->t; hl.addiw t#1, 0x35aea3, ->t
    expect: {t: [0x16468380, 0x1610d4dd, 0x450da25c15db263a]}
