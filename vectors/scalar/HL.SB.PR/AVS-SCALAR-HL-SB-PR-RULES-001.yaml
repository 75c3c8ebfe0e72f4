id: AVS-SCALAR-HL-SB-PR-RULES-001
summary: "HL.SB.PR: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SB.PR
origin: avs fill, with the model's results
run: hl.sb.pr a0, [a1, a2], ->a3
expect: {a3: 0x75e, memory: {0x75e: b9}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0x89319700d8767ea7, a1: 0xffff, a2: 1, memory_size: 131072, memory: {0x10000: 1d}}
    expect: {a3: 0x10000, memory: {0x10000: a7}}
  - name: down across 64 KiB
    given: {a0: 0xdb673b89698ca188, a1: 0x30000, a2: -1, memory_size: 262144, memory: {0x2ffff: c3}}
    expect: {a3: 0x2ffff, memory: {0x2ffff: 88}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xdc4e553b7659e1b9, a1: 0x76a, a2: -12, a3: -91, memory: {0x75e: 77}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x81dd2cf736f3a029, GLOBAL_PTR: 0x8d9ba5ee53f12259}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x734f7e4baed4d2cb, ETEMP_ACR0: 0xc0b4fe5eb7ae4d1e, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x548], memory: {0xa90: c9}}
    run: hl.sb.pr t#1, [t#1, t#1], ->t
    expect: {t: [0xa90, 0x548], memory: {0xa90: 48}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x448], memory: {0x890: 43}}
    run: hl.sb.pr t#4, [t#4, t#4], ->t
    expect: {t: [0x890, 24, 25, 26], memory: {0x890: 48}}
  - name: all from u#1
    given: {u: [0x2a8], memory: {0x550: 6f}}
    run: "(hl.sb.pr u#1, [u#1, u#1], ->u)*2"
    expect: {u: [0xaa0, 0x550, 0x2a8], memory: {0x550: a8, 0xaa0: 50}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x528], memory: {0xa50: 6b}}
    run: hl.sb.pr u#4, [u#4, u#4], ->u
    expect: {u: [0xa50, 28, 29, 30], memory: {0xa50: 28}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcD and SrcL
    given: {a0: 10, x3: 0x5b5, memory: {0x5bf: a1}}
    run: hl.sb.pr x3, [x3, a0], ->x3
    expect: {x3: 0x5bf, memory: {0x5bf: b5}}
  - name: RegDst is SrcD and SrcR
    given: {a0: 0x85b, x3: 15, memory: {0x86a: af}}
    run: hl.sb.pr x3, [a0, x3], ->x3
    expect: {x3: 0x86a, memory: {0x86a: 0f}}
  - name: RegDst is SrcL and SrcR
    given: {a0: 0x418, x3: 0x418, memory: {0x830: 51}}
    run: hl.sb.pr a0, [x3, x3], ->x3
    expect: {x3: 0x830, memory: {0x830: 18}}
