id: AVS-SCALAR-HL-SDI-PR-RULES-001
summary: "HL.SDI.PR: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SDI.PR
origin: avs fill, with the model's results
run: hl.sdi.pr a0, [a1, -2], ->a2
expect: {a2: 0x8a8, memory: {0x8a8: 1f8a64e7c71ce598}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xb2cf83f1aa003b2e, a1: 0xfff8, memory_size: 131072, memory: {0x10000: 256060cfa3fca24c}}
    run: hl.sdi.pr a0, [a1, 1], ->a2
    expect: {a2: 0x10000, memory: {0x10000: 2e3b00aaf183cfb2}}
  - name: down across 64 KiB
    given: {a0: 0xe547034e6870ecd6, a1: 0x30000, memory_size: 262144, memory: {0x2fff8: a704ce26bfdb98c8}}
    run: hl.sdi.pr a0, [a1, -1], ->a2
    expect: {a2: 0x2fff8, memory: {0x2fff8: d6ec70684e0347e5}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x98e51cc7e7648a1f, a1: 0x8b8, a2: -91, memory: {0x8a8: 01d96f53f0e186b9}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4270ce615d9cf336, GLOBAL_PTR: 0x59f410927c8aa472}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x463b2e8521b99107, ETEMP_ACR0: 0x2d93f07f19fc72f5, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x978], memory: {0x910: 8d209803794abae9}}
    run: "(hl.sdi.pr t#1, [t#1, -13], ->t)*2"
    expect: {t: [0x8a8, 0x910, 0x978], memory: {0x8a8: 1009, 0x910: 7809000000000000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xae8], memory: {0xa90: 7118573a04827662}}
    run: hl.sdi.pr t#4, [t#4, -11], ->t
    expect: {t: [0xa90, 24, 25, 26], memory: {0xa90: e80a000000000000}}
  - name: all from u#1
    given: {u: [0x510], memory: {0x518: 9f55f21de92f2faf}}
    run: "(hl.sdi.pr u#1, [u#1, 1], ->u)*2"
    expect: {u: [0x520, 0x518, 0x510], memory: {0x518: 1005000000000000 1805}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xa80], memory: {0xac8: 0fdb8784e961c6da}}
    run: hl.sdi.pr u#4, [u#4, 9], ->u
    expect: {u: [0xac8, 28, 29, 30], memory: {0xac8: 800a000000000000}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcD and SrcR
    given: {x3: 0x640, memory: {0x658: 9786be869e8bc268}}
    run: hl.sdi.pr x3, [x3, 3], ->x3
    expect: {x3: 0x658, memory: {0x658: 4006000000000000}}
