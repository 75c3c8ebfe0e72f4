id: AVS-SCALAR-HL-SW-UPO-RULES-001
summary: "HL.SW.UPO: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SW.UPO
origin: avs fill, with the model's results
run: hl.sw.upo a0, [a1, a2], ->a3
expect: {a3: 0x4a8, memory: {0x4b4: 8586a5a1}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0x44c0f1337af6a760, a1: 0xfffc, a2: 4, memory_size: 131072, memory: {0xfffc: 51e5f3d5}}
    expect: {a3: 0x10000, memory: {0xfffc: 60a7f67a}}
  - name: down across 64 KiB
    given: {a0: 0x779f5619460455b0, a1: 0x30000, a2: -4, memory_size: 262144, memory: {0x30000: 3f2e10d8}}
    expect: {a3: 0x2fffc, memory: {0x30000: b0550446}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x7b2f58ada1a58685, a1: 0x4b4, a2: -12, a3: -91, memory: {0x4b4: ff46bdc7}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x24080ed474029527, GLOBAL_PTR: 0x7e2cbae3ef7c7cb}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x8a6ed5d348a0b4f6, ETEMP_ACR0: 0xf7ed8cc6aea0def6, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x708], memory: {0x708: 3fe9f61c}}
    run: "(hl.sw.upo t#1, [t#1, t#1], ->t)*2"
    expect: {t: [0x1c20, 0xe10, 0x708], memory: {0x708: 08070000, 0xe10: 100e}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x9e0], memory: {0x9e0: 05fc48ad}}
    run: hl.sw.upo t#4, [t#4, t#4], ->t
    expect: {t: [0x13c0, 24, 25, 26], memory: {0x9e0: e0090000}}
  - name: all from u#1
    given: {u: [0x4e0], memory: {0x4e0: 03882765}}
    run: "(hl.sw.upo u#1, [u#1, u#1], ->u)*2"
    expect: {u: [0x1380, 0x9c0, 0x4e0], memory: {0x4e0: e0040000, 0x9c0: c009}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x748], memory: {0x748: a7cf146a}}
    run: hl.sw.upo u#4, [u#4, u#4], ->u
    expect: {u: [0xe90, 28, 29, 30], memory: {0x748: 48070000}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcD and SrcL
    given: {a0: -8, x3: 0x6e8, memory: {0x6e8: f19686b0}}
    run: hl.sw.upo x3, [x3, a0], ->x3
    expect: {x3: 0x6e0, memory: {0x6e8: e8060000}}
  - name: RegDst is SrcD and SrcR
    given: {a0: 0x730, x3: -4, memory: {0x730: 2b0a6f31}}
    run: hl.sw.upo x3, [a0, x3], ->x3
    expect: {x3: 0x72c, memory: {0x730: fcffffff}}
  - name: RegDst is SrcL and SrcR
    given: {a0: 0x660, x3: 0x660, memory: {0x660: 71014a82}}
    run: hl.sw.upo a0, [x3, x3], ->x3
    expect: {x3: 0xcc0, memory: {0x660: 60060000}}
