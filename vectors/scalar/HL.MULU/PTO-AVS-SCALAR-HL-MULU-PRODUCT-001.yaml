id: PTO-AVS-SCALAR-HL-MULU-PRODUCT-001
summary: HL.MULU at the limits of its factors
instruction: HL.MULU
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The product is given whole, its low half first
  given: {a2: -91, a3: -91}
  run: hl.mulu a0, a1, ->a2, a3
  cases:
  - name: zeros
    expect: {a2: 0, a3: 0}
  - name: all ones
    given: {a0: -1, a1: -1}
    expect: {a2: 1, a3: -2}
  - name: 0 and -1
    given: {a1: -1}
    expect: {a2: 0, a3: 0}
  - name: "-1 and 0"
    given: {a0: -1}
    expect: {a2: 0, a3: 0}
  - name: "-1 and 1"
    given: {a0: -1, a1: 1}
    expect: {a2: -1, a3: 0}
  - name: the largest and 1
    given: {a0: 0x7fffffffffffffff, a1: 1}
    expect: {a2: 0x7fffffffffffffff, a3: 0}
  - name: the largest and the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {a2: 0x8000000000000000, a3: 0x3fffffffffffffff}
  - name: the smallest and the largest
    given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff}
    expect: {a2: 0x8000000000000000, a3: 0x3fffffffffffffff}
  - name: equal upper halves
    given: {a0: 0x247168ab7fffffff, a1: 0x247168ab80000001}
    expect: {a2: 0x3fffffffffffffff, a3: 0x53017adce32cae4}
  - name: positive and negative
    given: {a0: 0x4389952d7548d2bf, a1: 0x8c322984a088ab30}
    expect: {a2: 0xfa8069c0f7e518d0, a3: 0x24fc79680533fa2f}
  - name: negative and positive
    given: {a0: 0xb7597e155c5e40b8, a1: 0x76199a994be433f1}
    expect: {a2: 0x5af3262477f9538, a3: 0x54959694c9595436}
  - name: 1 and -1
    given: {a0: 1, a1: -1}
    expect: {a2: -1, a3: 0}
  - name: "-1 and 2"
    given: {a0: -1, a1: 2}
    expect: {a2: -2, a3: 1}
  - name: the smallest and -1
    given: {a0: 0x8000000000000000, a1: -1}
    expect: {a2: 0x8000000000000000, a3: 0x7fffffffffffffff}
  - name: the smallest twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0, a3: 0x4000000000000000}
  - name: the largest twice
    given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
    expect: {a2: 1, a3: 0x3fffffffffffffff}
  - name: both negative
    given: {a0: 0xb919f00de7610fbc, a1: 0x8c1ce314e256ae22}
    expect: {a2: 0xcea3ae4bf4bddef8, a3: 0x654f124ef5990b04}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xebf5e1d998a12e83], u: [0x8c3a353486ea5042, 29, 30, 31]}
    run: hl.mulu t#4, u#1, ->u, t
    expect: {t: [0x81401e427cd353b2, 24, 25, 26], u: [0x8fcead14cdd4edc6, 0x8c3a353486ea5042, 29, 30]}
  - name: U to T
    given: {t: [24, 0x81ae1f10cf6278ce, 26, 27], u: [28, 29, 30, 0xc6ea7e34b23c8a1a]}
    run: hl.mulu u#4, t#2, ->t, u
    expect: {t: [0x5853386bb16750ec, 24, 0x81ae1f10cf6278ce, 26], u: [0x64c3751dcab60b4c, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x1cba26a546b2525d, a1: -91, s0: 0x65fced91e159c911}
    run: hl.mulu s0, a0, ->s0, a1
    expect: {a1: 0xb71d325f4168756, s0: 0xa919638b13d77d2d}
  - name: RegDst1 is SrcR
    given: {a0: 0x9e776be969661197, a1: -91, s0: 0x886211a64321a717}
    run: hl.mulu a0, s0, ->a1, s0
    expect: {a1: 0x36f4b166d71c1591, s0: 0x546c25f8288121d6}
  - name: RegDst1 is SrcL
    given: {a0: 0x527b49a3f5ec6237, a1: -91, s0: 0x83aa95829f2d218f}
    run: hl.mulu s0, a0, ->a1, s0
    expect: {a1: 0x93a633c5445ef3b9, s0: 0x2a6c0cb9a57a35d9}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0x58fee272dc2cded2}
    run: hl.mulu s0, s0, ->a0, a1
    expect: {a0: 0x977661de4a20e444, a1: 0x1ef039751b9ac282}
  - name: both results to one register
    given: {a0: 0x26622229a0274b31, a1: 0x72947072e4e00d15, s0: -91}
    run: hl.mulu a0, a1, ->s0, s0
    expect: {s0: 0x112df4ce7258810e}
  - name: both results to one queue
    given: {a0: 0xfaa83d7cc779fb14, a1: 0xe28e8a95d2925527}
    run: hl.mulu a0, a1, ->t, t
    expect: {t: [0xddd4174ba68eac3c, 0x41478a697d5ae40c]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xa2bc8db6115e5460, a1: -91}
    run: hl.mulu zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0xda049829ce14a36c, a1: -91}
    run: hl.mulu a0, zero, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: RegDst0 is zero
    given: {a0: 0x41f642b318f31cc0, a1: 0x361b9e5c62b5a438}
    run: hl.mulu a0, a1, ->zero, a2
    expect: {a2: 0xdf10fd89b407e6d}
  - name: RegDst1 discards
    given: {a0: 0x4f4cccaadcc9e48a, a1: 0xb0f99e8579f79908}
    run: hl.mulu a0, a1, ->a2, discard29
    expect: {a2: 0x1619dece4b0b9e50}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x7a69ac6a8f380be3, t: [0xb1cb4bb3d1b980f1]}
    run: hl.mulu t#1, a0, ->t, t; hl.mulu t#1, a0, ->t, t
    expect: {t: [0x28a72177ff874baa, 0x508b2f3fadcbe49b, 0x55044634573511e9, 0x9b4ba9dac3bfb0b3]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x81ab15bda0e658fc, 30, 31]}
    run: hl.mulu t#4, u#2, ->a0, a1
  - name: SrcR finds no u#3
    given: {t: [0x7842937f6391b41e, 25, 26, 27], u: [28, 29]}
    run: hl.mulu t#1, u#3, ->a0, a1
