id: AVS-SCALAR-HL-LDI-RULES-001
summary: "HL.LDI: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LDI
origin: avs fill, with the model's results
run: hl.ldi [a0, -5], ->a1
expect: {a1: 0x8dde92aec2fa157d}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfff8, memory_size: 131072, memory: {0x10000: 4338eda2be537e51}}
    run: hl.ldi [a0, 1], ->a1
    expect: {a1: 0x517e53bea2ed3843}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fff8: 4953ee01db12f79e}}
    run: hl.ldi [a0, -1], ->a1
    expect: {a1: 0x9ef712db01ee5349}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x610, a1: -91, memory: {0x5e8: 7d15fac2ae92de8d}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6392d7d3507eb140, GLOBAL_PTR: 0x67ab66e414a2ded}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xe711b2a3065be529, ETEMP_ACR0: 0xbd9f3677c68d6ce6, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x718], memory: {0x710: 5b0babf0d2e4af63}}
    run: hl.ldi [t#1, -1], ->t
    expect: {t: [0x63afe4d2f0ab0b5b, 0x718]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x750], memory: {0x760: b70299919463f932}}
    run: hl.ldi [t#4, 2], ->t
    expect: {t: [0x32f96394919902b7, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xa80], memory: {0xae8: 1947c8d2870f9b15}}
    run: hl.ldi [u#1, 13], ->u
    expect: {u: [0x159b0f87d2c84719, 0xa80]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x630], memory: {0x5d0: 377a006eb25958b0}}
    run: hl.ldi [u#4, -12], ->u
    expect: {u: [0xb05859b26e007a37, 28, 29, 30]}
