id: AVS-SCALAR-HL-LHIP-RULES-001
summary: "HL.LHIP: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LHIP
origin: avs fill, with the model's results
run: hl.lhip [a0, -7], ->a1, a2
expect: {a1: 0x54eb, a2: 0x4b6b}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffe, memory_size: 131072, memory: {0x10000: d95bcd22}}
    run: hl.lhip [a0, 1], ->a1, a2
    expect: {a1: 0x5bd9, a2: 0x22cd}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fffe: 219c0522}}
    run: hl.lhip [a0, -1], ->a1, a2
    expect: {a1: 0xffffffffffff9c21, a2: 0x2205}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xac6, a1: -91, a2: -91, memory: {0xab8: eb546b4b}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xdbd7e196680f48ab, GLOBAL_PTR: 0x42959df86c5422ff}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x8f2074ddea3395b8, ETEMP_ACR0: 0x183fed35a4892acc, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x4fa], memory: {0x4ee: 8d1bd5ee}}
    run: hl.lhip [t#1, -6], ->t, t
    expect: {t: [0xffffffffffffeed5, 0x1b8d, 0x4fa]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x860], memory: {0x87a: 0db43731}}
    run: hl.lhip [t#4, 13], ->t, t
    expect: {t: [0x3137, 0xffffffffffffb40d, 24, 25]}
  - name: all from u#1
    given: {u: [0x708], memory: {0x70c: 9bf5156f}}
    run: hl.lhip [u#1, 2], ->u, u
    expect: {u: [0x6f15, 0xfffffffffffff59b, 0x708]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xa34], memory: {0xa52: 4f4e0b7d}}
    run: hl.lhip [u#4, 15], ->u, u
    expect: {u: [0x7d0b, 0x4e4f, 28, 29]}
