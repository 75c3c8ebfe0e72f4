id: PTO-AVS-SCALAR-HL-MUL-PRODUCT-001
summary: HL.MUL at the limits of its factors
instruction: HL.MUL
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The product is given whole, its low half first
  given: {a2: -91, a3: -91}
  run: hl.mul a0, a1, ->a2, a3
  cases:
  - name: zeros
    expect: {a2: 0, a3: 0}
  - name: all ones
    given: {a0: -1, a1: -1}
    expect: {a2: 1, a3: 0}
  - name: 0 and -1
    given: {a1: -1}
    expect: {a2: 0, a3: 0}
  - name: "-1 and 0"
    given: {a0: -1}
    expect: {a2: 0, a3: 0}
  - name: "-1 and 1"
    given: {a0: -1, a1: 1}
    expect: {a2: -1, a3: -1}
  - name: the largest and 1
    given: {a0: 0x7fffffffffffffff, a1: 1}
    expect: {a2: 0x7fffffffffffffff, a3: 0}
  - name: the largest and the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {a2: 0x8000000000000000, a3: 0xc000000000000000}
  - name: the smallest and the largest
    given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff}
    expect: {a2: 0x8000000000000000, a3: 0xc000000000000000}
  - name: equal upper halves
    given: {a0: 0xfec90edf7fffffff, a1: 0xfec90edf80000001}
    expect: {a2: 0x3fffffffffffffff, a3: 0x179acddd43520}
  - name: positive and negative
    given: {a0: 0x6ed020e5e593979d, a1: 0xa66c3537cc30e017}
    expect: {a2: 0x14ddd9c14e5bff1b, a3: 0xd939ab464c30a320}
  - name: negative and positive
    given: {a0: 0x9eb1337155111616, a1: 0x6c7bf82ac6eb1f84}
    expect: {a2: 0x90327d1d38ae0d58, a3: 0xd6c3a282eea2fe00}
  - name: 1 and -1
    given: {a0: 1, a1: -1}
    expect: {a2: -1, a3: -1}
  - name: "-1 and 2"
    given: {a0: -1, a1: 2}
    expect: {a2: -2, a3: -1}
  - name: the smallest and -1
    given: {a0: 0x8000000000000000, a1: -1}
    expect: {a2: 0x8000000000000000, a3: 0}
  - name: the smallest twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0, a3: 0x4000000000000000}
  - name: the largest twice
    given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
    expect: {a2: 1, a3: 0x3fffffffffffffff}
  - name: both negative
    given: {a0: 0x8311a08afe2d66d4, a1: 0xa618d1d9ce9538bf}
    expect: {a2: 0x9002e62d03c2182c, a3: 0x2bdfb0cd48ddca30}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0xd14b8a475e85f348, 26, 27], u: [28, 29, 30, 0x95ee3115da63c591]}
    run: hl.mul t#2, u#4, ->u, t
    expect: {t: [0x1359f87a32aa04b7, 24, 0xd14b8a475e85f348, 26], u: [0x66c79a0a02ed33c8, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 0xdc6ce45557465bb9, 26, 27], u: [28, 29, 0xf5571caf1c7c4443, 31]}
    run: hl.mul u#3, t#2, ->t, u
    expect: {t: [0x200855183163256b, 24, 0xdc6ce45557465bb9, 26], u: [0x17b373581b4b316, 28, 29, 0xf5571caf1c7c4443]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x77c86fad169cfd33, a1: -91, s0: 0xf90c643045f83c2f}
    run: hl.mul s0, a0, ->s0, a1
    expect: {a1: 0xfcbf513862707e27, s0: 0xd87aaff7fa92705d}
  - name: RegDst1 is SrcR
    given: {a0: 0x1b8ebc5b03e44c9e, a1: -91, s0: 0x5c2b8cdbbc23d959}
    run: hl.mul a0, s0, ->a1, s0
    expect: {a1: 0xfe53c59560ea90ee, s0: 0x9ebfbd40f0d491a}
  - name: RegDst1 is SrcL
    given: {a0: 0x322953498ca8fc3f, a1: -91, s0: 0x4e6de9ec8c198423}
    run: hl.mul s0, a0, ->a1, s0
    expect: {a1: 0x97e4571c7351f89d, s0: 0xf5e20ced586b31b}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0xf39574e59866fd64}
    run: hl.mul s0, s0, ->a0, a1
    expect: {a0: 0x27066b3da67ecf10, a1: 0x9a2961f729d22e}
  - name: both results to one register
    given: {a0: 0x14dfbb86bd8cf25, a1: 0xca3cccdba5402026, s0: -91}
    run: hl.mul a0, a1, ->s0, s0
    expect: {s0: 0xffb9dc395b9e6eba}
  - name: both results to one queue
    given: {a0: 0x572a102db2d6eebe, a1: 0xa5a6e5efab6d5e07}
    run: hl.mul a0, a1, ->t, t
    expect: {t: [0xe13cdfd07a2be1e0, 0xbd6ec94960704b32]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xbfa6fd3f05914b3f, a1: -91}
    run: hl.mul zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0x42dd8632e6c09dab, a1: -91}
    run: hl.mul a0, zero, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: RegDst0 is zero
    given: {a0: 0x5853df7144994e9f, a1: 0xa6b747d0fffc7f12}
    run: hl.mul a0, a1, ->zero, a2
    expect: {a2: 0xe131c02e474ac3fb}
  - name: RegDst1 discards
    given: {a0: 0x7f345bdd3d4d3840, a1: 0x19d35e8f3d4de1a8}
    run: hl.mul a0, a1, ->a2, discard29
    expect: {a2: 0xdca7e72445d2a00}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0xd9b07cdfcc8a767a, t: [0x67b9c7fec2c5566d]}
    run: hl.mul t#1, a0, ->t, t; hl.mul t#1, a0, ->t, t
    expect: {t: [0x252ae64b20c7b2b, 0xe4b5c5f9fd6d2cca, 0xf07a34da5a0e9a49, 0xf2f611623aa36df2]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0x43ef5ba204e068a4, 30, 31]}
    run: hl.mul t#1, u#2, ->a0, a1
  - name: SrcR finds no u#3
    given: {t: [0x89b839f8047aa7ce, 25, 26, 27], u: [28, 29]}
    run: hl.mul t#1, u#3, ->a0, a1
