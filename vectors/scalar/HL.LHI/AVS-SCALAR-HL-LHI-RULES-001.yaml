id: AVS-SCALAR-HL-LHI-RULES-001
summary: "HL.LHI: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LHI
origin: avs fill, with the model's results
run: hl.lhi [a0, 7], ->a1
expect: {a1: 0x2bb9}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffe, memory_size: 131072, memory: {0x10000: a1a7}}
    run: hl.lhi [a0, 1], ->a1
    expect: {a1: 0xffffffffffffa7a1}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fffe: 2130}}
    run: hl.lhi [a0, -1], ->a1
    expect: {a1: 0x3021}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x9ba, a1: -91, memory: {0x9c8: b92b}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x265eaa2744860e75, GLOBAL_PTR: 0x6e3ac9124353930e}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x5d18c5321f644a2f, ETEMP_ACR0: 0x8b3992c29ce6cbef, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xa2c], memory: {0xa28: 5b51}}
    run: hl.lhi [t#1, -2], ->t
    expect: {t: [0x515b, 0xa2c]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x8fa], memory: {0x8e8: 130c}}
    run: hl.lhi [t#4, -9], ->t
    expect: {t: [0xc13, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x52e], memory: {0x51a: 2728}}
    run: hl.lhi [u#1, -10], ->u
    expect: {u: [0x2827, 0x52e]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xa34], memory: {0xa42: 07d0}}
    run: hl.lhi [u#4, 7], ->u
    expect: {u: [0xffffffffffffd007, 28, 29, 30]}
