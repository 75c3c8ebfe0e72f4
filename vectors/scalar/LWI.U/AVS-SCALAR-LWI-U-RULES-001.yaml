id: AVS-SCALAR-LWI-U-RULES-001
summary: "LWI.U: high addresses, bystanders, own queue, threefold aliasing"
instruction: LWI.U
origin: avs fill, with the model's results
run: lwi.u [a0, -7], ->a1
expect: {a1: 0xffffffffe3343fad}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffc, memory_size: 131072, memory: {0x10000: d9c729d4}}
    run: lwi.u [a0, 4], ->a1
    expect: {a1: 0xffffffffd429c7d9}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fffc: 1fe4c494}}
    run: lwi.u [a0, -4], ->a1
    expect: {a1: 0xffffffff94c4e41f}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xa8b, a1: -91, memory: {0xa84: ad3f34e3}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xcaf9b9ae204c4051, GLOBAL_PTR: 0xe3cd0eb64f1b84a0}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x2ccae44078c5277c, ETEMP_ACR0: 0x579541085249fe51, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x771], memory: {0x778: f1c4c259}}
    run: lwi.u [t#1, 7], ->t
    expect: {t: [0x59c2c4f1, 0x771]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x75d], memory: {0x760: 6b58acb9}}
    run: lwi.u [t#4, 3], ->t
    expect: {t: [0xffffffffb9ac586b, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x6aa], memory: {0x6b8: 4d8f8862}}
    run: lwi.u [u#1, 14], ->u
    expect: {u: [0x62888f4d, 0x6aa]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x72b], memory: {0x738: a1e70bcd}}
    run: lwi.u [u#4, 13], ->u
    expect: {u: [0xffffffffcd0be7a1, 28, 29, 30]}
