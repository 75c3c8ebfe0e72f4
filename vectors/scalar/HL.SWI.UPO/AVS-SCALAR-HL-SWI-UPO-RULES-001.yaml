id: AVS-SCALAR-HL-SWI-UPO-RULES-001
summary: "HL.SWI.UPO: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SWI.UPO
origin: avs fill, with the model's results
run: hl.swi.upo a0, [a1, 13], ->a2
expect: {a2: 0x819, memory: {0x80c: 2d880a5d}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xdc930e302804c066, a1: 0xfffc, memory_size: 131072, memory: {0xfffc: e9663c84}}
    run: hl.swi.upo a0, [a1, 4], ->a2
    expect: {a2: 0x10000, memory: {0xfffc: 66c00428}}
  - name: down across 64 KiB
    given: {a0: 0xaa745fe160705958, a1: 0x30000, memory_size: 262144, memory: {0x30000: 5781959e}}
    run: hl.swi.upo a0, [a1, -4], ->a2
    expect: {a2: 0x2fffc, memory: {0x30000: 58597060}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x944378f65d0a882d, a1: 0x80c, a2: -91, memory: {0x80c: 273d17ce}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4239591ca42eee1b, GLOBAL_PTR: 0xe760c4991e407676}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb4a098dd922876e1, ETEMP_ACR0: 0xaa35632e07fb3900, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x6c8], memory: {0x6c8: 17e06c76}}
    run: hl.swi.upo t#1, [t#1, -1], ->t
    expect: {t: [0x6c7, 0x6c8], memory: {0x6c8: c8060000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x730], memory: {0x730: a3befe41}}
    run: hl.swi.upo t#4, [t#4, 2], ->t
    expect: {t: [0x732, 24, 25, 26], memory: {0x730: 30070000}}
  - name: all from u#1
    given: {u: [0x458], memory: {0x458: e950fced}}
    run: "(hl.swi.upo u#1, [u#1, 8], ->u)*2"
    expect: {u: [0x468, 0x460, 0x458], memory: {0x458: 5804000000000000 6004}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xa40], memory: {0xa40: dd8402a3}}
    run: hl.swi.upo u#4, [u#4, -5], ->u
    expect: {u: [0xa3b, 28, 29, 30], memory: {0xa40: 400a0000}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcD and SrcR
    given: {x3: 0x6dc, memory: {0x6dc: 5f15a314}}
    run: hl.swi.upo x3, [x3, 15], ->x3
    expect: {x3: 0x6eb, memory: {0x6dc: dc060000}}
