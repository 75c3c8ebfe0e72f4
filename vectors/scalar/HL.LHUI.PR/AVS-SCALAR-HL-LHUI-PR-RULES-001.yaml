id: AVS-SCALAR-HL-LHUI-PR-RULES-001
summary: "HL.LHUI.PR: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LHUI.PR
origin: avs fill, with the model's results
run: hl.lhui.pr [a0, -1], ->a1, a2
expect: {a1: 0xfdff, a2: 0x942}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffe, memory_size: 131072, memory: {0x10000: a9ad}}
    run: hl.lhui.pr [a0, 1], ->a1, a2
    expect: {a1: 0xada9, a2: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fffe: d7d5}}
    expect: {a1: 0xd5d7, a2: 0x2fffe}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x944, a1: -91, a2: -91, memory: {0x942: fffd}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd93038282cf77e7e, GLOBAL_PTR: 0xc8cf0b5ac8d8b35e}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x33b186728df130bd, ETEMP_ACR0: 0x6cc7bff15e1a7cea, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xa66], memory: {0xa6a: 217f}}
    run: "(hl.lhui.pr [t#1, 2], ->t, t)*2"
    expect: {t: [0xa6e, 0, 0xa6a, 0x7f21]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x4a8], memory: {0x4c2: 01b4}}
    run: hl.lhui.pr [t#4, 13], ->t, t
    expect: {t: [0x4c2, 0xb401, 24, 25]}
  - name: all from u#1
    given: {u: [0x990], memory: {0x982: 59a9}}
    run: "(hl.lhui.pr [u#1, -7], ->u, u)*2"
    expect: {u: [0x974, 0, 0x982, 0xa959]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x660], memory: {0x664: 6bbd}}
    run: hl.lhui.pr [u#4, 2], ->u, u
    expect: {u: [0x664, 0xbd6b, 28, 29]}
