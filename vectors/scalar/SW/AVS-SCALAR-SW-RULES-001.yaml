id: AVS-SCALAR-SW-RULES-001
summary: "SW: high addresses, bystanders, own queue, threefold aliasing"
instruction: SW
origin: avs fill, with the model's results
run: sw a0, [a1, a2<<2]
expect: {memory: {0x7a8: 53596a5e}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0x44ace5f97fffeefe, a1: 0xfffc, a2: 1, memory_size: 131072, memory: {0x10000: 7bcb53af}}
    expect: {memory: {0x10000: feeeff7f}}
  - name: down across 64 KiB
    given: {a0: 0xb4a711f231277c7e, a1: 0x30000, a2: -1, memory_size: 262144, memory: {0x2fffc: f3dfcae0}}
    expect: {memory: {0x2fffc: 7e7c2731}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x92cf83b85e6a5953, a1: 0x770, a2: 14, memory: {0x7a8: 3d25508f}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xed0d872ba1991a1b, GLOBAL_PTR: 0xb0ef0789d616e6ef}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x2e4085f2f56d30b4, ETEMP_ACR0: 0xd8d1ce2c2809d86c, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x200], memory: {0xa00: 3b3640c4}}
    run: sw t#1, [t#1, t#1<<2]
    expect: {memory: {0xa00: 00020000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x100], memory: {0x500: 1d504437}}
    run: sw t#4, [t#4, t#4<<2]
    expect: {memory: {0x500: 00010000}}
  - name: all from u#1
    given: {u: [0x160], memory: {0x6e0: 0dc80519}}
    run: sw u#1, [u#1, u#1<<2]
    expect: {memory: {0x6e0: 60010000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xe8], memory: {0x488: 7925ba9b}}
    run: sw u#4, [u#4, u#4<<2]
    expect: {memory: {0x488: e8000000}}
