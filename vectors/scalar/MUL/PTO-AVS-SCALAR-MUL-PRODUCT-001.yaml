id: PTO-AVS-SCALAR-MUL-PRODUCT-001
summary: "MUL: products, limits"
instruction: MUL
origin: avs fill, with the model's results
run: mul sp, a0, ->a1; mul a2, a3, ->a4; mul a5, a6, ->a7; mul ra, s0, ->s1; mul s2, s3, ->s4; mul s5, s6, ->s7; mul s8, x0, ->x1
cases:
- rule: Every partial product counts, with its sign; a long form gives the low half first
  given: {a2: 0x1111111111111111}
  cases:
  - name: "-1 and 2"
    given: {a0: -1, a1: 2, a2: -91}
    run: mul a0, a1, ->a2
    expect: {a2: -2}
  - name: left repeats the digit 0 to 9
    given: {a0: 0x8fddd0c739e08f9f, a4: 0x2222222222222222, a6: 0x3333333333333333, ra: 0x4444444444444444, s1: 0x5555555555555555, s3: 0x6666666666666666, s5: 0x7777777777777777, s7: 0x8888888888888888, x0: 0x9999999999999999}
    run: |
      mul sp, a0, ->a1
      mul a2, a0, ->a3
      mul a4, a0, ->a5
      mul a6, a0, ->a7
      mul ra, a0, ->s0
      mul s1, a0, ->s2
      mul s3, a0, ->s4
      mul s5, a0, ->s6
      mul s7, a0, ->s8
      mul x0, a0, ->x1
    expect: {a3: 0x3aacf214da02188f, a5: 0x7559e429b404311e, a7: 0xb006d63e8e0649ad, s0: 0xeab3c8536808623c, s2: 0x2560ba68420a7acb, s4: 0x600dac7d1c0c935a, s6: 0x9aba9e91f60eabe9, s8: 0xd56790a6d010c478, x1: 0x101482bbaa12dd07}
  - name: left repeats the digit 10 to 15
    given: {sp: 0xaaaaaaaaaaaaaaaa, a0: 0x8fddd0c739e08f9f, a2: 0xbbbbbbbbbbbbbbbb, a4: 0xcccccccccccccccc, a6: 0xdddddddddddddddd, ra: 0xeeeeeeeeeeeeeeee, s1: -1}
    run: mul sp, a0, ->a1; mul a2, a0, ->a3; mul a4, a0, ->a5; mul a6, a0, ->a7; mul ra, a0, ->s0; mul s1, a0, ->s2
    expect: {a1: 0x4ac174d08414f596, a3: 0x856e66e55e170e25, a5: 0xc01b58fa381926b4, a7: 0xfac84b0f121b3f43, s0: 0x35753d23ec1d57d2, s2: 0x70222f38c61f7061}
  - name: right repeats the digit 0 to 9
    given: {sp: 0x70222f38c61f7061, a4: 0x2222222222222222, a6: 0x3333333333333333, ra: 0x4444444444444444, s1: 0x5555555555555555, s3: 0x6666666666666666, s5: 0x7777777777777777, s7: 0x8888888888888888, x0: 0x9999999999999999}
    run: |
      mul sp, a0, ->a1
      mul sp, a2, ->a3
      mul sp, a4, ->a5
      mul sp, a6, ->a7
      mul sp, ra, ->s0
      mul sp, s1, ->s2
      mul sp, s3, ->s4
      mul sp, s5, ->s6
      mul sp, s7, ->s8
      mul sp, x0, ->x1
    expect: {a3: 0xc5530deb25fde771, a5: 0x8aa61bd64bfbcee2, a7: 0x4ff929c171f9b653, s0: 0x154c37ac97f79dc4, s2: 0xda9f4597bdf58535, s4: 0x9ff25382e3f36ca6, s6: 0x6545616e09f15417, s8: 0x2a986f592fef3b88, x1: 0xefeb7d4455ed22f9}
  - name: right repeats the digit 10 to 15
    given: {sp: 0x70222f38c61f7061, a0: 0xaaaaaaaaaaaaaaaa, a2: 0xbbbbbbbbbbbbbbbb, a4: 0xcccccccccccccccc, a6: 0xdddddddddddddddd, ra: 0xeeeeeeeeeeeeeeee, s1: -1}
    run: mul sp, a0, ->a1; mul sp, a2, ->a3; mul sp, a4, ->a5; mul sp, a6, ->a7; mul sp, ra, ->s0; mul sp, s1, ->s2
    expect: {a1: 0xb53e8b2f7beb0a6a, a3: 0x7a91991aa1e8f1db, a5: 0x3fe4a705c7e6d94c, a7: 0x537b4f0ede4c0bd, s0: 0xca8ac2dc13e2a82e, s2: 0x8fddd0c739e08f9f}
  - name: factors of the lengths, 16 and 16 to 32 and 48
    given: {sp: 0xab47, a0: 0xc204, a2: 0xb520, a3: 0xe2adc02f, a5: 0xeadf, a6: 0x8d1f606a8ad5, ra: 0xb822, s0: 0xc28128a97dfe893f, s2: 0x972057a2, s3: 0xe391, s5: 0xdde4dadf, s6: 0xb741f9ad, s8: 0xa25f5715, x0: 0xf81a2ca98db1}
    expect: {a1: 0x81ce7b1c, a4: 0xa0612e9940e0, a7: 0x81799c765fb5a18b, s1: 0xaa613911ae73825e, s4: 0x8657470648c2, s7: 0x9ed7c7fa8829cfb3, x1: 0xf65f1de8dfbec685}
  - name: factors of the lengths, 32 and 64 to 64 and 32
    given: {sp: 0x9f12f055, a0: 0xafdb6b2ad2eb3a41, a2: 0xc6b4629a520f, a3: 0xc82b, a5: 0x99d0f6bd3513, a6: 0x8861f29f, ra: 0xea156cf55841, s0: 0xe1b82cd2f551, s2: 0xc2a7f0fc9149, s3: 0xc673fc90e89e70b4, s5: 0xb5a46dad548d80aa, s6: 0xb141, s8: 0x8ab96205ae9ca5b1, x0: 0xb3c3fd5d}
    expect: {a1: 0x3a55a8ad06494795, a4: 0x9b5e4d5520078085, a7: 0xdd0913eb4fe2eccd, s1: 0x8786ae33d8692191, s4: 0x929e8c1fc4341754, s7: 0xce94b0784de3352a, x1: 0x3ea3c2ce377b1e4d}
  - name: factors of the lengths, 64 and 48 to 64 and 64
    given: {sp: 0x808761b2e9ff0849, a0: 0xd65022a1e377, a2: 0x81a5c0a94fc49a8b, a3: 0xa2c50625262350c0}
    run: mul sp, a0, ->a1; mul a2, a3, ->a4
    expect: {a1: 0x4fc8b4f5d1ce94ef, a4: 0x878316d206c05840}
  - name: a low half, of zeros to of ones
    given: {sp: 0x39e08f9f00000000, a0: 0xc61f706100000000, a2: 0x8fddd0c739e08f9f, a3: 0xdf65bfeabe3733a1}
    run: mul sp, a0, ->a1; mul a2, a3, ->a4
    expect: {a4: -1}
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to the largest and 0
    given: {a1: 1, a3: -1, a5: 0x7fffffffffffffff, a7: 0x8000000000000000}
    run: |
      mul sp, sp, ->a0
      mul sp, a1, ->a2
      mul sp, a3, ->a4
      mul sp, a5, ->a6
      mul sp, a7, ->ra
      mul a1, sp, ->s0
      mul a1, a1, ->s1
      mul a1, a3, ->s2
      mul a1, a5, ->s3
      mul a1, a7, ->s4
      mul a3, sp, ->s5
      mul a3, a1, ->s6
      mul a3, a3, ->s7
      mul a3, a5, ->s8
      mul a3, a7, ->x0
      mul a5, sp, ->x1
    expect: {s1: 1, s2: -1, s3: 0x7fffffffffffffff, s4: 0x8000000000000000, s6: -1, s7: 1, s8: 0x8000000000000001, x0: 0x8000000000000000}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a0: 1, a2: -1, a5: 0x8000000000000000}
    run: mul sp, a0, ->a1; mul sp, a2, ->a3; mul sp, sp, ->a4; mul sp, a5, ->a6; mul a5, a7, ->ra; mul a5, a0, ->s0; mul a5, a2, ->s1; mul a5, sp, ->s2; mul a5, a5, ->s3
    expect: {a1: 0x7fffffffffffffff, a3: 0x8000000000000001, a4: 1, a6: 0x8000000000000000, s0: 0x8000000000000000, s1: 0x8000000000000000, s2: 0x8000000000000000}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: mul sp, a0, ->a1; mul a2, a0, ->a3; mul a4, a4, ->a5; mul a6, a7, ->ra; mul s0, a0, ->s1; mul a0, s0, ->s2; mul s3, s3, ->s4; mul s5, s3, ->s6
    expect: {a1: 0x7fffffff, a3: 0xffffffff, a5: 0x4000000000000000, ra: 0x80000000, s1: 0x100000000, s2: 0x100000000}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x7dece1f3b16274f5, a0: 0x4f6d82a5500da2a0, a2: 0xb0927d5aaff25d5f, a4: 0x82131e0c4e9d8b0a}
    run: mul sp, a0, ->a1; mul sp, a2, ->a3; mul a4, a0, ->a5; mul a4, a2, ->a6
    expect: {a1: 0xf7030104abfd2320, a3: 0x8b101d07a2a067eb, a5: 0xb98f7c5603f53a40, a6: 0xc45d659dad6d3ab6}
