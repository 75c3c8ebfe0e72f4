id: AVS-SCALAR-HL-SHI-PR-RULES-001
summary: "HL.SHI.PR: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SHI.PR
origin: avs fill, with the model's results
run: hl.shi.pr a0, [a1, -9], ->a2
expect: {a2: 0x93a, memory: {0x93a: 4a3c}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0x63419d280d7937e7, a1: 0xfffe, memory_size: 131072, memory: {0x10000: 2524}}
    run: hl.shi.pr a0, [a1, 1], ->a2
    expect: {a2: 0x10000, memory: {0x10000: e737}}
  - name: down across 64 KiB
    given: {a0: 0x5b2f00316b9615b5, a1: 0x30000, memory_size: 262144, memory: {0x2fffe: 2534}}
    run: hl.shi.pr a0, [a1, -1], ->a2
    expect: {a2: 0x2fffe, memory: {0x2fffe: b515}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x1d9f8e9e63ee3c4a, a1: 0x94c, a2: -91, memory: {0x93a: 0164}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x629f0f130f890cdb, GLOBAL_PTR: 0xc87328b28a05fff2}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd388c13c3c8948d, ETEMP_ACR0: 0xfc8b758c68e1bac9, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x4d2], memory: {0x4cc: e7e2}}
    run: "(hl.shi.pr t#1, [t#1, -3], ->t)*2"
    expect: {t: [0x4c6, 0x4cc, 0x4d2], memory: {0x4c6: cc0400000000d204}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x912], memory: {0x922: bfad}}
    run: hl.shi.pr t#4, [t#4, 8], ->t
    expect: {t: [0x922, 24, 25, 26], memory: {0x922: 1209}}
  - name: all from u#1
    given: {u: [0x718], memory: {0x736: 89f7}}
    run: "(hl.shi.pr u#1, [u#1, 15], ->u)*2"
    expect: {u: [0x754, 0x736, 0x718], memory: {0x736: 1807, 0x754: 3607}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x6b8], memory: {0x6a8: 6fd0}}
    run: hl.shi.pr u#4, [u#4, -8], ->u
    expect: {u: [0x6a8, 28, 29, 30], memory: {0x6a8: b806}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcD and SrcR
    given: {x3: 0x6d0, memory: {0x6c0: 2589}}
    run: hl.shi.pr x3, [x3, -8], ->x3
    expect: {x3: 0x6c0, memory: {0x6c0: d006}}
