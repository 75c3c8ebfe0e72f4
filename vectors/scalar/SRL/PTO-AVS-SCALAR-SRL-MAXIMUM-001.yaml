id: PTO-AVS-SCALAR-SRL-MAXIMUM-001
summary: "SRL: amounts"
instruction: SRL
origin: avs fill, with the model's results
rule: Bits that leave are lost, and only an arithmetic shift brings in the sign
given: {sp: 0xa9b0847abb4318a5, a0: 1, a2: 2, a4: 3}
run: |
  srl sp, a0, ->a1
  srl sp, a2, ->a3
  srl sp, a4, ->a5
  srl sp, a6, ->a7
  srl sp, ra, ->s0
  srl sp, s1, ->s2
  srl sp, s3, ->s4
  srl sp, s5, ->s6
  srl sp, s7, ->s8
  srl sp, x0, ->x1
cases:
- name: the limits, all ones to zero
  given: {sp: -1, a0: 63, a2: 0x8000000000000000, a4: 0x80000000, a5: 1, ra: 8}
  run: srl sp, a0, ->a1; srl a2, a0, ->a3; srl a4, a5, ->a6; srl a7, ra, ->s0
  expect: {a1: 1, a3: 1, a6: 0x40000000}
- name: negative, by 1 to 10
  given: {a6: 4, ra: 5, s1: 6, s3: 7, s5: 8, s7: 9, x0: 10}
  expect: {a1: 0x54d8423d5da18c52, a3: 0x2a6c211eaed0c629, a5: 0x1536108f57686314, a7: 0xa9b0847abb4318a, s0: 0x54d8423d5da18c5, s2: 0x2a6c211eaed0c62, s4: 0x1536108f5768631, s6: 0xa9b0847abb4318, s8: 0x54d8423d5da18c, x1: 0x2a6c211eaed0c6}
- name: negative, by 11 to 20
  given: {a0: 11, a2: 12, a4: 13, a6: 14, ra: 15, s1: 16, s3: 17, s5: 18, s7: 19, x0: 20}
  expect: {a1: 0x1536108f576863, a3: 0xa9b0847abb431, a5: 0x54d8423d5da18, a7: 0x2a6c211eaed0c, s0: 0x1536108f57686, s2: 0xa9b0847abb43, s4: 0x54d8423d5da1, s6: 0x2a6c211eaed0, s8: 0x1536108f5768, x1: 0xa9b0847abb4}
- name: negative, by 21 to 30
  given: {a0: 21, a2: 22, a4: 23, a6: 24, ra: 25, s1: 26, s3: 27, s5: 28, s7: 29, x0: 30}
  expect: {a1: 0x54d8423d5da, a3: 0x2a6c211eaed, a5: 0x1536108f576, a7: 0xa9b0847abb, s0: 0x54d8423d5d, s2: 0x2a6c211eae, s4: 0x1536108f57, s6: 0xa9b0847ab, s8: 0x54d8423d5, x1: 0x2a6c211ea}
- name: negative, by 31 to 40
  given: {a0: 31, a2: 32, a4: 33, a6: 34, ra: 35, s1: 36, s3: 37, s5: 38, s7: 39, x0: 40}
  expect: {a1: 0x1536108f5, a3: 0xa9b0847a, a5: 0x54d8423d, a7: 0x2a6c211e, s0: 0x1536108f, s2: 0xa9b0847, s4: 0x54d8423, s6: 0x2a6c211, s8: 0x1536108, x1: 0xa9b084}
- name: negative, by 41 to 50
  given: {a0: 41, a2: 42, a4: 43, a6: 44, ra: 45, s1: 46, s3: 47, s5: 48, s7: 49, x0: 50}
  expect: {a1: 0x54d842, a3: 0x2a6c21, a5: 0x153610, a7: 0xa9b08, s0: 0x54d84, s2: 0x2a6c2, s4: 0x15361, s6: 0xa9b0, s8: 0x54d8, x1: 0x2a6c}
