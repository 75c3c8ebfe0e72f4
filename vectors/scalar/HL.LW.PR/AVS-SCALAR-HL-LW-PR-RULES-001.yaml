id: AVS-SCALAR-HL-LW-PR-RULES-001
summary: "HL.LW.PR: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LW.PR
origin: avs fill, with the model's results
run: hl.lw.pr [a0, a1], ->a2, a3
expect: {a2: 0xfffffffff4dce84d, a3: 0x6c4}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91, a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffc, a1: 4, memory_size: 131072, memory: {0x10000: 55dbcb47}}
    expect: {a2: 0x47cbdb55, a3: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, a1: -4, memory_size: 262144, memory: {0x2fffc: 05a28eef}}
    expect: {a2: 0xffffffffef8ea205, a3: 0x2fffc}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x6ba, a1: 10, a2: -91, a3: -91, memory: {0x6c4: 4de8dcf4}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xcc99153d540c2dd8, GLOBAL_PTR: 0x108dee2caa809021}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xa84e6600975de470, ETEMP_ACR0: 0x14bb69b15fd010bc, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x448], memory: {0x890: 45555343}}
    run: hl.lw.pr [t#1, t#1], ->t, t
    expect: {t: [0x890, 0x43535545, 0x448]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x460], memory: {0x8c0: f1843e92}}
    run: hl.lw.pr [t#4, t#4], ->t, t
    expect: {t: [0x8c0, 0xffffffff923e84f1, 24, 25]}
  - name: all from u#1
    given: {u: [0x2c0], memory: {0x580: afef01c1}}
    run: "(hl.lw.pr [u#1, u#1], ->u, u)*2"
    expect: {u: [0xb00, 0, 0x580, 0xffffffffc101efaf]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x318], memory: {0x630: 339dfc6f}}
    run: hl.lw.pr [u#4, u#4], ->u, u
    expect: {u: [0x630, 0x6ffc9d33, 28, 29]}
- rule: Sources that are one register are read before a result is written to it
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {x3: 0x408, memory: {0x810: a978895b}}
    run: hl.lw.pr [x3, x3], ->x3, a0
    expect: {a0: 0x810, x3: 0x5b8978a9}
  - name: RegDst1 is SrcL and SrcR
    given: {x3: 0x388, memory: {0x710: 71f88cbc}}
    run: hl.lw.pr [x3, x3], ->a0, x3
    expect: {a0: 0xffffffffbc8cf871, x3: 0x710}
