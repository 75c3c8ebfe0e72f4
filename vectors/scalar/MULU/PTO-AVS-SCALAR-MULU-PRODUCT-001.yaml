id: PTO-AVS-SCALAR-MULU-PRODUCT-001
summary: MULU at the limits of its factors
instruction: MULU
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The product is cut to its low half
  given: {a2: -91}
  run: mulu a0, a1, ->a2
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
    given: {a0: 0x865f0fd47fffffff, a1: 0x865f0fd480000001}
    expect: {a2: 0x3fffffffffffffff}
  - name: positive and negative
    given: {a0: 0x6370abbc0c2d21cb, a1: 0x9a80610f617a311f}
    expect: {a2: 0x87b1974f22acf295}
  - name: negative and positive
    given: {a0: 0x91388070464bc212, a1: 0x5e223e3fd6546be4}
    expect: {a2: 0xfba4d4e4ff7e5e08}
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
    given: {a0: 0x87e4d7bf8e0c82d3, a1: 0x81eedf9ded6c476c}
    expect: {a2: 0x1e7eb000ed93b604}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0xe559f36a11d861d1, 26, 27], u: [28, 29, 0xee61995c04dbf837, 31]}
    run: mulu t#2, u#3, ->u
    expect: {u: [0x6890c2d2660a7be7, 28, 29, 0xee61995c04dbf837]}
  - name: U to T
    given: {t: [24, 25, 26, 0xf274ee1e9e61ab1d], u: [28, 29, 0xdf1a34301088e10f, 31]}
    run: mulu u#3, t#4, ->t
    expect: {t: [0x91511503d68583b3, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x9d4e6b9949baad4c, s0: 0x6a0bcb7c7207bc63}
    run: mulu s0, a0, ->s0
    expect: {s0: 0x487988832f88d464}
  - name: RegDst is SrcR
    given: {a0: 0x6d5b24bc8de20594, s0: 0xd410d88f75ca861d}
    run: mulu a0, s0, ->s0
    expect: {s0: 0x21641a316c4e19c4}
  - name: one register in every source
    given: {a0: -91, s0: 0xd9308ebf4b969c99}
    run: mulu s0, s0, ->a0
    expect: {a0: 0x122900ab8916d371}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x900b1f45a1bc0369, a1: -91}
    run: mulu zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x7c3391fe7c7fa76d, a1: -91}
    run: mulu a0, zero, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0xa27acc1787b1014c, a1: 0xa20d4b51e273466}
    run: mulu a0, a1, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x4f9d56392c782273, a1: 0x8d41e462859f307d}
    run: mulu a0, a1, ->discard24
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x7163c769380bd40d, t: [0x19d9c871d5a9dabe]}
    run: mulu t#1, a0, ->t; mulu t#1, a0, ->t
    expect: {t: [0xd4d8f534b810576e, 0x4edd32cc78ef73a6, 0x19d9c871d5a9dabe]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x7f1bee9abcbf5e89, 30, 31]}
    run: mulu t#2, u#2, ->a0
  - name: SrcR finds no u#2
    given: {t: [0x9ea184a710d55359, 25, 26, 27], u: [28]}
    run: mulu t#1, u#2, ->a0
