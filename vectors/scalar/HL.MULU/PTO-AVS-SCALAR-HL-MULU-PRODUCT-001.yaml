id: PTO-AVS-SCALAR-HL-MULU-PRODUCT-001
summary: "HL.MULU: products, limits"
instruction: HL.MULU
origin: avs fill, with the model's results
run: hl.mulu sp, a0, ->a1, a2; hl.mulu a3, a4, ->a5, a6; hl.mulu a7, ra, ->s0, s1; hl.mulu s2, s3, ->s4, s5; hl.mulu s6, s7, ->s8, x0
cases:
- rule: Every partial product counts, with its sign; a long form gives the low half first
  cases:
  - name: "-1 and 2"
    given: {a0: -1, a1: 2, a2: -91, a3: -91}
    run: hl.mulu a0, a1, ->a2, a3
    expect: {a2: -2, a3: 1}
  - name: left repeats the digit 0 to 6
    given: {a0: 0x9ea2dbd8eaf3223b, a3: 0x1111111111111111, a6: 0x2222222222222222, s0: 0x3333333333333333, s3: 0x4444444444444444, s6: 0x5555555555555555, x0: 0x6666666666666666}
    run: &run1 |
      hl.mulu sp, a0, ->a1, a2
      hl.mulu a3, a0, ->a4, a5
      hl.mulu a6, a0, ->a7, ra
      hl.mulu s0, a0, ->s1, s2
      hl.mulu s3, a0, ->s4, s5
      hl.mulu s6, a0, ->s7, s8
      hl.mulu x0, a0, ->x1, x2
    expect: {a4: 0x4ac1f157f05630eb, a5: 0xa9363fd64ff246a, a7: 0x9583e2afe0ac61d6, ra: 0x1526c7fac9fe48d4, s1: 0xe045d407d10292c1, s2: 0x1fba2bf82efd6d3e, s4: 0x2b07c55fc158c3ac, s5: 0x2a4d8ff593fc91a9, s7: 0x75c9b6b7b1aef497, s8: 0x34e0f3f2f8fbb613, x1: 0xc08ba80fa2052582, x2: 0x3f7457f05dfada7d}
  - name: left repeats the digit 7 to 13
    given: {sp: 0x7777777777777777, a0: 0x9ea2dbd8eaf3223b, a3: 0x8888888888888888, a6: 0x9999999999999999, s0: 0xaaaaaaaaaaaaaaaa, s3: 0xbbbbbbbbbbbbbbbb, s6: 0xcccccccccccccccc, x0: 0xdddddddddddddddd}
    run: *run1
    expect: {a1: 0xb4d9967925b566d, a2: 0x4a07bbedc2f9fee8, a4: 0x560f8abf82b18758, a5: 0x549b1feb27f92352, a7: 0xa0d17c177307b843, ra: 0x5f2e83e88cf847bc, s1: 0xeb936d6f635de92e, s2: 0x69c1e7e5f1f76c26, s4: 0x36555ec753b41a19, s5: 0x74554be356f69091, s7: 0x8117501f440a4b04, s8: 0x7ee8afe0bbf5b4fb, x1: 0xcbd9417734607bef, x2: 0x897c13de20f4d965}
  - name: left repeats the digit 14 to 15
    given: {sp: 0xeeeeeeeeeeeeeeee, a0: 0x9ea2dbd8eaf3223b, a3: -1}
    run: hl.mulu sp, a0, ->a1, a2; hl.mulu a3, a0, ->a4, a5
    expect: {a1: 0x169b32cf24b6acda, a2: 0x940f77db85f3fdd0, a4: 0x615d2427150cddc5, a5: 0x9ea2dbd8eaf3223a}
  - name: right repeats the digit 0 to 6
    given: {sp: 0x615d2427150cddc5, a3: 0x1111111111111111, a6: 0x2222222222222222, s0: 0x3333333333333333, s3: 0x4444444444444444, s6: 0x5555555555555555, x0: 0x6666666666666666}
    run: &run2 |
      hl.mulu sp, a0, ->a1, a2
      hl.mulu sp, a3, ->a4, a5
      hl.mulu sp, a6, ->a7, ra
      hl.mulu sp, s0, ->s1, s2
      hl.mulu sp, s3, ->s4, s5
      hl.mulu sp, s6, ->s7, s8
      hl.mulu sp, x0, ->x1, x2
    expect: {a4: 0xb53e0ea80fa9cf15, a5: 0x67dad13ac11eca6, a7: 0x6a7c1d501f539e2a, ra: 0xcfb5a275823d94d, s1: 0x1fba2bf82efd6d3f, s2: 0x1379073b0435c5f4, s4: 0xd4f83aa03ea73c54, s5: 0x19f6b44eb047b29a, s7: 0x8a3649484e510b69, s8: 0x207461625c599f41, x1: 0x3f7457f05dfada7e, x2: 0x26f20e76086b8be8}
  - name: right repeats the digit 7 to 13
    given: {sp: 0x615d2427150cddc5, a0: 0x7777777777777777, a3: 0x8888888888888888, a6: 0x9999999999999999, s0: 0xaaaaaaaaaaaaaaaa, s3: 0xbbbbbbbbbbbbbbbb, s6: 0xcccccccccccccccc, x0: 0xdddddddddddddddd}
    run: *run2
    expect: {a1: 0xf4b266986da4a993, a2: 0x2d6fbb89b47d788e, a4: 0xa9f075407d4e78a8, a5: 0x33ed689d608f6535, a7: 0x5f2e83e88cf847bd, ra: 0x3a6b15b10ca151dc, s1: 0x146c92909ca216d2, s2: 0x40e8c2c4b8b33e83, s4: 0xc9aaa138ac4be5e7, s5: 0x47666fd864c52b29, s7: 0x7ee8afe0bbf5b4fc, s8: 0x4de41cec10d717d0, x1: 0x3426be88cb9f8411, x2: 0x5461c9ffbce90477}
  - name: right repeats the digit 14 to 15
    given: {sp: 0x615d2427150cddc5, a0: 0xeeeeeeeeeeeeeeee, a3: -1}
    run: hl.mulu sp, a0, ->a1, a2; hl.mulu sp, a3, ->a4, a5
    expect: {a1: 0xe964cd30db495326, a2: 0x5adf771368faf11d, a4: 0x9ea2dbd8eaf3223b, a5: 0x615d2427150cddc4}
  - name: factors of the lengths, 16 and 16 to 32 and 16
    given: {sp: 0x87f7, a0: 0xb665, a3: 0xaf44, a4: 0xb070b122, a7: 0xe4ce, ra: 0xfef2a78dba57, s2: 0xa0a0, s3: 0xbe29067bd4382812, s6: 0xe4051128, s7: 0xe68f}
    expect: {a1: 0x60df3e73, a5: 0x78cbe7054b08, s0: 0xe3dd447d0e016e02, s4: 0x7db17207bc244b40, s5: 0x7750, s8: 0xcd5bec3e8558}
  - name: factors of the lengths, 32 and 32 to 48 and 32
    given: {sp: 0xd18b4b88, a0: 0xb99e9c3d, a3: 0x94568c34, a4: 0xaff771b0842e, a7: 0x96df4ec6, ra: 0xf727f737a40279bc, s2: 0x8f31a17ab23c, s3: 0xaf8b, s6: 0xee8de42e595e, s7: 0x9fdc2f64}
    expect: {a1: 0x97ef7d70b627df68, a5: 0x8b394e269f980158, a6: 0x65f6, s0: 0x49cd7a7dcdc56f68, s1: 0x91a902b8, s4: 0x6230ad558d75ca94, s8: 0x4ed21da7d34b2ab8, x0: 0x94f7}
  - name: factors of the lengths, 48 and 48 to 64 and 48
    given: {sp: 0xebd5b59256a7, a0: 0xbf4d1567d60f, a3: 0x84b3df871d66, a4: 0x8346d8f87239f88c, a7: 0xdb48cb2bdf0336a5, ra: 0x90f6, s2: 0xe54ba0493454c2c1, s3: 0xa326544d, s6: 0xea4c65bd794c19e2, s7: 0xc92e03d69d39}
    expect: {a1: 0xfbbe2f858833adc9, a2: 0xb03b7577, a5: 0xee044de61a14e3c8, a6: 0x440cc509d10d, s0: 0xaa3be99a1bd3528e, s1: 0x7c2b, s4: 0x2f86f7c6590be80d, s5: 0x92217bca, s8: 0xd6363d1af6bd5d52, x0: 0xb820191f5d3b}
  - name: factors of the lengths, 64 and 64
    given: {sp: 0xc6e3476cb304db39, a0: 0xd7c7adb906100805}
    run: hl.mulu sp, a0, ->a1, a2
    expect: {a1: 0xeea00959af82101d, a2: 0xa7a402a026111786}
  - name: a low half, of zeros to of ones
    given: {sp: 0xeaf3223b00000000, a0: 0x150cddc500000000, a3: 0x9ea2dbd8eaf3223b, a4: 0x5f03c28a4176990d}
    run: hl.mulu sp, a0, ->a1, a2; hl.mulu a3, a4, ->a5, a6
    expect: {a2: 0x1351c0bd236a4667, a5: -1, a6: 0x3ae0c40b29b0b742}
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to 1 and -1
    given: {a2: 1, a5: -1, ra: 0x7fffffffffffffff, s2: 0x8000000000000000}
    run: |
      hl.mulu sp, sp, ->a0, a1
      hl.mulu sp, a2, ->a3, a4
      hl.mulu sp, a5, ->a6, a7
      hl.mulu sp, ra, ->s0, s1
      hl.mulu sp, s2, ->s3, s4
      hl.mulu a2, sp, ->s5, s6
      hl.mulu a2, a2, ->s7, s8
      hl.mulu a2, a5, ->x0, x1
    expect: {s7: 1, x0: -1}
  - name: the limits, 1 and the largest to the largest and 0
    given: {sp: 1, a0: 0x7fffffffffffffff, a3: 0x8000000000000000, a6: -1}
    run: |
      hl.mulu sp, a0, ->a1, a2
      hl.mulu sp, a3, ->a4, a5
      hl.mulu a6, a7, ->ra, s0
      hl.mulu a6, sp, ->s1, s2
      hl.mulu a6, a6, ->s3, s4
      hl.mulu a6, a0, ->s5, s6
      hl.mulu a6, a3, ->s7, s8
      hl.mulu a0, a7, ->x0, x1
    expect: {a1: 0x7fffffffffffffff, a4: 0x8000000000000000, s1: -1, s3: 1, s4: -2, s5: 0x8000000000000001, s6: 0x7ffffffffffffffe, s7: 0x8000000000000000, s8: 0x7fffffffffffffff}
  - name: the limits, the largest and 1 to the smallest and the largest
    given: {sp: 0x7fffffffffffffff, a0: 1, a3: -1, ra: 0x8000000000000000}
    run: |
      hl.mulu sp, a0, ->a1, a2
      hl.mulu sp, a3, ->a4, a5
      hl.mulu sp, sp, ->a6, a7
      hl.mulu sp, ra, ->s0, s1
      hl.mulu ra, s2, ->s3, s4
      hl.mulu ra, a0, ->s5, s6
      hl.mulu ra, a3, ->s7, s8
      hl.mulu ra, sp, ->x0, x1
    expect: {a1: 0x7fffffffffffffff, a4: 0x8000000000000001, a5: 0x7ffffffffffffffe, a6: 1, a7: 0x3fffffffffffffff, s0: 0x8000000000000000, s1: 0x3fffffffffffffff, s5: 0x8000000000000000, s7: 0x8000000000000000, s8: 0x7fffffffffffffff, x0: 0x8000000000000000, x1: 0x3fffffffffffffff}
  - name: the limits, the smallest and the smallest
    given: {sp: 0x8000000000000000}
    run: hl.mulu sp, sp, ->a0, a1
    expect: {a1: 0x4000000000000000}
  - name: where the halves meet, a carry into bit 31 to the smallest doubleword twice
    given: {sp: 0x7fffffff, a0: 1, a3: 0xffffffff, a6: 0x80000000, s0: 0xffffffff80000000, s1: -1, s4: 0x100000000, x0: 0x8000000000000000}
    run: |
      hl.mulu sp, a0, ->a1, a2
      hl.mulu a3, a0, ->a4, a5
      hl.mulu a6, a6, ->a7, ra
      hl.mulu s0, s1, ->s2, s3
      hl.mulu s4, a0, ->s5, s6
      hl.mulu a0, s4, ->s7, s8
      hl.mulu x0, x0, ->x1, x2
    expect: {a1: 0x7fffffff, a4: 0xffffffff, a7: 0x4000000000000000, s2: 0x80000000, s3: 0xffffffff7fffffff, s5: 0x100000000, s7: 0x100000000, x2: 0x4000000000000000}
  - name: where the halves meet, 0 and the smallest doubleword
    given: {a0: 0x8000000000000000}
    run: hl.mulu sp, a0, ->a1, a2
    expect: {}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x5913568dab5b3381, a0: 0x744f0691fb4b3fc8, a3: 0x8bb0f96e04b4c037, a6: 0xa6eca97254a4cc7e}
    run: hl.mulu sp, a0, ->a1, a2; hl.mulu sp, a3, ->a4, a5; hl.mulu a6, a0, ->a7, ra; hl.mulu a6, a3, ->s0, s1
    expect: {a1: 0x26984d21e2b7fbc8, a2: 0x2878427926c8b176, a4: 0x80545c5071ecd0b7, a5: 0x309b14148492820a, a7: 0x6518ac4c21fcc470, ra: 0x4bd6c418d4828e51, s0: 0xf3faaa41895e6f12, s1: 0x5b15e55980223e2b}
