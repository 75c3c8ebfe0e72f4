id: AVS-SCALAR-HL-LBIP-RULES-001
summary: "HL.LBIP: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LBIP
origin: avs fill, with the model's results
run: hl.lbip [a0, -12], ->a1, a2
expect: {a1: -105, a2: -35}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xffff, memory_size: 131072, memory: {0x10000: 81d5}}
    run: hl.lbip [a0, 1], ->a1, a2
    expect: {a1: -127, a2: -43}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2ffff: 1ddd}}
    run: hl.lbip [a0, -1], ->a1, a2
    expect: {a1: 29, a2: -35}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x835, a1: -91, a2: -91, memory: {0x829: 97dd}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4fd59bb10fb5ba2, GLOBAL_PTR: 0xe69c8432e047bb45}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x13c82748df27201f, ETEMP_ACR0: 0x9e793d7141bfe6d1, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x70b], memory: {0x708: 8d21}}
    run: "(hl.lbip [t#1, -3], ->t, t)*2"
    expect: {t: [0, 0, 33, -115]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xadc], memory: {0xae9: efd7}}
    run: hl.lbip [t#4, 13], ->t, t
    expect: {t: [-41, -17, 24, 25]}
  - name: all from u#1
    given: {u: [0x667], memory: {0x65c: 250d}}
    run: "(hl.lbip [u#1, -11], ->u, u)*2"
    expect: {u: [0, 0, 13, 37]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x9ac], memory: {0x9b5: b329}}
    run: hl.lbip [u#4, 9], ->u, u
    expect: {u: [41, -77, 28, 29]}
