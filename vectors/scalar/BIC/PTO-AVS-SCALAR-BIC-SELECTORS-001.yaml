id: PTO-AVS-SCALAR-BIC-SELECTORS-001
summary: "BIC: routing, own queue, aliasing, nowhere, every code"
instruction: BIC
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x32a9c76838d5fe91], u: [28, 29, 30, 31]}
    run: bic t#4, 15, 27, ->u
    expect: {u: [0x32a9c40000007e91, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x2d484f21c9c22d90]}
    run: bic u#4, 21, 10, ->t
    expect: {t: [0x2d484f2180022d90, 24, 25, 26]}
  - name: U to U
    given: {u: [0x2287659119352ccb]}
    run: bic u#1, 40, 50, ->u
    expect: {u: [0x9118000000, 0x2287659119352ccb]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x7320b2e30a6b16d1]}
    run: "(bic t#1, 54, 8, ->t)*2"
    expect: {t: [0x4020b2e30a6b16d1, 0x4020b2e30a6b16d1, 0x7320b2e30a6b16d1]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x1ea18de86af2f72f]}
    run: bic t#4, 12, 10, ->t
    expect: {t: [0x1ea18de86ac0072f, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xd8a00c18d5bf1e3d]}
    run: "(bic u#1, 57, 33, ->u)*2"
    expect: {u: [0xa00c18d4000000, 0xa00c18d4000000, 0xd8a00c18d5bf1e3d]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x9bd1aefb8ed41b9e]}
    run: bic u#4, 7, 53, ->u
    expect: {u: [0x900000000000001e, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xbe6c6e5b9e546a47}
    run: bic x3, 54, 39, ->x3
    expect: {x3: 0x2c6e5b80000000}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: bic zero, 11, 24, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x44a9d0282cc83543}
    run: bic a0, 19, 11, ->zero
  - name: discard codes
    given: {a0: 0x11d4b9bd09f99cf3, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      bic a0, 39, 57, ->discard24
      bic a0, 39, 57, ->discard27
      bic a0, 39, 57, ->discard28
      bic a0, 39, 57, ->discard29
      bic a0, 39, 57, ->discard25
      bic a0, 39, 57, ->discard26
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x5269fd35ed603f04, a0: 0x8e1c58dd6604c386, a1: 0xfa3ded3dbfa8ea53, a2: 0x9eaf15f0b6bcab35, a3: 0x85206b1972d028f4, a4: 0x3485498acb962e41, a5: 0x89f9c4b29bc346fd, a6: 0xe14d49478349748b, a7: 0x1f2465a654ac69df, ra: 0x327695b9d82ec06c, s0: 0xad2c8e92901aabe9}
    run: |
      bic sp, 1, 3, ->s2
      bic a0, 4, 8, ->s3
      bic a1, 7, 13, ->s4
      bic a2, 10, 18, ->s5
      bic a3, 13, 23, ->s6
      bic a4, 16, 28, ->s7
      bic a5, 19, 33, ->s8
      bic a6, 22, 38, ->x0
      bic a7, 25, 43, ->x1
      bic ra, 28, 48, ->x2
      bic s0, 31, 53, ->x3
    expect: {s2: 0x5269fd35ed603f00, s3: 0x8e1c58dd6604c006, s4: 0xfa3ded3dbfa00053, s5: 0x9eaf15f0b0000335, s6: 0x85206b10000008f4, s7: 0x3485400000002e41, s8: 0x89f00000000346fd, x0: 0xe00000000009748b, x1: 0xac69d0, x2: 0x82ec000, x3: 0x10100000}
  - name: turns 11 to 21
    given: {s1: 0x673cfea62f50862a, s2: 0x983c1adacad8b719, s3: 0x818d499891d6bd2b, s4: 0xde39906f5f5b728b, s5: 0xa4b5c5ae9977a125, s6: 0xa081d87a7fb91b82, s7: 0x18725d553439fde4, s8: 0x6e508801bb85764d, x0: 0x21cff29c924e751c, x1: 0xd585fa57513bf376, x2: 0xcfb32ca7c6de646}
    run: |
      bic s1, 34, 58, ->sp
      bic s2, 37, 63, ->a0
      bic s3, 40, 4, ->a1
      bic s4, 43, 9, ->a2
      bic s5, 46, 14, ->a3
      bic s6, 49, 19, ->a4
      bic s7, 52, 24, ->a5
      bic s8, 55, 29, ->a6
      bic x0, 58, 34, ->a7
      bic x1, 61, 39, ->ra
      bic x2, 0, 44, ->s0
    expect: {sp: 0x220000000, a0: 0x1000000000, a1: 0x818d409891d6bd2b, a2: 0xde30006f5f5b728b, a3: 0xa00005ae9977a125, a4: 0x1d87a7fb91b80, a5: 0x25d553439f000, a6: 0x508801bb800000, a7: 0x1cff29c90000000, ra: 0x1585fa5000000000, s0: 0xcfb300000000000}
  - name: turns 22 to 32
    given: {sp: 0x2ed5781e4eb4f8ad, ra: 0xf0d1d4ba645cb7c9, x3: 0x2a55b8806f41ab90, t: [0x60379dccfc47b024, 0x877a0f308bd49fd6, 0x100e1ae3d47af4e3, 0x5f13ef154513c9cc], u: [0xac8f07edb3851b3e, 0x8d706a3827eabe33, 0x7ca4229671bc7943, 0x48516139aa8c7104]}
    run: |
      bic x3, 3, 49, ->s1
      bic sp, 6, 54, ->s2
      bic t#1, 9, 59, ->s3
      bic t#2, 12, 64, ->s4
      bic t#3, 15, 5, ->s5
      bic t#4, 18, 10, ->s6
      bic u#1, 21, 15, ->s7
      bic u#2, 24, 20, ->s8
      bic u#3, 27, 25, ->x0
      bic u#4, 30, 30, ->x1
      bic ra, 33, 35, ->x2
    expect: {s1: 0x2a50000000000000, s2: 0x200000000000002d, s3: 32, s5: 0x100e1ae3d47074e3, s6: 0x5f13ef154003c9cc, s7: 0xac8f07e000051b3e, s8: 0x8d70600000eabe33, x0: 0x7ca0000001bc7943, x1: 0x400000002a8c7104, x2: 0x645cb7c0}
  - name: turns 33 to 43
    given: {s0: 0xa98c9cce6f243793, s1: 0x2cfd0788885ed0e7, s2: 0x4941a358f80f1d78, s3: 0x2db89c97fc6208a2, s4: 0xefbb7a4559c96c86, s5: 0xf7b4936b2e2b59be, s6: 0x502ada8b634f989, s7: 0x83721d742a8458bf, s8: 0xdb614214bfe4640c, x0: 0xdc3c0ffec37bb7c7, x1: 0x76b2f5902ac819f5}
    run: |
      bic s0, 36, 40, ->x3
      bic s1, 39, 45, ->sp
      bic s2, 42, 50, ->a0
      bic s3, 45, 55, ->a1
      bic s4, 48, 60, ->a2
      bic s5, 51, 1, ->a3
      bic s6, 54, 6, ->a4
      bic s7, 57, 11, ->a5
      bic s8, 60, 16, ->a6
      bic x0, 63, 21, ->a7
      bic x1, 2, 26, ->ra
    expect: {sp: 0x888500000, a0: 0x358f0000000, a1: 0x1c9000000000, a2: 0x700000000000, a3: 0xf7b4936b2e2b59be, a4: 0x2ada8b634f989, a5: 0x1721d742a8458b0, a6: 0xb614214bfe46000, a7: 0x5c3c0ffec3700000, ra: 0x76b2f59020000001, x3: 0xe6f243000}
  - name: turns 44 to 54
    given: {sp: 0x8af0610219c5e9ca, a0: 0x83af2fdbbdd13a2f, a1: 0x5ca05b63f2ac94e0, a2: 0x3f4ff3ef09fb6636, a3: 0x6866a14550bcf612, a4: 0xcd4f6ed91b42336b, a5: 0x7b0645b61945d989, a6: 0x1b2e1578c93e3395, a7: 0xf3ffc8b7878ac591, x2: 0xe5644f918715f1ed, x3: 0xc7403c9889316948}
    run: |
      bic x2, 5, 31, ->s0
      bic x3, 8, 36, ->s1
      bic sp, 11, 41, ->s2
      bic a0, 14, 46, ->s3
      bic a1, 17, 51, ->s4
      bic a2, 20, 56, ->s5
      bic a3, 23, 61, ->s6
      bic a4, 26, 2, ->s7
      bic a5, 29, 7, ->s8
      bic a6, 32, 12, ->x0
      bic a7, 35, 17, ->x1
    expect: {s0: 0xe5644f900000000d, s1: 0xc740300000000048, s2: 0x8af00000000001ca, s3: 0x8000000000003a2f, s4: 0x94e0, s5: 0xb6000, s6: 0x300000, s7: 0xcd4f6ed91342336b, s8: 0x7b0645b01945d989, x0: 0x1b2e1000c93e3395, x1: 0xf3f00007878ac591}
  - name: turns 55 to 63
    given: {ra: 0x55fd3855da0f69c1, t: [0xfb4680e064cdc766, 0xa7499361a840284f, 0x1367cf2a69587523, 0xbfe5ef6e3a9df7f0], u: [0x180acd373402f1d3, 0xf6d910acba7c038f, 0x53311bb47aa0fc55, 0xbdbb27922c508db7]}
    run: |
      bic ra, 38, 22, ->x2
      bic t#1, 41, 27, ->x3
      bic t#2, 44, 32, ->sp
      bic t#3, 47, 37, ->a0
      bic t#4, 50, 42, ->a1
      bic u#1, 53, 47, ->a2
      bic u#2, 56, 52, ->a3
      bic u#3, 59, 57, ->a4
      bic u#4, 62, 62, ->a5
    expect: {sp: 0x361a8402000, a0: 0x4f2a69500000, a1: 0x1ef6e30000000, a2: 0xacd3000000000, a3: 0xd9100000000000, a4: 0x330000000000000, a5: 0x3000000000000000, x2: 0x50000015da0f69c1, x3: 0xe064cdc760}
