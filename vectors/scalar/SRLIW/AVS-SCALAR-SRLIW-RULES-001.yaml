id: AVS-SCALAR-SRLIW-RULES-001
summary: "SRLIW: bystanders, every code, threefold aliasing"
instruction: SRLIW
origin: avs fill, with the model's results
run: srliw a0, 18, ->a1
expect: {a1: 0xcb4}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xcf33b64932d17cf8, a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x102a68b0edb5fb71, GLOBAL_PTR: 0x8cbb7667d316af72}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x9360ad086c5ca289, ETEMP_ACR0: 0xd139786da2e5b5d0, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x8b6ae703f7213d44, a0: 0x80932e8f7841310c, a1: 0x66336ecf5a61825e, a2: 0x2529fbc46cb9578e, a3: 0xb57e0f6dc02c4383, a4: 0xd3f1e49f6e11216d, a5: 0x44b0fa3b6b5e15e8, a6: 0x5f7a4bf219110d6, a7: 0xc3242bdc56d25e3b, ra: 0xafe47d157b17be90, s0: 0x90a225166d876733}
    run: |
      srliw sp, 1, ->s2
      srliw a0, 4, ->s3
      srliw a1, 7, ->s4
      srliw a2, 10, ->s5
      srliw a3, 13, ->s6
      srliw a4, 16, ->s7
      srliw a5, 19, ->s8
      srliw a6, 22, ->x0
      srliw a7, 25, ->x1
      srliw ra, 28, ->x2
      srliw s0, 31, ->x3
    expect: {s2: 0x7b909ea2, s3: 0x7841310, s4: 0xb4c304, s5: 0x1b2e55, s6: 0x60162, s7: 0x6e11, s8: 0xd6b, x0: 0x86, x1: 43, x2: 7}
  - name: turns 11 to 21
    given: {s1: 0xd933cc5b82ca5765, s2: 0xea3a1e3569eabe53, s3: 0x6e89f1de76630105, s4: 0x39daeb6bd0178d02, s5: 0xc0072e2397fbee5e, s6: 0xf3537221c1244610, s7: 0x1f6228bef43c8ec9, s8: 0x508032759a0d07f6, x0: 0x3eb6926876a82c6a, x1: 0xb9c14af8a7fbfd34, x2: 0x29487de06a03438c}
    run: |
      srliw s1, 2, ->sp
      srliw s2, 5, ->a0
      srliw s3, 8, ->a1
      srliw s4, 11, ->a2
      srliw s5, 14, ->a3
      srliw s6, 17, ->a4
      srliw s7, 20, ->a5
      srliw s8, 23, ->a6
      srliw x0, 26, ->a7
      srliw x1, 29, ->ra
      srliw x2, 0, ->s0
    expect: {sp: 0x20b295d9, a0: 0x34f55f2, a1: 0x766301, a2: 0x1a02f1, a3: 0x25fef, a4: 0x6092, a5: 0xf43, a6: 0x134, a7: 29, ra: 5, s0: 0x6a03438c}
  - name: turns 22 to 31
    given: {sp: 0x6b200a1c259f787f, x3: 0x375a4b99689b218c, t: [0x454efa46a9304c60, 0x2ced91af6e169326, 0x43515433b79d93e2, 0xb1d768932c76a64c], u: [0xa09e7dc9956146e5, 0x956ea192634af04f, 0x38966ed0b252e798, 0x177b83b5339ae2c3]}
    run: |
      srliw x3, 3, ->s1
      srliw sp, 6, ->s2
      srliw t#1, 9, ->s3
      srliw t#2, 12, ->s4
      srliw t#3, 15, ->s5
      srliw t#4, 18, ->s6
      srliw u#1, 21, ->s7
      srliw u#2, 24, ->s8
      srliw u#3, 27, ->x0
      srliw u#4, 30, ->x1
    expect: {s1: 0xd136431, s2: 0x967de1, s3: 0x549826, s4: 0x6e169, s5: 0x16f3b, s6: 0xb1d, s7: 0x4ab, s8: 99, x0: 22}
