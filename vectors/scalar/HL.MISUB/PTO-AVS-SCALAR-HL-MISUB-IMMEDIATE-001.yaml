id: PTO-AVS-SCALAR-HL-MISUB-IMMEDIATE-001
summary: HL.MISUB at the limits of its factor
instruction: HL.MISUB
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: SrcR alone is multiplied by the unsigned immediate, and the result wraps
  given: {a2: -91}
  cases:
  - name: times 0
    given: {a0: 0x155e80f70fcffe40, a1: 0x182a98fa7e0ad780}
    run: hl.misub a0, a1, 0, ->a2
    expect: {a2: 0x155e80f70fcffe40}
  - name: times 1
    given: {a0: 0xe6f5699f655119eb, a1: 0x91ea3d9ab3720e05}
    run: hl.misub a0, a1, 1, ->a2
    expect: {a2: 0x550b2c04b1df0be6}
  - name: times the top bit
    given: {a0: 0xaaa76a0cce887982, a1: 0xa54a06f710c52b6d}
    run: hl.misub a0, a1, 0x40000, ->a2
    expect: {a2: 0x8ecb26f820d47982}
  - name: times the largest
    given: {a0: 0x76c7e8f76dc1db49, a1: 0x437f0af60719cfbd}
    run: hl.misub a0, a1, 0x7ffff, ->a2
    expect: {a2: 0x6296bb1ef6f3ab06}
  - name: 0 and 0
    run: hl.misub a0, a1, 1, ->a2
    expect: {a2: 0}
  - name: 0 and -1
    given: {a1: -1}
    run: hl.misub a0, a1, 1, ->a2
    expect: {a2: 1}
  - name: "-1 and 0"
    given: {a0: -1}
    run: hl.misub a0, a1, 1, ->a2
    expect: {a2: -1}
  - name: "-1 and -1"
    given: {a0: -1, a1: -1}
    run: hl.misub a0, a1, 1, ->a2
    expect: {a2: 0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xd0ab9c3a3a4cd9f3], u: [0x185ba86a65be7949, 29, 30, 31]}
    run: hl.misub t#4, u#1, 0x4b18b, ->u
    expect: {u: [0x95cc032264e18650, 0x185ba86a65be7949, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 0xb3ed32840e4cfaf8, 27], u: [28, 29, 30, 0x5b02f60e600b6e33]}
    run: hl.misub u#4, t#3, 0x3ba3, ->t
    expect: {t: [0x20575cad87307a4b, 24, 25, 0xb3ed32840e4cfaf8]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xfce23ad4b1457a0b, s0: 0xd437fe6f52948e8b}
    run: hl.misub s0, a0, 0x630c9, ->s0
    expect: {s0: 0x7a93c4923fe3abe8}
  - name: RegDst is SrcR
    given: {a0: 0x4d73cb1cc6fb051b, s0: 0x8a7080b98568cf0c}
    run: hl.misub a0, s0, 0xa540, ->s0
    expect: {s0: 0x2e5c09bedf54861b}
  - name: one register in every source
    given: {a0: -91, s0: 0xbed8b15d066e4f6c}
    run: hl.misub s0, s0, 0x4ea20, ->a0
    expect: {a0: 0xc2f6422265ba9ec}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xd97e4e0e699cb9d, a1: -91}
    run: hl.misub zero, a0, 0x3f76b, ->a1
    expect: {a1: 0x150ba3b3d76c6a61}
  - name: SrcR is zero
    given: {a0: 0xb6660ebf62246797, a1: -91}
    run: hl.misub a0, zero, 0x3a68, ->a1
    expect: {a1: 0xb6660ebf62246797}
  - name: RegDst is zero
    given: {a0: 0x66069c0d4b8aeec3, a1: 0x63cd12e6915e0359}
    run: hl.misub a0, a1, 0x4ab7, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x2ba2436c992b6a37, a1: 0x8f9881fa96207191}
    run: hl.misub a0, a1, 0x40887, ->discard24
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x45fd9ec9192870f5, t: [0x77723ab5d3c1d955]}
    run: hl.misub t#1, a0, 0x7f8be, ->t; hl.misub t#1, a0, 0x7f8be, ->t
    expect: {t: [0x8055873ff3797da9, 0x7be3e0fae39dab7f, 0x77723ab5d3c1d955]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x323acd4555b84439, 30, 31]}
    run: hl.misub t#4, u#2, 0x3614d, ->a0
  - name: SrcR finds no u#3
    given: {t: [0x43e0754649dd5223, 25, 26, 27], u: [28, 29]}
    run: hl.misub t#1, u#3, 0x2cb24, ->a0
