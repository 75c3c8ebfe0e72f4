id: AVS-SCALAR-LD-RULES-001
summary: "LD: high addresses, bystanders, own queue, threefold aliasing"
instruction: LD
origin: avs fill, with the model's results
run: ld [a0, a1], ->a2
expect: {a2: 0x9022658c2d88a5fd}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfff8, a1: 8, memory_size: 131072, memory: {0x10000: eb0fa8c549889e9c}}
    expect: {a2: 0x9c9e8849c5a80feb}
  - name: down across 64 KiB
    given: {a0: 0x30000, a1: -8, memory_size: 262144, memory: {0x2fff8: ffca8a9e5e8df940}}
    expect: {a2: 0x40f98d5e9e8acaff}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x8e1, a1: 7, a2: -91, memory: {0x8e8: fda5882d8c652290}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd9069e74a2a55b6f, GLOBAL_PTR: 0x3cf931ac8fc7b3f8}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xbbba7f75e2204e6d, ETEMP_ACR0: 0xaaa8a456192dfc81, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x540], memory: {0xa80: 1fc128e1aecf5fb8}}
    run: ld [t#1, t#1], ->t
    expect: {t: [0xb85fcfaee128c11f, 0x540]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x438], memory: {0x870: 9fc4de6d55c5e706}}
    run: ld [t#4, t#4], ->t
    expect: {t: [0x6e7c5556ddec49f, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x3b0], memory: {0x760: abb5bbe086306b4a}}
    run: ld [u#1, u#1], ->u
    expect: {u: [0x4a6b3086e0bbb5ab, 0x3b0]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x3e0], memory: {0x7c0: 318a8e3bdcffae21}}
    run: ld [u#4, u#4], ->u
    expect: {u: [0x21aeffdc3b8e8a31, 28, 29, 30]}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x2d8, memory: {0x5b0: a57b8bea171eb86c}}
    run: ld [x3, x3], ->x3
    expect: {x3: 0x6cb81e17ea8b7ba5}
