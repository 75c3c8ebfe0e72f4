id: AVS-SCALAR-SUBI-RULES-001
summary: "SUBI: bystanders, every code, threefold aliasing"
instruction: SUBI
origin: avs fill, with the model's results
run: subi a0, 0x70b, ->a1
expect: {a1: 0x329d0d63d143819a}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x329d0d63d14388a5, a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc2f21f697ac76b72, GLOBAL_PTR: 0x3061f134ba9873f7}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x3359d303d0f9b2e5, ETEMP_ACR0: 0x7f251a542676236, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x5a1c7c5c6b152ff1, a0: 0xb9cb6712bedd73ae, a1: 0x7f69881c2268ccfb, a2: 0x2153e19c1904dac, a3: 0x1ab2ca8445035879, a4: 0x8fb5c2d4e212add3, a5: 0x6fa02c2dff2e5dd2, a6: 0x3192f7412df86de, a7: 0xd0cbc172535920f1, ra: 0xf5bb77e61163554a, s0: 0xb73ab9527c781ce1}
    run: |
      subi sp, 0x11a, ->s2
      subi a0, 0, ->s3
      subi a1, 1, ->s4
      subi a2, 0xfff, ->s5
      subi a3, 0x7ff, ->s6
      subi a4, 0x800, ->s7
      subi a5, 0xa95, ->s8
      subi a6, 0x2a9, ->x0
      subi a7, 30, ->x1
      subi ra, 0x44f, ->x2
      subi s0, 0xbbb, ->x3
    expect: {s2: 0x5a1c7c5c6b152ed7, s3: 0xb9cb6712bedd73ae, s4: 0x7f69881c2268ccfa, s5: 0x2153e19c1903dad, s6: 0x1ab2ca844503507a, s7: 0x8fb5c2d4e212a5d3, s8: 0x6fa02c2dff2e533d, x0: 0x3192f7412df8435, x1: 0xd0cbc172535920d3, x2: 0xf5bb77e6116350fb, x3: 0xb73ab9527c781126}
  - name: turns 11 to 21
    given: {s1: 0xeccd21ce7868e66, s2: 0x9da5d2d08687a68f, s3: 0xe4c0bbe6e6658a12, s4: 0xcafa41c402f67d97, s5: 0xb47ad492ebefd663, s6: 0x5862a4e255fcfd0c, s7: 0x11d2ce3627fdf07e, s8: 0xb7d408043d02058f, x0: 0x47458d95ba1896f8, x1: 0xce19894002ba2476, x2: 0x22ee34c8fcd7736}
    run: |
      subi s1, 0xdd7, ->sp
      subi s2, 0x1d5, ->a0
      subi s3, 0xe1c, ->a1
      subi s4, 0x735, ->a2
      subi s5, 0xa5a, ->a3
      subi s6, 0x537, ->a4
      subi s7, 0xe16, ->a5
      subi s8, 0xc4e, ->a6
      subi x0, 178, ->a7
      subi x1, 0x332, ->ra
      subi x2, 0x73f, ->s0
    expect: {sp: 0xeccd21ce786808f, a0: 0x9da5d2d08687a4ba, a1: 0xe4c0bbe6e6657bf6, a2: 0xcafa41c402f67662, a3: 0xb47ad492ebefcc09, a4: 0x5862a4e255fcf7d5, a5: 0x11d2ce3627fde268, a6: 0xb7d408043d01f941, a7: 0x47458d95ba189646, ra: 0xce19894002ba2144, s0: 0x22ee34c8fcd6ff7}
  - name: turns 22 to 31
    given: {sp: 0x88511109b2c40aa5, x3: 0x86d029d874788b8f, t: [0xd8b405e613f80f12, 0xbe81a63b21733e9f, 0xc3942c5972289ec0, 0x4cd9b98f28538809], u: [0x88eb24514b2b2666, 0x383bc20230a42a5c, 0x4341d6f9d72d5bc0, 0xca101ccb8a153d3c]}
    run: |
      subi x3, 0x1e7, ->s1
      subi sp, 0xed6, ->s2
      subi t#1, 0x228, ->s3
      subi t#2, 0x66d, ->s4
      subi t#3, 0x4b4, ->s5
      subi t#4, 0x84e, ->s6
      subi u#1, 0x4b3, ->s7
      subi u#2, 83, ->s8
      subi u#3, 0xe22, ->x0
      subi u#4, 0x6f5, ->x1
    expect: {s1: 0x86d029d8747889a8, s2: 0x88511109b2c3fbcf, s3: 0xd8b405e613f80cea, s4: 0xbe81a63b21733832, s5: 0xc3942c5972289a0c, s6: 0x4cd9b98f28537fbb, s7: 0x88eb24514b2b21b3, s8: 0x383bc20230a42a09, x0: 0x4341d6f9d72d4d9e, x1: 0xca101ccb8a153647}
