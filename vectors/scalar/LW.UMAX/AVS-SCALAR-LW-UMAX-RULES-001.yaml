id: AVS-SCALAR-LW-UMAX-RULES-001
summary: "LW.UMAX: high addresses, bystanders, own queue, threefold aliasing"
instruction: LW.UMAX
origin: avs fill, with the model's results
run: lw.umax.aqrl [a0], a1, ->a2
expect: {a2: 0x62baf13a, memory: {0xa34: d503da73}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0x60a394ae, memory_size: 131072, memory: {0x10000: b80fc759}}
    run: lw.umax.aqf [a0], a1, ->a2
    expect: {a2: 0x59c70fb8, memory: {0x10000: ae94a360}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fffc, a1: 0x50317ab5, memory_size: 262144, memory: {0x2fffc: 74261343}}
    run: lw.umax [a0], a1, ->a2
    expect: {a2: 0x43132674, memory: {0x2fffc: b57a3150}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xa34, a1: 0x73da03d5, a2: -91, memory: {0xa34: 3af1ba62}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8a444a65869b7272, GLOBAL_PTR: 0x1d8d88061ed952d9}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xe06f6a0467eb7381, ETEMP_ACR0: 0x61a4d005a26901d8, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x938], memory: {0x938: d14f1245}}
    run: lw.umax.aqf [t#1], t#1, ->t
    expect: {t: [0x45124fd1, 0x938]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x4fc], memory: {0x4fc: f3bd806b}}
    run: lw.umax.rlf [t#4], t#4, ->t
    expect: {t: [0x6b80bdf3, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x6dc], memory: {0x6dc: 46e6df49}}
    run: lw.umax.rlf [u#1], u#1, ->u
    expect: {u: [0x49dfe646, 0x6dc]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x640], memory: {0x640: 34fafe78}}
    run: lw.umax.f [u#4], u#4, ->u
    expect: {u: [0x78fefa34, 28, 29, 30]}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x7f4, memory: {0x7f4: b45adb55}}
    run: lw.umax.aqf [x3], x3, ->x3
    expect: {x3: 0x55db5ab4}
