id: AVS-SCALAR-SLLIW-RULES-001
summary: "SLLIW: bystanders, every code, threefold aliasing"
instruction: SLLIW
origin: avs fill, with the model's results
run: slliw a0, 27, ->a1
expect: {a1: 0x38000000}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x7a863ebcfa9fa7, a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7d78c16204bf2c1f, GLOBAL_PTR: 0xc0b53c4e7a311ad4}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xacc2f6755e6fbe93, ETEMP_ACR0: 0x8c4cd72eee08263f, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xf6e3851bdc0211ad, a0: 0x30bffe283498cad0, a1: 0x3e8c7c555a0ce1ff, a2: 0x37965abba9702054, a3: 0xd57b58da1e0a96fd, a4: 0xc8469532f4e1bfcb, a5: 0x29dbb5160bd606c0, a6: 0x9fc0b3ca154d8db9, a7: 0x351ddb96dd653f6b, ra: 0xe02719b0ea96eb4c, s0: 0x48c6ae5a830829b6}
    run: |
      slliw sp, 1, ->s2
      slliw a0, 4, ->s3
      slliw a1, 7, ->s4
      slliw a2, 10, ->s5
      slliw a3, 13, ->s6
      slliw a4, 16, ->s7
      slliw a5, 19, ->s8
      slliw a6, 22, ->x0
      slliw a7, 25, ->x1
      slliw ra, 28, ->x2
      slliw s0, 31, ->x3
    expect: {s2: 0xffffffffb804235a, s3: 0x498cad00, s4: 0x670ff80, s5: 0xffffffffc0815000, s6: 0x52dfa000, s7: 0xffffffffbfcb0000, s8: 0x36000000, x0: 0x6e400000, x1: 0xffffffffd6000000, x2: 0xffffffffc0000000}
  - name: turns 11 to 21
    given: {s1: 0xdf82fe62db34057f, s2: 0x3a436b7617bad910, s3: 0x9446308584234625, s4: 0x29d58a30f12f82a, s5: 0x35078f73e0548b39, s6: 0x8d94ac7769b69e7d, s7: 0x465d1fca8618aaf2, s8: 0xb9d277789ed161aa, x0: 0x8e9d9c22df5d90ba, x1: 0xf3743bc18f819dd4, x2: 0x909a93f3f5374ad4}
    run: |
      slliw s1, 2, ->sp
      slliw s2, 5, ->a0
      slliw s3, 8, ->a1
      slliw s4, 11, ->a2
      slliw s5, 14, ->a3
      slliw s6, 17, ->a4
      slliw s7, 20, ->a5
      slliw s8, 23, ->a6
      slliw x0, 26, ->a7
      slliw x1, 29, ->ra
      slliw x2, 0, ->s0
    expect: {sp: 0x6cd015fc, a0: 0xfffffffff75b2200, a1: 0x23462500, a2: 0xffffffff97c15000, a3: 0x22ce4000, a4: 0x3cfa0000, a5: 0xffffffffaf200000, a6: 0xffffffffd5000000, a7: 0xffffffffe8000000, ra: 0xffffffff80000000, s0: 0xfffffffff5374ad4}
  - name: turns 22 to 31
    given: {sp: 0x67f5842f64479de3, x3: 0xd6710aad0060aad7, t: [0x3e2f8dbfffdf4927, 0x346214df2a236833, 0x598db6f0ad97914e, 0x141fbf5c40267dd6], u: [0x7c6ee325137d4652, 0x3a082af300038b72, 0x3e11e247d741212a, 0x793bcee2bad003cb]}
    run: |
      slliw x3, 3, ->s1
      slliw sp, 6, ->s2
      slliw t#1, 9, ->s3
      slliw t#2, 12, ->s4
      slliw t#3, 15, ->s5
      slliw t#4, 18, ->s6
      slliw u#1, 21, ->s7
      slliw u#2, 24, ->s8
      slliw u#3, 27, ->x0
      slliw u#4, 30, ->x1
    expect: {s1: 0x30556b8, s2: 0x11e778c0, s3: 0xffffffffbe924e00, s4: 0x36833000, s5: 0xffffffffc8a70000, s6: 0xfffffffff7580000, s7: 0xffffffffca400000, s8: 0x72000000, x0: 0x50000000, x1: 0xffffffffc0000000}
