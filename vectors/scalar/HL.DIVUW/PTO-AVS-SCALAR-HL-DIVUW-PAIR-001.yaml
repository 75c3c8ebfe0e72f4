id: PTO-AVS-SCALAR-HL-DIVUW-PAIR-001
summary: "HL.DIVUW: quotients, totality, own queue"
instruction: HL.DIVUW
origin: avs fill, with the model's results
run: hl.divuw a0, a1, ->a2, a3
expect: {a2: 0, a3: 7}
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  cases:
  - name: positive by positive
    given: {a0: 0x89955d895cc9a66b, a1: 0xe8d4ba1500000197, a2: -91, a3: -91}
    expect: {a2: 0x3a5cde, a3: 0x179}
  - name: positive by negative
    given: {a0: 0xe7577f994ef0e3f6, a1: 0x34c70ad3fffffee1, a2: -91, a3: -91}
    expect: {a2: 0, a3: 0x4ef0e3f6}
  - name: negative by positive
    given: {a0: 0x1b67b3679651f891, a1: 0xdc6ac95300000168, a2: -91, a3: -91}
    expect: {a2: 0x6ae4f5, a3: 9}
  - name: negative by negative
    given: {a0: 0x74dafcfb7fc34e7, a1: 0x3d544849fffffecf, a2: -91, a3: -91}
    expect: {a2: 0, a3: 0xffffffffb7fc34e7}
  - name: "-7 by 2"
    given: {a0: 0x1dc357a5fffffff9, a1: 0xd7e6041b00000002, a2: -91, a3: -91}
    expect: {a2: 0x7ffffffc, a3: 1}
  - name: 7 by -2
    given: {a0: 0x824be1c300000007, a1: 0x5480308ffffffffe, a2: -91, a3: -91}
  - name: "-3 by 7"
    given: {a0: 0x5b0943bbfffffffd, a1: 0xee40969500000007, a2: -91, a3: -91}
    expect: {a2: 0x24924924, a3: 1}
  - name: "-1 by -1"
    given: {a0: 0x5c562553ffffffff, a1: 0x500a32d3ffffffff, a2: -91, a3: -91}
    expect: {a2: 1, a3: 0}
  - name: special quotients, an exact quotient to a quotient of ones
    given: {sp: 0x2d3bb9bdffff8533, a0: 0xcaaf8d75000001f3, a3: 0xa19d57b300007acd, a6: 0x63b5f661fffffffe, a7: 0x68c42c7dffffffff, s1: 0xe42330797fffffff, s2: 0xfd0bcad900000002, s5: 0x333e7ddd80000000, s6: 0xbfe54d2100000003, x0: 0xeb7e962f01f2fe12}
    run: hl.divuw sp, a0, ->a1, a2; hl.divuw a3, a0, ->a4, a5; hl.divuw a6, a7, ->ra, s0; hl.divuw s1, s2, ->s3, s4; hl.divuw s5, s6, ->s7, s8; hl.divuw x0, a0, ->x1, x2
    expect: {a1: 0x83556d, a2: 0x1bc, a4: 63, s0: -2, s3: 0x3fffffff, s4: 1, s7: 0x2aaaaaaa, s8: 2, x1: 0xffff, x2: 5}
  - name: special quotients, a wide divisor to one less than the divisor
    given: {sp: 0x869fef2f6bc51ff3, a0: 0x9597663500553b63, a3: 0x8f3aec4100553b62}
    run: hl.divuw sp, a0, ->a1, a2; hl.divuw a3, a0, ->a4, a5
    expect: {a1: 0x143, a2: 0x3b320a, a5: 0x553b62}
  - name: a quotient of length 1 to 6
    given: {sp: 0x10208771ffffffff, a0: 0x4ba4c93783fa424d, a3: 0x768959bbd4a54335, a4: 0x8f05b2f159cf22db, a7: 0x318bfabbca9d7d8c, ra: 0xc2ebc14f32a75f63, s2: 0xfb338ca5159292a7, s5: 0x66bddc5dfd78ea34, s6: 0xc2d8c5130f5fc58b, x0: 0x502e8545fb881a48, x1: 0x82b1426d0649cd75}
    run: hl.divuw sp, a0, ->a1, a2; hl.divuw a3, a4, ->a5, a6; hl.divuw a7, ra, ->s0, s1; hl.divuw sp, s2, ->s3, s4; hl.divuw s5, s6, ->s7, s8; hl.divuw x0, x1, ->x2, x3
    expect: {a1: 1, a2: 0x7c05bdb2, a5: 2, a6: 0x2106fd7f, s0: 4, s3: 11, s4: 0x12b3b2d2, s7: 16, s8: 0x77c9184, x2: 40}
  - name: a quotient of length 7 to 11
    given: {sp: 0x4da9b61dd690edf, a0: 0xba241d59024e6d7d, a3: 0x10208771ffffffff, a4: 0x9d53670301ea89b1, a7: 0x793846b5cc194b68, ra: 0xb260634b008549fd, s2: 0x229488fc202c30e, s3: 0xae601a570040960f, s6: 0x1b796c6be09b9425, s7: 0x9b0298cd002e694b}
    run: &run1 hl.divuw sp, a0, ->a1, a2; hl.divuw a3, a4, ->a5, a6; hl.divuw a7, ra, ->s0, s1; hl.divuw s2, s3, ->s4, s5; hl.divuw s6, s7, ->s8, x0
    expect: {a1: 95, a2: 0x24e6d7c, a5: 0x85, a6: 0x126770a, s0: 0x188, s4: 0x300, s5: 0x40960e, s8: 0x4d6, x0: 0x2a6373}
  - name: a quotient of length 12 to 16
    given: {sp: 0x3ff3df79e4a30bc6, a0: 0xdb2701a50016bd45, a3: 0x23a9508dd484ee65, a4: 0xbfe2fdc3000c3165, a7: 0x1e5cefcbd41338e0, ra: 0xacb111c30004ffd7, s2: 0xbb630f5d60f6cad, s3: 0x86317cb50002eacd, s6: 0x36ef44d1fc5eedf6, s7: 0xc3c0d00d0001d71d}
    run: *run1
    expect: {a1: 0xa0e, a5: 0x116d, a6: 0xc3164, s0: 0x2a6b, s1: 0x30403, s4: 0x4961, s8: 0x8922, x0: 0x1d71c}
  - name: a quotient of length 17 to 21
    given: {sp: 0x63afe27ff24bba27, a0: 0xfb9ed8b90000accb, a3: 0x2e5bf88fd9599c5d, a4: 0xd1ac1aef0000486b, a7: 0x619aef71fcce59e3, ra: 0xd72d2e8700003eef, s2: 0x1c341b75b7dea60d, s3: 0xc041aff1000010cd, s6: 0x1b978d35e13f56db, s7: 0x9713e65900000ca1}
    run: *run1
    expect: {a1: 0x166f8, a2: 0x737f, a5: 0x30057, s0: 0x4045b, s1: 0x3eee, s4: 0xaf1b1, s5: 0xb50, s8: 0x11d5fb}
  - name: a quotient of length 22 to 26
    given: {sp: 0x307c98bda8cfa66a, a0: 0xb1a72b1b00000525, a3: 0x5c1cf2a1fd15e521, a4: 0xdcdf2957000003e5, a7: 0x7a6fc3efda47fd6d, ra: 0xc51ec0410000012f, s2: 0x425b42b9e79156aa, s3: 0xfe003ea700000085, s6: 0x76734b1deb945a35, s7: 0xb1cf885500000067}
    run: *run1
    expect: {a1: 0x20d04e, a2: 0x524, a5: 0x40fc1f, a6: 102, s0: 0xb86c23, s4: 0x1bdb96e, s5: 0x84, s8: 0x249849a, x0: 63}
  - name: a quotient of length 27 to 31
    given: {sp: 0x6b2edca3fe1d1c73, a0: 0xfbcab14b0000003f, a3: 0x3de392be8908380, a4: 0xf880a27b0000001d, a7: 0x75648f67babc1c74, ra: 0xa862a2890000000b, s2: 0x3f600b99ee7c1331, s3: 0x8253439900000005, s6: 0x349b853d5a99499, s7: 0xbfe54d2100000003}
    run: *run1
    expect: {a1: 0x40896cd, a5: 0x804fbb4, a6: 28, s0: 0x10f9d40a, s1: 6, s4: 0x2fb26a3d, s8: 0x473886dd, x0: 2}
  - name: the limits, 0 and 0 to 1 and -1
    given: {sp: 0xc397d2c900000000, a2: 0xa32b2c6b00000001, a5: 0x68c42c7dffffffff, ra: 0xe42330797fffffff, s2: 0x333e7ddd80000000}
    run: |
      hl.divuw sp, sp, ->a0, a1
      hl.divuw sp, a2, ->a3, a4
      hl.divuw sp, a5, ->a6, a7
      hl.divuw sp, ra, ->s0, s1
      hl.divuw sp, s2, ->s3, s4
      hl.divuw a2, sp, ->s5, s6
      hl.divuw a2, a2, ->s7, s8
      hl.divuw a2, a5, ->x0, x1
    expect: {s6: 1, s7: 1, x1: 1}
  - name: the limits, 1 and the largest to the largest and 0
    given: {sp: 0xa32b2c6b00000001, a0: 0xe42330797fffffff, a3: 0x333e7ddd80000000, a6: 0x68c42c7dffffffff, a7: 0xc397d2c900000000}
    run: |
      hl.divuw sp, a0, ->a1, a2
      hl.divuw sp, a3, ->a4, a5
      hl.divuw a6, a7, ->ra, s0
      hl.divuw a6, sp, ->s1, s2
      hl.divuw a6, a6, ->s3, s4
      hl.divuw a6, a0, ->s5, s6
      hl.divuw a6, a3, ->s7, s8
      hl.divuw a0, a7, ->x0, x1
    expect: {a2: 1, a5: 1, s0: -1, s1: -1, s3: 1, s5: 2, s6: 1, s7: 1, s8: 0x7fffffff, x1: 0x7fffffff}
  - name: the limits, the largest and 1 to the smallest and the largest
    given: {sp: 0xe42330797fffffff, a0: 0xa32b2c6b00000001, a3: 0x68c42c7dffffffff, ra: 0x333e7ddd80000000, s2: 0xc397d2c900000000}
    run: |
      hl.divuw sp, a0, ->a1, a2
      hl.divuw sp, a3, ->a4, a5
      hl.divuw sp, sp, ->a6, a7
      hl.divuw sp, ra, ->s0, s1
      hl.divuw ra, s2, ->s3, s4
      hl.divuw ra, a0, ->s5, s6
      hl.divuw ra, a3, ->s7, s8
      hl.divuw ra, sp, ->x0, x1
    expect: {a1: 0x7fffffff, a5: 0x7fffffff, a6: 1, s1: 0x7fffffff, s4: 0xffffffff80000000, s5: 0xffffffff80000000, s8: 0xffffffff80000000, x0: 1, x1: 1}
  - name: the limits, the smallest and the smallest
    given: {sp: 0x333e7ddd80000000}
    run: hl.divuw sp, sp, ->a0, a1
    expect: {a0: 1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x895a874775a27cc5, a0: 0x9a6b55a77269bfc3, a3: 0xaa454a18d96403c, a6: 0x7dcc93458a5d833a}
    run: hl.divuw sp, a0, ->a1, a2; hl.divuw sp, a3, ->a4, a5; hl.divuw a6, a0, ->a7, ra; hl.divuw a6, a3, ->s0, s1
    expect: {a1: 1, a2: 0x338bd02, a5: 0x75a27cc5, a7: 1, ra: 0x17f3c377, s1: 0xffffffff8a5d833a}
  - name: a power of two just above the one lost bit 0 to 20
    given: {sp: 0x49cf78f580000001, a0: 0x8f0aba7900000002, a3: 0x1593105b80000020, a4: 0x83a4876f00000040, a7: 0x7fdc6f7180000400, ra: 0x97f964bf00000800, s2: 0x1d8b3dcf80008000, s3: 0xe25a1acb00010000, s6: 0x625cb93980100000, s7: 0xaf35cee100200000}
    run: *run1
    expect: {a1: 0x40000000, a2: 1, a5: 0x2000000, a6: 32, s0: 0x100000, s1: 0x400, s4: 0x8000, s5: 0x8000, s8: 0x400, x0: 0x100000}
  - name: a power of two just above the one lost bit 25
    given: {sp: 0x5735b8dd82000000, a0: 0x84a5643904000000}
    run: hl.divuw sp, a0, ->a1, a2
    expect: {a1: 32, a2: 0x2000000}
  - name: a large power of two that loses only bit 0
    given: {sp: 0x49cf78f580000001, a0: 0xc7537ab740000000}
    run: hl.divuw sp, a0, ->a1, a2
    expect: {a1: 2, a2: 1}
  - name: a power of two that loses nothing, of bit 0
    given: {sp: 0x49cf78f580000001, a0: 0xafd7198b00000001}
    run: hl.divuw sp, a0, ->a1, a2
    expect: {a1: 0xffffffff80000001}
  - name: as programs hold words, a carry into bit 31 to the smallest doubleword twice
    given: {sp: 0x7fffffff, a0: 1, a3: 0xffffffff, a6: 0x80000000, s0: 0xffffffff80000000, s1: -1, s4: 0x100000000, x0: 0x8000000000000000}
    run: |
      hl.divuw sp, a0, ->a1, a2
      hl.divuw a3, a0, ->a4, a5
      hl.divuw a6, a6, ->a7, ra
      hl.divuw s0, s1, ->s2, s3
      hl.divuw s4, a0, ->s5, s6
      hl.divuw a0, s4, ->s7, s8
      hl.divuw x0, x0, ->x1, x2
    expect: {a1: 0x7fffffff, a4: -1, a7: 1, s3: 0xffffffff80000000, s8: 1}
  - name: as programs hold words, 0 and the smallest doubleword
    given: {a0: 0x8000000000000000}
    run: hl.divuw sp, a0, ->a1, a2
    expect: {}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91, a3: -91}
  cases:
  - name: 0 by 0
    given: {a0: 0xa1a40acb00000000, a1: 0xc500d11300000000}
    expect: {a2: 0, a3: 0}
  - name: 7 by 0
    given: {a0: 0xea14fce300000007, a1: 0xfbedeb7700000000}
  - name: "-1 by 0"
    given: {a0: 0x566b6b11ffffffff, a1: 0xcc6f408f00000000}
    expect: {a2: 0, a3: -1}
  - name: the largest by 0
    given: {a0: 0xf90574997fffffff, a1: 0xb9da923100000000}
    expect: {a2: 0, a3: 0x7fffffff}
  - name: the smallest by 0
    given: {a0: 0x7b84549380000000, a1: 0xdda6b98900000000}
    expect: {a2: 0, a3: 0xffffffff80000000}
  - name: the smallest by -1
    given: {a0: 0x409c758180000000, a1: 0x541e2d79ffffffff}
    expect: {a2: 0, a3: 0xffffffff80000000}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xfd38fbdce953583]}
    run: "(hl.divuw t#1, t#1, ->t, t)*2"
    expect: {t: [0, 0, 0, 1]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xea5defeed84f9c4d]}
    run: hl.divuw t#4, t#4, ->t, t
    expect: {t: [0, 1, 24, 25]}
  - name: all from u#1
    given: {u: [0x6b8839d04edf2e82]}
    run: "(hl.divuw u#1, u#1, ->u, u)*2"
    expect: {u: [0, 0, 0, 1]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xd1f80c528dafb0ee]}
    run: hl.divuw u#4, u#4, ->u, u
    expect: {u: [0, 1, 28, 29]}
