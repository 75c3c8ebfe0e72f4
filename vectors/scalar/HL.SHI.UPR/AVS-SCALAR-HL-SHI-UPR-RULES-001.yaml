id: AVS-SCALAR-HL-SHI-UPR-RULES-001
summary: "HL.SHI.UPR: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SHI.UPR
origin: avs fill, with the model's results
run: hl.shi.upr a0, [a1, 15], ->a2
expect: {a2: 0xa30, memory: {0xa30: 1626}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xc1e3d5de5603b619, a1: 0xfffe, memory_size: 131072, memory: {0x10000: 2593}}
    run: hl.shi.upr a0, [a1, 2], ->a2
    expect: {a2: 0x10000, memory: {0x10000: 19b6}}
  - name: down across 64 KiB
    given: {a0: 0x95c290eec516dfcb, a1: 0x30000, memory_size: 262144, memory: {0x2fffe: 5b97}}
    run: hl.shi.upr a0, [a1, -2], ->a2
    expect: {a2: 0x2fffe, memory: {0x2fffe: cbdf}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x500f9f27795d2616, a1: 0xa21, a2: -91, memory: {0xa30: 399e}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x38d6c02f30498837, GLOBAL_PTR: 0xb12b09a8055e1d56}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x6e45fd30d66ac1f6, ETEMP_ACR0: 0x9afb83004de259f0, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xae1], memory: {0xad6: f9e0}}
    run: hl.shi.upr t#1, [t#1, -11], ->t
    expect: {t: [0xad6, 0xae1], memory: {0xad6: e10a}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x466], memory: {0x458: 6742}}
    run: hl.shi.upr t#4, [t#4, -14], ->t
    expect: {t: [0x458, 24, 25, 26], memory: {0x458: 6604}}
  - name: all from u#1
    given: {u: [0x604], memory: {0x612: 03a2}}
    run: "(hl.shi.upr u#1, [u#1, 14], ->u)*2"
    expect: {u: [0x620, 0x612, 0x604], memory: {0x612: 0406, 0x620: 1206}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xa08], memory: {0xa10: a728}}
    run: hl.shi.upr u#4, [u#4, 8], ->u
    expect: {u: [0xa10, 28, 29, 30], memory: {0xa10: 080a}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcD and SrcR
    given: {x3: 0x4ed, memory: {0x4f2: a160}}
    run: hl.shi.upr x3, [x3, 5], ->x3
    expect: {x3: 0x4f2, memory: {0x4f2: ed04}}
