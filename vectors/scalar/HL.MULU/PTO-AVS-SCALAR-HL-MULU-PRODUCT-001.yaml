id: PTO-AVS-SCALAR-HL-MULU-PRODUCT-001
summary: HL.MULU at the limits of its factors
instruction: HL.MULU
origin: avs fill, with the model's results
run: hl.mulu a0, a1, ->a2, a3
cases:
- rule: The product is given whole, its low half first
  given: {a2: -91, a3: -91}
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
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0x7fffffff, a3: 0}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: 0xffffffff, a3: 0}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 0x4000000000000000, a3: 0}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0x80000000, a3: 0xffffffff7fffffff}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0x100000000, a3: 0}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 0x100000000, a3: 0}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0, a3: 0x4000000000000000}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 0, a3: 0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xebf5e1d998a12e83], u: [28, 29, 30, 0x8c3a353486ea5042]}
    run: hl.mulu t#4, u#4, ->u, t
    expect: {t: [0x81401e427cd353b2, 24, 25, 26], u: [0x8fcead14cdd4edc6, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xcf6278cec6ea7e34], u: [28, 29, 30, 0xb23c8a1a4a8d530c], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.mulu u#4, t#4, ->t, u
    expect: {t: [0x4d34e519e48cc670, 24, 25, 26], u: [0x906382f4784a5a5f, 28, 29, 30]}
  - name: U to U
    given: {u: [0xe159c91181ae1f10, 0x46b2525d65fced91]}
    run: hl.mulu u#1, u#2, ->u, u
    expect: {u: [0x3e3b85e9916e804b, 0x73b9da708a216810, 0xe159c91181ae1f10, 0x46b2525d65fced91]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x4321a7179e776be9, a1: -91, x3: 0x696611971cba26a5}
    run: hl.mulu x3, a0, ->x3, a1
    expect: {a1: 0x1ba3918e1fe2be28, x3: 0x366d85bfc047232d}
  - name: RegDst1 is SrcR
    given: {a0: 0x9f2d218f886211a6, a1: -91, x3: 0xf5ec623783aa9582}
    run: hl.mulu a0, x3, ->a1, x3
    expect: {a1: 0xd069ac16004e944c, x3: 0x98e92bcb1940e672}
  - name: RegDst1 is SrcL
    given: {a0: 0xdc2cded2b4f3881c, a1: -91, x3: 0x5488fa4a527b49a3}
    run: hl.mulu x3, a0, ->a1, x3
    expect: {a1: 0x297f98760653a5d4, x3: 0x48b4883740d29feb}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0xe4e00d1526622229}
    run: hl.mulu x3, x3, ->a0, a1
    expect: {a0: 0x19130c7c57f2ea91, a1: 0xcc9fdb64920d203a}
  - name: both results to one register
    given: {a0: 0xc779fb1472947072, a1: 0xd2925527faa83d7c, x3: -91}
    run: hl.mulu a0, a1, ->x3, x3
    expect: {x3: 0xa41415e29eea5e35}
  - name: both results to one queue
    given: {a0: 0xa506c4aae28e8a95, a1: 0xe2651d542b7b3cfd}
    run: hl.mulu a0, a1, ->t, t
    expect: {t: [0x91f1283279f4b0ea, 0x93328fa2ebf0e141]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xddecba7131aa11ef, a1: -91, a2: -91}
    run: hl.mulu zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0xa4944506ccb01b99, a1: -91, a2: -91}
    run: hl.mulu a0, zero, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: RegDst0 is zero
    given: {a0: 0x361b9e5c62b5a438, a1: 0x4f4cccaadcc9e48a, a2: -91}
    run: hl.mulu a0, a1, ->zero, a2
    expect: {a2: 0x10c2c153a5168bb0}
  - name: RegDst1 is zero
    given: {a0: 0xb0f99e8579f79908, a1: 0x8b84c2eb89da0e8d, a2: -91}
    run: hl.mulu a0, a1, ->a2, zero
    expect: {a2: 0x64788445508db968}
  - name: discard codes
    given: {a0: 0xb5dc09d3e6351088, a1: 0x9cad3e8a91b98493, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.mulu a0, a1, ->discard28, discard25
      hl.mulu a0, a1, ->discard26, discard24
      hl.mulu a0, a1, ->discard27, discard29
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x6391b41e5f99bf56, t: [0x81ab15bda0e658fc]}
    run: hl.mulu t#1, a0, ->t, t; hl.mulu t#1, a0, ->t, t
    expect: {t: [0x139d9dad875a0439, 0x6da7a91df4c5fe50, 0x326ef68b53637578, 0x3e080af89c61e8a8]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0xee9ea795ea8bdfb7, 30, 31]}
    run: hl.mulu t#4, u#2, ->a0, a1
  - name: SrcR finds no u#4
    given: {t: [0x36da0c2ec073a817, 25, 26, 27], u: [28, 29, 30]}
    run: hl.mulu t#1, u#4, ->a0, a1
