id: AVS-SCALAR-HL-LBUP-RULES-001
summary: "HL.LBUP: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LBUP
origin: avs fill, with the model's results
run: hl.lbup [a0, a1], ->a2, a3
expect: {a2: 91, a3: 115}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91, a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xffff, a1: 1, memory_size: 131072, memory: {0x10000: a9b5}}
    expect: {a2: 0xa9, a3: 0xb5}
  - name: down across 64 KiB
    given: {a0: 0x30000, a1: -1, memory_size: 262144, memory: {0x2ffff: 01bd}}
    expect: {a2: 1, a3: 0xbd}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xa71, a1: 15, a2: -91, a3: -91, memory: {0xa80: 5b73}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc5d1818d08d22663, GLOBAL_PTR: 0x79851deef2341403}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xe2a474ab8a21d815, ETEMP_ACR0: 0x2416b28009003fda, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x4a0], memory: {0x940: 354f}}
    run: "(hl.lbup [t#1, t#1], ->t, t)*2"
    expect: {t: [0, 0, 79, 53]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x380], memory: {0x700: 6945}}
    run: hl.lbup [t#4, t#4], ->t, t
    expect: {t: [69, 105, 24, 25]}
  - name: all from u#1
    given: {u: [0x3f8], memory: {0x7f0: 6963}}
    run: "(hl.lbup [u#1, u#1], ->u, u)*2"
    expect: {u: [0, 0, 99, 105]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x500], memory: {0xa00: ef5f}}
    run: hl.lbup [u#4, u#4], ->u, u
    expect: {u: [95, 0xef, 28, 29]}
- rule: Sources that are one register are read before a result is written to it
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {x3: 0x4a0, memory: {0x940: 152d}}
    run: hl.lbup [x3, x3], ->x3, a0
    expect: {a0: 45, x3: 21}
  - name: RegDst1 is SrcL and SrcR
    given: {x3: 0x290, memory: {0x520: e7fb}}
    run: hl.lbup [x3, x3], ->a0, x3
    expect: {a0: 0xe7, x3: 0xfb}
