id: AVS-SCALAR-HL-LBU-PO-RULES-001
summary: "HL.LBU.PO: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LBU.PO
origin: avs fill, with the model's results
run: hl.lbu.po [a0, a1], ->a2, a3
expect: {a2: 0x97, a3: 0xaa3}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91, a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xffff, a1: 1, memory_size: 131072, memory: {0xffff: ed}}
    expect: {a2: 0xed, a3: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, a1: -1, memory_size: 262144, memory: {0x30000: 05}}
    expect: {a2: 5, a3: 0x2ffff}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xab1, a1: -14, a2: -91, a3: -91, memory: {0xab1: 97}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5371808c079da00d, GLOBAL_PTR: 0x8bcc94c448162e28}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xc6e31dea84463ed8, ETEMP_ACR0: 0x2a9d3931e38a985b, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x8b0], memory: {0x8b0: 2f}}
    run: hl.lbu.po [t#1, t#1], ->t, t
    expect: {t: [0x1160, 47, 0x8b0]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x928], memory: {0x928: 25}}
    run: hl.lbu.po [t#4, t#4], ->t, t
    expect: {t: [0x1250, 37, 24, 25]}
  - name: all from u#1
    given: {u: [0xa50], memory: {0xa50: 6f}}
    run: hl.lbu.po [u#1, u#1], ->u, u
    expect: {u: [0x14a0, 111, 0xa50]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xab0], memory: {0xab0: 77}}
    run: hl.lbu.po [u#4, u#4], ->u, u
    expect: {u: [0x1560, 119, 28, 29]}
- rule: Sources that are one register are read before a result is written to it
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {x3: 0x918, memory: {0x918: 2f}}
    run: hl.lbu.po [x3, x3], ->x3, a0
    expect: {a0: 0x1230, x3: 47}
  - name: RegDst1 is SrcL and SrcR
    given: {x3: 0xa80, memory: {0xa80: a5}}
    run: hl.lbu.po [x3, x3], ->a0, x3
    expect: {a0: 0xa5, x3: 0x1500}
