id: AVS-PROGRAM-STORE-LOAD-001
summary: "PROGRAM: partial overlap, merged stores, late operands, false aliases"
instruction: PROGRAM
origin: avs fill, with the model's results
given: {a0: 0x440}
run: C.BSTART.STD FALL; sdi a0, [a1, 0]; ldi [a2, 0], ->a3; sdi a4, [a2, 0]; ldi [a1, 0], ->a5; C.BSTOP
expect: {a0: 0x400, a4: 0x400, a5: 0x480, s0: 0x480, x3: 2, memory: {0x400: 0004000000000000, 0x480: 8004000000000000}}
cases:
- rule: A load has each byte from the last write of it
  given: {a0: 0x400}
  run: |
    C.BSTART.STD FALL
    sbi a0, [a1, 0]
    lbi [a1, 0], ->a2
    sbi a3, [a4, 0]
    lbi [a4, 0], ->a5
    sbi a6, [a7, 0]
    lbi [a7, 0], ->s0
    sbi s1, [s2, 0]
    lbi [s2, 0], ->s3
    C.BSTOP
  cases:
  - name: store-load of 1 and 1 bytes, from byte 0, at 1
    given: {a0: 119, a1: 0x400, a3: 76, a4: 0x441, a6: 61, a7: 0x482, s1: 0xba, s2: 0x4c3, memory: {0x400: b60b15a768f31c18, 0x440: a14a0a01e7cfc898, 0x480: 939beed2f945d6df, 0x4c0: 67b886de6d42cfa0}}
    expect: {a2: 119, a5: 76, s0: 61, s3: -70, memory: {0x400: 77, 0x441: 4c, 0x482: 3d, 0x4c3: ba}}
  - name: store-load of 1 and 1 bytes, from byte 4, at 1
    given: {a0: 101, a1: 0x404, a3: 0xf3, a4: 0x445, a6: 0xd0, a7: 0x486, s1: 0xa6, s2: 0x4c7, memory: {0x400: 3fa63dd1c5a4e433, 0x440: d35bcef682ee9af7, 0x480: 46841061788cf98a, 0x4c0: 161be764520fcc3d}}
    expect: {a2: 101, a5: -13, s0: -48, s3: -90, memory: {0x404: 65, 0x445: f3, 0x486: d0, 0x4c7: a6}}
  - name: store-load of 1 and 1 bytes, from byte 0, at 2
    given: {a0: 0x85, a1: 0x400, a2: 0x404, a4: 93, a5: 0x441, a6: 0x445, s0: 0xb6, s1: 0x482, s2: 0x486, s4: 0xc3, s5: 0x4c3, s6: 0x4c7, memory: {0x400: 0b55c0378d0cab21, 0x440: 6ffa2d8938a0bc9a, 0x480: 515611b1ed70328a, 0x4c0: 2712f7d4d1b3ee49}}
    run: |
      C.BSTART.STD FALL
      sbi a0, [a1, 0]
      addi x3, 1, ->x3
      lbi [a2, 0], ->a3
      addi x3, 1, ->x3
      sbi a4, [a5, 0]
      addi x3, 1, ->x3
      lbi [a6, 0], ->a7
      addi x3, 1, ->x3
      sbi s0, [s1, 0]
      addi x3, 1, ->x3
      lbi [s2, 0], ->s3
      addi x3, 1, ->x3
      sbi s4, [s5, 0]
      addi x3, 1, ->x3
      lbi [s6, 0], ->s7
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a3: -115, a7: -96, s3: 50, s7: 73, x3: 8, memory: {0x400: 85, 0x441: 5d, 0x482: b6, 0x4c3: c3}}
  - name: store-load of 1 and 1 bytes, from byte 4, at 2
    given: {a0: 43, a1: 0x404, a2: 0x400, a4: 0xea, a5: 0x445, a7: 0x82, s0: 0x486, s1: 0x482, s3: 108, s4: 0x4c7, memory: {0x400: 0945887ae565c6c9, 0x440: e9d3873a10b853ef, 0x480: 7dcb7649388d7071, 0x4c0: e59f8a14961cd31d}}
    run: |
      C.BSTART.STD FALL
      sbi a0, [a1, 0]
      addi x3, 1, ->x3
      lbi [a2, 0], ->a3
      addi x3, 1, ->x3
      sbi a4, [a5, 0]
      addi x3, 1, ->x3
      lbi [a5, 0], ->a6
      addi x3, 1, ->x3
      sbi a7, [s0, 0]
      addi x3, 1, ->x3
      lbi [s1, 0], ->s2
      addi x3, 1, ->x3
      sbi s3, [s4, 0]
      addi x3, 1, ->x3
      lbi [s4, 0], ->s5
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a3: 9, a6: -22, s2: 118, s5: 108, x3: 8, memory: {0x404: 2b, 0x445: ea, 0x486: 82, 0x4c7: 6c}}
  - name: swap-load of 1 and 1 bytes, from byte 0, at 1
    given: {a0: 0xcb, a1: 0x400, a3: 0x86, a4: 0x441, a6: 0x8e, a7: 0x482, s1: 120, s2: 0x4c3, memory: {0x400: 8f30e0084423014b, 0x440: 9711a6a78c1aea7e, 0x480: 71f1b3ae7e86ab1f, 0x4c0: 3332fc30179021a2}}
    run: &run1 |
      C.BSTART.STD FALL
      swapb [a1], a0, ->a0
      lbi [a1, 0], ->a2
      swapb [a4], a3, ->a3
      lbi [a4, 0], ->a5
      swapb [a7], a6, ->a6
      lbi [a7, 0], ->s0
      swapb [s2], s1, ->s1
      lbi [s2, 0], ->s3
      C.BSTOP
    expect: {a0: 0x8f, a2: -53, a3: 17, a5: -122, a6: 0xb3, s0: -114, s1: 48, s3: 120, memory: {0x400: cb, 0x441: 86, 0x482: 8e, 0x4c3: 78}}
  - name: swap-load of 1 and 1 bytes, from byte 4, at 1
    given: {a0: 0xed, a1: 0x404, a3: 0x92, a4: 0x445, a6: 1, a7: 0x486, s1: 75, s2: 0x4c7, memory: {0x400: d2caf1fd5d66c4ba, 0x440: a71fe57cf774b83c, 0x480: 5ef10d6539e49a93, 0x4c0: affc10940ca098f2}}
    run: *run1
    expect: {a0: 93, a2: -19, a3: 116, a5: -110, a6: 0x9a, s0: 1, s1: 0xf2, s3: 75, memory: {0x404: ed, 0x445: 92, 0x486: 01, 0x4c7: 4b}}
  - name: swap-load of 1 and 1 bytes, from byte 0, at 2
    given: {a0: 0xb4, a1: 0x400, a3: 0xa8, a4: 0x441, a5: 0x445, a7: 0xc6, s0: 0x482, s2: 38, s3: 0x4c3, memory: {0x400: 6fc19ce8abd7406e, 0x440: abb0526517639384, 0x480: c2af4f9bd3a3a9b1, 0x4c0: e2552d6ed2c93739}}
    run: |
      C.BSTART.STD FALL
      swapb [a1], a0, ->a0
      addi x3, 1, ->x3
      lbi [a1, 0], ->a2
      addi x3, 1, ->x3
      swapb [a4], a3, ->a3
      addi x3, 1, ->x3
      lbi [a5, 0], ->a6
      addi x3, 1, ->x3
      swapb [s0], a7, ->a7
      addi x3, 1, ->x3
      lbi [s0, 0], ->s1
      addi x3, 1, ->x3
      swapb [s3], s2, ->s2
      addi x3, 1, ->x3
      lbi [s3, 0], ->s4
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a0: 111, a2: -76, a3: 0xb0, a6: 99, a7: 79, s1: -58, s2: 110, s4: 38, x3: 8, memory: {0x400: b4, 0x441: a8, 0x482: c6, 0x4c3: 26}}
  - name: swap-load of 1 and 1 bytes, from byte 4, at 2
    given: {a0: 53, a1: 0x404, a3: 90, a4: 0x445, a5: 0x441, a7: 0xdf, s0: 0x486, s1: 0x482, s3: 0xfc, s4: 0x4c7, s5: 0x4c3, memory: {0x400: 28a733bab16a6252, 0x440: 34044abe536658ff, 0x480: e43487c97bc45e3b, 0x4c0: 6c75f017ab5a5eb5}}
    run: |
      C.BSTART.STD FALL
      swapb [a1], a0, ->a0
      addi x3, 1, ->x3
      lbi [a1, 0], ->a2
      addi x3, 1, ->x3
      swapb [a4], a3, ->a3
      addi x3, 1, ->x3
      lbi [a5, 0], ->a6
      addi x3, 1, ->x3
      swapb [s0], a7, ->a7
      addi x3, 1, ->x3
      lbi [s1, 0], ->s2
      addi x3, 1, ->x3
      swapb [s4], s3, ->s3
      addi x3, 1, ->x3
      lbi [s5, 0], ->s6
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a0: 0xb1, a2: 53, a3: 102, a6: 4, a7: 94, s2: -121, s3: 0xb5, s6: 23, x3: 8, memory: {0x404: 35, 0x445: 5a, 0x486: df, 0x4c7: fc}}
  - name: load-store of 1 and 1 bytes, from byte 0, at 1
    given: {a2: 91, a3: 0x441, a5: 0x8f, a6: 0x482, s0: 88, s1: 0x4c3, s3: 0xa0, memory: {0x400: 99f62a6f7237b4e8, 0x440: ca1f29cb5eb736db, 0x480: 330b814c85d03031, 0x4c0: 6ca2c249a181ef64}}
    run: &run2 |
      C.BSTART.STD FALL
      lbi [a0, 0], ->a1
      sbi a2, [a0, 0]
      lbi [a3, 0], ->a4
      sbi a5, [a3, 0]
      lbi [a6, 0], ->a7
      sbi s0, [a6, 0]
      lbi [s1, 0], ->s2
      sbi s3, [s1, 0]
      C.BSTOP
    expect: {a1: -103, a4: 31, a7: -127, s2: 73, memory: {0x400: 5b, 0x441: 8f, 0x482: 58, 0x4c3: a0}}
  - name: load-store of 1 and 1 bytes, from byte 4, at 1
    given: {a0: 0x404, a2: 0xa1, a3: 0x445, a5: 9, a6: 0x486, s0: 35, s1: 0x4c7, s3: 46, memory: {0x400: fc562792ea1ea754, 0x440: c17da8f0f1d0a7b7, 0x480: ad91d5216f596788, 0x4c0: 6967a2322d5d537c}}
    run: *run2
    expect: {a1: -22, a4: -48, a7: 103, s2: 124, memory: {0x404: a1, 0x445: 09, 0x486: 23, 0x4c7: 2e}}
  - name: load-store of 1 and 1 bytes, from byte 0, at 2
    given: {a2: 69, a3: 0x404, a4: 0x441, a6: 0xea, a7: 0x445, s0: 0x482, s2: 70, s3: 0x486, s4: 0x4c3, s6: 0xae, s7: 0x4c7, memory: {0x400: 20e70d6474d54442, 0x440: 51b7bc370340b058, 0x480: 5f3c478b341272d3, 0x4c0: 8da27801864653fe}}
    run: |
      C.BSTART.STD FALL
      lbi [a0, 0], ->a1
      addi x3, 1, ->x3
      sbi a2, [a3, 0]
      addi x3, 1, ->x3
      lbi [a4, 0], ->a5
      addi x3, 1, ->x3
      sbi a6, [a7, 0]
      addi x3, 1, ->x3
      lbi [s0, 0], ->s1
      addi x3, 1, ->x3
      sbi s2, [s3, 0]
      addi x3, 1, ->x3
      lbi [s4, 0], ->s5
      addi x3, 1, ->x3
      sbi s6, [s7, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a1: 32, a5: -73, s1: 71, s5: 1, x3: 8, memory: {0x404: 45, 0x445: ea, 0x486: 46, 0x4c7: ae}}
  - name: load-store of 1 and 1 bytes, from byte 4, at 2
    given: {a0: 0x404, a2: 0xb4, a3: 0x400, a4: 0x445, a6: 38, a7: 0x486, s1: 0xd9, s2: 0x482, s3: 0x4c7, s5: 13, s6: 0x4c3, memory: {0x400: 9d363c7345caea90, 0x440: 19b4dc5cdaccc4dd, 0x480: 3a9fc64151fad628, 0x4c0: ebc86dd80d3936fa}}
    run: |
      C.BSTART.STD FALL
      lbi [a0, 0], ->a1
      addi x3, 1, ->x3
      sbi a2, [a3, 0]
      addi x3, 1, ->x3
      lbi [a4, 0], ->a5
      addi x3, 1, ->x3
      sbi a6, [a4, 0]
      addi x3, 1, ->x3
      lbi [a7, 0], ->s0
      addi x3, 1, ->x3
      sbi s1, [s2, 0]
      addi x3, 1, ->x3
      lbi [s3, 0], ->s4
      addi x3, 1, ->x3
      sbi s5, [s6, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a1: 69, a5: -52, s0: -42, s4: -6, x3: 8, memory: {0x400: b4, 0x445: 26, 0x482: d9, 0x4c3: 0d}}
  - name: store-store of 1 and 1 bytes, from byte 0, at 1
    given: {a0: 0xf2, a1: 0x400, a2: 0x80, a3: 121, a4: 0x441, a5: 0xe2, a6: 0xd7, a7: 0x482, s0: 0xd8, s1: 16, s2: 0x4c3, s3: 1, memory: {0x400: 2d979c686c3189de, 0x440: 0f1e04038ecd1df0, 0x480: c82893bf714d2dcb, 0x4c0: 424e894c507a388b}}
    run: &run3 |
      C.BSTART.STD FALL
      sbi a0, [a1, 0]
      sbi a2, [a1, 0]
      sbi a3, [a4, 0]
      sbi a5, [a4, 0]
      sbi a6, [a7, 0]
      sbi s0, [a7, 0]
      sbi s1, [s2, 0]
      sbi s3, [s2, 0]
      C.BSTOP
    expect: {memory: {0x400: 80, 0x441: e2, 0x482: d8, 0x4c3: 01}}
  - name: store-store of 1 and 1 bytes, from byte 4, at 1
    given: {a0: 33, a1: 0x404, a2: 0xef, a3: 76, a4: 0x445, a5: 120, a6: 102, a7: 0x486, s0: 53, s1: 0xb2, s2: 0x4c7, s3: 0x96, memory: {0x400: 25fa7edd3278b8fc, 0x440: 901b0ba27eabc131, 0x480: 798501f8bad88a6c, 0x4c0: 4fd7afe488e196ce}}
    run: *run3
    expect: {memory: {0x404: ef, 0x445: 78, 0x486: 35, 0x4c7: 96}}
  - name: store-store of 1 and 1 bytes, from byte 0, at 2
    given: {a0: 127, a1: 0x400, a2: 29, a3: 0xba, a4: 0x441, a5: 116, a6: 0x445, a7: 0xb5, s0: 0x482, s1: 118, s2: 0x8a, s3: 0x4c3, s4: 29, s5: 0x4c7, memory: {0x400: 319ecbf882ac8195, 0x440: 84fd59883bddea52, 0x480: a75189712ca45282, 0x4c0: ce9c604b4ec76254}}
    run: |
      C.BSTART.STD FALL
      sbi a0, [a1, 0]
      addi x3, 1, ->x3
      sbi a2, [a1, 0]
      addi x3, 1, ->x3
      sbi a3, [a4, 0]
      addi x3, 1, ->x3
      sbi a5, [a6, 0]
      addi x3, 1, ->x3
      sbi a7, [s0, 0]
      addi x3, 1, ->x3
      sbi s1, [s0, 0]
      addi x3, 1, ->x3
      sbi s2, [s3, 0]
      addi x3, 1, ->x3
      sbi s4, [s5, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {x3: 8, memory: {0x400: 1d, 0x441: ba59883b74, 0x482: 76, 0x4c3: 8a4ec7621d}}
  - name: store-store of 1 and 1 bytes, from byte 4, at 2
    given: {a0: 0x9f, a1: 0x404, a2: 62, a3: 0x400, a4: 0xb1, a5: 0x445, a6: 98, a7: 0x441, s0: 0xff, s1: 0x486, s2: 0xc6, s3: 0xf1, s4: 0x4c7, s5: 94, s6: 0x4c3, memory: {0x400: 394eff84e94a1990, 0x440: 5a348eca857fb6d7, 0x480: 46e11bbb36809887, 0x4c0: 44887673ab1e38a0}}
    run: |
      C.BSTART.STD FALL
      sbi a0, [a1, 0]
      addi x3, 1, ->x3
      sbi a2, [a3, 0]
      addi x3, 1, ->x3
      sbi a4, [a5, 0]
      addi x3, 1, ->x3
      sbi a6, [a7, 0]
      addi x3, 1, ->x3
      sbi s0, [s1, 0]
      addi x3, 1, ->x3
      sbi s2, [s1, 0]
      addi x3, 1, ->x3
      sbi s3, [s4, 0]
      addi x3, 1, ->x3
      sbi s5, [s6, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {x3: 8, memory: {0x400: 3e4eff849f, 0x441: 628eca85b1, 0x486: c6, 0x4c3: 5eab1e38f1}}
  - name: store-load of 1 and 2 bytes, from byte 0, at 1
    given: {a0: 2, a1: 0x400, a3: 0xa2, a4: 0x441, a5: 0x440, a7: 0xdb, s0: 0x482, s2: 0xd8, s3: 0x4c3, s4: 0x4c2, memory: {0x400: 8048ae33eeab172d, 0x440: ad690b6173c542e5, 0x480: 7a5259568bd5f7c7, 0x4c0: f2f94afcf1bea9c5}}
    run: &run4 |
      C.BSTART.STD FALL
      sbi a0, [a1, 0]
      lhi [a1, 0], ->a2
      sbi a3, [a4, 0]
      lhi [a5, 0], ->a6
      sbi a7, [s0, 0]
      lhi [s0, 0], ->s1
      sbi s2, [s3, 0]
      lhi [s4, 0], ->s5
      C.BSTOP
    expect: {a2: 0x4802, a6: 0xffffffffffffa2ad, s1: 0x56db, s5: 0xffffffffffffd84a, memory: {0x400: 02, 0x441: a2, 0x482: db, 0x4c3: d8}}
  - name: store-load of 1 and 2 bytes, from byte 4, at 1
    given: {a0: 34, a1: 0x404, a3: 6, a4: 0x445, a5: 0x444, a7: 101, s0: 0x486, s2: 0xca, s3: 0x4c7, s4: 0x4c6, memory: {0x400: aca2400fec03aa66, 0x440: 9507c399ee9814d2, 0x480: 19d8782c3ee3b936, 0x4c0: 5a9d0f579e206754}}
    run: *run4
    expect: {a2: 0x322, a6: 0x6ee, s1: 0x3665, s5: 0xffffffffffffca67, memory: {0x404: 22, 0x445: 06, 0x486: 65, 0x4c7: ca}}
  - name: store-load of 1 and 2 bytes, from byte 0, at 2
    given: {a0: 0xbd, a1: 0x400, a2: 0x404, a4: 115, a5: 0x441, a6: 0x444, s0: 55, s1: 0x482, s2: 0x486, s4: 0xb3, s5: 0x4c3, s6: 0x4c2, memory: {0x400: dee4ad22f68275b0, 0x440: f1721fc16fc66e05, 0x480: 67f63e3afb538ed2, 0x4c0: 7539362b2eaaff0d}}
    run: |
      C.BSTART.STD FALL
      sbi a0, [a1, 0]
      addi x3, 1, ->x3
      lhi [a2, 0], ->a3
      addi x3, 1, ->x3
      sbi a4, [a5, 0]
      addi x3, 1, ->x3
      lhi [a6, 0], ->a7
      addi x3, 1, ->x3
      sbi s0, [s1, 0]
      addi x3, 1, ->x3
      lhi [s2, 0], ->s3
      addi x3, 1, ->x3
      sbi s4, [s5, 0]
      addi x3, 1, ->x3
      lhi [s6, 0], ->s7
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a3: 0xffffffffffff82f6, a7: 0xffffffffffffc66f, s3: 0xffffffffffffd28e, s7: 0xffffffffffffb336, x3: 8, memory: {0x400: bd, 0x441: 73, 0x482: 37, 0x4c3: b3}}
  - name: store-load of 1 and 2 bytes, from byte 4, at 2
    given: {a0: 0xb8, a1: 0x404, a2: 0x400, a4: 0xb9, a5: 0x445, a6: 0x440, s0: 0x82, s1: 0x486, s3: 0xf9, s4: 0x4c7, s5: 0x4c2, memory: {0x400: af125de7ef19034e, 0x440: 8a78e2f058606d32, 0x480: c6165d365be3fbcd, 0x4c0: fe5bf9d9ed807e2d}}
    run: |
      C.BSTART.STD FALL
      sbi a0, [a1, 0]
      addi x3, 1, ->x3
      lhi [a2, 0], ->a3
      addi x3, 1, ->x3
      sbi a4, [a5, 0]
      addi x3, 1, ->x3
      lhi [a6, 0], ->a7
      addi x3, 1, ->x3
      sbi s0, [s1, 0]
      addi x3, 1, ->x3
      lhi [s1, 0], ->s2
      addi x3, 1, ->x3
      sbi s3, [s4, 0]
      addi x3, 1, ->x3
      lhi [s5, 0], ->s6
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a3: 0x12af, a7: 0x788a, s2: 0xffffffffffffcd82, s6: 0xffffffffffffd9f9, x3: 8, memory: {0x404: b8, 0x445: b9, 0x486: 82, 0x4c7: f9}}
  - name: swap-load of 1 and 2 bytes, from byte 0, at 1
    given: {a0: 72, a1: 0x400, a3: 0xc8, a4: 0x441, a5: 0x440, a7: 80, s0: 0x482, s2: 0x85, s3: 0x4c3, s4: 0x4c2, memory: {0x400: 45b05e5c0683e01e, 0x440: f6a6a385e15ab2c4, 0x480: 71b3e6504475823c, 0x4c0: 27a015794854764d}}
    run: &run5 |
      C.BSTART.STD FALL
      swapb [a1], a0, ->a0
      lhi [a1, 0], ->a2
      swapb [a4], a3, ->a3
      lhi [a5, 0], ->a6
      swapb [s0], a7, ->a7
      lhi [s0, 0], ->s1
      swapb [s3], s2, ->s2
      lhi [s4, 0], ->s5
      C.BSTOP
    expect: {a0: 69, a2: 0xffffffffffffb048, a3: 0xa6, a6: 0xffffffffffffc8f6, a7: 0xe6, s1: 0x5050, s2: 121, s5: 0xffffffffffff8515, memory: {0x400: 48, 0x441: c8, 0x482: 50, 0x4c3: 85}}
  - name: swap-load of 1 and 2 bytes, from byte 4, at 1
    given: {a0: 86, a1: 0x404, a3: 48, a4: 0x445, a5: 0x444, a7: 127, s0: 0x486, s2: 58, s3: 0x4c7, s4: 0x4c6, memory: {0x400: 43ef38bfc0050c62, 0x440: b3d89d29d58c1bb0, 0x480: dfad8bb1bfa54ff7, 0x4c0: 2965fd47d88d4a7a}}
    run: *run5
    expect: {a0: 0xc0, a2: 0x556, a3: 0x8c, a6: 0x30d5, a7: 79, s1: 0xfffffffffffff77f, s2: 122, s5: 0x3a4a, memory: {0x404: 56, 0x445: 30, 0x486: 7f, 0x4c7: 3a}}
  - name: swap-load of 1 and 2 bytes, from byte 0, at 2
    given: {a0: 0xe9, a1: 0x400, a2: 0x404, a4: 0xe2, a5: 0x441, a6: 0x444, s0: 0x93, s1: 0x482, s3: 0x87, s4: 0x4c3, s5: 0x4c6, memory: {0x400: 5aaa6984523f8db5, 0x440: ab341abf30f87962, 0x480: 90f2840a3ec57730, 0x4c0: f191a065232189b2}}
    run: &run6 |
      C.BSTART.STD FALL
      swapb [a1], a0, ->a0
      addi x3, 1, ->x3
      lhi [a2, 0], ->a3
      addi x3, 1, ->x3
      swapb [a5], a4, ->a4
      addi x3, 1, ->x3
      lhi [a6, 0], ->a7
      addi x3, 1, ->x3
      swapb [s1], s0, ->s0
      addi x3, 1, ->x3
      lhi [s1, 0], ->s2
      addi x3, 1, ->x3
      swapb [s4], s3, ->s3
      addi x3, 1, ->x3
      lhi [s5, 0], ->s6
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a0: 90, a3: 0x3f52, a4: 52, a7: 0xfffffffffffff830, s0: 0x84, s2: 0xa93, s3: 101, s6: 0xffffffffffffb289, x3: 8, memory: {0x400: e9, 0x441: e2, 0x482: 93, 0x4c3: 87}}
  - name: swap-load of 1 and 2 bytes, from byte 4, at 2
    given: {a0: 49, a1: 0x404, a2: 0x400, a4: 0xb6, a5: 0x445, a6: 0x444, s0: 86, s1: 0x486, s3: 0x84, s4: 0x4c7, s5: 0x4c2, memory: {0x400: 6143d29bfa459d21, 0x440: 97bd40bfba2de23c, 0x480: 090a76063670c0e6, 0x4c0: 398cbad5f0a8fc99}}
    run: *run6
    expect: {a0: 0xfa, a3: 0x4361, a4: 45, a7: 0xffffffffffffb6ba, s0: 0xc0, s2: 0xffffffffffffe656, s3: 0x99, s6: 0xffffffffffffd5ba, x3: 8, memory: {0x404: 31, 0x445: b6, 0x486: 56, 0x4c7: 84}}
  - name: load-store of 1 and 2 bytes, from byte 0, at 1
    given: {a2: 0x6e29, a3: 0x441, a5: 0x89b7, a6: 0x440, a7: 0x482, s1: 0xfad8, s2: 0x4c3, s4: 0xd539, s5: 0x4c2, memory: {0x400: 9a4d2b4428f7c074, 0x440: 8fc475552c31f0c9, 0x480: 62ab376f3b3348bd, 0x4c0: a14805b2de696820}}
    run: &run7 |
      C.BSTART.STD FALL
      lbi [a0, 0], ->a1
      shi a2, [a0, 0]
      lbi [a3, 0], ->a4
      shi a5, [a6, 0]
      lbi [a7, 0], ->s0
      shi s1, [a7, 0]
      lbi [s2, 0], ->s3
      shi s4, [s5, 0]
      C.BSTOP
    expect: {a1: -102, a4: -60, s0: 55, s3: -78, memory: {0x400: 296e, 0x440: b789, 0x482: d8fa, 0x4c2: 39d5}}
  - name: load-store of 1 and 2 bytes, from byte 4, at 1
    given: {a0: 0x404, a2: 0x9039, a3: 0x445, a5: 0xdd9c, a6: 0x444, a7: 0x486, s1: 0x3d07, s2: 0x4c7, s4: 0x613c, s5: 0x4c6, memory: {0x400: 08a73fa916863ab9, 0x440: 1837d6dacda1ccba, 0x480: fd7de37bd59f9c9e, 0x4c0: 5cc24a2be61bb00b}}
    run: *run7
    expect: {a1: 22, a4: -95, s0: -100, s3: 11, memory: {0x404: 3990, 0x444: 9cdd, 0x486: 073d, 0x4c6: 3c61}}
  - name: load-store of 1 and 2 bytes, from byte 0, at 2
    given: {a2: 0xdb5d, a3: 0x441, a5: 0xd30e, a6: 0x444, a7: 0x482, s1: 0xeb58, s2: 0x4c3, s4: 0x2e39, s5: 0x4c6, memory: {0x400: e3f1bc8bc6474270, 0x440: 475f7e6b4f19f79b, 0x480: b1a34a8f3097f7a1, 0x4c0: d5bbb7d2fda69efb}}
    run: &run8 |
      C.BSTART.STD FALL
      lbi [a0, 0], ->a1
      addi x3, 1, ->x3
      shi a2, [a0, 0]
      addi x3, 1, ->x3
      lbi [a3, 0], ->a4
      addi x3, 1, ->x3
      shi a5, [a6, 0]
      addi x3, 1, ->x3
      lbi [a7, 0], ->s0
      addi x3, 1, ->x3
      shi s1, [a7, 0]
      addi x3, 1, ->x3
      lbi [s2, 0], ->s3
      addi x3, 1, ->x3
      shi s4, [s5, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a1: -29, a4: 95, s0: 74, s3: -46, x3: 8, memory: {0x400: 5ddb, 0x444: 0ed3, 0x482: 58eb, 0x4c6: 392e}}
  - name: load-store of 1 and 2 bytes, from byte 4, at 2
    given: {a0: 0x404, a2: 0x7ebd, a3: 0x445, a5: 0x5e63, a6: 0x440, a7: 0x486, s1: 0x6f8b, s2: 0x4c7, s4: 0x2ad6, s5: 0x4c2, memory: {0x400: 3e11775b750b3f92, 0x440: 9837590f44425bf4, 0x480: ce61fbf05a232f81, 0x4c0: fbad2a182c6b3937}}
    run: *run8
    expect: {a1: 117, a4: 66, s0: 47, s3: 55, x3: 8, memory: {0x404: bd7e, 0x440: 635e, 0x486: 8b6f, 0x4c2: d62a}}
  - name: store-store of 1 and 2 bytes, from byte 0, at 1
    given: {a0: 24, a1: 0x400, a2: 0xdcb8, a3: 0xbd, a4: 0x441, a5: 0xdde2, a6: 0x440, a7: 19, s0: 0x482, s1: 0x23fa, s2: 0xa8, s3: 0x4c3, s4: 0x61c5, s5: 0x4c2, memory: {0x400: e1dbd623f7158006, 0x440: e983f39221e57a76, 0x480: a5180d211f046e37, 0x4c0: 3e550540eea1dea9}}
    run: &run9 |
      C.BSTART.STD FALL
      sbi a0, [a1, 0]
      shi a2, [a1, 0]
      sbi a3, [a4, 0]
      shi a5, [a6, 0]
      sbi a7, [s0, 0]
      shi s1, [s0, 0]
      sbi s2, [s3, 0]
      shi s4, [s5, 0]
      C.BSTOP
    expect: {memory: {0x400: b8dc, 0x440: e2dd, 0x482: fa23, 0x4c2: c561}}
  - name: store-store of 1 and 2 bytes, from byte 4, at 1
    given: {a0: 32, a1: 0x404, a2: 0x320b, a3: 46, a4: 0x445, a5: 0xe36e, a6: 0x444, a7: 60, s0: 0x486, s1: 0x2826, s2: 58, s3: 0x4c7, s4: 0x5b6b, s5: 0x4c6, memory: {0x400: 11187dcb26e53514, 0x440: 9b360e70a8575e82, 0x480: 6fecc9e6def9f524, 0x4c0: 53a23ee739111c4f}}
    run: *run9
    expect: {memory: {0x404: 0b32, 0x444: 6ee3, 0x486: 2628, 0x4c6: 6b5b}}
  - name: store-store of 1 and 2 bytes, from byte 0, at 2
    given: {a0: 0xc2, a1: 0x400, a2: 0xa56d, a3: 0x404, a4: 65, a5: 0x441, a6: 0x4da9, a7: 0x444, s0: 0x8e, s1: 0x482, s2: 0xab14, s3: 123, s4: 0x4c3, s5: 0x1a75, s6: 0x4c6, memory: {0x400: ee4bac570c65cb45, 0x440: 0462a0cbe0722cce, 0x480: f6d44d89ff8f1783, 0x4c0: 66154503a4ee19cb}}
    run: &run10 |
      C.BSTART.STD FALL
      sbi a0, [a1, 0]
      addi x3, 1, ->x3
      shi a2, [a3, 0]
      addi x3, 1, ->x3
      sbi a4, [a5, 0]
      addi x3, 1, ->x3
      shi a6, [a7, 0]
      addi x3, 1, ->x3
      sbi s0, [s1, 0]
      addi x3, 1, ->x3
      shi s2, [s1, 0]
      addi x3, 1, ->x3
      sbi s3, [s4, 0]
      addi x3, 1, ->x3
      shi s5, [s6, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {x3: 8, memory: {0x400: c24bac576da5, 0x441: 41a0cba94d, 0x482: 14ab, 0x4c3: 7ba4ee751a}}
  - name: store-store of 1 and 2 bytes, from byte 4, at 2
    given: {a0: 50, a1: 0x404, a2: 0xa6a7, a3: 0x400, a4: 0xb3, a5: 0x445, a6: 0x6d81, a7: 0x444, s0: 40, s1: 0x486, s2: 0x3ca0, s3: 6, s4: 0x4c7, s5: 0xbb6e, s6: 0x4c6, memory: {0x400: 22a85f7caa88c28d, 0x440: b903d50e3be87362, 0x480: bbee17712d0ed973, 0x4c0: 22ba1b073b7e2caa}}
    run: *run10
    expect: {x3: 8, memory: {0x400: a7a65f7c32, 0x444: 816d, 0x486: a03c, 0x4c6: 6ebb}}
  - name: store-load of 1 and 4 bytes, from byte 0, at 1
    given: {a0: 0xab, a1: 0x400, a3: 0xd9, a4: 0x441, a5: 0x440, a7: 0xa1, s0: 0x482, s1: 0x480, s3: 0x8d, s4: 0x4c3, s5: 0x4c0, memory: {0x400: b199d938124a2aca, 0x440: 203c1ab89925c841, 0x480: da7f036518519c75, 0x4c0: d058e283a87991f9}}
    run: &run11 |
      C.BSTART.STD FALL
      sbi a0, [a1, 0]
      lwi [a1, 0], ->a2
      sbi a3, [a4, 0]
      lwi [a5, 0], ->a6
      sbi a7, [s0, 0]
      lwi [s1, 0], ->s2
      sbi s3, [s4, 0]
      lwi [s5, 0], ->s6
      C.BSTOP
    expect: {a2: 0x38d999ab, a6: 0xffffffffb81ad920, s2: 0x65a17fda, s6: 0xffffffff8de258d0, memory: {0x400: ab, 0x441: d9, 0x482: a1, 0x4c3: 8d}}
  - name: store-load of 1 and 4 bytes, from byte 4, at 1
    given: {a0: 0x87, a1: 0x404, a3: 100, a4: 0x445, a5: 0x444, a7: 0x95, s0: 0x486, s1: 0x484, s3: 97, s4: 0x4c7, s5: 0x4c4, memory: {0x400: 9d0c16a8410430c5, 0x440: eccb9a56a57abf05, 0x480: b8db770f1272a4ca, 0x4c0: 1c301e5b6520a7e5}}
    run: *run11
    expect: {a2: 0xffffffffc5300487, a6: 0x5bf64a5, s2: 0xffffffffca957212, s6: 0x61a72065, memory: {0x404: 87, 0x445: 64, 0x486: 95, 0x4c7: 61}}
  - name: store-load of 1 and 4 bytes, from byte 0, at 2
    given: {a0: 0xd9, a1: 0x400, a3: 95, a4: 0x441, a5: 0x444, a7: 0xa5, s0: 0x482, s1: 0x484, s3: 0xf9, s4: 0x4c3, s5: 0x4c4, memory: {0x400: 48a19cc19f719e10, 0x440: 815a8890bdae97fe, 0x480: 8943d38c0797687d, 0x4c0: 01a772d2aef78e3c}}
    run: |
      C.BSTART.STD FALL
      sbi a0, [a1, 0]
      addi x3, 1, ->x3
      lwi [a1, 0], ->a2
      addi x3, 1, ->x3
      sbi a3, [a4, 0]
      addi x3, 1, ->x3
      lwi [a5, 0], ->a6
      addi x3, 1, ->x3
      sbi a7, [s0, 0]
      addi x3, 1, ->x3
      lwi [s1, 0], ->s2
      addi x3, 1, ->x3
      sbi s3, [s4, 0]
      addi x3, 1, ->x3
      lwi [s5, 0], ->s6
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a2: 0xffffffffc19ca1d9, a6: 0xfffffffffe97aebd, s2: 0x7d689707, s6: 0x3c8ef7ae, x3: 8, memory: {0x400: d9, 0x441: 5f, 0x482: a5, 0x4c3: f9}}
  - name: store-load of 1 and 4 bytes, from byte 4, at 2
    given: {a0: 0x87, a1: 0x404, a2: 0x400, a4: 0xd4, a5: 0x445, a6: 0x444, s0: 2, s1: 0x486, s2: 0x480, s4: 0xad, s5: 0x4c7, s6: 0x4c0, memory: {0x400: df1075bb7e0c5eaf, 0x440: 3b134e2854653f24, 0x480: bf8a9b98e679ca6d, 0x4c0: bd948801c289c6d5}}
    run: |
      C.BSTART.STD FALL
      sbi a0, [a1, 0]
      addi x3, 1, ->x3
      lwi [a2, 0], ->a3
      addi x3, 1, ->x3
      sbi a4, [a5, 0]
      addi x3, 1, ->x3
      lwi [a6, 0], ->a7
      addi x3, 1, ->x3
      sbi s0, [s1, 0]
      addi x3, 1, ->x3
      lwi [s2, 0], ->s3
      addi x3, 1, ->x3
      sbi s4, [s5, 0]
      addi x3, 1, ->x3
      lwi [s6, 0], ->s7
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a3: 0xffffffffbb7510df, a7: 0x243fd454, s3: 0xffffffff989b8abf, s7: 0x18894bd, x3: 8, memory: {0x404: 87, 0x445: d4, 0x486: 02, 0x4c7: ad}}
  - name: swap-load of 1 and 4 bytes, from byte 0, at 1
    given: {a0: 66, a1: 0x400, a3: 0x9b, a4: 0x441, a5: 0x440, a7: 0x87, s0: 0x482, s1: 0x480, s3: 0xbc, s4: 0x4c3, s5: 0x4c0, memory: {0x400: 017a1faa6d390a69, 0x440: a4b18960ba428cbc, 0x480: 5e6c72329ffc8190, 0x4c0: 253f62ce789c058e}}
    run: &run12 |
      C.BSTART.STD FALL
      swapb [a1], a0, ->a0
      lwi [a1, 0], ->a2
      swapb [a4], a3, ->a3
      lwi [a5, 0], ->a6
      swapb [s0], a7, ->a7
      lwi [s1, 0], ->s2
      swapb [s4], s3, ->s3
      lwi [s5, 0], ->s6
      C.BSTOP
    expect: {a0: 1, a2: 0xffffffffaa1f7a42, a3: 0xb1, a6: 0x60899ba4, a7: 114, s2: 0x32876c5e, s3: 0xce, s6: 0xffffffffbc623f25, memory: {0x400: 42, 0x441: 9b, 0x482: 87, 0x4c3: bc}}
  - name: swap-load of 1 and 4 bytes, from byte 4, at 1
    given: {a0: 29, a1: 0x404, a3: 0xd8, a4: 0x445, a5: 0x444, a7: 30, s0: 0x486, s1: 0x484, s3: 0xf9, s4: 0x4c7, s5: 0x4c4, memory: {0x400: c26989aee7c1022c, 0x440: c94163701c50314b, 0x480: ab4d1dccefc460ec, 0x4c0: 8a7dc26df4b26c79}}
    run: *run12
    expect: {a0: 0xe7, a2: 0x2c02c11d, a3: 80, a6: 0x4b31d81c, a7: 96, s2: 0xffffffffec1ec4ef, s3: 121, s6: 0xfffffffff96cb2f4, memory: {0x404: 1d, 0x445: d8, 0x486: 1e, 0x4c7: f9}}
  - name: swap-load of 1 and 4 bytes, from byte 0, at 2
    given: {a0: 0x9b, a1: 0x400, a3: 0xf6, a4: 0x441, a5: 0x444, a7: 113, s0: 0x482, s1: 0x480, s3: 49, s4: 0x4c3, s5: 0x4c4, memory: {0x400: fa336bb12c03ef1f, 0x440: 47dd02d14be3356c, 0x480: 482dabad152a795b, 0x4c0: 887a315b9f2bd537}}
    run: &run13 |
      C.BSTART.STD FALL
      swapb [a1], a0, ->a0
      addi x3, 1, ->x3
      lwi [a1, 0], ->a2
      addi x3, 1, ->x3
      swapb [a4], a3, ->a3
      addi x3, 1, ->x3
      lwi [a5, 0], ->a6
      addi x3, 1, ->x3
      swapb [s0], a7, ->a7
      addi x3, 1, ->x3
      lwi [s1, 0], ->s2
      addi x3, 1, ->x3
      swapb [s4], s3, ->s3
      addi x3, 1, ->x3
      lwi [s5, 0], ->s6
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a0: 0xfa, a2: 0xffffffffb16b339b, a3: 0xdd, a6: 0x6c35e34b, a7: 0xab, s2: 0xffffffffad712d48, s3: 91, s6: 0x37d52b9f, x3: 8, memory: {0x400: 9b, 0x441: f6, 0x482: 71, 0x4c3: 31}}
  - name: swap-load of 1 and 4 bytes, from byte 4, at 2
    given: {a0: 0xea, a1: 0x404, a3: 0xf8, a4: 0x445, a5: 0x444, a7: 0xe1, s0: 0x486, s1: 0x480, s3: 0xc9, s4: 0x4c7, s5: 0x4c0, memory: {0x400: a3387fd465693650, 0x440: 6fe0f31826271aa4, 0x480: 6802877d49d2b106, 0x4c0: d619743abd1479fc}}
    run: *run13
    expect: {a0: 101, a2: 0x503669ea, a3: 39, a6: 0xffffffffa41af826, a7: 0xb1, s2: 0x7d870268, s3: 0xfc, s6: 0x3a7419d6, x3: 8, memory: {0x404: ea, 0x445: f8, 0x486: e1, 0x4c7: c9}}
  - name: load-store of 1 and 4 bytes, from byte 0, at 1
    given: {a2: 0xad44cb4e, a3: 0x441, a5: 0xf400afd, a6: 0x440, a7: 0x482, s1: 0xa1dbc5b5, s2: 0x480, s3: 0x4c3, s5: 0xfaf620f3, s6: 0x4c0, memory: {0x400: a7a6decef87a6639, 0x440: 3799ed938f2a857d, 0x480: beb861b5ab147e50, 0x4c0: 66fa822db66e448e}}
    run: &run14 |
      C.BSTART.STD FALL
      lbi [a0, 0], ->a1
      swi a2, [a0, 0]
      lbi [a3, 0], ->a4
      swi a5, [a6, 0]
      lbi [a7, 0], ->s0
      swi s1, [s2, 0]
      lbi [s3, 0], ->s4
      swi s5, [s6, 0]
      C.BSTOP
    expect: {a1: -89, a4: -103, s0: 97, s4: 45, memory: {0x400: 4ecb44ad, 0x440: fd0a400f, 0x480: b5c5dba1, 0x4c0: f320f6fa}}
  - name: load-store of 1 and 4 bytes, from byte 4, at 1
    given: {a0: 0x404, a2: 0x93285290, a3: 0x445, a5: 0x99e1bff8, a6: 0x444, a7: 0x486, s1: 0xeed61198, s2: 0x484, s3: 0x4c7, s5: 0xe3a4ffa1, s6: 0x4c4, memory: {0x400: c035db2ce4292777, 0x440: b95c50d7a06a0bac, 0x480: ffafe1e8437f9041, 0x4c0: 5b39ff243249cb8f}}
    run: *run14
    expect: {a1: -28, a4: 106, s0: -112, s4: -113, memory: {0x404: 90522893, 0x444: f8bfe199, 0x484: 9811d6ee, 0x4c4: a1ffa4e3}}
  - name: load-store of 1 and 4 bytes, from byte 0, at 2
    given: {a2: 0x5d93d866, a3: 0x404, a4: 0x441, a6: 0x2225097c, a7: 0x444, s0: 0x482, s2: 0xef8f177b, s3: 0x484, s4: 0x4c3, s6: 0x9809a4e3, s7: 0x4c0, memory: {0x400: 7317e49431fe212c, 0x440: 3a30a0be58316bf8, 0x480: 5c02b4e7ffd228cf, 0x4c0: 7557c8915ab21f4f}}
    run: |
      C.BSTART.STD FALL
      lbi [a0, 0], ->a1
      addi x3, 1, ->x3
      swi a2, [a3, 0]
      addi x3, 1, ->x3
      lbi [a4, 0], ->a5
      addi x3, 1, ->x3
      swi a6, [a7, 0]
      addi x3, 1, ->x3
      lbi [s0, 0], ->s1
      addi x3, 1, ->x3
      swi s2, [s3, 0]
      addi x3, 1, ->x3
      lbi [s4, 0], ->s5
      addi x3, 1, ->x3
      swi s6, [s7, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a1: 115, a5: 48, s1: -76, s5: -111, x3: 8, memory: {0x404: 66d8935d, 0x444: 7c092522, 0x484: 7b178fef, 0x4c0: e3a40998}}
  - name: load-store of 1 and 4 bytes, from byte 4, at 2
    given: {a0: 0x404, a2: 0x496c7bb3, a3: 0x445, a5: 0xbb02c4bc, a6: 0x440, a7: 0x486, s1: 0xdb159896, s2: 0x480, s3: 0x4c7, s5: 0xa72c286b, s6: 0x4c4, memory: {0x400: 4fd0cdc390792ea8, 0x440: 5061bd309b596578, 0x480: 567c596d3f0bc9d6, 0x4c0: 0ff86c664b766904}}
    run: |
      C.BSTART.STD FALL
      lbi [a0, 0], ->a1
      addi x3, 1, ->x3
      swi a2, [a0, 0]
      addi x3, 1, ->x3
      lbi [a3, 0], ->a4
      addi x3, 1, ->x3
      swi a5, [a6, 0]
      addi x3, 1, ->x3
      lbi [a7, 0], ->s0
      addi x3, 1, ->x3
      swi s1, [s2, 0]
      addi x3, 1, ->x3
      lbi [s3, 0], ->s4
      addi x3, 1, ->x3
      swi s5, [s6, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a1: -112, a4: 89, s0: -55, s4: 4, x3: 8, memory: {0x404: b37b6c49, 0x440: bcc402bb, 0x480: 969815db, 0x4c4: 6b282ca7}}
  - name: store-store of 1 and 4 bytes, from byte 0, at 1
    given: {a0: 115, a1: 0x400, a2: 0x14d9958, a3: 100, a4: 0x441, a5: 0x76eb8c38, a6: 0x440, a7: 5, s0: 0x482, s1: 0x8efee87f, s2: 0x480, s3: 0xd8, s4: 0x4c3, s5: 0x12f0de15, s6: 0x4c0, memory: {0x400: b528159edef67377, 0x440: 5bc43017667fa7ad, 0x480: c35b2d7aa71c2ad6, 0x4c0: 40fbc2e868015c6c}}
    run: &run15 |
      C.BSTART.STD FALL
      sbi a0, [a1, 0]
      swi a2, [a1, 0]
      sbi a3, [a4, 0]
      swi a5, [a6, 0]
      sbi a7, [s0, 0]
      swi s1, [s2, 0]
      sbi s3, [s4, 0]
      swi s5, [s6, 0]
      C.BSTOP
    expect: {memory: {0x400: 58994d01, 0x440: 388ceb76, 0x480: 7fe8fe8e, 0x4c0: 15def012}}
  - name: store-store of 1 and 4 bytes, from byte 4, at 1
    given: {a0: 89, a1: 0x404, a2: 0x2f362e0f, a3: 0xb4, a4: 0x445, a5: 0x4894df6d, a6: 0x444, a7: 94, s0: 0x486, s1: 0xee2adc15, s2: 0x484, s3: 0xc9, s4: 0x4c7, s5: 0xa88107d0, s6: 0x4c4, memory: {0x400: 10c104b62791e392, 0x440: e6077e71cacbf3d8, 0x480: e3c82bc41d60c5b8, 0x4c0: 6228a3ab667690c2}}
    run: *run15
    expect: {memory: {0x404: 0f2e362f, 0x444: 6ddf9448, 0x484: 15dc2aee, 0x4c4: d00781a8}}
  - name: store-store of 1 and 4 bytes, from byte 0, at 2
    given: {a0: 0xa1, a1: 0x400, a2: 0xe45714c, a3: 0x404, a4: 75, a5: 0x441, a6: 0x8541ade5, a7: 0x444, s0: 0xd9, s1: 0x482, s2: 0x51b5bc23, s3: 0x484, s4: 0xe3, s5: 0x4c3, s6: 0xd7f9c458, s7: 0x4c4, memory: {0x400: a7e5620be178d0af, 0x440: fb0da9c445de22ad, 0x480: 694096ce10d4605d, 0x4c0: dd46bd32858ada97}}
    run: &run16 |
      C.BSTART.STD FALL
      sbi a0, [a1, 0]
      addi x3, 1, ->x3
      swi a2, [a3, 0]
      addi x3, 1, ->x3
      sbi a4, [a5, 0]
      addi x3, 1, ->x3
      swi a6, [a7, 0]
      addi x3, 1, ->x3
      sbi s0, [s1, 0]
      addi x3, 1, ->x3
      swi s2, [s3, 0]
      addi x3, 1, ->x3
      sbi s4, [s5, 0]
      addi x3, 1, ->x3
      swi s6, [s7, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {x3: 8, memory: {0x400: a1e5620b4c71450e, 0x441: 4ba9c4e5ad4185, 0x482: d9ce23bcb551, 0x4c3: e358c4f9d7}}
  - name: store-store of 1 and 4 bytes, from byte 4, at 2
    given: {a0: 0xf4, a1: 0x404, a2: 0x1968e16d, a3: 0x400, a4: 0x98, a5: 0x445, a6: 0x88703209, a7: 0x444, s0: 0xde, s1: 0x486, s2: 0x58f872b0, s3: 0x480, s4: 15, s5: 0x4c7, s6: 0x37711541, s7: 0x4c0, memory: {0x400: 5440105191de3a95, 0x440: d64967d174647138, 0x480: 93fc6c9a610e4883, 0x4c0: 7e44eb54d0467772}}
    run: *run16
    expect: {x3: 8, memory: {0x400: 6de16819f4, 0x444: 09327088, 0x480: b072f858610ede, 0x4c0: 41157137d046770f}}
  - name: store-load of 1 and 8 bytes, from byte 0, at 1
    given: {a0: 59, a1: 0x400, a3: 46, a4: 0x441, a5: 0x440, a7: 105, s0: 0x482, s1: 0x480, s3: 73, s4: 0x4c3, s5: 0x4c0, memory: {0x400: 75e2c585d1231a9b, 0x440: 3bb2dc7eac81b570, 0x480: 50b2057bbd97c574, 0x4c0: 42b1c2d2e1f75079}}
    run: |
      C.BSTART.STD FALL
      sbi a0, [a1, 0]
      ldi [a1, 0], ->a2
      sbi a3, [a4, 0]
      ldi [a5, 0], ->a6
      sbi a7, [s0, 0]
      ldi [s1, 0], ->s2
      sbi s3, [s4, 0]
      ldi [s5, 0], ->s6
      C.BSTOP
    expect: {a2: 0x9b1a23d185c5e23b, a6: 0x70b581ac7edc2e3b, s2: 0x74c597bd7b69b250, s6: 0x7950f7e149c2b142, memory: {0x400: 3b, 0x441: 2e, 0x482: 69, 0x4c3: 49}}
  - name: store-load of 1 and 8 bytes, from byte 4, at 1
    given: {a0: 4, a1: 0x404, a2: 0x400, a4: 34, a5: 0x445, a6: 0x440, s0: 73, s1: 0x486, s2: 0x480, s4: 76, s5: 0x4c7, s6: 0x4c0, memory: {0x400: c67357b11066e3c1, 0x440: cfd2b6ce7caf2e12, 0x480: ce06c9b7f843b93e, 0x4c0: 78743f965d01c113}}
    run: |
      C.BSTART.STD FALL
      sbi a0, [a1, 0]
      ldi [a2, 0], ->a3
      sbi a4, [a5, 0]
      ldi [a6, 0], ->a7
      sbi s0, [s1, 0]
      ldi [s2, 0], ->s3
      sbi s4, [s5, 0]
      ldi [s6, 0], ->s7
      C.BSTOP
    expect: {a3: 0xc1e36604b15773c6, a7: 0x122e227cceb6d2cf, s3: 0x3e4943f8b7c906ce, s7: 0x4cc1015d963f7478, memory: {0x404: 04, 0x445: 22, 0x486: 49, 0x4c7: 4c}}
  - name: store-load of 1 and 8 bytes, from byte 0, at 2
    given: {a0: 71, a1: 0x400, a3: 35, a4: 0x441, a5: 0x440, a7: 33, s0: 0x482, s1: 0x480, s3: 0x82, s4: 0x4c3, s5: 0x4c0, memory: {0x400: f790533e63fc1570, 0x440: e1d5e631bb79144b, 0x480: 1c51c1462eebf697, 0x4c0: 01fce8f12e02c319}}
    run: |
      C.BSTART.STD FALL
      sbi a0, [a1, 0]
      addi x3, 1, ->x3
      ldi [a1, 0], ->a2
      addi x3, 1, ->x3
      sbi a3, [a4, 0]
      addi x3, 1, ->x3
      ldi [a5, 0], ->a6
      addi x3, 1, ->x3
      sbi a7, [s0, 0]
      addi x3, 1, ->x3
      ldi [s1, 0], ->s2
      addi x3, 1, ->x3
      sbi s3, [s4, 0]
      addi x3, 1, ->x3
      ldi [s5, 0], ->s6
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a2: 0x7015fc633e539047, a6: 0x4b1479bb31e623e1, s2: 0x97f6eb2e4621511c, s6: 0x19c3022e82e8fc01, x3: 8, memory: {0x400: 47, 0x441: 23, 0x482: 21, 0x4c3: 82}}
  - name: store-load of 1 and 8 bytes, from byte 4, at 2
    given: {a0: 35, a1: 0x404, a2: 0x400, a4: 59, a5: 0x445, a6: 0x440, s0: 84, s1: 0x486, s2: 0x480, s4: 50, s5: 0x4c7, s6: 0x4c0, memory: {0x400: aef56e3cfc54f1d8, 0x440: 992f7e2d7b44604c, 0x480: 38e9b280c41dd20c, 0x4c0: d1eb61c2502d3b5e}}
    run: |
      C.BSTART.STD FALL
      sbi a0, [a1, 0]
      addi x3, 1, ->x3
      ldi [a2, 0], ->a3
      addi x3, 1, ->x3
      sbi a4, [a5, 0]
      addi x3, 1, ->x3
      ldi [a6, 0], ->a7
      addi x3, 1, ->x3
      sbi s0, [s1, 0]
      addi x3, 1, ->x3
      ldi [s2, 0], ->s3
      addi x3, 1, ->x3
      sbi s4, [s5, 0]
      addi x3, 1, ->x3
      ldi [s6, 0], ->s7
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a3: 0xd8f154233c6ef5ae, a7: 0x4c603b7b2d7e2f99, s3: 0xc541dc480b2e938, s7: 0x323b2d50c261ebd1, x3: 8, memory: {0x404: 23, 0x445: 3b, 0x486: 54, 0x4c7: 32}}
  - name: swap-load of 1 and 8 bytes, from byte 0, at 1
    given: {a0: 32, a1: 0x400, a3: 71, a4: 0x441, a5: 0x440, a7: 0xf4, s0: 0x482, s1: 0x480, s3: 0xea, s4: 0x4c3, s5: 0x4c0, memory: {0x400: 97b2f7f6926e87d9, 0x440: a07a7f6f23f3a3d1, 0x480: d5c102df696703f7, 0x4c0: 82388bd026448a57}}
    run: |
      C.BSTART.STD FALL
      swapb [a1], a0, ->a0
      ldi [a1, 0], ->a2
      swapb [a4], a3, ->a3
      ldi [a5, 0], ->a6
      swapb [s0], a7, ->a7
      ldi [s1, 0], ->s2
      swapb [s4], s3, ->s3
      ldi [s5, 0], ->s6
      C.BSTOP
    expect: {a0: 0x97, a2: 0xd9876e92f6f7b220, a3: 122, a6: 0xd1a3f3236f7f47a0, a7: 2, s2: 0xf7036769dff4c1d5, s3: 0xd0, s6: 0x578a4426ea8b3882, memory: {0x400: 20, 0x441: 47, 0x482: f4, 0x4c3: ea}}
  - name: swap-load of 1 and 8 bytes, from byte 4, at 1
    given: {a0: 0xc6, a1: 0x404, a2: 0x400, a4: 0x96, a5: 0x445, a6: 0x440, s0: 0xbb, s1: 0x486, s2: 0x480, s4: 0xbf, s5: 0x4c7, s6: 0x4c0, memory: {0x400: de334ae35e078373, 0x440: fabb363e748d34fb, 0x480: e503cb8ced01c768, 0x4c0: 922dff5d1b7c3dd7}}
    run: |
      C.BSTART.STD FALL
      swapb [a1], a0, ->a0
      ldi [a2, 0], ->a3
      swapb [a5], a4, ->a4
      ldi [a6, 0], ->a7
      swapb [s1], s0, ->s0
      ldi [s2, 0], ->s3
      swapb [s5], s4, ->s4
      ldi [s6, 0], ->s7
      C.BSTOP
    expect: {a0: 94, a3: 0x738307c6e34a33de, a4: 0x8d, a7: 0xfb3496743e36bbfa, s0: 0xc7, s3: 0x68bb01ed8ccb03e5, s4: 0xd7, s7: 0xbf3d7c1b5dff2d92, memory: {0x404: c6, 0x445: 96, 0x486: bb, 0x4c7: bf}}
  - name: swap-load of 1 and 8 bytes, from byte 0, at 2
    given: {a0: 0xf9, a1: 0x400, a3: 69, a4: 0x441, a5: 0x440, a7: 121, s0: 0x482, s1: 0x480, s3: 107, s4: 0x4c3, s5: 0x4c0, memory: {0x400: 2a739bf585e408b4, 0x440: 7bd42fcf37baf5f2, 0x480: f021e29225c6f5fe, 0x4c0: f673fd9ace332ce6}}
    run: |
      C.BSTART.STD FALL
      swapb [a1], a0, ->a0
      addi x3, 1, ->x3
      ldi [a1, 0], ->a2
      addi x3, 1, ->x3
      swapb [a4], a3, ->a3
      addi x3, 1, ->x3
      ldi [a5, 0], ->a6
      addi x3, 1, ->x3
      swapb [s0], a7, ->a7
      addi x3, 1, ->x3
      ldi [s1, 0], ->s2
      addi x3, 1, ->x3
      swapb [s4], s3, ->s3
      addi x3, 1, ->x3
      ldi [s5, 0], ->s6
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a0: 42, a2: 0xb408e485f59b73f9, a3: 0xd4, a6: 0xf2f5ba37cf2f457b, a7: 0xe2, s2: 0xfef5c625927921f0, s3: 0x9a, s6: 0xe62c33ce6bfd73f6, x3: 8, memory: {0x400: f9, 0x441: 45, 0x482: 79, 0x4c3: 6b}}
  - name: swap-load of 1 and 8 bytes, from byte 4, at 2
    given: {a0: 112, a1: 0x404, a2: 0x400, a4: 0x9f, a5: 0x445, a6: 0x440, s0: 74, s1: 0x486, s2: 0x480, s4: 62, s5: 0x4c7, s6: 0x4c0, memory: {0x400: eaafd3620ca64ffe, 0x440: 4f3235e436bed4cb, 0x480: 28bfe1636bc15f62, 0x4c0: 734facf7edcc0784}}
    run: |
      C.BSTART.STD FALL
      swapb [a1], a0, ->a0
      addi x3, 1, ->x3
      ldi [a2, 0], ->a3
      addi x3, 1, ->x3
      swapb [a5], a4, ->a4
      addi x3, 1, ->x3
      ldi [a6, 0], ->a7
      addi x3, 1, ->x3
      swapb [s1], s0, ->s0
      addi x3, 1, ->x3
      ldi [s2, 0], ->s3
      addi x3, 1, ->x3
      swapb [s5], s4, ->s4
      addi x3, 1, ->x3
      ldi [s6, 0], ->s7
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a0: 12, a3: 0xfe4fa67062d3afea, a4: 0xbe, a7: 0xcbd49f36e435324f, s0: 95, s3: 0x624ac16b63e1bf28, s4: 0x84, s7: 0x3e07ccedf7ac4f73, x3: 8, memory: {0x404: 70, 0x445: 9f, 0x486: 4a, 0x4c7: 3e}}
  - name: load-store of 1 and 8 bytes, from byte 0, at 1
    given: {a2: 0x7b26723cd7c05a5d, a3: 0x441, a5: 0xb1f55cc87e3e4cca, a6: 0x440, a7: 0x482, s1: 0x7d3ab52bbb7b1e29, s2: 0x480, s3: 0x4c3, s5: 0x106739b3035ba0d5, s6: 0x4c0, memory: {0x400: d9aa23a239b376d1, 0x440: 969e10ea58e4f315, 0x480: 946bb040ced3d581, 0x4c0: 14836d2c56a00829}}
    run: |
      C.BSTART.STD FALL
      lbi [a0, 0], ->a1
      sdi a2, [a0, 0]
      lbi [a3, 0], ->a4
      sdi a5, [a6, 0]
      lbi [a7, 0], ->s0
      sdi s1, [s2, 0]
      lbi [s3, 0], ->s4
      sdi s5, [s6, 0]
      C.BSTOP
    expect: {a1: -39, a4: -98, s0: -80, s4: 44, memory: {0x400: 5d5ac0d73c72267b, 0x440: ca4c3e7ec85cf5b1, 0x480: 291e7bbb2bb53a7d, 0x4c0: d5a05b03b3396710}}
  - name: load-store of 1 and 8 bytes, from byte 4, at 1
    given: {a0: 0x404, a2: 0x6b8679eac7c464ac, a3: 0x400, a4: 0x445, a6: 0xb58c2216c34a69d6, a7: 0x440, s0: 0x486, s2: 0x9d42fca5e88aa8ca, s3: 0x480, s4: 0x4c7, s6: 0x9467366814d6a9c3, s7: 0x4c0, memory: {0x400: 9d0f7de1fc6f6586, 0x440: 2f78b42a1e4f89ee, 0x480: 851bf215caf10b2b, 0x4c0: b627d1a88ccdabe2}}
    run: |
      C.BSTART.STD FALL
      lbi [a0, 0], ->a1
      sdi a2, [a3, 0]
      lbi [a4, 0], ->a5
      sdi a6, [a7, 0]
      lbi [s0, 0], ->s1
      sdi s2, [s3, 0]
      lbi [s4, 0], ->s5
      sdi s6, [s7, 0]
      C.BSTOP
    expect: {a1: -4, a5: 79, s1: 11, s5: -30, memory: {0x400: ac64c4c7ea79866b, 0x440: d6694ac316228cb5, 0x480: caa88ae8a5fc429d, 0x4c0: c3a9d61468366794}}
  - name: load-store of 1 and 8 bytes, from byte 0, at 2
    given: {a2: 0x367b5301b54a1271, a3: 0x441, a5: 0xbf71d57c9684a8ca, a6: 0x440, a7: 0x482, s1: 0xf20748d6e6c717ce, s2: 0x480, s3: 0x4c3, s5: 0x116d90586ffc6bc6, s6: 0x4c0, memory: {0x400: dc0a0e873d4a5cf6, 0x440: fe7d6e1ea6f832eb, 0x480: 8b83a5fe55842237, 0x4c0: 5d800179c79143a5}}
    run: |
      C.BSTART.STD FALL
      lbi [a0, 0], ->a1
      addi x3, 1, ->x3
      sdi a2, [a0, 0]
      addi x3, 1, ->x3
      lbi [a3, 0], ->a4
      addi x3, 1, ->x3
      sdi a5, [a6, 0]
      addi x3, 1, ->x3
      lbi [a7, 0], ->s0
      addi x3, 1, ->x3
      sdi s1, [s2, 0]
      addi x3, 1, ->x3
      lbi [s3, 0], ->s4
      addi x3, 1, ->x3
      sdi s5, [s6, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a1: -36, a4: 125, s0: -91, s4: 121, x3: 8, memory: {0x400: 71124ab501537b36, 0x440: caa884967cd571bf, 0x480: ce17c7e6d64807f2, 0x4c0: c66bfc6f58906d11}}
  - name: load-store of 1 and 8 bytes, from byte 4, at 2
    given: {a0: 0x404, a2: 0x45618b72fe62dc1, a3: 0x400, a4: 0x445, a6: 0x19ef601c0180f68f, a7: 0x440, s0: 0x486, s2: 0x5ebc434b170e9f6f, s3: 0x480, s4: 0x4c7, s6: 0x8fb7d8d93860bb8, s7: 0x4c0, memory: {0x400: 975b6c3ed63b54d5, 0x440: 4cdcf12b9a25fef4, 0x480: d36edc535509936b, 0x4c0: f79566340b77ba5e}}
    run: |
      C.BSTART.STD FALL
      lbi [a0, 0], ->a1
      addi x3, 1, ->x3
      sdi a2, [a3, 0]
      addi x3, 1, ->x3
      lbi [a4, 0], ->a5
      addi x3, 1, ->x3
      sdi a6, [a7, 0]
      addi x3, 1, ->x3
      lbi [s0, 0], ->s1
      addi x3, 1, ->x3
      sdi s2, [s3, 0]
      addi x3, 1, ->x3
      lbi [s4, 0], ->s5
      addi x3, 1, ->x3
      sdi s6, [s7, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a1: -42, a5: 37, s1: -109, s5: 94, x3: 8, memory: {0x400: c12de62fb7185604, 0x440: 8ff680011c60ef19, 0x480: 6f9f0e174b43bc5e, 0x4c0: b80b86938d7dfb08}}
  - name: store-store of 1 and 8 bytes, from byte 0, at 1
    given: {a0: 0xcb, a1: 0x400, a2: 0x13ab8510c59ed108, a3: 0x87, a4: 0x441, a5: 0xdbaaa15f6c759bae, a6: 0x440, a7: 0xd5, s0: 0x482, s1: 0xfcdc01b7ad95b190, s2: 0x480, s3: 25, s4: 0x4c3, s5: 0x665babdad29f8c9a, s6: 0x4c0, memory: {0x400: 5a5919624955d9ab, 0x440: 63eb113dd5b726b0, 0x480: 4a25fd17385603ea, 0x4c0: 767b247d703f980e}}
    run: |
      C.BSTART.STD FALL
      sbi a0, [a1, 0]
      sdi a2, [a1, 0]
      sbi a3, [a4, 0]
      sdi a5, [a6, 0]
      sbi a7, [s0, 0]
      sdi s1, [s2, 0]
      sbi s3, [s4, 0]
      sdi s5, [s6, 0]
      C.BSTOP
    expect: {memory: {0x400: 08d19ec51085ab13, 0x440: ae9b756c5fa1aadb, 0x480: 90b195adb701dcfc, 0x4c0: 9a8c9fd2daab5b66}}
  - name: store-store of 1 and 8 bytes, from byte 4, at 1
    given: {a0: 121, a1: 0x404, a2: 0xb08814179ada0c02, a3: 0x400, a4: 66, a5: 0x445, a6: 0x37a903d5d3c5669a, a7: 0x440, s0: 0x8e, s1: 0x486, s2: 0xf1a07ac37589ae96, s3: 0x480, s4: 102, s5: 0x4c7, s6: 0x829eeaf0ddfaaf81, s7: 0x4c0, memory: {0x400: 4abea26f083447bd, 0x440: b0574235a7f5956f, 0x480: e7bfdbc4b05fe2c9, 0x4c0: b507659df6529bcb}}
    run: |
      C.BSTART.STD FALL
      sbi a0, [a1, 0]
      sdi a2, [a3, 0]
      sbi a4, [a5, 0]
      sdi a6, [a7, 0]
      sbi s0, [s1, 0]
      sdi s2, [s3, 0]
      sbi s4, [s5, 0]
      sdi s6, [s7, 0]
      C.BSTOP
    expect: {memory: {0x400: 020cda9a171488b0, 0x440: 9a66c5d3d503a937, 0x480: 96ae8975c37aa0f1, 0x4c0: 81affaddf0ea9e82}}
  - name: store-store of 1 and 8 bytes, from byte 0, at 2
    given: {a0: 0xfb, a1: 0x400, a2: 0x1f71cb335769738b, a3: 0xd4, a4: 0x441, a5: 0x53baa9473de2fa2c, a6: 0x440, a7: 0xb7, s0: 0x482, s1: 0x80531e4919ad380c, s2: 0x480, s3: 38, s4: 0x4c3, s5: 0x127ff67850ffae95, s6: 0x4c0, memory: {0x400: 436cded5cbf93565, 0x440: 417036df1b735b4d, 0x480: fe6ce7c96589fc34, 0x4c0: 53c8171f760c9420}}
    run: |
      C.BSTART.STD FALL
      sbi a0, [a1, 0]
      addi x3, 1, ->x3
      sdi a2, [a1, 0]
      addi x3, 1, ->x3
      sbi a3, [a4, 0]
      addi x3, 1, ->x3
      sdi a5, [a6, 0]
      addi x3, 1, ->x3
      sbi a7, [s0, 0]
      addi x3, 1, ->x3
      sdi s1, [s2, 0]
      addi x3, 1, ->x3
      sbi s3, [s4, 0]
      addi x3, 1, ->x3
      sdi s5, [s6, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {x3: 8, memory: {0x400: 8b73695733cb711f, 0x440: 2cfae23d47a9ba53, 0x480: 0c38ad19491e5380, 0x4c0: 95aeff5078f67f12}}
  - name: store-store of 1 and 8 bytes, from byte 4, at 2
    given: {a0: 0xaf, a1: 0x404, a2: 0x49cb6152fdfc6f29, a3: 0x400, a4: 32, a5: 0x445, a6: 0xc8cb97c253b8d523, a7: 0x440, s0: 0x82, s1: 0x486, s2: 0x7ab307f063e9f9be, s3: 0x480, s4: 0xd0, s5: 0x4c7, s6: 0x1f553f16602dd95e, s7: 0x4c0, memory: {0x400: 1622ad60deef5139, 0x440: 7a10417cdfe9b5e4, 0x480: e33d7f1358e0e8b1, 0x4c0: eb5087217e7bbcd8}}
    run: |
      C.BSTART.STD FALL
      sbi a0, [a1, 0]
      addi x3, 1, ->x3
      sdi a2, [a3, 0]
      addi x3, 1, ->x3
      sbi a4, [a5, 0]
      addi x3, 1, ->x3
      sdi a6, [a7, 0]
      addi x3, 1, ->x3
      sbi s0, [s1, 0]
      addi x3, 1, ->x3
      sdi s2, [s3, 0]
      addi x3, 1, ->x3
      sbi s4, [s5, 0]
      addi x3, 1, ->x3
      sdi s6, [s7, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {x3: 8, memory: {0x400: 296ffcfd5261cb49, 0x440: 23d5b853c297cbc8, 0x480: bef9e963f007b37a, 0x4c0: 5ed92d60163f551f}}
  - name: store-load of 2 and 1 bytes, from byte 0, at 1
    given: {a0: 0xef03, a1: 0x400, a3: 0xedcd, a4: 0x440, a5: 0x441, a7: 0xdad4, s0: 0x482, s2: 0x286e, s3: 0x4c2, s4: 0x4c3, memory: {0x400: 04e3b713e6c93d75, 0x440: 04f3caae578676ad, 0x480: 195b99b31f9ea1c3, 0x4c0: a24ca4551d76ef0e}}
    run: &run17 |
      C.BSTART.STD FALL
      shi a0, [a1, 0]
      lbi [a1, 0], ->a2
      shi a3, [a4, 0]
      lbi [a5, 0], ->a6
      shi a7, [s0, 0]
      lbi [s0, 0], ->s1
      shi s2, [s3, 0]
      lbi [s4, 0], ->s5
      C.BSTOP
    expect: {a2: 3, a6: -19, s1: -44, s5: 40, memory: {0x400: 03ef, 0x440: cded, 0x482: d4da, 0x4c2: 6e28}}
  - name: store-load of 2 and 1 bytes, from byte 4, at 1
    given: {a0: 0x8c15, a1: 0x404, a3: 0x35c6, a4: 0x444, a5: 0x445, a7: 0x9e15, s0: 0x486, s2: 0xea5f, s3: 0x4c6, s4: 0x4c7, memory: {0x400: a57b665af9387529, 0x440: 8fbc5ec1b56801fe, 0x480: 0c86c994b350543c, 0x4c0: d1cb7af0eb164c1f}}
    run: *run17
    expect: {a2: 21, a6: 53, s1: 21, s5: -22, memory: {0x404: 158c, 0x444: c635, 0x486: 159e, 0x4c6: 5fea}}
  - name: store-load of 2 and 1 bytes, from byte 0, at 2
    given: {a0: 0xaa51, a1: 0x404, a2: 0x400, a4: 0x4e5, a5: 0x440, a6: 0x441, s0: 0x2da, s1: 0x482, s3: 0x5fb7, s4: 0x4c2, s5: 0x4c3, memory: {0x400: c8c21193cda9b5fd, 0x440: 9259866552c925c4, 0x480: 61401c337781ca11, 0x4c0: ebbc66e311574e71}}
    run: |
      C.BSTART.STD FALL
      shi a0, [a1, 0]
      addi x3, 1, ->x3
      lbi [a2, 0], ->a3
      addi x3, 1, ->x3
      shi a4, [a5, 0]
      addi x3, 1, ->x3
      lbi [a6, 0], ->a7
      addi x3, 1, ->x3
      shi s0, [s1, 0]
      addi x3, 1, ->x3
      lbi [s1, 0], ->s2
      addi x3, 1, ->x3
      shi s3, [s4, 0]
      addi x3, 1, ->x3
      lbi [s5, 0], ->s6
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a3: -56, a7: 4, s2: -38, s6: 95, x3: 8, memory: {0x404: 51aa, 0x440: e504, 0x482: da02, 0x4c2: b75f}}
  - name: store-load of 2 and 1 bytes, from byte 4, at 2
    given: {a0: 0xb0e8, a1: 0x404, a3: 0x35e0, a4: 0x440, a5: 0x445, a7: 0x5b54, s0: 0x482, s1: 0x486, s3: 0x2c9d, s4: 0x4c2, s5: 0x4c7, memory: {0x400: 080ecb0c7912d0bb, 0x440: a999a3d7e9590986, 0x480: d0fa071ee18a7206, 0x4c0: 0ee45c67788e6dce}}
    run: |
      C.BSTART.STD FALL
      shi a0, [a1, 0]
      addi x3, 1, ->x3
      lbi [a1, 0], ->a2
      addi x3, 1, ->x3
      shi a3, [a4, 0]
      addi x3, 1, ->x3
      lbi [a5, 0], ->a6
      addi x3, 1, ->x3
      shi a7, [s0, 0]
      addi x3, 1, ->x3
      lbi [s1, 0], ->s2
      addi x3, 1, ->x3
      shi s3, [s4, 0]
      addi x3, 1, ->x3
      lbi [s5, 0], ->s6
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a2: -24, a6: 89, s2: 114, s6: -50, x3: 8, memory: {0x404: e8b0, 0x440: e035, 0x482: 545b, 0x4c2: 9d2c}}
  - name: swap-load of 2 and 1 bytes, from byte 0, at 1
    given: {a0: 0x7b71, a1: 0x400, a3: 0xfc2f, a4: 0x440, a5: 0x441, a7: 0xc87a, s0: 0x482, s2: 0x881f, s3: 0x4c2, s4: 0x4c3, memory: {0x400: 053ffcde03d27336, 0x440: 5a31aafa5376bfb2, 0x480: e229875699e94e07, 0x4c0: d5c98f9370e43fa8}}
    run: &run18 |
      C.BSTART.STD FALL
      swaph [a1], a0, ->a0
      lbi [a1, 0], ->a2
      swaph [a4], a3, ->a3
      lbi [a5, 0], ->a6
      swaph [s0], a7, ->a7
      lbi [s0, 0], ->s1
      swaph [s3], s2, ->s2
      lbi [s4, 0], ->s5
      C.BSTOP
    expect: {a0: 0x3f05, a2: 113, a3: 0x315a, a6: -4, a7: 0x5687, s1: 122, s2: 0x938f, s5: -120, memory: {0x400: 717b, 0x440: 2ffc, 0x482: 7ac8, 0x4c2: 1f88}}
  - name: swap-load of 2 and 1 bytes, from byte 4, at 1
    given: {a0: 0x2dba, a1: 0x404, a3: 0x9e31, a4: 0x444, a5: 0x445, a7: 0xb790, s0: 0x486, s2: 0x9580, s3: 0x4c6, s4: 0x4c7, memory: {0x400: 20b7735fa7164144, 0x440: 7d94251b14e64b45, 0x480: 7b1f07405574ef71, 0x4c0: e55cc17d86629b2c}}
    run: *run18
    expect: {a0: 0x16a7, a2: -70, a3: 0xe614, a6: -98, a7: 0x71ef, s1: -112, s2: 0x2c9b, s5: -107, memory: {0x404: ba2d, 0x444: 319e, 0x486: 90b7, 0x4c6: 8095}}
  - name: swap-load of 2 and 1 bytes, from byte 0, at 2
    given: {a0: 0x16a3, a1: 0x400, a3: 0x4b29, a4: 0x444, a5: 0x441, a7: 0xdd14, s0: 0x482, s2: 0x434f, s3: 0x4c6, s4: 0x4c3, memory: {0x400: d985e242d70f4d3f, 0x440: 7cb099cf5ee73fea, 0x480: abbcdb4496f3e914, 0x4c0: fdc2fedeb5148eb2}}
    run: |
      C.BSTART.STD FALL
      swaph [a1], a0, ->a0
      addi x3, 1, ->x3
      lbi [a1, 0], ->a2
      addi x3, 1, ->x3
      swaph [a4], a3, ->a3
      addi x3, 1, ->x3
      lbi [a5, 0], ->a6
      addi x3, 1, ->x3
      swaph [s0], a7, ->a7
      addi x3, 1, ->x3
      lbi [s0, 0], ->s1
      addi x3, 1, ->x3
      swaph [s3], s2, ->s2
      addi x3, 1, ->x3
      lbi [s4, 0], ->s5
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a0: 0x85d9, a2: -93, a3: 0xe75e, a6: -80, a7: 0x44db, s1: 20, s2: 0xb28e, s5: -34, x3: 8, memory: {0x400: a316, 0x444: 294b, 0x482: 14dd, 0x4c6: 4f43}}
  - name: swap-load of 2 and 1 bytes, from byte 4, at 2
    given: {a0: 0x1c5c, a1: 0x400, a2: 0x404, a4: 0x2593, a5: 0x444, a6: 0x445, s0: 0xecf6, s1: 0x486, s3: 0xb041, s4: 0x4c6, s5: 0x4c7, memory: {0x400: f21f0680769ce111, 0x440: 7bd6ec82d8c6c29e, 0x480: a2029d6afca02638, 0x4c0: 16067574aaf4532f}}
    run: |
      C.BSTART.STD FALL
      swaph [a1], a0, ->a0
      addi x3, 1, ->x3
      lbi [a2, 0], ->a3
      addi x3, 1, ->x3
      swaph [a5], a4, ->a4
      addi x3, 1, ->x3
      lbi [a6, 0], ->a7
      addi x3, 1, ->x3
      swaph [s1], s0, ->s0
      addi x3, 1, ->x3
      lbi [s1, 0], ->s2
      addi x3, 1, ->x3
      swaph [s4], s3, ->s3
      addi x3, 1, ->x3
      lbi [s5, 0], ->s6
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a0: 0x1ff2, a3: 118, a4: 0xc6d8, a7: 37, s0: 0x3826, s2: -10, s3: 0x2f53, s6: -80, x3: 8, memory: {0x400: 5c1c, 0x444: 9325, 0x486: f6ec, 0x4c6: 41b0}}
  - name: load-store of 2 and 1 bytes, from byte 0, at 1
    given: {a2: 0xc0, a3: 0x440, a5: 0x94, a6: 0x441, a7: 0x482, s1: 0xe2, s2: 0x4c2, s4: 60, s5: 0x4c3, memory: {0x400: ee7eb143cb3a715f, 0x440: bcaf31515048f443, 0x480: ef8b530ab9ba6e57, 0x4c0: 055bdfd3cb919a26}}
    run: &run19 |
      C.BSTART.STD FALL
      lhi [a0, 0], ->a1
      sbi a2, [a0, 0]
      lhi [a3, 0], ->a4
      sbi a5, [a6, 0]
      lhi [a7, 0], ->s0
      sbi s1, [a7, 0]
      lhi [s2, 0], ->s3
      sbi s4, [s5, 0]
      C.BSTOP
    expect: {a1: 0x7eee, a4: 0xffffffffffffafbc, s0: 0xa53, s3: 0xffffffffffffd3df, memory: {0x400: c0, 0x441: 94, 0x482: e2, 0x4c3: 3c}}
  - name: load-store of 2 and 1 bytes, from byte 4, at 1
    given: {a0: 0x404, a2: 60, a3: 0x444, a5: 0xab, a6: 0x445, a7: 0x486, s1: 17, s2: 0x4c6, s4: 0xef, s5: 0x4c7, memory: {0x400: 73cc790188bf5b74, 0x440: 51b207640b746a3d, 0x480: ec649dff0fcc1d7e, 0x4c0: 2e2f1a3f0970a79d}}
    run: *run19
    expect: {a1: 0xffffffffffffbf88, a4: 0x740b, s0: 0x7e1d, s3: 0xffffffffffff9da7, memory: {0x404: 3c, 0x445: ab, 0x486: 11, 0x4c7: ef}}
  - name: load-store of 2 and 1 bytes, from byte 0, at 2
    given: {a0: 0x404, a2: 76, a3: 0x400, a4: 0x440, a6: 106, a7: 0x441, s0: 0x486, s2: 72, s3: 0x482, s4: 0x4c6, s6: 0xff, s7: 0x4c3, memory: {0x400: d3892c932bc85fbb, 0x440: b8bcfb0b3d8a4370, 0x480: 4262723bd86c6354, 0x4c0: e213387dd96c1105}}
    run: |
      C.BSTART.STD FALL
      lhi [a0, 0], ->a1
      addi x3, 1, ->x3
      sbi a2, [a3, 0]
      addi x3, 1, ->x3
      lhi [a4, 0], ->a5
      addi x3, 1, ->x3
      sbi a6, [a7, 0]
      addi x3, 1, ->x3
      lhi [s0, 0], ->s1
      addi x3, 1, ->x3
      sbi s2, [s3, 0]
      addi x3, 1, ->x3
      lhi [s4, 0], ->s5
      addi x3, 1, ->x3
      sbi s6, [s7, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a1: 0xffffffffffffc82b, a5: 0xffffffffffffbcb8, s1: 0x5463, s5: 0x511, x3: 8, memory: {0x400: 4c, 0x441: 6a, 0x482: 48, 0x4c3: ff}}
  - name: load-store of 2 and 1 bytes, from byte 4, at 2
    given: {a0: 0x404, a2: 0xb1, a3: 0x444, a5: 0xd3, a6: 0x445, a7: 0x482, s1: 6, s2: 0x486, s3: 0x4c6, s5: 0x93, s6: 0x4c7, memory: {0x400: b5375d406b55b4c9, 0x440: bd2fde24882c283a, 0x480: 5c90a69336214901, 0x4c0: 0e456f6e743f9902}}
    run: |
      C.BSTART.STD FALL
      lhi [a0, 0], ->a1
      addi x3, 1, ->x3
      sbi a2, [a0, 0]
      addi x3, 1, ->x3
      lhi [a3, 0], ->a4
      addi x3, 1, ->x3
      sbi a5, [a6, 0]
      addi x3, 1, ->x3
      lhi [a7, 0], ->s0
      addi x3, 1, ->x3
      sbi s1, [s2, 0]
      addi x3, 1, ->x3
      lhi [s3, 0], ->s4
      addi x3, 1, ->x3
      sbi s5, [s6, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a1: 0x556b, a4: 0x2c88, s0: 0xffffffffffff93a6, s4: 0x299, x3: 8, memory: {0x404: b1, 0x445: d3, 0x486: 06, 0x4c7: 93}}
  - name: store-store of 2 and 1 bytes, from byte 0, at 1
    given: {a0: 0x254f, a1: 0x400, a2: 35, a3: 0x49f7, a4: 0x440, a5: 126, a6: 0x441, a7: 0x5047, s0: 0x482, s1: 0xfd, s2: 0x3470, s3: 0x4c2, s4: 53, s5: 0x4c3, memory: {0x400: 048fdc187b42b1ff, 0x440: fe5bc9cb0342ed24, 0x480: eb8652dadf7bf81b, 0x4c0: b651f336090818b9}}
    run: &run20 |
      C.BSTART.STD FALL
      shi a0, [a1, 0]
      sbi a2, [a1, 0]
      shi a3, [a4, 0]
      sbi a5, [a6, 0]
      shi a7, [s0, 0]
      sbi s1, [s0, 0]
      shi s2, [s3, 0]
      sbi s4, [s5, 0]
      C.BSTOP
    expect: {memory: {0x400: 2325, 0x440: f77e, 0x482: fd50, 0x4c2: 7035}}
  - name: store-store of 2 and 1 bytes, from byte 4, at 1
    given: {a0: 0x6376, a1: 0x404, a2: 0x9a, a3: 0xcee3, a4: 0x444, a5: 0x81, a6: 0x445, a7: 0x4056, s0: 0x486, s1: 109, s2: 0xb54, s3: 0x4c6, s4: 0xc1, s5: 0x4c7, memory: {0x400: bd3c4ef6f98e3d53, 0x440: a34a17ef490b4c68, 0x480: 03158ec865c25439, 0x4c0: a768fb6cef63b412}}
    run: *run20
    expect: {memory: {0x404: 9a63, 0x444: e381, 0x486: 6d40, 0x4c6: 54c1}}
  - name: store-store of 2 and 1 bytes, from byte 0, at 2
    given: {a0: 0x263e, a1: 0x404, a2: 102, a3: 0x400, a4: 0x5c81, a5: 0x440, a6: 73, a7: 0x441, s0: 0x9b0a, s1: 0x486, s2: 0xd9, s3: 0x482, s4: 0x7637, s5: 0x4c6, s6: 0x84, s7: 0x4c3, memory: {0x400: a5fcf908707d64ee, 0x440: a78e773f6c86d8d7, 0x480: 2da6aaf5d96da52a, 0x4c0: 062772635f46290b}}
    run: &run21 |
      C.BSTART.STD FALL
      shi a0, [a1, 0]
      addi x3, 1, ->x3
      sbi a2, [a3, 0]
      addi x3, 1, ->x3
      shi a4, [a5, 0]
      addi x3, 1, ->x3
      sbi a6, [a7, 0]
      addi x3, 1, ->x3
      shi s0, [s1, 0]
      addi x3, 1, ->x3
      sbi s2, [s3, 0]
      addi x3, 1, ->x3
      shi s4, [s5, 0]
      addi x3, 1, ->x3
      sbi s6, [s7, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {x3: 8, memory: {0x400: 66fcf9083e26, 0x440: 8149, 0x482: d9f5d96d0a9b, 0x4c3: 845f463776}}
  - name: store-store of 2 and 1 bytes, from byte 4, at 2
    given: {a0: 0xfcc2, a1: 0x400, a2: 0xa4, a3: 0x404, a4: 0x65ca, a5: 0x440, a6: 0xb0, a7: 0x445, s0: 0x51b2, s1: 0x482, s2: 0xda, s3: 0x486, s4: 0xb5af, s5: 0x4c2, s6: 0xa6, s7: 0x4c7, memory: {0x400: e4bdbf9c41fd2c06, 0x440: 729814dc22f496fe, 0x480: eb231bb9a965f1ed, 0x4c0: acf9804b19038159}}
    run: *run21
    expect: {x3: 8, memory: {0x400: c2fcbf9ca4, 0x440: ca6514dc22b0, 0x482: b251a965da, 0x4c2: afb5190381a6}}
  - name: store-load of 2 and 2 bytes, from byte 0, at 1
    given: {a0: 0xc9f3, a1: 0x400, a3: 0x1473, a4: 0x442, a6: 0xd47f, a7: 0x484, s1: 0xe3bd, s2: 0x4c6, memory: {0x400: 8b27394a6eb91449, 0x440: 79c2afeaf196ef71, 0x480: 52e368a0d1b1f6e7, 0x4c0: d06e5986bd4011b2}}
    run: |
      C.BSTART.STD FALL
      shi a0, [a1, 0]
      lhi [a1, 0], ->a2
      shi a3, [a4, 0]
      lhi [a4, 0], ->a5
      shi a6, [a7, 0]
      lhi [a7, 0], ->s0
      shi s1, [s2, 0]
      lhi [s2, 0], ->s3
      C.BSTOP
    expect: {a2: 0xffffffffffffc9f3, a5: 0x1473, s0: 0xffffffffffffd47f, s3: 0xffffffffffffe3bd, memory: {0x400: f3c9, 0x442: 7314, 0x484: 7fd4, 0x4c6: bde3}}
  - name: store-load of 2 and 2 bytes, from byte 0, at 2
    given: {a0: 0xffcc, a1: 0x400, a3: 0xd156, a4: 0x442, a6: 0x1ca3, a7: 0x484, s0: 0x480, s2: 0x3b8a, s3: 0x4c6, s4: 0x4c2, memory: {0x400: b6e16b344fe943be, 0x440: 20ebbc2e2affbe61, 0x480: cee98dab5345431e, 0x4c0: 4d834999dead9343}}
    run: |
      C.BSTART.STD FALL
      shi a0, [a1, 0]
      addi x3, 1, ->x3
      lhi [a1, 0], ->a2
      addi x3, 1, ->x3
      shi a3, [a4, 0]
      addi x3, 1, ->x3
      lhi [a4, 0], ->a5
      addi x3, 1, ->x3
      shi a6, [a7, 0]
      addi x3, 1, ->x3
      lhi [s0, 0], ->s1
      addi x3, 1, ->x3
      shi s2, [s3, 0]
      addi x3, 1, ->x3
      lhi [s4, 0], ->s5
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a2: -52, a5: 0xffffffffffffd156, s1: 0xffffffffffffe9ce, s5: 0xffffffffffff9949, x3: 8, memory: {0x400: ccff, 0x442: 56d1, 0x484: a31c, 0x4c6: 8a3b}}
  - name: swap-load of 2 and 2 bytes, from byte 0, at 1
    given: {a0: 0x696a, a1: 0x400, a3: 0x69bf, a4: 0x442, a6: 0xc446, a7: 0x484, s1: 0xcfae, s2: 0x4c6, memory: {0x400: 5848f3f8eedfcb24, 0x440: 095487112c01bedd, 0x480: 6ba43fe17552c192, 0x4c0: 827ef303e14c78f0}}
    run: |
      C.BSTART.STD FALL
      swaph [a1], a0, ->a0
      lhi [a1, 0], ->a2
      swaph [a4], a3, ->a3
      lhi [a4, 0], ->a5
      swaph [a7], a6, ->a6
      lhi [a7, 0], ->s0
      swaph [s2], s1, ->s1
      lhi [s2, 0], ->s3
      C.BSTOP
    expect: {a0: 0x4858, a2: 0x696a, a3: 0x1187, a5: 0x69bf, a6: 0x5275, s0: 0xffffffffffffc446, s1: 0xf078, s3: 0xffffffffffffcfae, memory: {0x400: 6a69, 0x442: bf69, 0x484: 46c4, 0x4c6: aecf}}
  - name: swap-load of 2 and 2 bytes, from byte 0, at 2
    given: {a0: 0x791c, a1: 0x400, a2: 0x404, a4: 0xe96, a5: 0x442, a7: 0x56c5, s0: 0x484, s1: 0x480, s3: 0x205f, s4: 0x4c6, s5: 0x4c2, memory: {0x400: d92148113f08f15b, 0x440: 07eb08e485e3f92b, 0x480: ce60c34912b22de6, 0x4c0: e248b13ae1b240b5}}
    run: |
      C.BSTART.STD FALL
      swaph [a1], a0, ->a0
      addi x3, 1, ->x3
      lhi [a2, 0], ->a3
      addi x3, 1, ->x3
      swaph [a5], a4, ->a4
      addi x3, 1, ->x3
      lhi [a5, 0], ->a6
      addi x3, 1, ->x3
      swaph [s0], a7, ->a7
      addi x3, 1, ->x3
      lhi [s1, 0], ->s2
      addi x3, 1, ->x3
      swaph [s4], s3, ->s3
      addi x3, 1, ->x3
      lhi [s5, 0], ->s6
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a0: 0x21d9, a3: 0x83f, a4: 0xe408, a6: 0xe96, a7: 0xb212, s2: 0x60ce, s3: 0xb540, s6: 0x3ab1, x3: 8, memory: {0x400: 1c79, 0x442: 960e, 0x484: c556, 0x4c6: 5f20}}
  - name: load-store of 2 and 2 bytes, from byte 0, at 1
    given: {a2: 0x560d, a3: 0x442, a5: 0x95bd, a6: 0x484, s0: 0xf819, s1: 0x4c6, s3: 0x87da, memory: {0x400: f5de3e11a5010b54, 0x440: 44da537de92fa4f4, 0x480: 812c035e4b48e3f2, 0x4c0: 1fbe588c35b820b2}}
    run: |
      C.BSTART.STD FALL
      lhi [a0, 0], ->a1
      shi a2, [a0, 0]
      lhi [a3, 0], ->a4
      shi a5, [a3, 0]
      lhi [a6, 0], ->a7
      shi s0, [a6, 0]
      lhi [s1, 0], ->s2
      shi s3, [s1, 0]
      C.BSTOP
    expect: {a1: 0xffffffffffffdef5, a4: 0x7d53, a7: 0x484b, s2: 0xffffffffffffb220, memory: {0x400: 0d56, 0x442: bd95, 0x484: 19f8, 0x4c6: da87}}
  - name: load-store of 2 and 2 bytes, from byte 0, at 2
    given: {a2: 0x6a4d, a3: 0x404, a4: 0x442, a6: 0x7ff0, a7: 0x446, s0: 0x484, s2: 0xfc01, s3: 0x4c6, s5: 0x2bd8, s6: 0x4c2, memory: {0x400: 31fb309cda4e6ea6, 0x440: a44af76f69072bb0, 0x480: e9d947962f5cafb7, 0x4c0: 1e9a39ed87b1c930}}
    run: |
      C.BSTART.STD FALL
      lhi [a0, 0], ->a1
      addi x3, 1, ->x3
      shi a2, [a3, 0]
      addi x3, 1, ->x3
      lhi [a4, 0], ->a5
      addi x3, 1, ->x3
      shi a6, [a7, 0]
      addi x3, 1, ->x3
      lhi [s0, 0], ->s1
      addi x3, 1, ->x3
      shi s2, [s0, 0]
      addi x3, 1, ->x3
      lhi [s3, 0], ->s4
      addi x3, 1, ->x3
      shi s5, [s6, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a1: 0xfffffffffffffb31, a5: 0x6ff7, s1: 0x5c2f, s4: 0x30c9, x3: 8, memory: {0x404: 4d6a, 0x446: f07f, 0x484: 01fc, 0x4c2: d82b}}
  - name: store-store of 2 and 2 bytes, from byte 0, at 1
    given: {a0: 0x2db, a1: 0x400, a2: 0xb82, a3: 0x77ee, a4: 0x442, a5: 0xa5bf, a6: 0x1ed8, a7: 0x484, s0: 0xa878, s1: 0xb819, s2: 0x4c6, s3: 0x49ed, memory: {0x400: e93e7b6740dde7bf, 0x440: d30c83079c0ebac1, 0x480: 4d126d8b36f28052, 0x4c0: de12fdb394e2eab1}}
    run: |
      C.BSTART.STD FALL
      shi a0, [a1, 0]
      shi a2, [a1, 0]
      shi a3, [a4, 0]
      shi a5, [a4, 0]
      shi a6, [a7, 0]
      shi s0, [a7, 0]
      shi s1, [s2, 0]
      shi s3, [s2, 0]
      C.BSTOP
    expect: {memory: {0x400: 820b, 0x442: bfa5, 0x484: 78a8, 0x4c6: ed49}}
  - name: store-store of 2 and 2 bytes, from byte 0, at 2
    given: {a0: 0x2885, a1: 0x400, a2: 0x28f1, a3: 0x404, a4: 0x9fa9, a5: 0x442, a6: 0xba91, a7: 0x8e75, s0: 0x484, s1: 0xdac9, s2: 0xf395, s3: 0x4c6, s4: 0xa05e, memory: {0x400: 3b84374a50c2a78c, 0x440: 9323332ca1613698, 0x480: 5a275c3fb893ec26, 0x4c0: 0c0646f858759e26}}
    run: |
      C.BSTART.STD FALL
      shi a0, [a1, 0]
      addi x3, 1, ->x3
      shi a2, [a3, 0]
      addi x3, 1, ->x3
      shi a4, [a5, 0]
      addi x3, 1, ->x3
      shi a6, [a5, 0]
      addi x3, 1, ->x3
      shi a7, [s0, 0]
      addi x3, 1, ->x3
      shi s1, [s0, 0]
      addi x3, 1, ->x3
      shi s2, [s3, 0]
      addi x3, 1, ->x3
      shi s4, [s3, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {x3: 8, memory: {0x400: 8528374af128, 0x442: 91ba, 0x484: c9da, 0x4c6: 5ea0}}
  - name: store-load of 2 and 4 bytes, from byte 0, at 1
    given: {a0: 0x58a7, a1: 0x400, a3: 0x5ce, a4: 0x442, a5: 0x440, a7: 0x8356, s0: 0x484, s2: 0x4b5e, s3: 0x4c6, s4: 0x4c4, memory: {0x400: c42a853b5756f7b8, 0x440: d5bfadfd489ca5f5, 0x480: 5f9a2f774edd1555, 0x4c0: 16561c21ddf0b682}}
    run: |
      C.BSTART.STD FALL
      shi a0, [a1, 0]
      lwi [a1, 0], ->a2
      shi a3, [a4, 0]
      lwi [a5, 0], ->a6
      shi a7, [s0, 0]
      lwi [s0, 0], ->s1
      shi s2, [s3, 0]
      lwi [s4, 0], ->s5
      C.BSTOP
    expect: {a2: 0x3b8558a7, a6: 0x5cebfd5, s1: 0x55158356, s5: 0x4b5ef0dd, memory: {0x400: a758, 0x442: ce05, 0x484: 5683, 0x4c6: 5e4b}}
  - name: store-load of 2 and 4 bytes, from byte 0, at 2
    given: {a0: 0x726e, a1: 0x400, a3: 0x9692, a4: 0x442, a5: 0x444, a7: 0x8a55, s0: 0x484, s1: 0x480, s3: 0x8be8, s4: 0x4c6, s5: 0x4c4, memory: {0x400: 89e4a99f79065503, 0x440: a3e6c1204eeadb6c, 0x480: 6bf6a977e33eb141, 0x4c0: e0985f6120ddb0fa}}
    run: |
      C.BSTART.STD FALL
      shi a0, [a1, 0]
      addi x3, 1, ->x3
      lwi [a1, 0], ->a2
      addi x3, 1, ->x3
      shi a3, [a4, 0]
      addi x3, 1, ->x3
      lwi [a5, 0], ->a6
      addi x3, 1, ->x3
      shi a7, [s0, 0]
      addi x3, 1, ->x3
      lwi [s1, 0], ->s2
      addi x3, 1, ->x3
      shi s3, [s4, 0]
      addi x3, 1, ->x3
      lwi [s5, 0], ->s6
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a2: 0xffffffff9fa9726e, a6: 0x6cdbea4e, s2: 0x77a9f66b, s6: 0xffffffff8be8dd20, x3: 8, memory: {0x400: 6e72, 0x442: 9296, 0x484: 558a, 0x4c6: e88b}}
  - name: swap-load of 2 and 4 bytes, from byte 0, at 1
    given: {a0: 0x160e, a1: 0x400, a3: 0x9502, a4: 0x442, a5: 0x440, a7: 0xbefb, s0: 0x484, s2: 0x920c, s3: 0x4c6, s4: 0x4c4, memory: {0x400: 4a1f10a99de4f04b, 0x440: 41fb77ad9725531f, 0x480: 0c571e95546bd9d1, 0x4c0: 74db876d360dba96}}
    run: |
      C.BSTART.STD FALL
      swaph [a1], a0, ->a0
      lwi [a1, 0], ->a2
      swaph [a4], a3, ->a3
      lwi [a5, 0], ->a6
      swaph [s0], a7, ->a7
      lwi [s0, 0], ->s1
      swaph [s3], s2, ->s2
      lwi [s4, 0], ->s5
      C.BSTOP
    expect: {a0: 0x1f4a, a2: 0xffffffffa910160e, a3: 0xad77, a6: 0xffffffff9502fb41, a7: 0x6b54, s1: 0xffffffffd1d9befb, s2: 0x96ba, s5: 0xffffffff920c0d36, memory: {0x400: 0e16, 0x442: 0295, 0x484: fbbe, 0x4c6: 0c92}}
  - name: swap-load of 2 and 4 bytes, from byte 0, at 2
    given: {a0: 0x5756, a1: 0x400, a3: 0x69c2, a4: 0x442, a5: 0x440, a7: 0xa5f1, s0: 0x484, s2: 0x5fbf, s3: 0x4c6, s4: 0x4c0, memory: {0x400: dd6211189253245a, 0x440: d5f34a25ce1827e9, 0x480: 1ab4e628a5e31b52, 0x4c0: 39f89673cd3d99fd}}
    run: |
      C.BSTART.STD FALL
      swaph [a1], a0, ->a0
      addi x3, 1, ->x3
      lwi [a1, 0], ->a2
      addi x3, 1, ->x3
      swaph [a4], a3, ->a3
      addi x3, 1, ->x3
      lwi [a5, 0], ->a6
      addi x3, 1, ->x3
      swaph [s0], a7, ->a7
      addi x3, 1, ->x3
      lwi [s0, 0], ->s1
      addi x3, 1, ->x3
      swaph [s3], s2, ->s2
      addi x3, 1, ->x3
      lwi [s4, 0], ->s5
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a0: 0x62dd, a2: 0x18115756, a3: 0x254a, a6: 0x69c2f3d5, a7: 0xe3a5, s1: 0x521ba5f1, s2: 0xfd99, s5: 0x7396f839, x3: 8, memory: {0x400: 5657, 0x442: c269, 0x484: f1a5, 0x4c6: bf5f}}
  - name: load-store of 2 and 4 bytes, from byte 0, at 1
    given: {a2: 0x3466ad0c, a3: 0x442, a5: 0x318789d0, a6: 0x440, a7: 0x484, s1: 0x142adf3e, s2: 0x4c6, s4: 0x61341a03, s5: 0x4c4, memory: {0x400: 7ae460f53db33429, 0x440: 3451a3c7806385c0, 0x480: 2fe93e577c081f2c, 0x4c0: a7c42c6c28459fec}}
    run: |
      C.BSTART.STD FALL
      lhi [a0, 0], ->a1
      swi a2, [a0, 0]
      lhi [a3, 0], ->a4
      swi a5, [a6, 0]
      lhi [a7, 0], ->s0
      swi s1, [a7, 0]
      lhi [s2, 0], ->s3
      swi s4, [s5, 0]
      C.BSTOP
    expect: {a1: 0xffffffffffffe47a, a4: 0xffffffffffffc7a3, s0: 0x87c, s3: 0xffffffffffffec9f, memory: {0x400: 0cad6634, 0x440: d0898731, 0x484: 3edf2a14, 0x4c4: 031a3461}}
  - name: load-store of 2 and 4 bytes, from byte 0, at 2
    given: {a2: 0x22ad9e05, a3: 0x442, a5: 0x794499a5, a6: 0x440, a7: 0x484, s1: 0x825f449b, s2: 0x480, s3: 0x4c6, s5: 0x20abb007, s6: 0x4c0, memory: {0x400: 67ed36b9eb0b2c4c, 0x440: bae3129106aedda5, 0x480: 9d88202a3ded03a3, 0x4c0: 0b429d6616b22f18}}
    run: |
      C.BSTART.STD FALL
      lhi [a0, 0], ->a1
      addi x3, 1, ->x3
      swi a2, [a0, 0]
      addi x3, 1, ->x3
      lhi [a3, 0], ->a4
      addi x3, 1, ->x3
      swi a5, [a6, 0]
      addi x3, 1, ->x3
      lhi [a7, 0], ->s0
      addi x3, 1, ->x3
      swi s1, [s2, 0]
      addi x3, 1, ->x3
      lhi [s3, 0], ->s4
      addi x3, 1, ->x3
      swi s5, [s6, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a1: 0xffffffffffffed67, a4: 0xffffffffffff9112, s0: 0xffffffffffffed3d, s4: 0x182f, x3: 8, memory: {0x400: 059ead22, 0x440: a5994479, 0x480: 9b445f82, 0x4c0: 07b0ab20}}
  - name: store-store of 2 and 4 bytes, from byte 0, at 1
    given: {a0: 0x4525, a1: 0x400, a2: 0x231d0fed, a3: 0x944d, a4: 0x442, a5: 0x447884d0, a6: 0x440, a7: 0x7bcc, s0: 0x484, s1: 0x9ec977cf, s2: 0x660f, s3: 0x4c6, s4: 0x969910fd, s5: 0x4c4, memory: {0x400: faa10f4d6ae81b0a, 0x440: 753cc5206afcc71d, 0x480: a14253fb58b13be1, 0x4c0: 349bb24f6851da05}}
    run: |
      C.BSTART.STD FALL
      shi a0, [a1, 0]
      swi a2, [a1, 0]
      shi a3, [a4, 0]
      swi a5, [a6, 0]
      shi a7, [s0, 0]
      swi s1, [s0, 0]
      shi s2, [s3, 0]
      swi s4, [s5, 0]
      C.BSTOP
    expect: {memory: {0x400: ed0f1d23, 0x440: d0847844, 0x484: cf77c99e, 0x4c4: fd109996}}
  - name: store-store of 2 and 4 bytes, from byte 0, at 2
    given: {a0: 0xe2b0, a1: 0x400, a2: 0x39a5e06f, a3: 0x404, a4: 0x870e, a5: 0x442, a6: 0x4e2c0578, a7: 0x440, s0: 0x4f96, s1: 0x484, s2: 0xe03e4dea, s3: 0x8a4b, s4: 0x4c6, s5: 0x6c627867, s6: 0x4c4, memory: {0x400: 14528b44bcc775aa, 0x440: 7ba64e12a422e6de, 0x480: 1a0d5ef023d49210, 0x4c0: 70410cb8299f4dcb}}
    run: |
      C.BSTART.STD FALL
      shi a0, [a1, 0]
      addi x3, 1, ->x3
      swi a2, [a3, 0]
      addi x3, 1, ->x3
      shi a4, [a5, 0]
      addi x3, 1, ->x3
      swi a6, [a7, 0]
      addi x3, 1, ->x3
      shi s0, [s1, 0]
      addi x3, 1, ->x3
      swi s2, [s1, 0]
      addi x3, 1, ->x3
      shi s3, [s4, 0]
      addi x3, 1, ->x3
      swi s5, [s6, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {x3: 8, memory: {0x400: b0e28b446fe0a539, 0x440: 78052c4e, 0x484: ea4d3ee0, 0x4c4: 6778626c}}
  - name: store-load of 2 and 8 bytes, from byte 0, at 1
    given: {a0: 0x3042, a1: 0x400, a3: 0x978c, a4: 0x442, a5: 0x440, a7: 0xd0bb, s0: 0x484, s1: 0x480, s3: 0x3fc0, s4: 0x4c6, s5: 0x4c0, memory: {0x400: 59883189afd39179, 0x440: d1ce86d519a95015, 0x480: b4ed4a3bdb315bf4, 0x4c0: 7e6c141ea9e7ebac}}
    run: |
      C.BSTART.STD FALL
      shi a0, [a1, 0]
      ldi [a1, 0], ->a2
      shi a3, [a4, 0]
      ldi [a5, 0], ->a6
      shi a7, [s0, 0]
      ldi [s1, 0], ->s2
      shi s3, [s4, 0]
      ldi [s5, 0], ->s6
      C.BSTOP
    expect: {a2: 0x7991d3af89313042, a6: 0x1550a919978cced1, s2: 0xf45bd0bb3b4aedb4, s6: 0x3fc0e7a91e146c7e, memory: {0x400: 4230, 0x442: 8c97, 0x484: bbd0, 0x4c6: c03f}}
  - name: store-load of 2 and 8 bytes, from byte 0, at 2
    given: {a0: 0xe3dc, a1: 0x400, a3: 0x733a, a4: 0x442, a5: 0x440, a7: 0x3662, s0: 0x484, s1: 0x480, s3: 0x54ec, s4: 0x4c6, s5: 0x4c0, memory: {0x400: a0dcf7f5ae195356, 0x440: 74f8f23ec4760fc3, 0x480: 0db65cc4cc5d6103, 0x4c0: 1758b9d84c97af02}}
    run: |
      C.BSTART.STD FALL
      shi a0, [a1, 0]
      addi x3, 1, ->x3
      ldi [a1, 0], ->a2
      addi x3, 1, ->x3
      shi a3, [a4, 0]
      addi x3, 1, ->x3
      ldi [a5, 0], ->a6
      addi x3, 1, ->x3
      shi a7, [s0, 0]
      addi x3, 1, ->x3
      ldi [s1, 0], ->s2
      addi x3, 1, ->x3
      shi s3, [s4, 0]
      addi x3, 1, ->x3
      ldi [s5, 0], ->s6
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a2: 0x565319aef5f7e3dc, a6: 0xc30f76c4733af874, s2: 0x3613662c45cb60d, s6: 0x54ec974cd8b95817, x3: 8, memory: {0x400: dce3, 0x442: 3a73, 0x484: 6236, 0x4c6: ec54}}
  - name: swap-load of 2 and 8 bytes, from byte 0, at 1
    given: {a0: 0x6797, a1: 0x400, a3: 0x85eb, a4: 0x442, a5: 0x440, a7: 0x8ece, s0: 0x484, s1: 0x480, s3: 0xe713, s4: 0x4c6, s5: 0x4c0, memory: {0x400: 0a0b56d02da2f79f, 0x440: 1a45211696d73228, 0x480: 8f8b6dc9dfe13a61, 0x4c0: 0ef5bf9591390487}}
    run: |
      C.BSTART.STD FALL
      swaph [a1], a0, ->a0
      ldi [a1, 0], ->a2
      swaph [a4], a3, ->a3
      ldi [a5, 0], ->a6
      swaph [s0], a7, ->a7
      ldi [s1, 0], ->s2
      swaph [s4], s3, ->s3
      ldi [s5, 0], ->s6
      C.BSTOP
    expect: {a0: 0xb0a, a2: 0x9ff7a22dd0566797, a3: 0x1621, a6: 0x2832d79685eb451a, a7: 0xe1df, s2: 0x613a8ecec96d8b8f, s3: 0x8704, s6: 0xe713399195bff50e, memory: {0x400: 9767, 0x442: eb85, 0x484: ce8e, 0x4c6: 13e7}}
  - name: swap-load of 2 and 8 bytes, from byte 0, at 2
    given: {a0: 0x8f27, a1: 0x400, a3: 0xc048, a4: 0x442, a5: 0x440, a7: 0x4ea4, s0: 0x484, s1: 0x480, s3: 0x63cc, s4: 0x4c6, s5: 0x4c0, memory: {0x400: 23651ac46ec1f135, 0x440: dab6f1b2e1a305a9, 0x480: ec73560dca9097cc, 0x4c0: 4edee206a748b3ae}}
    run: |
      C.BSTART.STD FALL
      swaph [a1], a0, ->a0
      addi x3, 1, ->x3
      ldi [a1, 0], ->a2
      addi x3, 1, ->x3
      swaph [a4], a3, ->a3
      addi x3, 1, ->x3
      ldi [a5, 0], ->a6
      addi x3, 1, ->x3
      swaph [s0], a7, ->a7
      addi x3, 1, ->x3
      ldi [s1, 0], ->s2
      addi x3, 1, ->x3
      swaph [s4], s3, ->s3
      addi x3, 1, ->x3
      ldi [s5, 0], ->s6
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a0: 0x6523, a2: 0x35f1c16ec41a8f27, a3: 0xb2f1, a6: 0xa905a3e1c048b6da, a7: 0x90ca, s2: 0xcc974ea40d5673ec, s3: 0xaeb3, s6: 0x63cc48a706e2de4e, x3: 8, memory: {0x400: 278f, 0x442: 48c0, 0x484: a44e, 0x4c6: cc63}}
  - name: load-store of 2 and 8 bytes, from byte 0, at 1
    given: {a2: 0x5130f5cbea558087, a3: 0x442, a5: 0x443d4cc98a53159a, a6: 0x440, a7: 0x484, s1: 0x2865d73d776efca8, s2: 0x480, s3: 0x4c6, s5: 0x976cd01a9e399942, s6: 0x4c0, memory: {0x400: 88eb17905f8d1d9e, 0x440: 5e70d29aea50fd19, 0x480: df823cac9218687a, 0x4c0: 0bb9a1ba248e6586}}
    run: |
      C.BSTART.STD FALL
      lhi [a0, 0], ->a1
      sdi a2, [a0, 0]
      lhi [a3, 0], ->a4
      sdi a5, [a6, 0]
      lhi [a7, 0], ->s0
      sdi s1, [s2, 0]
      lhi [s3, 0], ->s4
      sdi s5, [s6, 0]
      C.BSTOP
    expect: {a1: 0xffffffffffffeb88, a4: 0xffffffffffff9ad2, s0: 0x1892, s4: 0xffffffffffff8665, memory: {0x400: 878055eacbf53051, 0x440: 9a15538ac94c3d44, 0x480: a8fc6e773dd76528, 0x4c0: 4299399e1ad06c97}}
  - name: load-store of 2 and 8 bytes, from byte 0, at 2
    given: {a2: 0x4b8129283991ba55, a3: 0x442, a5: 0x5f04a303b889a999, a6: 0x440, a7: 0x484, s1: 0xff4c63e85c2b814, s2: 0x480, s3: 0x4c6, s5: 0x17e6e84dbceb960b, s6: 0x4c0, memory: {0x400: 9d4b2186bc3155ae, 0x440: a87cddaa50c2d38d, 0x480: 11888916e3ad23dd, 0x4c0: d3e18d3c4d42b6de}}
    run: |
      C.BSTART.STD FALL
      lhi [a0, 0], ->a1
      addi x3, 1, ->x3
      sdi a2, [a0, 0]
      addi x3, 1, ->x3
      lhi [a3, 0], ->a4
      addi x3, 1, ->x3
      sdi a5, [a6, 0]
      addi x3, 1, ->x3
      lhi [a7, 0], ->s0
      addi x3, 1, ->x3
      sdi s1, [s2, 0]
      addi x3, 1, ->x3
      lhi [s3, 0], ->s4
      addi x3, 1, ->x3
      sdi s5, [s6, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a1: 0x4b9d, a4: 0xffffffffffffaadd, s0: 0xffffffffffffade3, s4: 0xffffffffffffdeb6, x3: 8, memory: {0x400: 55ba91392829814b, 0x440: 99a989b803a3045f, 0x480: 14b8c2853ec6f40f, 0x4c0: 0b96ebbc4de8e617}}
  - name: store-store of 2 and 8 bytes, from byte 0, at 1
    given: {a0: 0x4eec, a1: 0x400, a2: 0xef910bb607f81dcc, a3: 0x6e89, a4: 0x442, a5: 0xe7f8f3690812db47, a6: 0x440, a7: 0x7677, s0: 0x484, s1: 0x9cb50d3daea50ad3, s2: 0x480, s3: 0x777, s4: 0x4c6, s5: 0x763ea9f6a870e260, s6: 0x4c0, memory: {0x400: 93e49413fb3d3e29, 0x440: 43441fe5bf3966a1, 0x480: 4f65d559f487fc95, 0x4c0: 83ba1b39322f64eb}}
    run: |
      C.BSTART.STD FALL
      shi a0, [a1, 0]
      sdi a2, [a1, 0]
      shi a3, [a4, 0]
      sdi a5, [a6, 0]
      shi a7, [s0, 0]
      sdi s1, [s2, 0]
      shi s3, [s4, 0]
      sdi s5, [s6, 0]
      C.BSTOP
    expect: {memory: {0x400: cc1df807b60b91ef, 0x440: 47db120869f3f8e7, 0x480: d30aa5ae3d0db59c, 0x4c0: 60e270a8f6a93e76}}
  - name: store-store of 2 and 8 bytes, from byte 0, at 2
    given: {a0: 0x4836, a1: 0x400, a2: 0x6ccb3d9198ebc45e, a3: 0x8e6b, a4: 0x442, a5: 0x5c476494e61a5b31, a6: 0x440, a7: 0x5254, s0: 0x484, s1: 0xb52493439fc61873, s2: 0x480, s3: 0xc148, s4: 0x4c6, s5: 0xcbded35709a41b35, s6: 0x4c0, memory: {0x400: 257e643b95718489, 0x440: c7dad65275664fe4, 0x480: 5d4e22a43174d43d, 0x4c0: aa87880cfbf891cc}}
    run: |
      C.BSTART.STD FALL
      shi a0, [a1, 0]
      addi x3, 1, ->x3
      sdi a2, [a1, 0]
      addi x3, 1, ->x3
      shi a3, [a4, 0]
      addi x3, 1, ->x3
      sdi a5, [a6, 0]
      addi x3, 1, ->x3
      shi a7, [s0, 0]
      addi x3, 1, ->x3
      sdi s1, [s2, 0]
      addi x3, 1, ->x3
      shi s3, [s4, 0]
      addi x3, 1, ->x3
      sdi s5, [s6, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {x3: 8, memory: {0x400: 5ec4eb98913dcb6c, 0x440: 315b1ae69464475c, 0x480: 7318c69f439324b5, 0x4c0: 351ba40957d3decb}}
  - name: store-load of 4 and 1 bytes, from byte 0, at 1
    given: {a0: 0xdccd9646, a1: 0x400, a3: 0xe6c4eed6, a4: 0x440, a5: 0x441, a7: 0xd6069cf2, s0: 0x480, s1: 0x482, s3: 0x7d4f1625, s4: 0x4c0, s5: 0x4c3, memory: {0x400: 63819ebbf3aa9b09, 0x440: 358289a441dcc425, 0x480: 331f38fccb23ab2b, 0x4c0: 246ddac8c589a5a6}}
    run: &run22 |
      C.BSTART.STD FALL
      swi a0, [a1, 0]
      lbi [a1, 0], ->a2
      swi a3, [a4, 0]
      lbi [a5, 0], ->a6
      swi a7, [s0, 0]
      lbi [s1, 0], ->s2
      swi s3, [s4, 0]
      lbi [s5, 0], ->s6
      C.BSTOP
    expect: {a2: 70, a6: -18, s2: 6, s6: 125, memory: {0x400: 4696cddc, 0x440: d6eec4e6, 0x480: f29c06d6, 0x4c0: 25164f7d}}
  - name: store-load of 4 and 1 bytes, from byte 4, at 1
    given: {a0: 0x46fdd56d, a1: 0x404, a3: 0xfb75ff38, a4: 0x444, a5: 0x445, a7: 0xa8f4d239, s0: 0x484, s1: 0x486, s3: 0xe4c755e, s4: 0x4c4, s5: 0x4c7, memory: {0x400: bca66876a363102a, 0x440: 0361cbd94abc92a5, 0x480: ebf1b05bddcd5c52, 0x4c0: f3139ae095fca167}}
    run: *run22
    expect: {a2: 109, a6: -1, s2: -12, s6: 14, memory: {0x404: 6dd5fd46, 0x444: 38ff75fb, 0x484: 39d2f4a8, 0x4c4: 5e754c0e}}
  - name: store-load of 4 and 1 bytes, from byte 0, at 2
    given: {a0: 0x5d490e28, a1: 0x404, a2: 0x400, a4: 0x88adaccf, a5: 0x444, a6: 0x441, s0: 0x6e821d0a, s1: 0x484, s2: 0x482, s4: 0x80862555, s5: 0x4c4, s6: 0x4c3, memory: {0x400: 7d287aea6720ad06, 0x440: 81fdab4c753af4dc, 0x480: 906d227afe92062e, 0x4c0: e8f8c1212b33a0b9}}
    run: &run23 |
      C.BSTART.STD FALL
      swi a0, [a1, 0]
      addi x3, 1, ->x3
      lbi [a2, 0], ->a3
      addi x3, 1, ->x3
      swi a4, [a5, 0]
      addi x3, 1, ->x3
      lbi [a6, 0], ->a7
      addi x3, 1, ->x3
      swi s0, [s1, 0]
      addi x3, 1, ->x3
      lbi [s2, 0], ->s3
      addi x3, 1, ->x3
      swi s4, [s5, 0]
      addi x3, 1, ->x3
      lbi [s6, 0], ->s7
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a3: 125, a7: -3, s3: 34, s7: 33, x3: 8, memory: {0x404: 280e495d, 0x444: cfacad88, 0x484: 0a1d826e, 0x4c4: 55258680}}
  - name: store-load of 4 and 1 bytes, from byte 4, at 2
    given: {a0: 0xe794af7e, a1: 0x400, a2: 0x404, a4: 0x4b0c5ef9, a5: 0x444, a6: 0x445, s0: 0x2855c734, s1: 0x484, s2: 0x486, s4: 0xd54d6063, s5: 0x4c4, s6: 0x4c7, memory: {0x400: 0f94d5bb67fa01cb, 0x440: 18cec146ae3f55df, 0x480: 2a70f65257f8c435, 0x4c0: 8b241b1736a6b683}}
    run: *run23
    expect: {a3: 103, a7: 94, s3: 85, s7: -43, x3: 8, memory: {0x400: 7eaf94e7, 0x444: f95e0c4b, 0x484: 34c75528, 0x4c4: 63604dd5}}
  - name: swap-load of 4 and 1 bytes, from byte 0, at 1
    given: {a0: 0xc3f4c1b, a1: 0x400, a3: 0x243c4243, a4: 0x440, a5: 0x441, a7: 0x51833c58, s0: 0x480, s1: 0x482, s3: 0xd6c13588, s4: 0x4c0, s5: 0x4c3, memory: {0x400: f6b311a6356d7959, 0x440: e68edc31210fc243, 0x480: 3c797a63f3cc8f6c, 0x4c0: b052db55f9fa5e31}}
    run: &run24 |
      C.BSTART.STD FALL
      swapw [a1], a0, ->a0
      lbi [a1, 0], ->a2
      swapw [a4], a3, ->a3
      lbi [a5, 0], ->a6
      swapw [s0], a7, ->a7
      lbi [s1, 0], ->s2
      swapw [s4], s3, ->s3
      lbi [s5, 0], ->s6
      C.BSTOP
    expect: {a0: 0xffffffffa611b3f6, a2: 27, a3: 0x31dc8ee6, a6: 66, a7: 0x637a793c, s2: -125, s3: 0x55db52b0, s6: -42, memory: {0x400: 1b4c3f0c, 0x440: 43423c24, 0x480: 583c8351, 0x4c0: 8835c1d6}}
  - name: swap-load of 4 and 1 bytes, from byte 4, at 1
    given: {a0: 0x1223debb, a1: 0x404, a3: 0x81f55b6b, a4: 0x444, a5: 0x445, a7: 0xff9ae434, s0: 0x484, s1: 0x486, s3: 0xd26357fe, s4: 0x4c4, s5: 0x4c7, memory: {0x400: fdea82c979ac3be4, 0x440: 3e496c2c33cbf278, 0x480: 3b9d76a9bc0f6bb5, 0x4c0: 0db0f88e96561fbc}}
    run: *run24
    expect: {a0: 0xffffffffe43bac79, a2: -69, a3: 0x78f2cb33, a6: 91, a7: 0xffffffffb56b0fbc, s2: -102, s3: 0xffffffffbc1f5696, s6: -46, memory: {0x404: bbde2312, 0x444: 6b5bf581, 0x484: 34e49aff, 0x4c4: fe5763d2}}
  - name: swap-load of 4 and 1 bytes, from byte 0, at 2
    given: {a0: 0xf291ed1, a1: 0x404, a2: 0x400, a4: 0xb7942d01, a5: 0x440, a6: 0x441, s0: 0x487cee07, s1: 0x480, s2: 0x482, s4: 0x12ead289, s5: 0x4c0, s6: 0x4c3, memory: {0x400: fca91c1eb3c1f9c2, 0x440: ded5b433d8c0b33a, 0x480: 28e009b711e4ba43, 0x4c0: 5340dd2e68339f43}}
    run: |
      C.BSTART.STD FALL
      swapw [a1], a0, ->a0
      addi x3, 1, ->x3
      lbi [a2, 0], ->a3
      addi x3, 1, ->x3
      swapw [a5], a4, ->a4
      addi x3, 1, ->x3
      lbi [a6, 0], ->a7
      addi x3, 1, ->x3
      swapw [s1], s0, ->s0
      addi x3, 1, ->x3
      lbi [s2, 0], ->s3
      addi x3, 1, ->x3
      swapw [s5], s4, ->s4
      addi x3, 1, ->x3
      lbi [s6, 0], ->s7
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a0: 0xffffffffc2f9c1b3, a3: -4, a4: 0x33b4d5de, a7: 45, s0: 0xffffffffb709e028, s3: 124, s4: 0x2edd4053, s7: 18, x3: 8, memory: {0x404: d11e290f, 0x440: 012d94b7, 0x480: 07ee7c48, 0x4c0: 89d2ea12}}
  - name: swap-load of 4 and 1 bytes, from byte 4, at 2
    given: {a0: 0x485b722e, a1: 0x404, a3: 0xfddb143d, a4: 0x444, a5: 0x445, a7: 0x9e4fd065, s0: 0x480, s1: 0x486, s3: 0x9cc37a6c, s4: 0x4c4, s5: 0x4c7, memory: {0x400: 340fc34c0cb2028d, 0x440: f9b16229fa5a87df, 0x480: 1e62418ad8fd9d2b, 0x4c0: 0bd096f668152ba3}}
    run: |
      C.BSTART.STD FALL
      swapw [a1], a0, ->a0
      addi x3, 1, ->x3
      lbi [a1, 0], ->a2
      addi x3, 1, ->x3
      swapw [a4], a3, ->a3
      addi x3, 1, ->x3
      lbi [a5, 0], ->a6
      addi x3, 1, ->x3
      swapw [s0], a7, ->a7
      addi x3, 1, ->x3
      lbi [s1, 0], ->s2
      addi x3, 1, ->x3
      swapw [s4], s3, ->s3
      addi x3, 1, ->x3
      lbi [s5, 0], ->s6
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a0: 0xffffffff8d02b20c, a2: 46, a3: 0xffffffffdf875afa, a6: 20, a7: 0xffffffff8a41621e, s2: -99, s3: 0xffffffffa32b1568, s6: -100, x3: 8, memory: {0x404: 2e725b48, 0x444: 3d14dbfd, 0x480: 65d04f9e, 0x4c4: 6c7ac39c}}
  - name: load-store of 4 and 1 bytes, from byte 0, at 1
    given: {a2: 124, a3: 0x440, a5: 31, a6: 0x441, a7: 0x480, s1: 0xcb, s2: 0x482, s3: 0x4c0, s5: 18, s6: 0x4c3, memory: {0x400: dde7e685a704eb06, 0x440: a949b650963903f9, 0x480: 2505ae418c444901, 0x4c0: 9f30429dcad425ba}}
    run: &run25 |
      C.BSTART.STD FALL
      lwi [a0, 0], ->a1
      sbi a2, [a0, 0]
      lwi [a3, 0], ->a4
      sbi a5, [a6, 0]
      lwi [a7, 0], ->s0
      sbi s1, [s2, 0]
      lwi [s3, 0], ->s4
      sbi s5, [s6, 0]
      C.BSTOP
    expect: {a1: 0xffffffff85e6e7dd, a4: 0x50b649a9, s0: 0x41ae0525, s4: 0xffffffff9d42309f, memory: {0x400: 7c, 0x441: 1f, 0x482: cb, 0x4c3: 12}}
  - name: load-store of 4 and 1 bytes, from byte 4, at 1
    given: {a0: 0x404, a2: 59, a3: 0x444, a5: 9, a6: 0x445, a7: 0x484, s1: 30, s2: 0x486, s3: 0x4c4, s5: 39, s6: 0x4c7, memory: {0x400: 1c1d3e55a3e92354, 0x440: d45e6d063c075feb, 0x480: 8517e7c392a0162b, 0x4c0: eeec9ab9ded32d5d}}
    run: *run25
    expect: {a1: 0x5423e9a3, a4: 0xffffffffeb5f073c, s0: 0x2b16a092, s4: 0x5d2dd3de, memory: {0x404: 3b, 0x445: 09, 0x486: 1e, 0x4c7: 27}}
  - name: load-store of 4 and 1 bytes, from byte 0, at 2
    given: {a0: 0x404, a2: 0xc3, a3: 0x400, a4: 0x444, a6: 121, a7: 0x441, s0: 0x484, s2: 0x8a, s3: 0x482, s4: 0x4c4, s6: 0xce, s7: 0x4c3, memory: {0x400: 2cb05e5dd156ab75, 0x440: 19cc507078a9a4c5, 0x480: bf8052f6aac89fac, 0x4c0: fcf8ab89aea44e63}}
    run: &run26 |
      C.BSTART.STD FALL
      lwi [a0, 0], ->a1
      addi x3, 1, ->x3
      sbi a2, [a3, 0]
      addi x3, 1, ->x3
      lwi [a4, 0], ->a5
      addi x3, 1, ->x3
      sbi a6, [a7, 0]
      addi x3, 1, ->x3
      lwi [s0, 0], ->s1
      addi x3, 1, ->x3
      sbi s2, [s3, 0]
      addi x3, 1, ->x3
      lwi [s4, 0], ->s5
      addi x3, 1, ->x3
      sbi s6, [s7, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a1: 0x75ab56d1, a5: 0xffffffffc5a4a978, s1: 0xffffffffac9fc8aa, s5: 0x634ea4ae, x3: 8, memory: {0x400: c3, 0x441: 79, 0x482: 8a, 0x4c3: ce}}
  - name: load-store of 4 and 1 bytes, from byte 4, at 2
    given: {a2: 94, a3: 0x404, a4: 0x440, a6: 0xa4, a7: 0x445, s0: 0x480, s2: 86, s3: 0x486, s4: 0x4c4, s6: 0x87, s7: 0x4c7, memory: {0x400: d83781c4ee754120, 0x440: 8847b287719619e5, 0x480: 32be8bcfd54bac58, 0x4c0: 7cd602d7d9e6ecb1}}
    run: *run26
    expect: {a1: 0xffffffffc48137d8, a5: 0xffffffff87b24788, s1: 0xffffffffcf8bbe32, s5: 0xffffffffb1ece6d9, x3: 8, memory: {0x404: 5e, 0x445: a4, 0x486: 56, 0x4c7: 87}}
  - name: store-store of 4 and 1 bytes, from byte 0, at 1
    given: {a0: 0x510857fb, a1: 0x400, a2: 87, a3: 0x862825da, a4: 0x440, a5: 109, a6: 0x441, a7: 0xf494a5db, s0: 0x480, s1: 29, s2: 0x482, s3: 0x7dd04ba, s4: 0x4c0, s5: 0xfb, s6: 0x4c3, memory: {0x400: 47c605c1418af915, 0x440: 1d53dc690decdaeb, 0x480: f71d2f679262283d, 0x4c0: 92484b762b32c784}}
    run: &run27 |
      C.BSTART.STD FALL
      swi a0, [a1, 0]
      sbi a2, [a1, 0]
      swi a3, [a4, 0]
      sbi a5, [a6, 0]
      swi a7, [s0, 0]
      sbi s1, [s2, 0]
      swi s3, [s4, 0]
      sbi s5, [s6, 0]
      C.BSTOP
    expect: {memory: {0x400: 57570851, 0x440: da6d2886, 0x480: dba51df4, 0x4c0: ba04ddfb}}
  - name: store-store of 4 and 1 bytes, from byte 4, at 1
    given: {a0: 0xf6585cea, a1: 0x404, a2: 0xb4, a3: 0x7be2828a, a4: 0x444, a5: 112, a6: 0x445, a7: 0xbe790f72, s0: 0x484, s1: 0x96, s2: 0x486, s3: 0xf41e5a9c, s4: 0x4c4, s5: 0xce, s6: 0x4c7, memory: {0x400: 3bdaca4a11e455a0, 0x440: 5344362b896b3fc1, 0x480: 4fe3a27f0f764d8b, 0x4c0: c2973d8f7735a6a2}}
    run: *run27
    expect: {memory: {0x404: b45c58f6, 0x444: 8a70e27b, 0x484: 720f96be, 0x4c4: 9c5a1ece}}
  - name: store-store of 4 and 1 bytes, from byte 0, at 2
    given: {a0: 0x35849d9e, a1: 0x404, a2: 68, a3: 0x400, a4: 0x18f133a6, a5: 0x444, a6: 0xeb, a7: 0x441, s0: 0x8ff49927, s1: 0x484, s2: 0xa6, s3: 0x482, s4: 0xef74c672, s5: 0x4c0, s6: 60, s7: 0x4c3, memory: {0x400: fc3c364623ac7065, 0x440: f8d6d3db77aac241, 0x480: 070837641b937f78, 0x4c0: 67ca0322bb470de0}}
    run: &run28 |
      C.BSTART.STD FALL
      swi a0, [a1, 0]
      addi x3, 1, ->x3
      sbi a2, [a3, 0]
      addi x3, 1, ->x3
      swi a4, [a5, 0]
      addi x3, 1, ->x3
      sbi a6, [a7, 0]
      addi x3, 1, ->x3
      swi s0, [s1, 0]
      addi x3, 1, ->x3
      sbi s2, [s3, 0]
      addi x3, 1, ->x3
      swi s4, [s5, 0]
      addi x3, 1, ->x3
      sbi s6, [s7, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {x3: 8, memory: {0x400: 443c36469e9d8435, 0x441: ebd3dba633f118, 0x482: a6642799f48f, 0x4c0: 72c6743c}}
  - name: store-store of 4 and 1 bytes, from byte 4, at 2
    given: {a0: 0xf35e66c8, a1: 0x400, a2: 68, a3: 0x404, a4: 0x24973e20, a5: 0x440, a6: 120, a7: 0x445, s0: 0xe4218306, s1: 0x484, s2: 0xab, s3: 0x486, s4: 0xf9b9a7a2, s5: 0x4c0, s6: 85, s7: 0x4c7, memory: {0x400: a97ef5bba779fbf3, 0x440: 9d99cc54bf8dcd67, 0x480: 545b97bbeb96f4e6, 0x4c0: 25b28228f49c42a4}}
    run: *run28
    expect: {x3: 8, memory: {0x400: c8665ef344, 0x440: 203e9724bf78, 0x484: 0683abe4, 0x4c0: a2a7b9f9f49c4255}}
  - name: store-load of 4 and 2 bytes, from byte 0, at 1
    given: {a0: 0x369e355d, a1: 0x400, a3: 0x82cba051, a4: 0x440, a5: 0x442, a7: 0x91f66fe6, s0: 0x484, s2: 0xa870bf27, s3: 0x4c4, s4: 0x4c6, memory: {0x400: b3c561a68aa016ca, 0x440: dd285073c3476d3e, 0x480: 3b39d46e5fd59a20, 0x4c0: ceb8d1c13db10778}}
    run: |
      C.BSTART.STD FALL
      swi a0, [a1, 0]
      lhi [a1, 0], ->a2
      swi a3, [a4, 0]
      lhi [a5, 0], ->a6
      swi a7, [s0, 0]
      lhi [s0, 0], ->s1
      swi s2, [s3, 0]
      lhi [s4, 0], ->s5
      C.BSTOP
    expect: {a2: 0x355d, a6: 0xffffffffffff82cb, s1: 0x6fe6, s5: 0xffffffffffffa870, memory: {0x400: 5d359e36, 0x440: 51a0cb82, 0x484: e66ff691, 0x4c4: 27bf70a8}}
  - name: store-load of 4 and 2 bytes, from byte 0, at 2
    given: {a0: 0xf6389336, a1: 0x404, a2: 0x400, a4: 0x2e9a2b74, a5: 0x444, a6: 0x442, s0: 0x6f729aa7, s1: 0x484, s3: 0xe6b67968, s4: 0x4c0, s5: 0x4c6, memory: {0x400: 36112769641e5a94, 0x440: 50a0244fffde9d9e, 0x480: ab0353edf007933f, 0x4c0: 97394d2d19b7039d}}
    run: |
      C.BSTART.STD FALL
      swi a0, [a1, 0]
      addi x3, 1, ->x3
      lhi [a2, 0], ->a3
      addi x3, 1, ->x3
      swi a4, [a5, 0]
      addi x3, 1, ->x3
      lhi [a6, 0], ->a7
      addi x3, 1, ->x3
      swi s0, [s1, 0]
      addi x3, 1, ->x3
      lhi [s1, 0], ->s2
      addi x3, 1, ->x3
      swi s3, [s4, 0]
      addi x3, 1, ->x3
      lhi [s5, 0], ->s6
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a3: 0x1136, a7: 0x4f24, s2: 0xffffffffffff9aa7, s6: 0xffffffffffff9d03, x3: 8, memory: {0x404: 369338f6, 0x444: 742b9a2e, 0x484: a79a726f, 0x4c0: 6879b6e6}}
  - name: swap-load of 4 and 2 bytes, from byte 0, at 1
    given: {a0: 0xad2f63db, a1: 0x400, a3: 0xc08450e2, a4: 0x440, a5: 0x442, a7: 0x39b9574, s0: 0x484, s2: 0xf0272910, s3: 0x4c4, s4: 0x4c6, memory: {0x400: baa69c0bf6e9f569, 0x440: e65010535b980921, 0x480: 2a61bae383ca74f4, 0x4c0: 5e4a5561a60b1a9c}}
    run: |
      C.BSTART.STD FALL
      swapw [a1], a0, ->a0
      lhi [a1, 0], ->a2
      swapw [a4], a3, ->a3
      lhi [a5, 0], ->a6
      swapw [s0], a7, ->a7
      lhi [s0, 0], ->s1
      swapw [s3], s2, ->s2
      lhi [s4, 0], ->s5
      C.BSTOP
    expect: {a0: 0xb9ca6ba, a2: 0x63db, a3: 0x531050e6, a6: 0xffffffffffffc084, a7: 0xfffffffff474ca83, s1: 0xffffffffffff9574, s2: 0xffffffff9c1a0ba6, s5: 0xfffffffffffff027, memory: {0x400: db632fad, 0x440: e25084c0, 0x484: 74959b03, 0x4c4: 102927f0}}
  - name: swap-load of 4 and 2 bytes, from byte 0, at 2
    given: {a0: 0x39fb4614, a1: 0x404, a2: 0x400, a4: 0xb475316e, a5: 0x444, a6: 0x442, s0: 0x4fbd61a, s1: 0x484, s3: 0x7eba4bbd, s4: 0x4c0, s5: 0x4c6, memory: {0x400: 166c3d5063138698, 0x440: 459d10d207752192, 0x480: 33b745942d62b63e, 0x4c0: e87249c625465152}}
    run: |
      C.BSTART.STD FALL
      swapw [a1], a0, ->a0
      addi x3, 1, ->x3
      lhi [a2, 0], ->a3
      addi x3, 1, ->x3
      swapw [a5], a4, ->a4
      addi x3, 1, ->x3
      lhi [a6, 0], ->a7
      addi x3, 1, ->x3
      swapw [s1], s0, ->s0
      addi x3, 1, ->x3
      lhi [s1, 0], ->s2
      addi x3, 1, ->x3
      swapw [s4], s3, ->s3
      addi x3, 1, ->x3
      lhi [s5, 0], ->s6
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a0: 0xffffffff98861363, a3: 0x6c16, a4: 0xffffffff92217507, a7: 0xffffffffffffd210, s0: 0x3eb6622d, s2: 0xffffffffffffd61a, s3: 0xffffffffc64972e8, s6: 0x5251, x3: 8, memory: {0x404: 1446fb39, 0x444: 6e3175b4, 0x484: 1ad6fb04, 0x4c0: bd4bba7e}}
  - name: load-store of 4 and 2 bytes, from byte 0, at 1
    given: {a2: 0x54ed, a3: 0x440, a5: 0x7b59, a6: 0x442, a7: 0x484, s1: 0xb3a5, s2: 0x4c4, s4: 0x3b3e, s5: 0x4c6, memory: {0x400: 13abcddca727f23f, 0x440: f9db615173711291, 0x480: 34410f6dd5ebc9d6, 0x4c0: cfcb5972f1d40af2}}
    run: |
      C.BSTART.STD FALL
      lwi [a0, 0], ->a1
      shi a2, [a0, 0]
      lwi [a3, 0], ->a4
      shi a5, [a6, 0]
      lwi [a7, 0], ->s0
      shi s1, [a7, 0]
      lwi [s2, 0], ->s3
      shi s4, [s5, 0]
      C.BSTOP
    expect: {a1: 0xffffffffdccdab13, a4: 0x5161dbf9, s0: 0xffffffffd6c9ebd5, s3: 0xfffffffff20ad4f1, memory: {0x400: ed54, 0x442: 597b, 0x484: a5b3, 0x4c6: 3e3b}}
  - name: load-store of 4 and 2 bytes, from byte 0, at 2
    given: {a0: 0x404, a2: 0xdb3a, a3: 0x400, a4: 0x440, a6: 0x9a3, a7: 0x442, s0: 0x484, s2: 0xf98f, s3: 0x4c0, s5: 0xd450, s6: 0x4c6, memory: {0x400: f340a943bc2bac6c, 0x440: 3fac414954afadbc, 0x480: dfbe965340173a11, 0x4c0: 8a6897f3a9e606d1}}
    run: |
      C.BSTART.STD FALL
      lwi [a0, 0], ->a1
      addi x3, 1, ->x3
      shi a2, [a3, 0]
      addi x3, 1, ->x3
      lwi [a4, 0], ->a5
      addi x3, 1, ->x3
      shi a6, [a7, 0]
      addi x3, 1, ->x3
      lwi [s0, 0], ->s1
      addi x3, 1, ->x3
      shi s2, [s0, 0]
      addi x3, 1, ->x3
      lwi [s3, 0], ->s4
      addi x3, 1, ->x3
      shi s5, [s6, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a1: 0x6cac2bbc, a5: 0x4941ac3f, s1: 0x113a1740, s4: 0xfffffffff397688a, x3: 8, memory: {0x400: 3adb, 0x442: a309, 0x484: 8ff9, 0x4c6: 50d4}}
  - name: store-store of 4 and 2 bytes, from byte 0, at 1
    given: {a0: 0x7602d868, a1: 0x400, a2: 0x21e, a3: 0xa926df2c, a4: 0x440, a5: 0x5e22, a6: 0x442, a7: 0xabc14e03, s0: 0x484, s1: 0xf685, s2: 0xbf0c7dd0, s3: 0x4c4, s4: 0x7e34, s5: 0x4c6, memory: {0x400: 8391069576d79e33, 0x440: a4586963acc265ed, 0x480: a1043eb6e444344e, 0x4c0: e47597eb49f94fba}}
    run: |
      C.BSTART.STD FALL
      swi a0, [a1, 0]
      shi a2, [a1, 0]
      swi a3, [a4, 0]
      shi a5, [a6, 0]
      swi a7, [s0, 0]
      shi s1, [s0, 0]
      swi s2, [s3, 0]
      shi s4, [s5, 0]
      C.BSTOP
    expect: {memory: {0x400: 1e020276, 0x440: 2cdf225e, 0x484: 85f6c1ab, 0x4c4: d07d347e}}
  - name: store-store of 4 and 2 bytes, from byte 0, at 2
    given: {a0: 0xbf223a5e, a1: 0x400, a2: 0x5a34, a3: 0xce5a3569, a4: 0x444, a5: 0x7c9c, a6: 0x442, a7: 0xc2e91292, s0: 0x484, s1: 0x260b, s2: 0xe1e7cb56, s3: 0x4c0, s4: 0xa46a, s5: 0x4c6, memory: {0x400: 133844838e54232b, 0x440: 0bcead60dd4c1bc6, 0x480: 4b9da8551d66a3f8, 0x4c0: 2b2a05e5b64690d3}}
    run: |
      C.BSTART.STD FALL
      swi a0, [a1, 0]
      addi x3, 1, ->x3
      shi a2, [a1, 0]
      addi x3, 1, ->x3
      swi a3, [a4, 0]
      addi x3, 1, ->x3
      shi a5, [a6, 0]
      addi x3, 1, ->x3
      swi a7, [s0, 0]
      addi x3, 1, ->x3
      shi s1, [s0, 0]
      addi x3, 1, ->x3
      swi s2, [s3, 0]
      addi x3, 1, ->x3
      shi s4, [s5, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {x3: 8, memory: {0x400: 345a22bf, 0x442: 9c7c69355ace, 0x484: 0b26e9c2, 0x4c0: 56cbe7e1b6466aa4}}
  - name: store-load of 4 and 4 bytes, from byte 0, at 1
    given: {a0: 0xc4b8139c, a1: 0x400, a3: 0xea7db3f3, a4: 0x444, memory: {0x400: c4d94c834fb12ddf, 0x440: d4b21c7ce34ac482}}
    run: C.BSTART.STD FALL; swi a0, [a1, 0]; lwi [a1, 0], ->a2; swi a3, [a4, 0]; lwi [a4, 0], ->a5; C.BSTOP
    expect: {a2: 0xffffffffc4b8139c, a5: 0xffffffffea7db3f3, memory: {0x400: 9c13b8c4, 0x444: f3b37dea}}
  - name: store-load of 4 and 4 bytes, from byte 0, at 2
    given: {a0: 0x3de70b26, a1: 0x400, a3: 0x162a6873, a4: 0x444, a5: 0x440, memory: {0x400: 2ad559c114169d60, 0x440: 801fbf3af3b33f2c}}
    run: |
      C.BSTART.STD FALL
      swi a0, [a1, 0]
      addi x3, 1, ->x3
      lwi [a1, 0], ->a2
      addi x3, 1, ->x3
      swi a3, [a4, 0]
      addi x3, 1, ->x3
      lwi [a5, 0], ->a6
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a2: 0x3de70b26, a6: 0x3abf1f80, x3: 4, memory: {0x400: 260be73d, 0x444: 73682a16}}
  - name: swap-load of 4 and 4 bytes, from byte 0, at 1
    given: {a0: 0x31622e05, a1: 0x400, a3: 0xe037e61f, a4: 0x444, memory: {0x400: 1d44db378df3ea62, 0x440: 0906fef363f85b62}}
    run: C.BSTART.STD FALL; swapw [a1], a0, ->a0; lwi [a1, 0], ->a2; swapw [a4], a3, ->a3; lwi [a4, 0], ->a5; C.BSTOP
    expect: {a0: 0x37db441d, a2: 0x31622e05, a3: 0x625bf863, a5: 0xffffffffe037e61f, memory: {0x400: 052e6231, 0x444: 1fe637e0}}
  - name: swap-load of 4 and 4 bytes, from byte 0, at 2
    given: {a0: 0x24769067, a1: 0x400, a2: 0x404, a4: 0x424fe8a0, a5: 0x444, a6: 0x440, memory: {0x400: f7d88b1275255362, 0x440: d35119cb22b021eb}}
    run: |
      C.BSTART.STD FALL
      swapw [a1], a0, ->a0
      addi x3, 1, ->x3
      lwi [a2, 0], ->a3
      addi x3, 1, ->x3
      swapw [a5], a4, ->a4
      addi x3, 1, ->x3
      lwi [a6, 0], ->a7
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a0: 0x128bd8f7, a3: 0x62532575, a4: 0xffffffffeb21b022, a7: 0xffffffffcb1951d3, x3: 4, memory: {0x400: 67907624, 0x444: a0e84f42}}
  - name: load-store of 4 and 4 bytes, from byte 0, at 1
    given: {a2: 0x25c790da, a3: 0x444, a5: 0xf322a2ec, memory: {0x400: 406f835f95a5b4bc, 0x440: 02f66a522c2faae5}}
    run: C.BSTART.STD FALL; lwi [a0, 0], ->a1; swi a2, [a0, 0]; lwi [a3, 0], ->a4; swi a5, [a3, 0]; C.BSTOP
    expect: {a1: 0x5f836f40, a4: 0xffffffffe5aa2f2c, memory: {0x400: da90c725, 0x444: eca222f3}}
  - name: load-store of 4 and 4 bytes, from byte 0, at 2
    given: {a2: 0xc6054de4, a3: 0x444, a5: 0xfda8b8ee, memory: {0x400: ba69f06b1ce26823, 0x440: 84a2a0b807108826}}
    run: |
      C.BSTART.STD FALL
      lwi [a0, 0], ->a1
      addi x3, 1, ->x3
      swi a2, [a0, 0]
      addi x3, 1, ->x3
      lwi [a3, 0], ->a4
      addi x3, 1, ->x3
      swi a5, [a3, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a1: 0x6bf069ba, a4: 0x26881007, x3: 4, memory: {0x400: e44d05c6, 0x444: eeb8a8fd}}
  - name: store-store of 4 and 4 bytes, from byte 0, at 1
    given: {a0: 0xa446dc33, a1: 0x400, a2: 0x53857258, a3: 0x42788133, a4: 0x444, a5: 0x374f7919, memory: {0x400: f58bd859aa1c9642, 0x440: 3963f430b48d2893}}
    run: C.BSTART.STD FALL; swi a0, [a1, 0]; swi a2, [a1, 0]; swi a3, [a4, 0]; swi a5, [a4, 0]; C.BSTOP
    expect: {memory: {0x400: 58728553, 0x444: 19794f37}}
  - name: store-store of 4 and 4 bytes, from byte 0, at 2
    given: {a0: 0x33d96fe8, a1: 0x400, a2: 0x3f2f0ce8, a3: 0x1f1a7e4e, a4: 0x444, a5: 0xf15fb7c7, memory: {0x400: e5183b16955a42d4, 0x440: 9c2bebe770d2fb38}}
    run: |
      C.BSTART.STD FALL
      swi a0, [a1, 0]
      addi x3, 1, ->x3
      swi a2, [a1, 0]
      addi x3, 1, ->x3
      swi a3, [a4, 0]
      addi x3, 1, ->x3
      swi a5, [a4, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {x3: 4, memory: {0x400: e80c2f3f, 0x444: c7b75ff1}}
  - name: store-load of 4 and 8 bytes, from byte 0, at 1
    given: {a0: 0x5d3d02a3, a1: 0x400, a3: 0x55bd3c3b, a4: 0x444, a5: 0x440, memory: {0x400: d85a2afe657df9ed, 0x440: a38f60d55d33fcfa}}
    run: C.BSTART.STD FALL; swi a0, [a1, 0]; ldi [a1, 0], ->a2; swi a3, [a4, 0]; ldi [a5, 0], ->a6; C.BSTOP
    expect: {a2: 0xedf97d655d3d02a3, a6: 0x55bd3c3bd5608fa3, memory: {0x400: a3023d5d, 0x444: 3b3cbd55}}
  - name: store-load of 4 and 8 bytes, from byte 0, at 2
    given: {a0: 0x8cf22dd1, a1: 0x400, a3: 0xd5df23ed, a4: 0x444, a5: 0x440, memory: {0x400: 6bbd065650d261dd, 0x440: 6eda439df5379bcc}}
    run: |
      C.BSTART.STD FALL
      swi a0, [a1, 0]
      addi x3, 1, ->x3
      ldi [a1, 0], ->a2
      addi x3, 1, ->x3
      swi a3, [a4, 0]
      addi x3, 1, ->x3
      ldi [a5, 0], ->a6
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a2: 0xdd61d2508cf22dd1, a6: 0xd5df23ed9d43da6e, x3: 4, memory: {0x400: d12df28c, 0x444: ed23dfd5}}
  - name: swap-load of 4 and 8 bytes, from byte 0, at 1
    given: {a0: 0x947081f3, a1: 0x400, a3: 0xe1decd11, a4: 0x444, a5: 0x440, memory: {0x400: 7a5a58a2d0ea4ade, 0x440: 2c7fc119dbcd2842}}
    run: C.BSTART.STD FALL; swapw [a1], a0, ->a0; ldi [a1, 0], ->a2; swapw [a4], a3, ->a3; ldi [a5, 0], ->a6; C.BSTOP
    expect: {a0: 0xffffffffa2585a7a, a2: 0xde4aead0947081f3, a3: 0x4228cddb, a6: 0xe1decd1119c17f2c, memory: {0x400: f3817094, 0x444: 11cddee1}}
  - name: swap-load of 4 and 8 bytes, from byte 0, at 2
    given: {a0: 0x2dfa0c8c, a1: 0x400, a3: 0xb429119e, a4: 0x444, a5: 0x440, memory: {0x400: fb941e778e533679, 0x440: 40604c35fe42b354}}
    run: |
      C.BSTART.STD FALL
      swapw [a1], a0, ->a0
      addi x3, 1, ->x3
      ldi [a1, 0], ->a2
      addi x3, 1, ->x3
      swapw [a4], a3, ->a3
      addi x3, 1, ->x3
      ldi [a5, 0], ->a6
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a0: 0x771e94fb, a2: 0x7936538e2dfa0c8c, a3: 0x54b342fe, a6: 0xb429119e354c6040, x3: 4, memory: {0x400: 8c0cfa2d, 0x444: 9e1129b4}}
  - name: load-store of 4 and 8 bytes, from byte 0, at 1
    given: {a2: 0xfecca00116913e5d, a3: 0x444, a5: 0xca33f1806e418171, a6: 0x440, memory: {0x400: 2e94eefe79cdd7e6, 0x440: fa6ca1da9f74224d}}
    run: C.BSTART.STD FALL; lwi [a0, 0], ->a1; sdi a2, [a0, 0]; lwi [a3, 0], ->a4; sdi a5, [a6, 0]; C.BSTOP
    expect: {a1: 0xfffffffffeee942e, a4: 0x4d22749f, memory: {0x400: 5d3e911601a0ccfe, 0x440: 7181416e80f133ca}}
  - name: load-store of 4 and 8 bytes, from byte 0, at 2
    given: {a2: 0xb6732f740d90778b, a3: 0x444, a5: 0xb1fc9d9604df5863, a6: 0x440, memory: {0x400: eb56c43f03cc08de, 0x440: 200c1cad471d4849}}
    run: |
      C.BSTART.STD FALL
      lwi [a0, 0], ->a1
      addi x3, 1, ->x3
      sdi a2, [a0, 0]
      addi x3, 1, ->x3
      lwi [a3, 0], ->a4
      addi x3, 1, ->x3
      sdi a5, [a6, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a1: 0x3fc456eb, a4: 0x49481d47, x3: 4, memory: {0x400: 8b77900d742f73b6, 0x440: 6358df04969dfcb1}}
  - name: store-store of 4 and 8 bytes, from byte 0, at 1
    given: {a0: 0x6edd8688, a1: 0x400, a2: 0xf8db7ac8883d63b4, a3: 0x4da13a40, a4: 0x444, a5: 0xd76bffae7f5cf582, a6: 0x440, memory: {0x400: 907242a892c56987, 0x440: 237cb3a60bfed16b}}
    run: C.BSTART.STD FALL; swi a0, [a1, 0]; sdi a2, [a1, 0]; swi a3, [a4, 0]; sdi a5, [a6, 0]; C.BSTOP
    expect: {memory: {0x400: b4633d88c87adbf8, 0x440: 82f55c7faeff6bd7}}
  - name: store-store of 4 and 8 bytes, from byte 0, at 2
    given: {a0: 0xed8046f9, a1: 0x400, a2: 0x7478674088aa8538, a3: 0xd7d9e34c, a4: 0x444, a5: 0x72e0452544bca8b5, a6: 0x440, memory: {0x400: 8cea349f1b6f2437, 0x440: fdaaee3ac03e4e94}}
    run: |
      C.BSTART.STD FALL
      swi a0, [a1, 0]
      addi x3, 1, ->x3
      sdi a2, [a1, 0]
      addi x3, 1, ->x3
      swi a3, [a4, 0]
      addi x3, 1, ->x3
      sdi a5, [a6, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {x3: 4, memory: {0x400: 3885aa8840677874, 0x440: b5a8bc442545e072}}
  - name: store-load of 8 and 1 bytes, from byte 0, at 1
    given: {a0: 0xc83726a12ab1d58f, a1: 0x400, a3: 0xc905f3d2bf8546eb, a4: 0x440, a5: 0x441, a7: 0x777d04c35fcaf43a, s0: 0x480, s1: 0x482, s3: 0x6e667fbd1dd58fdd, s4: 0x4c0, s5: 0x4c3, memory: {0x400: a10bc614ef88121a, 0x440: 309ed90d9ca03fa2, 0x480: dd2a41fa9905a7c9, 0x4c0: cc5ce7a3c9f0176b}}
    run: |
      C.BSTART.STD FALL
      sdi a0, [a1, 0]
      lbi [a1, 0], ->a2
      sdi a3, [a4, 0]
      lbi [a5, 0], ->a6
      sdi a7, [s0, 0]
      lbi [s1, 0], ->s2
      sdi s3, [s4, 0]
      lbi [s5, 0], ->s6
      C.BSTOP
    expect: {a2: -113, a6: 70, s2: -54, s6: 29, memory: {0x400: 8fd5b12aa12637c8, 0x440: eb4685bfd2f305c9, 0x480: 3af4ca5fc3047d77, 0x4c0: dd8fd51dbd7f666e}}
  - name: store-load of 8 and 1 bytes, from byte 4, at 1
    given: {a0: 0x5e754b390cf5293c, a1: 0x400, a2: 0x404, a4: 0xa11a7a07bb1018ed, a5: 0x440, a6: 0x445, s0: 0x5ce5c912e9dcb2f7, s1: 0x480, s2: 0x486, s4: 0xfd97ea2d92b27b62, s5: 0x4c0, s6: 0x4c7, memory: {0x400: 8d69ef2f640afa94, 0x440: dfd32ac7d85f56ca, 0x480: a26e8586abbba77c, 0x4c0: 4f65ac824056d137}}
    run: |
      C.BSTART.STD FALL
      sdi a0, [a1, 0]
      lbi [a2, 0], ->a3
      sdi a4, [a5, 0]
      lbi [a6, 0], ->a7
      sdi s0, [s1, 0]
      lbi [s2, 0], ->s3
      sdi s4, [s5, 0]
      lbi [s6, 0], ->s7
      C.BSTOP
    expect: {a3: 57, a7: 122, s3: -27, s7: -3, memory: {0x400: 3c29f50c394b755e, 0x440: ed1810bb077a1aa1, 0x480: f7b2dce912c9e55c, 0x4c0: 627bb2922dea97fd}}
  - name: store-load of 8 and 1 bytes, from byte 0, at 2
    given: {a0: 0xa079e86072684dd6, a1: 0x400, a3: 0x55dd0527899657f3, a4: 0x440, a5: 0x441, a7: 0xb98c7538670e2090, s0: 0x480, s1: 0x482, s3: 0x95ad3e297acb749c, s4: 0x4c0, s5: 0x4c3, memory: {0x400: 473ba8df716267da, 0x440: 745b04d0f7afa9ea, 0x480: d9fdecfa10e21341, 0x4c0: f4ada2b1d19c82c0}}
    run: |
      C.BSTART.STD FALL
      sdi a0, [a1, 0]
      addi x3, 1, ->x3
      lbi [a1, 0], ->a2
      addi x3, 1, ->x3
      sdi a3, [a4, 0]
      addi x3, 1, ->x3
      lbi [a5, 0], ->a6
      addi x3, 1, ->x3
      sdi a7, [s0, 0]
      addi x3, 1, ->x3
      lbi [s1, 0], ->s2
      addi x3, 1, ->x3
      sdi s3, [s4, 0]
      addi x3, 1, ->x3
      lbi [s5, 0], ->s6
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a2: -42, a6: 87, s2: 14, s6: 122, x3: 8, memory: {0x400: d64d687260e879a0, 0x440: f35796892705dd55, 0x480: 90200e6738758cb9, 0x4c0: 9c74cb7a293ead95}}
  - name: store-load of 8 and 1 bytes, from byte 4, at 2
    given: {a0: 0x67426de59e08ffb6, a1: 0x400, a2: 0x404, a4: 0x94ea89cf655f04ee, a5: 0x440, a6: 0x445, s0: 0x3d455c39cdfc567c, s1: 0x480, s2: 0x486, s4: 0xa1cbed3b8476499, s5: 0x4c0, s6: 0x4c7, memory: {0x400: 05bf71bb206a3e83, 0x440: 87db4eab7017f877, 0x480: cf1c5c0615466e07, 0x4c0: c8603e618dc63db4}}
    run: |
      C.BSTART.STD FALL
      sdi a0, [a1, 0]
      addi x3, 1, ->x3
      lbi [a2, 0], ->a3
      addi x3, 1, ->x3
      sdi a4, [a5, 0]
      addi x3, 1, ->x3
      lbi [a6, 0], ->a7
      addi x3, 1, ->x3
      sdi s0, [s1, 0]
      addi x3, 1, ->x3
      lbi [s2, 0], ->s3
      addi x3, 1, ->x3
      sdi s4, [s5, 0]
      addi x3, 1, ->x3
      lbi [s6, 0], ->s7
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a3: -27, a7: -119, s3: 69, s7: 10, x3: 8, memory: {0x400: b6ff089ee56d4267, 0x440: ee045f65cf89ea94, 0x480: 7c56fccd395c453d, 0x4c0: 996447b8d3be1c0a}}
  - name: swap-load of 8 and 1 bytes, from byte 0, at 1
    given: {a0: 0x612454bd854a1f66, a1: 0x400, a3: 0x54a368f437b03433, a4: 0x440, a5: 0x441, a7: 0x7c3e05df0ca2d077, s0: 0x480, s1: 0x482, s3: 0xbea7b7b03610873b, s4: 0x4c0, s5: 0x4c3, memory: {0x400: ece331269c36398a, 0x440: 5479f9633e1fb0af, 0x480: 2cb7dd32a91e5579, 0x4c0: 2a4015985a1b8384}}
    run: |
      C.BSTART.STD FALL
      swapd [a1], a0, ->a0
      lbi [a1, 0], ->a2
      swapd [a4], a3, ->a3
      lbi [a5, 0], ->a6
      swapd [s0], a7, ->a7
      lbi [s1, 0], ->s2
      swapd [s4], s3, ->s3
      lbi [s5, 0], ->s6
      C.BSTOP
    expect: {a0: 0x8a39369c2631e3ec, a2: 102, a3: 0xafb01f3e63f97954, a6: 52, a7: 0x79551ea932ddb72c, s2: -94, s3: 0x84831b5a9815402a, s6: 54, memory: {0x400: 661f4a85bd542461, 0x440: 3334b037f468a354, 0x480: 77d0a20cdf053e7c, 0x4c0: 3b871036b0b7a7be}}
  - name: swap-load of 8 and 1 bytes, from byte 4, at 1
    given: {a0: 0x5a062cfd8feba527, a1: 0x400, a2: 0x404, a4: 0xb2b951a65f6d9f24, a5: 0x440, a6: 0x445, s0: 0xc225ebf9bce67813, s1: 0x480, s2: 0x486, s4: 0xa07f025952641be6, s5: 0x4c0, s6: 0x4c7, memory: {0x400: 08159355ab58ef39, 0x440: ed9acfacbb3ad1de, 0x480: 7e2e37cb4266fac7, 0x4c0: 9a853d62ebd3ed4c}}
    run: |
      C.BSTART.STD FALL
      swapd [a1], a0, ->a0
      lbi [a2, 0], ->a3
      swapd [a5], a4, ->a4
      lbi [a6, 0], ->a7
      swapd [s1], s0, ->s0
      lbi [s2, 0], ->s3
      swapd [s5], s4, ->s4
      lbi [s6, 0], ->s7
      C.BSTOP
    expect: {a0: 0x39ef58ab55931508, a3: -3, a4: 0xded13abbaccf9aed, a7: 81, s0: 0xc7fa6642cb372e7e, s3: 37, s4: 0x4cedd3eb623d859a, s7: -96, memory: {0x400: 27a5eb8ffd2c065a, 0x440: 249f6d5fa651b9b2, 0x480: 1378e6bcf9eb25c2, 0x4c0: e61b645259027fa0}}
  - name: swap-load of 8 and 1 bytes, from byte 0, at 2
    given: {a0: 0x4869f905f0fe23c2, a1: 0x400, a3: 0x51087af03c6db0e0, a4: 0x440, a5: 0x441, a7: 0xff4e5d3e2ed68c08, s0: 0x480, s1: 0x482, s3: 0xd038b1344940be93, s4: 0x4c0, s5: 0x4c3, memory: {0x400: d9953a51e8bf23fc, 0x440: 9bde12aa3c76cad7, 0x480: ff932b278197b3a5, 0x4c0: 42f3af3715a73e51}}
    run: |
      C.BSTART.STD FALL
      swapd [a1], a0, ->a0
      addi x3, 1, ->x3
      lbi [a1, 0], ->a2
      addi x3, 1, ->x3
      swapd [a4], a3, ->a3
      addi x3, 1, ->x3
      lbi [a5, 0], ->a6
      addi x3, 1, ->x3
      swapd [s0], a7, ->a7
      addi x3, 1, ->x3
      lbi [s1, 0], ->s2
      addi x3, 1, ->x3
      swapd [s4], s3, ->s3
      addi x3, 1, ->x3
      lbi [s5, 0], ->s6
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a0: 0xfc23bfe8513a95d9, a2: -62, a3: 0xd7ca763caa12de9b, a6: -80, a7: 0xa5b39781272b93ff, s2: -42, s3: 0x513ea71537aff342, s6: 73, x3: 8, memory: {0x400: c223fef005f96948, 0x440: e0b06d3cf07a0851, 0x480: 088cd62e3e5d4eff, 0x4c0: 93be404934b138d0}}
  - name: swap-load of 8 and 1 bytes, from byte 4, at 2
    given: {a0: 0xf3cec3479e4e9c71, a1: 0x400, a2: 0x404, a4: 0x165a923e3956c57a, a5: 0x440, a6: 0x445, s0: 0xfbeea90bb7e1532a, s1: 0x480, s2: 0x486, s4: 0xc337e1de10306490, s5: 0x4c0, s6: 0x4c7, memory: {0x400: 0741ed1d49500ede, 0x440: 011c7553deb513fc, 0x480: 0e2a72e981db3f48, 0x4c0: bc3ffa8b961c442e}}
    run: |
      C.BSTART.STD FALL
      swapd [a1], a0, ->a0
      addi x3, 1, ->x3
      lbi [a2, 0], ->a3
      addi x3, 1, ->x3
      swapd [a5], a4, ->a4
      addi x3, 1, ->x3
      lbi [a6, 0], ->a7
      addi x3, 1, ->x3
      swapd [s1], s0, ->s0
      addi x3, 1, ->x3
      lbi [s2, 0], ->s3
      addi x3, 1, ->x3
      swapd [s5], s4, ->s4
      addi x3, 1, ->x3
      lbi [s6, 0], ->s7
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a0: 0xde0e50491ded4107, a3: 71, a4: 0xfc13b5de53751c01, a7: -110, s0: 0x483fdb81e9722a0e, s3: -18, s4: 0x2e441c968bfa3fbc, s7: -61, x3: 8, memory: {0x400: 719c4e9e47c3cef3, 0x440: 7ac556393e925a16, 0x480: 2a53e1b70ba9eefb, 0x4c0: 90643010dee137c3}}
  - name: load-store of 8 and 1 bytes, from byte 0, at 1
    given: {a2: 86, a3: 0x440, a5: 0x94, a6: 0x441, a7: 0x480, s1: 0xe3, s2: 0x482, s3: 0x4c0, s5: 15, s6: 0x4c3, memory: {0x400: 4cf1bb1d71c2d9d4, 0x440: edcc55144ba405de, 0x480: d5c904fc7a75faa1, 0x4c0: 4fd8e607610f2b68}}
    run: |
      C.BSTART.STD FALL
      ldi [a0, 0], ->a1
      sbi a2, [a0, 0]
      ldi [a3, 0], ->a4
      sbi a5, [a6, 0]
      ldi [a7, 0], ->s0
      sbi s1, [s2, 0]
      ldi [s3, 0], ->s4
      sbi s5, [s6, 0]
      C.BSTOP
    expect: {a1: 0xd4d9c2711dbbf14c, a4: 0xde05a44b1455cced, s0: 0xa1fa757afc04c9d5, s4: 0x682b0f6107e6d84f, memory: {0x400: 56, 0x441: 94, 0x482: e3, 0x4c3: 0f}}
  - name: load-store of 8 and 1 bytes, from byte 4, at 1
    given: {a2: 0xb2, a3: 0x404, a4: 0x440, a6: 30, a7: 0x445, s0: 0x480, s2: 77, s3: 0x486, s4: 0x4c0, s6: 62, s7: 0x4c7, memory: {0x400: c00365eda749d2cf, 0x440: e3e7d2ddd9b0ef6f, 0x480: afe8eb8ccf630c11, 0x4c0: a45ee3d8eba910a0}}
    run: |
      C.BSTART.STD FALL
      ldi [a0, 0], ->a1
      sbi a2, [a3, 0]
      ldi [a4, 0], ->a5
      sbi a6, [a7, 0]
      ldi [s0, 0], ->s1
      sbi s2, [s3, 0]
      ldi [s4, 0], ->s5
      sbi s6, [s7, 0]
      C.BSTOP
    expect: {a1: 0xcfd249a7ed6503c0, a5: 0x6fefb0d9ddd2e7e3, s1: 0x110c63cf8cebe8af, s5: 0xa010a9ebd8e35ea4, memory: {0x404: b2, 0x445: 1e, 0x486: 4d, 0x4c7: 3e}}
  - name: load-store of 8 and 1 bytes, from byte 0, at 2
    given: {a2: 0xa1, a3: 0x440, a5: 0x91, a6: 0x441, a7: 0x480, s1: 0xf2, s2: 0x482, s3: 0x4c0, s5: 23, s6: 0x4c3, memory: {0x400: 6e2815840dddc557, 0x440: d804e41b8d9471b6, 0x480: 9f8c71817a763596, 0x4c0: afa0cbf8e6485746}}
    run: |
      C.BSTART.STD FALL
      ldi [a0, 0], ->a1
      addi x3, 1, ->x3
      sbi a2, [a0, 0]
      addi x3, 1, ->x3
      ldi [a3, 0], ->a4
      addi x3, 1, ->x3
      sbi a5, [a6, 0]
      addi x3, 1, ->x3
      ldi [a7, 0], ->s0
      addi x3, 1, ->x3
      sbi s1, [s2, 0]
      addi x3, 1, ->x3
      ldi [s3, 0], ->s4
      addi x3, 1, ->x3
      sbi s5, [s6, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a1: 0x57c5dd0d8415286e, a4: 0xb671948d1be404d8, s0: 0x9635767a81718c9f, s4: 0x465748e6f8cba0af, x3: 8, memory: {0x400: a1, 0x441: 91, 0x482: f2, 0x4c3: 17}}
  - name: load-store of 8 and 1 bytes, from byte 4, at 2
    given: {a2: 0xfb, a3: 0x404, a4: 0x440, a6: 43, a7: 0x445, s0: 0x480, s2: 12, s3: 0x486, s4: 0x4c0, s6: 34, s7: 0x4c7, memory: {0x400: c87f369c2d3a7b22, 0x440: f27cd090198f841b, 0x480: 832ef75ca2325916, 0x4c0: 058ad9a3927944ae}}
    run: |
      C.BSTART.STD FALL
      ldi [a0, 0], ->a1
      addi x3, 1, ->x3
      sbi a2, [a3, 0]
      addi x3, 1, ->x3
      ldi [a4, 0], ->a5
      addi x3, 1, ->x3
      sbi a6, [a7, 0]
      addi x3, 1, ->x3
      ldi [s0, 0], ->s1
      addi x3, 1, ->x3
      sbi s2, [s3, 0]
      addi x3, 1, ->x3
      ldi [s4, 0], ->s5
      addi x3, 1, ->x3
      sbi s6, [s7, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a1: 0x227b3a2d9c367fc8, a5: 0x1b848f1990d07cf2, s1: 0x165932a25cf72e83, s5: 0xae447992a3d98a05, x3: 8, memory: {0x404: fb, 0x445: 2b, 0x486: 0c, 0x4c7: 22}}
  - name: store-store of 8 and 1 bytes, from byte 0, at 1
    given: {a0: 0xc719f566da97d15a, a1: 0x400, a2: 96, a3: 0x479bfacf1dea7d67, a4: 0x440, a5: 0xf4, a6: 0x441, a7: 0xcc15ae33fb02936b, s0: 0x480, s1: 56, s2: 0x482, s3: 0x65b5fd8a76abd2ae, s4: 0x4c0, s5: 0xb2, s6: 0x4c3, memory: {0x400: b6564de648e9ab15, 0x440: 50fd11fcdfe12567, 0x480: cdd6db6177e0f393, 0x4c0: f0d5ebb871e9fe08}}
    run: |
      C.BSTART.STD FALL
      sdi a0, [a1, 0]
      sbi a2, [a1, 0]
      sdi a3, [a4, 0]
      sbi a5, [a6, 0]
      sdi a7, [s0, 0]
      sbi s1, [s2, 0]
      sdi s3, [s4, 0]
      sbi s5, [s6, 0]
      C.BSTOP
    expect: {memory: {0x400: 60d197da66f519c7, 0x440: 67f4ea1dcffa9b47, 0x480: 6b9338fb33ae15cc, 0x4c0: aed2abb28afdb565}}
  - name: store-store of 8 and 1 bytes, from byte 4, at 1
    given: {a0: 0xdfaf2409212a643c, a1: 0x400, a2: 127, a3: 0x404, a4: 0x2cba5f245e7d97a6, a5: 0x440, a6: 40, a7: 0x445, s0: 0xcb2fe25d87749105, s1: 0x480, s2: 102, s3: 0x486, s4: 0xa295741a8b6e9664, s5: 0x4c0, s6: 0x8f, s7: 0x4c7, memory: {0x400: de885db6b4f90166, 0x440: f86348ae8fdd7aa2, 0x480: 7f9c7d0635be4b36, 0x4c0: bb97cae99a6996b0}}
    run: |
      C.BSTART.STD FALL
      sdi a0, [a1, 0]
      sbi a2, [a3, 0]
      sdi a4, [a5, 0]
      sbi a6, [a7, 0]
      sdi s0, [s1, 0]
      sbi s2, [s3, 0]
      sdi s4, [s5, 0]
      sbi s6, [s7, 0]
      C.BSTOP
    expect: {memory: {0x400: 3c642a217f24afdf, 0x440: a6977d5e2428ba2c, 0x480: 059174875de266cb, 0x4c0: 64966e8b1a74958f}}
  - name: store-store of 8 and 1 bytes, from byte 0, at 2
    given: {a0: 0x52f7b2e27596470d, a1: 0x400, a2: 0xac, a3: 0x7054d9be61ce1509, a4: 0x440, a5: 0xeb, a6: 0x441, a7: 0x6b8b152bb509bfb3, s0: 0x480, s1: 0xf9, s2: 0x482, s3: 0x19466e2765bdf425, s4: 0x4c0, s5: 117, s6: 0x4c3, memory: {0x400: 362e2be0acd04256, 0x440: b2803141fd8452df, 0x480: 8ee7ee99a7e6588a, 0x4c0: 521b893af98eab9f}}
    run: |
      C.BSTART.STD FALL
      sdi a0, [a1, 0]
      addi x3, 1, ->x3
      sbi a2, [a1, 0]
      addi x3, 1, ->x3
      sdi a3, [a4, 0]
      addi x3, 1, ->x3
      sbi a5, [a6, 0]
      addi x3, 1, ->x3
      sdi a7, [s0, 0]
      addi x3, 1, ->x3
      sbi s1, [s2, 0]
      addi x3, 1, ->x3
      sdi s3, [s4, 0]
      addi x3, 1, ->x3
      sbi s5, [s6, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {x3: 8, memory: {0x400: ac479675e2b2f752, 0x440: 09ebce61bed95470, 0x480: b3bff9b52b158b6b, 0x4c0: 25f4bd75276e4619}}
  - name: store-store of 8 and 1 bytes, from byte 4, at 2
    given: {a0: 0xd66aefa6a0204ab8, a1: 0x400, a2: 52, a3: 0x404, a4: 0x897f4dab9d165669, a5: 0x440, a6: 0xd8, a7: 0x445, s0: 0xa705197960703ddb, s1: 0x480, s2: 0xfb, s3: 0x486, s4: 0x925c0c451c197e6, s5: 0x4c0, s6: 63, s7: 0x4c7, memory: {0x400: c0f457d22455d1e0, 0x440: bfe1db130f1b1d08, 0x480: 38637756e2fcacd9, 0x4c0: 1f24157af7ff05a5}}
    run: |
      C.BSTART.STD FALL
      sdi a0, [a1, 0]
      addi x3, 1, ->x3
      sbi a2, [a3, 0]
      addi x3, 1, ->x3
      sdi a4, [a5, 0]
      addi x3, 1, ->x3
      sbi a6, [a7, 0]
      addi x3, 1, ->x3
      sdi s0, [s1, 0]
      addi x3, 1, ->x3
      sbi s2, [s3, 0]
      addi x3, 1, ->x3
      sdi s4, [s5, 0]
      addi x3, 1, ->x3
      sbi s6, [s7, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {x3: 8, memory: {0x400: b84a20a034ef6ad6, 0x440: 6956169dabd87f89, 0x480: db3d70607919fba7, 0x4c0: e697c151c4c0253f}}
  - name: store-load of 8 and 2 bytes, from byte 0, at 1
    given: {a0: 0x1b4d572a6a19bada, a1: 0x400, a3: 0x3a078725344095b9, a4: 0x440, a5: 0x442, a7: 0x81511caaafdd5597, s0: 0x480, s1: 0x484, s3: 0x3f0dc3a4c453879f, s4: 0x4c0, s5: 0x4c6, memory: {0x400: 7da868a55711d281, 0x440: c9ab135843253881, 0x480: 685cba6e2cd85df7, 0x4c0: 523697f35c47e396}}
    run: |
      C.BSTART.STD FALL
      sdi a0, [a1, 0]
      lhi [a1, 0], ->a2
      sdi a3, [a4, 0]
      lhi [a5, 0], ->a6
      sdi a7, [s0, 0]
      lhi [s1, 0], ->s2
      sdi s3, [s4, 0]
      lhi [s5, 0], ->s6
      C.BSTOP
    expect: {a2: 0xffffffffffffbada, a6: 0x3440, s2: 0x1caa, s6: 0x3f0d, memory: {0x400: daba196a2a574d1b, 0x440: b99540342587073a, 0x480: 9755ddafaa1c5181, 0x4c0: 9f8753c4a4c30d3f}}
  - name: store-load of 8 and 2 bytes, from byte 0, at 2
    given: {a0: 0x5afed07b0fd6e4fc, a1: 0x400, a3: 0xe4c659200361fe7f, a4: 0x440, a5: 0x442, a7: 0xff5c3357df77cafe, s0: 0x480, s1: 0x484, s3: 0x30941875298bed93, s4: 0x4c0, s5: 0x4c6, memory: {0x400: 5c5415e5927aae71, 0x440: 43c72434208655cf, 0x480: 6872af55c637a1a2, 0x4c0: 20fb07bf336d4dc8}}
    run: |
      C.BSTART.STD FALL
      sdi a0, [a1, 0]
      addi x3, 1, ->x3
      lhi [a1, 0], ->a2
      addi x3, 1, ->x3
      sdi a3, [a4, 0]
      addi x3, 1, ->x3
      lhi [a5, 0], ->a6
      addi x3, 1, ->x3
      sdi a7, [s0, 0]
      addi x3, 1, ->x3
      lhi [s1, 0], ->s2
      addi x3, 1, ->x3
      sdi s3, [s4, 0]
      addi x3, 1, ->x3
      lhi [s5, 0], ->s6
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a2: 0xffffffffffffe4fc, a6: 0x361, s2: 0x3357, s6: 0x3094, x3: 8, memory: {0x400: fce4d60f7bd0fe5a, 0x440: 7ffe61032059c6e4, 0x480: feca77df57335cff, 0x4c0: 93ed8b2975189430}}
  - name: swap-load of 8 and 2 bytes, from byte 0, at 1
    given: {a0: 0xe727d8a01a6e7610, a1: 0x400, a3: 0xd9f35cb96884747f, a4: 0x440, a5: 0x442, a7: 0x770ee5dff3c3aa52, s0: 0x480, s1: 0x484, s3: 0x8ec0a0ef5645a68, s4: 0x4c0, s5: 0x4c6, memory: {0x400: 0fb43414bf11bbf2, 0x440: b731f09fc2ea61d3, 0x480: bd236b721fe30799, 0x4c0: d0a04e548bcc6340}}
    run: |
      C.BSTART.STD FALL
      swapd [a1], a0, ->a0
      lhi [a1, 0], ->a2
      swapd [a4], a3, ->a3
      lhi [a5, 0], ->a6
      swapd [s0], a7, ->a7
      lhi [s1, 0], ->s2
      swapd [s4], s3, ->s3
      lhi [s5, 0], ->s6
      C.BSTOP
    expect: {a0: 0xf2bb11bf1434b40f, a2: 0x7610, a3: 0xd361eac29ff031b7, a6: 0x6884, a7: 0x9907e31f726b23bd, s2: 0xffffffffffffe5df, s3: 0x4063cc8b544ea0d0, s6: 0x8ec, memory: {0x400: 10766e1aa0d827e7, 0x440: 7f748468b95cf3d9, 0x480: 52aac3f3dfe50e77, 0x4c0: 685a64f50e0aec08}}
  - name: swap-load of 8 and 2 bytes, from byte 0, at 2
    given: {a0: 0x4b5adef8f0f7e410, a1: 0x400, a3: 0xd6c5ff1abf0762b0, a4: 0x440, a5: 0x442, a7: 0x8284ed89b8fa97ef, s0: 0x480, s1: 0x484, s3: 0x67ec0633aa836663, s4: 0x4c0, s5: 0x4c6, memory: {0x400: abed272042656a4c, 0x440: ddd80225b9e9da61, 0x480: 4bb7fd8869fb1e4d, 0x4c0: db266aff151021da}}
    run: |
      C.BSTART.STD FALL
      swapd [a1], a0, ->a0
      addi x3, 1, ->x3
      lhi [a1, 0], ->a2
      addi x3, 1, ->x3
      swapd [a4], a3, ->a3
      addi x3, 1, ->x3
      lhi [a5, 0], ->a6
      addi x3, 1, ->x3
      swapd [s0], a7, ->a7
      addi x3, 1, ->x3
      lhi [s1, 0], ->s2
      addi x3, 1, ->x3
      swapd [s4], s3, ->s3
      addi x3, 1, ->x3
      lhi [s5, 0], ->s6
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a0: 0x4c6a65422027edab, a2: 0xffffffffffffe410, a3: 0x61dae9b92502d8dd, a6: 0xffffffffffffbf07, a7: 0x4d1efb6988fdb74b, s2: 0xffffffffffffed89, s3: 0xda211015ff6a26db, s6: 0x67ec, x3: 8, memory: {0x400: 10e4f7f0f8de5a4b, 0x440: b06207bf1affc5d6, 0x480: ef97fab889ed8482, 0x4c0: 636683aa3306ec67}}
  - name: load-store of 8 and 2 bytes, from byte 0, at 1
    given: {a2: 0xd77a, a3: 0x440, a5: 0x1308, a6: 0x442, a7: 0x480, s1: 0xd79, s2: 0x484, s3: 0x4c0, s5: 0x9a06, s6: 0x4c6, memory: {0x400: e5fc46544c351c75, 0x440: 3cfdace3260d81d5, 0x480: c5055d318cfe2961, 0x4c0: 4aab56f62ce4372e}}
    run: |
      C.BSTART.STD FALL
      ldi [a0, 0], ->a1
      shi a2, [a0, 0]
      ldi [a3, 0], ->a4
      shi a5, [a6, 0]
      ldi [a7, 0], ->s0
      shi s1, [s2, 0]
      ldi [s3, 0], ->s4
      shi s5, [s6, 0]
      C.BSTOP
    expect: {a1: 0x751c354c5446fce5, a4: 0xd5810d26e3acfd3c, s0: 0x6129fe8c315d05c5, s4: 0x2e37e42cf656ab4a, memory: {0x400: 7ad7, 0x442: 0813, 0x484: 790d, 0x4c6: 069a}}
  - name: load-store of 8 and 2 bytes, from byte 0, at 2
    given: {a2: 0xc775, a3: 0x440, a5: 0x6352, a6: 0x442, a7: 0x480, s1: 0x9796, s2: 0x484, s3: 0x4c0, s5: 0xf42b, s6: 0x4c6, memory: {0x400: 0a8c954753c4980e, 0x440: e0cbe504a855e6f3, 0x480: e3a8d1acc2fe12bb, 0x4c0: 36396334eb0b7490}}
    run: |
      C.BSTART.STD FALL
      ldi [a0, 0], ->a1
      addi x3, 1, ->x3
      shi a2, [a0, 0]
      addi x3, 1, ->x3
      ldi [a3, 0], ->a4
      addi x3, 1, ->x3
      shi a5, [a6, 0]
      addi x3, 1, ->x3
      ldi [a7, 0], ->s0
      addi x3, 1, ->x3
      shi s1, [s2, 0]
      addi x3, 1, ->x3
      ldi [s3, 0], ->s4
      addi x3, 1, ->x3
      shi s5, [s6, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a1: 0xe98c45347958c0a, a4: 0xf3e655a804e5cbe0, s0: 0xbb12fec2acd1a8e3, s4: 0x90740beb34633936, x3: 8, memory: {0x400: 75c7, 0x442: 5263, 0x484: 9697, 0x4c6: 2bf4}}
  - name: store-store of 8 and 2 bytes, from byte 0, at 1
    given: {a0: 0x803f506af7ed1f0d, a1: 0x400, a2: 0x45ab, a3: 0x153ab18f5c70903d, a4: 0x440, a5: 0xafcf, a6: 0x442, a7: 0xf7165bf2eb762edb, s0: 0x480, s1: 0x8b72, s2: 0x484, s3: 0xa3fc6a8e7333668a, s4: 0x4c0, s5: 0xc9a0, s6: 0x4c6, memory: {0x400: 381ca7d57b45f1a2, 0x440: 0c3c1ad49751b984, 0x480: db7bf65f39678932, 0x4c0: d505b2d44e9f0f2e}}
    run: |
      C.BSTART.STD FALL
      sdi a0, [a1, 0]
      shi a2, [a1, 0]
      sdi a3, [a4, 0]
      shi a5, [a6, 0]
      sdi a7, [s0, 0]
      shi s1, [s2, 0]
      sdi s3, [s4, 0]
      shi s5, [s6, 0]
      C.BSTOP
    expect: {memory: {0x400: ab45edf76a503f80, 0x440: 3d90cfaf8fb13a15, 0x481: 2e76eb728b16f7, 0x4c0: 8a6633738e6aa0c9}}
  - name: store-store of 8 and 2 bytes, from byte 0, at 2
    given: {a0: 0xce43fef83f7e9bc, a1: 0x400, a2: 0x5e86, a3: 0x58534fd7e18ba5bf, a4: 0x440, a5: 0x5825, a6: 0x442, a7: 0x6bb810256ea961e8, s0: 0x480, s1: 0x3c5a, s2: 0x484, s3: 0xb19bab864e55eb7c, s4: 0x4c0, s5: 0xb1e7, s6: 0x4c6, memory: {0x400: 2db09e1b97716eba, 0x440: a00c7479bb41f9c9, 0x480: e5994ce8e2f49241, 0x4c0: 0e5f2c9396319d14}}
    run: |
      C.BSTART.STD FALL
      sdi a0, [a1, 0]
      addi x3, 1, ->x3
      shi a2, [a1, 0]
      addi x3, 1, ->x3
      sdi a3, [a4, 0]
      addi x3, 1, ->x3
      shi a5, [a6, 0]
      addi x3, 1, ->x3
      sdi a7, [s0, 0]
      addi x3, 1, ->x3
      shi s1, [s2, 0]
      addi x3, 1, ->x3
      sdi s3, [s4, 0]
      addi x3, 1, ->x3
      shi s5, [s6, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {x3: 8, memory: {0x400: 865ef783ef3fe40c, 0x440: bfa52558d74f5358, 0x480: e861a96e5a3cb86b, 0x4c0: 7ceb554e86abe7b1}}
  - name: store-load of 8 and 4 bytes, from byte 0, at 1
    given: {a0: 0x8933c944052fc581, a1: 0x400, a3: 0xdbf76c67e0bdac75, a4: 0x440, a5: 0x444, memory: {0x400: 5468cd830ce01f47, 0x440: c1fcd683cd015733}}
    run: C.BSTART.STD FALL; sdi a0, [a1, 0]; lwi [a1, 0], ->a2; sdi a3, [a4, 0]; lwi [a5, 0], ->a6; C.BSTOP
    expect: {a2: 0x52fc581, a6: 0xffffffffdbf76c67, memory: {0x400: 81c52f0544c93389, 0x440: 75acbde0676cf7db}}
  - name: store-load of 8 and 4 bytes, from byte 0, at 2
    given: {a0: 0x15e9e75811684d3f, a1: 0x400, a3: 0xaa58758533ab5706, a4: 0x440, a5: 0x444, memory: {0x400: 77f2d21f20e81dcd, 0x440: edcd399fff69cafe}}
    run: |
      C.BSTART.STD FALL
      sdi a0, [a1, 0]
      addi x3, 1, ->x3
      lwi [a1, 0], ->a2
      addi x3, 1, ->x3
      sdi a3, [a4, 0]
      addi x3, 1, ->x3
      lwi [a5, 0], ->a6
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a2: 0x11684d3f, a6: 0xffffffffaa587585, x3: 4, memory: {0x400: 3f4d681158e7e915, 0x440: 0657ab33857558aa}}
  - name: swap-load of 8 and 4 bytes, from byte 0, at 1
    given: {a0: 0x4cf7eb18ddc7e8bd, a1: 0x400, a3: 0xbff4052e3f612d97, a4: 0x440, a5: 0x444, memory: {0x400: d12a8f40126f38e3, 0x440: 66ec8f2d5210619a}}
    run: C.BSTART.STD FALL; swapd [a1], a0, ->a0; lwi [a1, 0], ->a2; swapd [a4], a3, ->a3; lwi [a5, 0], ->a6; C.BSTOP
    expect: {a0: 0xe3386f12408f2ad1, a2: 0xffffffffddc7e8bd, a3: 0x9a6110522d8fec66, a6: 0xffffffffbff4052e, memory: {0x400: bde8c7dd18ebf74c, 0x440: 972d613f2e05f4bf}}
  - name: swap-load of 8 and 4 bytes, from byte 0, at 2
    given: {a0: 0x4427619614c6aa4f, a1: 0x400, a3: 0x5704f0eda690e025, a4: 0x440, a5: 0x444, memory: {0x400: 184d535290d614f5, 0x440: 4c1fa8053f8c422e}}
    run: |
      C.BSTART.STD FALL
      swapd [a1], a0, ->a0
      addi x3, 1, ->x3
      lwi [a1, 0], ->a2
      addi x3, 1, ->x3
      swapd [a4], a3, ->a3
      addi x3, 1, ->x3
      lwi [a5, 0], ->a6
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a0: 0xf514d69052534d18, a2: 0x14c6aa4f, a3: 0x2e428c3f05a81f4c, a6: 0x5704f0ed, x3: 4, memory: {0x400: 4faac61496612744, 0x440: 25e090a6edf00457}}
  - name: load-store of 8 and 4 bytes, from byte 0, at 1
    given: {a2: 0xc61d797f, a3: 0x440, a5: 0x39938747, a6: 0x444, memory: {0x400: a76329908538880f, 0x440: f3b47aad86d6ca6e}}
    run: C.BSTART.STD FALL; ldi [a0, 0], ->a1; swi a2, [a0, 0]; ldi [a3, 0], ->a4; swi a5, [a6, 0]; C.BSTOP
    expect: {a1: 0xf883885902963a7, a4: 0x6ecad686ad7ab4f3, memory: {0x400: 7f791dc6, 0x444: 47879339}}
  - name: load-store of 8 and 4 bytes, from byte 0, at 2
    given: {a2: 0x1eda3ea3, a3: 0x440, a5: 0x6e496f2b, a6: 0x444, memory: {0x400: 3b45cc8d1f83fb53, 0x440: 8c5591af62c24d5e}}
    run: |
      C.BSTART.STD FALL
      ldi [a0, 0], ->a1
      addi x3, 1, ->x3
      swi a2, [a0, 0]
      addi x3, 1, ->x3
      ldi [a3, 0], ->a4
      addi x3, 1, ->x3
      swi a5, [a6, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {a1: 0x53fb831f8dcc453b, a4: 0x5e4dc262af91558c, x3: 4, memory: {0x400: a33eda1e, 0x444: 2b6f496e}}
  - name: store-store of 8 and 4 bytes, from byte 0, at 1
    given: {a0: 0xd46f388741c37870, a1: 0x400, a2: 0x42868299, a3: 0x988517f429e4c3c8, a4: 0x440, a5: 0x440d082c, a6: 0x444, memory: {0x400: b9ef5a50bf7dee97, 0x440: 9b9058a58ff72936}}
    run: C.BSTART.STD FALL; sdi a0, [a1, 0]; swi a2, [a1, 0]; sdi a3, [a4, 0]; swi a5, [a6, 0]; C.BSTOP
    expect: {memory: {0x400: 9982864287386fd4, 0x440: c8c3e4292c080d44}}
  - name: store-store of 8 and 4 bytes, from byte 0, at 2
    given: {a0: 0x212f9004b6a6aaec, a1: 0x400, a2: 0xf54f59f7, a3: 0x5aa6e55cdbaf7bd3, a4: 0x440, a5: 0x4656f3da, a6: 0x444, memory: {0x400: 323396daf5b27ab9, 0x440: e7a51bfb0a2eb26e}}
    run: |
      C.BSTART.STD FALL
      sdi a0, [a1, 0]
      addi x3, 1, ->x3
      swi a2, [a1, 0]
      addi x3, 1, ->x3
      sdi a3, [a4, 0]
      addi x3, 1, ->x3
      swi a5, [a6, 0]
      addi x3, 1, ->x3
      C.BSTOP
    expect: {x3: 4, memory: {0x400: f7594ff504902f21, 0x440: d37bafdbdaf35646}}
  - name: store-load of 8 and 8 bytes, from byte 0, at 1
    given: {a0: 0x237cf32585ac2ced, a1: 0x400, memory: {0x400: 80a20d2ce4ac2776}}
    run: C.BSTART.STD FALL; sdi a0, [a1, 0]; ldi [a1, 0], ->a2; C.BSTOP
    expect: {a2: 0x237cf32585ac2ced, memory: {0x400: ed2cac8525f37c23}}
  - name: store-load of 8 and 8 bytes, from byte 0, at 2
    given: {a0: 0x5ec31971aef5481b, a1: 0x400, memory: {0x400: b9643e713c7c8df6}}
    run: C.BSTART.STD FALL; sdi a0, [a1, 0]; addi x3, 1, ->x3; ldi [a1, 0], ->a2; addi x3, 1, ->x3; C.BSTOP
    expect: {a2: 0x5ec31971aef5481b, x3: 2, memory: {0x400: 1b48f5ae7119c35e}}
  - name: swap-load of 8 and 8 bytes, from byte 0, at 1
    given: {a0: 0x9d0b5e1d6614722d, a1: 0x400, memory: {0x400: 63034da5f13be22e}}
    run: C.BSTART.STD FALL; swapd [a1], a0, ->a0; ldi [a1, 0], ->a2; C.BSTOP
    expect: {a0: 0x2ee23bf1a54d0363, a2: 0x9d0b5e1d6614722d, memory: {0x400: 2d7214661d5e0b9d}}
  - name: swap-load of 8 and 8 bytes, from byte 0, at 2
    given: {a0: 0xc7e56a4382b3d7de, a1: 0x400, memory: {0x400: 23daace0e351ff85}}
    run: C.BSTART.STD FALL; swapd [a1], a0, ->a0; addi x3, 1, ->x3; ldi [a1, 0], ->a2; addi x3, 1, ->x3; C.BSTOP
    expect: {a0: 0x85ff51e3e0acda23, a2: 0xc7e56a4382b3d7de, x3: 2, memory: {0x400: ded7b382436ae5c7}}
  - name: load-store of 8 and 8 bytes, from byte 0, at 1
    given: {a2: 0x7f0a5d3145489227, memory: {0x400: ef3cec3fd5de29e3}}
    run: C.BSTART.STD FALL; ldi [a0, 0], ->a1; sdi a2, [a0, 0]; C.BSTOP
    expect: {a1: 0xe329ded53fec3cef, memory: {0x400: 27924845315d0a7f}}
  - name: load-store of 8 and 8 bytes, from byte 0, at 2
    given: {a2: 0x98253db237db9bfc, memory: {0x400: 2b1dd215ebaacd24}}
    run: C.BSTART.STD FALL; ldi [a0, 0], ->a1; addi x3, 1, ->x3; sdi a2, [a0, 0]; addi x3, 1, ->x3; C.BSTOP
    expect: {a1: 0x24cdaaeb15d21d2b, x3: 2, memory: {0x400: fc9bdb37b23d2598}}
  - name: store-store of 8 and 8 bytes, from byte 0, at 1
    given: {a0: 0xe99ff730d89734f3, a1: 0x400, a2: 0x4e1f1d2276d6dcce, memory: {0x400: a8d3495e1769b7ae}}
    run: C.BSTART.STD FALL; sdi a0, [a1, 0]; sdi a2, [a1, 0]; C.BSTOP
    expect: {memory: {0x400: cedcd676221d1f4e}}
  - name: store-store of 8 and 8 bytes, from byte 0, at 2
    given: {a0: 0x93985ce11c2be8fa, a1: 0x400, a2: 0xf5559b4eb02db124, memory: {0x400: ddd7f545b6f2a7b1}}
    run: C.BSTART.STD FALL; sdi a0, [a1, 0]; addi x3, 1, ->x3; sdi a2, [a1, 0]; addi x3, 1, ->x3; C.BSTOP
    expect: {x3: 2, memory: {0x400: 24b12db04e9b55f5}}
- rule: A load merges all the stores that are on their way, the newest on top
  given: {a1: 0x400, a3: 0x400}
  cases:
  - name: stores of 1, 2, 4 bytes
    given: {a0: 0xe1, a1: 0x406, a2: 0x84bd, a3: 0xc6d59f05, a4: 0x404, a5: 0x400, memory: {0x400: da11f6bd8feb605d}}
    run: C.BSTART.STD FALL; sbi a0, [a1, 0]; shi a2, [a1, 0]; swi a3, [a4, 0]; ldi [a5, 0], ->a6; lwi [a4, 0], ->a7; lhi [a1, 0], ->s0; lbi [a1, 0], ->s1; C.BSTOP
    expect: {a6: 0xc6d59f05bdf611da, a7: 0xffffffffc6d59f05, s0: 0xffffffffffffc6d5, s1: -43, memory: {0x404: 059fd5c6}}
  - name: stores of 1, 2, 8 bytes
    given: {a0: 0xa7, a1: 0x403, a2: 0xeb62, a3: 0x402, a4: 0x88d23c2b93ff9f39, a5: 0x400, memory: {0x400: 3fee9e2f79b8ad91}}
    run: C.BSTART.STD FALL; sbi a0, [a1, 0]; shi a2, [a3, 0]; sdi a4, [a5, 0]; ldi [a5, 0], ->a6; lwi [a5, 0], ->a7; lhi [a3, 0], ->s0; lbi [a1, 0], ->s1; C.BSTOP
    expect: {a6: 0x88d23c2b93ff9f39, a7: 0xffffffff93ff9f39, s0: 0xffffffffffff93ff, s1: -109, memory: {0x400: 399fff932b3cd288}}
  - name: stores of 1, 4, 2 bytes
    given: {a0: 0x94, a1: 0x405, a2: 0x77da6b8d, a3: 0x404, a4: 0x325d, a5: 0x400, memory: {0x400: 9478b2c1e589bec0}}
    run: C.BSTART.STD FALL; sbi a0, [a1, 0]; swi a2, [a3, 0]; shi a4, [a3, 0]; ldi [a5, 0], ->a6; lwi [a3, 0], ->a7; lhi [a3, 0], ->s0; lbi [a1, 0], ->s1; C.BSTOP
    expect: {a6: 0x77da325dc1b27894, a7: 0x77da325d, s0: 0x325d, s1: 50, memory: {0x404: 5d32da77}}
  - name: stores of 1, 4, 8 bytes
    given: {a0: 0x8c, a1: 0x402, a2: 0x8a523879, a4: 0xc31fc854a55b2d91, memory: {0x400: 578a47d253c20f86}}
    run: C.BSTART.STD FALL; sbi a0, [a1, 0]; swi a2, [a3, 0]; sdi a4, [a3, 0]; ldi [a3, 0], ->a5; lwi [a3, 0], ->a6; lhi [a1, 0], ->a7; lbi [a1, 0], ->s0; C.BSTOP
    expect: {a5: 0xc31fc854a55b2d91, a6: 0xffffffffa55b2d91, a7: 0xffffffffffffa55b, s0: 91, memory: {0x400: 912d5ba554c81fc3}}
  - name: stores of 1, 8, 2 bytes
    given: {a0: 24, a1: 0x406, a2: 0x65fb5a7d6fd76e37, a4: 0x1b9a, a6: 0x404, memory: {0x400: 48661bd8144086a2}}
    run: C.BSTART.STD FALL; sbi a0, [a1, 0]; sdi a2, [a3, 0]; shi a4, [a1, 0]; ldi [a3, 0], ->a5; lwi [a6, 0], ->a7; lhi [a1, 0], ->s0; lbi [a1, 0], ->s1; C.BSTOP
    expect: {a5: 0x1b9a5a7d6fd76e37, a7: 0x1b9a5a7d, s0: 0x1b9a, s1: -102, memory: {0x400: 376ed76f7d5a9a1b}}
  - name: stores of 1, 8, 4 bytes
    given: {a0: 85, a1: 0x405, a2: 0xee7ab6d9a8bf7e43, a4: 0x23840bda, a5: 0x404, memory: {0x400: d81bcc2996a852c9}}
    run: C.BSTART.STD FALL; sbi a0, [a1, 0]; sdi a2, [a3, 0]; swi a4, [a5, 0]; ldi [a3, 0], ->a6; lwi [a5, 0], ->a7; lhi [a5, 0], ->s0; lbi [a1, 0], ->s1; C.BSTOP
    expect: {a6: 0x23840bdaa8bf7e43, a7: 0x23840bda, s0: 0xbda, s1: 11, memory: {0x400: 437ebfa8da0b8423}}
  - name: stores of 2, 1, 4 bytes
    given: {a0: 0x72e0, a2: 0xb4, a3: 0x401, a4: 0x34374b13, memory: {0x400: 4c5d39bc41e9b5e5}}
    run: C.BSTART.STD FALL; shi a0, [a1, 0]; sbi a2, [a3, 0]; swi a4, [a1, 0]; ldi [a1, 0], ->a5; lwi [a1, 0], ->a6; lhi [a1, 0], ->a7; lbi [a3, 0], ->s0; C.BSTOP
    expect: {a5: 0xe5b5e94134374b13, a6: 0x34374b13, a7: 0x4b13, s0: 75, memory: {0x400: 134b3734}}
  - name: stores of 2, 1, 8 bytes
    given: {a0: 0xddc2, a1: 0x402, a2: 120, a3: 0x403, a4: 0xf548acfbd0d68f6e, a5: 0x400, memory: {0x400: ece2b99a9e2efddc}}
    run: C.BSTART.STD FALL; shi a0, [a1, 0]; sbi a2, [a3, 0]; sdi a4, [a5, 0]; ldi [a5, 0], ->a6; lwi [a5, 0], ->a7; lhi [a1, 0], ->s0; lbi [a3, 0], ->s1; C.BSTOP
    expect: {a6: 0xf548acfbd0d68f6e, a7: 0xffffffffd0d68f6e, s0: 0xffffffffffffd0d6, s1: -48, memory: {0x400: 6e8fd6d0fbac48f5}}
  - name: stores of 2, 4, 1 bytes
    given: {a0: 0xe7b4, a1: 0x406, a2: 0x39e655cf, a3: 0x404, a4: 20, a5: 0x400, memory: {0x400: 4a4f703bf290c62b}}
    run: C.BSTART.STD FALL; shi a0, [a1, 0]; swi a2, [a3, 0]; sbi a4, [a1, 0]; ldi [a5, 0], ->a6; lwi [a3, 0], ->a7; lhi [a1, 0], ->s0; lbi [a1, 0], ->s1; C.BSTOP
    expect: {a6: 0x391455cf3b704f4a, a7: 0x391455cf, s0: 0x3914, s1: 20, memory: {0x404: cf551439}}
  - name: stores of 2, 4, 8 bytes
    given: {a0: 0x43a2, a2: 0x54982b4, a3: 0x7cb9b7cdb378a3f9, memory: {0x400: e8fc386a0dd202fb}}
    run: C.BSTART.STD FALL; shi a0, [a1, 0]; swi a2, [a1, 0]; sdi a3, [a1, 0]; ldi [a1, 0], ->a4; lwi [a1, 0], ->a5; lhi [a1, 0], ->a6; lbi [a1, 0], ->a7; C.BSTOP
    expect: {a4: 0x7cb9b7cdb378a3f9, a5: 0xffffffffb378a3f9, a6: 0xffffffffffffa3f9, a7: -7, memory: {0x400: f9a378b3cdb7b97c}}
  - name: stores of 2, 8, 1 bytes
    given: {a0: 0xa0ae, a1: 0x406, a2: 0x25954e033ee4866e, a4: 115, a6: 0x404, memory: {0x400: e152ceec6839edd7}}
    run: C.BSTART.STD FALL; shi a0, [a1, 0]; sdi a2, [a3, 0]; sbi a4, [a1, 0]; ldi [a3, 0], ->a5; lwi [a6, 0], ->a7; lhi [a1, 0], ->s0; lbi [a1, 0], ->s1; C.BSTOP
    expect: {a5: 0x25734e033ee4866e, a7: 0x25734e03, s0: 0x2573, s1: 115, memory: {0x400: 6e86e43e034e7325}}
  - name: stores of 2, 8, 4 bytes
    given: {a0: 0x9dcc, a2: 0xdbe896f4e4731cb0, a3: 0x66730d30, a7: 0x401, memory: {0x400: ada306609bda0d11}}
    run: C.BSTART.STD FALL; shi a0, [a1, 0]; sdi a2, [a1, 0]; swi a3, [a1, 0]; ldi [a1, 0], ->a4; lwi [a1, 0], ->a5; lhi [a1, 0], ->a6; lbi [a7, 0], ->s0; C.BSTOP
    expect: {a4: 0xdbe896f466730d30, a5: 0x66730d30, a6: 0xd30, s0: 13, memory: {0x400: 300d7366f496e8db}}
  - name: stores of 4, 1, 2 bytes
    given: {a0: 0x2589c99c, a2: 47, a3: 0x402, a4: 0xec42, memory: {0x400: b3c001b8cf05d62c}}
    run: C.BSTART.STD FALL; swi a0, [a1, 0]; sbi a2, [a3, 0]; shi a4, [a3, 0]; ldi [a1, 0], ->a5; lwi [a1, 0], ->a6; lhi [a3, 0], ->a7; lbi [a3, 0], ->s0; C.BSTOP
    expect: {a5: 0x2cd605cfec42c99c, a6: 0xffffffffec42c99c, a7: 0xffffffffffffec42, s0: 66, memory: {0x400: 9cc942ec}}
  - name: stores of 4, 1, 8 bytes
    given: {a0: 0xbd633195, a2: 116, a3: 0x402, a4: 0xc888ca0690f86413, memory: {0x400: 7f7cb4acae8a488f}}
    run: C.BSTART.STD FALL; swi a0, [a1, 0]; sbi a2, [a3, 0]; sdi a4, [a1, 0]; ldi [a1, 0], ->a5; lwi [a1, 0], ->a6; lhi [a3, 0], ->a7; lbi [a3, 0], ->s0; C.BSTOP
    expect: {a5: 0xc888ca0690f86413, a6: 0xffffffff90f86413, a7: 0xffffffffffff90f8, s0: -8, memory: {0x400: 1364f89006ca88c8}}
  - name: stores of 4, 2, 1 bytes
    given: {a0: 0x6f1addc, a2: 0x9097, a3: 32, a4: 0x401, memory: {0x400: 3533d0e4ae09bd87}}
    run: C.BSTART.STD FALL; swi a0, [a1, 0]; shi a2, [a1, 0]; sbi a3, [a4, 0]; ldi [a1, 0], ->a5; lwi [a1, 0], ->a6; lhi [a1, 0], ->a7; lbi [a4, 0], ->s0; C.BSTOP
    expect: {a5: 0x87bd09ae06f12097, a6: 0x6f12097, a7: 0x2097, s0: 32, memory: {0x400: 9720f106}}
  - name: stores of 4, 2, 8 bytes
    given: {a0: 0xd9c1ee6, a1: 0x404, a2: 0x2181, a3: 0x406, a4: 0xcf2e7a86cc556c33, a5: 0x400, memory: {0x400: 5e6ccbfce030b9ae}}
    run: C.BSTART.STD FALL; swi a0, [a1, 0]; shi a2, [a3, 0]; sdi a4, [a5, 0]; ldi [a5, 0], ->a6; lwi [a1, 0], ->a7; lhi [a3, 0], ->s0; lbi [a3, 0], ->s1; C.BSTOP
    expect: {a6: 0xcf2e7a86cc556c33, a7: 0xffffffffcf2e7a86, s0: 0xffffffffffffcf2e, s1: 46, memory: {0x400: 336c55cc867a2ecf}}
  - name: stores of 4, 8, 1 bytes
    given: {a0: 0x9005f972, a2: 0xe448340f333df7d5, a3: 45, a4: 0x401, memory: {0x400: a19f9ef16ce6eb93}}
    run: C.BSTART.STD FALL; swi a0, [a1, 0]; sdi a2, [a1, 0]; sbi a3, [a4, 0]; ldi [a1, 0], ->a5; lwi [a1, 0], ->a6; lhi [a1, 0], ->a7; lbi [a4, 0], ->s0; C.BSTOP
    expect: {a5: 0xe448340f333d2dd5, a6: 0x333d2dd5, a7: 0x2dd5, s0: 45, memory: {0x400: d52d3d330f3448e4}}
  - name: stores of 4, 8, 2 bytes
    given: {a0: 0x81ed2e1b, a1: 0x404, a2: 0x110e52a38031fc5d, a4: 0xdcca, memory: {0x400: a8d8c6d12c7db9b3}}
    run: C.BSTART.STD FALL; swi a0, [a1, 0]; sdi a2, [a3, 0]; shi a4, [a1, 0]; ldi [a3, 0], ->a5; lwi [a1, 0], ->a6; lhi [a1, 0], ->a7; lbi [a1, 0], ->s0; C.BSTOP
    expect: {a5: 0x110edcca8031fc5d, a6: 0x110edcca, a7: 0xffffffffffffdcca, s0: -54, memory: {0x400: 5dfc3180cadc0e11}}
  - name: stores of 8, 1, 2 bytes
    given: {a0: 0x9f4b58883fb47710, a2: 113, a3: 0xe9a3, memory: {0x400: 6a983c7bce303162}}
    run: C.BSTART.STD FALL; sdi a0, [a1, 0]; sbi a2, [a1, 0]; shi a3, [a1, 0]; ldi [a1, 0], ->a4; lwi [a1, 0], ->a5; lhi [a1, 0], ->a6; lbi [a1, 0], ->a7; C.BSTOP
    expect: {a4: 0x9f4b58883fb4e9a3, a5: 0x3fb4e9a3, a6: 0xffffffffffffe9a3, a7: -93, memory: {0x400: a3e9b43f88584b9f}}
  - name: stores of 8, 1, 4 bytes
    given: {a0: 0xe4b274ef053a8d93, a2: 45, a3: 0x406, a4: 0x7581eff2, a5: 0x404, memory: {0x400: 7574a7f803ef858c}}
    run: C.BSTART.STD FALL; sdi a0, [a1, 0]; sbi a2, [a3, 0]; swi a4, [a5, 0]; ldi [a1, 0], ->a6; lwi [a5, 0], ->a7; lhi [a3, 0], ->s0; lbi [a3, 0], ->s1; C.BSTOP
    expect: {a6: 0x7581eff2053a8d93, a7: 0x7581eff2, s0: 0x7581, s1: -127, memory: {0x400: 938d3a05f2ef8175}}
  - name: stores of 8, 2, 1 bytes
    given: {a0: 0x2b5991b8a0648726, a2: 0x150c, a3: 0x406, a4: 0xb9, a6: 0x404, memory: {0x400: e3ea7ec6b3d43d3b}}
    run: C.BSTART.STD FALL; sdi a0, [a1, 0]; shi a2, [a3, 0]; sbi a4, [a3, 0]; ldi [a1, 0], ->a5; lwi [a6, 0], ->a7; lhi [a3, 0], ->s0; lbi [a3, 0], ->s1; C.BSTOP
    expect: {a5: 0x15b991b8a0648726, a7: 0x15b991b8, s0: 0x15b9, s1: -71, memory: {0x400: 268764a0b891b915}}
  - name: stores of 8, 2, 4 bytes
    given: {a0: 0x201e03d5a9479b8e, a2: 0x565c, a3: 0x406, a4: 0x45f63951, a5: 0x404, s1: 0x407, memory: {0x400: a6be292a5be7228f}}
    run: C.BSTART.STD FALL; sdi a0, [a1, 0]; shi a2, [a3, 0]; swi a4, [a5, 0]; ldi [a1, 0], ->a6; lwi [a5, 0], ->a7; lhi [a3, 0], ->s0; lbi [s1, 0], ->s2; C.BSTOP
    expect: {a6: 0x45f63951a9479b8e, a7: 0x45f63951, s0: 0x45f6, s2: 69, memory: {0x400: 8e9b47a95139f645}}
  - name: stores of 8, 4, 1 bytes
    given: {a0: 0x7e31e721a3d9eb73, a2: 0x360b390e, a3: 0xc0, a4: 0x402, memory: {0x400: 7f5c66b531dec2b0}}
    run: C.BSTART.STD FALL; sdi a0, [a1, 0]; swi a2, [a1, 0]; sbi a3, [a4, 0]; ldi [a1, 0], ->a5; lwi [a1, 0], ->a6; lhi [a4, 0], ->a7; lbi [a4, 0], ->s0; C.BSTOP
    expect: {a5: 0x7e31e72136c0390e, a6: 0x36c0390e, a7: 0x36c0, s0: -64, memory: {0x400: 0e39c03621e7317e}}
  - name: stores of 8, 4, 2 bytes
    given: {a0: 0x8772d720baf31bb0, a2: 0x7828bd62, a3: 0x404, a4: 0xda24, s0: 0x405, memory: {0x400: c5a4fa58501e70a1}}
    run: C.BSTART.STD FALL; sdi a0, [a1, 0]; swi a2, [a3, 0]; shi a4, [a3, 0]; ldi [a1, 0], ->a5; lwi [a3, 0], ->a6; lhi [a3, 0], ->a7; lbi [s0, 0], ->s1; C.BSTOP
    expect: {a5: 0x7828da24baf31bb0, a6: 0x7828da24, a7: 0xffffffffffffda24, s1: -38, memory: {0x400: b01bf3ba24da2878}}
- rule: Accesses keep their order although the earlier one waits for its address or its data
  given: {a1: 0x480, a6: 0x4c0}
  cases:
  - name: a load waits for a load, then a load
    given: {a3: 0x400, a5: 0x500, a6: 0x540, s0: 0x4c0, memory: {0x400: b6653f84230387fb, 0x481: 04, 0x4c0: eebdaed2f86b1507, 0x540: c004}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a0, 0], ->a2
      ldi [a3, 0], ->a4
      ldi [a6, 0], ->a5
      ldi [a5, 0], ->a7
      (addi x3, 1, ->x3)*2
      ldi [s0, 0], ->s1
      C.BSTOP
    expect: {a0: 0x400, a2: 0xfb870323843f65b6, a4: 0xfb870323843f65b6, a5: 0x4c0, a7: 0x7156bf8d2aebdee, s1: 0x7156bf8d2aebdee, x3: 2}
  - name: a store waits for a load, then a load
    given: {a2: 0x5d000000f2, a3: 0x400, a5: 0x500, a6: 0x540, a7: 0xf2000000d6, s0: 0x4c0, memory: {0x400: 90a2194e23e5579c, 0x481: 04, 0x4c0: fda8adb8a55ab49c, 0x540: c004}}
    run: C.BSTART.STD FALL; ldi [a1, 0], ->a0; sdi a2, [a0, 0]; ldi [a3, 0], ->a4; ldi [a6, 0], ->a5; sdi a7, [a5, 0]; (addi x3, 1, ->x3)*2; ldi [s0, 0], ->s1; C.BSTOP
    expect: {a0: 0x400, a4: 0x5d000000f2, a5: 0x4c0, s1: 0xf2000000d6, x3: 2, memory: {0x400: f20000005d000000, 0x4c0: d6000000f2000000}}
  - name: an atomic waits for a load, then a load
    given: {a2: 3, a4: 0x400, a6: 0x500, a7: 0x540, s1: 0x4c0, memory: {0x400: 1aa9427e8b0c3d46, 0x481: 04, 0x4c0: 247961d5138495f9, 0x540: c004}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ld.add [a0], a2, ->a3
      ldi [a4, 0], ->a5
      ldi [a7, 0], ->a6
      ld.add [a6], a2, ->s0
      (addi x3, 1, ->x3)*2
      ldi [s1, 0], ->s2
      C.BSTOP
    expect: {a0: 0x400, a3: 0x463d0c8b7e42a91a, a5: 0x463d0c8b7e42a91d, a6: 0x4c0, s0: 0xf9958413d5617924, s2: 0xf9958413d5617927, x3: 2, memory: {0x400: 1d, 0x4c0: 27}}
  - name: a store's data waits for a load, then a load
    given: {a2: 0x400, a4: 0x500, a5: 0x540, memory: {0x400: 3b1a49ebd560a674, 0x481: 04, 0x4c0: 6843809d2ac8d981, 0x540: c004}}
    run: C.BSTART.STD FALL; ldi [a1, 0], ->a0; sdi a0, [a2, 0]; ldi [a2, 0], ->a3; ldi [a5, 0], ->a4; sdi a4, [a6, 0]; (addi x3, 1, ->x3)*2; ldi [a6, 0], ->a7; C.BSTOP
    expect: {a0: 0x400, a3: 0x400, a4: 0x4c0, a7: 0x4c0, x3: 2, memory: {0x400: 0004000000000000, 0x4c0: c004000000000000}}
  - name: a load waits for a load, then a store
    given: {a3: 0x400, a4: 0xd800000073, a5: 0x500, a6: 0x540, s0: 0x4c0, s1: 0x40000000f6, memory: {0x400: 282da57ace72cde4, 0x481: 04, 0x4c0: f84a0bc9df26b0b9, 0x540: c004}}
    run: C.BSTART.STD FALL; ldi [a1, 0], ->a0; ldi [a0, 0], ->a2; sdi a4, [a3, 0]; ldi [a6, 0], ->a5; ldi [a5, 0], ->a7; (addi x3, 1, ->x3)*2; sdi s1, [s0, 0]; C.BSTOP
    expect: {a0: 0x400, a2: 0xe4cd72ce7aa52d28, a5: 0x4c0, a7: 0xb9b026dfc90b4af8, x3: 2, memory: {0x400: 73000000d8000000, 0x4c0: f600000040000000}}
  - name: a store waits for a load, then a store
    given: {a2: 0xd400000038, a3: 0x400, a4: 0x2900000020, a5: 0x500, a6: 0x540, a7: 0xab00000046, s0: 0x4c0, s1: 0x8200000067, memory: {0x400: 5ef72a068f6cc207, 0x481: 04, 0x4c0: b690277b3969c143, 0x540: c004}}
    run: C.BSTART.STD FALL; ldi [a1, 0], ->a0; sdi a2, [a0, 0]; sdi a4, [a3, 0]; ldi [a6, 0], ->a5; sdi a7, [a5, 0]; (addi x3, 1, ->x3)*2; sdi s1, [s0, 0]; C.BSTOP
    expect: {a0: 0x400, a5: 0x4c0, x3: 2, memory: {0x400: 2000000029000000, 0x4c0: 6700000082000000}}
  - name: an atomic waits for a load, then a store
    given: {a2: 3, a4: 0x400, a5: 0x30000000d3, a6: 0x500, a7: 0x540, s1: 0x4c0, s2: 0x70000000fd, memory: {0x400: 7e9779f520a49486, 0x481: 04, 0x4c0: 38352ddb8fbf0eb6, 0x540: c004}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ld.add [a0], a2, ->a3
      sdi a5, [a4, 0]
      ldi [a7, 0], ->a6
      ld.add [a6], a2, ->s0
      (addi x3, 1, ->x3)*2
      sdi s2, [s1, 0]
      C.BSTOP
    expect: {a0: 0x400, a3: 0x8694a420f579977e, a6: 0x4c0, s0: 0xb60ebf8fdb2d3538, x3: 2, memory: {0x400: d300000030000000, 0x4c0: fd00000070000000}}
  - name: a store's data waits for a load, then a store
    given: {a2: 0x400, a3: 0x1300000063, a4: 0x500, a5: 0x540, a7: 0x12000000ec, memory: {0x400: 7ec849f4f3a530a4, 0x481: 04, 0x4c0: 3a94e6896af77a26, 0x540: c004}}
    run: C.BSTART.STD FALL; ldi [a1, 0], ->a0; sdi a0, [a2, 0]; sdi a3, [a2, 0]; ldi [a5, 0], ->a4; sdi a4, [a6, 0]; (addi x3, 1, ->x3)*2; sdi a7, [a6, 0]; C.BSTOP
    expect: {a0: 0x400, a4: 0x4c0, x3: 2, memory: {0x400: 6300000013000000, 0x4c0: ec00000012000000}}
  - name: a load waits for a load, then an atomic
    given: {a3: 0x400, a4: 3, a6: 0x500, a7: 0x540, s1: 0x4c0, memory: {0x400: c45e4a9252ba20ce, 0x481: 04, 0x4c0: d907d45a3134a68f, 0x540: c004}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ldi [a0, 0], ->a2
      ld.add [a3], a4, ->a5
      ldi [a7, 0], ->a6
      ldi [a6, 0], ->s0
      (addi x3, 1, ->x3)*2
      ld.add [s1], a4, ->s2
      C.BSTOP
    expect: {a0: 0x400, a2: 0xce20ba52924a5ec4, a5: 0xce20ba52924a5ec4, a6: 0x4c0, s0: 0x8fa634315ad407d9, s2: 0x8fa634315ad407d9, x3: 2, memory: {0x400: c7, 0x4c0: dc}}
  - name: a store waits for a load, then an atomic
    given: {a2: 0xb1000000fe, a3: 0x400, a4: 3, a6: 0x500, a7: 0x540, s0: 0xd000000015, s1: 0x4c0, memory: {0x400: 0d34837f88665982, 0x481: 04, 0x4c0: 3bbe4011283fb2c5, 0x540: c004}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      sdi a2, [a0, 0]
      ld.add [a3], a4, ->a5
      ldi [a7, 0], ->a6
      sdi s0, [a6, 0]
      (addi x3, 1, ->x3)*2
      ld.add [s1], a4, ->s2
      C.BSTOP
    expect: {a0: 0x400, a5: 0xb1000000fe, a6: 0x4c0, s2: 0xd000000015, x3: 2, memory: {0x400: 01010000b1000000, 0x4c0: 18000000d0000000}}
  - name: an atomic waits for a load, then an atomic
    given: {a2: 3, a4: 0x400, a6: 0x500, a7: 0x540, s1: 0x4c0, memory: {0x400: c398f4ec4dd2851f, 0x481: 04, 0x4c0: 5f64d98f07d3d84c, 0x540: c004}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      ld.add [a0], a2, ->a3
      ld.add [a4], a2, ->a5
      ldi [a7, 0], ->a6
      ld.add [a6], a2, ->s0
      (addi x3, 1, ->x3)*2
      ld.add [s1], a2, ->s2
      C.BSTOP
    expect: {a0: 0x400, a3: 0x1f85d24decf498c3, a5: 0x1f85d24decf498c6, a6: 0x4c0, s0: 0x4cd8d3078fd9645f, s2: 0x4cd8d3078fd96462, x3: 2, memory: {0x400: c9, 0x4c0: 65}}
  - name: a store's data waits for a load, then an atomic
    given: {a2: 0x400, a3: 3, a5: 0x500, a6: 0x540, a7: 0x4c0, memory: {0x400: ab7f144df009acef, 0x481: 04, 0x4c0: 9d269e010f3efaf4, 0x540: c004}}
    run: |
      C.BSTART.STD FALL
      ldi [a1, 0], ->a0
      sdi a0, [a2, 0]
      ld.add [a2], a3, ->a4
      ldi [a6, 0], ->a5
      sdi a5, [a7, 0]
      (addi x3, 1, ->x3)*2
      ld.add [a7], a3, ->s0
      C.BSTOP
    expect: {a0: 0x400, a4: 0x400, a5: 0x4c0, s0: 0x4c0, x3: 2, memory: {0x400: 0304000000000000, 0x4c0: c304000000000000}}
  - name: a load waits for a product, then a load
    given: {a1: 0xaaaaaaaaaaaaac00, a2: 3, a4: 0x400, a7: 0x180, s1: 0x480, memory: {0x400: 379665b1bd775707, 0x480: 1c84368e5c79baa2}}
    run: C.BSTART.STD FALL; mul a1, a2, ->a0; ldi [a0, 0], ->a3; ldi [a4, 0], ->a5; mul a7, a2, ->a6; ldi [a6, 0], ->s0; (addi x3, 1, ->x3)*2; ldi [s1, 0], ->s2; C.BSTOP
    expect: {a0: 0x400, a3: 0x75777bdb1659637, a5: 0x75777bdb1659637, a6: 0x480, s0: 0xa2ba795c8e36841c, s2: 0xa2ba795c8e36841c, x3: 2}
  - name: a store waits for a product, then a load
    given: {a1: 0xaaaaaaaaaaaaac00, a2: 3, a3: 0xe80000003b, a4: 0x400, a7: 0x180, s0: 0xf90000004f, s1: 0x480, memory: {0x400: 7f1d9c31ec98e7a8, 0x480: 0d9b3677690bbbe0}}
    run: C.BSTART.STD FALL; mul a1, a2, ->a0; sdi a3, [a0, 0]; ldi [a4, 0], ->a5; mul a7, a2, ->a6; sdi s0, [a6, 0]; (addi x3, 1, ->x3)*2; ldi [s1, 0], ->s2; C.BSTOP
    expect: {a0: 0x400, a5: 0xe80000003b, a6: 0x480, s2: 0xf90000004f, x3: 2, memory: {0x400: 3b000000e8000000, 0x480: 4f000000f9000000}}
  - name: an atomic waits for a product, then a load
    given: {a1: 0xaaaaaaaaaaaaac00, a2: 3, a4: 0x400, a7: 0x180, s1: 0x480, memory: {0x400: 0aeba796ce957c60, 0x480: aa36f533c2283ad9}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      ld.add [a0], a2, ->a3
      ldi [a4, 0], ->a5
      mul a7, a2, ->a6
      ld.add [a6], a2, ->s0
      (addi x3, 1, ->x3)*2
      ldi [s1, 0], ->s2
      C.BSTOP
    expect: {a0: 0x400, a3: 0x607c95ce96a7eb0a, a5: 0x607c95ce96a7eb0d, a6: 0x480, s0: 0xd93a28c233f536aa, s2: 0xd93a28c233f536ad, x3: 2, memory: {0x400: 0d, 0x480: ad}}
  - name: a store's data waits for a product, then a load
    given: {a1: 0xaaaaaaaaaaaaac00, a2: 3, a3: 0x400, a5: 0x4c0, a6: 0x180, a7: 0x480, memory: {0x400: 9a3abf3071a5b5f4, 0x480: 4270909c127c2917}}
    run: C.BSTART.STD FALL; mul a1, a2, ->a0; sdi a0, [a3, 0]; ldi [a3, 0], ->a4; mul a6, a2, ->a5; sdi a5, [a7, 0]; (addi x3, 1, ->x3)*2; ldi [a7, 0], ->s0; C.BSTOP
  - name: a load waits for a product, then a store
    given: {a1: 0xaaaaaaaaaaaaac00, a2: 3, a4: 0x400, a5: 0x860000002b, a7: 0x180, s1: 0x480, s2: 0x30000000dc, memory: {0x400: 9471fb46c3be97b7, 0x480: 93ffd8e510752c5d}}
    run: C.BSTART.STD FALL; mul a1, a2, ->a0; ldi [a0, 0], ->a3; sdi a5, [a4, 0]; mul a7, a2, ->a6; ldi [a6, 0], ->s0; (addi x3, 1, ->x3)*2; sdi s2, [s1, 0]; C.BSTOP
    expect: {a0: 0x400, a3: 0xb797bec346fb7194, a6: 0x480, s0: 0x5d2c7510e5d8ff93, x3: 2, memory: {0x400: 2b00000086000000, 0x480: dc00000030000000}}
  - name: a store waits for a product, then a store
    given: {a1: 0xaaaaaaaaaaaaac00, a2: 3, a3: 0xa400000079, a4: 0x400, a5: 0xff0000008f, a7: 0x180, s0: 0x1f000000c7, s1: 0x480, s2: 0x4f000000c8, memory: {0x400: 537d62bc8666121e, 0x480: 52fe22788220719f}}
    run: C.BSTART.STD FALL; mul a1, a2, ->a0; sdi a3, [a0, 0]; sdi a5, [a4, 0]; mul a7, a2, ->a6; sdi s0, [a6, 0]; (addi x3, 1, ->x3)*2; sdi s2, [s1, 0]; C.BSTOP
    expect: {a0: 0x400, a6: 0x480, x3: 2, memory: {0x400: 8f000000ff000000, 0x480: c80000004f000000}}
  - name: an atomic waits for a product, then a store
    given: {a1: 0xaaaaaaaaaaaaac00, a2: 3, a4: 0x400, a5: 0x410000006d, a7: 0x180, s1: 0x480, s2: 0x1e000000b9, memory: {0x400: 4519d39f2e339ec6, 0x480: a48f86937ffc8c27}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      ld.add [a0], a2, ->a3
      sdi a5, [a4, 0]
      mul a7, a2, ->a6
      ld.add [a6], a2, ->s0
      (addi x3, 1, ->x3)*2
      sdi s2, [s1, 0]
      C.BSTOP
    expect: {a0: 0x400, a3: 0xc69e332e9fd31945, a6: 0x480, s0: 0x278cfc7f93868fa4, x3: 2, memory: {0x400: 6d00000041000000, 0x480: b90000001e000000}}
  - name: a store's data waits for a product, then a store
    given: {a1: 0xaaaaaaaaaaaaac00, a2: 3, a3: 0x400, a4: 0x900000007, a5: 0x4c0, a6: 0x180, a7: 0x480, s0: 0x36000000ce, memory: {0x400: 902e1dfcfe78443d, 0x480: 2ff5f318bee2ff77}}
    run: C.BSTART.STD FALL; mul a1, a2, ->a0; sdi a0, [a3, 0]; sdi a4, [a3, 0]; mul a6, a2, ->a5; sdi a5, [a7, 0]; (addi x3, 1, ->x3)*2; sdi s0, [a7, 0]; C.BSTOP
    expect: {a0: 0x400, a5: 0x480, x3: 2, memory: {0x400: 0700000009000000, 0x480: ce00000036000000}}
  - name: a load waits for a product, then an atomic
    given: {a1: 0xaaaaaaaaaaaaac00, a2: 3, a4: 0x400, a7: 0x180, s1: 0x480, memory: {0x400: 6478c939b4a444cb, 0x480: fdfc4df73e26c3f2}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      ldi [a0, 0], ->a3
      ld.add [a4], a2, ->a5
      mul a7, a2, ->a6
      ldi [a6, 0], ->s0
      (addi x3, 1, ->x3)*2
      ld.add [s1], a2, ->s2
      C.BSTOP
    expect: {a0: 0x400, a3: 0xcb44a4b439c97864, a5: 0xcb44a4b439c97864, a6: 0x480, s0: 0xf2c3263ef74dfcfd, s2: 0xf2c3263ef74dfcfd, x3: 2, memory: {0x400: 67, 0x480: 00fd}}
  - name: a store waits for a product, then an atomic
    given: {a1: 0xaaaaaaaaaaaaac00, a2: 3, a3: 0x600000008e, a4: 0x400, a7: 0x180, s0: 0x8500000028, s1: 0x480, memory: {0x400: 93842211ee585a50, 0x480: 0423dba04b8afa94}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      sdi a3, [a0, 0]
      ld.add [a4], a2, ->a5
      mul a7, a2, ->a6
      sdi s0, [a6, 0]
      (addi x3, 1, ->x3)*2
      ld.add [s1], a2, ->s2
      C.BSTOP
    expect: {a0: 0x400, a5: 0x600000008e, a6: 0x480, s2: 0x8500000028, x3: 2, memory: {0x400: 9100000060000000, 0x480: 2b00000085000000}}
  - name: an atomic waits for a product, then an atomic
    given: {a1: 0xaaaaaaaaaaaaac00, a2: 3, a4: 0x400, a7: 0x180, s1: 0x480, memory: {0x400: 74af4d63c972484c, 0x480: 80f2cab624fac455}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      ld.add [a0], a2, ->a3
      ld.add [a4], a2, ->a5
      mul a7, a2, ->a6
      ld.add [a6], a2, ->s0
      (addi x3, 1, ->x3)*2
      ld.add [s1], a2, ->s2
      C.BSTOP
    expect: {a0: 0x400, a3: 0x4c4872c9634daf74, a5: 0x4c4872c9634daf77, a6: 0x480, s0: 0x55c4fa24b6caf280, s2: 0x55c4fa24b6caf283, x3: 2, memory: {0x400: 7a, 0x480: 86}}
  - name: a store's data waits for a product, then an atomic
    given: {a1: 0xaaaaaaaaaaaaac00, a2: 3, a3: 0x400, a5: 0x4c0, a6: 0x180, a7: 0x480, memory: {0x400: c76223cd84d3ce17, 0x480: 4ccade74871ea0b0}}
    run: |
      C.BSTART.STD FALL
      mul a1, a2, ->a0
      sdi a0, [a3, 0]
      ld.add [a3], a2, ->a4
      mul a6, a2, ->a5
      sdi a5, [a7, 0]
      (addi x3, 1, ->x3)*2
      ld.add [a7], a2, ->s0
      C.BSTOP
    expect: {a0: 0x400, a4: 0x400, a5: 0x480, s0: 0x480, x3: 2, memory: {0x400: 0304000000000000, 0x480: 8304000000000000}}
  - name: a load waits for a quotient, then a load
    given: {a1: 0xc00, a2: 3, a4: 0x400, a7: 0xd80, s1: 0x480, memory: {0x400: 72ac2cd106135dad, 0x480: 9ea148de0d878a07}}
    run: C.BSTART.STD FALL; div a1, a2, ->a0; ldi [a0, 0], ->a3; ldi [a4, 0], ->a5; div a7, a2, ->a6; ldi [a6, 0], ->s0; (addi x3, 1, ->x3)*2; ldi [s1, 0], ->s2; C.BSTOP
    expect: {a0: 0x400, a3: 0xad5d1306d12cac72, a5: 0xad5d1306d12cac72, a6: 0x480, s0: 0x78a870dde48a19e, s2: 0x78a870dde48a19e, x3: 2}
  - name: a store waits for a quotient, then a load
    given: {a1: 0xc00, a2: 3, a3: 0xc3000000d2, a4: 0x400, a7: 0xd80, s0: 0xde00000003, s1: 0x480, memory: {0x400: 3f53a11ef949a501, 0x480: b681600a78169d4f}}
    run: C.BSTART.STD FALL; div a1, a2, ->a0; sdi a3, [a0, 0]; ldi [a4, 0], ->a5; div a7, a2, ->a6; sdi s0, [a6, 0]; (addi x3, 1, ->x3)*2; ldi [s1, 0], ->s2; C.BSTOP
    expect: {a0: 0x400, a5: 0xc3000000d2, a6: 0x480, s2: 0xde00000003, x3: 2, memory: {0x400: d2000000c3000000, 0x480: 03000000de000000}}
  - name: an atomic waits for a quotient, then a load
    given: {a1: 0xc00, a2: 3, a4: 0x400, a7: 0xd80, s1: 0x480, memory: {0x400: 5e409e93c31a064a, 0x480: f26dcf810f2eb533}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      ld.add [a0], a2, ->a3
      ldi [a4, 0], ->a5
      div a7, a2, ->a6
      ld.add [a6], a2, ->s0
      (addi x3, 1, ->x3)*2
      ldi [s1, 0], ->s2
      C.BSTOP
    expect: {a0: 0x400, a3: 0x4a061ac3939e405e, a5: 0x4a061ac3939e4061, a6: 0x480, s0: 0x33b52e0f81cf6df2, s2: 0x33b52e0f81cf6df5, x3: 2, memory: {0x400: 61, 0x480: f5}}
  - name: a store's data waits for a quotient, then a load
    given: {a1: 0xc00, a2: 3, a3: 0x400, a5: 0x4c0, a6: 0xd80, a7: 0x480, memory: {0x400: d38fd42771ebe855, 0x480: 0307171dfb49f9ed}}
    run: C.BSTART.STD FALL; div a1, a2, ->a0; sdi a0, [a3, 0]; ldi [a3, 0], ->a4; div a6, a2, ->a5; sdi a5, [a7, 0]; (addi x3, 1, ->x3)*2; ldi [a7, 0], ->s0; C.BSTOP
  - name: a load waits for a quotient, then a store
    given: {a1: 0xc00, a2: 3, a4: 0x400, a5: 0x64000000c8, a7: 0xd80, s1: 0x480, s2: 0xf800000092, memory: {0x400: f652c7ccea44db27, 0x480: 40c4a7acf7345c4d}}
    run: C.BSTART.STD FALL; div a1, a2, ->a0; ldi [a0, 0], ->a3; sdi a5, [a4, 0]; div a7, a2, ->a6; ldi [a6, 0], ->s0; (addi x3, 1, ->x3)*2; sdi s2, [s1, 0]; C.BSTOP
    expect: {a0: 0x400, a3: 0x27db44eaccc752f6, a6: 0x480, s0: 0x4d5c34f7aca7c440, x3: 2, memory: {0x400: c800000064000000, 0x480: 92000000f8000000}}
  - name: a store waits for a quotient, then a store
    given: {a1: 0xc00, a2: 3, a3: 0xcd00000067, a4: 0x400, a5: 0x63000000fb, a7: 0xd80, s0: 0x4a000000ae, s1: 0x480, s2: 0xe000000075, memory: {0x400: 34c74f8e3e891335, 0x480: 302aa08cfacb8fd0}}
    run: C.BSTART.STD FALL; div a1, a2, ->a0; sdi a3, [a0, 0]; sdi a5, [a4, 0]; div a7, a2, ->a6; sdi s0, [a6, 0]; (addi x3, 1, ->x3)*2; sdi s2, [s1, 0]; C.BSTOP
    expect: {a0: 0x400, a6: 0x480, x3: 2, memory: {0x400: fb00000063000000, 0x480: 75000000e0000000}}
  - name: an atomic waits for a quotient, then a store
    given: {a1: 0xc00, a2: 3, a4: 0x400, a5: 0x55000000cf, a7: 0xd80, s1: 0x480, s2: 0x3500000053, memory: {0x400: 0e189928c057e9f9, 0x480: ff1fb6ee8ccd1712}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      ld.add [a0], a2, ->a3
      sdi a5, [a4, 0]
      div a7, a2, ->a6
      ld.add [a6], a2, ->s0
      (addi x3, 1, ->x3)*2
      sdi s2, [s1, 0]
      C.BSTOP
    expect: {a0: 0x400, a3: 0xf9e957c02899180e, a6: 0x480, s0: 0x1217cd8ceeb61fff, x3: 2, memory: {0x400: cf00000055000000, 0x480: 5300000035000000}}
  - name: a store's data waits for a quotient, then a store
    given: {a1: 0xc00, a2: 3, a3: 0x400, a4: 0x720000007b, a5: 0x4c0, a6: 0xd80, a7: 0x480, s0: 0x50000000c0, memory: {0x400: 6791cc0dba2a4a37, 0x480: bdc5a50221994cda}}
    run: C.BSTART.STD FALL; div a1, a2, ->a0; sdi a0, [a3, 0]; sdi a4, [a3, 0]; div a6, a2, ->a5; sdi a5, [a7, 0]; (addi x3, 1, ->x3)*2; sdi s0, [a7, 0]; C.BSTOP
    expect: {a0: 0x400, a5: 0x480, x3: 2, memory: {0x400: 7b00000072000000, 0x480: c000000050000000}}
  - name: a load waits for a quotient, then an atomic
    given: {a1: 0xc00, a2: 3, a4: 0x400, a7: 0xd80, s1: 0x480, memory: {0x400: 859e2a927a4aacaa, 0x480: 3a3d301610abb304}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      ldi [a0, 0], ->a3
      ld.add [a4], a2, ->a5
      div a7, a2, ->a6
      ldi [a6, 0], ->s0
      (addi x3, 1, ->x3)*2
      ld.add [s1], a2, ->s2
      C.BSTOP
    expect: {a0: 0x400, a3: 0xaaac4a7a922a9e85, a5: 0xaaac4a7a922a9e85, a6: 0x480, s0: 0x4b3ab1016303d3a, s2: 0x4b3ab1016303d3a, x3: 2, memory: {0x400: 88, 0x480: 3d}}
  - name: a store waits for a quotient, then an atomic
    given: {a1: 0xc00, a2: 3, a3: 0x2e00000044, a4: 0x400, a7: 0xd80, s0: 0xe800000080, s1: 0x480, memory: {0x400: 778eb1e2b82651df, 0x480: 03197c21d86d6777}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      sdi a3, [a0, 0]
      ld.add [a4], a2, ->a5
      div a7, a2, ->a6
      sdi s0, [a6, 0]
      (addi x3, 1, ->x3)*2
      ld.add [s1], a2, ->s2
      C.BSTOP
    expect: {a0: 0x400, a5: 0x2e00000044, a6: 0x480, s2: 0xe800000080, x3: 2, memory: {0x400: 470000002e000000, 0x480: 83000000e8000000}}
  - name: an atomic waits for a quotient, then an atomic
    given: {a1: 0xc00, a2: 3, a4: 0x400, a7: 0xd80, s1: 0x480, memory: {0x400: 4b72321013c9d93b, 0x480: f584ecc4b4d91e34}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      ld.add [a0], a2, ->a3
      ld.add [a4], a2, ->a5
      div a7, a2, ->a6
      ld.add [a6], a2, ->s0
      (addi x3, 1, ->x3)*2
      ld.add [s1], a2, ->s2
      C.BSTOP
    expect: {a0: 0x400, a3: 0x3bd9c9131032724b, a5: 0x3bd9c9131032724e, a6: 0x480, s0: 0x341ed9b4c4ec84f5, s2: 0x341ed9b4c4ec84f8, x3: 2, memory: {0x400: 51, 0x480: fb}}
  - name: a store's data waits for a quotient, then an atomic
    given: {a1: 0xc00, a2: 3, a3: 0x400, a5: 0x4c0, a6: 0xd80, a7: 0x480, memory: {0x400: 45f3dde7c1323d68, 0x480: 5ef9e00c6dd0c006}}
    run: |
      C.BSTART.STD FALL
      div a1, a2, ->a0
      sdi a0, [a3, 0]
      ld.add [a3], a2, ->a4
      div a6, a2, ->a5
      sdi a5, [a7, 0]
      (addi x3, 1, ->x3)*2
      ld.add [a7], a2, ->s0
      C.BSTOP
    expect: {a0: 0x400, a4: 0x400, a5: 0x480, s0: 0x480, x3: 2, memory: {0x400: 0304000000000000, 0x480: 8304000000000000}}
- rule: A store is not forwarded to an address that shares only some bits with its own
  given: {a1: 0x400}
  cases:
  - name: addresses that differ in bit 3
    given: {a0: 0x82255eee3e3d18c6, a2: 0x408, a4: 0x1ac4f6253c0dbb32, memory: {0x400: e030dcd9eab6995f 8330eb22ff73ef03}}
    expect: {a3: 0x3ef73ff22eb3083, a5: 0x82255eee3e3d18c6, memory: {0x400: c6183d3eee5e2582 32bb0d3c25f6c41a}}
  - name: addresses that differ in bit 4
    given: {a0: 0xc2285033d1d5017e, a2: 0x410, a4: 0x4c273022d90c90bc, memory: {0x400: 8fda6b6786d4f3cc, 0x410: c00658027737a4c4}}
    expect: {a3: 0xc4a43777025806c0, a5: 0xc2285033d1d5017e, memory: {0x400: 7e01d5d1335028c2, 0x410: bc900cd92230274c}}
  - name: addresses that differ in bit 5
    given: {a0: 0x358de163e901b80b, a2: 0x420, a4: 0x144a0fa5559c576f, memory: {0x400: 4bd8e57b32834cda, 0x420: ce5a756a9750336e}}
    expect: {a3: 0x6e3350976a755ace, a5: 0x358de163e901b80b, memory: {0x400: 0bb801e963e18d35, 0x420: 6f579c55a50f4a14}}
  - name: addresses that differ in bit 6
    given: {a0: 0xbc054f94c485b9bd, a2: 0x440, a4: 0x5de347c8f2b9b0b3, memory: {0x400: a589ee7a179b61c3, 0x440: 7b58a485d9611f19}}
    expect: {a3: 0x191f61d985a4587b, a5: 0xbc054f94c485b9bd, memory: {0x400: bdb985c4944f05bc, 0x440: b3b0b9f2c847e35d}}
  - name: addresses that differ in bit 7
    given: {a0: 0x35a1506f6069e1b7, a2: 0x480, a4: 0x6d48c3e9a7f6e31d, memory: {0x400: 62d8ebc116c86c0c, 0x480: 6304608638e44326}}
    expect: {a3: 0x2643e43886600463, a5: 0x35a1506f6069e1b7, memory: {0x400: b7e169606f50a135, 0x480: 1de3f6a7e9c3486d}}
  - name: addresses that differ in bit 8
    given: {a0: 0x8c5843a72b45d961, a2: 0x500, a4: 0x1b51f8625411b394, memory: {0x400: 3f344d60aa91c1ad, 0x500: c557e8bfee428082}}
    expect: {a3: 0x828042eebfe857c5, a5: 0x8c5843a72b45d961, memory: {0x400: 61d9452ba743588c, 0x500: 94b3115462f8511b}}
  - name: addresses that differ in bit 9
    given: {a0: 0xe0aa90ecc60e7e5a, a2: 0x600, a4: 0x21777d6c84d229a3, memory: {0x400: b0a85fdbd6afab3a, 0x600: 3f3cd10c9c4e6a63}}
    expect: {a3: 0x636a4e9c0cd13c3f, a5: 0xe0aa90ecc60e7e5a, memory: {0x400: 5a7e0ec6ec90aae0, 0x600: a329d2846c7d7721}}
  - name: addresses that differ in bit 10
    given: {a0: 0xcf5486c649a78bd3, a1: 0x600, a2: 0x200, a4: 0xe8c5c9132f6c0659, memory: {0x200: d9dad1110192a8ae, 0x400: 4719f9d166d73d7a}}
    expect: {a3: 0xaea8920111d1dad9, a5: 0xcf5486c649a78bd3, memory: {0x200: 59066c2f13c9c5e8, 0x600: d38ba749c68654cf}}
  - name: addresses that differ in bit 11
    given: {a0: 0xcea707e81ab4efe7, a2: 0xc00, a4: 0x2a459fb0d358012c, memory: {0x400: d2d04d328321046b, 0xc00: d2de33879f24e3b5}}
    expect: {a3: 0xb5e3249f8733ded2, a5: 0xcea707e81ab4efe7, memory: {0x400: e7efb41ae807a7ce, 0xc00: 2c0158d3b09f452a}}
  - name: addresses that differ in bit 12
    given: {a0: 0x3ada8cd83f1553ce, a2: 0x1400, a4: 0xc2e42bd3207e0bbf, memory_size: 8192, memory: {0x400: 50a18199a3c69d05, 0x1400: 5b61484aa2c0274d}}
    expect: {a3: 0x4d27c0a24a48615b, a5: 0x3ada8cd83f1553ce, memory: {0x400: ce53153fd88cda3a, 0x1400: bf0b7e20d32be4c2}}
  - name: addresses that differ in bit 13
    given: {a0: 0xe4875aca6310302, a2: 0x2400, a4: 0x340e5d77bd81f5e5, memory_size: 16384, memory: {0x400: 25e3c5e59f20e2ca, 0x2400: ca9085cb119969ac}}
    expect: {a3: 0xac699911cb8590ca, a5: 0xe4875aca6310302, memory: {0x400: 020331a6ac75480e, 0x2400: e5f581bd775d0e34}}
  - name: addresses that differ in bit 14
    given: {a0: 0x5b6f27219a33e0f1, a2: 0x4400, a4: 0xfe8a5b3bc42b204, memory_size: 32768, memory: {0x400: f25fcc8b7ce17526, 0x4400: f8e140fba3199ac7}}
    expect: {a3: 0xc79a19a3fb40e1f8, a5: 0x5b6f27219a33e0f1, memory: {0x400: f1e0339a21276f5b, 0x4400: 04b242bcb3a5e80f}}
  - name: addresses that differ in bit 15
    given: {a0: 0xd81a167f82c061de, a2: 0x8400, a4: 0x551e6de88ce2e156, memory_size: 65536, memory: {0x400: 3ab56a54ef9ff4d4, 0x8400: 7e7b419d606c87b2}}
    expect: {a3: 0xb2876c609d417b7e, a5: 0xd81a167f82c061de, memory: {0x400: de61c0827f161ad8, 0x8400: 56e1e28ce86d1e55}}
  - name: addresses that differ in bit 16
    given: {a0: 0x129ecefe256d3204, a2: 0x10400, a4: 0x81768958d9dcfcd0, memory_size: 131072, memory: {0x400: 11b8d0f698a25588, 0x10400: ad7541fe2a4afdca}}
    expect: {a3: 0xcafd4a2afe4175ad, a5: 0x129ecefe256d3204, memory: {0x400: 04326d25fece9e12, 0x10400: d0fcdcd958897681}}
