id: AVS-SCALAR-HL-SH-UPO-RULES-001
summary: "HL.SH.UPO: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SH.UPO
origin: avs fill, with the model's results
run: hl.sh.upo a0, [a1, a2], ->a3
expect: {a3: 0xadc, memory: {0xada: 66bf}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0x5da9e0bb6b6354ad, a1: 0xfffe, a2: 2, memory_size: 131072, memory: {0xfffe: 8dff}}
    expect: {a3: 0x10000, memory: {0xfffe: ad54}}
  - name: down across 64 KiB
    given: {a0: 0xb69e8c43a2fda716, a1: 0x30000, a2: -2, memory_size: 262144, memory: {0x30000: 3708}}
    expect: {a3: 0x2fffe, memory: {0x30000: 16a7}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xb38fd47677dabf66, a1: 0xada, a2: 2, a3: -91, memory: {0xada: 4bb5}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa77b8769cce99c4d, GLOBAL_PTR: 0x14b323613e62b910}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x3d8078978a2e01fe, ETEMP_ACR0: 0xdde3a5b21b8bb1d3, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x960], memory: {0x960: 4b55}}
    run: hl.sh.upo t#1, [t#1, t#1], ->t
    expect: {t: [0x12c0, 0x960], memory: {0x960: 6009}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x7d0], memory: {0x7d0: 450f}}
    run: hl.sh.upo t#4, [t#4, t#4], ->t
    expect: {t: [0xfa0, 24, 25, 26], memory: {0x7d0: d007}}
  - name: all from u#1
    given: {u: [0x468], memory: {0x468: 7530}}
    run: "(hl.sh.upo u#1, [u#1, u#1], ->u)*2"
    expect: {u: [0x11a0, 0x8d0, 0x468], memory: {0x468: 6804, 0x8d0: d008}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x8e8], memory: {0x8e8: 1185}}
    run: hl.sh.upo u#4, [u#4, u#4], ->u
    expect: {u: [0x11d0, 28, 29, 30], memory: {0x8e8: e808}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcD and SrcL
    given: {a0: -9, x3: 0xae2, memory: {0xae2: 3304}}
    run: hl.sh.upo x3, [x3, a0], ->x3
    expect: {x3: 0xad9, memory: {0xae2: e20a}}
  - name: RegDst is SrcD and SrcR
    given: {a0: 0x618, x3: 3, memory: {0x618: 9bf0}}
    run: hl.sh.upo x3, [a0, x3], ->x3
    expect: {x3: 0x61b, memory: {0x618: 0300}}
  - name: RegDst is SrcL and SrcR
    given: {a0: 0xab0, x3: 0xab0, memory: {0xab0: afa8}}
    run: hl.sh.upo a0, [x3, x3], ->x3
    expect: {x3: 0x1560, memory: {0xab0: b00a}}
