id: AVS-SCALAR-LDI-RULES-001
summary: "LDI: high addresses, bystanders, own queue, threefold aliasing"
instruction: LDI
origin: avs fill, with the model's results
run: ldi [a0, -6], ->a1
expect: {a1: 0x5833501f22091789}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfff8, memory_size: 131072, memory: {0x10000: 2d5c5d1d7e7475de}}
    run: ldi [a0, 1], ->a1
    expect: {a1: 0xde75747e1d5d5c2d}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fff8: 8ba9684f26c13c34}}
    run: ldi [a0, -1], ->a1
    expect: {a1: 0x343cc1264f68a98b}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x868, a1: -91, memory: {0x838: 891709221f503358}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2d0d6e173c3df49e, GLOBAL_PTR: 0x65e3b46eb721330b}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x8ae665bc8f466fb0, ETEMP_ACR0: 0x253aea13e7f42cb2, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x410], memory: {0x488: 73322d36bc6adbe1}}
    run: ldi [t#1, 15], ->t
    expect: {t: [0xe1db6abc362d3273, 0x410]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x470], memory: {0x488: a94eea07c54a7b63}}
    run: ldi [t#4, 3], ->t
    expect: {t: [0x637b4ac507ea4ea9, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x4c8], memory: {0x4b8: e331d84fe7e5d069}}
    run: ldi [u#1, -2], ->u
    expect: {u: [0x69d0e5e74fd831e3, 0x4c8]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x908], memory: {0x928: 15c3351389ddcffe}}
    run: ldi [u#4, 4], ->u
    expect: {u: [0xfecfdd891335c315, 28, 29, 30]}
