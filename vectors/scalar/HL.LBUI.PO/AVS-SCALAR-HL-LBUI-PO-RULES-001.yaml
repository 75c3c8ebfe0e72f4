id: AVS-SCALAR-HL-LBUI-PO-RULES-001
summary: "HL.LBUI.PO: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LBUI.PO
origin: avs fill, with the model's results
run: hl.lbui.po [a0, 14], ->a1, a2
expect: {a1: 119, a2: 0x484}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xffff, memory_size: 131072, memory: {0xffff: 97}}
    run: hl.lbui.po [a0, 1], ->a1, a2
    expect: {a1: 0x97, a2: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x30000: 93}}
    run: hl.lbui.po [a0, -1], ->a1, a2
    expect: {a1: 0x93, a2: 0x2ffff}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x476, a1: -91, a2: -91, memory: {0x476: 77}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb7a8e09dd47863d3, GLOBAL_PTR: 0x6dccc38c020657ce}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x79957458622e5eb, ETEMP_ACR0: 0xe50e82a45437bc0b, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x5f1], memory: {0x5f1: 49}}
    run: "(hl.lbui.po [t#1, 7], ->t, t)*2"
    expect: {t: [0x5ff, 0, 0x5f8, 73]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x56f], memory: {0x56f: 5f}}
    run: hl.lbui.po [t#4, -8], ->t, t
    expect: {t: [0x567, 95, 24, 25]}
  - name: all from u#1
    given: {u: [0x606], memory: {0x606: e1}}
    run: "(hl.lbui.po [u#1, -5], ->u, u)*2"
    expect: {u: [0x5fc, 0, 0x601, 0xe1]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xae0], memory: {0xae0: 3d}}
    run: hl.lbui.po [u#4, -12], ->u, u
    expect: {u: [0xad4, 61, 28, 29]}
