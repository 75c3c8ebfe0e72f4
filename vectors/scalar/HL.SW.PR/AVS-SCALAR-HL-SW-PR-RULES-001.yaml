id: AVS-SCALAR-HL-SW-PR-RULES-001
summary: "HL.SW.PR: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SW.PR
origin: avs fill, with the model's results
run: hl.sw.pr a0, [a1, a2<<2], ->a3
expect: {a3: 0x898, memory: {0x898: 4a2fb9c5}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0x2839fdb3b7d11018, a1: 0xfffc, a2: 1, memory_size: 131072, memory: {0x10000: 53b0d05a}}
    expect: {a3: 0x10000, memory: {0x10000: 1810d1b7}}
  - name: down across 64 KiB
    given: {a0: 0x2299138cda355a43, a1: 0x30000, a2: -1, memory_size: 262144, memory: {0x2fffc: 2b5598cf}}
    expect: {a3: 0x2fffc, memory: {0x2fffc: 435a35da}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x5aa095d5c5b92f4a, a1: 0x8c4, a2: -11, a3: -91, memory: {0x898: 4dc5ebb0}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9e92c90a72f2ca26, GLOBAL_PTR: 0xdbc9d231ff15f85f}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x5476530427e17f04, ETEMP_ACR0: 0x9750cd922652b9dd, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x1a8], memory: {0x848: affd8869}}
    run: hl.sw.pr t#1, [t#1, t#1<<2], ->t
    expect: {t: [0x848, 0x1a8], memory: {0x848: a8010000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x1b8], memory: {0x898: b3e2e7cc}}
    run: hl.sw.pr t#4, [t#4, t#4<<2], ->t
    expect: {t: [0x898, 24, 25, 26], memory: {0x898: b8010000}}
  - name: all from u#1
    given: {u: [0x188], memory: {0x7a8: 09cd5083}}
    run: hl.sw.pr u#1, [u#1, u#1<<2], ->u
    expect: {u: [0x7a8, 0x188], memory: {0x7a8: 88010000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x130], memory: {0x5f0: e7e43e65}}
    run: hl.sw.pr u#4, [u#4, u#4<<2], ->u
    expect: {u: [0x5f0, 28, 29, 30], memory: {0x5f0: 30010000}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcD and SrcL
    given: {a0: -11, x3: 0x4fc, memory: {0x4d0: 6f670611}}
    run: hl.sw.pr x3, [x3, a0<<2], ->x3
    expect: {x3: 0x4d0, memory: {0x4d0: fc040000}}
  - name: RegDst is SrcD and SrcR
    given: {a0: 0x7dc, x3: -14, memory: {0x7a4: 252f872a}}
    run: hl.sw.pr x3, [a0, x3<<2], ->x3
    expect: {x3: 0x7a4, memory: {0x7a4: f2ffffff}}
  - name: RegDst is SrcL and SrcR
    given: {a0: 0x1c8, x3: 0x1c8, memory: {0x8e8: 655fe7c5}}
    run: hl.sw.pr a0, [x3, x3<<2], ->x3
    expect: {x3: 0x8e8, memory: {0x8e8: c8010000}}
