id: AVS-SCALAR-HL-LHUIP-RULES-001
summary: "HL.LHUIP: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LHUIP
origin: avs fill, with the model's results
run: hl.lhuip [a0, -8], ->a1, a2
expect: {a1: 0x2b43, a2: 0xdcc1}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffe, memory_size: 131072, memory: {0x10000: 2bf037f7}}
    run: hl.lhuip [a0, 1], ->a1, a2
    expect: {a1: 0xf02b, a2: 0xf737}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fffe: 3db98b43}}
    run: hl.lhuip [a0, -1], ->a1, a2
    expect: {a1: 0xb93d, a2: 0x438b}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xa90, a1: -91, a2: -91, memory: {0xa80: 432bc1dc}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5f6b4b66e121c7ac, GLOBAL_PTR: 0xcffe799719b9d989}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x763fa09a2cb96771, ETEMP_ACR0: 0x43d2c26404452dd7, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x67c], memory: {0x684: f7ed956e}}
    run: hl.lhuip [t#1, 4], ->t, t
    expect: {t: [0x6e95, 0xedf7, 0x67c]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xa7a], memory: {0xa8c: c72e1320}}
    run: hl.lhuip [t#4, 9], ->t, t
    expect: {t: [0x2013, 0x2ec7, 24, 25]}
  - name: all from u#1
    given: {u: [0x76c], memory: {0x768: bd993da7}}
    run: hl.lhuip [u#1, -2], ->u, u
    expect: {u: [0xa73d, 0x99bd, 0x76c]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x79e], memory: {0x7b4: f35bed6c}}
    run: hl.lhuip [u#4, 11], ->u, u
    expect: {u: [0x6ced, 0x5bf3, 28, 29]}
