id: AVS-SCALAR-LWU-RULES-001
summary: "LWU: high addresses, bystanders, own queue, threefold aliasing"
instruction: LWU
origin: avs fill, with the model's results
run: lwu [a0, a1], ->a2
expect: {a2: 0x12af7599}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffc, a1: 4, memory_size: 131072, memory: {0x10000: b94ebf99}}
    expect: {a2: 0x99bf4eb9}
  - name: down across 64 KiB
    given: {a0: 0x30000, a1: -4, memory_size: 262144, memory: {0x2fffc: 5f68d0d0}}
    expect: {a2: 0xd0d0685f}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x8f9, a1: -13, a2: -91, memory: {0x8ec: 9975af12}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x20c106db169e00bb, GLOBAL_PTR: 0xe01cd0193a51bd28}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xa72818b3bfb2e661, ETEMP_ACR0: 0xb9c871d71c535d5e, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x410], memory: {0x820: f93481b4}}
    run: lwu [t#1, t#1], ->t
    expect: {t: [0xb48134f9, 0x410]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x578], memory: {0xaf0: 1f097985}}
    run: lwu [t#4, t#4], ->t
    expect: {t: [0x8579091f, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x258], memory: {0x4b0: bdb73c91}}
    run: lwu [u#1, u#1], ->u
    expect: {u: [0x913cb7bd, 0x258]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x288], memory: {0x510: 0d68b98d}}
    run: lwu [u#4, u#4], ->u
    expect: {u: [0x8db9680d, 28, 29, 30]}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x430, memory: {0x860: 65436831}}
    run: lwu [x3, x3], ->x3
    expect: {x3: 0x31684365}
