id: AVS-SCALAR-LW-XOR-RULES-001
summary: "LW.XOR: high addresses, bystanders, own queue, threefold aliasing"
instruction: LW.XOR
origin: avs fill, with the model's results
run: lw.xor.aq [a0], a1, ->a2
expect: {a2: 0x756ec237, memory: {0x4c8: 5d91df2b}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0xd352695ea067c8b0, memory_size: 131072, memory: {0x10000: dffb096b}}
    run: lw.xor.aqf [a0], a1, ->a2
    expect: {a2: 0x6b09fbdf, memory: {0x10000: 6f336ecb}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fffc, a1: 0x3a38e65212362e74, memory_size: 262144, memory: {0x2fffc: 51e0d524}}
    run: lw.xor.rl [a0], a1, ->a2
    expect: {a2: 0x24d5e051, memory: {0x2fffc: 25cee336}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x4c8, a1: 0x2d6e8745eb1536a, a2: -91, memory: {0x4c8: 37c26e75}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xcc05611fcd3d8d00, GLOBAL_PTR: 0x66421ba02262b15}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xde64dfda1ea50f97, ETEMP_ACR0: 0x1c2cc2a985567797, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x9d0], memory: {0x9d0: 24cdb715}}
    run: lw.xor.aqf [t#1], t#1, ->t
    expect: {t: [0x15b7cd24, 0x9d0], memory: {0x9d0: f4c4}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x8e4], memory: {0x8e4: c6d359a4}}
    run: lw.xor.aqrl [t#4], t#4, ->t
    expect: {t: [0xffffffffa459d3c6, 24, 25, 26], memory: {0x8e4: 22db}}
  - name: all from u#1
    given: {u: [0x828], memory: {0x828: ea69e51e}}
    run: lw.xor.aqrlf [u#1], u#1, ->u
    expect: {u: [0x1ee569ea, 0x828], memory: {0x828: c261}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x5c4], memory: {0x5c4: 443af43e}}
    run: lw.xor.f [u#4], u#4, ->u
    expect: {u: [0x3ef43a44, 28, 29, 30], memory: {0x5c4: 803f}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x4f0, memory: {0x4f0: a3dbc89d}}
    run: lw.xor.aq [x3], x3, ->x3
    expect: {x3: 0xffffffff9dc8dba3, memory: {0x4f0: 53df}}
