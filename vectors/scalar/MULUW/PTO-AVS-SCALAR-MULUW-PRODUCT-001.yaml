id: PTO-AVS-SCALAR-MULUW-PRODUCT-001
summary: MULUW at the limits of its factors
instruction: MULUW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The product is cut to its low half. Only low words count, and a result is sign-extended
  given: {a2: -91}
  run: muluw a0, a1, ->a2
  cases:
  - name: zeros
    given: {a0: 0xe51c173f00000000, a1: 0xe155326b00000000}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x577f775ffffffff, a1: 0x65276865ffffffff}
    expect: {a2: 1}
  - name: 0 and -1
    given: {a0: 0x89f169d100000000, a1: 0x2c9b555fffffffff}
    expect: {a2: 0}
  - name: "-1 and 0"
    given: {a0: 0x2f91f60fffffffff, a1: 0xc2e922cd00000000}
    expect: {a2: 0}
  - name: "-1 and 1"
    given: {a0: 0x3a900c5ffffffff, a1: 0xadb13ddd00000001}
    expect: {a2: -1}
  - name: the largest and 1
    given: {a0: 0x984853a57fffffff, a1: 0xba3b613100000001}
    expect: {a2: 0x7fffffff}
  - name: the largest and the smallest
    given: {a0: 0xe15b3ab77fffffff, a1: 0x21b760e180000000}
    expect: {a2: 0xffffffff80000000}
  - name: the smallest and the largest
    given: {a0: 0x7f855c2980000000, a1: 0x813986f17fffffff}
    expect: {a2: 0xffffffff80000000}
  - name: equal upper halves
    given: {a0: 0xc479dbf512927fff, a1: 0xf8e7645b12928001}
    expect: {a2: 0x3fffffff}
  - name: positive and negative
    given: {a0: 0xd71c19b96e15e360, a1: 0x600236e5a796a0f4}
    expect: {a2: 0x7538b780}
  - name: negative and positive
    given: {a0: 0x32d24679ade62892, a1: 0xf45e72a1642ebd5b}
    expect: {a2: 0xf0035e6}
  - name: 1 and -1
    given: {a0: 0xc7c294c900000001, a1: 0xb73fd37ffffffff}
    expect: {a2: -1}
  - name: "-1 and 2"
    given: {a0: 0xc13393dffffffff, a1: 0xd1f389a900000002}
    expect: {a2: -2}
  - name: the smallest and -1
    given: {a0: 0x2c397a5f80000000, a1: 0x13cb8e29ffffffff}
    expect: {a2: 0xffffffff80000000}
  - name: the smallest twice
    given: {a0: 0x33e0a0d780000000, a1: 0x6a14856d80000000}
    expect: {a2: 0}
  - name: the largest twice
    given: {a0: 0xd9e7ff417fffffff, a1: 0xc7d850fb7fffffff}
    expect: {a2: 1}
  - name: both negative
    given: {a0: 0x5ea6379fb0c302f4, a1: 0x3d09f5719ee21006}
    expect: {a2: 0xffffffff882951b8}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0xfdb6972db504661a, 27], u: [28, 0xa29993ea0e153c0, 30, 31]}
    run: muluw t#3, u#2, ->u
    expect: {u: [0x2d410180, 28, 0xa29993ea0e153c0, 30]}
  - name: U to T
    given: {t: [24, 25, 0xab7ce2c5c88bea06, 27], u: [28, 0x62e0150ac15a4eb2, 30, 31]}
    run: muluw u#2, t#3, ->t
    expect: {t: [0xffffffffdeb28c2c, 24, 25, 0xab7ce2c5c88bea06]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xb6e46bafefca3d58, s0: 0x7ec7959a5ee20260}
    run: muluw s0, a0, ->s0
    expect: {s0: 0xfffffffff801b100}
  - name: RegDst is SrcR
    given: {a0: 0x505232299f0198fd, s0: 0x35f0ff1c4ec67a7d}
    run: muluw a0, s0, ->s0
    expect: {s0: 0xffffffffd05e4589}
  - name: one register in every source
    given: {a0: -91, s0: 0x4682067c504973f0}
    run: muluw s0, s0, ->a0
    expect: {a0: 0x53618100}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x1b1c7e49ff646de, a1: -91}
    run: muluw zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0xf7fdc4836ceb5bb0, a1: -91}
    run: muluw a0, zero, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0x60e5cf459175c8d, a1: 0x1ee582845a3c00b1}
    run: muluw a0, a1, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xf9da8c62db9f9591, a1: 0xdcfe373e83707deb}
    run: muluw a0, a1, ->discard25
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0xc4c507bea8333b9e, t: [0x526c086fbdc03f70]}
    run: muluw t#1, a0, ->t; muluw t#1, a0, ->t
    expect: {t: [0xffffffffcbe2e5c0, 0xffffffff8e95f720, 0x526c086fbdc03f70]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0xdbf4cd8d09422f58, 30, 31]}
    run: muluw t#1, u#2, ->a0
  - name: SrcR finds no u#1
    given: {t: [0xd46bdd173c5959d4, 25, 26, 27]}
    run: muluw t#1, u#1, ->a0
