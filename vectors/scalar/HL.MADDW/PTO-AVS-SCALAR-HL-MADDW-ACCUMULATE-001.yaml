id: PTO-AVS-SCALAR-HL-MADDW-ACCUMULATE-001
summary: "HL.MADDW: products, addends, limits, aliasing"
instruction: HL.MADDW
origin: avs fill, with the model's results
run: |
  hl.maddw sp, a0, a1, ->a2, a3
  hl.maddw sp, a4, a5, ->a6, a7
  hl.maddw sp, ra, a1, ->s0, s1
  hl.maddw sp, s2, a5, ->s3, s4
  hl.maddw sp, s5, a1, ->s6, s7
  hl.maddw sp, s8, a5, ->x0, x1
cases:
- rule: Every partial product counts, with its sign; a long form gives the low half first
  given: {a0: 0x3025e98b99490123}
  run: hl.maddw sp, a0, a1, ->a2, a3; hl.maddw a4, a5, a1, ->a6, a7; hl.maddw ra, s0, a1, ->s1, s2; hl.maddw s3, s4, a1, ->s5, s6; hl.maddw s7, s8, a1, ->x0, x1
  cases:
  - name: "-1 and 2"
    given: {a0: -1, a1: 2, a3: -91, a4: -91}
    run: hl.maddw a0, a1, a2, ->a3, a4
    expect: {a3: -2, a4: -1}
  - name: left repeats the digit 0 to 5
    given: {sp: 0xd1519c8b00000000, a4: 0xcb3d11eb11111111, a7: 0x9fa20f4b22222222, s1: 0xef993a0d33333333, s4: 0xe84d79d744444444, s7: 0x8a05181f55555555}
    run: &run1 |
      hl.maddw sp, a0, a1, ->a2, a3
      hl.maddw a4, a0, a1, ->a5, a6
      hl.maddw a7, a0, a1, ->ra, s0
      hl.maddw s1, a0, a1, ->s2, s3
      hl.maddw s4, a0, a1, ->s5, s6
      hl.maddw s7, a0, a1, ->s8, x0
    expect: {a5: 0x6d3f6653, a6: 0xfffffffff9270013, ra: 0xffffffffda7ecca6, s0: 0xfffffffff24e0026, s2: 0x47be32f9, s3: 0xffffffffeb75003a, s5: 0xffffffffb4fd994c, s6: 0xffffffffe49c004d, s8: 0x223cff9f, x0: 0xffffffffddc30061}
  - name: left repeats the digit 6 to 11
    given: {sp: 0x8341974166666666, a4: 0xe15ad81777777777, a7: 0x128d80b988888888, s1: 0x618a29ed99999999, s4: 0x55eae157aaaaaaaa, s7: 0x2318f057bbbbbbbb}
    run: *run1
    expect: {a2: 0xffffffff8f7c65f2, a3: 0xffffffffd6ea0074, a5: 0xfffffffffcbbcc45, a6: 0xffffffffd0110087, ra: 0x69fb3298, s0: 0x2feeff78, s2: 0xffffffffd73a98eb, s3: 0x2915ff8b, s5: 0x4479ff3e, s6: 0x223cff9f, s8: 0xffffffffb1b96591, x0: 0x1b63ffb2}
  - name: left repeats the digit 12 to 15
    given: {sp: 0x5a3e0be5cccccccc, a4: 0x4603a029dddddddd, a7: 0x12d11e79eeeeeeee, s1: 0x30c41ebdffffffff}
    run: hl.maddw sp, a0, a1, ->a2, a3; hl.maddw a4, a0, a1, ->a5, a6; hl.maddw a7, a0, a1, ->ra, s0; hl.maddw s1, a0, a1, ->s2, s3
    expect: {a2: 0x1ef8cbe4, a3: 0x148affc6, a5: 0xffffffff8c383237, a6: 0xdb1ffd9, ra: 0xfffffffff977988a, s0: 0x6d8ffec, s2: 0x66b6fedd}
  - name: right repeats the digit 0 to 5
    given: {sp: 0xdcc0a23166b6fedd, a0: 0xd1519c8b00000000, a4: 0xcb3d11eb11111111, a7: 0x9fa20f4b22222222, s1: 0xef993a0d33333333, s4: 0xe84d79d744444444, s7: 0x8a05181f55555555}
    run: &run2 |
      hl.maddw sp, a0, a1, ->a2, a3
      hl.maddw sp, a4, a1, ->a5, a6
      hl.maddw sp, a7, a1, ->ra, s0
      hl.maddw sp, s1, a1, ->s2, s3
      hl.maddw sp, s4, a1, ->s5, s6
      hl.maddw sp, s7, a1, ->s8, x0
    expect: {a5: 0xffffffff92c099ad, a6: 0x6d8ffec, ra: 0x2581335a, s0: 0xdb1ffd9, s2: 0xffffffffb841cd07, s3: 0x148affc5, s5: 0x4b0266b4, s6: 0x1b63ffb2, s8: 0xffffffffddc30061, x0: 0x223cff9e}
  - name: right repeats the digit 6 to 11
    given: {sp: 0xdcc0a23166b6fedd, a0: 0x8341974166666666, a4: 0xe15ad81777777777, a7: 0x128d80b988888888, s1: 0x618a29ed99999999, s4: 0x55eae157aaaaaaaa, s7: 0x2318f057bbbbbbbb}
    run: *run2
    expect: {a2: 0x70839a0e, a3: 0x2915ff8b, a5: 0x34433bb, a6: 0x2feeff78, ra: 0xffffffff9604cd68, s0: 0xffffffffd0110087, s2: 0x28c56715, s3: 0xffffffffd6ea0074, s5: 0xffffffffbb8600c2, s6: 0xffffffffddc30060, s8: 0x4e469a6f, x0: 0xffffffffe49c004d}
  - name: right repeats the digit 12 to 15
    given: {sp: 0xdcc0a23166b6fedd, a0: 0x5a3e0be5cccccccc, a4: 0x4603a029dddddddd, a7: 0x12d11e79eeeeeeee, s1: 0x30c41ebdffffffff}
    run: hl.maddw sp, a0, a1, ->a2, a3; hl.maddw sp, a4, a1, ->a5, a6; hl.maddw sp, a7, a1, ->ra, s0; hl.maddw sp, s1, a1, ->s2, s3
    expect: {a2: 0xffffffffe107341c, a3: 0xffffffffeb750039, a5: 0x73c7cdc9, a6: 0xfffffffff24e0026, ra: 0x6886776, s0: 0xfffffffff9270013, s2: 0xffffffff99490123, s3: -1}
  - name: factors of the lengths, 8 and 8 to 16 and 8
    given: {sp: 0xf7ff8025000000e4, a0: 0xed0d2ae3000000b3, a4: 0xd304af150000009f, a5: 0xaf76fa410000fc14, ra: 0xf52c56b1000000ea, s0: 0xf0a6a54100b8401d, s3: 0xc1c832cd000000ee, s4: 0x1d881c23c2d7a51d, s7: 0xe7f293d30000d2f3, s8: 0xf25bbc4f000000c7}
    expect: {a2: 0x9f6c, a6: 0x9c906c, s1: 0xffffffffa86a9a82, s5: 0x247b80f6, s6: -57, x0: 0xa3fae5}
  - name: factors of the lengths, 16 and 16 to 24 and 16
    given: {sp: 0x8b8aac3d0000999a, a0: 0xd47f1b570000e077, a4: 0xa57970db0000c1ef, a5: 0xfd2cea7d00c6cf98, ra: 0x8742a91f00009be9, s0: 0x10957807f8f8a930, s3: 0xc151184f00f2f4cd, s4: 0xf49ce0d70000009b, s7: 0xb3309fe100fd381d, s8: 0xc0c8ffbf0000c48a}
    expect: {a2: 0xffffffff86ae2696, a6: 0xffffffff9c1d66e8, a7: 0x96, s1: 0x28c20cb0, s2: 0xfffffffffffffbb8, s5: 0xffffffff931a381f, x0: 0x677673a2, x1: 0xc2}
  - name: factors of the lengths, 24 and 24 to 32 and 24
    given: {sp: 0xfa4e57af00ec8a4c, a0: 0x9d01bf3f00b133e5, a4: 0xbf14d487009cac60, a5: 0x2366641b94723178, ra: 0x647f68a1a2985127, s0: 0xc4dcd797000000b5, s3: 0x35456d759bfab960, s4: 0xd60159f300009bf8, s7: 0x1173bd4ffc7ef2db, s8: 0xca36849d00945c81}
    expect: {a2: 0xffffffff91b0d9fc, a3: 0xa3bb, a6: 0xffffffff892f2d00, a7: 0xffffffffffbe2d2a, s1: 0xfffffffff5b16093, s2: -67, s5: 0xffffffffe920b500, s6: 0xffffffffffffc30f, x0: 0x41db145b, x1: 0xfffffffffffdf820}
  - name: factors of the lengths, 32 and 32
    given: {sp: 0x661fe567c7c4e3e5, a0: 0x3b83855394dc8281}
    run: hl.maddw sp, a0, a1, ->a2, a3
    expect: {a2: 0xffffffffe2bd2065, a3: 0x17888064}
  - name: a low half, of zeros to of ones
    given: {sp: 0xfb88416b01230000, a0: 0x177327c3fedd0000, a4: 0x3025e98b99490123, a5: 0x3cec1b3dd02ac975}
    run: hl.maddw sp, a0, a1, ->a2, a3; hl.maddw a4, a5, a1, ->a6, a7
    expect: {a3: 0xfffffffffffeb537, a6: -1, a7: 0x133124ee}
