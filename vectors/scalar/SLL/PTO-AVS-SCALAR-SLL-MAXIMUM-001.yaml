id: PTO-AVS-SCALAR-SLL-MAXIMUM-001
summary: "SLL: amounts"
instruction: SLL
origin: avs fill, with the model's results
rule: Bits that leave are lost, and only an arithmetic shift brings in the sign
given: {sp: 0xab06aef1a63c93cf, a0: 1, a2: 2, a4: 3}
run: |
  sll sp, a0, ->a1
  sll sp, a2, ->a3
  sll sp, a4, ->a5
  sll sp, a6, ->a7
  sll sp, ra, ->s0
  sll sp, s1, ->s2
  sll sp, s3, ->s4
  sll sp, s5, ->s6
  sll sp, s7, ->s8
  sll sp, x0, ->x1
cases:
- name: the limits, all ones to zero
  given: {sp: -1, a0: 63, a2: 0x8000000000000000, a4: 0x80000000, a5: 1, ra: 8}
  run: sll sp, a0, ->a1; sll a2, a0, ->a3; sll a4, a5, ->a6; sll a7, ra, ->s0
  expect: {a1: 0x8000000000000000, a6: 0x100000000}
- name: negative, by 1 to 10
  given: {a6: 4, ra: 5, s1: 6, s3: 7, s5: 8, s7: 9, x0: 10}
  expect: {a1: 0x560d5de34c79279e, a3: 0xac1abbc698f24f3c, a5: 0x5835778d31e49e78, a7: 0xb06aef1a63c93cf0, s0: 0x60d5de34c79279e0, s2: 0xc1abbc698f24f3c0, s4: 0x835778d31e49e780, s6: 0x6aef1a63c93cf00, s8: 0xd5de34c79279e00, x1: 0x1abbc698f24f3c00}
- name: negative, by 11 to 20
  given: {a0: 11, a2: 12, a4: 13, a6: 14, ra: 15, s1: 16, s3: 17, s5: 18, s7: 19, x0: 20}
  expect: {a1: 0x35778d31e49e7800, a3: 0x6aef1a63c93cf000, a5: 0xd5de34c79279e000, a7: 0xabbc698f24f3c000, s0: 0x5778d31e49e78000, s2: 0xaef1a63c93cf0000, s4: 0x5de34c79279e0000, s6: 0xbbc698f24f3c0000, s8: 0x778d31e49e780000, x1: 0xef1a63c93cf00000}
- name: negative, by 21 to 30
  given: {a0: 21, a2: 22, a4: 23, a6: 24, ra: 25, s1: 26, s3: 27, s5: 28, s7: 29, x0: 30}
  expect: {a1: 0xde34c79279e00000, a3: 0xbc698f24f3c00000, a5: 0x78d31e49e7800000, a7: 0xf1a63c93cf000000, s0: 0xe34c79279e000000, s2: 0xc698f24f3c000000, s4: 0x8d31e49e78000000, s6: 0x1a63c93cf0000000, s8: 0x34c79279e0000000, x1: 0x698f24f3c0000000}
- name: negative, by 31 to 40
  given: {a0: 31, a2: 32, a4: 33, a6: 34, ra: 35, s1: 36, s3: 37, s5: 38, s7: 39, x0: 40}
  expect: {a1: 0xd31e49e780000000, a3: 0xa63c93cf00000000, a5: 0x4c79279e00000000, a7: 0x98f24f3c00000000, s0: 0x31e49e7800000000, s2: 0x63c93cf000000000, s4: 0xc79279e000000000, s6: 0x8f24f3c000000000, s8: 0x1e49e78000000000, x1: 0x3c93cf0000000000}
- name: negative, by 41 to 50
  given: {a0: 41, a2: 42, a4: 43, a6: 44, ra: 45, s1: 46, s3: 47, s5: 48, s7: 49, x0: 50}
  expect: {a1: 0x79279e0000000000, a3: 0xf24f3c0000000000, a5: 0xe49e780000000000, a7: 0xc93cf00000000000, s0: 0x9279e00000000000, s2: 0x24f3c00000000000, s4: 0x49e7800000000000, s6: 0x93cf000000000000, s8: 0x279e000000000000, x1: 0x4f3c000000000000}
