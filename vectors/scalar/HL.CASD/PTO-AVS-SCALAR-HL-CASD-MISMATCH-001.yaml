id: PTO-AVS-SCALAR-HL-CASD-MISMATCH-001
summary: "HL.CASD: mismatches"
instruction: HL.CASD
origin: avs fill, with the model's results
rule: Memory that differs from SrcR in any bit is read, and left as it is
given: {sp: 0x800, a0: 0x4e97eafb0c9e0e39, a1: 0xb1681504f361f1c6}
run: |
  hl.casd [sp], a0, a1, ->a2
  hl.casd [a3], a0, a1, ->a4
  hl.casd [a5], a0, a1, ->a6
  hl.casd [a7], a0, a1, ->ra
  hl.casd [s0], a0, a1, ->s1
  hl.casd [s2], a0, a1, ->s3
  hl.casd [s4], a0, a1, ->s5
  hl.casd [s6], a0, a1, ->s7
  hl.casd [s8], a0, a1, ->x0
cases:
- name: a difference only in bit 0 to 8
  given: {a3: 0x808, a5: 0x810, a7: 0x818, s0: 0x820, s2: 0x828, s4: 0x830, s6: 0x838, s8: 0x840, memory: {0x800: 380e9e0cfbea974e 3b0e9e0cfbea974e 3d0e9e0cfbea974e 310e9e0cfbea974e 290e9e0cfbea974e 190e9e0cfbea974e 790e9e0cfbea974e b90e9e0cfbea974e 390f9e0cfbea974e}}
  expect: {a2: 0x4e97eafb0c9e0e38, a4: 0x4e97eafb0c9e0e3b, a6: 0x4e97eafb0c9e0e3d, ra: 0x4e97eafb0c9e0e31, s1: 0x4e97eafb0c9e0e29, s3: 0x4e97eafb0c9e0e19, s5: 0x4e97eafb0c9e0e79, s7: 0x4e97eafb0c9e0eb9, x0: 0x4e97eafb0c9e0f39}
- name: a difference only in bit 9 to 17
  given: {sp: 0x848, a3: 0x850, a5: 0x858, a7: 0x860, s0: 0x868, s2: 0x870, s4: 0x878, s6: 0x880, s8: 0x888, memory: {0x848: 390c9e0cfbea974e 390a9e0cfbea974e 39069e0cfbea974e 391e9e0cfbea974e 392e9e0cfbea974e 394e9e0cfbea974e 398e9e0cfbea974e 390e9f0cfbea974e 390e9c0cfbea974e}}
  expect: {a2: 0x4e97eafb0c9e0c39, a4: 0x4e97eafb0c9e0a39, a6: 0x4e97eafb0c9e0639, ra: 0x4e97eafb0c9e1e39, s1: 0x4e97eafb0c9e2e39, s3: 0x4e97eafb0c9e4e39, s5: 0x4e97eafb0c9e8e39, s7: 0x4e97eafb0c9f0e39, x0: 0x4e97eafb0c9c0e39}
- name: a difference only in bit 18 to 26
  given: {sp: 0x890, a3: 0x898, a5: 0x8a0, a7: 0x8a8, s0: 0x8b0, s2: 0x8b8, s4: 0x8c0, s6: 0x8c8, s8: 0x8d0, memory: {0x890: 390e9a0cfbea974e 390e960cfbea974e 390e8e0cfbea974e 390ebe0cfbea974e 390ede0cfbea974e 390e1e0cfbea974e 390e9e0dfbea974e 390e9e0efbea974e 390e9e08fbea974e}}
  expect: {a2: 0x4e97eafb0c9a0e39, a4: 0x4e97eafb0c960e39, a6: 0x4e97eafb0c8e0e39, ra: 0x4e97eafb0cbe0e39, s1: 0x4e97eafb0cde0e39, s3: 0x4e97eafb0c1e0e39, s5: 0x4e97eafb0d9e0e39, s7: 0x4e97eafb0e9e0e39, x0: 0x4e97eafb089e0e39}
- name: a difference only in bit 27 to 35
  given: {sp: 0x8d8, a3: 0x8e0, a5: 0x8e8, a7: 0x8f0, s0: 0x8f8, s2: 0x900, s4: 0x908, s6: 0x910, s8: 0x918, memory: {0x8d8: 390e9e04fbea974e 390e9e1cfbea974e 390e9e2cfbea974e 390e9e4cfbea974e 390e9e8cfbea974e 390e9e0cfaea974e 390e9e0cf9ea974e 390e9e0cffea974e 390e9e0cf3ea974e}}
  expect: {a2: 0x4e97eafb049e0e39, a4: 0x4e97eafb1c9e0e39, a6: 0x4e97eafb2c9e0e39, ra: 0x4e97eafb4c9e0e39, s1: 0x4e97eafb8c9e0e39, s3: 0x4e97eafa0c9e0e39, s5: 0x4e97eaf90c9e0e39, s7: 0x4e97eaff0c9e0e39, x0: 0x4e97eaf30c9e0e39}
