id: AVS-SCALAR-HL-LBI-PO-RULES-001
summary: "HL.LBI.PO: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LBI.PO
origin: avs fill, with the model's results
run: hl.lbi.po [a0, -1], ->a1, a2
expect: {a1: 87, a2: 0x4eb}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xffff, memory_size: 131072, memory: {0xffff: 1d}}
    run: hl.lbi.po [a0, 1], ->a1, a2
    expect: {a1: 29, a2: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x30000: 49}}
    expect: {a1: 73, a2: 0x2ffff}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x4ec, a1: -91, a2: -91, memory: {0x4ec: 57}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa05b1ae30272d278, GLOBAL_PTR: 0x5ae75e3369305ce4}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x72c368e185cb3e70, ETEMP_ACR0: 0x546537997cd13f21, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xa34], memory: {0xa34: e1}}
    run: "(hl.lbi.po [t#1, 7], ->t, t)*2"
    expect: {t: [0xa42, 0, 0xa3b, -31]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x66a], memory: {0x66a: 97}}
    run: hl.lbi.po [t#4, -4], ->t, t
    expect: {t: [0x666, -105, 24, 25]}
  - name: all from u#1
    given: {u: [0x8c7], memory: {0x8c7: 23}}
    run: "(hl.lbi.po [u#1, -12], ->u, u)*2"
    expect: {u: [0x8af, 0, 0x8bb, 35]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x9d3], memory: {0x9d3: 1b}}
    run: hl.lbi.po [u#4, -2], ->u, u
    expect: {u: [0x9d1, 27, 28, 29]}
