id: AVS-SCALAR-HL-LHUI-UPR-RULES-001
summary: "HL.LHUI.UPR: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LHUI.UPR
origin: avs fill, with the model's results
run: hl.lhui.upr [a0, -11], ->a1, a2
expect: {a1: 0x63f, a2: 0x4a8}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffe, memory_size: 131072, memory: {0x10000: 4f5c}}
    run: hl.lhui.upr [a0, 2], ->a1, a2
    expect: {a1: 0x5c4f, a2: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fffe: 15a6}}
    run: hl.lhui.upr [a0, -2], ->a1, a2
    expect: {a1: 0xa615, a2: 0x2fffe}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x4b3, a1: -91, a2: -91, memory: {0x4a8: 3f06}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc5493857f74a07da, GLOBAL_PTR: 0x16a47cba1bf1a831}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x1a0fb626015ca521, ETEMP_ACR0: 0xe6dc8e9afa975179, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x56b], memory: {0x560: 2f7b}}
    run: hl.lhui.upr [t#1, -11], ->t, t
    expect: {t: [0x560, 0x7b2f, 0x56b]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x958], memory: {0x95e: fb7a}}
    run: hl.lhui.upr [t#4, 6], ->t, t
    expect: {t: [0x95e, 0x7afb, 24, 25]}
  - name: all from u#1
    given: {u: [0xabd], memory: {0xaae: 0748}}
    run: hl.lhui.upr [u#1, -15], ->u, u
    expect: {u: [0xaae, 0x4807, 0xabd]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x6ad], memory: {0x6ac: bdea}}
    run: hl.lhui.upr [u#4, -1], ->u, u
    expect: {u: [0x6ac, 0xeabd, 28, 29]}
