id: PTO-AVS-SCALAR-REMUW-TOTALITY-001
summary: "REMUW: quotients, totality"
instruction: REMUW
origin: avs fill, with the model's results
run: remuw a0, a1, ->a2
expect: {a2: 1}
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  cases:
  - name: positive by positive
    given: {a0: 0x89ed064d5dacba4e, a1: 0x9fa7b60700000141, a2: -91}
    expect: {a2: 61}
  - name: positive by negative
    given: {a0: 0xaa5beb4742433b92, a1: 0xf7b68cdfffffe67, a2: -91}
    expect: {a2: 0x42433b92}
  - name: negative by positive
    given: {a0: 0x7b34fb6baf67f8be, a1: 0x8bbf78cf000001d3, a2: -91}
    expect: {a2: 34}
  - name: negative by negative
    given: {a0: 0x773f4badb05aa9b1, a1: 0x7097ec7dfffffe3a, a2: -91}
    expect: {a2: 0xffffffffb05aa9b1}
  - name: "-7 by 2"
    given: {a0: 0x10bd433dfffffff9, a1: 0xc241cea500000002, a2: -91}
  - name: 7 by -2
    given: {a0: 0xac41a8b500000007, a1: 0x6de9459bfffffffe, a2: -91}
    expect: {a2: 7}
  - name: "-3 by 7"
    given: {a0: 0x49706c19fffffffd, a1: 0xa2212ccf00000007, a2: -91}
  - name: "-1 by -1"
    given: {a0: 0x2f8bc1bdffffffff, a1: 0x521c1783ffffffff, a2: -91}
    expect: {a2: 0}
  - name: special quotients, an exact quotient to one less than the divisor
    given: {sp: 0x22d6f5ffff8533, a0: 0xbdd462fd000001f3, a2: 0x90ba376500007acd, a4: 0x6c13dee1fffffffe, a5: 0x5bc83fb7ffffffff, a7: 0x8d615bc57fffffff, ra: 0xd087c79300000002, s1: 0x3d6957f580000000, s2: 0xcda3443700000003, s4: 0xb223719d01f2fe12, s6: 0xcb2aaae35b1611ae, s7: 0xa04fd0df004130ef, x0: 0xe8b162d5004130ee}
    run: remuw sp, a0, ->a1; remuw a2, a0, ->a3; remuw a4, a5, ->a6; remuw a7, ra, ->s0; remuw s1, s2, ->s3; remuw s4, a0, ->s5; remuw s6, s7, ->s8; remuw x0, s7, ->x1
    expect: {a1: 0x1bc, a6: -2, s0: 1, s3: 2, s5: 5, s8: 0x2cd463, x1: 0x4130ee}
  - name: a quotient of length 1 to 8
    given: {sp: 0x47fedb7ffffffff, a0: 0xcb463bd8e2ff529, a2: 0x7ec2a1ebf1ed1023, a3: 0x982ed66b50a779c1, a5: 0x124844bbddd2063c, a6: 0xcf0551df3774818f, ra: 0xc629acbf1d89a5ed, s1: 0x6d99f549beeffdc6, s2: 0xe194bdd30aca9c0f, s4: 0x22b9e3de556fde0, s5: 0x9f5f0481072ab7ef, s7: 0x18555725cc1df0e2, s8: 0x9cea9df30323e823, x1: 0xd824d94301a5439b}
    run: remuw sp, a0, ->a1; remuw a2, a3, ->a4; remuw a5, a6, ->a7; remuw sp, ra, ->s0; remuw s1, s2, ->s3; remuw s4, s5, ->s6; remuw s7, s8, ->x0; remuw sp, x1, ->x2
    expect: {a1: 0x71d00ad6, a4: 0x509e1ca1, s0: 0x13b2d097, s3: 0x77ba0c7, x0: 0x323e822, x2: 0xf01126}
  - name: a quotient of length 9 to 15
    given: {sp: 0x1e532c23e097f1d4, a0: 0xbc2c388100b174e5, a2: 0x728760a7fbb9a8e9, a3: 0xe5acd409007d5f75, a5: 0x68ea993defef1354, a6: 0xa1573d51002dd825, ra: 0x4f80fa3fef06e533, s0: 0xe447fda9001cd99b, s2: 0x63bb3f15d31b66d9, s3: 0xf5f9c495000978a9, s5: 0x61ac6835fd3f27c9, s6: 0xec3364e10007565f, s8: 0x5d573273f6b80737, x0: 0xc81baf5900024d71}
    run: &run1 remuw sp, a0, ->a1; remuw a2, a3, ->a4; remuw a5, a6, ->a7; remuw ra, s0, ->s1; remuw s2, s3, ->s4; remuw s5, s6, ->s7; remuw s8, x0, ->x1
    expect: {a4: 0x7d5f74, a7: 0x2589cd, s4: 0x978a8, s7: 0x5572c}
  - name: a quotient of length 16 to 22
    given: {sp: 0x1ba3841bce781556, a0: 0xf062d5fb000136c1, a2: 0x7e50f7afef73be72, a3: 0xfd3ee25f0000e2b1, a5: 0xcf1077fe8a3dbc2, a6: 0xbf0ca3d500006841, ra: 0x54c25133f9db7428, s0: 0xb8608b6500003e3f, s2: 0x2bbf9dbbda6da9d1, s3: 0x8d67ba590000112f, s5: 0x2ea8f6b3e1b596c2, s6: 0xb6904a8100000c11, s8: 0x68b081b9ca8a0298, x0: 0xda93ba8f0000052f}
    run: *run1
    expect: {a1: 0x136c0, a4: 0x15d9, s1: 0x3e3e, s4: 0x8c2, x1: 0x52e}
  - name: a quotient of length 23 to 29
    given: {sp: 0x621052c9f08481a0, a0: 0xd11e765b000002d7, a2: 0x6f5453bbff91cb3c, a3: 0xefcaab4100000183, a5: 0x58ef7061eb140486, a6: 0xb4d64907000000ad, ra: 0x21f002f7b5d69cdc, s0: 0xf249ad550000004f, s2: 0x47e193e5fdfab1f8, s3: 0x91b4dd610000003d, s5: 0x1c2b1c41e3684c2a, s6: 0xf914239500000019, s8: 0x2a9d82e3fcd4f839, x0: 0xb4eea8990000000f}
    run: *run1
    expect: {a1: 95, a7: 0xac, s1: 10, s7: 24, x1: 4}
  - name: a quotient of length 30 to 31
    given: {sp: 0x5ebc705fda953fff, a0: 0x9e4e14f500000005, a2: 0xca7f37dc266236, a3: 0xcda3443700000003}
    run: remuw sp, a0, ->a1; remuw a2, a3, ->a4
    expect: {a4: 2}
  - name: the limits, 0 and 0 to the largest and 0
    given: {sp: 0xa0d1801700000000, a1: 0xd52fef3100000001, a3: 0x5bc83fb7ffffffff, a5: 0x8d615bc57fffffff, a7: 0x3d6957f580000000}
    run: |
      remuw sp, sp, ->a0
      remuw sp, a1, ->a2
      remuw sp, a3, ->a4
      remuw sp, a5, ->a6
      remuw sp, a7, ->ra
      remuw a1, sp, ->s0
      remuw a1, a1, ->s1
      remuw a1, a3, ->s2
      remuw a1, a5, ->s3
      remuw a1, a7, ->s4
      remuw a3, sp, ->s5
      remuw a3, a1, ->s6
      remuw a3, a3, ->s7
      remuw a3, a5, ->s8
      remuw a3, a7, ->x0
      remuw a5, sp, ->x1
    expect: {s0: 1, s2: 1, s3: 1, s4: 1, s5: -1, s8: 1, x0: 0x7fffffff, x1: 0x7fffffff}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0x8d615bc57fffffff, a0: 0xd52fef3100000001, a2: 0x5bc83fb7ffffffff, a5: 0x3d6957f580000000, a7: 0xa0d1801700000000}
    run: |
      remuw sp, a0, ->a1
      remuw sp, a2, ->a3
      remuw sp, sp, ->a4
      remuw sp, a5, ->a6
      remuw a5, a7, ->ra
      remuw a5, a0, ->s0
      remuw a5, a2, ->s1
      remuw a5, sp, ->s2
      remuw a5, a5, ->s3
    expect: {a3: 0x7fffffff, a6: 0x7fffffff, ra: 0xffffffff80000000, s1: 0xffffffff80000000, s2: 1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0xd9f29a7f7e0b4c7e, a0: 0xac4fe61d58c332d3, a2: 0x4151a693a73ccd2c, a4: 0x161ab11b81f4b381}
    run: remuw sp, a0, ->a1; remuw sp, a2, ->a3; remuw a4, a0, ->a5; remuw a4, a2, ->a6
    expect: {a1: 0x254819ab, a3: 0x7e0b4c7e, a5: 0x293180ae, a6: 0xffffffff81f4b381}
  - name: a power of two just above the one lost bit 0 to 25
    given: {sp: 0x36d92b4980000001, a0: 0x9adc9b8d00000002, a2: 0xffb634580000020, a3: 0xa36f651b00000040, a5: 0x48c65ea980000400, a6: 0x96a822cd00000800, ra: 0x514cb4e380008000, s0: 0xa0b684ef00010000, s2: 0x7268b14780100000, s3: 0x8b4c308900200000, s5: 0x4ba000c782000000, s6: 0xa701c80704000000}
    run: remuw sp, a0, ->a1; remuw a2, a3, ->a4; remuw a5, a6, ->a7; remuw ra, s0, ->s1; remuw s2, s3, ->s4; remuw s5, s6, ->s7
    expect: {a1: 1, a4: 32, a7: 0x400, s1: 0x8000, s4: 0x100000, s7: 0x2000000}
  - name: a large power of two that loses only bit 0
    given: {sp: 0x36d92b4980000001, a0: 0x98e2352f40000000}
    run: remuw sp, a0, ->a1
    expect: {a1: 1}
  - name: a power of two that loses nothing, of bit 0
    given: {sp: 0x36d92b4980000001, a0: 0x87c7324100000001}
    run: remuw sp, a0, ->a1
    expect: {}
  - name: as programs hold words, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: remuw sp, a0, ->a1; remuw a2, a0, ->a3; remuw a4, a4, ->a5; remuw a6, a7, ->ra; remuw s0, a0, ->s1; remuw a0, s0, ->s2; remuw s3, s3, ->s4; remuw s5, s3, ->s6
    expect: {ra: 0xffffffff80000000, s2: 1}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91}
  expect: {a2: 0xffffffff80000000}
  cases:
  - name: 0 by 0
    given: {a0: 0x9eb1ad0b00000000, a1: 0xfb2b35f100000000}
    expect: {a2: 0}
  - name: 7 by 0
    given: {a0: 0xffb2aac300000007, a1: 0x8f97d9ad00000000}
    expect: {a2: 7}
  - name: "-1 by 0"
    given: {a0: 0x1b4479fbffffffff, a1: 0x89cee4fb00000000}
    expect: {a2: -1}
  - name: the largest by 0
    given: {a0: 0xb1739e297fffffff, a1: 0xaa10e25700000000}
    expect: {a2: 0x7fffffff}
  - name: the smallest by 0
    given: {a0: 0xbc0d00780000000, a1: 0x8d9a4a1900000000}
  - name: the smallest by -1
    given: {a0: 0x21d0f10380000000, a1: 0x7271b23ffffffff}
