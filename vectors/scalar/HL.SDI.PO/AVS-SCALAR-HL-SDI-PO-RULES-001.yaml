id: AVS-SCALAR-HL-SDI-PO-RULES-001
summary: "HL.SDI.PO: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SDI.PO
origin: avs fill, with the model's results
run: hl.sdi.po a0, [a1, -15], ->a2
expect: {a2: 0x708, memory: {0x780: 234b4d5c849ed4a9}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfd32eea5733dfd7a, a1: 0xfff8, memory_size: 131072, memory: {0xfff8: eb4b3b60faba56ec}}
    run: hl.sdi.po a0, [a1, 1], ->a2
    expect: {a2: 0x10000, memory: {0xfff8: 7afd3d73a5ee32fd}}
  - name: down across 64 KiB
    given: {a0: 0x700b20e5f91645af, a1: 0x30000, memory_size: 262144, memory: {0x30000: 416cce95f32bac48}}
    run: hl.sdi.po a0, [a1, -1], ->a2
    expect: {a2: 0x2fff8, memory: {0x30000: af4516f9e5200b70}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xa9d49e845c4d4b23, a1: 0x780, a2: -91, memory: {0x780: ab9a1e700a733718}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x41d73732ef2690f1, GLOBAL_PTR: 0x161086894616214}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x942c56e18d7a2b03, ETEMP_ACR0: 0xd3e93569af9c9ae, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x6f0], memory: {0x6f0: 57e78d2a27507fca}}
    run: "(hl.sdi.po t#1, [t#1, 4], ->t)*2"
    expect: {t: [0x730, 0x710, 0x6f0], memory: {0x6f0: f006000000000000, 0x710: 1007}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x4c8], memory: {0x4c8: 213e8b77137e054f}}
    run: hl.sdi.po t#4, [t#4, 3], ->t
    expect: {t: [0x4e0, 24, 25, 26], memory: {0x4c8: c804000000000000}}
  - name: all from u#1
    given: {u: [0x890], memory: {0x890: 7dde8e259216c7f1}}
    run: "(hl.sdi.po u#1, [u#1, 8], ->u)*2"
    expect: {u: [0x910, 0x8d0, 0x890], memory: {0x890: 9008000000000000, 0x8d0: d008}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x8e8], memory: {0x8e8: 5dbc9fc48ea25b20}}
    run: hl.sdi.po u#4, [u#4, 13], ->u
    expect: {u: [0x950, 28, 29, 30], memory: {0x8e8: e808000000000000}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcD and SrcR
    given: {x3: 0x928, memory: {0x928: 238f366895751214}}
    run: hl.sdi.po x3, [x3, 7], ->x3
    expect: {x3: 0x960, memory: {0x928: 2809000000000000}}