- name: a difference only in bit 36 to 44
  given: {sp: 0x920, a3: 0x928, a5: 0x930, a7: 0x938, s0: 0x940, s2: 0x948, s4: 0x950, s6: 0x958, s8: 0x960, memory: {0x920: 390e9e0cebea974e 390e9e0cdbea974e 390e9e0cbbea974e 390e9e0c7bea974e 390e9e0cfbeb974e 390e9e0cfbe8974e 390e9e0cfbee974e 390e9e0cfbe2974e 390e9e0cfbfa974e}}
  expect: {a2: 0x4e97eaeb0c9e0e39, a4: 0x4e97eadb0c9e0e39, a6: 0x4e97eabb0c9e0e39, ra: 0x4e97ea7b0c9e0e39, s1: 0x4e97ebfb0c9e0e39, s3: 0x4e97e8fb0c9e0e39, s5: 0x4e97eefb0c9e0e39, s7: 0x4e97e2fb0c9e0e39, x0: 0x4e97fafb0c9e0e39}
- name: a difference only in bit 45 to 53
  given: {sp: 0x968, a3: 0x970, a5: 0x978, a7: 0x980, s0: 0x988, s2: 0x990, s4: 0x998, s6: 0x9a0, s8: 0x9a8, memory: {0x968: 390e9e0cfbca974e 390e9e0cfbaa974e 390e9e0cfb6a974e 390e9e0cfbea964e 390e9e0cfbea954e 390e9e0cfbea934e 390e9e0cfbea9f4e 390e9e0cfbea874e 390e9e0cfbeab74e}}
  expect: {a2: 0x4e97cafb0c9e0e39, a4: 0x4e97aafb0c9e0e39, a6: 0x4e976afb0c9e0e39, ra: 0x4e96eafb0c9e0e39, s1: 0x4e95eafb0c9e0e39, s3: 0x4e93eafb0c9e0e39, s5: 0x4e9feafb0c9e0e39, s7: 0x4e87eafb0c9e0e39, x0: 0x4eb7eafb0c9e0e39}
- name: a difference only in bit 54 to 62
  given: {sp: 0x9b0, a3: 0x9b8, a5: 0x9c0, a7: 0x9c8, s0: 0x9d0, s2: 0x9d8, s4: 0x9e0, s6: 0x9e8, s8: 0x9f0, memory: {0x9b0: 390e9e0cfbead74e 390e9e0cfbea174e 390e9e0cfbea974f 390e9e0cfbea974c 390e9e0cfbea974a 390e9e0cfbea9746 390e9e0cfbea975e 390e9e0cfbea976e 390e9e0cfbea970e}}
  expect: {a2: 0x4ed7eafb0c9e0e39, a4: 0x4e17eafb0c9e0e39, a6: 0x4f97eafb0c9e0e39, ra: 0x4c97eafb0c9e0e39, s1: 0x4a97eafb0c9e0e39, s3: 0x4697eafb0c9e0e39, s5: 0x5e97eafb0c9e0e39, s7: 0x6e97eafb0c9e0e39, x0: 0xe97eafb0c9e0e39}
- name: a difference only in bit 63
  given: {sp: 0x9f8, memory: {0x9f8: 390e9e0cfbea97ce}}
  run: hl.casd [sp], a0, a1, ->a2
  expect: {a2: 0xce97eafb0c9e0e39}
- name: differences that would cancel, bits 0 and 32 to bits 31 and 63
  given: {a0: 0xb1681504f361f1c6, a1: 0x4e97eafb0c9e0e39, a3: 0x808, memory: {0x800: c7f161f3051568b1 c6f1617304156831}}
  run: hl.casd [sp], a0, a1, ->a2; hl.casd [a3], a0, a1, ->a4
  expect: {a2: 0xb1681505f361f1c7, a4: 0x316815047361f1c6}
- name: equal operands, one value to its complement
  given: {a3: 0x808, memory: {0x800: 390e9e0cfbea974e c6f161f3041568b1}}
  run: hl.casd [sp], a0, a1, ->a2; hl.casd [a3], a1, a0, ->a4
  expect: {a2: 0x4e97eafb0c9e0e39, a4: 0xb1681504f361f1c6, memory: {0x800: c6f161f3041568b1 390e9e0cfbea974e}}
