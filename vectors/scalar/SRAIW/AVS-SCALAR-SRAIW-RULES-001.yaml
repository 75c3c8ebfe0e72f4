id: AVS-SCALAR-SRAIW-RULES-001
summary: "SRAIW: bystanders, every code, threefold aliasing"
instruction: SRAIW
origin: avs fill, with the model's results
run: sraiw a0, 18, ->a1
expect: {a1: 0x2ee}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x65e8e7300bb9c2f6, a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7a9b88b29ebf7, GLOBAL_PTR: 0x841be64b80117a65}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd717791abcce42fc, ETEMP_ACR0: 0xfe77d588985f35ac, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xd2d528913c963e81, a0: 0xce0817eae035d6, a1: 0xe9be0e8d1da15c46, a2: 0x3e9a8b872ebcd85b, a3: 0x35215b08319c2c52, a4: 0x47d2dcf8de71856f, a5: 0x8a0238429e156294, a6: 0x46c79780312df54e, a7: 0x28615e1dab64e91b, ra: 0x16971861b5e4a18b, s0: 0x60aaf9b589f89887}
    run: |
      sraiw sp, 1, ->s2
      sraiw a0, 4, ->s3
      sraiw a1, 7, ->s4
      sraiw a2, 10, ->s5
      sraiw a3, 13, ->s6
      sraiw a4, 16, ->s7
      sraiw a5, 19, ->s8
      sraiw a6, 22, ->x0
      sraiw a7, 25, ->x1
      sraiw ra, 28, ->x2
      sraiw s0, 31, ->x3
    expect: {s2: 0x1e4b1f40, s3: 0xfffffffffeae035d, s4: 0x3b42b8, s5: 0xbaf36, s6: 0x18ce1, s7: 0xffffffffffffde71, s8: 0xfffffffffffff3c2, x0: 0xc4, x1: -43, x2: -5, x3: -1}
  - name: turns 11 to 21
    given: {s1: 0xc03e13e3dbd74980, s2: 0xe565b20c18d67303, s3: 0xf55cddfe7b087531, s4: 0x1abc91798cfa84f4, s5: 0x7eb9d05878af7a6c, s6: 0x34d4439dfb8c1473, s7: 0xfa96f8602737414e, s8: 0x6daa661238104578, x0: 0xabafe923fafc6123, x1: 0xd5ab9b4d1b9624c4, x2: 0xbb0d8272626d69eb}
    run: |
      sraiw s1, 2, ->sp
      sraiw s2, 5, ->a0
      sraiw s3, 8, ->a1
      sraiw s4, 11, ->a2
      sraiw s5, 14, ->a3
      sraiw s6, 17, ->a4
      sraiw s7, 20, ->a5
      sraiw s8, 23, ->a6
      sraiw x0, 26, ->a7
      sraiw x1, 29, ->ra
      sraiw x2, 0, ->s0
    expect: {sp: 0xfffffffff6f5d260, a0: 0xc6b398, a1: 0x7b0875, a2: 0xfffffffffff19f50, a3: 0x1e2bd, a4: 0xfffffffffffffdc6, a5: 0x273, a6: 112, a7: -2, s0: 0x626d69eb}
  - name: turns 22 to 31
    given: {sp: 0x254536cb3710815c, x3: 0xf4db6935d9917ae2, t: [0xbf3a05e680ce786b, 0xca5b73769d59ab91, 0x477861f497c4572a, 0xd4c457e4d61a53ac], u: [0x14dca0d09ebe945, 0xf0cf81857303e74e, 0x1d5a99cbc86d2c87, 0xc82dd9e435a04ebd]}
    run: |
      sraiw x3, 3, ->s1
      sraiw sp, 6, ->s2
      sraiw t#1, 9, ->s3
      sraiw t#2, 12, ->s4
      sraiw t#3, 15, ->s5
      sraiw t#4, 18, ->s6
      sraiw u#1, 21, ->s7
      sraiw u#2, 24, ->s8
      sraiw u#3, 27, ->x0
      sraiw u#4, 30, ->x1
    expect: {s1: 0xfffffffffb322f5c, s2: 0xdc4205, s3: 0xffffffffffc0673c, s4: 0xfffffffffff9d59a, s5: 0xffffffffffff2f88, s6: 0xfffffffffffff586, s7: 79, s8: 115, x0: -7}
