id: AVS-SCALAR-LWUI-RULES-001
summary: "LWUI: high addresses, bystanders, own queue, threefold aliasing"
instruction: LWUI
origin: avs fill, with the model's results
run: lwui [a0, 12], ->a1
expect: {a1: 0x2f584df3}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffc, memory_size: 131072, memory: {0x10000: cf30fade}}
    run: lwui [a0, 1], ->a1
    expect: {a1: 0xdefa30cf}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fffc: 8b65dd28}}
    run: lwui [a0, -1], ->a1
    expect: {a1: 0x28dd658b}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xab8, a1: -91, memory: {0xae8: f34d582f}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xffd5de7731aab25b, GLOBAL_PTR: 0xc24afedfd8666d2a}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x2e65679fe062387f, ETEMP_ACR0: 0x4cbc254c6cc210a4, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x808], memory: {0x7d4: 19b066c3}}
    run: lwui [t#1, -13], ->t
    expect: {t: [0xc366b019, 0x808]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x7a8], memory: {0x780: 095f7d0e}}
    run: lwui [t#4, -10], ->t
    expect: {t: [0xe7d5f09, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x9d4], memory: {0x9e4: ff7bca08}}
    run: lwui [u#1, 4], ->u
    expect: {u: [0x8ca7bff, 0x9d4]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x580], memory: {0x5b0: 3b34f6a6}}
    run: lwui [u#4, 12], ->u
    expect: {u: [0xa6f6343b, 28, 29, 30]}
