id: AVS-SCALAR-LW-SMAX-RULES-001
summary: "LW.SMAX: high addresses, bystanders, own queue, threefold aliasing"
instruction: LW.SMAX
origin: avs fill, with the model's results
run: lw.smax.aqf [a0], a1, ->a2
expect: {a2: 0x4e6f7086, memory: {0xac8: b5d8646e}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0x5f2832c6, memory_size: 131072, memory: {0x10000: 2c6a7f5d}}
    expect: {a2: 0x5d7f6a2c, memory: {0x10000: c632285f}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fffc, a1: 0x508a03cc, memory_size: 262144, memory: {0x2fffc: 515d7047}}
    run: lw.smax.rl [a0], a1, ->a2
    expect: {a2: 0x47705d51, memory: {0x2fffc: cc038a50}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xac8, a1: 0x6e64d8b5, a2: -91, memory: {0xac8: 86706f4e}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x22531acdbd5c4cda, GLOBAL_PTR: 0xd272791545503780}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x61a899a22288972b, ETEMP_ACR0: 0x117eee41b1b11701, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xa2c], memory: {0xa2c: b1ff0254}}
    run: lw.smax.aqf [t#1], t#1, ->t
    expect: {t: [0x5402ffb1, 0xa2c]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x914], memory: {0x914: 05375d4d}}
    run: lw.smax [t#4], t#4, ->t
    expect: {t: [0x4d5d3705, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x6e0], memory: {0x6e0: c2f29743}}
    run: lw.smax.aq [u#1], u#1, ->u
    expect: {u: [0x4397f2c2, 0x6e0]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x608], memory: {0x608: e66c075e}}
    run: lw.smax.aqf [u#4], u#4, ->u
    expect: {u: [0x5e076ce6, 28, 29, 30]}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x4e0, memory: {0x4e0: 2d9cdb77}}
    run: lw.smax.aqrl [x3], x3, ->x3
    expect: {x3: 0x77db9c2d}
