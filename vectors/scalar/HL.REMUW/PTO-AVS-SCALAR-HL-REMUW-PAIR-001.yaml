id: PTO-AVS-SCALAR-HL-REMUW-PAIR-001
summary: "HL.REMUW: quotients, totality, own queue"
instruction: HL.REMUW
origin: avs fill, with the model's results
run: hl.remuw a0, a1, ->a2, a3
expect: {a2: 7, a3: 0}
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  cases:
  - name: positive by positive
    given: {a0: 0xc781cabd5b920813, a1: 0xabd536ad000001b1, a2: -91, a3: -91}
    expect: {a2: 0x1a6, a3: 0x36237d}
  - name: positive by negative
    given: {a0: 0xcd016a7f5973d92d, a1: 0x2189e06dfffffeba, a2: -91, a3: -91}
    expect: {a2: 0x5973d92d, a3: 0}
  - name: negative by positive
    given: {a0: 0x33c2963997af707, a1: 0xead8dd610000010d, a2: -91, a3: -91}
    expect: {a2: 38, a3: 0x921025}
  - name: negative by negative
    given: {a0: 0x5c502a1784afa324, a1: 0x1f6ea675fffffe3d, a2: -91, a3: -91}
    expect: {a2: 0xffffffff84afa324, a3: 0}
  - name: "-7 by 2"
    given: {a0: 0x227da60ffffffff9, a1: 0xb906dc2f00000002, a2: -91, a3: -91}
    expect: {a2: 1, a3: 0x7ffffffc}
  - name: 7 by -2
    given: {a0: 0xb87117f300000007, a1: 0x4b8ff045fffffffe, a2: -91, a3: -91}
  - name: "-3 by 7"
    given: {a0: 0x6771826dfffffffd, a1: 0xd7cc3e4300000007, a2: -91, a3: -91}
    expect: {a2: 1, a3: 0x24924924}
  - name: "-1 by -1"
    given: {a0: 0x103c13b5ffffffff, a1: 0x4029c669ffffffff, a2: -91, a3: -91}
    expect: {a2: 0, a3: 1}
  - name: special quotients, an exact quotient to a quotient of ones
    given: {sp: 0x36700a71ffff8533, a0: 0xd6531e05000001f3, a3: 0xf6ead13f00007acd, a6: 0x434c9481fffffffe, a7: 0xc15dcb9ffffffff, s1: 0x94d6e20f7fffffff, s2: 0xc9b6ea2f00000002, s5: 0x1fa807d580000000, s6: 0xbbe2718700000003, x0: 0x8047ece901f2fe12}
    run: hl.remuw sp, a0, ->a1, a2; hl.remuw a3, a0, ->a4, a5; hl.remuw a6, a7, ->ra, s0; hl.remuw s1, s2, ->s3, s4; hl.remuw s5, s6, ->s7, s8; hl.remuw x0, a0, ->x1, x2
    expect: {a1: 0x1bc, a2: 0x83556d, a5: 63, ra: -2, s3: 1, s4: 0x3fffffff, s7: 2, s8: 0x2aaaaaaa, x1: 5, x2: 0xffff}
  - name: special quotients, a wide divisor to one less than the divisor
    given: {sp: 0xe52ee58364793cae, a0: 0x919ac687005d3532, a3: 0x8d35fd7d005d3531}
    run: hl.remuw sp, a0, ->a1, a2; hl.remuw a3, a0, ->a4, a5
    expect: {a1: 0x5917f8, a2: 0x113, a4: 0x5d3531}
  - name: a quotient of length 1 to 6
    given: {sp: 0x6b22a70bffffffff, a0: 0x3742471b9bc3277f, a3: 0xb56bf42171e2de0d, a6: 0x4a90ec75c70f4d04, a7: 0xecbb5d4531c3d341, s1: 0x3e56b13eb6f2699, s2: 0x8940c7b310d1150b, s5: 0x70420a9df8b4ab12, s6: 0xdf83d44d0f34239b, x0: 0x413064ebe71c1a8f, x1: 0xc6150edd063f07a3}
    run: hl.remuw sp, a0, ->a1, a2; hl.remuw sp, a3, ->a4, a5; hl.remuw a6, a7, ->ra, s0; hl.remuw s1, s2, ->s3, s4; hl.remuw s5, s6, ->s7, s8; hl.remuw x0, x1, ->x2, x3
    expect: {a1: 0x643cd880, a2: 1, a4: 0x1c3a43e5, a5: 2, s0: 4, s3: 0x10d1150a, s4: 13, s7: 0x5727162, s8: 16, x3: 37}
  - name: a quotient of length 7 to 11
    given: {sp: 0x4b764f15fcc356ba, a0: 0x861162b9037666e3, a3: 0x4d278f478a14d97a, a4: 0xa9db8c6d010f874b, a7: 0x6f74bb79cf6c5334, ra: 0xc6b4093500b10047, s2: 0x145d373dffa74ea5, s3: 0xf1ed3a85007f5453, s6: 0x7989e00bc70fe693, s7: 0xc78a29a300313255}
    run: &run1 hl.remuw sp, a0, ->a1, a2; hl.remuw a3, a4, ->a5, a6; hl.remuw a7, ra, ->s0, s1; hl.remuw s2, s3, ->s4, s5; hl.remuw s6, s7, ->s8, x0
    expect: {a1: 0x37666e2, a2: 72, a5: 0x322564, a6: 0x82, s1: 0x12c, s4: 0x7f5452, s5: 0x201, s8: 0x2968ec, x0: 0x40b}
  - name: a quotient of length 12 to 16
    given: {sp: 0x25849e15e715c10a, a0: 0xff9c6e0b0013c903, a3: 0x19c5b6c9fe9ce041, a4: 0x80ec78e1000ed8fb, a7: 0x4fa26a77ff1b3a61, ra: 0xa7054b0700078d9f, s2: 0x55a08e3bda600aed, s3: 0xfa5a294d00031d9b, s6: 0x6fcff58df0579ce1, s7: 0x9f792149000199f3}
    run: *run1
    expect: {a2: 0xbae, a5: 0xed8fa, a6: 0x1125, s0: 0x23267, s1: 0x21c6, s5: 0x4617, s8: 0x199f2, x0: 0x9615}
  - name: a quotient of length 17 to 21
    given: {sp: 0x247b591deda3aab, a0: 0xb73025330000d311, a3: 0x3ce34849ab8f6415, a4: 0xbb608c5f000051cf, a7: 0x483c7b61dd8f27e8, ra: 0xbb964da50000355b, s2: 0x2ad1b2c1fef9cb02, s3: 0x809e05a300001f69, s6: 0x436db73dd5a1afab, s7: 0x8898d05d00000ce5}
    run: *run1
    expect: {a1: 0x76b0, a2: 0x10e4b, a6: 0x218db, s0: 0x355a, s1: 0x4270a, s4: 0xd86, s5: 0x81e1c, x0: 0x10914f}
  - name: a quotient of length 22 to 26
    given: {sp: 0x48f7d849f3ce464d, a0: 0xb56b02f300000603, a3: 0x6081a9a3ddb311be, a4: 0x96ff8ead0000035b, a7: 0x64285039aebcd50f, ra: 0x8d42415900000131, s2: 0x304911d3be1af827, s3: 0xe48f2b13000000bd, s6: 0x1c7c3f43a7bf253c, s7: 0xe7510af100000047}
    run: *run1
    expect: {a1: 0x602, a2: 0x288e19, a5: 0x9d, a6: 0x421233, s1: 0x92aa3f, s4: 0xbc, s5: 0x1017f47, s8: 53, x0: 0x25cd541}
  - name: a quotient of length 27 to 31
    given: {sp: 0x541ae3e3fc5930a8, a0: 0xf1c48c230000003b, a3: 0x5c24a9c7e60f0b26, a4: 0xf574d47500000019, a7: 0x2a83b56bfd1f29c1, ra: 0x9c9f21930000000f, s2: 0x428a1aa7a80056b0, s3: 0x8ca1907b00000005, s6: 0xf2b03eab0545a, s7: 0xbbe2718700000003}
    run: *run1
    expect: {a2: 0x446ef78, a5: 24, a6: 0x933cd3e, s0: 8, s1: 0x10dff1b7, s5: 0x2199aaf0, s8: 2, x0: 0x4e3ac6c8}
  - name: the limits, 0 and 0 to 1 and -1
    given: {sp: 0xf612aead00000000, a2: 0x82fc0c5500000001, a5: 0xc15dcb9ffffffff, ra: 0x94d6e20f7fffffff, s2: 0x1fa807d580000000}
    run: |
      hl.remuw sp, sp, ->a0, a1
      hl.remuw sp, a2, ->a3, a4
      hl.remuw sp, a5, ->a6, a7
      hl.remuw sp, ra, ->s0, s1
      hl.remuw sp, s2, ->s3, s4
      hl.remuw a2, sp, ->s5, s6
      hl.remuw a2, a2, ->s7, s8
      hl.remuw a2, a5, ->x0, x1
    expect: {s5: 1, s8: 1, x0: 1}
  - name: the limits, 1 and the largest to the largest and 0
    given: {sp: 0x82fc0c5500000001, a0: 0x94d6e20f7fffffff, a3: 0x1fa807d580000000, a6: 0xc15dcb9ffffffff, a7: 0xf612aead00000000}
    run: |
      hl.remuw sp, a0, ->a1, a2
      hl.remuw sp, a3, ->a4, a5
      hl.remuw a6, a7, ->ra, s0
      hl.remuw a6, sp, ->s1, s2
      hl.remuw a6, a6, ->s3, s4
      hl.remuw a6, a0, ->s5, s6
      hl.remuw a6, a3, ->s7, s8
      hl.remuw a0, a7, ->x0, x1
    expect: {a1: 1, a4: 1, ra: -1, s2: -1, s4: 1, s5: 1, s6: 2, s7: 0x7fffffff, s8: 1, x0: 0x7fffffff}
  - name: the limits, the largest and 1 to the smallest and the largest
    given: {sp: 0x94d6e20f7fffffff, a0: 0x82fc0c5500000001, a3: 0xc15dcb9ffffffff, ra: 0x1fa807d580000000, s2: 0xf612aead00000000}
    run: |
      hl.remuw sp, a0, ->a1, a2
      hl.remuw sp, a3, ->a4, a5
      hl.remuw sp, sp, ->a6, a7
      hl.remuw sp, ra, ->s0, s1
      hl.remuw ra, s2, ->s3, s4
      hl.remuw ra, a0, ->s5, s6
      hl.remuw ra, a3, ->s7, s8
      hl.remuw ra, sp, ->x0, x1
    expect: {a2: 0x7fffffff, a4: 0x7fffffff, a7: 1, s0: 0x7fffffff, s3: 0xffffffff80000000, s6: 0xffffffff80000000, s7: 0xffffffff80000000, x0: 1, x1: 1}
  - name: the limits, the smallest and the smallest
    given: {sp: 0x1fa807d580000000}
    run: hl.remuw sp, sp, ->a0, a1
    expect: {a1: 1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0xc64782177012a16b, a0: 0xa128babd55ba7009, a3: 0x31a4b369aa458ff6, a6: 0x3b04ab8d8fed5e94}
    run: hl.remuw sp, a0, ->a1, a2; hl.remuw sp, a3, ->a4, a5; hl.remuw a6, a0, ->a7, ra; hl.remuw a6, a3, ->s0, s1
    expect: {a1: 0x1a583162, a2: 1, a4: 0x7012a16b, a7: 0x3a32ee8b, ra: 1, s0: 0xffffffff8fed5e94}
  - name: a power of two just above the one lost bit 0 to 20
    given: {sp: 0x6f03c4580000001, a0: 0xef6dfc6300000002, a3: 0x37b6146380000020, a4: 0xdf7b879f00000040, a7: 0x1ea9bf5b80000400, ra: 0x89f186d300000800, s2: 0x4977ad2d80008000, s3: 0xd12031d700010000, s6: 0x5d40922f80100000, s7: 0xd781b40900200000}
    run: *run1
    expect: {a1: 1, a2: 0x40000000, a5: 32, a6: 0x2000000, s0: 0x400, s1: 0x100000, s4: 0x8000, s5: 0x8000, s8: 0x100000, x0: 0x400}
  - name: a power of two just above the one lost bit 25
    given: {sp: 0x33a452af82000000, a0: 0xfec2944b04000000}
    run: hl.remuw sp, a0, ->a1, a2
    expect: {a1: 0x2000000, a2: 32}
  - name: a large power of two that loses only bit 0
    given: {sp: 0x6f03c4580000001, a0: 0xb5d549bf40000000}
    run: hl.remuw sp, a0, ->a1, a2
    expect: {a1: 1, a2: 2}
  - name: a power of two that loses nothing, of bit 0
    given: {sp: 0x6f03c4580000001, a0: 0xf738096300000001}
    run: hl.remuw sp, a0, ->a1, a2
    expect: {a2: 0xffffffff80000001}
  - name: as programs hold words, a carry into bit 31 to the smallest doubleword twice
    given: {sp: 0x7fffffff, a0: 1, a3: 0xffffffff, a6: 0x80000000, s0: 0xffffffff80000000, s1: -1, s4: 0x100000000, x0: 0x8000000000000000}
    run: |
      hl.remuw sp, a0, ->a1, a2
      hl.remuw a3, a0, ->a4, a5
      hl.remuw a6, a6, ->a7, ra
      hl.remuw s0, s1, ->s2, s3
      hl.remuw s4, a0, ->s5, s6
      hl.remuw a0, s4, ->s7, s8
      hl.remuw x0, x0, ->x1, x2
    expect: {a2: 0x7fffffff, a5: -1, ra: 1, s2: 0xffffffff80000000, s7: 1}
  - name: as programs hold words, 0 and the smallest doubleword
    given: {a0: 0x8000000000000000}
    run: hl.remuw sp, a0, ->a1, a2
    expect: {}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91, a3: -91}
  cases:
  - name: 0 by 0
    given: {a0: 0xc0eb811900000000, a1: 0x9a7e5b6700000000}
    expect: {a2: 0, a3: 0}
  - name: 7 by 0
    given: {a0: 0xca98207700000007, a1: 0xde87842300000000}
  - name: "-1 by 0"
    given: {a0: 0x18886507ffffffff, a1: 0xa30c920700000000}
    expect: {a2: -1, a3: 0}
  - name: the largest by 0
    given: {a0: 0xc1cb06c57fffffff, a1: 0xbb1f341b00000000}
    expect: {a2: 0x7fffffff, a3: 0}
  - name: the smallest by 0
    given: {a0: 0xbd69d9b80000000, a1: 0x881efa0700000000}
    expect: {a2: 0xffffffff80000000, a3: 0}
  - name: the smallest by -1
    given: {a0: 0x6880d8c180000000, a1: 0x506f1c1fffffffff}
    expect: {a2: 0xffffffff80000000, a3: 0}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x1a02d64d722be40d]}
    run: "(hl.remuw t#1, t#1, ->t, t)*2"
    expect: {t: [1, 0, 1, 0]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xff43707214bb76d2]}
    run: hl.remuw t#4, t#4, ->t, t
    expect: {t: [1, 0, 24, 25]}
  - name: all from u#1
    given: {u: [0x74d3d63395e41e0d]}
    run: "(hl.remuw u#1, u#1, ->u, u)*2"
    expect: {u: [1, 0, 1, 0]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xad4dc8181205de67]}
    run: hl.remuw u#4, u#4, ->u, u
    expect: {u: [1, 0, 28, 29]}
