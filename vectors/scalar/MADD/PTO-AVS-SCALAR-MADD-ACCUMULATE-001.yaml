id: PTO-AVS-SCALAR-MADD-ACCUMULATE-001
summary: MADD at the limits of its factors and its addend
instruction: MADD
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The product plus SrcD, all signed, is cut to its low half
  given: {a3: -91}
  run: madd a0, a1, a2, ->a3
  cases:
  - name: zeros
    expect: {a3: 0}
  - name: all ones
    given: {a0: -1, a1: -1, a2: -1}
    expect: {a3: 0}
  - name: 0 and -1
    given: {a1: -1, a2: 1}
    expect: {a3: 1}
  - name: "-1 and 0"
    given: {a0: -1, a2: 0x7fffffffffffffff}
    expect: {a3: 0x7fffffffffffffff}
  - name: "-1 and 1"
    given: {a0: -1, a1: 1, a2: 0x8000000000000000}
    expect: {a3: 0x7fffffffffffffff}
  - name: the largest and 1
    given: {a0: 0x7fffffffffffffff, a1: 1}
    expect: {a3: 0x7fffffffffffffff}
  - name: the largest and the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000, a2: -1}
    expect: {a3: 0x7fffffffffffffff}
  - name: the smallest and the largest
    given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff, a2: 1}
    expect: {a3: 0x8000000000000001}
  - name: equal upper halves
    given: {a0: 0xa4316dda7fffffff, a1: 0xa4316dda80000001, a2: 0x7fffffffffffffff}
    expect: {a3: 0xbffffffffffffffe}
  - name: positive and negative
    given: {a0: 0x6205b2c86ce9d9d7, a1: 0xb71713248475ee82, a2: 0x8000000000000000}
    expect: {a3: 0x903c11782289812e}
  - name: negative and positive
    given: {a0: 0x9e5b8516ed86b829, a1: 0x6ab1079be507fd2b}
    expect: {a3: 0xfff4a4d6bfc073e3}
  - name: 1 and -1
    given: {a0: 1, a1: -1, a2: -1}
    expect: {a3: -2}
  - name: "-1 and 2"
    given: {a0: -1, a1: 2, a2: 1}
    expect: {a3: -1}
  - name: the smallest and -1
    given: {a0: 0x8000000000000000, a1: -1, a2: 0x7fffffffffffffff}
    expect: {a3: -1}
  - name: the smallest twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000, a2: 0x8000000000000000}
    expect: {a3: 0x8000000000000000}
  - name: the largest twice
    given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
    expect: {a3: 1}
  - name: both negative
    given: {a0: 0x83e939000b79be78, a1: 0x817a26eaa0f7af4e, a2: -1}
    expect: {a3: 0x71fb790d7e14108f}
  - name: a carry into the high half
    given: {a0: 3, a1: 0x3fffffffffffffff, a2: 0x7fffffffffffffff}
    expect: {a3: 0x3ffffffffffffffc}
  - name: a borrow from the high half
    given: {a0: 0x100000000, a1: 0x100000000, a2: -1}
    expect: {a3: -1}
  - name: any addend
    given: {a0: 0x726846dba77f90c9, a1: 0x8eebbd0a5a354769, a2: 0x926db7b255aa63c7}
    expect: {a3: 0x6e9946680dc18538}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x8f1608f989ecc212, 0x18b90e67d8688ee8], u: [0x1f6cecad8c9a6c59, 29, 30, 31]}
    run: madd t#4, u#1, t#3, ->u
    expect: {u: [0xb297aa34ba2050ba, 0x1f6cecad8c9a6c59, 29, 30]}
  - name: U to T
    given: {t: [0x125cf915458ca39d, 25, 26, 27], u: [28, 0xf6f51b63de1b0009, 0x6b9b8ce1e40de37e, 31]}
    run: madd u#2, t#1, u#3, ->t
    expect: {t: [0xf6546f0fbd8ea403, 0x125cf915458ca39d, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x1c6608afc60555b1, a1: 0x66650df1a69d839, s0: 0xf941d82342e7a15f}
    run: madd s0, a0, a1, ->s0
    expect: {s0: 0x615c33bde5fff5e8}
  - name: RegDst is SrcR
    given: {a0: 0xb26d6d4c71aa2444, a1: 0xbba4909b9768d4df, s0: 0xd7002cd2dfa75797}
    run: madd a0, s0, a1, ->s0
    expect: {s0: 0xa603ceb0597354fb}
  - name: RegDst is SrcD
    given: {a0: 0x37b16e2ac4701923, a1: 0xa5e0495203905b60, s0: 0x753ac9d01296cb84}
    run: madd a0, a1, s0, ->s0
    expect: {s0: 0x52fc253d223fa9a4}
  - name: one register in every source
    given: {a0: -91, s0: 0x5649b39d6a2d73b7}
    run: madd s0, s0, s0, ->a0
    expect: {a0: 0x404337f8d8d16088}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xbebddaca5b5e1c5f, a1: 0x773207ea9f20b4ce, a2: -91}
    run: madd zero, a0, a1, ->a2
    expect: {a2: 0x773207ea9f20b4ce}
  - name: SrcR is zero
    given: {a0: 0xe28909f5e3fc4f0c, a1: 0x269a2f506c89b70c, a2: -91}
    run: madd a0, zero, a1, ->a2
    expect: {a2: 0x269a2f506c89b70c}
  - name: SrcD is zero
    given: {a0: 0x7e2093533986afb3, a1: 0xc16bc5f85562b935, a2: -91}
    run: madd a0, a1, zero, ->a2
    expect: {a2: 0x71ab571aef60bb0f}
  - name: RegDst is zero
    given: {a0: 0xd5d7c19b5d027ff5, a1: 0xa98f9781a065b460, a2: 0x9dba3f75f12865d1}
    run: madd a0, a1, a2, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xa499af79e94a510f, a1: 0x9f903419ea7b5349, a2: 0xf865fb3703e35946}
    run: madd a0, a1, a2, ->discard29
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x8646a28dff372c6, a1: 0x81cd9b77a6249dea, t: [0x8f7fbb103a913dff]}
    run: madd t#1, a0, a1, ->t; madd t#1, a0, a1, ->t
    expect: {t: [0xdd3db2896c58bbc2, 0x8d4ae6d09a231f24, 0x8f7fbb103a913dff]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x7de9878d9a4b438a, 0x8939efb21bc01af5, 31]}
    run: madd t#2, u#2, u#3, ->a0
  - name: SrcR finds no u#4
    given: {t: [0x1b5f62c5cfb5fb74, 25, 0xf39dfe35483f89ed, 27], u: [28, 29, 30]}
    run: madd t#1, u#4, t#3, ->a0
  - name: SrcD finds no t#1
    given: {u: [0x2fc1f52691a81def, 0x2b18adc530b9cc74, 30, 31]}
    run: madd u#1, u#2, t#1, ->a0