- rule: SrcD is signed, and its carry goes on into the high half
  cases:
  - name: a carry that ends at bit 1 to 6
    given: {sp: 0x5cf2ea8d8860d1af, a0: 0xa3dde94701d59e3b, a1: 0x8be7b06555555555, a4: 0x7206377892c1727, a5: 0xf90160f32aaaaaab, ra: 0xe952d8570cd7539d, s2: 0xde42a0d9f2f81eb, s5: 0xde065f8538de2925, s8: 0x77c2d4b1f73d2cfb}
    expect: {a2: 0xffffffffaaaaaaaa, a3: 0xffffffffff248f70, a6: 0x55555554, a7: 0x3786645a, s0: 0xffffffffaaaaaaa8, s1: 0xfffffffff9ffec12, s3: 0x55555550, s4: 0x2d3d1d9e, s6: 0xffffffffaaaaaaa0, s7: 0xffffffffe56d5e9a, x0: 0x55555540, x1: 0x41802ae}
  - name: a carry that ends at bit 7 to 12
    given: {sp: 0x5cf2ea8d8860d1af, a0: 0x75c07acbe8f97f45, a1: 0x8be7b06555555555, a4: 0xf193a3fb5773d93b, a5: 0xf90160f32aaaaaab, ra: 0x36c45a9da966d7c5, s2: 0xde6c1d1d84e8a3b, s5: 0x7f0addb5ab1c39c5, s8: 0x67ddf8e7dbb94e3b}
    expect: {a2: 0xffffffffaaaaaa80, a3: 0xac2570b, a6: 0x55555500, a7: 0xffffffffd722c53f, s0: 0xffffffffaaaaaa00, s1: 0x28770a7e, s3: 0x55555400, s4: 0x128c2c25, s6: 0xffffffffaaaaa800, s7: 0x27aaa9f9, x0: 0x55555000, x1: 0x10f36b1b}
  - name: a carry that ends at bit 13 to 18
    given: {sp: 0x5cf2ea8d8860d1af, a0: 0xeb744f3b1f1c1c5, a1: 0x8be7b06555555555, a4: 0x2690680de9645e3b, a5: 0xf90160f32aaaaaab, ra: 0x77d3b1bcd47e1c5, s2: 0xf7c4546920109e3b, s5: 0xc9b9ce853aa061c5, s8: 0x6e58e719fac19e3b}
    expect: {a2: 0xffffffffaaaaa000, a3: 0x247927e5, a6: 0x55554000, a7: 0xa9066f3, s0: 0xffffffffaaaa8000, s1: 0x17b31f95, s3: 0x55550000, s4: 0xfffffffff1045653, s6: 0xffffffffaaaa0000, s7: 0xffffffffe49afe55, x0: 0x55540000, x1: 0x2734224}
  - name: a carry that ends at bit 19 to 24
    given: {sp: 0x5cf2ea8d8860d1af, a0: 0x36ea23b5f00261c5, a1: 0x8be7b06555555555, a4: 0xecd0ca4d65859e3b, a5: 0xf90160f32aaaaaab, ra: 0x26c7350dc58a61c5, s2: 0xf224e51310959e3b, s5: 0x942c98511baa61c5, s8: 0x6ef0fc07bcd59e3b}
    expect: {a2: 0xffffffffaaa80000, a3: 0x778d5f7, a6: 0x55500000, a7: 0xffffffffd08fc317, s0: 0xffffffffaaa00000, s1: 0x1b51062e, s3: 0x55400000, s4: 0xfffffffff8402385, s6: 0xffffffffaa800000, s7: 0xfffffffff31298b9, x0: 0x55000000, x1: 0x1f6276ec}
  - name: a carry that ends at bit 25 to 30
    given: {sp: 0x5cf2ea8d8860d1af, a0: 0xc9784fc1742a61c5, a1: 0x8be7b06555555555, a4: 0xf84393c56dd59e3b, a5: 0xf90160f32aaaaaab, ra: 0x21c481d1d62a61c5, s2: 0xd86224ff31d59e3b, s5: 0x88121c295e2a61c5, s8: 0xfbf1844b41d59e3b}
    expect: {a2: 0xffffffffaa000000, a3: 0xffffffffc9b81136, a6: 0x54000000, a7: 0xffffffffccad67e6, s0: 0xffffffffa8000000, s1: 0x138c4fcc, s3: 0x50000000, s4: 0xffffffffe8b6b6c1, s6: 0xffffffffa0000000, s7: 0xffffffffd3ffbf31, x0: 0x40000000, x1: 0xffffffffe13cc3dc}
  - name: a carry that ends at bit 31 to 32
    given: {sp: 0x5cf2ea8d8860d1af, a0: 0xe6e79b017e2a61c5, a1: 0x8be7b06555555555, a4: 0x57d48181d59e3b, a5: 0xf90160f32aaaaaab}
    run: hl.maddw sp, a0, a1, ->a2, a3; hl.maddw sp, a4, a5, ->a6, a7
    expect: {a2: 0xffffffff80000000, a3: 0xffffffffc50bd967, a7: 0x3af42699}
  - name: the limits, 0 and 0 to 1 and 0
    given: {sp: 0x7367eb378860d1af, a0: 0xa395d7ff00000000, a3: 0xbe71665300000001, a6: 0x489e00f9ffffffff, s0: 0x919ee66b7fffffff, s3: 0x28d7e18180000000, s6: 0x85fb717fa7f254f}
    run: |
      hl.maddw sp, a0, a0, ->a1, a2
      hl.maddw sp, a0, a3, ->a4, a5
      hl.maddw sp, a0, a6, ->a7, ra
      hl.maddw sp, a0, s0, ->s1, s2
      hl.maddw sp, a0, s3, ->s4, s5
      hl.maddw sp, s6, a0, ->s7, s8
    expect: {a4: 1, a7: -1, ra: -1, s1: 0x7fffffff, s4: 0xffffffff80000000, s5: -1, s7: 1, s8: 0x29251af}
  - name: the limits, 1 and 1 to -1 and 1
    given: {sp: 0x7367eb378860d1af, a0: 0x85fb717fa7f254f, a1: 0xbe71665300000001, a4: 0x489e00f9ffffffff, a7: 0x919ee66b7fffffff, s1: 0x28d7e18180000000, s4: 0xc53e02d50580dab1, s5: 0xa395d7ff00000000}
    run: |
      hl.maddw sp, a0, a1, ->a2, a3
      hl.maddw sp, a0, a4, ->a5, a6
      hl.maddw sp, a0, a7, ->ra, s0
      hl.maddw sp, a0, s1, ->s2, s3
      hl.maddw sp, s4, s5, ->s6, s7
      hl.maddw sp, s4, a1, ->s8, x0
    expect: {a2: 2, a3: 0x29251af, a6: 0x29251af, ra: 0xffffffff80000000, s0: 0x29251af, s2: 0xffffffff80000001, s3: 0x29251ae, s6: -1, s7: 0xfffffffffd6dae50, x0: 0xfffffffffd6dae51}
  - name: the limits, -1 and -1 to the largest and -1
    given: {sp: 0x7367eb378860d1af, a0: 0xc53e02d50580dab1, a1: 0x489e00f9ffffffff, a4: 0x919ee66b7fffffff, a7: 0x28d7e18180000000, s1: 0x542fc8938580dab1, s2: 0xa395d7ff00000000, s5: 0xbe71665300000001}
    run: |
      hl.maddw sp, a0, a1, ->a2, a3
      hl.maddw sp, a0, a4, ->a5, a6
      hl.maddw sp, a0, a7, ->ra, s0
      hl.maddw sp, s1, s2, ->s3, s4
      hl.maddw sp, s1, s5, ->s6, s7
      hl.maddw sp, s1, a1, ->s8, x0
    expect: {a2: -2, a3: 0xfffffffffd6dae50, a5: 0x7ffffffe, a6: 0xfffffffffd6dae51, ra: 0x7fffffff, s0: 0xfffffffffd6dae50, s3: 0x7fffffff, s4: 0x393d4579, s6: 0xffffffff80000000, s7: 0x393d4579, s8: 0x7ffffffe, x0: 0x393d4579}
  - name: the limits, the largest and the largest to the smallest and the largest
    given: {sp: 0x7367eb378860d1af, a0: 0x542fc8938580dab1, a1: 0x919ee66b7fffffff, a4: 0x28d7e18180000000, a7: 0x51f1a5e980000000, ra: 0xa395d7ff00000000, s2: 0xbe71665300000001, s5: 0x489e00f9ffffffff}
    run: |
      hl.maddw sp, a0, a1, ->a2, a3
      hl.maddw sp, a0, a4, ->a5, a6
      hl.maddw sp, a7, ra, ->s0, s1
      hl.maddw sp, a7, s2, ->s3, s4
      hl.maddw sp, a7, s5, ->s6, s7
      hl.maddw sp, a7, a1, ->s8, x0
    expect: {a2: -2, a3: 0x393d4579, a5: -1, a6: 0x393d4578, s0: 0xffffffff80000000, s1: 0x3bcf9728, s3: 0xffffffff80000001, s4: 0x3bcf9728, s6: 0x7fffffff, s7: 0x3bcf9728, s8: -1, x0: 0x3bcf9728}
  - name: the limits, the smallest and the smallest
    given: {sp: 0x7367eb378860d1af, a0: 0x51f1a5e980000000, a1: 0x28d7e18180000000}
    run: hl.maddw sp, a0, a1, ->a2, a3
    expect: {a3: 0x3bcf9728}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x7367eb378860d1af, a0: 0x6dd3ade9b1c8491c, a1: 0xd8e32bbf72912506, a4: 0x62c7459d8d6edaf9, a7: 0xe30675eb53b89195}
    run: hl.maddw sp, a0, a1, ->a2, a3; hl.maddw sp, a0, a4, ->a5, a6; hl.maddw sp, a7, a1, ->ra, s0; hl.maddw sp, a7, a4, ->s1, s2
    expect: {a2: 0xffffffffc8aafb2a, a3: 0x248c88c5, a5: 0xffffffffe388b11d, a6: 0x248c88c4, ra: 0x1c774ee1, s0: 0xffffffffd8e1258c, s1: 0x375504d4, s2: 0xffffffffd8e1258b}
  - name: a borrow from the high half
    given: {a0: 0x10000, a1: 0x10000, a2: -1, a3: -91, a4: -91}
    run: hl.maddw a0, a1, a2, ->a3, a4
    expect: {a3: -1, a4: 0}
  - name: a carry into the high half
    given: {a0: 3, a1: 0x3fffffff, a2: 0x7fffffff, a3: -91, a4: -91}
    run: hl.maddw a0, a1, a2, ->a3, a4
    expect: {a3: 0x3ffffffc, a4: 1}
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: the limits, 0 and 0 to 1 and 1
    given: {sp: 0x8af774c700000000, a3: 0xd32e364b00000001, a6: 0x18dc4fb9ffffffff, s0: 0xfadd961d7fffffff, s3: 0x16525ded80000000}
    run: |
      hl.maddw sp, sp, a0, ->a1, a2
      hl.maddw sp, a3, a0, ->a4, a5
      hl.maddw sp, a6, a0, ->a7, ra
      hl.maddw sp, s0, a0, ->s1, s2
      hl.maddw sp, s3, a0, ->s4, s5
      hl.maddw a3, sp, a0, ->s6, s7
      hl.maddw a3, a3, a0, ->s8, x0
    expect: {s8: 1}
  - name: the limits, 1 and -1 to -1 and the largest
    given: {sp: 0xd32e364b00000001, a0: 0x18dc4fb9ffffffff, a4: 0xfadd961d7fffffff, a7: 0x16525ded80000000, s1: 0x8af774c700000000}
    run: |
      hl.maddw sp, a0, a1, ->a2, a3
      hl.maddw sp, a4, a1, ->a5, a6
      hl.maddw sp, a7, a1, ->ra, s0
      hl.maddw a0, s1, a1, ->s2, s3
      hl.maddw a0, sp, a1, ->s4, s5
      hl.maddw a0, a0, a1, ->s6, s7
      hl.maddw a0, a4, a1, ->s8, x0
    expect: {a2: -1, a3: -1, a5: 0x7fffffff, ra: 0xffffffff80000000, s0: -1, s4: -1, s5: -1, s6: 1, s8: 0xffffffff80000001, x0: -1}
  - name: the limits, -1 and the smallest to the smallest and 0
    given: {sp: 0x18dc4fb9ffffffff, a0: 0x16525ded80000000, a4: 0xfadd961d7fffffff, a5: 0x8af774c700000000, ra: 0xd32e364b00000001}
    run: |
      hl.maddw sp, a0, a1, ->a2, a3
      hl.maddw a4, a5, a1, ->a6, a7
      hl.maddw a4, ra, a1, ->s0, s1
      hl.maddw a4, sp, a1, ->s2, s3
      hl.maddw a4, a4, a1, ->s4, s5
      hl.maddw a4, a0, a1, ->s6, s7
      hl.maddw a0, a5, a1, ->s8, x0
    expect: {a2: 0xffffffff80000000, s0: 0x7fffffff, s2: 0xffffffff80000001, s3: -1, s4: 1, s5: 0x3fffffff, s6: 0xffffffff80000000, s7: 0xffffffffc0000000}
  - name: the limits, the smallest and 1 to the smallest and the smallest
    given: {sp: 0x16525ded80000000, a0: 0xd32e364b00000001, a4: 0x18dc4fb9ffffffff, a7: 0xfadd961d7fffffff}
    run: hl.maddw sp, a0, a1, ->a2, a3; hl.maddw sp, a4, a1, ->a5, a6; hl.maddw sp, a7, a1, ->ra, s0; hl.maddw sp, sp, a1, ->s1, s2
    expect: {a2: 0xffffffff80000000, a3: -1, a5: 0xffffffff80000000, ra: 0xffffffff80000000, s0: 0xffffffffc0000000, s2: 0x40000000}
  - name: mixed bits, positive and one value to negative and its complement, for limits
    given: {sp: 0x855062535c675949, a0: 0xbe1bcfe96540c59b, a4: 0x6bac9b119abf3a64, a7: 0x1903bba7a398a6b6}
    run: hl.maddw sp, a0, a1, ->a2, a3; hl.maddw sp, a4, a1, ->a5, a6; hl.maddw a7, a0, a1, ->ra, s0; hl.maddw a7, a4, a1, ->s1, s2
    expect: {a2: 0xffffffff99883c33, a3: 0x248c2763, a5: 0xa106a84, a6: 0xffffffffdb73d89c, ra: 0x136fe32, s0: 0xffffffffdb73d89c, s1: 0x5b305b18, s2: 0x248c2764}
  - name: where the halves meet, a carry into bit 31 to 1 and bit 32
    given: {sp: 0x7fffffff, a0: 1, a4: 0xffffffff, a7: 0x80000000, s1: 0xffffffff80000000, s2: -1, s5: 0x100000000}
    run: |
      hl.maddw sp, a0, a1, ->a2, a3
      hl.maddw a4, a0, a1, ->a5, a6
      hl.maddw a7, a7, a1, ->ra, s0
      hl.maddw s1, s2, a1, ->s3, s4
      hl.maddw s5, a0, a1, ->s6, s7
      hl.maddw a0, s5, a1, ->s8, x0
    expect: {a2: 0x7fffffff, a5: -1, a6: -1, s0: 0x40000000, s3: 0xffffffff80000000}
  - name: where the halves meet, the smallest doubleword twice to 0 and the smallest doubleword
    given: {sp: 0x8000000000000000}
    run: hl.maddw sp, sp, a0, ->a1, a2; hl.maddw a0, sp, a0, ->a3, a4
    expect: {}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x3e24f9fbd0442a7c, a1: 0x51157f2235a5401e, a2: -91, x3: 0x9e9ed188cccb9415}
    run: hl.maddw x3, a0, a1, ->x3, a2
    expect: {a2: 0x98c31d0, x3: 0x34206c4a}
  - name: RegDst1 is SrcL
    given: {a0: 0xf4e6b376d4718a7d, a1: 0x1d9f1b7bd2c59e09, a2: -91, x3: 0x47188b9ed70f315d}
    run: hl.maddw x3, a0, a1, ->a2, x3
    expect: {a2: 0xffffffffd3d9da72, x3: 0x6f73b12}
  - name: RegDst0 is SrcR
    given: {a0: 0x4a603ab034cb35e6, a1: 0xe9bb49374554b466, a2: -91, x3: 0x292bac4ebe528dd0}
    run: hl.maddw a0, x3, a1, ->x3, a2
    expect: {a2: 0xfffffffff274a271, x3: 0xecc2d46}
  - name: RegDst1 is SrcR
    given: {a0: 0x2508a4c5e740cec2, a1: 0x9c0def19b0e569e1, a2: -91, x3: 0xe03060ce980c4c59}
    run: hl.maddw a0, x3, a1, ->a2, x3
    expect: {a2: 0x34e6e353, x3: 0xa0c7ba9}
  - name: RegDst0 is SrcD
    given: {a0: 0x4a1aab1f074a8258, a1: 0x15a0796f828be728, a2: -91, x3: 0x2646e8cdab96e7a2}
    run: hl.maddw a0, a1, x3, ->x3, a2
    expect: {a2: 0xfffffffffc6d4fe2, x3: 0xffffffff80a0ad62}
  - name: RegDst1 is SrcD
    given: {a0: 0x38c6ab0d9fca946e, a1: 0xdf3185d44dfd90c2, a2: -91, x3: 0xffa2f8e1452baa83}
    run: hl.maddw a0, a1, x3, ->a2, x3
    expect: {a2: 0x16e405df, x3: 0xffffffffe2b0a373}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0xd4a40337d14c16f2}
    run: hl.maddw x3, x3, x3, ->a0, a1
    expect: {a0: 0xffffffff970a93b6, a1: 0x8852630}
  - name: both results to one register
    given: {a0: 0xb10fc853bbd89e99, a1: 0x89e8ad332153297a, a2: 0x9159adbe9b0b9f9f, x3: -91}
    run: hl.maddw a0, a1, a2, ->x3, x3
    expect: {x3: 0xfffffffff720c8a1}
  - name: both results to one queue
    given: {a0: 0x9ed3a7f4f0306773, a1: 0x1b7f5b2253d8b7ed, a2: 0x3898830bc92cc3d3}
    run: hl.maddw a0, a1, a2, ->t, t
    expect: {t: [0xfffffffffad24f05, 0x51f7be4a]}
