id: PTO-AVS-SCALAR-MADD-ACCUMULATE-001
summary: MADD at the limits of its factors and its addend
instruction: MADD
origin: avs fill, with the model's results
run: madd a0, a1, a2, ->a3
cases:
- rule: The product plus SrcD, all signed, is cut to its low half
  given: {a3: -91}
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
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1, a2: 1}
    expect: {a3: 0x80000000}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1, a2: 1}
    expect: {a3: 0x100000000}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000, a2: 1}
    expect: {a3: 0x4000000000000001}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1, a2: 1}
    expect: {a3: 0x80000001}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1, a2: 1}
    expect: {a3: 0x100000001}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000, a2: 1}
    expect: {a3: 0x100000001}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000, a2: 1}
    expect: {a3: 1}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000, a2: 1}
    expect: {a3: 1}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 0x18b90e67d8688ee8, 0xf1a6f0b90ce56c4d], u: [28, 29, 30, 0x21247797e065c848]}
    run: madd t#4, u#4, t#3, ->u
    expect: {u: [0xc886d638cfec2c90, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x3dbd9fd02dcbdcb1], u: [28, 29, 0x3240377ad5cc91e4, 0x8f1608f989ecc212], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: madd u#4, t#4, u#3, ->t
    expect: {t: [0xb982b805b78c3856, 24, 25, 26]}
  - name: U to U
    given: {u: [0xf6f51b63de1b0009, 0x125cf915458ca39d, 0x6b9b8ce1e40de37e]}
    run: madd u#1, u#2, u#3, ->u
    expect: {u: [0xf6546f0fbd8ea403, 0xf6f51b63de1b0009, 0x125cf915458ca39d, 0x6b9b8ce1e40de37e]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x1c6608afc60555b1, a1: 0x66650df1a69d839, x3: 0xf941d82342e7a15f}
    run: madd x3, a0, a1, ->x3
    expect: {x3: 0x615c33bde5fff5e8}
  - name: RegDst is SrcR
    given: {a0: 0xb26d6d4c71aa2444, a1: 0xbba4909b9768d4df, x3: 0xd7002cd2dfa75797}
    run: madd a0, x3, a1, ->x3
    expect: {x3: 0xa603ceb0597354fb}
  - name: RegDst is SrcD
    given: {a0: 0x37b16e2ac4701923, a1: 0xa5e0495203905b60, x3: 0x753ac9d01296cb84}
    run: madd a0, a1, x3, ->x3
    expect: {x3: 0x52fc253d223fa9a4}
  - name: one register in every source
    given: {a0: -91, x3: 0x5649b39d6a2d73b7}
    run: madd x3, x3, x3, ->a0
    expect: {a0: 0x404337f8d8d16088}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x5b5e1c5feedeb3df, a1: 0x9f20b4cebebddaca, a2: -91}
    run: madd zero, a0, a1, ->a2
    expect: {a2: 0x9f20b4cebebddaca}
  - name: SrcR is zero
    given: {a0: 0xe3fc4f0c1a3533f5, a1: 0x6c89b70ce11d4da4, a2: -91}
    run: madd a0, zero, a1, ->a2
    expect: {a2: 0x6c89b70ce11d4da4}
  - name: SrcD is zero
    given: {a0: 0x3986afb39f6dfeff, a1: 0x5562b9357e209353, a2: -91}
    run: madd a0, a1, zero, ->a2
    expect: {a2: 0x24253ed53bf619ad}
  - name: RegDst is zero
    given: {a0: 0x5d027ff5de89e9c6, a1: 0xa065b460d5d7c19b, a2: 0xf12865d1a98f9781}
    run: madd a0, a1, a2, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xc8b00b1d32a80749, a1: 0xbd93f74fb1464fca, a2: 0x8bf0364c11a190f5, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      madd a0, a1, a2, ->discard29
      madd a0, a1, a2, ->discard28
      madd a0, a1, a2, ->discard24
      madd a0, a1, a2, ->discard26
      madd a0, a1, a2, ->discard27
      madd a0, a1, a2, ->discard25
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x6f13fc9b8939efb2, a1: 0x1b5f62c5cfb5fb74, t: [0x1bc01af57de9878d]}
    run: madd t#1, a0, a1, ->t; madd t#1, a0, a1, ->t
    expect: {t: [0xa89d26619ff45110, 0x717332ed0507de7e, 0x1bc01af57de9878d]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0x16fa32a8f39dfe35, 0x2fc1f52691a81def, 31]}
    run: madd t#1, u#2, u#3, ->a0
  - name: SrcR finds no u#2
    given: {t: [0x5652bbaf2b18adc5, 25, 0x91c86aab0746e103, 27], u: [28]}
    run: madd t#1, u#2, t#3, ->a0
  - name: SrcD finds no t#1
    given: {u: [0xc5d08dc9b9512ce4, 0xaff54aa38b820c2b, 30, 31]}
    run: madd u#1, u#2, t#1, ->a0
