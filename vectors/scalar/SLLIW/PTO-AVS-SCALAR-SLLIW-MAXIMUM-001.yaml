id: PTO-AVS-SCALAR-SLLIW-MAXIMUM-001
summary: "SLLIW: amounts"
instruction: SLLIW
origin: avs fill, with the model's results
rule: Bits that leave are lost, and only an arithmetic shift brings in the sign
given: {sp: 0x44a5197da1a51ee3}
run: |
  slliw sp, 1, ->a0
  slliw sp, 2, ->a1
  slliw sp, 3, ->a2
  slliw sp, 4, ->a3
  slliw sp, 5, ->a4
  slliw sp, 6, ->a5
  slliw sp, 7, ->a6
  slliw sp, 8, ->a7
  slliw sp, 9, ->ra
  slliw sp, 10, ->s0
  slliw sp, 11, ->s1
  slliw sp, 12, ->s2
  slliw sp, 13, ->s3
  slliw sp, 14, ->s4
  slliw sp, 15, ->s5
  slliw sp, 16, ->s6
  slliw sp, 17, ->s7
  slliw sp, 18, ->s8
  slliw sp, 19, ->x0
  slliw sp, 20, ->x1
  slliw sp, 21, ->x2
cases:
- name: the limits, all ones to zero
  given: {sp: -1, a1: 0xffffffff80000000, a3: 0x80000000}
  run: slliw sp, 31, ->a0; slliw a1, 31, ->a2; slliw a3, 1, ->a4; slliw a5, 8, ->a6
  expect: {a0: 0xffffffff80000000}
- name: negative, by 1 to 21
  expect: {a0: 0x434a3dc6, a1: 0xffffffff86947b8c, a2: 0xd28f718, a3: 0x1a51ee30, a4: 0x34a3dc60, a5: 0x6947b8c0, a6: 0xffffffffd28f7180, a7: 0xffffffffa51ee300, ra: 0x4a3dc600, s0: 0xffffffff947b8c00, s1: 0x28f71800, s2: 0x51ee3000, s3: 0xffffffffa3dc6000, s4: 0x47b8c000, s5: 0xffffffff8f718000, s6: 0x1ee30000, s7: 0x3dc60000, s8: 0x7b8c0000, x0: 0xfffffffff7180000, x1: 0xffffffffee300000, x2: 0xffffffffdc600000}
- name: negative, by 22 to 31
  run: &run1 |
    slliw sp, 22, ->a0
    slliw sp, 23, ->a1
    slliw sp, 24, ->a2
    slliw sp, 25, ->a3
    slliw sp, 26, ->a4
    slliw sp, 27, ->a5
    slliw sp, 28, ->a6
    slliw sp, 29, ->a7
    slliw sp, 30, ->ra
    slliw sp, 31, ->s0
  expect: {a0: 0xffffffffb8c00000, a1: 0x71800000, a2: 0xffffffffe3000000, a3: 0xffffffffc6000000, a4: 0xffffffff8c000000, a5: 0x18000000, a6: 0x30000000, a7: 0x60000000, ra: 0xffffffffc0000000, s0: 0xffffffff80000000}
- name: positive, by 1 to 21
  given: {sp: 0xc53944d55e5ae11c}
  expect: {a0: 0xffffffffbcb5c238, a1: 0x796b8470, a2: 0xfffffffff2d708e0, a3: 0xffffffffe5ae11c0, a4: 0xffffffffcb5c2380, a5: 0xffffffff96b84700, a6: 0x2d708e00, a7: 0x5ae11c00, ra: 0xffffffffb5c23800, s0: 0x6b847000, s1: 0xffffffffd708e000, s2: 0xffffffffae11c000, s3: 0x5c238000, s4: 0xffffffffb8470000, s5: 0x708e0000, s6: 0xffffffffe11c0000, s7: 0xffffffffc2380000, s8: 0xffffffff84700000, x0: 0x8e00000, x1: 0x11c00000, x2: 0x23800000}
- name: positive, by 22 to 31
  given: {sp: 0xc53944d55e5ae11c}
  run: *run1
  expect: {a0: 0x47000000, a1: 0xffffffff8e000000, a2: 0x1c000000, a3: 0x38000000, a4: 0x70000000, a5: 0xffffffffe0000000, a6: 0xffffffffc0000000, a7: 0xffffffff80000000}
