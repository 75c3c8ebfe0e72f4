id: AVS-SCALAR-HL-SW-PO-RULES-001
summary: "HL.SW.PO: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SW.PO
origin: avs fill, with the model's results
run: hl.sw.po a0, [a1, a2<<2], ->a3
expect: {a3: 0x8d0, memory: {0x8b4: d9520536}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0x3ab45797b98bc0f6, a1: 0xfffc, a2: 1, memory_size: 131072, memory: {0xfffc: 1f0ecfc2}}
    expect: {a3: 0x10000, memory: {0xfffc: f6c08bb9}}
  - name: down across 64 KiB
    given: {a0: 0xdeda34df56eb5e75, a1: 0x30000, a2: -1, memory_size: 262144, memory: {0x30000: 774a250f}}
    expect: {a3: 0x2fffc, memory: {0x30000: 755eeb56}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xa817168e360552d9, a1: 0x8b4, a2: 7, a3: -91, memory: {0x8b4: 413daa48}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x552991b23e4f5119, GLOBAL_PTR: 0xbe845b81ca8e4f8e}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x12718d6ccbf99f6b, ETEMP_ACR0: 0xc7bef7132a45e6f, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x948], memory: {0x948: d3449e72}}
    run: hl.sw.po t#1, [t#1, t#1<<2], ->t
    expect: {t: [0x2e68, 0x948], memory: {0x948: 48090000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x7b8], memory: {0x7b8: dfef9d98}}
    run: hl.sw.po t#4, [t#4, t#4<<2], ->t
    expect: {t: [0x2698, 24, 25, 26], memory: {0x7b8: b8070000}}
  - name: all from u#1
    given: {u: [0x608], memory: {0x608: df9ccfdf}}
    run: hl.sw.po u#1, [u#1, u#1<<2], ->u
    expect: {u: [0x1e28, 0x608], memory: {0x608: 08060000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x508], memory: {0x508: 53df7ff8}}
    run: hl.sw.po u#4, [u#4, u#4<<2], ->u
    expect: {u: [0x1928, 28, 29, 30], memory: {0x508: 08050000}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcD and SrcL
    given: {a0: -4, x3: 0x6e0, memory: {0x6e0: 13db5347}}
    run: hl.sw.po x3, [x3, a0<<2], ->x3
    expect: {x3: 0x6d0, memory: {0x6e0: e0060000}}
  - name: RegDst is SrcD and SrcR
    given: {a0: 0xa58, x3: 11, memory: {0xa58: 0398b38b}}
    run: hl.sw.po x3, [a0, x3<<2], ->x3
    expect: {x3: 0xa84, memory: {0xa58: 0b000000}}
  - name: RegDst is SrcL and SrcR
    given: {a0: 0xaf8, x3: 0xaf8, memory: {0xaf8: 01056849}}
    run: hl.sw.po a0, [x3, x3<<2], ->x3
    expect: {x3: 0x36d8, memory: {0xaf8: f80a0000}}
