id: AVS-SCALAR-HL-SH-UPR-RULES-001
summary: "HL.SH.UPR: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SH.UPR
origin: avs fill, with the model's results
run: hl.sh.upr a0, [a1, a2], ->a3
expect: {a3: 0x8a6, memory: {0x8a6: 19ad}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0x54ebd84637235b10, a1: 0xfffe, a2: 2, memory_size: 131072, memory: {0x10000: df43}}
    expect: {a3: 0x10000, memory: {0x10000: 105b}}
  - name: down across 64 KiB
    given: {a0: 0x3f8a635e44b8bef4, a1: 0x30000, a2: -2, memory_size: 262144, memory: {0x2fffe: cf0f}}
    expect: {a3: 0x2fffe, memory: {0x2fffe: f4be}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x81a6d62a8547ad19, a1: 0x899, a2: 13, a3: -91, memory: {0x8a6: b152}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe959ca1d7f3109ba, GLOBAL_PTR: 0x3b5ad7000b11e8ab}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x7dd6923f5f5a68cf, ETEMP_ACR0: 0xd6d73d7f1ddcf3c7, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x3d8], memory: {0x7b0: 6727}}
    run: "(hl.sh.upr t#1, [t#1, t#1], ->t)*2"
    expect: {t: [0xf60, 0x7b0, 0x3d8], memory: {0x7b0: d803, 0xf60: b007}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x440], memory: {0x880: a9d2}}
    run: hl.sh.upr t#4, [t#4, t#4], ->t
    expect: {t: [0x880, 24, 25, 26], memory: {0x880: 4004}}
  - name: all from u#1
    given: {u: [0x490], memory: {0x920: e1c1}}
    run: hl.sh.upr u#1, [u#1, u#1], ->u
    expect: {u: [0x920, 0x490], memory: {0x920: 9004}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x348], memory: {0x690: 6143}}
    run: hl.sh.upr u#4, [u#4, u#4], ->u
    expect: {u: [0x690, 28, 29, 30], memory: {0x690: 4803}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcD and SrcL
    given: {a0: -3, x3: 0xaaf, memory: {0xaac: 6382}}
    run: hl.sh.upr x3, [x3, a0], ->x3
    expect: {x3: 0xaac, memory: {0xaac: af0a}}
  - name: RegDst is SrcD and SrcR
    given: {a0: 0x800, x3: -4, memory: {0x7fc: 5367}}
    run: hl.sh.upr x3, [a0, x3], ->x3
    expect: {x3: 0x7fc, memory: {0x7fc: fcff}}
  - name: RegDst is SrcL and SrcR
    given: {a0: 0x2a0, x3: 0x2a0, memory: {0x540: 4d53}}
    run: hl.sh.upr a0, [x3, x3], ->x3
    expect: {x3: 0x540, memory: {0x540: a002}}
