id: AVS-SCALAR-HL-LHUI-UPO-RULES-001
summary: "HL.LHUI.UPO: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LHUI.UPO
origin: avs fill, with the model's results
run: hl.lhui.upo [a0, -3], ->a1, a2
expect: {a1: 0xb2c5, a2: 0x8b1}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffe, memory_size: 131072, memory: {0xfffe: 675e}}
    run: hl.lhui.upo [a0, 2], ->a1, a2
    expect: {a1: 0x5e67, a2: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x30000: 931d}}
    run: hl.lhui.upo [a0, -2], ->a1, a2
    expect: {a1: 0x1d93, a2: 0x2fffe}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x8b4, a1: -91, a2: -91, memory: {0x8b4: c5b2}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xab10aa87b90979d6, GLOBAL_PTR: 0x5ffec6f7d3121bc2}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x3f0e595778e1a416, ETEMP_ACR0: 0x8e19f50bd0a2a347, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x9ac], memory: {0x9ac: 37ba}}
    run: "(hl.lhui.upo [t#1, -2], ->t, t)*2"
    expect: {t: [0x9a8, 0, 0x9aa, 0xba37]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x992], memory: {0x992: 17da}}
    run: hl.lhui.upo [t#4, 7], ->t, t
    expect: {t: [0x999, 0xda17, 24, 25]}
  - name: all from u#1
    given: {u: [0x678], memory: {0x678: 39b9}}
    run: hl.lhui.upo [u#1, -5], ->u, u
    expect: {u: [0x673, 0xb939, 0x678]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x7e2], memory: {0x7e2: 1751}}
    run: hl.lhui.upo [u#4, -2], ->u, u
    expect: {u: [0x7e0, 0x5117, 28, 29]}
