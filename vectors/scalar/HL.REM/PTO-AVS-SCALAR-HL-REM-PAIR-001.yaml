id: PTO-AVS-SCALAR-HL-REM-PAIR-001
summary: "HL.REM: quotients, totality, own queue"
instruction: HL.REM
origin: avs fill, with the model's results
run: hl.rem sp, a0, ->a1, a2; hl.rem a3, a4, ->a5, a6; hl.rem a7, ra, ->s0, s1; hl.rem s2, s3, ->s4, s5; hl.rem s6, s7, ->s8, x0
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  cases:
  - name: positive by positive
    given: {a0: 0x574448972fdf95b5, a1: 0x9319f, a2: -91, a3: -91}
    run: hl.rem a0, a1, ->a2, a3
    expect: {a2: 0x4b529, a3: 0x97debb24bf4}
  - name: positive by negative
    given: {a0: 0x7917c7683997996e, a1: 0xfffffffffff2326b, a2: -91, a3: -91}
    run: hl.rem a0, a1, ->a2, a3
    expect: {a2: 0xabeaa, a3: 0xfffff73a22e8694c}
  - name: negative by positive
    given: {a0: 0xb58c2ecd5d17a526, a1: 0x8126b, a2: -91, a3: -91}
    run: hl.rem a0, a1, ->a2, a3
    expect: {a2: 0xfffffffffffab3e3, a3: 0xfffff6c6c202c289}
  - name: negative by negative
    given: {a0: 0x9d1d4800d16dcb76, a1: 0xfffffffffff0074d, a2: -91, a3: -91}
    run: hl.rem a0, a1, ->a2, a3
    expect: {a2: 0xfffffffffff9e1ec, a3: 0x630febb2eb2}
  - name: "-7 by 2"
    given: {a0: -7, a1: 2, a2: -91, a3: -91}
    run: hl.rem a0, a1, ->a2, a3
    expect: {a2: -1, a3: -3}
  - name: 7 by -2
    given: {a0: 7, a1: -2, a2: -91, a3: -91}
    run: hl.rem a0, a1, ->a2, a3
    expect: {a2: 1, a3: -3}
  - name: "-3 by 7"
    given: {a0: -3, a1: 7, a2: -91, a3: -91}
    run: hl.rem a0, a1, ->a2, a3
    expect: {a2: -3, a3: 0}
  - name: "-1 by -1"
    given: {a0: -1, a1: -1, a2: -91, a3: -91}
    run: hl.rem a0, a1, ->a2, a3
    expect: {a2: 0, a3: 1}
  - name: special quotients, an exact quotient to a quotient of ones
    given: {sp: 0xffffffffffff8533, a0: 0x1f3, a3: 0x7acd, a6: -2, a7: -1, s1: 0x7fffffffffffffff, s2: 2, s5: 0x8000000000000000, s6: 3, x0: 0x1f2fffffe12}
    run: hl.rem sp, a0, ->a1, a2; hl.rem a3, a0, ->a4, a5; hl.rem a6, a7, ->ra, s0; hl.rem s1, s2, ->s3, s4; hl.rem s5, s6, ->s7, s8; hl.rem x0, a0, ->x1, x2
    expect: {a2: -63, a5: 63, s0: 2, s3: 1, s4: 0x3fffffffffffffff, s7: -2, s8: 0xd555555555555556, x1: 5, x2: 0xffffffff}
  - name: special quotients, a wide divisor to one less than the divisor
    given: {sp: 0x7afd6e0c1cbc2ffc, a0: 0x575ced56b01b, a3: 0x575ced56b01a}
    run: &run1 hl.rem sp, a0, ->a1, a2; hl.rem a3, a0, ->a4, a5
    expect: {a1: 0x48a091e2bd55, a2: 0x16865, a4: 0x575ced56b01a}
  - name: a quotient of length 1 to 5
    given: {sp: 0x8000000000000001, a0: 0x5e0c37d784bc06a7, a3: 0x618f07399d2a6cb1, a4: 0xdf540a5c457b4a59, a7: 0x942a22032364b79e, ra: 0xee0705ab3090c945, s2: 0x7fffffffffffffff, s3: 0xb526fca6697ab85, s6: 0x811b339dd5f4bd68, s7: 0x7d10fee96a2c061}
    expect: {a1: 0xde0c37d784bc06a8, a2: -1, a5: 0x20371bf228210163, a6: -2, s1: 6, s4: 0x375324d977ba148, s5: 11, s8: 0xfe2c32874020c378, x0: -16}
  - name: a quotient of length 6 to 10
    given: {sp: 0x7e8fc558ede3f3da, a0: 0xfc4710c8adb587e3, a3: 0x8c1572a50ee0ad83, a4: 0xfe5813ec6a4509cb, a7: 0x6958daa3fdb9f258, ra: 0xa213b8854bffe3, s2: 0x8221d6608d1f3b32, s3: 0x43faafdd230a23, s6: 0x79126dc536c2a233, s7: 0xffc4d9af0350ba51}
    expect: {a2: -34, a5: 0xfe5813ec6a4509cc, a6: 69, s0: 0x4010fd8e720526, s1: 0xa6, s5: 0xfffffffffffffe26, s8: 0x3b2650fcaf45ae, x0: 0xfffffffffffffdf5}
  - name: a quotient of length 11 to 15
    given: {sp: 0x8b491626934421b0, a0: 0xffe805ac2cd7ab29, a3: 0x7f348624f8af2f6c, a4: 0xf54ea14d90819, a7: 0x83ef3d8b53f6ed5a, ra: 0x73f10e808a579, s2: 0x7afa45b3382326a2, s3: 0xfffc49176d873b1f, s6: 0x82fcdac621d67464, s7: 0xfffe6378d7cf59a5}
    expect: {a1: 0xfffd7a2451911022, a2: 0x4de, a6: 0x84c, s0: 0xfff8c0ef17f75a88, s1: 0xffffffffffffeee2, s4: 0x2004a340561e7, s5: 0xffffffffffffdee5, x0: 0x4d94}
  - name: a quotient of length 16 to 20
    given: {sp: 0x71ef1ef7323f2f62, a0: 0xca3c9b81047b, a3: 0x8d2e077bff73d03c, a4: 0x6a9141927dcb, a7: 0x7eb08f53203be8cf, ra: 0xffffc1cdd0a3634d, s2: 0xa5a97a00fe11870d, s3: 0xffffed4886b274c5, s6: 0x4e3aac7aaa4078e8, s7: 0x9bdedaa5577}
    expect: {a1: 0xca3c9b81047a, a2: 0x9038, a5: 0xffffe6a568528f8d, a6: 0xfffffffffffeec2d, s1: 0xfffffffffffdf68b, s4: 0xffffed4886b274c6, s5: 0x4d39b, s8: 0x367961a74e9, x0: 0x807b9}
  - name: a quotient of length 21 to 25
    given: {sp: 0xb430ba4e5d41600f, a0: 0x49c05ee79bf, a3: 0x7c2c403b2e71e5d7, a4: 0xfffffc4466a24869, a7: 0x8eaa075eba4343ee, ra: 0xfffffe8b52d734d9, s2: 0x6496ea017441c786, s3: 0xac8eea881b, s6: 0xa0220b76f119223f, s7: 0x54d9fb5bd3}
    expect: {a2: 0xffffffffffef8db1, a5: 0x3bb995db796, a6: 0xffffffffffdebc19, s0: 0xffffff7b79cf4719, s1: 0x4dda5d, s5: 0x953af2, s8: 0xffffffab2604a42e, x0: 0xfffffffffedec40b}
  - name: a quotient of length 26 to 30
    given: {sp: 0x702fc312813a5145, a0: 0xffffffd2b71b626b, a3: 0xadf85b43d723a926, a4: 0xffffffeda53da011, a7: 0x7bbbbedc939df25d, ra: 0xf456fa93d, s2: 0x859ca942ce098b69, s3: 0x5d6745257, s6: 0x7d10af3133c8270c, s7: 0xfffffffc17c04119}
    expect: {a1: 0x934ef718, a2: 0xfffffffffd85cbc7, a6: 0x4781cc6, s0: 0xf456fa93c, s1: 0x81a35b5, s4: 0xfffffffc92d069fb, s5: 0xffffffffeb08f142, x0: 0xffffffffdffdc4ec}
  - name: a quotient of length 31 to 35
    given: {sp: 0x853c7a2d71208eae, a0: 0xfffffffe3799b2ed, a3: 0x585c7b35907c2ea0, a4: 0x91bfbc4d, a7: 0x8ef3335822104ecd, ra: 0x55d994a7, s2: 0x68e8ac53f8fb8c41, s3: 0xffffffffd51533df, s6: 0xb245afa446488c00, s7: 0xffffffffefcdccb7}
    expect: {a1: 0xfffffffe3799b2ee, a2: 0x44dc12c0, a5: 0x81e9f342, a6: 0x9b339fd6, s1: 0xfffffffeaee40b6b, s4: 0x2aeacc20, s5: 0xfffffffd8e388bff, s8: 0xfffffffffb4563db, x0: 0x4cc964e03}
  - name: a quotient of length 36 to 40
    given: {sp: 0x7c6920065608622a, a0: 0xf82a5d5, a3: 0x8348f2c84e4726a9, a4: 0x655aa7b, a7: 0x7ed8eb0d3b0bd06e, ra: 0xfffffffffd7a2ea7, s2: 0x8c30073e710e1c99, s3: 0xfffffffffe599325, s6: 0x649057aaba2e7c09, s7: 0xbcd281}
    expect: {a2: 0x805697c82, a5: 0xfffffffff9aa5586, a6: 0xffffffec4feba779, s0: 0x2056e1f, s1: 0xffffffcdb7d80c19, s5: 0x462f652365, s8: 0xbcd280, x0: 0x885776c309}
  - name: a quotient of length 41 to 45
    given: {sp: 0x975688063c56282c, a0: 0x534a07, a3: 0x5f76448b740d36d4, a4: 0xffffffffffd9b435, a7: 0x9e07a4d4e5ddfe98, ra: 0xffffffffffed3f3d, s2: 0x6fad47b248507b94, s3: 0x98f81, s6: 0x9dbeef9f492aadfc, s7: 0x5d8d3}
    expect: {a1: 0xfffffffffff42fc0, a2: 0xfffffebe4ed1d934, a6: 0xfffffd81dc0d8e04, s0: 0xffffffffffed3f3e, s1: 0x53968215262, s4: 0x8050d, s5: 0xbae55aa8a07, x0: 0xffffef321a3cdc94}
  - name: a quotient of length 46 to 50
    given: {sp: 0x7139c5ea36ae6b85, a0: 0xfffffffffffc7c19, a3: 0xa3e352d27bd73249, a4: 0xfffffffffffe8fe9, a7: 0x6cb655853f03d9ea, ra: 0xae47, s2: 0x824c73d576cb0347, s3: 0x610b, s6: 0x769d36bc5e31f337, s7: 0xffffffffffffc57b}
    expect: {a1: 0x383e6, a2: 0xffffdfca435df877, a5: 0xffffffffffff5603, a6: 0x400ff1e8e456, s1: 0x9fb09e36f9c6, s4: 0xffffffffffff9ef6, s5: 0xfffeb466237be193, s8: 0x480, x0: 0xfffdf91c1902d0f5}
  - name: a quotient of length 51 to 55
    given: {sp: 0x941d39e398aafa22, a0: 0xffffffffffffe64f, a3: 0x629460ddb2fd662b, a4: 0x8d9, a7: 0x96622223aeae1742, ra: 0x571, s2: 0x7c62ffa79b54b1f8, s3: 0xfffffffffffffcd3, s6: 0x891f3b7cfa63898b, s7: 0xfffffffffffffe9f}
    expect: {a2: 0x433051a71dd3e, a5: 0x8d8, a6: 0xb2452d4e75c0b, s0: -194, s1: 0xffec9716a14c0644, s5: 0xffd8d52d23136b28, s8: 0xfffffffffffffea0, x0: 0x563638f00fac35}
  - name: a quotient of length 56 to 60
    given: {sp: 0x7d4009c9f7442e67, a0: 0xa1, a3: 0x83149513579227e5, a4: 113, a7: 0x6a11afc13bf8ccc5, ra: -45, s2: 0x9086fb7956402f81, s3: -27, s6: 0x61c13ed76ca47e74, s7: 11}
    expect: {a1: 124, a2: 0xc727cff667c70b, a6: 0xfee4ff0dc39b58b5, s0: 44, s1: 0xfda495b1c016ea63, s4: -3, s5: 0x420ed34651a1134, x0: 0x8e305b67e3d7fdc}
  - name: a quotient of length 61 to 62
    given: {sp: 0x86e3204109bccc9e, a0: 7, a3: 0x6532acc9bdce1db0, a4: -3}
    run: &run2 hl.rem sp, a0, ->a1, a2; hl.rem a3, a4, ->a5, a6
    expect: {a1: -6, a2: 0xeeb2bb7701641d3c, a5: 2, a6: 0xde4471121610a0c6}
  - name: the limits, 0 and 0 to 1 and -1
    given: {a2: 1, a5: -1, ra: 0x7fffffffffffffff, s2: 0x8000000000000000}
    run: |
      hl.rem sp, sp, ->a0, a1
      hl.rem sp, a2, ->a3, a4
      hl.rem sp, a5, ->a6, a7
      hl.rem sp, ra, ->s0, s1
      hl.rem sp, s2, ->s3, s4
      hl.rem a2, sp, ->s5, s6
      hl.rem a2, a2, ->s7, s8
      hl.rem a2, a5, ->x0, x1
    expect: {s5: 1, s8: 1, x1: -1}
  - name: the limits, 1 and the largest to the largest and 0
    given: {sp: 1, a0: 0x7fffffffffffffff, a3: 0x8000000000000000, a6: -1}
    run: |
      hl.rem sp, a0, ->a1, a2
      hl.rem sp, a3, ->a4, a5
      hl.rem a6, a7, ->ra, s0
      hl.rem a6, sp, ->s1, s2
      hl.rem a6, a6, ->s3, s4
      hl.rem a6, a0, ->s5, s6
      hl.rem a6, a3, ->s7, s8
      hl.rem a0, a7, ->x0, x1
    expect: {a1: 1, a4: 1, ra: -1, s2: -1, s4: 1, s5: -1, s7: -1, x0: 0x7fffffffffffffff}
  - name: the limits, the largest and 1 to the smallest and the largest
    given: {sp: 0x7fffffffffffffff, a0: 1, a3: -1, ra: 0x8000000000000000}
    run: |
      hl.rem sp, a0, ->a1, a2
      hl.rem sp, a3, ->a4, a5
      hl.rem sp, sp, ->a6, a7
      hl.rem sp, ra, ->s0, s1
      hl.rem ra, s2, ->s3, s4
      hl.rem ra, a0, ->s5, s6
      hl.rem ra, a3, ->s7, s8
      hl.rem ra, sp, ->x0, x1
    expect: {a2: 0x7fffffffffffffff, a5: 0x8000000000000001, a7: 1, s0: 0x7fffffffffffffff, s3: 0x8000000000000000, s6: 0x8000000000000000, s8: 0x8000000000000000, x0: -1, x1: -1}
  - name: the limits, the smallest and the smallest
    given: {sp: 0x8000000000000000}
    run: hl.rem sp, sp, ->a0, a1
    expect: {a1: 1}
  - name: where the halves meet, a carry into bit 31 to the smallest doubleword twice
    given: {sp: 0x7fffffff, a0: 1, a3: 0xffffffff, a6: 0x80000000, s0: 0xffffffff80000000, s1: -1, s4: 0x100000000, x0: 0x8000000000000000}
    run: |
      hl.rem sp, a0, ->a1, a2
      hl.rem a3, a0, ->a4, a5
      hl.rem a6, a6, ->a7, ra
      hl.rem s0, s1, ->s2, s3
      hl.rem s4, a0, ->s5, s6
      hl.rem a0, s4, ->s7, s8
      hl.rem x0, x0, ->x1, x2
    expect: {a2: 0x7fffffff, a5: 0xffffffff, ra: 1, s3: 0x80000000, s6: 0x100000000, s7: 1, x2: 1}
  - name: where the halves meet, 0 and the smallest doubleword
    given: {a0: 0x8000000000000000}
    run: hl.rem sp, a0, ->a1, a2
    expect: {}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x5997daaf27f92dfe, a0: 0x73305bf536567302, a3: 0x8ccfa40ac9a98cfd, a6: 0xa6682550d806d201}
    run: hl.rem sp, a0, ->a1, a2; hl.rem sp, a3, ->a4, a5; hl.rem a6, a0, ->a7, ra; hl.rem a6, a3, ->s0, s1
    expect: {a1: 0x5997daaf27f92dfe, a4: 0x5997daaf27f92dfe, a7: 0xa6682550d806d201, s0: 0xa6682550d806d201}
  - name: a power of two just above the one lost bit 0 to 4
    given: {sp: 0x8000000000000001, a0: 2, a3: 0x8000000000000002, a4: 4, a7: 0x8000000000000004, ra: 8, s2: 0x8000000000000008, s3: 16, s6: 0x8000000000000010, s7: 32}
    expect: {a1: -1, a2: 0xc000000000000001, a5: -2, a6: 0xe000000000000001, s0: -4, s1: 0xf000000000000001, s4: -8, s5: 0xf800000000000001, s8: -16, x0: 0xfc00000000000001}
  - name: a power of two just above the one lost bit 5 to 9
    given: {sp: 0x8000000000000020, a0: 64, a3: 0x8000000000000040, a4: 0x80, a7: 0x8000000000000080, ra: 0x100, s2: 0x8000000000000100, s3: 0x200, s6: 0x8000000000000200, s7: 0x400}
    expect: {a1: -32, a2: 0xfe00000000000001, a5: -64, a6: 0xff00000000000001, s0: -128, s1: 0xff80000000000001, s4: 0xffffffffffffff00, s5: 0xffc0000000000001, s8: 0xfffffffffffffe00, x0: 0xffe0000000000001}
  - name: a power of two just above the one lost bit 10 to 14
    given: {sp: 0x8000000000000400, a0: 0x800, a3: 0x8000000000000800, a4: 0x1000, a7: 0x8000000000001000, ra: 0x2000, s2: 0x8000000000002000, s3: 0x4000, s6: 0x8000000000004000, s7: 0x8000}
    expect: {a1: 0xfffffffffffffc00, a2: 0xfff0000000000001, a5: 0xfffffffffffff800, a6: 0xfff8000000000001, s0: 0xfffffffffffff000, s1: 0xfffc000000000001, s4: 0xffffffffffffe000, s5: 0xfffe000000000001, s8: 0xffffffffffffc000, x0: 0xffff000000000001}
  - name: a power of two just above the one lost bit 15 to 19
    given: {sp: 0x8000000000008000, a0: 0x10000, a3: 0x8000000000010000, a4: 0x20000, a7: 0x8000000000020000, ra: 0x40000, s2: 0x8000000000040000, s3: 0x80000, s6: 0x8000000000080000, s7: 0x100000}
    expect: {a1: 0xffffffffffff8000, a2: 0xffff800000000001, a5: 0xffffffffffff0000, a6: 0xffffc00000000001, s0: 0xfffffffffffe0000, s1: 0xffffe00000000001, s4: 0xfffffffffffc0000, s5: 0xfffff00000000001, s8: 0xfffffffffff80000, x0: 0xfffff80000000001}
  - name: a power of two just above the one lost bit 20 to 24
    given: {sp: 0x8000000000100000, a0: 0x200000, a3: 0x8000000000200000, a4: 0x400000, a7: 0x8000000000400000, ra: 0x800000, s2: 0x8000000000800000, s3: 0x1000000, s6: 0x8000000001000000, s7: 0x2000000}
    expect: {a1: 0xfffffffffff00000, a2: 0xfffffc0000000001, a5: 0xffffffffffe00000, a6: 0xfffffe0000000001, s0: 0xffffffffffc00000, s1: 0xffffff0000000001, s4: 0xffffffffff800000, s5: 0xffffff8000000001, s8: 0xffffffffff000000, x0: 0xffffffc000000001}
  - name: a power of two just above the one lost bit 25 to 29
    given: {sp: 0x8000000002000000, a0: 0x4000000, a3: 0x8000000004000000, a4: 0x8000000, a7: 0x8000000008000000, ra: 0x10000000, s2: 0x8000000010000000, s3: 0x20000000, s6: 0x8000000020000000, s7: 0x40000000}
    expect: {a1: 0xfffffffffe000000, a2: 0xffffffe000000001, a5: 0xfffffffffc000000, a6: 0xfffffff000000001, s0: 0xfffffffff8000000, s1: 0xfffffff800000001, s4: 0xfffffffff0000000, s5: 0xfffffffc00000001, s8: 0xffffffffe0000000, x0: 0xfffffffe00000001}
  - name: a power of two just above the one lost bit 30 to 34
    given: {sp: 0x8000000040000000, a0: 0x80000000, a3: 0x8000000080000000, a4: 0x100000000, a7: 0x8000000100000000, ra: 0x200000000, s2: 0x8000000200000000, s3: 0x400000000, s6: 0x8000000400000000, s7: 0x800000000}
    expect: {a1: 0xffffffffc0000000, a2: 0xffffffff00000001, a5: 0xffffffff80000000, a6: 0xffffffff80000001, s0: 0xffffffff00000000, s1: 0xffffffffc0000001, s4: 0xfffffffe00000000, s5: 0xffffffffe0000001, s8: 0xfffffffc00000000, x0: 0xfffffffff0000001}
  - name: a power of two just above the one lost bit 35 to 39
    given: {sp: 0x8000000800000000, a0: 0x1000000000, a3: 0x8000001000000000, a4: 0x2000000000, a7: 0x8000002000000000, ra: 0x4000000000, s2: 0x8000004000000000, s3: 0x8000000000, s6: 0x8000008000000000, s7: 0x10000000000}
    expect: {a1: 0xfffffff800000000, a2: 0xfffffffff8000001, a5: 0xfffffff000000000, a6: 0xfffffffffc000001, s0: 0xffffffe000000000, s1: 0xfffffffffe000001, s4: 0xffffffc000000000, s5: 0xffffffffff000001, s8: 0xffffff8000000000, x0: 0xffffffffff800001}
  - name: a power of two just above the one lost bit 40 to 44
    given: {sp: 0x8000010000000000, a0: 0x20000000000, a3: 0x8000020000000000, a4: 0x40000000000, a7: 0x8000040000000000, ra: 0x80000000000, s2: 0x8000080000000000, s3: 0x100000000000, s6: 0x8000100000000000, s7: 0x200000000000}
    expect: {a1: 0xffffff0000000000, a2: 0xffffffffffc00001, a5: 0xfffffe0000000000, a6: 0xffffffffffe00001, s0: 0xfffffc0000000000, s1: 0xfffffffffff00001, s4: 0xfffff80000000000, s5: 0xfffffffffff80001, s8: 0xfffff00000000000, x0: 0xfffffffffffc0001}
  - name: a power of two just above the one lost bit 45 to 49
    given: {sp: 0x8000200000000000, a0: 0x400000000000, a3: 0x8000400000000000, a4: 0x800000000000, a7: 0x8000800000000000, ra: 0x1000000000000, s2: 0x8001000000000000, s3: 0x2000000000000, s6: 0x8002000000000000, s7: 0x4000000000000}
    expect: {a1: 0xffffe00000000000, a2: 0xfffffffffffe0001, a5: 0xffffc00000000000, a6: 0xffffffffffff0001, s0: 0xffff800000000000, s1: 0xffffffffffff8001, s4: 0xffff000000000000, s5: 0xffffffffffffc001, s8: 0xfffe000000000000, x0: 0xffffffffffffe001}
  - name: a power of two just above the one lost bit 50 to 54
    given: {sp: 0x8004000000000000, a0: 0x8000000000000, a3: 0x8008000000000000, a4: 0x10000000000000, a7: 0x8010000000000000, ra: 0x20000000000000, s2: 0x8020000000000000, s3: 0x40000000000000, s6: 0x8040000000000000, s7: 0x80000000000000}
    expect: {a1: 0xfffc000000000000, a2: 0xfffffffffffff001, a5: 0xfff8000000000000, a6: 0xfffffffffffff801, s0: 0xfff0000000000000, s1: 0xfffffffffffffc01, s4: 0xffe0000000000000, s5: 0xfffffffffffffe01, s8: 0xffc0000000000000, x0: -255}
  - name: a power of two just above the one lost bit 55 to 59
    given: {sp: 0x8080000000000000, a0: 0x100000000000000, a3: 0x8100000000000000, a4: 0x200000000000000, a7: 0x8200000000000000, ra: 0x400000000000000, s2: 0x8400000000000000, s3: 0x800000000000000, s6: 0x8800000000000000, s7: 0x1000000000000000}
    expect: {a1: 0xff80000000000000, a2: -127, a5: 0xff00000000000000, a6: -63, s0: 0xfe00000000000000, s1: -31, s4: 0xfc00000000000000, s5: -15, s8: 0xf800000000000000, x0: -7}
  - name: a power of two just above the one lost bit 60 to 61
    given: {sp: 0x9000000000000000, a0: 0x2000000000000000, a3: 0xa000000000000000, a4: 0x4000000000000000}
    run: *run2
    expect: {a1: 0xf000000000000000, a2: -3, a5: 0xe000000000000000, a6: -1}
  - name: a large power of two that loses only bit 0 to 42
    given: {sp: 0x8000000000000001, a0: 0x4000000000000000, a3: 0x8000000000000080, a6: 0x8000000000004000, s0: 0x8000000000200000, s3: 0x8000000010000000, s6: 0x8000000800000000, x0: 0x8000040000000000}
    run: |
      hl.rem sp, a0, ->a1, a2
      hl.rem a3, a0, ->a4, a5
      hl.rem a6, a0, ->a7, ra
      hl.rem s0, a0, ->s1, s2
      hl.rem s3, a0, ->s4, s5
      hl.rem s6, a0, ->s7, s8
      hl.rem x0, a0, ->x1, x2
    expect: {a1: 0xc000000000000001, a2: -1, a4: 0xc000000000000080, a5: -1, a7: 0xc000000000004000, ra: -1, s1: 0xc000000000200000, s2: -1, s4: 0xc000000010000000, s5: -1, s7: 0xc000000800000000, s8: -1, x1: 0xc000040000000000, x2: -1}
  - name: a large power of two that loses only bit 49 to 56
    given: {sp: 0x8002000000000000, a0: 0x4000000000000000, a3: 0x8100000000000000}
    run: *run1
    expect: {a1: 0xc002000000000000, a2: -1, a4: 0xc100000000000000, a5: -1}
  - name: a power of two that loses nothing, of bit 0 to 60
    given: {sp: 0x8000000000000001, a0: 1, a3: 0x8000000000008000, a4: 0x8000, a7: 0x8000000040000000, ra: 0x40000000, s2: 0x8000200000000000, s3: 0x200000000000, s6: 0x9000000000000000, s7: 0x1000000000000000}
    expect: {a2: 0x8000000000000001, a6: 0xffff000000000001, s1: 0xfffffffe00000001, s5: 0xfffffffffffc0001, x0: -7}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91, a3: -91}
  run: hl.rem a0, a1, ->a2, a3
  cases:
  - name: 0 by 0
    expect: {a2: 0, a3: 0}
  - name: 7 by 0
    given: {a0: 7}
    expect: {a2: 7, a3: 0}
  - name: "-1 by 0"
    given: {a0: -1}
    expect: {a2: -1, a3: 0}
  - name: the largest by 0
    given: {a0: 0x7fffffffffffffff}
    expect: {a2: 0x7fffffffffffffff, a3: 0}
  - name: the smallest by 0
    given: {a0: 0x8000000000000000}
    expect: {a2: 0x8000000000000000, a3: 0}
  - name: the smallest by -1
    given: {a0: 0x8000000000000000, a1: -1}
    expect: {a2: 0, a3: 0x8000000000000000}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xda042e3f64cbe26]}
    run: "(hl.rem t#1, t#1, ->t, t)*2"
    expect: {t: [1, 0, 1, 0]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x5de32f53b34c4e68]}
    run: hl.rem t#4, t#4, ->t, t
    expect: {t: [1, 0, 24, 25]}
  - name: all from u#1
    given: {u: [0xc0829b48617fde63]}
    run: "(hl.rem u#1, u#1, ->u, u)*2"
    expect: {u: [1, 0, 1, 0]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xdbbefa7865e77e92]}
    run: hl.rem u#4, u#4, ->u, u
    expect: {u: [1, 0, 28, 29]}