- name: negative, by 51 to 60
  given: {a0: 51, a2: 52, a4: 53, a6: 54, ra: 55, s1: 56, s3: 57, s5: 58, s7: 59, x0: 60}
  expect: {a1: 0x1536, a3: 0xa9b, a5: 0x54d, a7: 0x2a6, s0: 0x153, s2: 0xa9, s4: 84, s6: 42, s8: 21, x1: 10}
- name: negative, by 61 to 63
  given: {a0: 61, a2: 62, a4: 63}
  run: &run1 srl sp, a0, ->a1; srl sp, a2, ->a3; srl sp, a4, ->a5
  expect: {a1: 5, a3: 2, a5: 1}
- name: positive, by 1 to 10
  given: {sp: 0x564f7b8544bce75a, a6: 4, ra: 5, s1: 6, s3: 7, s5: 8, s7: 9, x0: 10}
  expect: {a1: 0x2b27bdc2a25e73ad, a3: 0x1593dee1512f39d6, a5: 0xac9ef70a8979ceb, a7: 0x564f7b8544bce75, s0: 0x2b27bdc2a25e73a, s2: 0x1593dee1512f39d, s4: 0xac9ef70a8979ce, s6: 0x564f7b8544bce7, s8: 0x2b27bdc2a25e73, x1: 0x1593dee1512f39}
- name: positive, by 11 to 20
  given: {sp: 0x564f7b8544bce75a, a0: 11, a2: 12, a4: 13, a6: 14, ra: 15, s1: 16, s3: 17, s5: 18, s7: 19, x0: 20}
  expect: {a1: 0xac9ef70a8979c, a3: 0x564f7b8544bce, a5: 0x2b27bdc2a25e7, a7: 0x1593dee1512f3, s0: 0xac9ef70a8979, s2: 0x564f7b8544bc, s4: 0x2b27bdc2a25e, s6: 0x1593dee1512f, s8: 0xac9ef70a897, x1: 0x564f7b8544b}
- name: positive, by 21 to 30
  given: {sp: 0x564f7b8544bce75a, a0: 21, a2: 22, a4: 23, a6: 24, ra: 25, s1: 26, s3: 27, s5: 28, s7: 29, x0: 30}
  expect: {a1: 0x2b27bdc2a25, a3: 0x1593dee1512, a5: 0xac9ef70a89, a7: 0x564f7b8544, s0: 0x2b27bdc2a2, s2: 0x1593dee151, s4: 0xac9ef70a8, s6: 0x564f7b854, s8: 0x2b27bdc2a, x1: 0x1593dee15}
- name: positive, by 31 to 40
  given: {sp: 0x564f7b8544bce75a, a0: 31, a2: 32, a4: 33, a6: 34, ra: 35, s1: 36, s3: 37, s5: 38, s7: 39, x0: 40}
  expect: {a1: 0xac9ef70a, a3: 0x564f7b85, a5: 0x2b27bdc2, a7: 0x1593dee1, s0: 0xac9ef70, s2: 0x564f7b8, s4: 0x2b27bdc, s6: 0x1593dee, s8: 0xac9ef7, x1: 0x564f7b}
- name: positive, by 41 to 50
  given: {sp: 0x564f7b8544bce75a, a0: 41, a2: 42, a4: 43, a6: 44, ra: 45, s1: 46, s3: 47, s5: 48, s7: 49, x0: 50}
  expect: {a1: 0x2b27bd, a3: 0x1593de, a5: 0xac9ef, a7: 0x564f7, s0: 0x2b27b, s2: 0x1593d, s4: 0xac9e, s6: 0x564f, s8: 0x2b27, x1: 0x1593}
- name: positive, by 51 to 60
  given: {sp: 0x564f7b8544bce75a, a0: 51, a2: 52, a4: 53, a6: 54, ra: 55, s1: 56, s3: 57, s5: 58, s7: 59, x0: 60}
  expect: {a1: 0xac9, a3: 0x564, a5: 0x2b2, a7: 0x159, s0: 0xac, s2: 86, s4: 43, s6: 21, s8: 10, x1: 5}
- name: positive, by 61 to 63
  given: {sp: 0x564f7b8544bce75a, a0: 61, a2: 62, a4: 63}
  run: *run1
  expect: {a1: 2, a3: 1}
