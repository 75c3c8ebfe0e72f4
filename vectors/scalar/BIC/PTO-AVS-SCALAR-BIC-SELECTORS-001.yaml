id: PTO-AVS-SCALAR-BIC-SELECTORS-001
summary: "BIC: routing, own queue, aliasing, nowhere, every code"
instruction: BIC
origin: avs fill, with the model's results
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
    run: bic t#1, 54, 8, ->t; bic t#1, 54, 8, ->t
    expect: {t: [0x4020b2e30a6b16d1, 0x4020b2e30a6b16d1, 0x7320b2e30a6b16d1]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x1ea18de86af2f72f]}
    run: bic t#4, 12, 10, ->t
    expect: {t: [0x1ea18de86ac0072f, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xd8a00c18d5bf1e3d]}
    run: bic u#1, 57, 33, ->u; bic u#1, 57, 33, ->u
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
    expect: {}
  - name: discard codes
    given: {a0: 0x11d4b9bd09f99cf3, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      bic a0, 39, 57, ->discard24
      bic a0, 39, 57, ->discard27
      bic a0, 39, 57, ->discard28
      bic a0, 39, 57, ->discard29
      bic a0, 39, 57, ->discard25
      bic a0, 39, 57, ->discard26
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0x8e1c58dd6604c386, a0: 0xfa3ded3dbfa8ea53, a1: 0x9eaf15f0b6bcab35, a2: 0x85206b1972d028f4, a3: 0x3485498acb962e41, a4: 0x89f9c4b29bc346fd, a5: 0xe14d49478349748b, a6: 0x1f2465a654ac69df, a7: 0x327695b9d82ec06c, ra: 0xad2c8e92901aabe9, s0: 0x673cfea62f50862a}
    run: |
      bic zero, 1, 3, ->s1
      bic sp, 4, 8, ->s2
      bic a0, 7, 13, ->s3
      bic a1, 10, 18, ->s4
      bic a2, 13, 23, ->s5
      bic a3, 16, 28, ->s6
      bic a4, 19, 33, ->s7
      bic a5, 22, 38, ->s8
      bic a6, 25, 43, ->x0
      bic a7, 28, 48, ->x1
      bic ra, 31, 53, ->x2
      bic s0, 34, 58, ->x3
    expect: {s2: 0x8e1c58dd6604c006, s3: 0xfa3ded3dbfa00053, s4: 0x9eaf15f0b0000335, s5: 0x85206b10000008f4, s6: 0x3485400000002e41, s7: 0x89f00000000346fd, s8: 0xe00000000009748b, x0: 0xac69d0, x1: 0x82ec000, x2: 0x10100000, x3: 0x220000000}
  - name: turns 12 to 23
    given: {s1: 0x983c1adacad8b719, s2: 0x818d499891d6bd2b, s3: 0xde39906f5f5b728b, s4: 0xa4b5c5ae9977a125, s5: 0xa081d87a7fb91b82, s6: 0x18725d553439fde4, s7: 0x6e508801bb85764d, s8: 0x21cff29c924e751c, x0: 0xd585fa57513bf376, x1: 0xcfb32ca7c6de646, x2: 0x2a55b8806f41ab90, x3: 0x2ed5781e4eb4f8ad}
    run: |
      bic s1, 37, 63, ->zero
      bic s2, 40, 4, ->sp
      bic s3, 43, 9, ->a0
      bic s4, 46, 14, ->a1
      bic s5, 49, 19, ->a2
      bic s6, 52, 24, ->a3
      bic s7, 55, 29, ->a4
      bic s8, 58, 34, ->a5
      bic x0, 61, 39, ->a6
      bic x1, 0, 44, ->a7
      bic x2, 3, 49, ->ra
      bic x3, 6, 54, ->s0
    expect: {sp: 0x818d409891d6bd2b, a0: 0xde30006f5f5b728b, a1: 0xa00005ae9977a125, a2: 0x1d87a7fb91b80, a3: 0x25d553439f000, a4: 0x508801bb800000, a5: 0x1cff29c90000000, a6: 0x1585fa5000000000, a7: 0xcfb300000000000, ra: 0x2a50000000000000, s0: 0x200000000000002d}
  - name: turns 24 to 35
    given: {a6: 0xf0d1d4ba645cb7c9, a7: 0xa98c9cce6f243793, ra: 0x2cfd0788885ed0e7, s0: 0x4941a358f80f1d78, t: [0x60379dccfc47b024, 0x877a0f308bd49fd6, 0x100e1ae3d47af4e3, 0x5f13ef154513c9cc], u: [0xac8f07edb3851b3e, 0x8d706a3827eabe33, 0x7ca4229671bc7943, 0x48516139aa8c7104]}
    run: |
      bic t#1, 9, 59, ->s1
      bic t#2, 12, 64, ->s2
      bic t#3, 15, 5, ->s3
      bic t#4, 18, 10, ->s4
      bic u#1, 21, 15, ->s5
      bic u#2, 24, 20, ->s6
      bic u#3, 27, 25, ->s7
      bic u#4, 30, 30, ->s8
      bic a6, 33, 35, ->x0
      bic a7, 36, 40, ->x1
      bic ra, 39, 45, ->x2
      bic s0, 42, 50, ->x3
    expect: {s1: 32, s3: 0x100e1ae3d47074e3, s4: 0x5f13ef154003c9cc, s5: 0xac8f07e000051b3e, s6: 0x8d70600000eabe33, s7: 0x7ca0000001bc7943, s8: 0x400000002a8c7104, x0: 0x645cb7c0, x1: 0xe6f243000, x2: 0x888500000, x3: 0x358f0000000}
  - name: turns 36 to 47
    given: {s1: 0x2db89c97fc6208a2, s2: 0xefbb7a4559c96c86, s3: 0xf7b4936b2e2b59be, s4: 0x502ada8b634f989, s5: 0x83721d742a8458bf, s6: 0xdb614214bfe4640c, s7: 0xdc3c0ffec37bb7c7, s8: 0x76b2f5902ac819f5, x0: 0xe5644f918715f1ed, x1: 0xc7403c9889316948, x2: 0x8af0610219c5e9ca, x3: 0x83af2fdbbdd13a2f}
    run: |
      bic s1, 45, 55, ->zero
      bic s2, 48, 60, ->sp
      bic s3, 51, 1, ->a0
      bic s4, 54, 6, ->a1
      bic s5, 57, 11, ->a2
      bic s6, 60, 16, ->a3
      bic s7, 63, 21, ->a4
      bic s8, 2, 26, ->a5
      bic x0, 5, 31, ->a6
      bic x1, 8, 36, ->a7
      bic x2, 11, 41, ->ra
      bic x3, 14, 46, ->s0
    expect: {sp: 0x700000000000, a0: 0xf7b4936b2e2b59be, a1: 0x2ada8b634f989, a2: 0x1721d742a8458b0, a3: 0xb614214bfe46000, a4: 0x5c3c0ffec3700000, a5: 0x76b2f59020000001, a6: 0xe5644f900000000d, a7: 0xc740300000000048, ra: 0x8af00000000001ca, s0: 0x8000000000003a2f}
  - name: turns 48 to 60
    given: {sp: 0x3f4ff3ef09fb6636, a0: 0x6866a14550bcf612, a1: 0xcd4f6ed91b42336b, a2: 0x7b0645b61945d989, a3: 0x1b2e1578c93e3395, a4: 0xf3ffc8b7878ac591, a5: 0x55fd3855da0f69c1, t: [0xfb4680e064cdc766, 0xa7499361a840284f, 0x1367cf2a69587523, 0xbfe5ef6e3a9df7f0], u: [0x180acd373402f1d3]}
    run: |
      bic zero, 17, 51, ->s1
      bic sp, 20, 56, ->s2
      bic a0, 23, 61, ->s3
      bic a1, 26, 2, ->s4
      bic a2, 29, 7, ->s5
      bic a3, 32, 12, ->s6
      bic a4, 35, 17, ->s7
      bic a5, 38, 22, ->s8
      bic t#1, 41, 27, ->x0
      bic t#2, 44, 32, ->x1
      bic t#3, 47, 37, ->x2
      bic t#4, 50, 42, ->x3
      bic u#1, 53, 47, ->zero
    expect: {s2: 0xb6000, s3: 0x300000, s4: 0xcd4f6ed91342336b, s5: 0x7b0645b01945d989, s6: 0x1b2e1000c93e3395, s7: 0xf3f00007878ac591, s8: 0x50000015da0f69c1, x0: 0xe064cdc760, x1: 0x361a8402000, x2: 0x4f2a69500000, x3: 0x1ef6e30000000}
  - name: turns 61 to 63
    given: {u: [28, 0xf6d910acba7c038f, 0x53311bb47aa0fc55, 0xbdbb27922c508db7]}
    run: bic u#2, 56, 52, ->sp; bic u#3, 59, 57, ->a0; bic u#4, 62, 62, ->a1
    expect: {sp: 0xd9100000000000, a0: 0x330000000000000, a1: 0x3000000000000000}
