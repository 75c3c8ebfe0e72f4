id: AVS-SCALAR-HL-SWI-PO-RULES-001
summary: "HL.SWI.PO: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SWI.PO
origin: avs fill, with the model's results
run: hl.swi.po a0, [a1, 6], ->a2
expect: {a2: 0xa44, memory: {0xa2c: 0b36e093}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xa48ad731ee4cee75, a1: 0xfffc, memory_size: 131072, memory: {0xfffc: 3bb1e7aa}}
    run: hl.swi.po a0, [a1, 1], ->a2
    expect: {a2: 0x10000, memory: {0xfffc: 75ee4cee}}
  - name: down across 64 KiB
    given: {a0: 0xf400281f78d6ac84, a1: 0x30000, memory_size: 262144, memory: {0x30000: a33f5a66}}
    run: hl.swi.po a0, [a1, -1], ->a2
    expect: {a2: 0x2fffc, memory: {0x30000: 84acd678}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x682b4c4793e0360b, a1: 0xa2c, a2: -91, memory: {0xa2c: dded658f}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc794cd564c9aa037, GLOBAL_PTR: 0x96e49b99c0fa4075}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x2602e9dbb777bfba, ETEMP_ACR0: 0xa058f28c7d3f6f31, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x824], memory: {0x824: 017a1e07}}
    run: "(hl.swi.po t#1, [t#1, -14], ->t)*2"
    expect: {t: [0x7b4, 0x7ec, 0x824], memory: {0x7ec: ec07, 0x824: 24080000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x82c], memory: {0x82c: a7fcf328}}
    run: hl.swi.po t#4, [t#4, -15], ->t
    expect: {t: [0x7f0, 24, 25, 26], memory: {0x82c: 2c080000}}
  - name: all from u#1
    given: {u: [0x598], memory: {0x598: 45581946}}
    run: "(hl.swi.po u#1, [u#1, -1], ->u)*2"
    expect: {u: [0x590, 0x594, 0x598], memory: {0x594: 9405000098050000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xa44], memory: {0xa44: 2f987fca}}
    run: hl.swi.po u#4, [u#4, 13], ->u
    expect: {u: [0xa78, 28, 29, 30], memory: {0xa44: 440a0000}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcD and SrcR
    given: {x3: 0x67c, memory: {0x67c: a31998b7}}
    run: hl.swi.po x3, [x3, -9], ->x3
    expect: {x3: 0x658, memory: {0x67c: 7c060000}}
