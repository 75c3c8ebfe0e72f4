id: AVS-SCALAR-ANDIW-RULES-001
summary: "ANDIW: bystanders, every code"
instruction: ANDIW
origin: avs fill, with the model's results
run: andiw a0, -0x14d, ->a1
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xbeb414f28c001913, a1: -91}
  expect: {a1: 0xffffffff8c001813}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xdcd172423e04b796, GLOBAL_PTR: 0xa6d480d27067780d}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xc28b1a35e348d30d, ETEMP_ACR0: 0xee99f21cbc5f4b15, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0x469f5919a70fce3b, a0: 0x3503c7ce7aba1850, a1: 0x8f3b96631633af3e, a2: 0x7b980a5137ae6197, a3: 0x8dece8ba65efa4fd, a4: 0xbd11c0a1fb750f8, a5: 0xe0121830bd799d55, a6: 0x893b3e6762ac93a3, a7: 0xf7161843773431cc, ra: 0x609f7e34fecf6023, s0: 0x9de6ed22446df1f9}
    run: |
      andiw zero, -0x66e, ->s1
      andiw sp, 0, ->s2
      andiw a0, 1, ->s3
      andiw a1, -1, ->s4
      andiw a2, 0x7ff, ->s5
      andiw a3, -0x800, ->s6
      andiw a4, 0x3d0, ->s7
      andiw a5, -0x2e7, ->s8
      andiw a6, 0x562, ->x0
      andiw a7, 145, ->x1
      andiw ra, -0x57c, ->x2
      andiw s0, -0x31f, ->x3
    expect: {s4: 0x1633af3e, s5: 0x197, s6: 0x65efa000, s7: 0xd0, s8: 0xffffffffbd799d11, x0: 0x122, x1: 0x80, x2: 0xfffffffffecf6000, x3: 0x446df0e1}
  - name: turns 12 to 23
    given: {s1: 0x4825e29c90b4f251, s2: 0x4514bf8e64d34b58, s3: 0x48321aa3d90ff698, s4: 0xfb0cb3517147f152, s5: 0x2a76e594219f147b, s6: 0xda362cd96cc511d8, s7: 0xc61f0142ca0235aa, s8: 0xd19f918c15bc423c, x0: 0x6d90e7f0bf25f19a, x1: 0xfcea8cac84537132, x2: 0xfd68dc6e7aeeca61, x3: 0xbcfdf6629709cd3e}
    run: |
      andiw s1, -0x6c5, ->zero
      andiw s2, 0x5b7, ->sp
      andiw s3, -82, ->a0
      andiw s4, 0x7f3, ->a1
      andiw s5, 0x600, ->a2
      andiw s6, 0x6e5, ->a3
      andiw s7, -0x6e3, ->a4
      andiw s8, 0x436, ->a5
      andiw x0, -0x71e, ->a6
      andiw x1, -113, ->a7
      andiw x2, 227, ->ra
      andiw x3, 0x625, ->s0
    expect: {sp: 0x110, a0: 0xffffffffd90ff688, a1: 0x152, a2: 0x400, a3: 0xc0, a4: 0xffffffffca023108, a5: 52, a6: 0xffffffffbf25f082, a7: 0xffffffff84537102, ra: 97, s0: 0x424}
  - name: turns 24 to 31
    given: {t: [0x79414800cdb4335e, 0x8225f81a661dd214, 0x2fb63f7ca891c2d6, 0xa14925734a5607], u: [0x9b750c4c0e04e91f, 0x64f1f1f4a5696f7c, 0xa208c606cc8993eb, 0xf190920f91a9f376]}
    run: |
      andiw t#1, -0x496, ->s1
      andiw t#2, 0x214, ->s2
      andiw t#3, -246, ->s3
      andiw t#4, 0x1b2, ->s4
      andiw u#1, -0x396, ->s5
      andiw u#2, 0x61b, ->s6
      andiw u#3, -0x1ab, ->s7
      andiw u#4, 189, ->s8
    expect: {s1: 0xffffffffcdb4334a, s2: 0x214, s3: 0xffffffffa891c202, s4: 2, s5: 0xe04e80a, s6: 0x618, s7: 0xffffffffcc899241, s8: 52}
