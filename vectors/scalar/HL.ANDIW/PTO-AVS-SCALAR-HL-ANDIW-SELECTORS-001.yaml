id: PTO-AVS-SCALAR-HL-ANDIW-SELECTORS-001
summary: "HL.ANDIW: routing, own queue, aliasing, nowhere, every code"
instruction: HL.ANDIW
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xdd01e3cc3e59656], u: [28, 29, 30, 31]}
    run: hl.andiw t#4, -0x4805ae, ->u
    expect: {u: [0xffffffffc3a59252, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xcb374520c93783a8]}
    run: hl.andiw u#4, -0x3d0528, ->t
    expect: {t: [0xffffffffc9028288, 24, 25, 26]}
  - name: U to U
    given: {u: [0x1c28798dc09ce7e0]}
    run: hl.andiw u#1, -0xb096a, ->u
    expect: {u: [0xffffffffc094e680, 0x1c28798dc09ce7e0]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xdcc3e8fd2e07352b]}
    run: "(hl.andiw t#1, 0x492cc0, ->t)*2"
    expect: {t: [0x12400, 0x12400, 0xdcc3e8fd2e07352b]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x9a233a83bf293c97]}
    run: hl.andiw t#4, 0x142294, ->t
    expect: {t: [0x2094, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xcf905901f2cb1f89]}
    run: "(hl.andiw u#1, 0x1ac05f, ->u)*2"
    expect: {u: [0xa0009, 0xa0009, 0xcf905901f2cb1f89]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x9102a56e2bc0f311]}
    run: hl.andiw u#4, 0x33f499, ->u
    expect: {u: [0xf011, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x72b8b989c77c80b2}
    run: hl.andiw x3, 0x2d8bcc, ->x3
    expect: {x3: 0x2c8080}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.andiw zero, -0x71e8bf, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x6e63ba8f180c614a}
    run: hl.andiw a0, -0x4f85f9, ->zero
  - name: discard codes
    given: {a0: 0x58b78c53f82d2c1e, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.andiw a0, 0x6b3f16, ->discard25
      hl.andiw a0, 0x6b3f16, ->discard24
      hl.andiw a0, 0x6b3f16, ->discard28
      hl.andiw a0, 0x6b3f16, ->discard29
      hl.andiw a0, 0x6b3f16, ->discard27
      hl.andiw a0, 0x6b3f16, ->discard26
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x291be3676a597ef0, a0: 0xd9a9e32b7faa8f17, a1: 0xb7caea51cd949769, a2: 0x935a93b33692cef7, a3: 0x18674c137073256a, a4: 0x2a262affedfe9495, a5: 0x5edd6c24669fb441, a6: 0x320549c39baa129, a7: 0x98b898939e1f21c6, ra: 0xdc51faec0f919d43, s0: 0x224707a0607b7d13}
    run: |
      hl.andiw sp, -0x1cd448, ->s2
      hl.andiw a0, 0, ->s3
      hl.andiw a1, 1, ->s4
      hl.andiw a2, -1, ->s5
      hl.andiw a3, 0x7fffff, ->s6
      hl.andiw a4, -0x800000, ->s7
      hl.andiw a5, -0x550819, ->s8
      hl.andiw a6, 0x25827a, ->x0
      hl.andiw a7, -0x3f4ed1, ->x1
      hl.andiw ra, 0x74e2b1, ->x2
      hl.andiw s0, 0x114212, ->x3
    expect: {s2: 0x6a412ab0, s4: 1, s5: 0x3692cef7, s6: 0x73256a, s7: 0xffffffffed800000, s8: 0x668ab441, x0: 0x208028, x1: 0xffffffff9e002106, x2: 0x108001, x3: 0x114012}
  - name: turns 11 to 21
    given: {s1: 0x7b5e767b1313806c, s2: 0xdde4d8afd3c05472, s3: 0x37d38311e568ece6, s4: 0xf1c178df21b43bf7, s5: 0xbc973c363e9edb63, s6: 0x1f96baa54f6e4aaf, s7: 0xa20057b01d5379d6, s8: 0x836a0c1c973f9c62, x0: 0xbaf5bdd9b83dadca, x1: 0x452bf2610e1f9647, x2: 0x1dd6647ed3124b5e}
    run: |
      hl.andiw s1, 0x582a0e, ->sp
      hl.andiw s2, -0x18a985, ->a0
      hl.andiw s3, 0x37f6e3, ->a1
      hl.andiw s4, 0x518e79, ->a2
      hl.andiw s5, -0x577c7e, ->a3
      hl.andiw s6, 0x2af749, ->a4
      hl.andiw s7, -0x68d44c, ->a5
      hl.andiw s8, 0x745e7f, ->a6
      hl.andiw x0, 0x4056c1, ->a7
      hl.andiw x1, 0x11b8f1, ->ra
      hl.andiw x2, 0x7f55f3, ->s0
    expect: {sp: 0x10000c, a0: 0xffffffffd3c05472, a1: 0x20e4e2, a2: 0x100a71, a3: 0x3e888302, a4: 0x2a4209, a5: 0x1d132994, a6: 0x341c62, a7: 0x4c0, ra: 0x119041, s0: 0x124152}
  - name: turns 22 to 31
    given: {sp: 0xa0b0ac270938ef98, x3: 0xca196108245f3fe9, t: [0xbe3bcf1118899e13, 0xc003837b3cddb526, 0xb653912f4df7d463, 0xb016fd7e1659fe0a], u: [0x93487786b10ad0de, 0x85109099b2572f90, 0x2ce275cb52cc9ceb, 0x915de2251e1eab40]}
    run: |
      hl.andiw x3, 0x3cf6e4, ->s1
      hl.andiw sp, -0x1d2009, ->s2
      hl.andiw t#1, -0x3b0299, ->s3
      hl.andiw t#2, 0x3d56ae, ->s4
      hl.andiw t#3, -0x4dd0a2, ->s5
      hl.andiw t#4, -0x47cd82, ->s6
      hl.andiw u#1, 0xd51ee, ->s7
      hl.andiw u#2, 0x2e308e, ->s8
      hl.andiw u#3, -0x284674, ->x0
      hl.andiw u#4, 0x58f207, ->x1
    expect: {s1: 0x1c36e0, s2: 0x920cf90, s3: 0x18809c03, s4: 0x1d1426, s5: 0x4db20442, s6: 0x1618320a, s7: 0x850ce, s8: 0x62080, x0: 0x52c49888, x1: 0x18a200}
