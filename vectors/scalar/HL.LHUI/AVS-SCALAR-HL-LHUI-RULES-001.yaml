id: AVS-SCALAR-HL-LHUI-RULES-001
summary: "HL.LHUI: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LHUI
origin: avs fill, with the model's results
run: hl.lhui [a0, 5], ->a1
expect: {a1: 0xb607}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffe, memory_size: 131072, memory: {0x10000: c367}}
    run: hl.lhui [a0, 1], ->a1
    expect: {a1: 0x67c3}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fffe: 4315}}
    run: hl.lhui [a0, -1], ->a1
    expect: {a1: 0x1543}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xada, a1: -91, memory: {0xae4: 07b6}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3510aeb172645e4f, GLOBAL_PTR: 0x61c3157bbd15df25}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xafffeef4db9c35f7, ETEMP_ACR0: 0xdc8a5049b65abc87, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x784], memory: {0x79a: e158}}
    run: hl.lhui [t#1, 11], ->t
    expect: {t: [0x58e1, 0x784]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x4e6], memory: {0x4e2: 632b}}
    run: hl.lhui [t#4, -2], ->t
    expect: {t: [0x2b63, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x55a], memory: {0x56e: 759e}}
    run: hl.lhui [u#1, 10], ->u
    expect: {u: [0x9e75, 0x55a]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x5f0], memory: {0x5fa: a75d}}
    run: hl.lhui [u#4, 5], ->u
    expect: {u: [0x5da7, 28, 29, 30]}
