id: AVS-SCALAR-HL-SD-UPR-RULES-001
summary: "HL.SD.UPR: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SD.UPR
origin: avs fill, with the model's results
run: hl.sd.upr a0, [a1, a2], ->a3
expect: {a3: 0x680, memory: {0x680: f48a73bc22980715}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0x376ec99546420440, a1: 0xfff8, a2: 8, memory_size: 131072, memory: {0x10000: 196473187d982a7e}}
    expect: {a3: 0x10000, memory: {0x10000: 4004424695c96e37}}
  - name: down across 64 KiB
    given: {a0: 0x42357568301ad49f, a1: 0x30000, a2: -8, memory_size: 262144, memory: {0x2fff8: 5f9b96d6dda88f68}}
    expect: {a3: 0x2fff8, memory: {0x2fff8: 9fd41a3068753542}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x15079822bc738af4, a1: 0x68b, a2: -11, a3: -91, memory: {0x680: 6fe6cc32390b017a}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9cbc78c4a495d1e0, GLOBAL_PTR: 0x6cf8f80455cca9e1}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x44a45b0abb3b9667, ETEMP_ACR0: 0xc2b16b591385b4bb, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x3e8], memory: {0x7d0: 392437b0853fe7c6}}
    run: "(hl.sd.upr t#1, [t#1, t#1], ->t)*2"
    expect: {t: [0xfa0, 0x7d0, 0x3e8], memory: {0x7d0: e803000000000000, 0xfa0: d007}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x400], memory: {0x800: 897bb4632f414cfb}}
    run: hl.sd.upr t#4, [t#4, t#4], ->t
    expect: {t: [0x800, 24, 25, 26], memory: {0x800: 0004000000000000}}
  - name: all from u#1
    given: {u: [0x270], memory: {0x4e0: 79e2139f846ae466}}
    run: "(hl.sd.upr u#1, [u#1, u#1], ->u)*2"
    expect: {u: [0x9c0, 0x4e0, 0x270], memory: {0x4e0: 7002000000000000, 0x9c0: e004}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x3f8], memory: {0x7f0: 074c92add497a968}}
    run: hl.sd.upr u#4, [u#4, u#4], ->u
    expect: {u: [0x7f0, 28, 29, 30], memory: {0x7f0: f803000000000000}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcD and SrcL
    given: {a0: -5, x3: 0xa9d, memory: {0xa98: cbd6a00637469dc5}}
    run: hl.sd.upr x3, [x3, a0], ->x3
    expect: {x3: 0xa98, memory: {0xa98: 9d0a000000000000}}
  - name: RegDst is SrcD and SrcR
    given: {a0: 0x924, x3: 12, memory: {0x930: b3cfb6e6394f7328}}
    run: hl.sd.upr x3, [a0, x3], ->x3
    expect: {x3: 0x930, memory: {0x930: 0c00000000000000}}
  - name: RegDst is SrcL and SrcR
    given: {a0: 0x578, x3: 0x578, memory: {0xaf0: a510b09534dc4254}}
    run: hl.sd.upr a0, [x3, x3], ->x3
    expect: {x3: 0xaf0, memory: {0xaf0: 7805000000000000}}
