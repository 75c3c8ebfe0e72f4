id: AVS-SCALAR-ANDIW-RULES-001
summary: "ANDIW: bystanders, every code, threefold aliasing"
instruction: ANDIW
origin: avs fill, with the model's results
run: andiw a0, -0x14d, ->a1
expect: {a1: 0xffffffff8c001813}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xbeb414f28c001913, a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xdcd172423e04b796, GLOBAL_PTR: 0xa6d480d27067780d}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xc28b1a35e348d30d, ETEMP_ACR0: 0xee99f21cbc5f4b15, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x72a25426751aa467, a0: 0x469f5919a70fce3b, a1: 0x3503c7ce7aba1850, a2: 0x8f3b96631633af3e, a3: 0x7b980a5137ae6197, a4: 0x8dece8ba65efa4fd, a5: 0xbd11c0a1fb750f8, a6: 0xe0121830bd799d55, a7: 0x893b3e6762ac93a3, ra: 0xf7161843773431cc, s0: 0x609f7e34fecf6023}
    run: |
      andiw sp, -0x66e, ->s2
      andiw a0, 0, ->s3
      andiw a1, 1, ->s4
      andiw a2, -1, ->s5
      andiw a3, 0x7ff, ->s6
      andiw a4, -0x800, ->s7
      andiw a5, 0x3d0, ->s8
      andiw a6, -0x2e7, ->x0
      andiw a7, 0x562, ->x1
      andiw ra, 145, ->x2
      andiw s0, -0x57c, ->x3
    expect: {s2: 0x751aa002, s5: 0x1633af3e, s6: 0x197, s7: 0x65efa000, s8: 0xd0, x0: 0xffffffffbd799d11, x1: 0x122, x2: 0x80, x3: 0xfffffffffecf6000}
  - name: turns 11 to 21
    given: {s1: 0x9de6ed22446df1f9, s2: 0x4825e29c90b4f251, s3: 0x4514bf8e64d34b58, s4: 0x48321aa3d90ff698, s5: 0xfb0cb3517147f152, s6: 0x2a76e594219f147b, s7: 0xda362cd96cc511d8, s8: 0xc61f0142ca0235aa, x0: 0xd19f918c15bc423c, x1: 0x6d90e7f0bf25f19a, x2: 0xfcea8cac84537132}
    run: |
      andiw s1, -0x31f, ->sp
      andiw s2, -0x6c5, ->a0
      andiw s3, 0x5b7, ->a1
      andiw s4, -82, ->a2
      andiw s5, 0x7f3, ->a3
      andiw s6, 0x600, ->a4
      andiw s7, 0x6e5, ->a5
      andiw s8, -0x6e3, ->a6
      andiw x0, 0x436, ->a7
      andiw x1, -0x71e, ->ra
      andiw x2, -113, ->s0
    expect: {sp: 0x446df0e1, a0: 0xffffffff90b4f011, a1: 0x110, a2: 0xffffffffd90ff688, a3: 0x152, a4: 0x400, a5: 0xc0, a6: 0xffffffffca023108, a7: 52, ra: 0xffffffffbf25f082, s0: 0xffffffff84537102}
  - name: turns 22 to 31
    given: {sp: 0xbcfdf6629709cd3e, x3: 0xfd68dc6e7aeeca61, t: [0x79414800cdb4335e, 0x8225f81a661dd214, 0x2fb63f7ca891c2d6, 0xa14925734a5607], u: [0x9b750c4c0e04e91f, 0x64f1f1f4a5696f7c, 0xa208c606cc8993eb, 0xf190920f91a9f376]}
    run: |
      andiw x3, 227, ->s1
      andiw sp, 0x625, ->s2
      andiw t#1, -0x496, ->s3
      andiw t#2, 0x214, ->s4
      andiw t#3, -246, ->s5
      andiw t#4, 0x1b2, ->s6
      andiw u#1, -0x396, ->s7
      andiw u#2, 0x61b, ->s8
      andiw u#3, -0x1ab, ->x0
      andiw u#4, 189, ->x1
    expect: {s1: 97, s2: 0x424, s3: 0xffffffffcdb4334a, s4: 0x214, s5: 0xffffffffa891c202, s6: 2, s7: 0xe04e80a, s8: 0x618, x0: 0xffffffffcc899241, x1: 52}
