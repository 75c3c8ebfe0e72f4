id: AVS-SCALAR-SLLIW-RULES-001
summary: "SLLIW: bystanders, every code"
instruction: SLLIW
origin: avs fill, with the model's results
run: slliw a0, 27, ->a1
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x7a863ebcfa9fa7, a1: -91}
  expect: {a1: 0x38000000}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7d78c16204bf2c1f, GLOBAL_PTR: 0xc0b53c4e7a311ad4}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xacc2f6755e6fbe93, ETEMP_ACR0: 0x8c4cd72eee08263f, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0x30bffe283498cad0, a0: 0x3e8c7c555a0ce1ff, a1: 0x37965abba9702054, a2: 0xd57b58da1e0a96fd, a3: 0xc8469532f4e1bfcb, a4: 0x29dbb5160bd606c0, a5: 0x9fc0b3ca154d8db9, a6: 0x351ddb96dd653f6b, a7: 0xe02719b0ea96eb4c, ra: 0x48c6ae5a830829b6, s0: 0xdf82fe62db34057f}
    run: |
      slliw zero, 1, ->s1
      slliw sp, 4, ->s2
      slliw a0, 7, ->s3
      slliw a1, 10, ->s4
      slliw a2, 13, ->s5
      slliw a3, 16, ->s6
      slliw a4, 19, ->s7
      slliw a5, 22, ->s8
      slliw a6, 25, ->x0
      slliw a7, 28, ->x1
      slliw ra, 31, ->x2
      slliw s0, 2, ->x3
    expect: {s2: 0x498cad00, s3: 0x670ff80, s4: 0xffffffffc0815000, s5: 0x52dfa000, s6: 0xffffffffbfcb0000, s7: 0x36000000, s8: 0x6e400000, x0: 0xffffffffd6000000, x1: 0xffffffffc0000000, x3: 0x6cd015fc}
  - name: turns 12 to 23
    given: {s1: 0x3a436b7617bad910, s2: 0x9446308584234625, s3: 0x29d58a30f12f82a, s4: 0x35078f73e0548b39, s5: 0x8d94ac7769b69e7d, s6: 0x465d1fca8618aaf2, s7: 0xb9d277789ed161aa, s8: 0x8e9d9c22df5d90ba, x0: 0xf3743bc18f819dd4, x1: 0x909a93f3f5374ad4, x2: 0xd6710aad0060aad7, x3: 0x67f5842f64479de3}
    run: |
      slliw s1, 5, ->zero
      slliw s2, 8, ->sp
      slliw s3, 11, ->a0
      slliw s4, 14, ->a1
      slliw s5, 17, ->a2
      slliw s6, 20, ->a3
      slliw s7, 23, ->a4
      slliw s8, 26, ->a5
      slliw x0, 29, ->a6
      slliw x1, 0, ->a7
      slliw x2, 3, ->ra
      slliw x3, 6, ->s0
    expect: {sp: 0x23462500, a0: 0xffffffff97c15000, a1: 0x22ce4000, a2: 0x3cfa0000, a3: 0xffffffffaf200000, a4: 0xffffffffd5000000, a5: 0xffffffffe8000000, a6: 0xffffffff80000000, a7: 0xfffffffff5374ad4, ra: 0x30556b8, s0: 0x11e778c0}
  - name: turns 24 to 31
    given: {t: [0x3e2f8dbfffdf4927, 0x346214df2a236833, 0x598db6f0ad97914e, 0x141fbf5c40267dd6], u: [0x7c6ee325137d4652, 0x3a082af300038b72, 0x3e11e247d741212a, 0x793bcee2bad003cb]}
    run: |
      slliw t#1, 9, ->s1
      slliw t#2, 12, ->s2
      slliw t#3, 15, ->s3
      slliw t#4, 18, ->s4
      slliw u#1, 21, ->s5
      slliw u#2, 24, ->s6
      slliw u#3, 27, ->s7
      slliw u#4, 30, ->s8
    expect: {s1: 0xffffffffbe924e00, s2: 0x36833000, s3: 0xffffffffc8a70000, s4: 0xfffffffff7580000, s5: 0xffffffffca400000, s6: 0x72000000, s7: 0x50000000, s8: 0xffffffffc0000000}
