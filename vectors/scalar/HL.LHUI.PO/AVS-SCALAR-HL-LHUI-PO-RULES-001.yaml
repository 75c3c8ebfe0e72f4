id: AVS-SCALAR-HL-LHUI-PO-RULES-001
summary: "HL.LHUI.PO: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LHUI.PO
origin: avs fill, with the model's results
run: hl.lhui.po [a0, -5], ->a1, a2
expect: {a1: 0x7bdd, a2: 0x83e}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffe, memory_size: 131072, memory: {0xfffe: c904}}
    run: hl.lhui.po [a0, 1], ->a1, a2
    expect: {a1: 0x4c9, a2: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x30000: 8fd0}}
    run: hl.lhui.po [a0, -1], ->a1, a2
    expect: {a1: 0xd08f, a2: 0x2fffe}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x848, a1: -91, a2: -91, memory: {0x848: dd7b}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc3b84d251e2a73bf, GLOBAL_PTR: 0xcfa5de7c9b6a7586}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xc8f1c32302708e9d, ETEMP_ACR0: 0xe163dfa2b3d16306, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x568], memory: {0x568: 2924}}
    run: "(hl.lhui.po [t#1, 10], ->t, t)*2"
    expect: {t: [0x590, 0, 0x57c, 0x2429]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x9c8], memory: {0x9c8: 2f6c}}
    run: hl.lhui.po [t#4, 8], ->t, t
    expect: {t: [0x9d8, 0x6c2f, 24, 25]}
  - name: all from u#1
    given: {u: [0x4e2], memory: {0x4e2: 1fa4}}
    run: "(hl.lhui.po [u#1, 6], ->u, u)*2"
    expect: {u: [0x4fa, 0, 0x4ee, 0xa41f]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xace], memory: {0xace: 8972}}
    run: hl.lhui.po [u#4, -7], ->u, u
    expect: {u: [0xac0, 0x7289, 28, 29]}
