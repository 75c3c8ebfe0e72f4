id: PTO-AVS-SCALAR-REM-TOTALITY-001
summary: "REM: quotients, totality"
instruction: REM
origin: avs fill, with the model's results
run: rem sp, a0, ->a1; rem a2, a3, ->a4; rem a5, a6, ->a7; rem ra, s0, ->s1; rem s2, s3, ->s4; rem s5, s6, ->s7; rem s8, x0, ->x1
expect: {a2: 0}
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  cases:
  - name: positive by positive
    given: {a0: 0x55d020e6079852c4, a1: 0xb65e1, a2: -91}
    run: rem a0, a1, ->a2
    expect: {a2: 0x684a1}
  - name: positive by negative
    given: {a0: 0x6fa69c16125cc7da, a1: 0xfffffffffff6cc7e, a2: -91}
    run: rem a0, a1, ->a2
    expect: {a2: 0x4bcdc}
  - name: negative by positive
    given: {a0: 0xbd92983693166899, a1: 0xd955f, a2: -91}
    run: rem a0, a1, ->a2
    expect: {a2: 0xfffffffffff2d861}
  - name: negative by negative
    given: {a0: 0xad1c7b719adb8816, a1: 0xfffffffffff32a9f, a2: -91}
    run: rem a0, a1, ->a2
    expect: {a2: 0xfffffffffff6443d}
  - name: "-7 by 2"
    given: {a0: -7, a1: 2, a2: -91}
    run: rem a0, a1, ->a2
    expect: {a2: -1}
  - name: 7 by -2
    given: {a0: 7, a1: -2, a2: -91}
    run: rem a0, a1, ->a2
    expect: {a2: 1}
  - name: "-3 by 7"
    given: {a0: -3, a1: 7, a2: -91}
    run: rem a0, a1, ->a2
    expect: {a2: -3}
  - name: "-1 by -1"
    given: {a0: -1, a1: -1, a2: -91}
    run: rem a0, a1, ->a2
  - name: special quotients, an exact quotient to one less than the divisor
    given: {sp: 0xffffffffffff8533, a0: 0x1f3, a2: 0x7acd, a4: -2, a5: -1, a7: 0x7fffffffffffffff, ra: 2, s1: 0x8000000000000000, s2: 3, s4: 0x1f2fffffe12, s6: 0x682cacef8155348c, s7: 0x591d5564690f, x0: 0x591d5564690e}
    run: rem sp, a0, ->a1; rem a2, a0, ->a3; rem a4, a5, ->a6; rem a7, ra, ->s0; rem s1, s2, ->s3; rem s4, a0, ->s5; rem s6, s7, ->s8; rem x0, s7, ->x1
    expect: {s0: 1, s3: -2, s5: 5, s8: 0x1785e159309f, x1: 0x591d5564690e}
  - name: a quotient of length 1 to 8
    given: {sp: 0x8000000000000001, a0: 0x4df36d39378b6d8d, a2: 0x7fffffffffffffff, a3: 0xc0ad52e0793fb881, a5: 0xa1490f40be38ccc1, a6: 0xed0e9ca68c71c28d, ra: 0x57d507c5869fe085, s0: 0x8c880c6f3dcc9a7, s2: 0x5c843f77bc6c9f9, s4: 0x752c80313369b272, s5: 0xfd35cc2f9728266b, s7: 0x86b01bc2a3235c6f, s8: 0xfe2974c8c4694357, x1: 0x7dfd2b52d6bc2875, x2: 0x8749db624df6e7}
    run: rem sp, a0, ->a1; rem a2, a3, ->a4; rem a5, a6, ->a7; rem ra, s0, ->s1; rem sp, s2, ->s3; rem s4, s5, ->s6; rem s7, s8, ->x0; rem x1, x2, ->x3
    expect: {a1: 0xcdf36d39378b6d8e, a4: 0x15aa5c0f27f7101, s1: 0x8c880c6f3dcc9a6, s3: 0xff35d744a3155b67, x0: 0xfe2974c8c4694358, x3: 0x36815d72409db3}
  - name: a quotient of length 9 to 15
    given: {sp: 0xadb8a46f7bd98e8d, a0: 0x442a8c7b0ae507, a2: 0x7f0c3a257e24fb75, a3: 0xffc22ab7e5f72b53, a5: 0x8bb3e02a26f8863a, a6: 0xffe35b7056ccae05, ra: 0x6b3a2553ab4e40c7, s0: 0xcd238d5c08b73, s2: 0xa2249caebbfc803e, s3: 0x4de67d12bd5a5, s5: 0x694d9ff799378b58, s6: 0xfffdeb3906dc646d, s8: 0x863c4cc892833b2e, x0: 0xfffe36975407e6ed}
    expect: {a4: 0x3dd5481a08d4ac, a7: 0xfff3c339de423fef, s4: 0xfffb21982ed42a5c, s7: 0x5863be8cda7d}
  - name: a quotient of length 16 to 22
    given: {sp: 0x6c6d1e2161103875, a0: 0xd2b1550a4925, a2: 0x85fde826c1b0e1f0, a3: 0x5c8603d3ccd7, a5: 0x70b3cc33682773c5, a6: 0xffffcd1097bbfb6b, ra: 0x82326ac885eca142, s0: 0xffffe867b824d151, s2: 0x6bbd2edc5a649884, s3: 0xbbe2cab6013, s5: 0x8028263fa0d495c1, s6: 0x727df246b13, s8: 0x752dfcf9a94cb451, x0: 0xfffffcc9157bfb2b}
    expect: {a1: 0xd2b1550a4924, a4: 0xffffd0aac8ca553c, s1: 0xffffe867b824d152, s4: 0x70aab57861e, x1: 0x336ea8404d4}
  - name: a quotient of length 23 to 29
    given: {sp: 0x8364f11fdb06fa0d, a0: 0xfffffe2520e00119, a2: 0x59526b3fa35250ff, a3: 0xacc79924e7, a5: 0x8ab91744c2d1de5c, a6: 0x42fee7641f, ra: 0x788b59b0589bfec8, s0: 0xffffffca3924a7fb, s2: 0xb698d0cf895223a1, s3: 0xffffffef76632ac9, s5: 0x6e7b2b1b07cc7da9, s6: 0xdb45d31b7, s8: 0x85029cfc64ebda90, x0: 0x5617a4bcd}
    expect: {a1: 0xfffffff6934b0ffd, a7: 0xffffffbd01189be2, s1: 0xa39f5a9ac, s7: 0xdb45d31b6, x1: 0xfffffffc422e963c}
  - name: a quotient of length 30 to 36
    given: {sp: 0x5e321b67a20e774d, a0: 0xfffffffd1f57f211, a2: 0x8c1078816fd3c3fb, a3: 0xfffffffe60dfd9af, a5: 0x6acc195aa373bbac, a6: 0xb239e317, ra: 0x9c7e932215df7011, s0: 0x4c90c021, s2: 0x535f271cf6dcdda5, s3: 0xffffffffdc8058c1, s5: 0x82b8fc79cc73da8d, s6: 0xffffffffe1e6baf3, s8: 0x692e7dcad008bb60, x0: 0xcaf2a3f}
    expect: {a4: 0xfffffffe60dfd9b0, a7: 0xa8cff368, s4: 0x237fa73e, s7: 0xffffffffe5406fbf}
  - name: a quotient of length 37 to 43
    given: {sp: 0xb555ee2f7a2aa758, a0: 0x42ca963, a2: 0x7f963c6d0cf36c2b, a3: 0xfffffffffcbf6a63, a5: 0x86fb8d7438f2a6c8, a6: 0xfffffffffe3e04bd, ra: 0x7812ecbb6d8f1857, s0: 0x9b7823, s2: 0xb840d70120675d5f, s3: 0x420ef5, s5: 0x7b7d1024e91d3717, s6: 0xffffffffffdd24e5, s8: 0x9e758e28c7fbc802, x0: 0xffffffffffe9c719}
    expect: {a1: 0xfffffffffbd3569e, a4: 0x2417618, s1: 0x9b7822, s4: 0xffffffffffdb80b9, x1: 0xffffffffffe9c71a}
  - name: a quotient of length 44 to 50
    given: {sp: 0x716fbd15bf536dc0, a0: 0xce555, a2: 0xad19d9d1729677ad, a3: 0x520fb, a5: 0x5138c27a88864228, a6: 0xfffffffffffde969, ra: 0x800a4e2f2085dce9, s0: 0xfffffffffffe018f, s2: 0x687cbacb609b8aec, s3: 0xc539, s5: 0x884b223c4b22f279, s6: 0x76cf, s8: 0x75d56309038e0491, x0: 0xffffffffffffc66f}
    expect: {a1: 0x8c6e6, a7: 0x21696, s1: 0xfffffffffffe996a, s7: 0xffffffffffff8932, x1: 0x1ffe}
  - name: a quotient of length 51 to 57
    given: {sp: 0x927c69dc437894a1, a0: 0xffffffffffffe56b, a2: 0x791d5b8b63cc7500, a3: 0xa11, a5: 0x90581181a728d600, a6: 0x5b5, ra: 0x6d91b50f936e5af2, s0: 0xfffffffffffffd77, s2: 0x9c5eec929d00493c, s3: 0xfffffffffffffeed, s5: 0x6bc2087955fd6e7b, s6: 0xd5, s8: 0x8ed126bbb22ec11c, x0: 85}
    expect: {a4: 0xa10, a7: 0xfffffffffffffba7, s4: 0xfffffffffffffeee, s7: 62}
  - name: a quotient of length 58 to 62
    given: {sp: 0x7e97ed6fee9ee61c, a0: -55, a2: 0x81ef2d5098c9676f, a3: -19, a5: 0x6e89d0e4dd4b4fa2, a6: 13, ra: 0x80d556d0a94ab24c, s0: 5, s2: 0x60c37f461b9b4dbf, s3: -3}
    run: &run1 rem sp, a0, ->a1; rem a2, a3, ->a4; rem a5, a6, ->a7; rem ra, s0, ->s1; rem s2, s3, ->s4
    expect: {a1: 54, a4: -13, s1: -4, s4: 2}
  - name: the limits, 0 and 0 to the largest and 0
    given: {a1: 1, a3: -1, a5: 0x7fffffffffffffff, a7: 0x8000000000000000}
    run: |
      rem sp, sp, ->a0
      rem sp, a1, ->a2
      rem sp, a3, ->a4
      rem sp, a5, ->a6
      rem sp, a7, ->ra
      rem a1, sp, ->s0
      rem a1, a1, ->s1
      rem a1, a3, ->s2
      rem a1, a5, ->s3
      rem a1, a7, ->s4
      rem a3, sp, ->s5
      rem a3, a1, ->s6
      rem a3, a3, ->s7
      rem a3, a5, ->s8
      rem a3, a7, ->x0
      rem a5, sp, ->x1
    expect: {s0: 1, s3: 1, s4: 1, s5: -1, s8: -1, x0: -1, x1: 0x7fffffffffffffff}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a0: 1, a2: -1, a5: 0x8000000000000000}
    run: rem sp, a0, ->a1; rem sp, a2, ->a3; rem sp, sp, ->a4; rem sp, a5, ->a6; rem a5, a7, ->ra; rem a5, a0, ->s0; rem a5, a2, ->s1; rem a5, sp, ->s2; rem a5, a5, ->s3
    expect: {a6: 0x7fffffffffffffff, ra: 0x8000000000000000, s2: -1}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: rem sp, a0, ->a1; rem a2, a0, ->a3; rem a4, a4, ->a5; rem a6, a7, ->ra; rem s0, a0, ->s1; rem a0, s0, ->s2; rem s3, s3, ->s4; rem s5, s3, ->s6
    expect: {s2: 1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x53028585afdefd2c, a0: 0x441efc61cf3f706b, a2: 0xbbe1039e30c08f94, a4: 0xacfd7a7a502102d3}
    run: rem sp, a0, ->a1; rem sp, a2, ->a3; rem a4, a0, ->a5; rem a4, a2, ->a6
    expect: {a1: 0xee38923e09f8cc1, a3: 0xee38923e09f8cc0, a5: 0xf11c76dc1f60733e, a6: 0xf11c76dc1f60733f}
  - name: a power of two just above the one lost bit 0 to 6
    given: {sp: 0x8000000000000001, a0: 2, a2: 0x8000000000000002, a3: 4, a5: 0x8000000000000004, a6: 8, ra: 0x8000000000000008, s0: 16, s2: 0x8000000000000010, s3: 32, s5: 0x8000000000000020, s6: 64, s8: 0x8000000000000040, x0: 0x80}
    expect: {a1: -1, a4: -2, a7: -4, s1: -8, s4: -16, s7: -32, x1: -64}
  - name: a power of two just above the one lost bit 7 to 13
    given: {sp: 0x8000000000000080, a0: 0x100, a2: 0x8000000000000100, a3: 0x200, a5: 0x8000000000000200, a6: 0x400, ra: 0x8000000000000400, s0: 0x800, s2: 0x8000000000000800, s3: 0x1000, s5: 0x8000000000001000, s6: 0x2000, s8: 0x8000000000002000, x0: 0x4000}
    expect: {a1: -128, a4: 0xffffffffffffff00, a7: 0xfffffffffffffe00, s1: 0xfffffffffffffc00, s4: 0xfffffffffffff800, s7: 0xfffffffffffff000, x1: 0xffffffffffffe000}
  - name: a power of two just above the one lost bit 14 to 20
    given: {sp: 0x8000000000004000, a0: 0x8000, a2: 0x8000000000008000, a3: 0x10000, a5: 0x8000000000010000, a6: 0x20000, ra: 0x8000000000020000, s0: 0x40000, s2: 0x8000000000040000, s3: 0x80000, s5: 0x8000000000080000, s6: 0x100000, s8: 0x8000000000100000, x0: 0x200000}
    expect: {a1: 0xffffffffffffc000, a4: 0xffffffffffff8000, a7: 0xffffffffffff0000, s1: 0xfffffffffffe0000, s4: 0xfffffffffffc0000, s7: 0xfffffffffff80000, x1: 0xfffffffffff00000}
  - name: a power of two just above the one lost bit 21 to 27
    given: {sp: 0x8000000000200000, a0: 0x400000, a2: 0x8000000000400000, a3: 0x800000, a5: 0x8000000000800000, a6: 0x1000000, ra: 0x8000000001000000, s0: 0x2000000, s2: 0x8000000002000000, s3: 0x4000000, s5: 0x8000000004000000, s6: 0x8000000, s8: 0x8000000008000000, x0: 0x10000000}
    expect: {a1: 0xffffffffffe00000, a4: 0xffffffffffc00000, a7: 0xffffffffff800000, s1: 0xffffffffff000000, s4: 0xfffffffffe000000, s7: 0xfffffffffc000000, x1: 0xfffffffff8000000}
  - name: a power of two just above the one lost bit 28 to 34
    given: {sp: 0x8000000010000000, a0: 0x20000000, a2: 0x8000000020000000, a3: 0x40000000, a5: 0x8000000040000000, a6: 0x80000000, ra: 0x8000000080000000, s0: 0x100000000, s2: 0x8000000100000000, s3: 0x200000000, s5: 0x8000000200000000, s6: 0x400000000, s8: 0x8000000400000000, x0: 0x800000000}
    expect: {a1: 0xfffffffff0000000, a4: 0xffffffffe0000000, a7: 0xffffffffc0000000, s1: 0xffffffff80000000, s4: 0xffffffff00000000, s7: 0xfffffffe00000000, x1: 0xfffffffc00000000}
  - name: a power of two just above the one lost bit 35 to 41
    given: {sp: 0x8000000800000000, a0: 0x1000000000, a2: 0x8000001000000000, a3: 0x2000000000, a5: 0x8000002000000000, a6: 0x4000000000, ra: 0x8000004000000000, s0: 0x8000000000, s2: 0x8000008000000000, s3: 0x10000000000, s5: 0x8000010000000000, s6: 0x20000000000, s8: 0x8000020000000000, x0: 0x40000000000}
    expect: {a1: 0xfffffff800000000, a4: 0xfffffff000000000, a7: 0xffffffe000000000, s1: 0xffffffc000000000, s4: 0xffffff8000000000, s7: 0xffffff0000000000, x1: 0xfffffe0000000000}
  - name: a power of two just above the one lost bit 42 to 48
    given: {sp: 0x8000040000000000, a0: 0x80000000000, a2: 0x8000080000000000, a3: 0x100000000000, a5: 0x8000100000000000, a6: 0x200000000000, ra: 0x8000200000000000, s0: 0x400000000000, s2: 0x8000400000000000, s3: 0x800000000000, s5: 0x8000800000000000, s6: 0x1000000000000, s8: 0x8001000000000000, x0: 0x2000000000000}
    expect: {a1: 0xfffffc0000000000, a4: 0xfffff80000000000, a7: 0xfffff00000000000, s1: 0xffffe00000000000, s4: 0xffffc00000000000, s7: 0xffff800000000000, x1: 0xffff000000000000}
  - name: a power of two just above the one lost bit 49 to 55
    given: {sp: 0x8002000000000000, a0: 0x4000000000000, a2: 0x8004000000000000, a3: 0x8000000000000, a5: 0x8008000000000000, a6: 0x10000000000000, ra: 0x8010000000000000, s0: 0x20000000000000, s2: 0x8020000000000000, s3: 0x40000000000000, s5: 0x8040000000000000, s6: 0x80000000000000, s8: 0x8080000000000000, x0: 0x100000000000000}
    expect: {a1: 0xfffe000000000000, a4: 0xfffc000000000000, a7: 0xfff8000000000000, s1: 0xfff0000000000000, s4: 0xffe0000000000000, s7: 0xffc0000000000000, x1: 0xff80000000000000}
  - name: a power of two just above the one lost bit 56 to 61
    given: {sp: 0x8100000000000000, a0: 0x200000000000000, a2: 0x8200000000000000, a3: 0x400000000000000, a5: 0x8400000000000000, a6: 0x800000000000000, ra: 0x8800000000000000, s0: 0x1000000000000000, s2: 0x9000000000000000, s3: 0x2000000000000000, s5: 0xa000000000000000, s6: 0x4000000000000000}
    run: rem sp, a0, ->a1; rem a2, a3, ->a4; rem a5, a6, ->a7; rem ra, s0, ->s1; rem s2, s3, ->s4; rem s5, s6, ->s7
    expect: {a1: 0xff00000000000000, a4: 0xfe00000000000000, a7: 0xfc00000000000000, s1: 0xf800000000000000, s4: 0xf000000000000000, s7: 0xe000000000000000}
  - name: a large power of two that loses only bit 0 to 56
    given: {sp: 0x8000000000000001, a0: 0x4000000000000000, a2: 0x8000000000000080, a4: 0x8000000000004000, a6: 0x8000000000200000, ra: 0x8000000010000000, s1: 0x8000000800000000, s3: 0x8000040000000000, s5: 0x8002000000000000, s7: 0x8100000000000000}
    run: rem sp, a0, ->a1; rem a2, a0, ->a3; rem a4, a0, ->a5; rem a6, a0, ->a7; rem ra, a0, ->s0; rem s1, a0, ->s2; rem s3, a0, ->s4; rem s5, a0, ->s6; rem s7, a0, ->s8
    expect: {a1: 0xc000000000000001, a3: 0xc000000000000080, a5: 0xc000000000004000, a7: 0xc000000000200000, s0: 0xc000000010000000, s2: 0xc000000800000000, s4: 0xc000040000000000, s6: 0xc002000000000000, s8: 0xc100000000000000}
  - name: a power of two that loses nothing, of bit 0 to 60
    given: {sp: 0x8000000000000001, a0: 1, a2: 0x8000000000008000, a3: 0x8000, a5: 0x8000000040000000, a6: 0x40000000, ra: 0x8000200000000000, s0: 0x200000000000, s2: 0x9000000000000000, s3: 0x1000000000000000}
    run: *run1
    expect: {}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91}
  run: rem a0, a1, ->a2
  cases:
  - name: 0 by 0
  - name: 7 by 0
    given: {a0: 7}
    expect: {a2: 7}
  - name: "-1 by 0"
    given: {a0: -1}
    expect: {a2: -1}
  - name: the largest by 0
    given: {a0: 0x7fffffffffffffff}
    expect: {a2: 0x7fffffffffffffff}
  - name: the smallest by 0
    given: {a0: 0x8000000000000000}
    expect: {a2: 0x8000000000000000}
  - name: the smallest by -1
    given: {a0: 0x8000000000000000, a1: -1}
