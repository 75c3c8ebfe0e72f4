id: PTO-AVS-SCALAR-HL-DIV-PAIR-001
summary: "HL.DIV: quotients, totality, own queue"
instruction: HL.DIV
origin: avs fill, with the model's results
run: hl.div sp, a0, ->a1, a2; hl.div a3, a4, ->a5, a6; hl.div a7, ra, ->s0, s1; hl.div s2, s3, ->s4, s5; hl.div s6, s7, ->s8, x0
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  cases:
  - name: positive by positive
    given: {a0: 0x716bad2cd2e85c5a, a1: 0xb30da, a2: -91, a3: -91}
    run: hl.div a0, a1, ->a2, a3
    expect: {a2: 0xa2298a51496, a3: 0x6b49e}
  - name: positive by negative
    given: {a0: 0x51ddea683d245321, a1: 0xfffffffffff6f52d, a2: -91, a3: -91}
    run: hl.div a0, a1, ->a2, a3
    expect: {a2: 0xfffff6f23b4aa9f7, a3: 0x10fb6}
  - name: negative by positive
    given: {a0: 0x8d89722e21fb41f2, a1: 0xc66cd, a2: -91, a3: -91}
    run: hl.div a0, a1, ->a2, a3
    expect: {a2: 0xfffff6c5306a553e, a3: 0xfffffffffff64b4c}
  - name: negative by negative
    given: {a0: 0xb137b95b143a0259, a1: 0xfffffffffff4ad03, a2: -91, a3: -91}
    run: hl.div a0, a1, ->a2, a3
    expect: {a2: 0x6f4fe4784f4, a3: 0xfffffffffffa8f7d}
  - name: "-7 by 2"
    given: {a0: -7, a1: 2, a2: -91, a3: -91}
    run: hl.div a0, a1, ->a2, a3
    expect: {a2: -3, a3: -1}
  - name: 7 by -2
    given: {a0: 7, a1: -2, a2: -91, a3: -91}
    run: hl.div a0, a1, ->a2, a3
    expect: {a2: -3, a3: 1}
  - name: "-3 by 7"
    given: {a0: -3, a1: 7, a2: -91, a3: -91}
    run: hl.div a0, a1, ->a2, a3
    expect: {a2: 0, a3: -3}
  - name: "-1 by -1"
    given: {a0: -1, a1: -1, a2: -91, a3: -91}
    run: hl.div a0, a1, ->a2, a3
    expect: {a2: 1, a3: 0}
  - name: special quotients, an exact quotient to a quotient of ones
    given: {sp: 0xffffffffffff8533, a0: 0x1f3, a3: 0x7acd, a6: -2, a7: -1, s1: 0x7fffffffffffffff, s2: 2, s5: 0x8000000000000000, s6: 3, x0: 0x1f2fffffe12}
    run: hl.div sp, a0, ->a1, a2; hl.div a3, a0, ->a4, a5; hl.div a6, a7, ->ra, s0; hl.div s1, s2, ->s3, s4; hl.div s5, s6, ->s7, s8; hl.div x0, a0, ->x1, x2
    expect: {a1: -63, a4: 63, ra: 2, s3: 0x3fffffffffffffff, s4: 1, s7: 0xd555555555555556, s8: -2, x1: 0xffffffff, x2: 5}
  - name: special quotients, a wide divisor to one less than the divisor
    given: {sp: 0x507a8cffbfa64fcd, a0: 0x412e84abb2c7, a3: 0x412e84abb2c6}
    run: &run1 hl.div sp, a0, ->a1, a2; hl.div a3, a0, ->a4, a5
    expect: {a1: 0x13c14, a2: 0x999718eb441, a5: 0x412e84abb2c6}
  - name: a quotient of length 1 to 5
    given: {sp: 0x8000000000000001, a0: 0x629dd08452d7d53f, a3: 0x7fffffffffffffff, a4: 0xc78f1e8a559dd2ad, a7: 0x8d82d4358f16c3e4, ra: 0xe360b50d63c5b0f9, s2: 0x7a24ccd06de17114, s3: 0xd924fa5618ad3ad, s6: 0x8809800564e45db1, s7: 0x6a74498fbe23b67}
    expect: {a1: -1, a2: 0xe29dd08452d7d540, a5: -2, a6: 0xf1e3d14ab3ba559, s0: 4, s4: 8, s5: 0xd924fa5618ad3ac, s8: -18, x0: 0xffcc52c71acc8aef}
  - name: a quotient of length 6 to 10
    given: {sp: 0x5adbf2124e0c2f3b, a0: 0xfdfb1cc103f459f9, a3: 0x8d7ef2beebb27f20, a4: 0xfe572c5463e13213, a7: 0x7553b95236a76282, ra: 0xe95fc4d01c699b, s2: 0x81833de4c70c71d5, s3: 0x42c3b2fe018ecf, s6: 0x5dfa37b8357e481c, s7: 0xffdb7e2ad7213771}
    expect: {a1: -45, a5: 68, a6: 0xfe572c5463e13214, s0: 0x80, s1: 0xa3d6ea28729502, s4: 0xfffffffffffffe1b, s8: 0xfffffffffffffd6e, x0: 0x2481d528dec88e}
  - name: a quotient of length 11 to 15
    given: {sp: 0x95360977dbe31313, a0: 0xffe6689ab53414ed, a3: 0x7b3dc6b97a3e926d, a4: 0xe99809e7147bd, a7: 0x8a3d1d4279c76b6d, ra: 0x6a9ecb06960af, s2: 0x6be277033f7ac50f, s3: 0xfffcba46a447d29d, s6: 0x93a2a58ac7523240, s7: 0xfffe66889569e8a7}
    expect: {a1: 0x42c, a2: 0xfff9a40be69bc657, a5: 0x871, s0: 0xffffffffffffee55, s1: 0xfff956134f969f52, s4: 0xffffffffffffdf09, s5: 0x305b4bb1a9a8a, s8: 0x43c0}
  - name: a quotient of length 16 to 20
    given: {sp: 0x7fa5e9bb6d1bea06, a0: 0xef6b4fb007d3, a3: 0x82a6619d88d3bfa0, a4: 0x56f345931add, a7: 0x653882393b320e30, ra: 0xffffdc365b5c4edd, s2: 0x8aee889847b45ef7, s3: 0xffffec59c17efca1, s6: 0x64b44a4a3bdf7360, s7: 0x9d8dbcaa7c1}
    expect: {a1: 0x887c, a2: 0xef6b4fb007d2, a5: 0xfffffffffffe8ef2, a6: 0xffffca346097c4b6, s0: 0xfffffffffffd2bf0, s4: 0x5f535, s5: 0xffffec59c17efca2, s8: 0xa3a0e, x0: 0x8b7bf3e8cd2}
  - name: a quotient of length 21 to 25
    given: {sp: 0x8082d87dcdf49513, a0: 0x7e41d9af419, a3: 0x78e614de6af25c38, a4: 0xfffffd04aba0d417, a7: 0x95af2ebf64740bf4, ra: 0xfffffe6871d70877, s2: 0x7d3c98919f4c22c6, s3: 0xada1b3f055, s6: 0x809af0bb1a0a3225, s7: 0x7e1501eedb}
    expect: {a1: 0xffffffffffefd80b, a5: 0xffffffffffd77430, a6: 0x2fb545f2be8, s0: 0x42c7da, s1: 0xffffffe01d14559e, s4: 0xb8a5ae, s8: 0xfffffffffefd55ad, x0: 0xffffff81eafe1126}
  - name: a quotient of length 26 to 30
    given: {sp: 0x6eda925d49057814, a0: 0xffffffdfb38af39f, a3: 0x88636016f49b040a, a4: 0xffffffe25e0af637, a7: 0x6ac58a3451cdb327, ra: 0xac10c0977, s2: 0x84d7113f20f7099d, s3: 0x7af862e3f, s6: 0x6c75bda8d2e2f12c, s7: 0xfffffffd43fffdb3}
    expect: {a1: 0xfffffffffc915eba, a2: 0x24f8d148e, a5: 0x4095746, s0: 0x9edb017, s1: 0xac10c0976, s4: 0xffffffffeff9aefa, s5: 0xffffffffb8380e17, s8: 0xffffffffd855ac24}
  - name: a quotient of length 31 to 35
    given: {sp: 0x86f0055bae76dd00, a0: 0xfffffffe1fa30ecb, a3: 0x5ec2a430104e7e86, a4: 0xaf14f9d9, a7: 0x86a876e861d911d7, ra: 0x771b0037, s2: 0x5ca4f372adf89740, s3: 0xffffffffd3045943, s6: 0x90a3570a6ef324fe, s7: 0xffffffffec583a65}
    expect: {a1: 0x4084901c, a2: 0xfffffffe1fa30ecc, a5: 0x8a8e51b0, a6: 0x7e771056, s0: 0xfffffffefb316b61, s4: 0xfffffffdf0c1f32c, s5: 0x2cfba6bc, s8: 0x5aa6d44b5, x0: 0xfffffffff60e0795}
  - name: a quotient of length 36 to 40
    given: {sp: 0x43e207ee56ffda67, a0: 0x85b131b, a3: 0x83b6d4e1503a1a44, a4: 0x4c439cf, a7: 0x787039527ca9ffc8, ra: 0xfffffffffd39c945, s2: 0xa26d2074512d8d6d, s3: 0xfffffffffed690a5, s6: 0x5d4ca2510673b659, s7: 0x99baf1}
    expect: {a1: 0x81fc43ea5, a5: 0xffffffe5ecd8994e, a6: 0xfffffffffb3bc632, s0: 0xffffffd4966026b9, s1: 0x2274eeb, s4: 0x5089c66729, s8: 0x9b5dff97f9, x0: 0x99baf0}
  - name: a quotient of length 41 to 45
    given: {sp: 0x8ead00f6d84b83a3, a0: 0x533d69, a3: 0x78ff8b6a801cef14, a4: 0xffffffffffd23959, a7: 0xaa5e44d9ac0256a8, ra: 0xffffffffffece9f7, s2: 0x6c346a000abbe982, s3: 0xcf523, s6: 0x94dd4ceb6eace3f2, s7: 0x69911}
    expect: {a1: 0xfffffea37a2a92cc, a2: 0xffffffffffb6b1f7, a5: 0xfffffd5b52c17134, s0: 0x47c926e4cd0, s1: 0xffffffffffece9f8, s4: 0x859c77c01e9, s5: 0x7a9a7, s8: 0xffffefc3206e14d2}
  - name: a quotient of length 46 to 50
    given: {sp: 0x4db8f26194832a7f, a0: 0xfffffffffffda0cf, a3: 0x89c4d58b7f6d09d8, a4: 0xfffffffffffebcb7, a7: 0x73cc5b14d2d2fd82, ra: 0xd6b3, s2: 0x889b26bb724d63b8, s3: 0x4cdf, s6: 0x59dd5d8727b19d2d, s7: 0xffffffffffffd79f}
    expect: {a1: 0xffffdf3b2e83cd81, a2: 0x25f30, a5: 0x5d9fad82cb1e, a6: 0xffffffffffffcf66, s0: 0x8a12ea4b5d76, s4: 0xfffe7263658d6c2a, s5: 0xffffffffffffb322, s8: 0xfffdc6434647c71a, x0: 0x1e07}
  - name: a quotient of length 51 to 55
    given: {sp: 0x92397c738a4f2b23, a0: 0xffffffffffffe8df, a3: 0x68af671918f5c830, a4: 0xbdb, a7: 0x97aa03180b0e02c8, ra: 0x607, s2: 0x7e2d90664429833f, s3: 0xfffffffffffffc19, s6: 0x9c4cd2e394cc0cba, s7: 0xfffffffffffffec9}
    expect: {a1: 0x4bf09e1ab123d, a5: 0x8d4827f1f5fe2, a6: 0xbda, s0: 0xffeeb087e576232d, s1: 0xfffffffffffffe8d, s4: 0xffdfaa85a9d46517, s8: 0x52116e64c4e670, x0: 0xfffffffffffffeca}
  - name: a quotient of length 56 to 60
    given: {sp: 0x6e7519b3db11c1fb, a0: 0xb1, a3: 0x8fddf04e2dfc612f, a4: 103, a7: 0x6dda7fe0084b8e7c, ra: -41, s2: 0x80261ce739d3be60, s3: -31, s6: 0x6f282f525a73d215, s7: 11}
    expect: {a1: 0x9fc1f3ffca9611, a2: 58, a5: 0xfee94ce56b51fbf9, s0: 0xfd5215db50f7e9cc, s1: 40, s4: 0x41fcd84ed9e54b2, s5: -18, s8: 0xa1aed077c962a5f}
  - name: a quotient of length 61 to 62
    given: {sp: 0x82df5d5fbb0bbf03, a0: 7, a3: 0x7b3c02528780d7fc, a4: -3}
    run: &run2 hl.div sp, a0, ->a1, a2; hl.div a3, a4, ->a5, a6
    expect: {a1: 0xee1fe8c4886f646f, a2: -6, a5: 0xd6ebff39d2d50d57, a6: 1}
  - name: the limits, 0 and 0 to 1 and -1
    given: {a2: 1, a5: -1, ra: 0x7fffffffffffffff, s2: 0x8000000000000000}
    run: |
      hl.div sp, sp, ->a0, a1
      hl.div sp, a2, ->a3, a4
      hl.div sp, a5, ->a6, a7
      hl.div sp, ra, ->s0, s1
      hl.div sp, s2, ->s3, s4
      hl.div a2, sp, ->s5, s6
      hl.div a2, a2, ->s7, s8
      hl.div a2, a5, ->x0, x1
    expect: {s6: 1, s7: 1, x0: -1}
  - name: the limits, 1 and the largest to the largest and 0
    given: {sp: 1, a0: 0x7fffffffffffffff, a3: 0x8000000000000000, a6: -1}
    run: |
      hl.div sp, a0, ->a1, a2
      hl.div sp, a3, ->a4, a5
      hl.div a6, a7, ->ra, s0
      hl.div a6, sp, ->s1, s2
      hl.div a6, a6, ->s3, s4
      hl.div a6, a0, ->s5, s6
      hl.div a6, a3, ->s7, s8
      hl.div a0, a7, ->x0, x1
    expect: {a2: 1, a5: 1, s0: -1, s1: -1, s3: 1, s6: -1, s8: -1, x1: 0x7fffffffffffffff}
  - name: the limits, the largest and 1 to the smallest and the largest
    given: {sp: 0x7fffffffffffffff, a0: 1, a3: -1, ra: 0x8000000000000000}
    run: |
      hl.div sp, a0, ->a1, a2
      hl.div sp, a3, ->a4, a5
      hl.div sp, sp, ->a6, a7
      hl.div sp, ra, ->s0, s1
      hl.div ra, s2, ->s3, s4
      hl.div ra, a0, ->s5, s6
      hl.div ra, a3, ->s7, s8
      hl.div ra, sp, ->x0, x1
    expect: {a1: 0x7fffffffffffffff, a4: 0x8000000000000001, a6: 1, s1: 0x7fffffffffffffff, s4: 0x8000000000000000, s5: 0x8000000000000000, s7: 0x8000000000000000, x0: -1, x1: -1}
  - name: the limits, the smallest and the smallest
    given: {sp: 0x8000000000000000}
    run: hl.div sp, sp, ->a0, a1
    expect: {a0: 1}
  - name: where the halves meet, a carry into bit 31 to the smallest doubleword twice
    given: {sp: 0x7fffffff, a0: 1, a3: 0xffffffff, a6: 0x80000000, s0: 0xffffffff80000000, s1: -1, s4: 0x100000000, x0: 0x8000000000000000}
    run: |
      hl.div sp, a0, ->a1, a2
      hl.div a3, a0, ->a4, a5
      hl.div a6, a6, ->a7, ra
      hl.div s0, s1, ->s2, s3
      hl.div s4, a0, ->s5, s6
      hl.div a0, s4, ->s7, s8
      hl.div x0, x0, ->x1, x2
    expect: {a1: 0x7fffffff, a4: 0xffffffff, a7: 1, s2: 0x80000000, s5: 0x100000000, s8: 1, x1: 1}
  - name: where the halves meet, 0 and the smallest doubleword
    given: {a0: 0x8000000000000000}
    run: hl.div sp, a0, ->a1, a2
    expect: {}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x504f276680f11bbc, a0: 0x756867c62bb0452f, a3: 0x8a979839d44fbad0, a6: 0xafb0d8997f0ee443}
    run: hl.div sp, a0, ->a1, a2; hl.div sp, a3, ->a4, a5; hl.div a6, a0, ->a7, ra; hl.div a6, a3, ->s0, s1
    expect: {a2: 0x504f276680f11bbc, a5: 0x504f276680f11bbc, ra: 0xafb0d8997f0ee443, s1: 0xafb0d8997f0ee443}
  - name: a power of two just above the one lost bit 0 to 4
    given: {sp: 0x8000000000000001, a0: 2, a3: 0x8000000000000002, a4: 4, a7: 0x8000000000000004, ra: 8, s2: 0x8000000000000008, s3: 16, s6: 0x8000000000000010, s7: 32}
    expect: {a1: 0xc000000000000001, a2: -1, a5: 0xe000000000000001, a6: -2, s0: 0xf000000000000001, s1: -4, s4: 0xf800000000000001, s5: -8, s8: 0xfc00000000000001, x0: -16}
  - name: a power of two just above the one lost bit 5 to 9
    given: {sp: 0x8000000000000020, a0: 64, a3: 0x8000000000000040, a4: 0x80, a7: 0x8000000000000080, ra: 0x100, s2: 0x8000000000000100, s3: 0x200, s6: 0x8000000000000200, s7: 0x400}
    expect: {a1: 0xfe00000000000001, a2: -32, a5: 0xff00000000000001, a6: -64, s0: 0xff80000000000001, s1: -128, s4: 0xffc0000000000001, s5: 0xffffffffffffff00, s8: 0xffe0000000000001, x0: 0xfffffffffffffe00}
  - name: a power of two just above the one lost bit 10 to 14
    given: {sp: 0x8000000000000400, a0: 0x800, a3: 0x8000000000000800, a4: 0x1000, a7: 0x8000000000001000, ra: 0x2000, s2: 0x8000000000002000, s3: 0x4000, s6: 0x8000000000004000, s7: 0x8000}
    expect: {a1: 0xfff0000000000001, a2: 0xfffffffffffffc00, a5: 0xfff8000000000001, a6: 0xfffffffffffff800, s0: 0xfffc000000000001, s1: 0xfffffffffffff000, s4: 0xfffe000000000001, s5: 0xffffffffffffe000, s8: 0xffff000000000001, x0: 0xffffffffffffc000}
  - name: a power of two just above the one lost bit 15 to 19
    given: {sp: 0x8000000000008000, a0: 0x10000, a3: 0x8000000000010000, a4: 0x20000, a7: 0x8000000000020000, ra: 0x40000, s2: 0x8000000000040000, s3: 0x80000, s6: 0x8000000000080000, s7: 0x100000}
    expect: {a1: 0xffff800000000001, a2: 0xffffffffffff8000, a5: 0xffffc00000000001, a6: 0xffffffffffff0000, s0: 0xffffe00000000001, s1: 0xfffffffffffe0000, s4: 0xfffff00000000001, s5: 0xfffffffffffc0000, s8: 0xfffff80000000001, x0: 0xfffffffffff80000}
  - name: a power of two just above the one lost bit 20 to 24
    given: {sp: 0x8000000000100000, a0: 0x200000, a3: 0x8000000000200000, a4: 0x400000, a7: 0x8000000000400000, ra: 0x800000, s2: 0x8000000000800000, s3: 0x1000000, s6: 0x8000000001000000, s7: 0x2000000}
    expect: {a1: 0xfffffc0000000001, a2: 0xfffffffffff00000, a5: 0xfffffe0000000001, a6: 0xffffffffffe00000, s0: 0xffffff0000000001, s1: 0xffffffffffc00000, s4: 0xffffff8000000001, s5: 0xffffffffff800000, s8: 0xffffffc000000001, x0: 0xffffffffff000000}
  - name: a power of two just above the one lost bit 25 to 29
    given: {sp: 0x8000000002000000, a0: 0x4000000, a3: 0x8000000004000000, a4: 0x8000000, a7: 0x8000000008000000, ra: 0x10000000, s2: 0x8000000010000000, s3: 0x20000000, s6: 0x8000000020000000, s7: 0x40000000}
    expect: {a1: 0xffffffe000000001, a2: 0xfffffffffe000000, a5: 0xfffffff000000001, a6: 0xfffffffffc000000, s0: 0xfffffff800000001, s1: 0xfffffffff8000000, s4: 0xfffffffc00000001, s5: 0xfffffffff0000000, s8: 0xfffffffe00000001, x0: 0xffffffffe0000000}
  - name: a power of two just above the one lost bit 30 to 34
    given: {sp: 0x8000000040000000, a0: 0x80000000, a3: 0x8000000080000000, a4: 0x100000000, a7: 0x8000000100000000, ra: 0x200000000, s2: 0x8000000200000000, s3: 0x400000000, s6: 0x8000000400000000, s7: 0x800000000}
    expect: {a1: 0xffffffff00000001, a2: 0xffffffffc0000000, a5: 0xffffffff80000001, a6: 0xffffffff80000000, s0: 0xffffffffc0000001, s1: 0xffffffff00000000, s4: 0xffffffffe0000001, s5: 0xfffffffe00000000, s8: 0xfffffffff0000001, x0: 0xfffffffc00000000}
  - name: a power of two just above the one lost bit 35 to 39
    given: {sp: 0x8000000800000000, a0: 0x1000000000, a3: 0x8000001000000000, a4: 0x2000000000, a7: 0x8000002000000000, ra: 0x4000000000, s2: 0x8000004000000000, s3: 0x8000000000, s6: 0x8000008000000000, s7: 0x10000000000}
    expect: {a1: 0xfffffffff8000001, a2: 0xfffffff800000000, a5: 0xfffffffffc000001, a6: 0xfffffff000000000, s0: 0xfffffffffe000001, s1: 0xffffffe000000000, s4: 0xffffffffff000001, s5: 0xffffffc000000000, s8: 0xffffffffff800001, x0: 0xffffff8000000000}
  - name: a power of two just above the one lost bit 40 to 44
    given: {sp: 0x8000010000000000, a0: 0x20000000000, a3: 0x8000020000000000, a4: 0x40000000000, a7: 0x8000040000000000, ra: 0x80000000000, s2: 0x8000080000000000, s3: 0x100000000000, s6: 0x8000100000000000, s7: 0x200000000000}
    expect: {a1: 0xffffffffffc00001, a2: 0xffffff0000000000, a5: 0xffffffffffe00001, a6: 0xfffffe0000000000, s0: 0xfffffffffff00001, s1: 0xfffffc0000000000, s4: 0xfffffffffff80001, s5: 0xfffff80000000000, s8: 0xfffffffffffc0001, x0: 0xfffff00000000000}
  - name: a power of two just above the one lost bit 45 to 49
    given: {sp: 0x8000200000000000, a0: 0x400000000000, a3: 0x8000400000000000, a4: 0x800000000000, a7: 0x8000800000000000, ra: 0x1000000000000, s2: 0x8001000000000000, s3: 0x2000000000000, s6: 0x8002000000000000, s7: 0x4000000000000}
    expect: {a1: 0xfffffffffffe0001, a2: 0xffffe00000000000, a5: 0xffffffffffff0001, a6: 0xffffc00000000000, s0: 0xffffffffffff8001, s1: 0xffff800000000000, s4: 0xffffffffffffc001, s5: 0xffff000000000000, s8: 0xffffffffffffe001, x0: 0xfffe000000000000}
  - name: a power of two just above the one lost bit 50 to 54
    given: {sp: 0x8004000000000000, a0: 0x8000000000000, a3: 0x8008000000000000, a4: 0x10000000000000, a7: 0x8010000000000000, ra: 0x20000000000000, s2: 0x8020000000000000, s3: 0x40000000000000, s6: 0x8040000000000000, s7: 0x80000000000000}
    expect: {a1: 0xfffffffffffff001, a2: 0xfffc000000000000, a5: 0xfffffffffffff801, a6: 0xfff8000000000000, s0: 0xfffffffffffffc01, s1: 0xfff0000000000000, s4: 0xfffffffffffffe01, s5: 0xffe0000000000000, s8: -255, x0: 0xffc0000000000000}
  - name: a power of two just above the one lost bit 55 to 59
    given: {sp: 0x8080000000000000, a0: 0x100000000000000, a3: 0x8100000000000000, a4: 0x200000000000000, a7: 0x8200000000000000, ra: 0x400000000000000, s2: 0x8400000000000000, s3: 0x800000000000000, s6: 0x8800000000000000, s7: 0x1000000000000000}
    expect: {a1: -127, a2: 0xff80000000000000, a5: -63, a6: 0xff00000000000000, s0: -31, s1: 0xfe00000000000000, s4: -15, s5: 0xfc00000000000000, s8: -7, x0: 0xf800000000000000}
  - name: a power of two just above the one lost bit 60 to 61
    given: {sp: 0x9000000000000000, a0: 0x2000000000000000, a3: 0xa000000000000000, a4: 0x4000000000000000}
    run: *run2
    expect: {a1: -3, a2: 0xf000000000000000, a5: -1, a6: 0xe000000000000000}
  - name: a large power of two that loses only bit 0 to 42
    given: {sp: 0x8000000000000001, a0: 0x4000000000000000, a3: 0x8000000000000080, a6: 0x8000000000004000, s0: 0x8000000000200000, s3: 0x8000000010000000, s6: 0x8000000800000000, x0: 0x8000040000000000}
    run: |
      hl.div sp, a0, ->a1, a2
      hl.div a3, a0, ->a4, a5
      hl.div a6, a0, ->a7, ra
      hl.div s0, a0, ->s1, s2
      hl.div s3, a0, ->s4, s5
      hl.div s6, a0, ->s7, s8
      hl.div x0, a0, ->x1, x2
    expect: {a1: -1, a2: 0xc000000000000001, a4: -1, a5: 0xc000000000000080, a7: -1, ra: 0xc000000000004000, s1: -1, s2: 0xc000000000200000, s4: -1, s5: 0xc000000010000000, s7: -1, s8: 0xc000000800000000, x1: -1, x2: 0xc000040000000000}
  - name: a large power of two that loses only bit 49 to 56
    given: {sp: 0x8002000000000000, a0: 0x4000000000000000, a3: 0x8100000000000000}
    run: *run1
    expect: {a1: -1, a2: 0xc002000000000000, a4: -1, a5: 0xc100000000000000}
  - name: a power of two that loses nothing, of bit 0 to 60
    given: {sp: 0x8000000000000001, a0: 1, a3: 0x8000000000008000, a4: 0x8000, a7: 0x8000000040000000, ra: 0x40000000, s2: 0x8000200000000000, s3: 0x200000000000, s6: 0x9000000000000000, s7: 0x1000000000000000}
    expect: {a1: 0x8000000000000001, a5: 0xffff000000000001, s0: 0xfffffffe00000001, s4: 0xfffffffffffc0001, s8: -7}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91, a3: -91}
  run: hl.div a0, a1, ->a2, a3
  cases:
  - name: 0 by 0
    expect: {a2: 0, a3: 0}
  - name: 7 by 0
    given: {a0: 7}
    expect: {a2: 0, a3: 7}
  - name: "-1 by 0"
    given: {a0: -1}
    expect: {a2: 0, a3: -1}
  - name: the largest by 0
    given: {a0: 0x7fffffffffffffff}
    expect: {a2: 0, a3: 0x7fffffffffffffff}
  - name: the smallest by 0
    given: {a0: 0x8000000000000000}
    expect: {a2: 0, a3: 0x8000000000000000}
  - name: the smallest by -1
    given: {a0: 0x8000000000000000, a1: -1}
    expect: {a2: 0x8000000000000000, a3: 0}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x383d4fc6b934cf5]}
    run: "(hl.div t#1, t#1, ->t, t)*2"
    expect: {t: [0, 0, 0, 1]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x8f27861bc951ae2]}
    run: hl.div t#4, t#4, ->t, t
    expect: {t: [0, 1, 24, 25]}
  - name: all from u#1
    given: {u: [0xf17c99903dec8966]}
    run: "(hl.div u#1, u#1, ->u, u)*2"
    expect: {u: [0, 0, 0, 1]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xc557dea821a9f8cd]}
    run: hl.div u#4, u#4, ->u, u
    expect: {u: [0, 1, 28, 29]}
