id: PTO-AVS-SCALAR-MUL-PRODUCT-001
summary: MUL at the limits of its factors
instruction: MUL
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The product is cut to its low half
  given: {a2: -91}
  run: mul a0, a1, ->a2
  cases:
  - name: zeros
    expect: {a2: 0}
  - name: all ones
    given: {a0: -1, a1: -1}
    expect: {a2: 1}
  - name: 0 and -1
    given: {a1: -1}
    expect: {a2: 0}
  - name: "-1 and 0"
    given: {a0: -1}
    expect: {a2: 0}
  - name: "-1 and 1"
    given: {a0: -1, a1: 1}
    expect: {a2: -1}
  - name: the largest and 1
    given: {a0: 0x7fffffffffffffff, a1: 1}
    expect: {a2: 0x7fffffffffffffff}
  - name: the largest and the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {a2: 0x8000000000000000}
  - name: the smallest and the largest
    given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff}
    expect: {a2: 0x8000000000000000}
  - name: equal upper halves
    given: {a0: 0x8a24f2137fffffff, a1: 0x8a24f21380000001}
    expect: {a2: 0x3fffffffffffffff}
  - name: positive and negative
    given: {a0: 0x5a40e09fade052be, a1: 0x89e543a7f434f46a}
    expect: {a2: 0xdc120837b4575aac}
  - name: negative and positive
    given: {a0: 0x96bad437a2b63a27, a1: 0x71f04dbde273b492}
    expect: {a2: 0x71fdc7207a55963e}
  - name: 1 and -1
    given: {a0: 1, a1: -1}
    expect: {a2: -1}
  - name: "-1 and 2"
    given: {a0: -1, a1: 2}
    expect: {a2: -2}
  - name: the smallest and -1
    given: {a0: 0x8000000000000000, a1: -1}
    expect: {a2: 0x8000000000000000}
  - name: the smallest twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0}
  - name: the largest twice
    given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
    expect: {a2: 1}
  - name: both negative
    given: {a0: 0xbbd525c68abee7a0, a1: 0x947148dcc819b6c2}
    expect: {a2: 0x57fe86327bf74740}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x393e20165d9048dd, 26, 27], u: [28, 29, 0x950d22f5d83929f6, 31]}
    run: mul t#2, u#3, ->u
    expect: {u: [0x1bf1295b586695e, 28, 29, 0x950d22f5d83929f6]}
  - name: U to T
    given: {t: [24, 25, 26, 0xa15537498b53eb79], u: [28, 29, 0x218811ca75871a4c, 31]}
    run: mul u#3, t#4, ->t
    expect: {t: [0x85828c555ca331ec, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xb30b257b2571023e, s0: 0x5c3a8e59431659ba}
    run: mul s0, a0, ->s0
    expect: {s0: 0xe7170257e9372f0c}
  - name: RegDst is SrcR
    given: {a0: 0xc06481c5e5137bb2, s0: 0x348e0e99fca247b3}
    run: mul a0, s0, ->s0
    expect: {s0: 0x11236d611291db76}
  - name: one register in every source
    given: {a0: -91, s0: 0x43778ba2e642e956}
    run: mul s0, s0, ->a0
    expect: {a0: 0xd723019bad05a8e4}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x33798e1fb1ab776e, a1: -91}
    run: mul zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0xad5f7212b1429c75, a1: -91}
    run: mul a0, zero, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0x51c76ac45b76ea83, a1: 0xc94bf3d15f34345e}
    run: mul a0, a1, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xe50ca968b1f4d98, a1: 0x2f6a8d8561f9a1f3}
    run: mul a0, a1, ->discard29
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x28350fe1ed7e219c, t: [0xda21c45c300dc521]}
    run: mul t#1, a0, ->t; mul t#1, a0, ->t
    expect: {t: [0x8e80448aee3bc910, 0x473c21a6a20b611c, 0xda21c45c300dc521]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x8bd5a3cc051391f5, 30, 31]}
    run: mul t#3, u#2, ->a0
  - name: SrcR finds no u#1
    given: {t: [0x77538a73a8fe03dd, 25, 26, 27]}
    run: mul t#1, u#1, ->a0
