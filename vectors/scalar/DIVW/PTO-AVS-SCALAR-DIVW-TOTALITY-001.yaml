id: PTO-AVS-SCALAR-DIVW-TOTALITY-001
summary: "DIVW: quotients, totality"
instruction: DIVW
origin: avs fill, with the model's results
run: divw a0, a1, ->a2
expect: {a2: 0}
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  cases:
  - name: positive by positive
    given: {a0: 0xcd75ebf37ad4c596, a1: 0xfb819b4700000191, a2: -91}
    expect: {a2: 0x4e6a77}
  - name: positive by negative
    given: {a0: 0xc232aedf7120b90f, a1: 0x2e8cb50bfffffeea, a2: -91}
    expect: {a2: 0xffffffffff97d323}
  - name: negative by positive
    given: {a0: 0x74a319d5b00a1d39, a1: 0xcd7e95af000001d4, a2: -91}
    expect: {a2: 0xffffffffffd442cd}
  - name: negative by negative
    given: {a0: 0x39d6fae38febe8cc, a1: 0x62aa17fdfffffe52, a2: -91}
    expect: {a2: 0x42b9cd}
  - name: "-7 by 2"
    given: {a0: 0x233f525fffffff9, a1: 0x832614bd00000002, a2: -91}
    expect: {a2: -3}
  - name: 7 by -2
    given: {a0: 0xb541885f00000007, a1: 0x7205f93fffffffe, a2: -91}
    expect: {a2: -3}
  - name: "-3 by 7"
    given: {a0: 0x6cb8ec25fffffffd, a1: 0x9982575300000007, a2: -91}
  - name: "-1 by -1"
    given: {a0: 0x6b8fb14dffffffff, a1: 0x6008e41dffffffff, a2: -91}
    expect: {a2: 1}
  - name: special quotients, an exact quotient to one less than the divisor
    given: {sp: 0x31d41b2fffff8533, a0: 0xe81f1351000001f3, a2: 0x8e4a0d4500007acd, a4: 0x156abb65fffffffe, a5: 0x1058fb59ffffffff, a7: 0xa507e6277fffffff, ra: 0xf4450d5900000002, s1: 0x78fb6d0180000000, s2: 0x9121068f00000003, s4: 0xb94df55d01f2fe12, s6: 0x93358071693336cb, s7: 0xb8ff663d00513d16, x0: 0xc7c11a2100513d15}
    run: divw sp, a0, ->a1; divw a2, a0, ->a3; divw a4, a5, ->a6; divw a7, ra, ->s0; divw s1, s2, ->s3; divw s4, a0, ->s5; divw s6, s7, ->s8; divw x0, s7, ->x1
    expect: {a1: -63, a3: 63, a6: 2, s0: 0x3fffffff, s3: 0xffffffffd5555556, s5: 0xffff, s8: 0x14b}
  - name: a quotient of length 1 to 7
    given: {sp: 0x5461ea0580000001, a0: 0x896fdddb532fe311, a2: 0xca110ee968c5e174, a3: 0x4f1ff795cd6a8155, a5: 0x671e781d91726844, a6: 0x677a56be45c9a11, ra: 0xa507e6277fffffff, s0: 0x98dbf9cb0f0c9959, s2: 0xb4e4cd19ffbf1f3, s3: 0xbbd08e790479a8a3, s5: 0xdbbf5207741ff2af, s6: 0x7ab58bb3fc7b2731, s8: 0x2829be3580cc7f35, x0: 0x1423fe1ffe211ffd}
    run: &run1 divw sp, a0, ->a1; divw a2, a3, ->a4; divw a5, a6, ->a7; divw ra, s0, ->s1; divw s2, s3, ->s4; divw s5, s6, ->s7; divw s8, x0, ->x1
    expect: {a1: -1, a4: -2, a7: 4, s1: 8, s4: -21, s7: -33, x1: 67}
  - name: a quotient of length 8 to 14
    given: {sp: 0xdfa2ca296ea83dcc, a0: 0xd85e2dc700d5f6b1, a2: 0x4f9aa5ff8aabe458, a3: 0x83fdbf8100604503, a5: 0xd4518a217f98525c, a6: 0x58e112fffd9f959, ra: 0x3997ae0d834d89d8, s0: 0x1cb31823ffe25e63, s2: 0x8ca2f8574deb9933, s3: 0xccf0464f00091ef9, s5: 0x48e32ac998d94253, s6: 0xbd9bee7300062c35, s8: 0xafd2401171df58cd, x0: 0x3cd44a8bfffd36eb}
    run: *run1
    expect: {a1: 0x84, a4: 0xfffffffffffffec8, a7: 0xfffffffffffffca6, s1: 0x435, s4: 0x88b, s7: 0xffffffffffffef4b, x1: 0xffffffffffffd71f}
  - name: a quotient of length 15 to 21
    given: {sp: 0x516f2ecb86e10a11, a0: 0x5a3eb54ffffe7c21, a2: 0xe2fab20f7fd8713b, a3: 0xf8e144210000ff79, a5: 0x1422c8df87c7532c, a6: 0xdf04700f00004e3d, ra: 0xee9d538f5a130ec2, s0: 0x4c484b33ffffdead, s2: 0x2488b7358100e096, s3: 0x33454691ffffef7d, s5: 0xf32b48f36de59f69, s6: 0xe25f5f0500000999, s8: 0x5767b7518f85631c, x0: 0xd2a9febb000006c9}
    run: *run1
    expect: {a1: 0x4ff1, a4: 0x801b, a7: 0xfffffffffffe76a2, s1: 0xfffffffffffd4c0a, s4: 0x7b0f8, s7: 0xb734d, x1: 0xffffffffffef6c3c}
  - name: a quotient of length 22 to 28
    given: {sp: 0x9b8943f97af4fef9, a0: 0x5fe0597bfffffc4f, a2: 0x73aa431190dd55d8, a3: 0x1b98b73dfffffe6f, a5: 0x8bc929997b014f04, a6: 0x9e941ff3000000f3, ra: 0x5e97ecdb83adaf6d, s0: 0xa11515d900000067, s2: 0xa7c1a3eb7f7bbb31, s3: 0x432bc961ffffffc1, s5: 0x46f7efc796811e75, s6: 0x36a69993ffffffef, s8: 0x895e87af7dbf17e6, x0: 0xd0ab78a50000000f}
    run: *run1
    expect: {a1: 0xffffffffffdeb0e7, a4: 0x46f304, a7: 0x8195ec, s1: 0xfffffffffecb01b5, s4: 0xfffffffffdf9f8f8, s7: 0x634a3db, x1: 0x86212a8}
  - name: a quotient of length 29 to 30
    given: {sp: 0x57ec660596017d91, a0: 0xefc7169b00000005, a2: 0xa8c55e13792fc381, a3: 0x73300a7bfffffffd}
    run: divw sp, a0, ->a1; divw a2, a3, ->a4
    expect: {a1: 0xffffffffeacd191d, a4: 0xffffffffd79abed5}
  - name: the limits, 0 and 0 to the largest and 0
    given: {sp: 0xdcc8af2f00000000, a1: 0xd94be81300000001, a3: 0x1058fb59ffffffff, a5: 0xa507e6277fffffff, a7: 0x78fb6d0180000000}
    run: |
      divw sp, sp, ->a0
      divw sp, a1, ->a2
      divw sp, a3, ->a4
      divw sp, a5, ->a6
      divw sp, a7, ->ra
      divw a1, sp, ->s0
      divw a1, a1, ->s1
      divw a1, a3, ->s2
      divw a1, a5, ->s3
      divw a1, a7, ->s4
      divw a3, sp, ->s5
      divw a3, a1, ->s6
      divw a3, a3, ->s7
      divw a3, a5, ->s8
      divw a3, a7, ->x0
      divw a5, sp, ->x1
    expect: {s1: 1, s2: -1, s6: -1, s7: 1}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0xa507e6277fffffff, a0: 0xd94be81300000001, a2: 0x1058fb59ffffffff, a5: 0x78fb6d0180000000, a7: 0xdcc8af2f00000000}
    run: |
      divw sp, a0, ->a1
      divw sp, a2, ->a3
      divw sp, sp, ->a4
      divw sp, a5, ->a6
      divw a5, a7, ->ra
      divw a5, a0, ->s0
      divw a5, a2, ->s1
      divw a5, sp, ->s2
      divw a5, a5, ->s3
    expect: {a1: 0x7fffffff, a3: 0xffffffff80000001, a4: 1, s0: 0xffffffff80000000, s1: 0xffffffff80000000, s2: -1, s3: 1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0xd729345d5b011866, a0: 0x93eebda57feef383, a2: 0x6c3d82a780110c7c, a4: 0x43b0803ba4fee799}
    run: divw sp, a0, ->a1; divw sp, a2, ->a3; divw a4, a0, ->a5; divw a4, a2, ->a6
    expect: {}
  - name: a power of two just above the one lost bit 0 to 6
    given: {sp: 0x7c76b94f80000001, a0: 0x878aa38700000002, a2: 0x11e205580000002, a3: 0xe3d91b8300000004, a5: 0x3a32bd9180000004, a6: 0xcffb559100000008, ra: 0x354c336780000008, s0: 0x9cb8ad6500000010, s2: 0x7d88870d80000010, s3: 0x8579813500000020, s5: 0x33d778df80000020, s6: 0x938bd52700000040, s8: 0x2cd67ed580000040, x0: 0x89fb8f6100000080}
    run: *run1
    expect: {a1: 0xffffffffc0000001, a4: 0xffffffffe0000001, a7: 0xfffffffff0000001, s1: 0xfffffffff8000001, s4: 0xfffffffffc000001, s7: 0xfffffffffe000001, x1: 0xffffffffff000001}
  - name: a power of two just above the one lost bit 7 to 13
    given: {sp: 0x55d8faa380000080, a0: 0xce6ba39700000100, a2: 0x551e250b80000100, a3: 0xdccad83100000200, a5: 0x7f7a3c2380000200, a6: 0xfbd2882f00000400, ra: 0x769b5edf80000400, s0: 0x994d8acd00000800, s2: 0x6b85458180000800, s3: 0x938aeac700001000, s5: 0x314ee5cd80001000, s6: 0x940a4efb00002000, s8: 0x3e4be6e580002000, x0: 0xbc1c8be900004000}
    run: *run1
    expect: {a1: 0xffffffffff800001, a4: 0xffffffffffc00001, a7: 0xffffffffffe00001, s1: 0xfffffffffff00001, s4: 0xfffffffffff80001, s7: 0xfffffffffffc0001, x1: 0xfffffffffffe0001}
  - name: a power of two just above the one lost bit 14 to 20
    given: {sp: 0x4861d29180004000, a0: 0xc2d41bfb00008000, a2: 0xe816b8f80008000, a3: 0xb2de574100010000, a5: 0x33ae106780010000, a6: 0xadec2d1700020000, ra: 0xfdb569580020000, s0: 0xfa80798700040000, s2: 0x493d278d80040000, s3: 0x8eb476a100080000, s5: 0x7f3fae0780080000, s6: 0xcb46431b00100000, s8: 0x716051e980100000, x0: 0xd170e68500200000}
    run: *run1
    expect: {a1: 0xffffffffffff0001, a4: 0xffffffffffff8001, a7: 0xffffffffffffc001, s1: 0xffffffffffffe001, s4: 0xfffffffffffff001, s7: 0xfffffffffffff801, x1: 0xfffffffffffffc01}
  - name: a power of two just above the one lost bit 21 to 27
    given: {sp: 0x7984b0e780200000, a0: 0xacbd8fbb00400000, a2: 0x48f1a0ed80400000, a3: 0x89fa5bc100800000, a5: 0x6f5d9f4780800000, a6: 0x8506c91301000000, ra: 0xe1dee0181000000, s0: 0xb8355b6102000000, s2: 0x78c4c22382000000, s3: 0xf0b6ed9104000000, s5: 0x4deb90f584000000, s6: 0xfe4d8da708000000, s8: 0x6d7c95d388000000, x0: 0x985b3fc110000000}
    run: *run1
    expect: {a1: 0xfffffffffffffe01, a4: -255, a7: -127, s1: -63, s4: -31, s7: -15, x1: -7}
  - name: a power of two just above the one lost bit 28 to 29
    given: {sp: 0x771bd75990000000, a0: 0xb27426bd20000000, a2: 0x559cf2d9a0000000, a3: 0xa28439d540000000}
    run: divw sp, a0, ->a1; divw a2, a3, ->a4
    expect: {a1: -3, a4: -1}
  - name: a large power of two that loses only bit 0 to 28
    given: {sp: 0x7c76b94f80000001, a0: 0xa28439d540000000, a2: 0x55d8faa380000080, a4: 0x4861d29180004000, a6: 0x7984b0e780200000, ra: 0x771bd75990000000}
    run: divw sp, a0, ->a1; divw a2, a0, ->a3; divw a4, a0, ->a5; divw a6, a0, ->a7; divw ra, a0, ->s0
    expect: {a1: -1, a3: -1, a5: -1, a7: -1, s0: -1}
  - name: a power of two that loses nothing, of bit 0 to 15
    given: {sp: 0x7c76b94f80000001, a0: 0xe6dda30d00000001, a2: 0xe816b8f80008000, a3: 0xc2d41bfb00008000}
    run: divw sp, a0, ->a1; divw a2, a3, ->a4
    expect: {a1: 0xffffffff80000001, a4: 0xffffffffffff0001}
  - name: as programs hold words, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: divw sp, a0, ->a1; divw a2, a0, ->a3; divw a4, a4, ->a5; divw a6, a7, ->ra; divw s0, a0, ->s1; divw a0, s0, ->s2; divw s3, s3, ->s4; divw s5, s3, ->s6
    expect: {a1: 0x7fffffff, a3: -1, a5: 1, ra: 0xffffffff80000000}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91}
  cases:
  - name: 0 by 0
    given: {a0: 0x932ec97100000000, a1: 0xb8172f1f00000000}
  - name: 7 by 0
    given: {a0: 0x8c419ab300000007, a1: 0xf957546900000000}
  - name: "-1 by 0"
    given: {a0: 0x3afcc927ffffffff, a1: 0xcd25ef1300000000}
  - name: the largest by 0
    given: {a0: 0xc5b7e2297fffffff, a1: 0x8a388c8f00000000}
  - name: the smallest by 0
    given: {a0: 0x3c08790f80000000, a1: 0xe7708e1f00000000}
  - name: the smallest by -1
    given: {a0: 0x669e423180000000, a1: 0x12c007d1ffffffff}
    expect: {a2: 0xffffffff80000000}