- name: negative, by 51 to 60
  given: {a0: 51, a2: 52, a4: 53, a6: 54, ra: 55, s1: 56, s3: 57, s5: 58, s7: 59, x0: 60}
  expect: {a1: 0x9e78000000000000, a3: 0x3cf0000000000000, a5: 0x79e0000000000000, a7: 0xf3c0000000000000, s0: 0xe780000000000000, s2: 0xcf00000000000000, s4: 0x9e00000000000000, s6: 0x3c00000000000000, s8: 0x7800000000000000, x1: 0xf000000000000000}
- name: negative, by 61 to 63
  given: {a0: 61, a2: 62, a4: 63}
  run: &run1 sll sp, a0, ->a1; sll sp, a2, ->a3; sll sp, a4, ->a5
  expect: {a1: 0xe000000000000000, a3: 0xc000000000000000, a5: 0x8000000000000000}
- name: positive, by 1 to 10
  given: {sp: 0x54f9510e59c36c30, a6: 4, ra: 5, s1: 6, s3: 7, s5: 8, s7: 9, x0: 10}
  expect: {a1: 0xa9f2a21cb386d860, a3: 0x53e54439670db0c0, a5: 0xa7ca8872ce1b6180, a7: 0x4f9510e59c36c300, s0: 0x9f2a21cb386d8600, s2: 0x3e54439670db0c00, s4: 0x7ca8872ce1b61800, s6: 0xf9510e59c36c3000, s8: 0xf2a21cb386d86000, x1: 0xe54439670db0c000}
- name: positive, by 11 to 20
  given: {sp: 0x54f9510e59c36c30, a0: 11, a2: 12, a4: 13, a6: 14, ra: 15, s1: 16, s3: 17, s5: 18, s7: 19, x0: 20}
  expect: {a1: 0xca8872ce1b618000, a3: 0x9510e59c36c30000, a5: 0x2a21cb386d860000, a7: 0x54439670db0c0000, s0: 0xa8872ce1b6180000, s2: 0x510e59c36c300000, s4: 0xa21cb386d8600000, s6: 0x4439670db0c00000, s8: 0x8872ce1b61800000, x1: 0x10e59c36c3000000}
- name: positive, by 21 to 30
  given: {sp: 0x54f9510e59c36c30, a0: 21, a2: 22, a4: 23, a6: 24, ra: 25, s1: 26, s3: 27, s5: 28, s7: 29, x0: 30}
  expect: {a1: 0x21cb386d86000000, a3: 0x439670db0c000000, a5: 0x872ce1b618000000, a7: 0xe59c36c30000000, s0: 0x1cb386d860000000, s2: 0x39670db0c0000000, s4: 0x72ce1b6180000000, s6: 0xe59c36c300000000, s8: 0xcb386d8600000000, x1: 0x9670db0c00000000}
- name: positive, by 31 to 40
  given: {sp: 0x54f9510e59c36c30, a0: 31, a2: 32, a4: 33, a6: 34, ra: 35, s1: 36, s3: 37, s5: 38, s7: 39, x0: 40}
  expect: {a1: 0x2ce1b61800000000, a3: 0x59c36c3000000000, a5: 0xb386d86000000000, a7: 0x670db0c000000000, s0: 0xce1b618000000000, s2: 0x9c36c30000000000, s4: 0x386d860000000000, s6: 0x70db0c0000000000, s8: 0xe1b6180000000000, x1: 0xc36c300000000000}
- name: positive, by 41 to 50
  given: {sp: 0x54f9510e59c36c30, a0: 41, a2: 42, a4: 43, a6: 44, ra: 45, s1: 46, s3: 47, s5: 48, s7: 49, x0: 50}
  expect: {a1: 0x86d8600000000000, a3: 0xdb0c00000000000, a5: 0x1b61800000000000, a7: 0x36c3000000000000, s0: 0x6d86000000000000, s2: 0xdb0c000000000000, s4: 0xb618000000000000, s6: 0x6c30000000000000, s8: 0xd860000000000000, x1: 0xb0c0000000000000}
- name: positive, by 51 to 60
  given: {sp: 0x54f9510e59c36c30, a0: 51, a2: 52, a4: 53, a6: 54, ra: 55, s1: 56, s3: 57, s5: 58, s7: 59, x0: 60}
  expect: {a1: 0x6180000000000000, a3: 0xc300000000000000, a5: 0x8600000000000000, a7: 0xc00000000000000, s0: 0x1800000000000000, s2: 0x3000000000000000, s4: 0x6000000000000000, s6: 0xc000000000000000, s8: 0x8000000000000000}
- name: positive, by 61 to 63
  given: {sp: 0x54f9510e59c36c30, a0: 61, a2: 62, a4: 63}
  run: *run1
  expect: {}
