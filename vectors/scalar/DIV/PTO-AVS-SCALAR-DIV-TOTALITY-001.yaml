id: PTO-AVS-SCALAR-DIV-TOTALITY-001
summary: "DIV: quotients, totality"
instruction: DIV
origin: avs fill, with the model's results
run: div sp, a0, ->a1; div a2, a3, ->a4; div a5, a6, ->a7; div ra, s0, ->s1; div s2, s3, ->s4; div s5, s6, ->s7; div s8, x0, ->x1
expect: {a2: 0}
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  cases:
  - name: positive by positive
    given: {a0: 0x716b76044699e81a, a1: 0xbc47f, a2: -91}
    run: div a0, a1, ->a2
    expect: {a2: 0x9a36a3cbbe0}
  - name: positive by negative
    given: {a0: 0x719b3ddd53bb01fa, a1: 0xfffffffffff7beba, a2: -91}
    run: div a0, a1, ->a2
    expect: {a2: 0xfffff23ce2034179}
  - name: negative by positive
    given: {a0: 0xbe1666bb0f86dc33, a1: 0xf7eab, a2: -91}
    run: div a0, a1, ->a2
    expect: {a2: 0xfffffbbf03e1c1c2}
  - name: negative by negative
    given: {a0: 0x9e6d2ef857c44f39, a1: 0xfffffffffff17c9d, a2: -91}
    run: div a0, a1, ->a2
    expect: {a2: 0x6b91b51aa1d}
  - name: "-7 by 2"
    given: {a0: -7, a1: 2, a2: -91}
    run: div a0, a1, ->a2
    expect: {a2: -3}
  - name: 7 by -2
    given: {a0: 7, a1: -2, a2: -91}
    run: div a0, a1, ->a2
    expect: {a2: -3}
  - name: "-3 by 7"
    given: {a0: -3, a1: 7, a2: -91}
    run: div a0, a1, ->a2
  - name: "-1 by -1"
    given: {a0: -1, a1: -1, a2: -91}
    run: div a0, a1, ->a2
    expect: {a2: 1}
  - name: special quotients, an exact quotient to one less than the divisor
    given: {sp: 0xffffffffffff8533, a0: 0x1f3, a2: 0x7acd, a4: -2, a5: -1, a7: 0x7fffffffffffffff, ra: 2, s1: 0x8000000000000000, s2: 3, s4: 0x1f2fffffe12, s6: 0x7965664db61ac384, s7: 0x474ca4b586fc, x0: 0x474ca4b586fb}
    run: div sp, a0, ->a1; div a2, a0, ->a3; div a4, a5, ->a6; div a7, ra, ->s0; div s1, s2, ->s3; div s4, a0, ->s5; div s6, s7, ->s8; div x0, s7, ->x1
    expect: {a1: -63, a3: 63, a6: 2, s0: 0x3fffffffffffffff, s3: 0xd555555555555556, s5: 0xffffffff, s8: 0x1b3df}
  - name: a quotient of length 1 to 8
    given: {sp: 0x8000000000000001, a0: 0x5db60b284bdda9d7, a2: 0x7fffffffffffffff, a3: 0xcf3f7a90a8bda199, a5: 0x869833dd8ecedf2c, a6: 0xe1a60cf763b3b7cb, ra: 0xe82525c2d8664f1, s1: 0x9a24e16f17a06bd8, s2: 0x498e3d4ff354fa3, s4: 0x76b0312ca8dfe747, s5: 0xfd3d6410d265f4ab, s7: 0x84e92a6209463a8e, s8: 0xfef733fc8574c21b, x1: 0x7d3277697c426015, x2: 0xd046ab9e56bae5}
    run: div sp, a0, ->a1; div a2, a3, ->a4; div a5, a6, ->a7; div a2, ra, ->s0; div s1, s2, ->s3; div s4, s5, ->s6; div s7, s8, ->x0; div x1, x2, ->x3
    expect: {a1: -1, a4: -2, a7: 4, s0: 8, s3: -22, s6: -43, x0: 118, x3: 0x99}
  - name: a quotient of length 9 to 15
    given: {sp: 0x8e2bb3fdc667fb71, a0: 0x5eeb6692f32735, a2: 0x67fc31fa6a35307a, a3: 0xffd71bd7e5e2082f, a5: 0x82d17189ca2424b2, a6: 0xffe0ca489a74cd69, ra: 0x784e125078427c2f, s0: 0xddde3e97667cb, s2: 0xa30273e5502279f9, s3: 0x4f38443dec4a9, s5: 0x6bb7c3e1333ba36f, s6: 0xfffd7c12fe6a231b, s8: 0x86c7197f0176d4b1, x0: 0xfffe282829b4d1fd}
    expect: {a1: 0xfffffffffffffecd, a4: 0xfffffffffffffd76, a7: 0x402, s1: 0x8ad, s4: 0xffffffffffffed39, s7: 0xffffffffffffd52d, x1: 0x41c5}
  - name: a quotient of length 16 to 22
    given: {sp: 0x5fdcf93e24565580, a0: 0x8c79bf6ec4fb, a2: 0x9958c76ffd36b224, a3: 0x64f6571e1957, a5: 0x71c031727ca77c5d, a6: 0xffffce9019dae24b, ra: 0x83c10b1fe0392067, s0: 0xffffe19f7690a2db, s2: 0x4bfc4a736c41a35d, s3: 0x884221e90c7, s5: 0x81053b05d0473e17, s6: 0x6d5f7c6abfd, s8: 0x72fc1adc47f8b914, x0: 0xfffffc73e832927b}
    expect: {a1: 0xaeb2, a4: 0xfffffffffffefbb7, a7: 0xfffffffffffdb2f7, s1: 0x41711, s4: 0x8ec2a, s7: 0xffffffffffed6ca3, x1: 0xffffffffffdf95b0}
  - name: a quotient of length 23 to 29
    given: {sp: 0x8a10536c8ab5bb58, a0: 0xfffffeae53027fb7, a2: 0x750c38318449a47a, a3: 0xb688f4b965, a5: 0xb4a8c38436aaa736, a6: 0x45aff4a653, ra: 0x7bb21cc408b852c8, s0: 0xffffffcec4ac34f1, s2: 0x85d33a4b0d21ebf8, s3: 0xffffffe8e8322b1d, s5: 0x5edbe434bd72ce57, s6: 0xa6afb9dcf, s8: 0x9648718a8fbe49e4, x0: 0x4d1efc449}
    expect: {a1: 0x596906, a4: 0xa427f2, a7: 0xfffffffffeeb3b58, s1: 0xfffffffffd7ccb7d, s4: 0x54a6258, s7: 0x91afa27, x1: 0xffffffffea113ad1}
  - name: a quotient of length 30 to 36
    given: {sp: 0x7c49d6c0a00f75e3, a0: 0xfffffffd1040e06b, a2: 0x80af1210bb9c87cf, a3: 0xfffffffe78d46c59, a5: 0x7c6f349b923fcc7e, a6: 0xe48d9fb9, ra: 0x87ebbf3ece2c0ca2, s0: 0x470b8761, s2: 0x75948d0faf088f71, s3: 0xffffffffdb443a69, s5: 0x8b43ce8b9e9c32f0, s6: 0xffffffffec9f9ced, s8: 0x7cdac5c2c6c2ad90, x0: 0xdead59d}
    expect: {a1: 0xffffffffd5acbe69, a4: 0x5352547d, a7: 0x8b60ac3d, s1: 0xfffffffe4f5029e2, s4: 0xfffffffccc91b1a3, s7: 0x6064a2554, x1: 0x8f89e36d0}
  - name: a quotient of length 37 to 43
    given: {sp: 0x8b7cb5f612868fe3, a0: 0x66a7b27, a2: 0x6f7600176809a283, a3: 0xfffffffffda0aad7, a5: 0x812cb6aa19356688, a6: 0xfffffffffe27d73f, ra: 0x740db8694d6a6fd5, s0: 0x81e64d, s2: 0x8fcd5333aa5d6203, s3: 0x5c4335, s5: 0x7c1f664201711699, s6: 0xffffffffffddbe1f, s8: 0x80f329cf35d73f70, x0: 0xffffffffffe2d3c7}
    expect: {a1: 0xffffffedd710e64f, a4: 0xffffffd1047b8c62, a7: 0x44c3703f78, s1: 0xe4b682462d, s4: 0xfffffec8af74213f, s7: 0xfffffc60732b2447, x1: 0x45ae7a8e718}
  - name: a quotient of length 44 to 50
    given: {sp: 0x7ca0d46198eac7ff, a0: 0xa074b, a2: 0x903bbc4eb43ba37d, a3: 0x4c9a5, a5: 0x74811a4b84d75f1e, a6: 0xfffffffffffc7375, ra: 0x8d09805aae50e344, s0: 0xfffffffffffedf9d, s2: 0x7a46ec1cfb08156b, s3: 0xddb7, s5: 0x8732f77bc919bb5c, s6: 0x61d9, s8: 0x638501ae577ce469, x0: 0xffffffffffffd01b}
    expect: {a1: 0xc6d6b704e16, a4: 0xffffe8a7c3d9daf9, a7: 0xffffdf2c2f9119c4, s1: 0x660d5cde94fb, s4: 0x8d2f7d4bc5ed, s7: 0xfffec3f276a6d254, x1: 0xfffdec0f6a5f585d}
  - name: a quotient of length 51 to 57
    given: {sp: 0x87dc720672c1e065, a0: 0xffffffffffffe289, a2: 0x67f5bf109e77e2b0, a3: 0xccb, a5: 0x89e8026d0c61ac9c, a6: 0x4ab, ra: 0x78330980c037abdd, s0: 0xfffffffffffffd05, s2: 0xa89a3a728457c1b7, s3: 0xfffffffffffffec3, s5: 0x78bceb53c82ad71a, s6: 0xe7, s8: 0x8e2d839fe4ab1315, x0: 75}
    expect: {a1: 0x413ce1bf347fd, a4: 0x8205779997af2, a7: 0xffe6b385fb82f94b, s1: 0xffd7abc5c964eaf9, s4: 0x4694689f7b4811, s7: 0x85ce0a563329ef, x1: 0xfe7b7ca28efede1f}
  - name: a quotient of length 58 to 62
    given: {sp: 0x79ccef2189d70e5f, a0: -57, a2: 0x9189644bb312668d, a3: -25, a5: 0x76d053d5330459dc, a6: 11, ra: 0xa54bcd2c927e5d12, s0: 5, s2: 0x6a30b5071cfadaed, s3: -3}
    run: &run1 div sp, a0, ->a1; div a2, a3, ->a4; div a5, a6, ->a7; div ra, s0, ->s1; div s2, s3, ->s4
    expect: {a1: 0xfddcf75040f33ea1, a4: 0x46b24f2bb65a9fa, a7: 0xacd1ee4d617ab14, s1: 0xeddbf5d5b6e6129e, s4: 0xdc9a6e52f6570c5c}
  - name: the limits, 0 and 0 to the largest and 0
    given: {a1: 1, a3: -1, a5: 0x7fffffffffffffff, a7: 0x8000000000000000}
    run: |
      div sp, sp, ->a0
      div sp, a1, ->a2
      div sp, a3, ->a4
      div sp, a5, ->a6
      div sp, a7, ->ra
      div a1, sp, ->s0
      div a1, a1, ->s1
      div a1, a3, ->s2
      div a1, a5, ->s3
      div a1, a7, ->s4
      div a3, sp, ->s5
      div a3, a1, ->s6
      div a3, a3, ->s7
      div a3, a5, ->s8
      div a3, a7, ->x0
      div a5, sp, ->x1
    expect: {s1: 1, s2: -1, s6: -1, s7: 1}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a0: 1, a2: -1, a5: 0x8000000000000000}
    run: div sp, a0, ->a1; div sp, a2, ->a3; div sp, sp, ->a4; div sp, a5, ->a6; div a5, a7, ->ra; div a5, a0, ->s0; div a5, a2, ->s1; div a5, sp, ->s2; div a5, a5, ->s3
    expect: {a1: 0x7fffffffffffffff, a3: 0x8000000000000001, a4: 1, s0: 0x8000000000000000, s1: 0x8000000000000000, s2: -1, s3: 1}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: div sp, a0, ->a1; div a2, a0, ->a3; div a4, a4, ->a5; div a6, a7, ->ra; div s0, a0, ->s1; div a0, s0, ->s2; div s3, s3, ->s4; div s5, s3, ->s6
    expect: {a1: 0x7fffffff, a3: 0xffffffff, a5: 1, ra: 0x80000000, s1: 0x100000000, s4: 1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x74a94736e1d5d14a, a0: 0x4b111e62a677f005, a2: 0xb4eee19d59880ffa, a4: 0x8b56b8c91e2a2eb5}
    run: div sp, a0, ->a1; div sp, a2, ->a3; div a4, a0, ->a5; div a4, a2, ->a6
    expect: {a1: 1, a3: -1, a5: -1, a6: 1}
  - name: a power of two just above the one lost bit 0 to 6
    given: {sp: 0x8000000000000001, a0: 2, a2: 0x8000000000000002, a3: 4, a5: 0x8000000000000004, a6: 8, ra: 0x8000000000000008, s0: 16, s2: 0x8000000000000010, s3: 32, s5: 0x8000000000000020, s6: 64, s8: 0x8000000000000040, x0: 0x80}
    expect: {a1: 0xc000000000000001, a4: 0xe000000000000001, a7: 0xf000000000000001, s1: 0xf800000000000001, s4: 0xfc00000000000001, s7: 0xfe00000000000001, x1: 0xff00000000000001}
  - name: a power of two just above the one lost bit 7 to 13
    given: {sp: 0x8000000000000080, a0: 0x100, a2: 0x8000000000000100, a3: 0x200, a5: 0x8000000000000200, a6: 0x400, ra: 0x8000000000000400, s0: 0x800, s2: 0x8000000000000800, s3: 0x1000, s5: 0x8000000000001000, s6: 0x2000, s8: 0x8000000000002000, x0: 0x4000}
    expect: {a1: 0xff80000000000001, a4: 0xffc0000000000001, a7: 0xffe0000000000001, s1: 0xfff0000000000001, s4: 0xfff8000000000001, s7: 0xfffc000000000001, x1: 0xfffe000000000001}
  - name: a power of two just above the one lost bit 14 to 20
    given: {sp: 0x8000000000004000, a0: 0x8000, a2: 0x8000000000008000, a3: 0x10000, a5: 0x8000000000010000, a6: 0x20000, ra: 0x8000000000020000, s0: 0x40000, s2: 0x8000000000040000, s3: 0x80000, s5: 0x8000000000080000, s6: 0x100000, s8: 0x8000000000100000, x0: 0x200000}
    expect: {a1: 0xffff000000000001, a4: 0xffff800000000001, a7: 0xffffc00000000001, s1: 0xffffe00000000001, s4: 0xfffff00000000001, s7: 0xfffff80000000001, x1: 0xfffffc0000000001}
  - name: a power of two just above the one lost bit 21 to 27
    given: {sp: 0x8000000000200000, a0: 0x400000, a2: 0x8000000000400000, a3: 0x800000, a5: 0x8000000000800000, a6: 0x1000000, ra: 0x8000000001000000, s0: 0x2000000, s2: 0x8000000002000000, s3: 0x4000000, s5: 0x8000000004000000, s6: 0x8000000, s8: 0x8000000008000000, x0: 0x10000000}
    expect: {a1: 0xfffffe0000000001, a4: 0xffffff0000000001, a7: 0xffffff8000000001, s1: 0xffffffc000000001, s4: 0xffffffe000000001, s7: 0xfffffff000000001, x1: 0xfffffff800000001}
  - name: a power of two just above the one lost bit 28 to 34
    given: {sp: 0x8000000010000000, a0: 0x20000000, a2: 0x8000000020000000, a3: 0x40000000, a5: 0x8000000040000000, a6: 0x80000000, ra: 0x8000000080000000, s0: 0x100000000, s2: 0x8000000100000000, s3: 0x200000000, s5: 0x8000000200000000, s6: 0x400000000, s8: 0x8000000400000000, x0: 0x800000000}
    expect: {a1: 0xfffffffc00000001, a4: 0xfffffffe00000001, a7: 0xffffffff00000001, s1: 0xffffffff80000001, s4: 0xffffffffc0000001, s7: 0xffffffffe0000001, x1: 0xfffffffff0000001}
  - name: a power of two just above the one lost bit 35 to 41
    given: {sp: 0x8000000800000000, a0: 0x1000000000, a2: 0x8000001000000000, a3: 0x2000000000, a5: 0x8000002000000000, a6: 0x4000000000, ra: 0x8000004000000000, s0: 0x8000000000, s2: 0x8000008000000000, s3: 0x10000000000, s5: 0x8000010000000000, s6: 0x20000000000, s8: 0x8000020000000000, x0: 0x40000000000}
    expect: {a1: 0xfffffffff8000001, a4: 0xfffffffffc000001, a7: 0xfffffffffe000001, s1: 0xffffffffff000001, s4: 0xffffffffff800001, s7: 0xffffffffffc00001, x1: 0xffffffffffe00001}
  - name: a power of two just above the one lost bit 42 to 48
    given: {sp: 0x8000040000000000, a0: 0x80000000000, a2: 0x8000080000000000, a3: 0x100000000000, a5: 0x8000100000000000, a6: 0x200000000000, ra: 0x8000200000000000, s0: 0x400000000000, s2: 0x8000400000000000, s3: 0x800000000000, s5: 0x8000800000000000, s6: 0x1000000000000, s8: 0x8001000000000000, x0: 0x2000000000000}
    expect: {a1: 0xfffffffffff00001, a4: 0xfffffffffff80001, a7: 0xfffffffffffc0001, s1: 0xfffffffffffe0001, s4: 0xffffffffffff0001, s7: 0xffffffffffff8001, x1: 0xffffffffffffc001}
  - name: a power of two just above the one lost bit 49 to 55
    given: {sp: 0x8002000000000000, a0: 0x4000000000000, a2: 0x8004000000000000, a3: 0x8000000000000, a5: 0x8008000000000000, a6: 0x10000000000000, ra: 0x8010000000000000, s0: 0x20000000000000, s2: 0x8020000000000000, s3: 0x40000000000000, s5: 0x8040000000000000, s6: 0x80000000000000, s8: 0x8080000000000000, x0: 0x100000000000000}
    expect: {a1: 0xffffffffffffe001, a4: 0xfffffffffffff001, a7: 0xfffffffffffff801, s1: 0xfffffffffffffc01, s4: 0xfffffffffffffe01, s7: -255, x1: -127}
  - name: a power of two just above the one lost bit 56 to 61
    given: {sp: 0x8100000000000000, a0: 0x200000000000000, a2: 0x8200000000000000, a3: 0x400000000000000, a5: 0x8400000000000000, a6: 0x800000000000000, ra: 0x8800000000000000, s0: 0x1000000000000000, s2: 0x9000000000000000, s3: 0x2000000000000000, s5: 0xa000000000000000, s6: 0x4000000000000000}
    run: div sp, a0, ->a1; div a2, a3, ->a4; div a5, a6, ->a7; div ra, s0, ->s1; div s2, s3, ->s4; div s5, s6, ->s7
    expect: {a1: -63, a4: -31, a7: -15, s1: -7, s4: -3, s7: -1}
  - name: a large power of two that loses only bit 0 to 56
    given: {sp: 0x8000000000000001, a0: 0x4000000000000000, a2: 0x8000000000000080, a4: 0x8000000000004000, a6: 0x8000000000200000, ra: 0x8000000010000000, s1: 0x8000000800000000, s3: 0x8000040000000000, s5: 0x8002000000000000, s7: 0x8100000000000000}
    run: div sp, a0, ->a1; div a2, a0, ->a3; div a4, a0, ->a5; div a6, a0, ->a7; div ra, a0, ->s0; div s1, a0, ->s2; div s3, a0, ->s4; div s5, a0, ->s6; div s7, a0, ->s8
    expect: {a1: -1, a3: -1, a5: -1, a7: -1, s0: -1, s2: -1, s4: -1, s6: -1, s8: -1}
  - name: a power of two that loses nothing, of bit 0 to 60
    given: {sp: 0x8000000000000001, a0: 1, a2: 0x8000000000008000, a3: 0x8000, a5: 0x8000000040000000, a6: 0x40000000, ra: 0x8000200000000000, s0: 0x200000000000, s2: 0x9000000000000000, s3: 0x1000000000000000}
    run: *run1
    expect: {a1: 0x8000000000000001, a4: 0xffff000000000001, a7: 0xfffffffe00000001, s1: 0xfffffffffffc0001, s4: -7}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91}
  run: div a0, a1, ->a2
  cases:
  - name: 0 by 0
  - name: 7 by 0
    given: {a0: 7}
  - name: "-1 by 0"
    given: {a0: -1}
  - name: the largest by 0
    given: {a0: 0x7fffffffffffffff}
  - name: the smallest by 0
    given: {a0: 0x8000000000000000}
  - name: the smallest by -1
    given: {a0: 0x8000000000000000, a1: -1}
    expect: {a2: 0x8000000000000000}
