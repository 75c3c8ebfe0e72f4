id: AVS-SCALAR-HL-LH-PO-RULES-001
summary: "HL.LH.PO: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LH.PO
origin: avs fill, with the model's results
run: hl.lh.po [a0, a1], ->a2, a3
expect: {a2: 0xffffffffffffd6cb, a3: 0x634}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91, a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffe, a1: 2, memory_size: 131072, memory: {0xfffe: ab4a}}
    expect: {a2: 0x4aab, a3: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, a1: -2, memory_size: 262144, memory: {0x30000: eb85}}
    expect: {a2: 0xffffffffffff85eb, a3: 0x2fffe}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x63c, a1: -8, a2: -91, a3: -91, memory: {0x63c: cbd6}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x19bc011976309f2, GLOBAL_PTR: 0xee96b02056b53005}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x806c46289a37c362, ETEMP_ACR0: 0x84bd324e3f95e631, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x4a8], memory: {0x4a8: cf22}}
    run: "(hl.lh.po [t#1, t#1], ->t, t)*2"
    expect: {t: [0x12a0, 0, 0x950, 0x22cf]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xa00], memory: {0xa00: f18a}}
    run: hl.lh.po [t#4, t#4], ->t, t
    expect: {t: [0x1400, 0xffffffffffff8af1, 24, 25]}
  - name: all from u#1
    given: {u: [0xab0], memory: {0xab0: 73b9}}
    run: hl.lh.po [u#1, u#1], ->u, u
    expect: {u: [0x1560, 0xffffffffffffb973, 0xab0]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x830], memory: {0x830: 231a}}
    run: hl.lh.po [u#4, u#4], ->u, u
    expect: {u: [0x1060, 0x1a23, 28, 29]}
- rule: Sources that are one register are read before a result is written to it
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {x3: 0x830, memory: {0x830: 0580}}
    run: hl.lh.po [x3, x3], ->x3, a0
    expect: {a0: 0x1060, x3: 0xffffffffffff8005}
  - name: RegDst1 is SrcL and SrcR
    given: {x3: 0x8e8, memory: {0x8e8: 95e7}}
    run: hl.lh.po [x3, x3], ->a0, x3
    expect: {a0: 0xffffffffffffe795, x3: 0x11d0}
