id: AVS-SCALAR-HL-LWU-PO-RULES-001
summary: "HL.LWU.PO: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LWU.PO
origin: avs fill, with the model's results
run: hl.lwu.po [a0, a1], ->a2, a3
expect: {a2: 0x9be42d45, a3: 0x447}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91, a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffc, a1: 4, memory_size: 131072, memory: {0xfffc: 4367092e}}
    expect: {a2: 0x2e096743, a3: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, a1: -4, memory_size: 262144, memory: {0x30000: 45537d20}}
    expect: {a2: 0x207d5345, a3: 0x2fffc}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x454, a1: -13, a2: -91, a3: -91, memory: {0x454: 452de49b}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc75f1ff843497266, GLOBAL_PTR: 0xf2a9ce17cb02761a}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd8ed43bfe0049469, ETEMP_ACR0: 0xbdd16bb2e7f2a53d, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x7d0], memory: {0x7d0: b9f63655}}
    run: "(hl.lwu.po [t#1, t#1], ->t, t)*2"
    expect: {t: [0x1f40, 0, 0xfa0, 0x5536f6b9]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x660], memory: {0x660: fdbc3fd5}}
    run: hl.lwu.po [t#4, t#4], ->t, t
    expect: {t: [0xcc0, 0xd53fbcfd, 24, 25]}
  - name: all from u#1
    given: {u: [0x678], memory: {0x678: affe904a}}
    run: "(hl.lwu.po [u#1, u#1], ->u, u)*2"
    expect: {u: [0x19e0, 0, 0xcf0, 0x4a90feaf]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x560], memory: {0x560: f31679cf}}
    run: hl.lwu.po [u#4, u#4], ->u, u
    expect: {u: [0xac0, 0xcf7916f3, 28, 29]}
- rule: Sources that are one register are read before a result is written to it
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {x3: 0x9c8, memory: {0x9c8: 23696465}}
    run: hl.lwu.po [x3, x3], ->x3, a0
    expect: {a0: 0x1390, x3: 0x65646923}
  - name: RegDst1 is SrcL and SrcR
    given: {x3: 0xa70, memory: {0xa70: 95d3ccf0}}
    run: hl.lwu.po [x3, x3], ->a0, x3
    expect: {a0: 0xf0ccd395, x3: 0x14e0}
