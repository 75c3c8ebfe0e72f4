id: AVS-SCALAR-LHU-RULES-001
summary: "LHU: high addresses, bystanders, own queue, threefold aliasing"
instruction: LHU
origin: avs fill, with the model's results
run: lhu [a0, a1], ->a2
expect: {a2: 0xad11}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffe, a1: 2, memory_size: 131072, memory: {0x10000: f133}}
    expect: {a2: 0x33f1}
  - name: down across 64 KiB
    given: {a0: 0x30000, a1: -2, memory_size: 262144, memory: {0x2fffe: 0b2b}}
    expect: {a2: 0x2b0b}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x4c4, a1: 2, a2: -91, memory: {0x4c6: 11ad}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6651eb2c0d616909, GLOBAL_PTR: 0xdc59150b82303f2c}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x299b76e0c1771fad, ETEMP_ACR0: 0x24ed8e798499838d, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x548], memory: {0xa90: bfc7}}
    run: lhu [t#1, t#1], ->t
    expect: {t: [0xc7bf, 0x548]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x480], memory: {0x900: 05a3}}
    run: lhu [t#4, t#4], ->t
    expect: {t: [0xa305, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x350], memory: {0x6a0: a19c}}
    run: lhu [u#1, u#1], ->u
    expect: {u: [0x9ca1, 0x350]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x330], memory: {0x660: 371a}}
    run: lhu [u#4, u#4], ->u
    expect: {u: [0x1a37, 28, 29, 30]}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x260, memory: {0x4c0: e996}}
    run: lhu [x3, x3], ->x3
    expect: {x3: 0x96e9}
