id: AVS-SCALAR-HL-LW-PO-RULES-001
summary: "HL.LW.PO: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LW.PO
origin: avs fill, with the model's results
run: hl.lw.po [a0, a1], ->a2, a3
expect: {a2: 0xfffffffffb948c25, a3: 0xa53}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91, a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffc, a1: 4, memory_size: 131072, memory: {0xfffc: e33a1f8f}}
    expect: {a2: 0xffffffff8f1f3ae3, a3: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, a1: -4, memory_size: 262144, memory: {0x30000: 3df6d4f7}}
    expect: {a2: 0xfffffffff7d4f63d, a3: 0x2fffc}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xa54, a1: -1, a2: -91, a3: -91, memory: {0xa54: 258c94fb}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xaf20dfc0978f44fd, GLOBAL_PTR: 0x7bd9551b531e6a00}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x88261ed99dd0473c, ETEMP_ACR0: 0x7d12cd833421e65, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x930], memory: {0x930: 3f2eb913}}
    run: hl.lw.po [t#1, t#1], ->t, t
    expect: {t: [0x1260, 0x13b92e3f, 0x930]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x5c8], memory: {0x5c8: a7a629f8}}
    run: hl.lw.po [t#4, t#4], ->t, t
    expect: {t: [0xb90, 0xfffffffff829a6a7, 24, 25]}
  - name: all from u#1
    given: {u: [0x748], memory: {0x748: db7d5670}}
    run: "(hl.lw.po [u#1, u#1], ->u, u)*2"
    expect: {u: [0x1d20, 0, 0xe90, 0x70567ddb]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x908], memory: {0x908: 790b4338}}
    run: hl.lw.po [u#4, u#4], ->u, u
    expect: {u: [0x1210, 0x38430b79, 28, 29]}
- rule: Sources that are one register are read before a result is written to it
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {x3: 0x8e8, memory: {0x8e8: a5d1dd0a}}
    run: hl.lw.po [x3, x3], ->x3, a0
    expect: {a0: 0x11d0, x3: 0xaddd1a5}
  - name: RegDst1 is SrcL and SrcR
    given: {x3: 0x540, memory: {0x540: 9fc2bbfa}}
    run: hl.lw.po [x3, x3], ->a0, x3
    expect: {a0: 0xfffffffffabbc29f, x3: 0xa80}
