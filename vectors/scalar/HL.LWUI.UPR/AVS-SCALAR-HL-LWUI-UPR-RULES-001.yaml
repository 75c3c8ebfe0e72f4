id: AVS-SCALAR-HL-LWUI-UPR-RULES-001
summary: "HL.LWUI.UPR: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LWUI.UPR
origin: avs fill, with the model's results
run: hl.lwui.upr [a0, -14], ->a1, a2
expect: {a1: 0xf1ed97c3, a2: 0x7d4}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffc, memory_size: 131072, memory: {0x10000: 4d811221}}
    run: hl.lwui.upr [a0, 4], ->a1, a2
    expect: {a1: 0x2112814d, a2: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fffc: 25702411}}
    run: hl.lwui.upr [a0, -4], ->a1, a2
    expect: {a1: 0x11247025, a2: 0x2fffc}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x7e2, a1: -91, a2: -91, memory: {0x7d4: c397edf1}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf5a423dca86d6a52, GLOBAL_PTR: 0x30b223b0c8092241}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x42397fe256167994, ETEMP_ACR0: 0x54c6ae2f8f965ca1, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x9e1], memory: {0x9e8: fbc47d45}}
    run: hl.lwui.upr [t#1, 7], ->t, t
    expect: {t: [0x9e8, 0x457dc4fb, 0x9e1]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x990], memory: {0x998: 5b07f8d1}}
    run: hl.lwui.upr [t#4, 8], ->t, t
    expect: {t: [0x998, 0xd1f8075b, 24, 25]}
  - name: all from u#1
    given: {u: [0xa00], memory: {0x9f4: a301c73a}}
    run: "(hl.lwui.upr [u#1, -12], ->u, u)*2"
    expect: {u: [0x9e8, 0, 0x9f4, 0x3ac701a3]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x4b1], memory: {0x4b4: 65163e50}}
    run: hl.lwui.upr [u#4, 3], ->u, u
    expect: {u: [0x4b4, 0x503e1665, 28, 29]}
